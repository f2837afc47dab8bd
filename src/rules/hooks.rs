//! The events that scripts can handle, and the functions that they gave.

use super::FnId;
use crate::board::KindSet;
use crate::fault::Site;

/// An event of `rules.on`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Start,
    Allow,
    Score,
    Spawn,
    AfterRefill,
    Settled,
    TurnEnd,
    Verdict,
    DeadBoard,
    Finish,
    Hud,
    Overlay,
    Result,
}

impl Hook {
    pub const ALL: [Self; 13] = [
        Self::Start,
        Self::Allow,
        Self::Score,
        Self::Spawn,
        Self::AfterRefill,
        Self::Settled,
        Self::TurnEnd,
        Self::Verdict,
        Self::DeadBoard,
        Self::Finish,
        Self::Hud,
        Self::Overlay,
        Self::Result,
    ];
    pub const NAMES: [&str; 13] = [
        "start",
        "allow",
        "score",
        "spawn",
        "after_refill",
        "settled",
        "turn_end",
        "verdict",
        "dead_board",
        "finish",
        "hud",
        "overlay",
        "result",
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|hook| hook.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CallbackId(pub(super) u32);

impl CallbackId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A function in one of its roles.
#[derive(Clone, Debug)]
pub struct Callback {
    pub function: FnId,
    /// Who is credited with its points: a score handler's bare name, else such as `bonus (settled)`.
    pub name: String,
    /// What messages call it, such as `score handler "base"`.
    pub title: String,
    pub site: Option<Site>,
}

#[derive(Clone, Debug)]
pub struct Handler {
    pub callback: CallbackId,
    pub switch: SwitchId,
    /// It runs only while the board holds one of these.
    pub needs: Option<KindSet>,
    /// It runs only in these waves.
    pub waves: Option<Vec<u32>>,
    /// It scores only clears of at least this many cells.
    pub min_size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwitchId(pub usize);

/// The `enabled` field of a match rule, move, combo, timer or handler.
#[derive(Clone, Debug)]
pub struct Switch {
    pub what: &'static str,
    pub name: String,
    pub enabled: bool,
}
