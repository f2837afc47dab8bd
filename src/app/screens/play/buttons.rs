//! The window's own buttons in a game, and their keys.

use super::action::PlayAction;
use crate::language::tr;
use crate::platform::Command;
use crate::rules::{GameKey, KeyBinding};
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::TEXT;
use crate::view::{Color, Point, Rect, Symbol, key_lines};

/// In units.
const GAP: f32 = 8.0;
const HEIGHT: f32 = 52.0;
const KEY_SYMBOL: f32 = 28.0;
const KEY_TEXT: f32 = 19.0;
const CORNER_BUTTON: f32 = 46.0;

const KEY_COLOR: Color = Color::hex(0x35b6e8);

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

pub struct Toolbar<'a> {
    /// Those that the game binds to moves.
    pub keys: &'a [KeyBinding],
    pub has_undo: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Toolbar<'_> {
    pub fn widget(&self, is_tall: bool) -> Widget<PlayAction> {
        let line = |keys: &[KeyBinding]| row(keys.iter().map(key_button)).gap(GAP);
        let keys: Vec<_> = match is_tall {
            true => Some(self.keys).filter(|keys| !keys.is_empty()).map(line).into_iter().collect(),
            false => key_lines(self.keys).map(line).collect(),
        };
        column(keys).with([self.tools(is_tall)]).gap(GAP)
    }

    /// Four buttons have room for their names only under the board of a tall window.
    fn tools(&self, is_tall: bool) -> Widget<PlayAction> {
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

fn key_button(binding: &KeyBinding) -> Widget<PlayAction> {
    let face = match (binding.key, &binding.label) {
        (GameKey::Arrow(way), None) => symbol(Symbol::arrow(way), KEY_SYMBOL, TEXT),
        _ => strong(binding.name(), KEY_TEXT),
    };
    as_key(button_of(Some(KEY_COLOR), [face]).on(PlayAction::Key(binding.key)).padded(4.0, 2.0).height(HEIGHT))
}

pub fn shortcuts(page: &mut Page<PlayAction>) {
    for (command, action) in SHORTCUTS {
        page.shortcut(command, action);
    }
}

/// For the mouse, while a `screen` lies over the toolbar.
pub fn pause_in_the_corner(page: &mut Page<PlayAction>, screen: Rect) {
    let button = symbol_button(Symbol::Pause, tr!("Pause"), PlayAction::Pause).padded(GAP, GAP);
    let corner = Point::new(screen.right(), screen.y) + Point::new(-GAP, GAP) * page.unit;
    page.place("pause", page.window.inset(page.unit), corner, button.width(CORNER_BUTTON).height(CORNER_BUTTON));
}
