//! A match-3 game whose rules are Lua scripts.

mod app;
mod audio;
mod fault;
mod files;
mod script;
mod store;
mod view;

pub use fault::Fault;
