//! Which key gives which command, on every system.

use std::collections::BTreeMap;

use super::input::{BACKSPACE, Command, Input};
use crate::board::Direction;

/// What a key means in the player's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    Pause,
    Function(u8),
    /// A small Latin letter.
    Letter(char),
    Digit(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

const ANY: Modifiers = Modifiers { shift: false, control: false, alt: false };
const SHIFT: Modifiers = Modifiers { shift: true, ..ANY };
const CONTROL: Modifiers = Modifiers { control: true, ..ANY };
const CONTROL_SHIFT: Modifiers = Modifiers { shift: true, ..CONTROL };
const ALT: Modifiers = Modifiers { alt: true, ..ANY };

/// The first row whose key is pressed with at least its modifiers decides.
const BINDINGS: &[(Modifiers, Key, Option<Command>)] = &[
    // minifb keeps Alt+F4 from Windows, which would otherwise close the window itself.
    (ALT, Key::Function(4), Some(Command::Quit)),
    (ALT, Key::Enter, Some(Command::Fullscreen)),
    // This one is the desktop's.
    (ALT, Key::Tab, None),
    (CONTROL, Key::Letter('q'), Some(Command::Quit)),
    (CONTROL_SHIFT, Key::Letter('z'), Some(Command::Redo)),
    (SHIFT, Key::Tab, Some(Command::PreviousControl)),
    (ANY, Key::Tab, Some(Command::NextControl)),
    (ANY, Key::Arrow(Direction::Left), Some(Command::Move(Direction::Left))),
    (ANY, Key::Arrow(Direction::Right), Some(Command::Move(Direction::Right))),
    (ANY, Key::Arrow(Direction::Up), Some(Command::Move(Direction::Up))),
    (ANY, Key::Arrow(Direction::Down), Some(Command::Move(Direction::Down))),
    (ANY, Key::Enter, Some(Command::Confirm)),
    (ANY, Key::Space, Some(Command::Confirm)),
    (ANY, Key::Letter('x'), Some(Command::Secondary)),
    (ANY, Key::Escape, Some(Command::Back)),
    (ANY, Key::PageDown, Some(Command::NextPage)),
    (ANY, Key::PageUp, Some(Command::PreviousPage)),
    (ANY, Key::Home, Some(Command::ToStart)),
    (ANY, Key::End, Some(Command::ToEnd)),
    (ANY, Key::Digit(1), Some(Command::Button(1))),
    (ANY, Key::Digit(2), Some(Command::Button(2))),
    (ANY, Key::Digit(3), Some(Command::Button(3))),
    (ANY, Key::Digit(4), Some(Command::Button(4))),
    (ANY, Key::Digit(5), Some(Command::Button(5))),
    (ANY, Key::Digit(6), Some(Command::Button(6))),
    (ANY, Key::Digit(7), Some(Command::Button(7))),
    (ANY, Key::Digit(8), Some(Command::Button(8))),
    (ANY, Key::Digit(9), Some(Command::Button(9))),
    (ANY, Key::Pause, Some(Command::Pause)),
    (ANY, Key::Letter('p'), Some(Command::Pause)),
    (ANY, Key::Letter('h'), Some(Command::Hint)),
    (ANY, Key::Letter('u'), Some(Command::Undo)),
    (ANY, Key::Letter('z'), Some(Command::Undo)),
    (ANY, Key::Backspace, Some(Command::Undo)),
    (ANY, Key::Letter('y'), Some(Command::Redo)),
    (ANY, Key::Letter('m'), Some(Command::Mute)),
    (ANY, Key::Letter('t'), Some(Command::Try)),
    (ANY, Key::Letter('n'), Some(Command::NextWave)),
    (ANY, Key::Letter('e'), Some(Command::FoldError)),
    (ANY, Key::Function(1), Some(Command::Help)),
    (ANY, Key::Function(3), Some(Command::Inspector)),
    (ANY, Key::Function(4), Some(Command::Stepping)),
    (ANY, Key::Function(5), Some(Command::StartOver)),
    (ANY, Key::Function(11), Some(Command::Fullscreen)),
];

impl Modifiers {
    fn include(self, needed: Self) -> bool {
        (self.shift || !needed.shift) && (self.control || !needed.control) && (self.alt || !needed.alt)
    }
}

/// What a key that has gone down asks for. `is_repeat` says that it was down already.
fn command_for(key: Key, held: Modifiers, is_repeat: bool) -> Option<Command> {
    let row = BINDINGS.iter().find(|&&(needed, bound, _)| bound == key && held.include(needed));
    row.map_or(Some(Command::Other), |&(_, _, command)| command).filter(|command| !is_repeat || command.repeats())
}

/// The keys that are down, by a system's own codes, each with the command that it gave.
pub struct KeysDown<K>(BTreeMap<K, Option<Command>>);

impl<K: Ord> KeysDown<K> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn has(&self, code: &K) -> bool {
        self.0.contains_key(code)
    }

    /// `letter` is what the key writes in the player's layout, where the system tells that with the key.
    pub fn press(&mut self, code: K, key: Option<Key>, letter: Option<char>, held: Modifiers) -> Vec<Input> {
        // Windows reports AltGr, which writes, as Control and Alt.
        let is_alt_gr = held.control && held.alt;
        let command = key.and_then(|key| command_for(key, held, self.has(&code))).filter(|_| !is_alt_gr);
        self.0.entry(code).or_insert(command);
        if held.control != held.alt && key != Some(Key::Backspace) {
            return command.map(Input::Command).into_iter().collect();
        }
        let letter = if key == Some(Key::Backspace) { Some(BACKSPACE) } else { letter.filter(|it| !it.is_control()) };
        let writes = letter.is_some() || matches!(key, Some(Key::Letter(_) | Key::Digit(_) | Key::Space));
        let command = command.map(if writes { Input::Shortcut } else { Input::Command });
        letter.map(Input::Text).into_iter().chain(command).collect()
    }

    pub fn release(&mut self, code: &K) -> Option<Input> {
        self.0.remove(code)?.map(Input::KeyUp)
    }

    /// Keys that go up while another window has the keyboard are never reported.
    pub fn release_all(&mut self) -> impl Iterator<Item = Input> + use<K> {
        std::mem::take(&mut self.0).into_values().flatten().map(Input::KeyUp)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_row_is_hidden_by_an_earlier_one() {
        for &(modifiers, key, command) in BINDINGS {
            assert_eq!(command_for(key, modifiers, false), command, "{key:?} with {modifiers:?}");
        }
    }

    #[test]
    fn a_letter_writes_and_is_a_shortcut_but_with_control_it_is_a_command() {
        let press = |held| KeysDown::new().press(0, Some(Key::Letter('z')), Some('я'), held);
        assert_eq!(press(ANY), [Input::Text('я'), Input::Shortcut(Command::Undo)]);
        assert_eq!(press(CONTROL), [Input::Command(Command::Undo)]);
        assert_eq!(press(Modifiers { alt: true, ..CONTROL }), [Input::Text('я')]);
    }

    #[test]
    fn a_modifier_that_no_row_asks_for_changes_nothing() {
        assert_eq!(command_for(Key::Letter('z'), CONTROL, false), Some(Command::Undo));
        assert_eq!(command_for(Key::Digit(2), SHIFT, false), Some(Command::Button(2)));
        assert_eq!(command_for(Key::Letter('q'), SHIFT, false), Some(Command::Other));
    }
}
