//! What a reader tells of its pads, in the same words on every system.

use crate::board::Direction;

/// Tells one pad from the others that are plugged in.
pub type PadId = usize;

/// Named as on an Xbox pad: A is the lowest of the four, B the right one, X the left one and Y the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Arrow(Direction),
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
}

/// The stick and the hat go from -1 to 1, rightward and downward. A trigger goes from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "gilrs makes buttons of hats and triggers"))]
pub enum PadAxis {
    StickX,
    StickY,
    /// A D-pad that reports as two axes.
    HatX,
    HatY,
    LeftTrigger,
    RightTrigger,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Connected,
    Down(PadButton),
    Up(PadButton),
    Moved(PadAxis, f32),
    Disconnected,
}
