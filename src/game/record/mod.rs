//! Records: the one format for saves and replays, and the games that are played into and out of them.
//!
//! `docs/formats.md` describes the files. They must open for ever, so a change here either reads all that was written
//! before, or raises the version and keeps the old reader. Nothing here knows where the player's data is kept.

mod codec;
mod cursor;
pub mod disk;
mod history;
mod session;
pub mod sheet;
mod state;
#[cfg(test)]
pub mod tests;
mod texts;
mod undo;
mod verify;

pub use codec::FORMAT;
pub use cursor::{Cursor, Progress};
pub use history::{About, Line, Mark, Record};
pub use session::{Changes, Session};
