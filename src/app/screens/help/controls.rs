//! How a game's moves are made with each device, in words.

use crate::board::{Direction, Tiling};
use crate::engine::World;
use crate::language::{Phrase, tr};
use crate::rules::{GameKey, Gesture, KeyBinding, Rules, SwitchId};

#[derive(Clone, Copy, PartialEq)]
pub enum InputDevice {
    Mouse,
    Keyboard,
    Pad,
}

impl InputDevice {
    pub fn name(self) -> Phrase {
        match self {
            Self::Mouse => tr!("Mouse"),
            Self::Keyboard => tr!("Keyboard"),
            Self::Pad => tr!("Gamepad"),
        }
    }
}

/// The ways to make a move that a game offers.
pub struct Controls {
    /// Those that need no button first.
    gestures: Vec<Gesture>,
    /// Four arrows cannot name a neighbor that lies on a slant, so these take each cell by itself.
    slanting: Vec<Gesture>,
    keys: Vec<KeyBinding>,
    tiling: Tiling,
}

impl Controls {
    pub fn at_the_start(rules: &Rules) -> Self {
        let tiling = rules.setup_of((!rules.levels.is_empty()).then_some(0)).layout.tiling;
        Self::of(rules, tiling, |switch| rules.switches[switch.0].enabled)
    }

    pub fn in_a_game(world: &World) -> Self {
        Self::of(world.rules(), world.board().tiling(), |switch| world.is_on(switch))
    }

    fn of(rules: &Rules, tiling: Tiling, is_on: impl Fn(SwitchId) -> bool) -> Self {
        let mut moves: Vec<_> =
            rules.moves.iter().filter(|rule| !rule.armed && rule.gesture != Gesture::None).collect();
        // A game may switch all of them off for a while.
        if moves.iter().any(|rule| is_on(rule.switch)) {
            moves.retain(|rule| is_on(rule.switch));
        }
        // A piece that is carried about follows the arrows even so.
        let slanting = moves.iter().filter(|rule| (rule.diagonal || !tiling.is_square()) && !rule.revisit);
        let is_used = |gesture: &Gesture| moves.iter().any(|rule| rule.gesture == *gesture);
        Self {
            gestures: Gesture::ALL.into_iter().filter(is_used).collect(),
            slanting: slanting.map(|rule| rule.gesture).collect(),
            keys: rules.keys.clone(),
            tiling,
        }
    }

    pub fn only_swap_squares(&self) -> bool {
        self.gestures == [Gesture::Swap] && self.tiling.is_square()
    }

    /// A line for each gesture, and for each key that the game binds to a move.
    pub fn in_words(&self, device: InputDevice) -> Phrase {
        let keys = if device == InputDevice::Mouse { &[] } else { &self.keys[..] };
        let line = |gesture: Gesture| match device {
            InputDevice::Mouse => by_mouse(gesture),
            InputDevice::Keyboard => by_keyboard(gesture, self.slanting.contains(&gesture)),
            InputDevice::Pad => by_pad(gesture, self.slanting.contains(&gesture)),
        };
        let buttons = (self.gestures.is_empty() && keys.is_empty()).then_some(Gesture::None);
        let gestures = self.gestures.iter().copied().chain(buttons);
        Phrase::joined("\n", gestures.map(line).chain(bound_keys(keys, device)))
    }
}

fn by_mouse(gesture: Gesture) -> Phrase {
    match gesture {
        Gesture::Swap => tr!("Drag a piece onto its neighbor, or click one and then the other."),
        Gesture::Tap => tr!("Click a piece."),
        Gesture::Path => tr!("Drag through the pieces, or click each in turn and the last one again."),
        Gesture::Swipe => tr!("Swipe anywhere."),
        Gesture::Drag => tr!("Drag a piece along its row or its column."),
        Gesture::Corner => tr!("Click a corner to turn the pieces around it. The right button turns them back."),
        Gesture::None => tr!("Click the buttons beside the board."),
    }
}

fn by_keyboard(gesture: Gesture, has_slants: bool) -> Phrase {
    match (gesture, has_slants) {
        (Gesture::Swap, true) => tr!("Move with the arrows, and press Space on a piece and then on its neighbor."),
        (Gesture::Swap, false) => tr!("Move with the arrows, take a piece with Space, and swap it with an arrow."),
        (Gesture::Tap, _) => tr!("Move with the arrows, and press Space."),
        (Gesture::Path, true) => tr!("Press Space on each piece in turn, and on the last one again."),
        (Gesture::Path | Gesture::Drag, _) => {
            tr!("Press Space to take a piece, move it with the arrows, and press Space again.")
        }
        (Gesture::Swipe, _) => tr!("Press an arrow."),
        (Gesture::Corner, _) => tr!("Move with the arrows, and press Space, or X to turn the other way."),
        (Gesture::None, _) => tr!("Press Tab and Enter, or a button's number."),
    }
}

fn by_pad(gesture: Gesture, has_slants: bool) -> Phrase {
    match (gesture, has_slants) {
        (Gesture::Swap, true) => tr!("Move with the D-pad, and press A on a piece and then on its neighbor."),
        (Gesture::Swap, false) => tr!("Move with the D-pad, take a piece with A, and swap it with a direction."),
        (Gesture::Tap, _) => tr!("Move with the D-pad, and press A."),
        (Gesture::Path, true) => tr!("Press A on each piece in turn, and on the last one again."),
        (Gesture::Path | Gesture::Drag, _) => {
            tr!("Press A to take a piece, move it with the D-pad, and press A again.")
        }
        (Gesture::Swipe, _) => tr!("Press a direction on the D-pad."),
        (Gesture::Corner, _) => tr!("Move with the D-pad, and press A, or X to turn the other way."),
        (Gesture::None, _) => tr!("Go to a button with LB or RB, and press A."),
    }
}

fn bound_keys(bindings: &[KeyBinding], device: InputDevice) -> impl Iterator<Item = Phrase> {
    let is_bare_arrow = |binding: &&KeyBinding| matches!(binding.key, GameKey::Arrow(_)) && binding.label.is_none();
    let (arrows, named): (Vec<_>, Vec<_>) = bindings.iter().partition(is_bare_arrow);
    let (steering, line): (_, fn(&KeyBinding) -> Phrase) = match device {
        InputDevice::Pad => (tr!("Steer with the D-pad."), bound_button),
        _ => (tr!("Steer with the arrows."), bound_key),
    };
    (!arrows.is_empty()).then_some(steering).into_iter().chain(named.into_iter().map(line))
}

fn bound_key(binding: &KeyBinding) -> Phrase {
    match binding.key {
        GameKey::Arrow(Direction::Left) => tr!("Left arrow: {action}", action = binding.name()),
        GameKey::Arrow(Direction::Right) => tr!("Right arrow: {action}", action = binding.name()),
        GameKey::Arrow(Direction::Up) => tr!("Up arrow: {action}", action = binding.name()),
        GameKey::Arrow(_) => tr!("Down arrow: {action}", action = binding.name()),
        GameKey::Primary => tr!("Space: {action}", action = binding.name()),
        GameKey::Secondary => tr!("X: {action}", action = binding.name()),
    }
}

/// The D-pad is arrows too, and the other action is X on both.
fn bound_button(binding: &KeyBinding) -> Phrase {
    match binding.key {
        GameKey::Primary => tr!("A: {action}", action = binding.name()),
        _ => bound_key(binding),
    }
}
