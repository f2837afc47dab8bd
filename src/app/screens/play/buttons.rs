//! The window's own buttons in a game, and their keys.

use super::action::PlayAction;
use crate::language::tr;
use crate::platform::Command;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::{Point, Symbol};

/// In units.
const GAP: f32 = 8.0;
const HEIGHT: f32 = 52.0;

const SHORTCUTS: [(Command, PlayAction); 9] = [
    (Command::Back, PlayAction::Pause),
    (Command::Pause, PlayAction::Pause),
    (Command::Hint, PlayAction::Hint),
    (Command::Undo, PlayAction::Undo),
    (Command::Redo, PlayAction::Redo),
    (Command::Help, PlayAction::Help),
    (Command::Inspector, PlayAction::Inspector),
    (Command::Stepping, PlayAction::Stepping),
    (Command::NextWave, PlayAction::NextWave),
];

pub struct Toolbar {
    pub has_undo: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Toolbar {
    /// Four buttons have room for their names only under the board of a tall window.
    pub fn widget(&self, is_tall: bool) -> Widget<PlayAction> {
        let mut buttons = vec![
            (Symbol::Pause, tr!("Pause"), true, PlayAction::Pause),
            (Symbol::Hint, tr!("Hint"), true, PlayAction::Hint),
        ];
        if self.has_undo {
            buttons.push((Symbol::Undo, tr!("Undo"), self.can_undo, PlayAction::Undo));
            buttons.push((Symbol::Redo, tr!("Redo"), self.can_redo, PlayAction::Redo));
        }
        let make = if self.has_undo && !is_tall { symbol_button } else { marked_button };
        let button = |(symbol, name, is_enabled, action): (_, _, bool, _)| {
            make(symbol, name, action).disabled(!is_enabled).height(HEIGHT).padded(GAP, 4.0).gap(5.0)
        };
        row(buttons.into_iter().map(button)).gap(GAP)
    }
}

pub fn shortcuts(page: &mut Page<PlayAction>) {
    for (command, action) in SHORTCUTS {
        page.shortcut(command, action);
    }
}

/// For the mouse, while a screen lies over the toolbar.
pub fn pause_in_the_corner(page: &mut Page<PlayAction>) {
    let room = page.window.inset(GAP * page.unit);
    let button = symbol_button(Symbol::Pause, tr!("Pause"), PlayAction::Pause).width(HEIGHT).height(HEIGHT);
    page.place("pause", room, Point::new(room.right(), room.y), button);
}
