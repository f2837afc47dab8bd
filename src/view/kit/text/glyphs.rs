//! Glyphs to pixels. Each is rasterised once for a size, and kept within a budget.

use rustc_hash::FxHashMap;
use swash::scale::image::{Content, Image};
use swash::scale::{Render, ScaleContext, Scaler, Source, StrikeWith};
use swash::zeno::{Join, Stroke, Vector};
use swash::{CacheKey, FontRef};

use super::shaper::{FontFace, Glyph, Shaped, Shaper};
use super::style::Style;
use crate::view::kit::{Canvas, Color, Point, Sprite, Tint};

/// The height of a capital, as a share of the size.
pub const CAP_HEIGHT: f32 = 0.714;
const SMALLEST_SIZE: f32 = 2.0;
const LARGEST_SIZE: f32 = 400.0;
/// Below this size, glyphs are placed to a quarter of a pixel; they would be unevenly spaced otherwise.
const SMALL_SIZE: f32 = 32.0;
const SHIFTS_IN_A_PIXEL: f32 = 4.0;
const STEPS_IN_A_PIXEL: f32 = 2.0;
/// As shares of the size, and at least so many pixels.
const OUTLINE_WIDTH: f32 = 0.15;
const THINNEST_OUTLINE: f32 = 2.5;
const SHADOW_DROP: f32 = 0.05;
const SHADOW_OPACITY: f32 = 0.5;
/// A damaged font can hold a glyph that would fill the memory. None is drawn that reaches further, in sizes.
const FURTHEST_REACH: f32 = 8.0;
const MOST_BYTES: usize = 6 << 20;
/// What an entry of the cache is taken to weigh, apart from its pixels.
const ENTRY_BYTES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    face: u16,
    id: u16,
    /// The size, in steps.
    steps: u16,
    shift: u8,
    outline: bool,
}

struct GlyphPicture {
    sprite: Sprite,
    corner: Point,
    /// An emoji keeps its own colors.
    is_colored: bool,
}

#[derive(Default)]
pub struct GlyphCache {
    context: ScaleContext,
    /// What the scaler knows each face by.
    face_keys: FxHashMap<u16, CacheKey>,
    pictures: FxHashMap<GlyphKey, GlyphPicture>,
    bytes: usize,
}

impl GlyphCache {
    /// Draws a line whose baseline starts at `origin`.
    pub fn draw(&mut self, canvas: &mut Canvas, shaper: &Shaper, line: &Shaped, origin: Point, style: Style) {
        if !(SMALLEST_SIZE..).contains(&style.size) || style.color.a == 0 {
            return;
        }
        let size = style.size.min(LARGEST_SIZE);
        let steps = (size * STEPS_IN_A_PIXEL).round() as u16;
        let untinted = Tint::opacity(f32::from(style.color.a) / f32::from(u8::MAX));
        let mut pass = |outline: bool, drop: f32, tint: &dyn Fn(usize) -> Tint| {
            for &Glyph { face, id, at } in &line.glyphs {
                let mut at = origin + at * size + Point::new(0.0, drop);
                let mut shift = 0;
                if size < SMALL_SIZE {
                    shift = (at.x.fract() * SHIFTS_IN_A_PIXEL) as u8;
                    at.x = at.x.floor();
                }
                let picture = self.picture(GlyphKey { face, id, steps, shift, outline }, shaper);
                if picture.is_colored {
                    canvas.blit(&picture.sprite, at + picture.corner, untinted);
                } else {
                    canvas.blit_rows(&picture.sprite, at + picture.corner, tint);
                }
            }
        };
        if let Some(color) = style.outline {
            let shadow = Tint::from(color.alpha(SHADOW_OPACITY));
            let outline = Tint::from(color);
            pass(true, (size * SHADOW_DROP).max(1.0), &|_| shadow);
            pass(true, 0.0, &|_| outline);
        }
        let plain = Tint::from(style.color);
        let rise = |y: usize| (origin.y - y as f32) / (size * CAP_HEIGHT);
        pass(false, 0.0, &|y| style.foot.map_or(plain, |foot| foot.mix(style.color, rise(y)).into()));
    }

    fn picture(&mut self, key: GlyphKey, shaper: &Shaper) -> &GlyphPicture {
        if self.bytes > MOST_BYTES {
            self.pictures.clear();
            self.bytes = 0;
        }
        self.pictures.entry(key).or_insert_with(|| {
            let face_key = *self.face_keys.entry(key.face).or_default();
            let image = rasterize(&mut self.context, shaper.face(key.face), face_key, key);
            let picture = GlyphPicture::from(image.unwrap_or_default());
            self.bytes += ENTRY_BYTES + picture.sprite.bytes();
            picture
        })
    }
}

fn rasterize(context: &mut ScaleContext, face: &FontFace, face_key: CacheKey, key: GlyphKey) -> Option<Image> {
    const ANY_SOURCE: [Source; 3] =
        [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
    // The size of a bitmap cannot be checked before it is decoded, so only the system's are trusted.
    const OUTLINES: [Source; 2] = [Source::ColorOutline(0), Source::Outline];
    let font = FontRef { key: face_key, ..FontRef::from_index(face.font.data.data(), face.font.index as usize)? };
    let size = f32::from(key.steps) / STEPS_IN_A_PIXEL;
    let mut scaler = context.builder(font).size(size).normalized_coords(&face.coordinates).build();
    if face.is_of_theme && reaches_too_far(&mut scaler, key.id, size) {
        return None;
    }
    let mut render = Render::new(match (key.outline, face.is_of_theme) {
        (true, _) => &[Source::Outline],
        (false, true) => &OUTLINES,
        (false, false) => &ANY_SOURCE,
    });
    render.offset(Vector::new(f32::from(key.shift) / SHIFTS_IN_A_PIXEL, 0.0));
    if key.outline {
        render.style(*Stroke::new((size * OUTLINE_WIDTH).max(THINNEST_OUTLINE)).join(Join::Round));
    }
    render.render(&mut scaler, key.id)
}

fn reaches_too_far(scaler: &mut Scaler, id: u16, size: f32) -> bool {
    let outlines = [scaler.scale_outline(id), scaler.scale_color_outline(id)];
    let mut points = outlines.iter().flatten().flat_map(|outline| outline.points());
    !points.all(|point| point.x.abs().max(point.y.abs()) <= FURTHEST_REACH * size)
}

impl From<Image> for GlyphPicture {
    fn from(image: Image) -> Self {
        let place = image.placement;
        let (width, height) = (place.width as usize, place.height as usize);
        let index = |at: Point| at.y as usize * width + at.x as usize;
        let is_colored = image.content == Content::Color;
        let mut canvas = Canvas::new(width, height);
        if is_colored {
            let pixels = image.data.as_chunks::<4>().0;
            canvas.paint(canvas.bounds(), |at| {
                let [r, g, b, a] = pixels.get(index(at)).copied().unwrap_or_default();
                Color { r, g, b, a }
            });
        } else {
            let level = |at| image.data.get(index(at)).copied().unwrap_or(0);
            canvas.shade(canvas.bounds(), Tint::NONE, |at| f32::from(level(at)) / f32::from(u8::MAX));
        }
        Self { sprite: canvas.into(), corner: Point::new(place.left as f32, -place.top as f32), is_colored }
    }
}
