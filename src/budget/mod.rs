//! How much a load or a move may cost, and what ends one that costs more.
//!
//! The engine and the scripts both pay into one [`Budget`]. Nothing here knows Lua or a board.

mod account;
mod clock;
mod stop;
pub mod watchdog;

pub use account::{Budget, MOST_WORK, Spending};
pub use stop::Stop;
