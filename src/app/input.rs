//! What the player does, in terms that need no window.

/// A place in the window, in pixels.
pub type Point = (f32, f32);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }
}
