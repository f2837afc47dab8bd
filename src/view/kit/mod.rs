//! The drawing kit: pixels, shapes, text, pictures and the shared look of controls. It knows nothing of games.

mod blend;
mod canvas;
mod color;
mod formats;
mod icons;
mod look;
mod pictures;
mod raster;
mod rect;
mod shapes;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub use blend::Tint;
pub use canvas::{Canvas, Sprite};
pub use color::Color;
pub use icons::Icon;
pub use look::{Button, palette};
pub use pictures::{Pictures, check_picture};
pub use rect::{Point, Rect};
pub use text::{Fonts, Style};

use crate::files::Sources;

/// The caches that drawing needs. One serves a whole window.
pub struct Kit {
    pub fonts: Fonts,
    pub pictures: Pictures,
    /// Opaque panels, plain backdrops and strong outlines.
    pub high_contrast: bool,
}

impl Kit {
    /// A kit that reads pictures from `sources`.
    pub fn new(sources: Sources) -> Self {
        Self { fonts: Fonts::new(), pictures: Pictures::new(sources), high_contrast: false }
    }
}
