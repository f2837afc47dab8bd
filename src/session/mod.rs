//! Steps games for whoever watches them, and keeps their records.
//!
//! The [`Driver`] is the only code that steps a watched game. A [`Session`] writes down what its driver plays, and a
//! [`Playback`] feeds a record to one. Nothing here draws, or knows where the player's data is kept.

mod checkpoint;
mod driver;
mod playback;
mod record;
mod recording;
#[cfg(test)]
pub mod tests;
mod undo;

pub use driver::Driver;
pub use playback::{Playback, Progress};
pub use record::{About, FORMAT, Line, Mark, Record};
pub use recording::{Changes, Session};
