//! Which button gives which command.

use super::event::PadButton;
use crate::board::Direction;
use crate::platform::Command;

/// A pad has fewer buttons than there are commands, so some have several: see [`crate::platform::Input::Pad`].
pub fn meanings_of(button: PadButton) -> &'static [Command] {
    match button {
        PadButton::Arrow(Direction::Left) => &[Command::Move(Direction::Left)],
        PadButton::Arrow(Direction::Right) => &[Command::Move(Direction::Right)],
        PadButton::Arrow(Direction::Up) => &[Command::Move(Direction::Up)],
        PadButton::Arrow(_) => &[Command::Move(Direction::Down)],
        PadButton::A => &[Command::Confirm],
        PadButton::B => &[Command::Back],
        PadButton::X => &[Command::Secondary],
        PadButton::Y => &[Command::SwitchSides, Command::Hint],
        PadButton::LeftShoulder => &[Command::PreviousControl],
        PadButton::RightShoulder => &[Command::NextControl],
        PadButton::LeftTrigger => &[Command::Undo, Command::ToStart, Command::PreviousPage],
        PadButton::RightTrigger => &[Command::Redo, Command::ToEnd, Command::NextPage],
        PadButton::Select => &[Command::Help],
        PadButton::Start => &[Command::Pause, Command::Try, Command::Confirm],
    }
}
