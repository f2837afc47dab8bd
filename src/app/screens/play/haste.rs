//! Keeps clicks that were meant for the board from a screen that opens under them.

/// Clicks that follow each other within this many seconds were all meant for the same thing.
const STILL: f32 = 0.5;

#[derive(Default)]
pub struct Haste {
    seconds_left: f32,
}

impl Haste {
    /// The player has clicked while a move was being shown, to hurry it or to play ahead.
    pub fn note(&mut self) {
        self.seconds_left = STILL;
    }

    pub fn pass(&mut self, seconds: f32) {
        self.seconds_left -= seconds;
    }

    /// Whether a click on a screen is only one more of those.
    pub fn swallows_click(&mut self) -> bool {
        let is_hasty = self.seconds_left > 0.0;
        if is_hasty {
            self.note();
        }
        is_hasty
    }
}
