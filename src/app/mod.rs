//! The window, input, screens and live edits. It decides no rule: whatever changes a game is a move.

mod input;
mod window;
