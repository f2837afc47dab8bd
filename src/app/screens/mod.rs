//! The screens, and the ways from one to another. They take input and draw on a page, and may not touch the window.

mod badges;
mod celebration;
mod editor;
mod help;
mod map;
mod menu_page;
mod mode_menu;
mod mods;
mod opening;
mod play;
mod scores;
mod scouting;
mod settings;
mod showing;
mod title;
mod viewer;

pub use editor::Editor;
pub use opening::open_game;
pub use play::Play;
#[cfg(test)]
pub use scouting::Scouting;
pub use title::Title;
pub use viewer::Viewer;
