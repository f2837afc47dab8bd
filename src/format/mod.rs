//! The checksummed container of every file that the game keeps: records, and the player's data.
//!
//! `docs/formats.md` describes it. Nothing here knows what a move, a script or a score is.

pub mod damage;
pub mod disk;
pub mod lines;
pub mod shared;
pub mod sheet;
#[cfg(test)]
mod tests;
