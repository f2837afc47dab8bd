//! The level editor. What it does to levels is in `design::editing`: this is only its screen.
//!
//! `screen` takes input and `page` lays out the parts: the `easel` with the board, a tab with the `palette`, the
//! `forms` or the list of `levels`, and what the `bots` say.

mod action;
mod bots;
mod charts;
mod easel;
mod errand;
mod forms;
mod levels;
mod library;
mod packs;
mod page;
mod palette;
mod screen;
mod workbench;

pub use packs::Packs;
pub use screen::Editor;
