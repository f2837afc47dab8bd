//! Pictures from files, rasterised once per size and kept within a budget.

mod ahead;

use std::collections::HashMap;
use std::rc::Rc;

use self::ahead::Ahead;
use super::formats::PictureFormat;
use super::svg::Svg;
use super::{Canvas, Rect, Sprite, Tint, raster};
use crate::fault::{Fault, Result};
use crate::files::{MEGABYTE, Sources};

/// No picture is rasterised with a longer side. A backdrop in a larger window is stretched.
const LONGEST_SIDE: f32 = 2560.0;
const CACHE_BYTES: usize = 16 * MEGABYTE;
/// What an entry of the cache is taken to weigh, apart from its pixels.
const ENTRY_BYTES: usize = 4096;
/// A backdrop is stretched to between these shares of its size before it is rasterised again.
const LEAST_STRETCH: f32 = 0.5;
const MOST_STRETCH: f32 = 1.25;
const MOST_FAULTS: usize = 16;

/// Says why `bytes` cannot be used as a picture, or else gives warnings of what in it is not drawn as it was meant.
pub fn check_picture(bytes: &[u8]) -> Result<Vec<Fault>> {
    Ok(match Picture::decode(bytes)? {
        Picture::Vector(svg) => svg.warnings,
        Picture::Raster(_) => Vec::new(),
    })
}

enum Picture {
    Vector(Box<Svg>),
    Raster(Canvas),
}

impl Picture {
    fn read(sources: &Sources, path: &str) -> Result<Self> {
        Self::decode(&sources.asset(path)?).map_err(|fault| fault.within(path))
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(match PictureFormat::of(bytes)? {
            PictureFormat::Png => Self::Raster(raster::png(bytes)?),
            PictureFormat::Jpeg => Self::Raster(raster::jpeg(bytes)?),
            PictureFormat::Svg => {
                let (text, ..) = encoding_rs::UTF_8.decode(bytes);
                Self::Vector(Box::new(Svg::parse(&text)?))
            }
        })
    }

    fn bounds(&self) -> Rect {
        match self {
            Self::Vector(svg) => svg.bounds(),
            Self::Raster(canvas) => canvas.bounds(),
        }
    }

    /// The whole picture, in its own proportions: as large as fits in `frame`, or as small as covers it.
    fn render(&self, frame: Rect, cover: bool) -> Option<Canvas> {
        let bounds = self.bounds();
        let scale = fit(bounds, frame, cover).min(LONGEST_SIDE / bounds.w.max(bounds.h));
        let scale = Some(scale).filter(|scale| scale.is_finite())?;
        let [width, height] = [bounds.w, bounds.h].map(|side| ((side * scale).round() as usize).max(1));
        match self {
            Self::Vector(svg) => svg.render(width, height),
            Self::Raster(canvas) => Some(canvas.resized(width, height)),
        }
    }
}

fn fit(picture: Rect, frame: Rect, cover: bool) -> f32 {
    let (across, down) = (frame.w / picture.w, frame.h / picture.h);
    if cover { across.max(down) } else { across.min(down) }
}

/// `picture` scaled to cover `frame`, and cropped to it about the center.
fn cropped(picture: &Canvas, frame: Rect) -> Canvas {
    let mut canvas = Canvas::new(frame.w as usize, frame.h as usize);
    let bounds = picture.bounds();
    let scale = fit(bounds, frame, true);
    let place = Rect::around(canvas.bounds().center(), bounds.w * scale, bounds.h * scale);
    canvas.draw_scaled(picture, place.round(), Tint::NONE);
    canvas
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct SpriteKey {
    name: String,
    width: u16,
    height: u16,
    cover: bool,
}

impl SpriteKey {
    fn new(name: &str, width: f32, height: f32, cover: bool) -> Self {
        let [width, height] = [width, height].map(|side| (side.round().min(LONGEST_SIDE) as u16).max(1));
        Self { name: name.to_owned(), width, height, cover }
    }

    fn frame(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width.into(), self.height.into())
    }

    /// The most that its picture can weigh.
    fn bytes(&self) -> usize {
        ENTRY_BYTES + usize::from(self.width) * usize::from(self.height) * size_of::<u32>()
    }
}

struct KeptBackdrop {
    path: String,
    /// The uncropped picture, which is stretched while a window is resized, since rasterising takes many frames.
    whole: Option<Canvas>,
    fitted: Canvas,
}

/// The picture cache. A picture that is missing or bad gives `None`, and one fault for [`Self::take_faults`].
pub struct Pictures {
    sources: Sources,
    /// Each sprite with the time of its last use.
    sprites: HashMap<SpriteKey, (Option<Rc<Sprite>>, u64)>,
    ahead: Ahead,
    shapes: HashMap<String, Option<f32>>,
    bytes: usize,
    clock: u64,
    backdrop: Option<KeptBackdrop>,
    broken: Vec<String>,
    faults: Vec<Fault>,
    generation: u64,
}

impl Pictures {
    pub fn new(sources: Sources) -> Self {
        Self {
            sources,
            sprites: HashMap::new(),
            ahead: Ahead::default(),
            shapes: HashMap::new(),
            bytes: 0,
            clock: 0,
            backdrop: None,
            broken: Vec::new(),
            faults: Vec::new(),
            generation: 0,
        }
    }

