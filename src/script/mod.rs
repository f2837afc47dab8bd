//! Runs the scripts: the sandbox, the Lua API over the engine, and calls into handlers.
//!
//! Only this folder sees Lua. It implements [`crate::engine::Script`], and holds no game of its own.

mod api;
mod boundary;
mod calls;
mod cells;
mod clears;
mod convert;
mod copied;
mod copies;
mod data;
mod host;
mod literals;
mod moves;
mod ruleset;
mod sandbox;
mod state;
mod strings;
#[cfg(test)]
mod tests;
mod variables;

pub use literals::find_literals;
pub use ruleset::Ruleset;
pub use strings::shipped_template;

/// The engine, playing by Lua scripts.
pub type Game = crate::engine::Engine<Ruleset>;
