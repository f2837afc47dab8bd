//! Reports to timeline to pixels. It needs no window, and may not call Lua, step a game or feed back into one.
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
pub use layout::{ScreenLayout, center_of};
pub use paint::{Painter, draw_icon};
pub use scene::{Aiming, AnimationOptions, Grasp, Marks, Scene};
