//! The drawing kit: pixels, shapes, text, pictures and the shared look of controls. It knows nothing of games.
//!
//! [`Kit`] has two halves: its caches are here, and what it draws with them is in `widgets`.

mod blend;
mod canvas;
mod color;
mod formats;
mod pictures;
mod raster;
mod rect;
mod shapes;
mod svg;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod widgets;

pub use blend::Tint;
pub use canvas::{Canvas, Sprite};
pub use color::Color;
pub use pictures::{Pictures, check_picture};
pub use rect::{Point, Rect};
pub use symbols::Symbol;
pub use text::{Fonts, Style};
pub use widgets::{Button, palette};

use crate::files::Sources;
use crate::language::{Language, Phrase};

/// The caches that drawing needs. One serves a whole window.
pub struct Kit {
    pub fonts: Fonts,
    pub language: Language,
    pub pictures: Pictures,
    /// Opaque panels, plain backdrops and strong outlines.
    pub high_contrast: bool,
}

impl Kit {
    /// A kit that reads pictures from `sources`.
    pub fn new(sources: Sources) -> Self {
        Self {
            fonts: Fonts::new(),
            language: Language::default(),
            pictures: Pictures::new(sources),
            high_contrast: false,
        }
    }

    /// The text to draw for a phrase, in the player's language.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.language.say(phrase)
    }
}
