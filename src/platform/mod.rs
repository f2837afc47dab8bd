//! The window and the input devices: pixels out, [`Input`] in. Only this folder names the libraries for them, and
//! it may not know of screens or games.
//!
//! `window` is the same everywhere. What differs is behind `system`'s trait, with one implementation for each system.

mod desktop;
mod files;
mod input;
mod keys;
#[cfg(target_os = "macos")]
mod macos;
mod memory;
mod pads;
mod portable;
mod system;
pub mod terminal;
mod window;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

pub use desktop::{Desktop, Size};
pub use files::{FilePicker, show_folder};
pub use input::{BACKSPACE, Command, Input};
pub use memory::give_back_large_blocks;
#[cfg(test)]
pub use pads::{PadAxis, PadButton, PadEvent, PadSender, Pads};
pub use system::WindowState;
pub use window::Window;
