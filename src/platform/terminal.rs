//! The terminal that the program was started from. Only on Windows does a program have to look for it.

#[cfg(windows)]
pub use super::windows::{join, show_if_absent};

/// Makes standard output and standard error lead to the terminal, unless they were redirected.
#[cfg(not(windows))]
pub fn join() {}

/// Shows an error in a box of its own if standard error leads nowhere.
#[cfg(not(windows))]
pub fn show_if_absent(_error: &str) {}
