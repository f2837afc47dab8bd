//! Records as plain data and as files: the one format for saves and replays.
//!
//! `docs/formats.md` describes the files. They must open for ever, so a change here either reads all that was written
//! before, or raises the version and keeps the old reader.

mod codec;
mod file;
mod history;
mod texts;

pub use codec::FORMAT;
pub use history::{About, Entry, Line, Mark, Record, Segment};
pub use texts::Texts;
