use std::cell::RefCell;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::view::kit::Color;

/// In pixels.
pub(super) const SMALLEST_LEGIBLE: f32 = 6.0;

thread_local! {
    static DRAWN: RefCell<Option<Vec<(String, bool)>>> = const { RefCell::new(None) };
}

pub(super) fn note_drawn(text: &str, is_cut_off: bool) {
    DRAWN.with_borrow_mut(|drawn| drawn.as_mut().map(|drawn| drawn.push((text.into(), is_cut_off))));
}

impl Fonts {
    /// Each text that `draw` draws on this thread, and whether it was cut off or shrunk past reading.
    pub fn drawn_by(draw: impl FnOnce()) -> Vec<(String, bool)> {
        DRAWN.set(Some(Vec::new()));
        draw();
        DRAWN.take().unwrap_or_default()
    }
}

fn bundled() -> Fonts {
    Fonts::new(&[], None)
}

fn style() -> Style {
    Style::new(20.0, Color::WHITE)
}

fn glyph_ids(fonts: &mut Fonts, text: &str) -> Vec<u16> {
    fonts.shape(TextLine::alone(text), style()).glyphs.iter().map(|glyph| glyph.id).collect()
}

fn picture(fonts: &mut Fonts, text: &str, style: Style) -> Canvas {
    let mut canvas = Canvas::new(200, 100);
    let bounds = canvas.bounds();
    fonts.paragraph(&mut canvas, text, bounds, style);
    canvas
}

#[test]
fn the_systems_fonts_stay_shut_until_a_glyph_is_missing() {
    let mut fonts = bundled();
    let text = "Việt Ζωές Жизни עברית جواهر ★ ❤ ✓ → × …\t\u{200d}";
    assert_eq!(fonts.missing(text), BTreeSet::new());
    picture(&mut fonts, text, style());
    assert!(!fonts.shaper.has_system_fonts());
    assert_eq!(fonts.missing("a 宝石 💎"), ['宝', '石', '💎'].into());
    picture(&mut fonts, "宝石", style());
    assert!(fonts.shaper.has_system_fonts());
}

#[test]
fn hebrew_runs_from_the_right_and_its_numbers_from_the_left() {
    let mut fonts = bundled();
    let [alef, bet, one, two] = ["א", "ב", "1", "2"].map(|letter| glyph_ids(&mut fonts, letter)[0]);
    let line = glyph_ids(&mut fonts, "אב 12");
    assert_eq!([line[0], line[1], line[3], line[4]], [one, two, bet, alef]);

    let canvas = picture(&mut fonts, "אב", style().left());
    let is_left_half_empty = canvas.pixels().chunks(200).all(|row| row[..100].iter().all(|&pixel| pixel == 0));
    assert!(is_left_half_empty && canvas.pixels().iter().any(|&pixel| pixel != 0));
}

#[test]
fn a_line_that_is_cut_short_keeps_its_start() {
    let mut fonts = bundled();
    let [alef, dots] = ["א", "…"].map(|letter| glyph_ids(&mut fonts, letter)[0]);
    let cut = fonts.cut_short(TextLine::alone(&format!("א{}", "ב".repeat(50))), 100.0, style());
    assert_eq!((cut.glyphs[0].id, cut.glyphs.last().unwrap().id), (dots, alef));
}

#[test]
fn arabic_letters_join() {
    let mut fonts = bundled();
    let alone = glyph_ids(&mut fonts, "ب")[0];
    assert!(!glyph_ids(&mut fonts, "ببب").contains(&alone));
}

#[test]
fn scripts_without_spaces_break_where_their_readers_expect() {
    let mut fonts = bundled();
    let width = fonts.width("宝石を", style()) + 1.0;
    // A full stop may not begin a line.
    assert_eq!(fonts.wrap("宝石を。宝", width, style()), ["宝石", "を。宝"]);
    let width = fonts.width("ภาษาไท", style());
    assert_eq!(fonts.wrap("ภาษาไทย", width, style()), ["ภาษา", "ไทย"]);
}

#[test]
fn a_line_fits_in_its_own_width() {
    let mut fonts = bundled();
    for size in [9.0, 13.7, 21.0, 64.3] {
        let (text, style) = ("To match, swap two gems", Style { size, ..style() });
        let width = fonts.width(text, style);
        assert_eq!(fonts.wrap(text, width, style), [text]);
    }
}

#[test]
fn a_themes_font_comes_first() {
    let italic = FontFile::read(notosans::ITALIC_TTF.into()).unwrap();
    let mut fonts = Fonts::new(&[italic], None);
    assert_ne!(picture(&mut fonts, "a", style()).pixels(), picture(&mut bundled(), "a", style()).pixels());
    assert_eq!(picture(&mut fonts, "★", style()).pixels(), picture(&mut bundled(), "★", style()).pixels());
}

#[test]
fn a_damaged_font_is_refused_or_drawn() {
    let whole = notosans::ITALIC_TTF;
    for bytes in [&[][..], b"wOF2 and more", &whole[..100], &whole[..whole.len() / 3]] {
        assert!(FontFile::read(bytes.into()).is_err());
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut drawn = 0;
    for round in 0..200 {
        let mut bytes = whole.to_vec();
        // The tables that say where and how large the others are come first.
        let (reach, changes) = [(400, 3), (20_000, 200), (whole.len(), 4000)][round % 3];
        for _ in 0..changes {
            bytes[random.random_range(0..reach)] = random.random();
        }
        if let Ok(file) = FontFile::read(bytes) {
            picture(&mut Fonts::new(&[file], None), "Toffee é 12", style().outlined(Color::WHITE));
            drawn += 1;
        }
    }
    assert!(drawn > 50, "only {drawn} fonts were drawn");
}

#[test]
fn wrapping_any_mixture_of_scripts_loses_no_character() {
    let pool: Vec<char> = "aW 1.(«-\t\u{85}\u{ad}\u{301}\u{200b}\u{200d}\u{202e}\u{202c}\u{2067}\u{2069}\u{2028}\u{fe0f}\u{fffc}אבلابَ宝。ไทั्षि한💎👩🇩"
        .chars()
        .collect();
    let visible = |text: &str| text.chars().filter(|letter| !letter.is_whitespace()).collect::<String>();
    let (mut fonts, mut random) = (bundled(), Xoshiro256PlusPlus::seed_from_u64(2));
    for _ in 0..500 {
        let text: String = (0..random.random_range(0..30)).map(|_| pool[random.random_range(0..pool.len())]).collect();
        let width = [0.0, 25.0, 90.0, f32::INFINITY, f32::NAN, -5.0][random.random_range(0..6)];
        assert_eq!(visible(&fonts.wrap(&text, width, style()).concat()), visible(&text), "{text:?} in {width}");
        fonts.line(&mut Canvas::new(50, 30), &text, Rect::new(0.0, 0.0, width, 30.0), style());
        picture(&mut fonts, &text, style());
    }
}

#[test]
fn backticks_take_room_of_their_own() {
    let style = Style::new(20.0, Color::WHITE).regular();
    assert!(bundled().width("`moves`", style) > bundled().width("moves", style) + 4.0);
}
