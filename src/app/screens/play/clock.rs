//! Real time, on its way into a timed game as `wait` moves.

const MILLIS_IN_A_SECOND: u32 = 1000;
/// Time is given to the game in pieces of about this many seconds.
const PIECE: f32 = 0.125;
/// The clock is heard at each of its last seconds.
const HEARD_FROM_MILLIS: u32 = 10_000;

#[derive(Default)]
pub struct GameClock {
    /// Seconds that have passed, and that the game has yet to be told of.
    unspent: f32,
}

/// What the player notices of a wait.
pub enum ClockChange {
    /// The clock shows the same second.
    Unseen,
    NextSecond {
        is_heard: bool,
    },
    RanOut,
}

impl GameClock {
    /// Returns whether the game should now be told.
    pub fn pass(&mut self, seconds: f32, millis_left: u32) -> bool {
        self.unspent += seconds;
        self.unspent >= PIECE.min(in_seconds(millis_left))
    }

    /// The whole milliseconds that have passed, if any.
    pub fn take_millis(&mut self) -> Option<u32> {
        let millis = (self.unspent * MILLIS_IN_A_SECOND as f32) as u32;
        self.unspent -= in_seconds(millis);
        (millis > 0).then_some(millis)
    }

    pub fn forget(&mut self) {
        self.unspent = 0.0;
    }
}

impl ClockChange {
    pub fn of(millis_before: u32, millis_waited: u32) -> Self {
        match millis_before.saturating_sub(millis_waited) {
            0 => Self::RanOut,
            left if seconds_shown(left) == seconds_shown(millis_before) => Self::Unseen,
            left => Self::NextSecond { is_heard: left <= HEARD_FROM_MILLIS },
        }
    }
}

/// A clock shows 1 until its last moment.
pub fn seconds_shown(millis: u32) -> u32 {
    millis.div_ceil(MILLIS_IN_A_SECOND)
}

fn in_seconds(millis: u32) -> f32 {
    millis as f32 / MILLIS_IN_A_SECOND as f32
}
