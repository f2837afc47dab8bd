//! What minifb lacks on X11, through a second connection: every click, keys in any layout, and the manners that ICCCM
//! and EWMH ask of a window.

mod display;
mod introduction;
mod keyboard;
mod system;

pub use display::Display;
pub use system::open;
