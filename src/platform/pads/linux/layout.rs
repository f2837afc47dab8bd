//! Whether a device is a pad, and what its codes mean. Drivers disagree on that.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as AxisCode, EventSummary, InputEvent, KeyCode};

use crate::board::Direction;
use crate::platform::pads::event::{PadAxis, PadButton, PadEvent};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// Some keyboards, mice, tablets and touchpads claim a joystick's buttons too.
const NEVER_ON_A_PAD: [KeyCode; 4] = [KeyCode::KEY_A, KeyCode::BTN_LEFT, KeyCode::BTN_TOOL_PEN, KeyCode::BTN_TOUCH];

const USUAL_BUTTONS: [(KeyCode, PadButton); 12] = [
    (KeyCode::BTN_SOUTH, PadButton::A),
    (KeyCode::BTN_EAST, PadButton::B),
    (KeyCode::BTN_TL, PadButton::LeftShoulder),
    (KeyCode::BTN_TR, PadButton::RightShoulder),
    (KeyCode::BTN_TL2, PadButton::LeftTrigger),
    (KeyCode::BTN_TR2, PadButton::RightTrigger),
    (KeyCode::BTN_SELECT, PadButton::Select),
    (KeyCode::BTN_START, PadButton::Start),
    (KeyCode::BTN_DPAD_UP, PadButton::Arrow(Direction::Up)),
    (KeyCode::BTN_DPAD_DOWN, PadButton::Arrow(Direction::Down)),
    (KeyCode::BTN_DPAD_LEFT, PadButton::Arrow(Direction::Left)),
    (KeyCode::BTN_DPAD_RIGHT, PadButton::Arrow(Direction::Right)),
];

/// Sony's and Nintendo's drivers name these two by where they lie. The others use the codes' older names, X and Y.
const BY_PLACE: [(KeyCode, PadButton); 2] = [(KeyCode::BTN_WEST, PadButton::X), (KeyCode::BTN_NORTH, PadButton::Y)];
const BY_LETTER: [(KeyCode, PadButton); 2] = [(KeyCode::BTN_NORTH, PadButton::X), (KeyCode::BTN_WEST, PadButton::Y)];

/// The D-pad of an Xbox pad that has no hat. On others these codes are spare buttons.
const SPARE_ARROWS: [(KeyCode, PadButton); 4] = [
    (KeyCode::BTN_TRIGGER_HAPPY1, PadButton::Arrow(Direction::Left)),
    (KeyCode::BTN_TRIGGER_HAPPY2, PadButton::Arrow(Direction::Right)),
    (KeyCode::BTN_TRIGGER_HAPPY3, PadButton::Arrow(Direction::Up)),
    (KeyCode::BTN_TRIGGER_HAPPY4, PadButton::Arrow(Direction::Down)),
];

/// A pad with no driver of its own only numbers its buttons, from `BTN_TRIGGER` on.
const NUMBERED_BUTTONS: [PadButton; 10] = [
    PadButton::A,
    PadButton::B,
    PadButton::X,
    PadButton::Y,
    PadButton::LeftShoulder,
    PadButton::RightShoulder,
    PadButton::LeftTrigger,
    PadButton::RightTrigger,
    PadButton::Select,
    PadButton::Start,
];

const USUAL_AXES: [(AxisCode, PadAxis); 4] = [
    (AxisCode::ABS_X, PadAxis::StickX),
    (AxisCode::ABS_Y, PadAxis::StickY),
    (AxisCode::ABS_HAT0X, PadAxis::HatX),
    (AxisCode::ABS_HAT0Y, PadAxis::HatY),
];

/// What a device says of itself.
pub struct Abilities {
    pub vendor: u16,
    pub keys: Vec<KeyCode>,
    pub axes: Vec<(AxisCode, RangeInclusive<i32>)>,
}

impl Abilities {
    fn has_key(&self, key: KeyCode) -> bool {
        self.keys.contains(&key)
    }

