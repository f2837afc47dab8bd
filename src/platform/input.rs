//! What the player does, in terms that need no window.

use crate::board::Direction;
use crate::view::Point;

pub const BACKSPACE: char = '\u{8}';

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
    Command(Command),
    /// A command from a key that also writes. It counts only while no text is being written.
    Shortcut(Command),
    /// A gamepad's button. It gives the first of these that the page has a shortcut for, or else the last.
    Pad(&'static [Command]),
    /// A gamepad was plugged in.
    PadFound,
    /// The gamepad that was used last was unplugged.
    PadLost,
    /// What a key writes, or [`BACKSPACE`].
    Text(char),
    /// The key or the button that gave this command went up.
    KeyUp(Command),
    /// The window lost the keyboard to another.
    Blur,
}

/// What the player asks for, by whatever key or device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Confirm,
    /// What the other mouse button does on the board.
    Secondary,
    /// Lets go of what is held, or else leaves.
    Back,
    NextControl,
    PreviousControl,
    NextPage,
    PreviousPage,
    ToStart,
    ToEnd,
    /// One of the scripts' buttons, counted from 1.
    Button(u8),
    Pause,
    Hint,
    Undo,
    Redo,
    Help,
    /// From the editor into its level, and back.
    Try,
    /// From the editor's board to its panel, and back.
    SwitchSides,
    Mute,
    Fullscreen,
    Quit,
    /// A key that asks for nothing, where any will do.
    Other,
    // For modders.
    Inspector,
    Stepping,
    NextWave,
    StartOver,
    FoldError,
}

impl Command {
    /// Whether it comes again while its key is held. A held Enter must not click through one screen after another.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Move(_) | Self::NextPage | Self::PreviousPage | Self::Undo | Self::Redo)
    }
}
