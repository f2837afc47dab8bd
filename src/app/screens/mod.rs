//! The screens, and the ways from one to another. They take [`Input`](super::input::Input) and draw on a canvas, and
//! never touch the window.

mod help;
mod map;
mod mods;
mod play;
mod records;
mod settings;
mod showing;
mod title;
mod viewer;

use std::rc::Rc;

pub use play::Play;
pub use title::Title;
pub use viewer::Viewer;

use self::help::Help;
use self::map::Map;
use self::mods::Mods;
use self::records::Records;
use self::settings::SettingsScreen;
use super::mode::Mode;
use super::shell::Shell;
use crate::fault::Result;

/// Opens a mode's map if it has levels, and else offers its game.
fn open_mode(mode: &Rc<Mode>, shell: &mut Shell) {
    if mode.rules.levels.is_empty() {
        let play = Play::offer(mode, None, shell);
        shell.try_open(play);
    } else {
        shell.open(Map::new(mode.clone()));
    }
}

/// Opens a game, over the map to which it leads back.
pub fn open_game(play: Result<Play>, shell: &mut Shell) {
    if let Ok(mode) = play.as_ref().map(Play::mode)
        && !mode.rules.levels.is_empty()
    {
        shell.open(Map::new(mode.clone()));
    }
    shell.try_open(play);
}