    /// Forgets every picture, and reads from `sources` from now on: for another mod, or after a file was edited.
    pub fn set_sources(&mut self, sources: Sources) {
        *self = Self { generation: self.generation + 1, ..Self::new(sources) };
    }

    pub(super) fn sources(&self) -> &Sources {
        &self.sources
    }

    /// Changes whenever the pictures are forgotten, so that what was made from them can be made again.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Why pictures failed since the last call.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.faults)
    }

    /// The picture in its own proportions, as large as fits in `width` by `height`.
    pub fn get(&mut self, path: &str, width: f32, height: f32) -> Option<Rc<Sprite>> {
        self.cached(path, width, height, false, |pictures, frame| pictures.load(path)?.render(frame, false))
    }

    /// Has another thread make what [`Self::get`] will be asked for: each path, with its width and height.
    pub fn prepare<'a>(&mut self, wanted: impl IntoIterator<Item = (&'a str, f32, f32)>) {
        let keys = wanted.into_iter().map(|(path, width, height)| SpriteKey::new(path, width, height, false));
        self.ahead.begin(&self.sources, keys.filter(|key| !self.sprites.contains_key(key)));
    }

    /// A picture's width, as a share of its height.
    pub fn shape(&mut self, path: &str) -> Option<f32> {
        if let Some(&known) = self.shapes.get(path) {
            return known;
        }
        let shape = self.load(path).map(|picture| picture.bounds().w / picture.bounds().h).filter(|w| w.is_normal());
        self.shapes.insert(path.to_owned(), shape);
        shape
    }

    /// The picture at exactly `width` by `height`, cropped to that shape.
    pub fn cover(&mut self, path: &str, width: f32, height: f32) -> Option<Rc<Sprite>> {
        let make = |pictures: &mut Self, frame| Some(cropped(&pictures.load(path)?.render(frame, true)?, frame));
        self.cached(path, width, height, true, make)
    }

    /// A square picture from SVG text that is made on demand. `name` must differ whenever the text does.
    pub fn drawn(&mut self, name: &str, size: f32, svg: impl FnOnce() -> String) -> Option<Rc<Sprite>> {
        // No path holds a NUL, so these names cannot clash with files.
        self.cached(&format!("\0{name}"), size, size, false, |_, frame| {
            Picture::Vector(Box::new(Svg::parse(&svg()).ok()?)).render(frame, false)
        })
    }

    /// The picture cropped to fill a window. Only the latest is kept, apart from the budget.
    pub(super) fn backdrop(&mut self, path: &str, window: Rect) -> Option<&Canvas> {
        let sharp_enough = |whole: &Canvas| {
            let bounds = whole.bounds();
            let scale = fit(bounds, window, true);
            scale > LEAST_STRETCH && (scale < MOST_STRETCH || bounds.w.max(bounds.h) >= LONGEST_SIDE - 1.0)
        };
        let usable = |kept: &KeptBackdrop| {
            kept.path == path && (kept.fitted.bounds() == window || kept.whole.as_ref().is_none_or(sharp_enough))
        };
        let kept = self.backdrop.take().filter(usable).unwrap_or_else(|| {
            let whole = self.load(path).and_then(|picture| picture.render(window, true));
            KeptBackdrop { path: path.to_owned(), whole, fitted: Canvas::default() }
        });
        let kept = self.backdrop.insert(kept);
        let whole = kept.whole.as_ref()?;
        if kept.fitted.bounds() != window {
            kept.fitted = cropped(whole, window);
        }
        Some(&kept.fitted)
    }

    fn load(&mut self, path: &str) -> Option<Picture> {
        if self.broken.iter().any(|broken| broken == path) {
            return None;
        }
        match Picture::read(&self.sources, path) {
            Ok(picture) => Some(picture),
            Err(fault) => {
                if self.broken.len() < MOST_FAULTS {
                    self.broken.push(path.to_owned());
                    self.faults.push(fault);
                }
                None
            }
        }
    }

    fn cached(
        &mut self,
        name: &str,
        width: f32,
        height: f32,
        cover: bool,
        make: impl FnOnce(&mut Self, Rect) -> Option<Canvas>,
    ) -> Option<Rc<Sprite>> {
        let key = SpriteKey::new(name, width, height, cover);
        self.clock += 1;
        if let Some((sprite, used)) = self.sprites.get_mut(&key) {
            *used = self.clock;
            return sprite.clone();
        }
        let sprite = self.ahead.take(&key).or_else(|| make(self, key.frame())).map(|canvas| Rc::new(canvas.into()));
        let weight = |sprite: &Option<Rc<Sprite>>| ENTRY_BYTES + sprite.as_deref().map_or(0, Sprite::bytes);
        self.bytes += weight(&sprite);
        // A large window draws larger pictures, and all of one frame's must stay.
        let budget = CACHE_BYTES + self.backdrop.as_ref().map_or(0, |kept| size_of_val(kept.fitted.pixels()));
        while self.bytes > budget {
            let oldest = self.sprites.iter().min_by_key(|(_, (_, used))| used).map(|(key, _)| key.clone());
            let Some((evicted, _)) = oldest.and_then(|key| self.sprites.remove(&key)) else { break };
            self.bytes -= weight(&evicted);
        }
        self.sprites.insert(key, (sprite.clone(), self.clock));
        sprite
    }
}

#[cfg(test)]
mod tests;
