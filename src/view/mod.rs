//! Events to timeline to pixels. It needs no window, and nothing here feeds back into a game.
//!
//! `scene` decides what is on show at each moment, `paint` draws that, and `kit` is what it draws with.

pub mod ease;
mod export;
mod kit;
mod layout;
mod paint;
mod scene;
#[cfg(test)]
mod tests;

pub use export::{Gif, still};
pub use kit::*;
pub use layout::Layout;
pub use paint::draw_icon;
pub use scene::{Marks, Options, Scene};
