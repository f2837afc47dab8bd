//! Real time, on its way into a timed game as `wait` moves.

use crate::engine::World;

const MILLIS_IN_A_SECOND: u32 = 1000;
/// Time is given to the game in pieces of about this many milliseconds.
const PIECE: u32 = 125;
/// What scripts show of the time is asked for this often, and their bars glide in between.
const PANEL_SECONDS: f32 = 0.125;
/// The clock is heard at each of its last seconds.
const HEARD_FROM_SECOND: u32 = 10;

#[derive(Default)]
pub struct GameClock {
    /// The board has been ready once. Until then even a running clock waits.
    pub has_started: bool,
    /// Seconds that have passed, and that the game has yet to be told of.
    unspent: f64,
    /// What the clock showed when it was last read.
    second: Option<u64>,
    /// In seconds.
    panel_age: f32,
}

/// The clock shows another second.
pub struct NextSecond {
    pub is_heard: bool,
}

impl GameClock {
    pub fn pass(&mut self, seconds: f32) {
        self.unspent += f64::from(seconds);
        self.panel_age += seconds;
    }

    /// Whether it is time to ask for the scripts' items again.
    pub fn renews_panel(&mut self) -> bool {
        let is_due = self.panel_age >= PANEL_SECONDS;
        self.panel_age %= PANEL_SECONDS;
        is_due
    }

    /// In whole milliseconds.
    pub fn unspent(&self) -> u32 {
        (self.unspent * f64::from(MILLIS_IN_A_SECOND)) as u32
    }

    pub fn has_a_piece(&self) -> bool {
        self.unspent() >= PIECE
    }

    pub fn spend(&mut self, millis: u32) {
        self.unspent -= f64::from(millis) / f64::from(MILLIS_IN_A_SECOND);
    }

    pub fn forget(&mut self) {
        self.unspent = 0.0;
    }

    /// Reads the time left, or with no limit the time played.
    pub fn read(&mut self, world: &World) -> Option<NextSecond> {
        let left = world.time_left().map(|left| seconds_shown(left.saturating_sub(self.unspent())));
        let played = (world.elapsed() + u64::from(self.unspent())) / u64::from(MILLIS_IN_A_SECOND);
        let second = left.map_or(played, u64::from);
        let before = self.second.replace(second)?;
        let is_heard = second < before && left.is_some_and(|left| (1..=HEARD_FROM_SECOND).contains(&left));
        (second != before).then_some(NextSecond { is_heard })
    }
}

/// A clock shows 1 until its last moment.
pub fn seconds_shown(millis: u32) -> u32 {
    millis.div_ceil(MILLIS_IN_A_SECOND)
}
