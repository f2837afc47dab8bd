//! A game being played. It may change the game only through its session.
//!
//! `state` says what the game is waiting for, and `runner` takes it from one state to the next. `screen` joins the
//! runner to input, through `gestures`, and to the picture, through `page`. The other files are parts of the runner or
//! of the page, and know of neither.

mod action;
mod aim;
mod attempt;
mod backlog;
mod beginning;
mod buttons;
mod clock;
mod controls;
mod dialogs;
mod edits;
mod ending;
mod faults;
mod gestures;
mod hand;
mod haste;
mod hint;
mod inspector;
mod intent;
mod keys;
mod marks;
mod move_log;
mod pacing;
mod page;
mod playable;
mod result;
mod runner;
mod screen;
mod state;
mod stepper;
#[cfg(test)]
mod tests;

pub use screen::Play;
