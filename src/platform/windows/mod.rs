//! What minifb lacks on Windows, by reading the window's messages before it does: every click, keys in any layout,
//! fullscreen and the screen's scale. The icon and the manifest are in the program, where `build.rs` puts them.
#![allow(unsafe_code)]

mod console;
mod frame;
mod keyboard;
mod messages;
mod system;

pub use console::{join, show_if_absent};
pub use frame::desktop;
pub use system::open;
