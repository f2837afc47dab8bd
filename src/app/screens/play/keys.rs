//! The keys that a game binds to moves, and their repeats. A system's own repeats start too late to steer by.

use crate::engine::Move;
use crate::platform::Command;
use crate::rules::{GameKey, KeyBinding, Rules};

/// In seconds.
const FIRST_REPEAT: f32 = 0.18;
const NEXT_REPEAT: f32 = 0.05;

pub fn binding_of(command: Command, rules: &Rules) -> Option<&KeyBinding> {
    rules.keys.iter().find(|binding| command_of(binding.key) == command)
}

pub fn command_of(key: GameKey) -> Command {
    match key {
        GameKey::Arrow(direction) => Command::Move(direction),
        GameKey::Primary => Command::Confirm,
        GameKey::Secondary => Command::Secondary,
    }
}

pub fn move_of(binding: &KeyBinding, rules: &Rules) -> Option<Move> {
    Move::parse(rules, &binding.text).ok()
}

#[derive(Default)]
pub struct HeldKeys {
    /// In the order that they went down.
    down: Vec<Command>,
    until_repeat: f32,
    /// The one whose button the pointer holds down.
    pub by_pointer: Option<Command>,
}

impl HeldKeys {
    /// Returns whether it was up.
    pub fn press(&mut self, command: Command) -> bool {
        let is_new = !self.down.contains(&command);
        if is_new {
            self.down.push(command);
            self.until_repeat = FIRST_REPEAT;
        }
        is_new
    }

    pub fn release(&mut self, command: Command) {
        self.down.retain(|&other| other != command);
    }

    pub fn release_pointer(&mut self) {
        if let Some(command) = self.by_pointer.take() {
            self.release(command);
        }
    }

    /// Lets time pass. Returns the move of the latest key that repeats, when that is due.
    pub fn repeat(&mut self, seconds: f32, rules: &Rules) -> Option<Move> {
        let binding = self.down.iter().rev().filter_map(|&it| binding_of(it, rules)).find(|binding| binding.repeats)?;
        self.until_repeat -= seconds;
        if self.until_repeat > 0.0 {
            return None;
        }
        self.until_repeat = (self.until_repeat + NEXT_REPEAT).max(0.0);
        move_of(binding, rules)
    }
}
