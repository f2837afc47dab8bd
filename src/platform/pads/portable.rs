//! Reads pads through gilrs, on Windows and macOS.

use std::time::Duration;

use gilrs::{Axis, Button, EventType, GilrsBuilder};

use super::PadSender;
use super::event::{PadAxis, PadButton, PadEvent};
use crate::board::Direction;

/// gilrs stops waiting when it cannot open a pad, and for good if its own thread has died.
const REST_AFTER_A_FAILURE: Duration = Duration::from_millis(250);

/// Returns when nobody listens any more, or at once if the system has no support for pads.
pub fn read_pads(sender: &PadSender) {
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    for (id, _) in gilrs.gamepads() {
        let _ = sender.send((id.into(), PadEvent::Connected));
    }
    loop {
        let Some(raw) = gilrs.next_event_blocking(None) else {
            std::thread::sleep(REST_AFTER_A_FAILURE);
            continue;
        };
        if event_of(raw.event).is_some_and(|event| sender.send((raw.id.into(), event)).is_err()) {
            return;
        }
    }
}

fn event_of(raw: EventType) -> Option<PadEvent> {
    Some(match raw {
        EventType::Connected => PadEvent::Connected,
        EventType::Disconnected => PadEvent::Disconnected,
        EventType::ButtonPressed(button, _) => PadEvent::Down(button_of(button)?),
        EventType::ButtonReleased(button, _) => PadEvent::Up(button_of(button)?),
        EventType::AxisChanged(Axis::LeftStickX, right, _) => PadEvent::Moved(PadAxis::StickX, right),
        EventType::AxisChanged(Axis::LeftStickY, up, _) => PadEvent::Moved(PadAxis::StickY, -up),
        _ => return None,
    })
}

fn button_of(raw: Button) -> Option<PadButton> {
    Some(match raw {
        Button::DPadUp => PadButton::Arrow(Direction::Up),
        Button::DPadDown => PadButton::Arrow(Direction::Down),
        Button::DPadLeft => PadButton::Arrow(Direction::Left),
        Button::DPadRight => PadButton::Arrow(Direction::Right),
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
