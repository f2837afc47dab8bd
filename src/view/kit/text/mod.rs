//! Text in any script, fitted to a rectangle.

mod faces;
mod glyphs;
mod memo;
mod shaper;
mod style;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::rc::Rc;

use parley::BaseDirection;
use unicode_normalization::char::is_combining_mark;

pub use self::faces::FontFile;
use self::glyphs::{CAP_HEIGHT, GlyphCache};
use self::memo::Memo;
use self::shaper::{Broken, Shaped, Shaper};
pub use self::style::{Align, Style};
use super::{Canvas, Point, Rect};

/// Text that does not fit shrinks to this share of its size, and is then cut short.
const SMALLEST_SHARE: f32 = 0.55;
const SHRINK_STEP: f32 = 0.92;
/// Pixels by which text may overflow, since rectangles are rounded.
const SLACK: f32 = 0.5;
/// A centered paragraph is tried at so many narrower widths, each by this share.
const NARROWING_STEPS: u32 = 10;
const NARROWING_STEP: f32 = 0.05;
/// Lines break at a width that is rounded up to so many steps of the size, so that results can be used again.
const WIDTH_STEPS: f32 = 128.0;
/// In bytes. Scripts supply text, so its length is not to be trusted.
const LONGEST_LINE: usize = 1200;
const LONGEST_PARAGRAPH: usize = 6000;
/// The bytes of text whose glyphs are kept, and those whose line breaks are, which weigh far less.
const MOST_SHAPED: usize = 256 << 10;
const MOST_BROKEN: usize = 1 << 20;

/// A line of a paragraph, which reads in the direction of that paragraph.
#[derive(Clone, Copy)]
struct TextLine<'t> {
    text: &'t str,
    /// `None` leaves it to the line's first letter.
    is_right_to_left: Option<bool>,
    is_of_a_split_word: bool,
}

impl<'t> TextLine<'t> {
    fn alone(text: &'t str) -> Self {
        Self { text, is_right_to_left: None, is_of_a_split_word: false }
    }
}

/// Measures and draws text, with bounded caches of shaped lines and drawn glyphs.
pub struct Fonts {
    shaper: Shaper,
    shaped: Memo<(bool, Option<bool>), Shaped>,
    broken: Memo<(bool, u32), Broken>,
    glyphs: GlyphCache,
}

impl Fonts {
    /// A theme's fonts come before the bundled ones. `language` is a tag such as `ja`.
    pub fn new(of_theme: &[FontFile], language: Option<&str>) -> Self {
        let shaper = Shaper::new(of_theme, language);
        Self {
            shaper,
            shaped: Memo::within(MOST_SHAPED),
            broken: Memo::within(MOST_BROKEN),
            glyphs: GlyphCache::default(),
        }
    }

    /// The characters that these fonts cannot draw. Until something has been drawn, the system's do not count.
    pub fn missing(&mut self, text: &str) -> BTreeSet<char> {
        self.shaper.missing(&text[..text.floor_char_boundary(LONGEST_PARAGRAPH)])
    }

    /// Whether any font, the system's included, has each of these characters.
    pub fn can_draw(&mut self, text: &str) -> bool {
        text.is_ascii() || self.shaper.can_draw(text)
    }

