//! Draws a scene, and keeps what is slow to draw from frame to frame. It may not change the scene.

mod art;
mod board;
mod brush;
mod effects;
mod frame;
mod jewel;
mod marks;
mod painter;
mod panel;

pub use art::draw_icon;
pub use painter::Painter;
