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
mod moves;
mod ruleset;
mod sandbox;
mod state;
#[cfg(test)]
mod tests;
mod variables;

pub use ruleset::Ruleset;

/// The engine, playing by Lua scripts.
pub type Game = crate::engine::Engine<Ruleset>;
