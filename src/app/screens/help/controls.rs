//! How a game's moves are made with each device, in words.

use crate::board::{Direction, Tiling};
use crate::language::{Phrase, tr};
use crate::rules::{GameKey, Gesture, KeyBinding, Rules};

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Mouse,
    Keyboard,
    Pad,
}

impl Device {
    pub fn name(self) -> Phrase {
        match self {
            Self::Mouse => tr!("Mouse"),
            Self::Keyboard => tr!("Keyboard"),
            Self::Pad => tr!("Gamepad"),
        }
    }
}

/// Those that need no button first. A game with none is played by its buttons.
pub fn gestures_of(rules: &Rules) -> Vec<Gesture> {
    let is_used = |gesture: &Gesture| rules.moves.iter().any(|rule| !rule.armed && rule.gesture == *gesture);
    let used: Vec<_> = Gesture::ALL.into_iter().filter(|gesture| *gesture != Gesture::None).filter(is_used).collect();
    if used.is_empty() { vec![Gesture::None] } else { used }
}

/// A line for each gesture, and for each key that the game binds to a move.
pub fn instructions(rules: &Rules, tiling: Tiling, device: Device) -> Phrase {
    let keys = if device == Device::Mouse { &[] } else { &rules.keys[..] };
    let line = |gesture: Gesture| {
        let moves = || rules.moves.iter().filter(|rule| rule.gesture == gesture);
        // Four arrows cannot name a neighbor that lies on a slant. A piece that is carried about follows them anyway.
        let has_slants = !tiling.is_square() || moves().any(|rule| rule.diagonal);
        let confirms_each_cell = has_slants && !moves().any(|rule| rule.revisit);
        match device {
            Device::Mouse => by_mouse(gesture),
            Device::Keyboard => by_keyboard(gesture, confirms_each_cell),
            Device::Pad => by_pad(gesture, confirms_each_cell),
        }
    };
    let gestures = gestures_of(rules).into_iter().filter(|gesture| *gesture != Gesture::None || keys.is_empty());
    Phrase::joined("\n", gestures.map(line).chain(bound_keys(keys, device)))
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

fn by_keyboard(gesture: Gesture, confirms_each_cell: bool) -> Phrase {
    match (gesture, confirms_each_cell) {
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

fn by_pad(gesture: Gesture, confirms_each_cell: bool) -> Phrase {
    match (gesture, confirms_each_cell) {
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

fn bound_keys(bindings: &[KeyBinding], device: Device) -> impl Iterator<Item = Phrase> {
    let is_bare_arrow = |binding: &&KeyBinding| matches!(binding.key, GameKey::Arrow(_)) && binding.label.is_none();
    let (arrows, named): (Vec<_>, Vec<_>) = bindings.iter().partition(is_bare_arrow);
    let (steering, line): (_, fn(&KeyBinding) -> Phrase) = match device {
        Device::Pad => (tr!("Steer with the D-pad."), bound_button),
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
