//! The screens that lead into a game.

use std::rc::Rc;

use super::map::Map;
use super::mode_menu::ModeMenu;
use super::play::Play;
use crate::app::mode::Mode;
use crate::app::screen::Navigation;
use crate::app::shell::Shell;

/// Opens a mode's map if it has levels, or its menu if it has pages, and else offers its game.
pub fn open_mode(mode: &Rc<Mode>, shell: &mut Shell) -> Navigation {
    shell.store.follow_new_ids([&mode.sources]);
    if mode.has_menu() {
        Navigation::open(ModeMenu::new(mode.clone()))
    } else if mode.rules.levels.is_empty() {
        Navigation::try_open(Play::offer(mode, None, shell), shell)
    } else {
        Navigation::open(Map::new(mode.clone()))
    }
}

/// Opens a game, over the map or the menu to which it leads back.
pub fn open_game(play: Play) -> Navigation {
    let mode = play.mode().clone();
    let game = Navigation::open(play);
    if mode.has_menu() {
        game.over(ModeMenu::new(mode.clone()))
    } else if mode.rules.levels.is_empty() {
        game
    } else {
        game.over(Map::new(mode.clone()))
    }
}
