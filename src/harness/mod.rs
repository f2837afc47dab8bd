//! Plays games for tools and tests: fixtures, transcripts, and the commands that reproduce a fault.
//!
//! It steps games only through [`crate::session`], and draws nothing.

mod command;
mod edges;
pub mod expect;
pub mod fixture;
mod quoting;
mod shown;
mod transcript;
mod turn_report;
mod verify;

pub use command::{command_from, run_command, subcommand, with_command};
pub use quoting::{as_meant, quoted};
pub use transcript::Transcript;
#[cfg(test)]
pub use turn_report::TurnReport;
pub use verify::verify;
