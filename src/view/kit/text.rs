//! Kerned, anti-aliased text.

use std::collections::HashMap;
use std::rc::Rc;

use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::{Join, Stroke, Vector};

use super::{Canvas, Color, Point, Rect, Sprite, Tint};

/// The height of a capital, and the distance between lines, as shares of the size.
const CAP_HEIGHT: f32 = 0.714;
const LINE_HEIGHT: f32 = 1.32;
/// Text that does not fit shrinks to this share of its size, and is then cut short.
const SMALLEST_SHARE: f32 = 0.55;
const SHRINK_STEP: f32 = 0.92;
/// A centred paragraph is tried at so many narrower widths, each by this share.
const NARROWING_STEPS: u32 = 10;
const NARROWING_STEP: f32 = 0.05;
/// Below this size, glyphs are placed to a quarter of a pixel.
const SMALL_SIZE: f32 = 32.0;
const LARGEST_SIZE: f32 = 400.0;
/// Scripts supply text, so its length is not to be trusted.
const LONGEST_LINE: usize = 400;
const LONGEST_PARAGRAPH: usize = 6000;
const MOST_SHAPED: usize = 2048;
const MOST_GLYPH_BYTES: usize = 6 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// How text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The font size in pixels.
    pub size: f32,
    pub color: Color,
    /// The colour at the baseline, for a gradient.
    pub foot: Option<Color>,
    /// An outline, with a small drop shadow, that keeps text legible over anything.
    pub outline: Option<Color>,
    pub align: Align,
    pub bold: bool,
}

