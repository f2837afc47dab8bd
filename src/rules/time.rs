//! Timers, and what time means to a game.

use super::hooks::{CallbackId, SwitchId};

pub const MILLIS_PER_SECOND: f64 = 1000.0;

/// Seconds as a script gives them, in the milliseconds that a game counts.
pub fn millis(seconds: f64) -> u32 {
    (seconds * MILLIS_PER_SECOND).round() as u32
}

#[derive(Clone, Debug)]
pub struct Timer {
    pub name: String,
    /// In milliseconds.
    pub every: u32,
    pub run: CallbackId,
    pub switch: SwitchId,
}

/// What a game asks of the window's pace.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tempo {
    /// The player may move while the last move is still being shown.
    pub plays_ahead: bool,
    /// Time passes while moves are shown too.
    pub clock_runs: bool,
    /// The rules have a timer or name a `clock`, so time passes even with no limit on it.
    pub needs_time: bool,
}
