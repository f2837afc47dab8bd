//! Bots, and the statistics of many games that they play. It steps the same [`Game`](crate::script::Game) as the
//! window does, and may not draw, sound, print or write files.
//!
//! A [`Plan`] says what to play, [`Plan::run`] gives a [`Tally`], and a [`Summary`] sums that up.

mod bot;
mod hint;
mod html;
mod plan;
mod play;
mod report;
mod stats;
mod table;
mod tally;
mod target;
#[cfg(test)]
mod tests;
mod worth;

pub use bot::{Bot, Player};
pub use hint::hint;
pub use html::page;
pub use plan::{Limit, Plan, Progress};
pub use report::{Summary, Versus};
pub use table::table;
pub use tally::Tally;
pub use target::suggest;
