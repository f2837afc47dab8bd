//! Reports to timeline to pixels. It needs no window, and may not call Lua, step a game or feed back into one.
//!
//! `scene` decides what is on show at each moment, `paint` draws that, and `kit` is what it draws with.

mod bands;
pub mod ease;
mod geometry;
mod kit;
mod layout;
mod paint;
mod same;
mod scene;
#[cfg(test)]
mod tests;

pub use bands::{ITEM_CELL, LARGEST_BAND_PICTURE, key_lines, share_a_line};
pub use geometry::heading;
pub use kit::*;
pub use layout::ScreenLayout;
pub use paint::{Colors, Painter, Sketch, SketchMarks, SketchPainter, draw_icon};
pub use same::Same;
pub use scene::{Aiming, AnimationOptions, Grasp, Marks, Readout, Scene, share};
