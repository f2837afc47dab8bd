//! The drawing kit: pixels, shapes, text, pictures and the shared look of controls. It knows nothing of games.
//!
//! The caches of a [`Kit`] are here, its language and fonts in `lettering`, and what it draws in `widgets`.

mod blend;
mod canvas;
mod color;
mod formats;
mod lettering;
mod pictures;
mod prefetch;
mod raster;
mod rect;
mod shapes;
mod stretching;
mod svg;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod turning;
mod widgets;

pub use blend::Tint;
pub use canvas::{Canvas, Sprite};
pub use color::Color;
pub use pictures::{Pictures, check_picture};
pub use rect::{Point, Rect};
pub use symbols::Symbol;
pub use text::{FontFile, Fonts, Style};
pub use turning::Sampling;
pub use widgets::{ControlState, Face, palette};

use crate::fault::Fault;
use crate::files::Sources;
use crate::language::Language;

/// The caches that drawing needs. One serves a whole window.
pub struct Kit {
    pub fonts: Fonts,
    pub language: Language,
    pub pictures: Pictures,
    /// Opaque panels, plain backdrops and strong outlines.
    pub high_contrast: bool,
    /// The paths of the font files that `fonts` was made with.
    theme_fonts: Vec<String>,
    /// The language that is wanted, while no font has its letters and English stands in.
    unwritable: Option<Language>,
    /// Those that were found when the catalogues were last read.
    catalogue_faults: Vec<Fault>,
    faults: Vec<Fault>,
}

impl Kit {
    /// A kit that reads pictures from `sources`, and speaks English.
    pub fn new(sources: Sources) -> Self {
        Self {
            fonts: Fonts::new(&[], None),
            language: Language::default(),
            pictures: Pictures::new(sources),
            high_contrast: false,
            theme_fonts: Vec::new(),
            unwritable: None,
            catalogue_faults: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// Why pictures, fonts or catalogues failed since the last call.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        [std::mem::take(&mut self.faults), self.pictures.take_faults()].concat()
    }
}
