//! A kind as the generator knows it: by what it does to play.

use super::goals::Ask;
use crate::board::{KindId, Tile};
use crate::rules::Rules;

const MOST_HP: usize = 3;
/// A longer one might outlast the level, and so threaten nothing.
const LONGEST_COUNTDOWN: i32 = 14;

/// What an obstacle does to play, which decides how it is laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A floor that breaks.
    Carpet,
    /// A cover that breaks.
    Lock,
    /// A piece with no gem that breaks.
    Block,
    /// The same, on several cells.
    Big,
    /// A piece that neither moves nor breaks.
    Post,
    /// A piece that leaves by an exit.
    Cargo,
    /// A gem with something on it, which no match makes.
    Marked,
    /// Any edge.
    Fence,
    /// A floor that carries pieces along a row, or else along a column.
    Track { is_level: bool },
}

#[derive(Clone, Debug)]
pub struct Obstacle {
    pub kind: KindId,
    pub role: Role,
    /// The goal that counts it, if there is one.
    pub goal: Option<Ask>,
    /// Its value falls as moves are made.
    pub counts_down: bool,
}

impl Obstacle {
    /// A kind that has a picture for each hit point gets more of them with depth and strength. Others keep their own.
    pub fn tile(&self, rules: &Rules, depth: i32, strength: i32) -> Tile {
        let usual = rules.legend.tile(self.kind);
        if self.counts_down {
            return Tile { value: { usual.value }.min(LONGEST_COUNTDOWN - strength), ..usual };
        }
        let most = rules.kind(self.kind).art.len().min(MOST_HP) as i32;
        let hp = if strength as usize >= MOST_HP { depth + 1 } else { depth.min(strength + 1) };
        if most < 2 || usual.hp > 1 { usual } else { Tile { hp: hp.min(most) as u8, ..usual } }
    }
}
