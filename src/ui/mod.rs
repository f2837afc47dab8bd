//! Trees of widgets, with one layout, one focus and one look, for the host's menus and for scripts' items alike. It
//! may not know any screen, or import `app`.
//!
//! A screen describes itself once, on a [`Page`]. That one description is run without a canvas to learn where the
//! controls are, and with one to draw them, so what is seen and what is clicked cannot drift apart.
//!
//! ```text
//! Widget ──▶ Tree ──▶ layout ──▶ spots ─┬─▶ paint ──▶ pixels      `tree_cache` keeps the layout and the pixels
//!                                       └─▶ PageControls ──▶ Focus ──▶ actions
//! ```

mod basics;
mod browser;
mod control;
mod fields;
mod focus;
pub mod game;
mod layout;
mod node;
mod page;
mod page_controls;
mod paint;
mod parts;
mod scroll;
mod share;
mod spot;
#[cfg(test)]
mod tests;
mod tip;
mod tree_cache;
mod widget;

pub use fields::typed_into;
pub use focus::{Focus, Reaction, Slide};
pub use page::{Page, Toolkit};

/// All that trees are built with.
pub mod widgets {
    pub use super::basics::*;
    pub use super::browser::Browser;
    pub use super::fields::{pager, small_button, small_symbol_button, small_toggle, stepper, text_box};
    pub use super::node::{Artwork, PanelColors, Settling, Surface, TextFit};
    pub use super::parts::*;
    pub use super::widget::Widget;
}
