//! Records: the one format for saves and replays, and the games that are played into and out of them.
//!
//! `docs/formats.md` describes the files. They must open for ever, so a change here either reads all that was written
//! before, or raises the version and keeps the old reader. Nothing here knows where the player's data is kept.

mod codec;
pub mod disk;
mod history;
mod scripts;
pub mod sheet;

pub use codec::FORMAT;
pub use history::{About, Line, Record};
