//! Which buttons of one pad are down. A stick, a hat or a trigger that is pushed far enough counts as one.

use super::event::{PadAxis, PadButton, PadEvent};
use crate::board::Direction;
use crate::view::{Point, heading};

/// How far a stick is pushed before it counts, and how far it must come back. The gap keeps a shaky thumb from
/// pressing twice.
const STICK_PRESSES: f32 = 0.55;
const STICK_RELEASES: f32 = 0.35;
/// A stick turns to another direction once it is pushed this much further that way, so a diagonal does not flicker.
const STICK_TURNS: f32 = 0.25;
const HAT_PRESSES: f32 = 0.5;
const TRIGGER_PRESSES: f32 = 0.6;
const TRIGGER_RELEASES: f32 = 0.4;

#[derive(Default)]
pub struct PadState {
    buttons: Vec<PadButton>,
    /// Apart from the buttons, since some pads report a trigger in both ways.
    pulled_triggers: Vec<PadButton>,
    hat: Point,
    stick: Point,
    stick_direction: Option<Direction>,
}

impl PadState {
    pub fn take(&mut self, event: PadEvent) {
        match event {
            PadEvent::Down(button) => set(&mut self.buttons, button, true),
            PadEvent::Up(button) => set(&mut self.buttons, button, false),
            PadEvent::Moved(PadAxis::StickX, x) => self.push_stick(Point { x, ..self.stick }),
            PadEvent::Moved(PadAxis::StickY, y) => self.push_stick(Point { y, ..self.stick }),
            PadEvent::Moved(PadAxis::HatX, x) => self.hat.x = x,
            PadEvent::Moved(PadAxis::HatY, y) => self.hat.y = y,
            PadEvent::Moved(PadAxis::LeftTrigger, pull) => self.pull_trigger(PadButton::LeftTrigger, pull),
            PadEvent::Moved(PadAxis::RightTrigger, pull) => self.pull_trigger(PadButton::RightTrigger, pull),
            PadEvent::Connected | PadEvent::Disconnected => {}
        }
    }

    /// A button may be listed twice, as when the hat and the stick point the same way.
    pub fn down(&self) -> impl Iterator<Item = PadButton> {
        let of_the_hat = Direction::STRAIGHT.into_iter().filter(|&way| heading(way).dot(self.hat) >= HAT_PRESSES);
        let arrows = of_the_hat.chain(self.stick_direction).map(PadButton::Arrow);
        self.buttons.iter().chain(&self.pulled_triggers).copied().chain(arrows)
    }

    /// A stick is one arrow at a time, since a piece that is swapped by mistake costs a move.
    fn push_stick(&mut self, stick: Point) {
        let push = |way: Direction| heading(way).dot(stick);
        let furthest = Direction::STRAIGHT.into_iter().max_by(|&a, &b| push(a).total_cmp(&push(b)));
        let pressed = furthest.filter(|&way| push(way) >= STICK_PRESSES);
        let is_kept = |&old: &Direction| {
            push(old) >= STICK_RELEASES && pressed.is_none_or(|new| push(new) < push(old) + STICK_TURNS)
        };
        self.stick_direction = self.stick_direction.filter(is_kept).or(pressed);
        self.stick = stick;
    }

    fn pull_trigger(&mut self, trigger: PadButton, pull: f32) {
        let needed = if self.pulled_triggers.contains(&trigger) { TRIGGER_RELEASES } else { TRIGGER_PRESSES };
        set(&mut self.pulled_triggers, trigger, pull >= needed);
    }
}

fn set(down: &mut Vec<PadButton>, button: PadButton, is_down: bool) {
    down.retain(|&other| other != button);
    down.extend(is_down.then_some(button));
}