impl Style {
    /// Bold and centred.
    pub fn new(size: f32, color: Color) -> Self {
        Self { size, color, foot: None, outline: None, align: Align::Center, bold: true }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn regular(self) -> Self {
        Self { bold: false, ..self }
    }

    pub fn outlined(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    pub fn fading_to(self, foot: Color) -> Self {
        Self { foot: Some(foot), ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }
}

/// A line's glyphs with their offsets, and its width, at size 1.
#[derive(Default)]
struct Shaped {
    glyphs: Vec<(u16, Point)>,
    width: f32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    id: u16,
    half_pixels: u16,
    /// Quarters of a pixel to the right; small text would be unevenly spaced without them.
    shift: u8,
    bold: bool,
    outline: bool,
}

/// The two weights of the font, with bounded caches of shaped lines and drawn glyphs.
pub struct Fonts {
    faces: [FontRef<'static>; 2],
    shaper: ShapeContext,
    scaler: ScaleContext,
    shaped: [HashMap<String, Rc<Shaped>>; 2],
    glyphs: HashMap<GlyphKey, (Sprite, Point)>,
    glyph_bytes: usize,
}

impl Fonts {
    pub(super) fn new() -> Self {
        let face = |bytes| FontRef::from_index(bytes, 0).expect("the embedded fonts are valid");
        Self {
            faces: [face(notosans::REGULAR_TTF), face(notosans::BOLD_TTF)],
            shaper: ShapeContext::new(),
            scaler: ScaleContext::new(),
            shaped: Default::default(),
            glyphs: HashMap::new(),
            glyph_bytes: 0,
        }
    }

    /// The width of one line.
    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        self.shape(text, style.bold).width * style.size
    }

    /// Draws one line, centred between the top and bottom of `rect`. A line that is too wide shrinks to fit, and past
    /// that ends in an ellipsis.
    pub fn line(&mut self, canvas: &mut Canvas, text: &str, rect: Rect, mut style: Style) {
        let mut shaped = self.shape(text, style.bold);
        if shaped.width * style.size > rect.w + 0.5 {
            style.size = ((rect.w / shaped.width * 2.0).floor() / 2.0).max(style.size * SMALLEST_SHARE);
            if shaped.width * style.size > rect.w + 0.5 {
                shaped = self.cut_short(&shaped, rect.w / style.size, style.bold);
            }
        }
        let spare = rect.w - shaped.width * style.size;
        let left = match style.align {
            Align::Left => rect.x,
            Align::Center => rect.x + spare / 2.0,
            Align::Right => rect.x + spare,
        };
        let origin = Point::new(left, (rect.center().y + style.size * CAP_HEIGHT / 2.0).round());
        self.draw(canvas, &shaped, origin, style);
    }

    /// Draws text wrapped to the width of `rect` from its top, shrinking it if it is too tall, and dropping the lines
    /// that still do not fit. Returns the height used.
    pub fn paragraph(&mut self, canvas: &mut Canvas, text: &str, rect: Rect, mut style: Style) -> f32 {
        let smallest = style.size * SMALLEST_SHARE;
        let mut lines = self.wrap(text, rect.w, style);
        while lines.len() as f32 * style.line_height() > rect.h + 0.5 && style.size * SHRINK_STEP > smallest {
            style.size *= SHRINK_STEP;
            lines = self.wrap(text, rect.w, style);
        }
        // Centred lines are evened out, so that the last is not one lonely word.
        let narrower = (1..NARROWING_STEPS).map(|step| rect.w * (1.0 - NARROWING_STEP * step as f32));
        let is_uneven = lines.len() > 1 && matches!(style.align, Align::Center);
        for width in narrower.filter(|_| is_uneven) {
            let evener = self.wrap(text, width, style);
            let breaks_words =
                || text.split_whitespace().count() != evener.iter().flat_map(|line| line.split_whitespace()).count();
            if evener.len() > lines.len() || breaks_words() {
                break;
            }
            lines = evener;
        }
        let step = style.line_height();
        lines.truncate((((rect.h + 0.5) / step) as usize).max(1));
        for (index, line) in lines.iter().enumerate() {
            self.line(canvas, line, Rect::new(rect.x, rect.y + step * index as f32, rect.w, step), style);
        }
        lines.len() as f32 * step
    }

    /// Breaks text into lines no wider than `width`: at line breaks, at spaces, and inside a word that is too long.
    pub fn wrap<'t>(&mut self, text: &'t str, width: f32, style: Style) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for mut rest in text[..text.floor_char_boundary(LONGEST_PARAGRAPH)].lines() {
            loop {
                let (line, tail) = rest.split_at(self.break_at(rest, width, style));
                lines.push(line.trim_end());
                rest = tail.trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// The length in bytes of the first line of `text`, which is at least one character.
    fn break_at(&mut self, text: &str, width: f32, style: Style) -> usize {
        let mut end = 0;
        let mut used = 0.0;
        for word in text.split_inclusive(' ') {
            if used + self.width(word.trim_end(), style) > width || end + word.len() > LONGEST_LINE {
                break;
            }
            end += word.len();
            used += self.width(word, style);
        }
        if end == 0 {
            for letter in text.split_inclusive(|_| true) {
                used += self.width(letter, style);
                if end > 0 && (used > width || end + letter.len() > LONGEST_LINE) {
                    break;
                }
                end += letter.len();
            }
        }
        end
    }

    fn cut_short(&mut self, line: &Shaped, width: f32, bold: bool) -> Rc<Shaped> {
        let dots = self.shape("…", bold);
        let kept = line.glyphs.iter().rposition(|(_, at)| at.x + dots.width <= width);
        Rc::new(kept.map_or_else(Shaped::default, |kept| {
            let end = line.glyphs[kept].1;
            let glyphs = line.glyphs[..kept].iter().copied().chain(dots.glyphs.iter().map(|&(id, at)| (id, at + end)));
            Shaped { glyphs: glyphs.collect(), width: end.x + dots.width }
        }))
    }

    fn shape(&mut self, text: &str, bold: bool) -> Rc<Shaped> {
        let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
        let cache = &mut self.shaped[usize::from(bold)];
        if let Some(shaped) = cache.get(text) {
            return shaped.clone();
        }
        let mut shaper = self.shaper.builder(self.faces[usize::from(bold)]).size(1.0).build();
        shaper.add_str(&text.replace(char::is_control, " "));
        let mut shaped = Shaped::default();
        shaper.shape_with(|cluster| {
            for glyph in cluster.glyphs {
                shaped.glyphs.push((glyph.id, Point::new(shaped.width + glyph.x, -glyph.y)));
                shaped.width += glyph.advance;
            }
        });
        if cache.len() >= MOST_SHAPED {
            cache.clear();
        }
        cache.entry(text.to_owned()).or_insert(Rc::new(shaped)).clone()
    }

    fn draw(&mut self, canvas: &mut Canvas, line: &Shaped, origin: Point, style: Style) {
        if !(2.0..).contains(&style.size) || style.color.a == 0 {
            return;
        }
        let size = style.size.min(LARGEST_SIZE);
        let mut pass = |outline: bool, drop: f32, tint: &dyn Fn(usize) -> Tint| {
            for &(id, offset) in &line.glyphs {
                let at = origin + offset * size + Point::new(0.0, drop);
                let (x, shift) = if size < SMALL_SIZE { (at.x.floor(), (at.x.fract() * 4.0) as u8) } else { (at.x, 0) };
                let key = GlyphKey { id, half_pixels: (size * 2.0).round() as u16, shift, bold: style.bold, outline };
                let (sprite, corner) = self.glyph(key);
                canvas.blit_rows(sprite, Point::new(x, at.y) + *corner, tint);
            }
        };
        if let Some(color) = style.outline {
            let shadow = Tint::from(color.alpha(0.5));
            let outline = Tint::from(color);
            pass(true, (size * 0.05).max(1.0), &|_| shadow);
            pass(true, 0.0, &|_| outline);
        }
        let plain = Tint::from(style.color);
        let rise = |y: usize| (origin.y - y as f32) / (size * CAP_HEIGHT);
        pass(false, 0.0, &|y| style.foot.map_or(plain, |foot| foot.mix(style.color, rise(y)).into()));
    }

    fn glyph(&mut self, key: GlyphKey) -> &(Sprite, Point) {
        if self.glyph_bytes > MOST_GLYPH_BYTES {
            self.glyphs.clear();
            self.glyph_bytes = 0;
        }
        self.glyphs.entry(key).or_insert_with(|| {
            let size = f32::from(key.half_pixels) / 2.0;
            let mut scaler = self.scaler.builder(self.faces[usize::from(key.bold)]).size(size).build();
            let mut render = Render::new(&[Source::Outline]);
            render.offset(Vector::new(f32::from(key.shift) / 4.0, 0.0));
            if key.outline {
                render.style(*Stroke::new((size * 0.15).max(2.5)).join(Join::Round));
            }
            let image = render.render(&mut scaler, key.id).unwrap_or_default();
            let place = image.placement;
            let width = place.width as usize;
            let level = |at: Point| image.data.get(at.y as usize * width + at.x as usize).copied().unwrap_or(0);
            let sprite = Sprite::from(Canvas::mask(width, place.height as usize, |at| f32::from(level(at)) / 255.0));
            self.glyph_bytes += sprite.bytes();
            (sprite, Point::new(place.left as f32, -place.top as f32))
        })
    }
}
