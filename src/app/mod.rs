//! The screens, and the game while it is played in them. It may not decide a rule, since whatever changes a game is a
//! move, or name a window system or a key, which `platform` does.
//!
//! `run` joins a window to the `stack` of `screens`. All the rest is tested with no display.

mod file_requests;
mod languages;
mod launch;
mod missing_mod;
mod mode;
mod notices;
mod packing;
mod run;
mod scout;
mod screen;
mod screens;
mod shell;
mod sounds;
mod stack;
#[cfg(test)]
mod tests;
mod watch;

pub use launch::{Opening, edit, play, replay, title};
pub use shell::Trace;
