//! What the level editor does, without its screen.
//!
//! A `brush` changes a [`Draft`](super::Draft), an `open_pack` keeps the files in step with the drafts, and the `gauge`
//! has bots play them.

mod brush;
mod file_names;
mod gauge;
mod level_file;
mod level_folder;
mod level_text;
mod mirror;
mod open_pack;
mod plan;
mod terms;
#[cfg(test)]
mod tests;
mod transplant;
mod tuning;

pub use brush::{Brush, Stroke, Target};
pub use gauge::{Gauge, Reading, Subject};
pub use level_file::LevelFile;
pub use mirror::Mirror;
pub use open_pack::OpenPack;
pub use plan::BoardPlan;
pub use terms::{STARS, Term, deals, next_of};
pub use transplant::{Transplant, transplant};
pub use tuning::{start_tuning, tuned};