    /// The width of one line.
    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        self.shape(TextLine::alone(text), style).width * style.size
    }

    /// Draws one line, centered between the top and bottom of `rect`. A line that is too wide shrinks to fit, and past
    /// that ends in an ellipsis.
    pub fn line(&mut self, canvas: &mut Canvas, text: &str, rect: Rect, style: Style) {
        self.draw_line(canvas, TextLine::alone(text), rect, style);
    }

    /// Draws text wrapped to the width of `rect` from its top, shrinking it if it is too tall, and dropping the lines
    /// that still do not fit. Returns the height used.
    pub fn paragraph(&mut self, canvas: &mut Canvas, text: &str, rect: Rect, mut style: Style) -> f32 {
        let smallest = style.size * SMALLEST_SHARE;
        let mut lines = self.break_lines(text, rect.w, style);
        while lines.len() as f32 * style.line_height() > rect.h + SLACK && style.size * SHRINK_STEP > smallest {
            style.size *= SHRINK_STEP;
            lines = self.break_lines(text, rect.w, style);
        }
        // Centered lines are evened out, so that the last is not one lonely word.
        let narrower = (1..NARROWING_STEPS).map(|step| rect.w * (1.0 - NARROWING_STEP * step as f32));
        let is_uneven = lines.len() > 1 && style.align == Align::Center;
        for width in narrower.filter(|_| is_uneven) {
            let evener = self.break_lines(text, width, style);
            if evener.len() > lines.len() || evener.iter().any(|line| line.is_of_a_split_word) {
                break;
            }
            lines = evener;
        }
        let step = style.line_height();
        let room = (((rect.h + SLACK) / step) as usize).max(1);
        #[cfg(test)]
        tests::note_drawn(text, lines.len() > room);
        lines.truncate(room);
        for (index, &line) in lines.iter().enumerate() {
            let starts_at_right = line.is_right_to_left == Some(true) && style.align == Align::Left;
            let place = Rect::new(rect.x, rect.y + step * index as f32, rect.w, step);
            self.draw_line(canvas, line, place, if starts_at_right { style.right() } else { style });
        }
        lines.len() as f32 * step
    }

    /// Breaks text into lines no wider than `width`: at line breaks, where its script allows, and inside a word that
    /// is too long.
    pub fn wrap<'t>(&mut self, text: &'t str, width: f32, style: Style) -> Vec<&'t str> {
        self.break_lines(text, width, style).iter().map(|line| line.text).collect()
    }

    fn break_lines<'t>(&mut self, text: &'t str, width: f32, style: Style) -> Vec<TextLine<'t>> {
        // One step more, so that a line fits in its own measured width whatever the rounding.
        let steps = ((width / style.size * WIDTH_STEPS).ceil() as u32).saturating_add(1);
        let mut lines = Vec::new();
        for paragraph in text[..text.floor_char_boundary(LONGEST_PARAGRAPH)].lines() {
            let break_anew = || self.shaper.paragraph(paragraph, style.bold, steps as f32 / WIDTH_STEPS);
            let broken = self.broken.get(paragraph, (style.bold, steps), break_anew);
            lines.extend(broken.lines.iter().map(|range| TextLine {
                text: paragraph.get(range.clone()).unwrap_or_default().trim_end(),
                is_right_to_left: Some(broken.is_right_to_left),
                is_of_a_split_word: broken.splits_a_word,
            }));
        }
        lines
    }

    fn draw_line(&mut self, canvas: &mut Canvas, line: TextLine, rect: Rect, mut style: Style) {
        let mut shaped = self.shape(line, style);
        if shaped.width * style.size > rect.w + SLACK {
            style.size = ((rect.w / shaped.width * 2.0).floor() / 2.0).max(style.size * SMALLEST_SHARE);
        }
        let is_too_long = shaped.width * style.size > rect.w + SLACK;
        #[cfg(test)]
        tests::note_drawn(line.text, is_too_long || style.size < tests::SMALLEST_LEGIBLE);
        if is_too_long {
            shaped = self.cut_short(line, rect.w, style);
        }
        let spare = rect.w - shaped.width * style.size;
        let left = match style.align {
            Align::Left => rect.x,
            Align::Center => rect.x + spare / 2.0,
            Align::Right => rect.x + spare,
        };
        let origin = Point::new(left, (rect.center().y + style.size * CAP_HEIGHT / 2.0).round());
        self.glyphs.draw(canvas, &self.shaper, &shaped, origin, style);
    }

    /// The longest start of the line that fits with an ellipsis. In some scripts the start is on the right.
    fn cut_short(&mut self, line: TextLine, width: f32, style: Style) -> Rc<Shaped> {
        let letters = line.text.char_indices().take_while(|&(index, _)| index < LONGEST_LINE);
        let ends: Vec<usize> = letters.filter(|&(_, letter)| !is_combining_mark(letter)).map(|(end, _)| end).collect();
        let mut up_to = |end: usize| self.shape(TextLine { text: &format!("{}…", &line.text[..end]), ..line }, style);
        let fitting = ends.partition_point(|&end| up_to(end).width * style.size <= width);
        ends[..fitting].last().map_or_else(Rc::default, |&end| up_to(end))
    }

    fn shape(&mut self, line: TextLine, style: Style) -> Rc<Shaped> {
        let text = &line.text[..line.text.floor_char_boundary(LONGEST_LINE)];
        let direction = match line.is_right_to_left {
            None => BaseDirection::Auto,
            Some(true) => BaseDirection::Rtl,
            Some(false) => BaseDirection::Ltr,
        };
        self.shaped.get(text, (style.bold, line.is_right_to_left), || self.shaper.line(text, style.bold, direction))
    }
}
