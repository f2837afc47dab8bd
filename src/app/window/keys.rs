//! minifb's key callbacks to [`Key`]s. Polling would lose quick taps.

use std::collections::BTreeSet;

use minifb::Key as Raw;

use crate::app::input::Key;
use crate::board::Direction;

#[derive(Debug, PartialEq)]
pub enum Stroke {
    Key(Key),
    /// Alt+F4, which minifb keeps from Windows, or Ctrl+Q.
    Close,
}

#[derive(Default)]
pub struct Keyboard {
    held: BTreeSet<Raw>,
}

impl Keyboard {
    pub fn change(&mut self, raw: Raw, down: bool) -> Option<Stroke> {
        if !down {
            self.held.remove(&raw);
            return None;
        }
        let repeat = !self.held.insert(raw);
        let either = |left, right| self.held.contains(&left) || self.held.contains(&right);
        let (shift, alt) = (either(Raw::LeftShift, Raw::RightShift), either(Raw::LeftAlt, Raw::RightAlt));
        let control = either(Raw::LeftCtrl, Raw::RightCtrl);
        let key = match raw {
            Raw::F4 if alt => return Some(Stroke::Close),
            Raw::Q if control => return Some(Stroke::Close),
            Raw::Enter if alt => Key::Function(11),
            Raw::Z if control && shift => Key::Char('y'),
            Raw::Tab if alt => return None,
            Raw::Tab if shift => Key::BackTab,
            _ => plain(raw)?,
        };
        // A held Enter must not click through one screen after another.
        let repeats = matches!(key, Key::Arrow(_) | Key::PageUp | Key::PageDown | Key::Char('z' | 'y' | 'u'));
        (repeats || !repeat).then_some(Stroke::Key(key))
    }

    /// Keys that go up while another window has the keyboard are never reported.
    pub fn release_all(&mut self) {
        self.held.clear();
    }
}

fn plain(raw: Raw) -> Option<Key> {
    let among = |first: Raw, last: Raw| (first..=last).contains(&raw).then(|| raw as u8 - first as u8);
    if let Some(index) = among(Raw::A, Raw::Z) {
        return Some(Key::Char((b'a' + index).into()));
    }
    if let Some(index) = among(Raw::Key0, Raw::Key9).or(among(Raw::NumPad0, Raw::NumPad9)) {
        return Some(Key::Char((b'0' + index).into()));
    }
    if let Some(index) = among(Raw::F1, Raw::F12) {
        return Some(Key::Function(index + 1));
    }
    Some(match raw {
        Raw::Left => Key::Arrow(Direction::Left),
        Raw::Right => Key::Arrow(Direction::Right),
        Raw::Up => Key::Arrow(Direction::Up),
        Raw::Down => Key::Arrow(Direction::Down),
        Raw::Enter | Raw::NumPadEnter | Raw::Space => Key::Confirm,
        Raw::Escape => Key::Escape,
        Raw::Tab => Key::Tab,
        Raw::Backspace => Key::Backspace,
        Raw::Home => Key::Home,
        Raw::End => Key::End,
        Raw::PageUp => Key::PageUp,
        Raw::PageDown => Key::PageDown,
        Raw::Pause => Key::Char('p'),
        Raw::Minus | Raw::NumPadMinus => Key::Char('-'),
        Raw::Equal | Raw::NumPadPlus => Key::Char('+'),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_repeat_but_enter_does_not() {
        let mut keyboard = Keyboard::default();
        let mut strokes = |raw| (0..3).filter_map(|_| keyboard.change(raw, true)).count();
        assert_eq!((strokes(Raw::Left), strokes(Raw::Enter)), (3, 1));
        keyboard.change(Raw::Enter, false);
        assert_eq!(keyboard.change(Raw::Enter, true), Some(Stroke::Key(Key::Confirm)));
    }

    #[test]
    fn alt_does_not_stick_after_switching_windows() {
        let mut keyboard = Keyboard::default();
        keyboard.change(Raw::LeftAlt, true);
        assert_eq!(keyboard.change(Raw::F4, true), Some(Stroke::Close));
        keyboard.release_all();
        assert_eq!(keyboard.change(Raw::F4, true), Some(Stroke::Key(Key::Function(4))));
    }
}
