//! The checksummed container of every file that the game keeps: records, and the player's data.
//!
//! `docs/formats.md` describes it. Nothing here knows what the lines of a file mean.

pub mod disk;
pub mod sheet;
