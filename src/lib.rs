//! A match-3 game whose rules are Lua scripts.
//!
//! The library plays games with no window, through the same engine as the `gemwright` program:
//!
//! ```
//! use gemwright::{Event, Game, Rules, Start};
//!
//! let start = Start::with_seed(1).board("RRGB/GBRG/BGYR").refill("YPO");
//! let mut game = Game::start(Rules::load(["plain"])?, &start)?;
//! assert!(game.play("swap 3,1 3,2")?);
//! assert_eq!(game.board(), ["Y P O B", "G B G G", "B G Y R"]);
//! assert!(game.events().iter().any(|event| matches!(event, Event::Scored { points: 30, .. })));
//! # Ok::<(), gemwright::Fault>(())
//! ```

#![deny(unsafe_code)]
#![warn(clippy::undocumented_unsafe_blocks)]

mod app;
mod audio;
mod board;
mod budget;
mod check;
mod cli;
mod date;
mod design;
mod engine;
mod export;
mod facade;
mod fault;
mod files;
mod format;
#[cfg(test)]
mod fuzzing;
mod harness;
mod language;
mod lua_tokens;
mod platform;
#[cfg(test)]
mod reference;
mod rules;
mod script;
mod session;
mod sharing;
mod sim;
mod store;
mod ui;
mod view;
mod wording;

pub use cli::command_line;
pub use engine::Status;
pub use facade::{Event, Game, Rules, Start, run_fixture};
pub use fault::Fault;

/// What the benchmarks drive. It is no part of the stable interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod internals {
    pub use crate::engine::{Move, Start};
    pub use crate::files::Sources;
    pub use crate::harness::verify;
    pub use crate::script::{Game, Ruleset};
    pub use crate::session::{Driver, Record, Session};
    pub use crate::store::Store;
    pub use crate::ui::Toolkit;
    pub use crate::ui::game::SceneView;
    pub use crate::view::{Canvas, Kit, Scene};
}
