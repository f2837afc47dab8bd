//! Bots, and the statistics of many games that they play. They play on the same engine as the window does, and
//! nothing here may draw, sound, print or write files.
//!
//! A [`Plan`] says what to play, [`run`] gives a [`Tally`], and a [`Summary`] sums that up.

mod adviser;
mod bot;
mod contest;
mod glance;
mod hint;
mod html;
mod plan;
mod play;
mod runner;
mod stats;
mod summary;
mod table;
mod tally;
mod target;
#[cfg(test)]
mod tests;
mod workers;
mod worth;

pub use adviser::Adviser;
pub use bot::{Bot, Player};
pub use glance::Interests;
pub use html::page;
pub use plan::{Limit, Plan};
pub use runner::{Estimate, Listener, run};
pub use summary::Summary;
pub use table::{table, win_rate};
pub use tally::Tally;
pub use target::{Curve, Suggestion, star_scores, suggest};
pub use workers::{PortableScripts, forget_scripts, pool, pool_beside_a_window};
