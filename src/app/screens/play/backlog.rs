//! What the player has asked for and the board could not yet take.

use std::collections::VecDeque;

use super::intent::Intent;
use crate::engine::Move;

const MOST_KEYS: usize = 4;
/// In seconds. A key that was pressed longer ago was meant to hurry the picture, and not as a move.
const KEY_LIFE: f32 = 0.4;

#[derive(Default)]
pub struct Backlog {
    /// The latest gesture.
    pub intent: Option<Intent>,
    /// The moves of keys, each with its age.
    keys: VecDeque<(Move, f32)>,
    /// If the board is locked, then by a timer, which the player could not foresee.
    pub is_timers_turn: bool,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.intent.is_none() && self.keys.is_empty()
    }

    pub fn add_key(&mut self, played: &Move) {
        if self.keys.len() < MOST_KEYS {
            self.keys.push_back((played.clone(), 0.0));
        }
    }

    pub fn take_key(&mut self) -> Option<Move> {
        self.keys.pop_front().map(|(played, _)| played)
    }

    pub fn age_keys(&mut self, seconds: f32) {
        self.keys.retain_mut(|(_, age)| {
            *age += seconds;
            *age < KEY_LIFE
        });
    }
}
