//! A match-3 game whose rules are Lua scripts.

mod app;
mod audio;
mod board;
mod cli;
mod fault;
mod files;
mod rules;
mod game;
mod script;
mod store;
mod view;
mod world;

pub use cli::command_line;
pub use fault::Fault;
