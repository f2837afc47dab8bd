//! What the player does, in terms that need no window.

use crate::board::Direction;
use crate::view::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Hover(Point),
    /// The main button went down.
    Press(Point),
    Release(Point),
    /// The other button went down.
    Cancel,
    /// Notches of the wheel; positive is down.
    Scroll(f32),
    Key(Key),
    /// The window lost the keyboard to another.
    Blur,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// Enter or Space.
    Confirm,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
    /// A small letter, a digit or a sign.
    Char(char),
}
