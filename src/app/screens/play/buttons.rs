//! The buttons beside the board: the scripts' own, and the toolbar.

use super::action::PlayAction;
use crate::engine::{ItemKind, Move};
use crate::platform::Command;
use crate::ui::Page;
use crate::view::{Button, Marks, Rect, Scene, Symbol};

/// In units.
const TOOLBAR_GAP: f32 = 8.0;
/// A button has room for its label if it is this many times as wide as it is tall.
const LABELLED_SHAPE: f32 = 2.0;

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

pub struct ScriptButtons<'a> {
    pub scene: &'a Scene,
    pub armed: Option<&'a Move>,
    pub hinted: Option<&'a Move>,
    /// Nothing can be played on the board, so the first button has the keyboard.
    pub are_the_only_moves: bool,
}

impl ScriptButtons<'_> {
    /// Makes them usable. The scene draws them, by what this puts in `marks`.
    pub fn describe(&self, page: &mut Page<PlayAction>, marks: &mut Marks) {
        let mut wants_keyboard = self.are_the_only_moves;
        let mut number: u8 = 0;
        for (index, item) in self.scene.items().iter().enumerate() {
            let ItemKind::Button { text, press, .. } = &item.kind else { continue };
            let action = press.action.named_move();
            number = number.saturating_add(1);
            let Some(rect) = self.scene.item_rect(page.window, index).filter(|_| press.enabled) else { continue };
            page.name(&text.english(), rect);
            let state = page.control(rect, PlayAction::Item(index));
            page.shortcut(Command::Button(number), PlayAction::Item(index));
            if wants_keyboard {
                page.suggest(PlayAction::Item(index));
                wants_keyboard = false;
            }
            if state.hovered {
                marks.hovered_item = Some(index);
            }
            if state.pressed {
                marks.pressed_item = Some(index);
            }
            if state.focused || self.hinted == action {
                marks.focused_item = Some(index);
            }
            if self.armed == action {
                marks.armed_item = Some(index);
            }
        }
    }
}

pub struct Toolbar {
    pub rect: Rect,
    /// No dialog lies over it.
    pub is_usable: bool,
    pub has_undo: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Toolbar {
    pub fn describe(&self, page: &mut Page<PlayAction>) {
        let mut buttons =
            vec![(Symbol::Pause, "Pause", true, PlayAction::Pause), (Symbol::Hint, "Hint", true, PlayAction::Hint)];
        if self.has_undo {
            buttons.push((Symbol::Undo, "Undo", self.can_undo, PlayAction::Undo));
            buttons.push((Symbol::Redo, "Redo", self.can_redo, PlayAction::Redo));
        }
        let places = self.rect.columns(buttons.len(), TOOLBAR_GAP * page.unit);
        for (place, (symbol, label, enabled, action)) in places.zip(buttons) {
            let enabled = enabled && self.is_usable;
            if place.w < LABELLED_SHAPE * place.h {
                page.symbol_button(place, symbol, label, enabled, action);
            } else {
                let button = Button { label, symbol: Some(symbol), disabled: !enabled, ..Button::default() };
                page.button_like(place, button, action);
            }
        }
        if self.is_usable {
            for (command, action) in SHORTCUTS {
                page.shortcut(command, action);
            }
        }
    }
}
