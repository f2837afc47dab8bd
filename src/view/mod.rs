//! Events to timeline to pixels. It needs no window, and nothing here feeds back into a game.

pub mod ease;
mod kit;

pub use kit::*;