    /// An axis that cannot move is as good as none.
    fn range_of(&self, axis: AxisCode) -> Option<RangeInclusive<i32>> {
        let found = self.axes.iter().find(|(code, range)| *code == axis && range.start() < range.end());
        found.map(|(_, range)| range.clone())
    }

    fn has_axis(&self, axis: AxisCode) -> bool {
        self.range_of(axis).is_some()
    }

    fn has_d_pad(&self) -> bool {
        self.has_axis(AxisCode::ABS_HAT0X) || self.has_key(KeyCode::BTN_DPAD_UP)
    }

    fn is_a_pad(&self) -> bool {
        let has_buttons = self.has_key(KeyCode::BTN_SOUTH) || self.has_key(KeyCode::BTN_TRIGGER);
        let steers = self.has_axis(AxisCode::ABS_X) || self.has_d_pad() || self.has_key(KeyCode::BTN_TRIGGER_HAPPY1);
        has_buttons && steers && !NEVER_ON_A_PAD.into_iter().any(|key| self.has_key(key))
    }

    /// Joysticks with many buttons run on into a pad's codes.
    fn is_numbered(&self) -> bool {
        self.has_key(KeyCode::BTN_TRIGGER)
    }

    fn buttons(&self) -> Vec<(KeyCode, PadButton)> {
        if self.is_numbered() {
            return (KeyCode::BTN_TRIGGER.0..).map(KeyCode).zip(NUMBERED_BUTTONS).collect();
        }
        let upper = if [SONY, NINTENDO].contains(&self.vendor) { BY_PLACE } else { BY_LETTER };
        let arrows = SPARE_ARROWS.into_iter().filter(|_| !self.has_d_pad());
        USUAL_BUTTONS.into_iter().chain(upper).chain(arrows).collect()
    }

    /// Z and RZ are the right stick, unless that has axes of its own.
    fn triggers(&self) -> Option<[(AxisCode, PadAxis); 2]> {
        let (left, right) = match self.has_axis(AxisCode::ABS_BRAKE) {
            _ if self.is_numbered() => return None,
            true => (AxisCode::ABS_BRAKE, AxisCode::ABS_GAS),
            false if self.has_axis(AxisCode::ABS_RX) => (AxisCode::ABS_Z, AxisCode::ABS_RZ),
            false => return None,
        };
        Some([(left, PadAxis::LeftTrigger), (right, PadAxis::RightTrigger)])
    }
}

pub struct PadLayout {
    buttons: Vec<(KeyCode, PadButton)>,
    axes: Vec<(AxisCode, PadAxis, RangeInclusive<i32>)>,
}

impl PadLayout {
    /// Nothing, for a device that is no pad.
    pub fn of(device: &Abilities) -> Option<Self> {
        let axes = USUAL_AXES.into_iter().chain(device.triggers().into_iter().flatten());
        let axes = axes.filter_map(|(code, axis)| Some((code, axis, device.range_of(code)?)));
        device.is_a_pad().then(|| Self { buttons: device.buttons(), axes: axes.collect() })
    }

    pub fn event_of(&self, raw: InputEvent) -> Option<PadEvent> {
        match raw.destructure() {
            EventSummary::Key(_, key, value) => {
                let &(_, button) = self.buttons.iter().find(|(code, _)| *code == key)?;
                Some(if value == 0 { PadEvent::Up(button) } else { PadEvent::Down(button) })
            }
            EventSummary::AbsoluteAxis(_, moved, value) => {
                let (_, axis, range) = self.axes.iter().find(|(code, ..)| *code == moved)?;
                let (least, most) = (f64::from(*range.start()), f64::from(*range.end()));
                let share = ((f64::from(value) - least) / (most - least)).clamp(0.0, 1.0) as f32;
                let is_trigger = matches!(axis, PadAxis::LeftTrigger | PadAxis::RightTrigger);
                Some(PadEvent::Moved(*axis, if is_trigger { share } else { 2.0 * share - 1.0 }))
            }
            _ => None,
        }
    }
}
