//! Draws a scene, and keeps what is slow to draw from frame to frame. It may not change the scene.

mod art;
mod board;
mod border;
mod brush;
pub(super) mod captions;
mod effects;
mod figures;
mod frame;
mod guide;
mod jewel;
mod marks;
mod painter;
mod routes;
mod sketch;
mod tokens;

pub use art::draw_icon;
pub use brush::Colors;
pub use painter::Painter;
pub use sketch::{Sketch, SketchMarks, SketchPainter};
