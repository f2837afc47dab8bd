//! What a game is waiting for, and the ways from one wait to another.
//!
//! ```text
//! Intro, Paused, GivingUp ── resume ──▶ Resolving ── rest ──▶ Ready
//!                                        │ ▲  │ ▲               │
//!                                   hold │ │  │ └──── lock ─────┘
//!                                        ▼ │  └── finish ──▶ Over ── resume (an undo) ──▶ Resolving
//!                                        Held (release)
//! ```
//!
//! Where a game plays ahead, `open` leads from `Resolving` to `Overlapping`, which goes on in the same ways.
//! `pause` leads from any state with no dialog to `Paused`. A transition that does not apply changes nothing.

use super::result::ResultCard;

pub enum PlayState {
    /// Before the first move, or before going on with a saved game.
    Intro {
        resumed: bool,
    },
    /// From the start of a move until its last wave has been seen. The board takes no input.
    Resolving(LastStep),
    /// The same, but the player may make the next move.
    Overlapping(LastStep),
    /// A move waits for the modder to ask for its next wave.
    Held(LastStep),
    /// The board takes input, and the clock runs.
    Ready,
    Paused,
    /// Before a game that may have taken hours is given up.
    GivingUp,
    Over(ResultCard),
}

/// What the game did last, in a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LastStep {
    /// A wave has just ended, so edited rules may take over.
    Refill,
    Other,
}

impl PlayState {
    pub const LOCKED: Self = Self::Resolving(LastStep::Other);

    /// Something has changed the game, or is about to.
    pub fn lock(&mut self) {
        if !self.has_dialog() {
            *self = Self::LOCKED;
        }
    }

    /// Makes a board that is ready come to rest once more.
    pub fn recheck(&mut self) {
        if self.is_ready() {
            *self = Self::LOCKED;
        }
    }

    pub fn step(&mut self, step: LastStep) {
        match self {
            Self::Overlapping(last) => *last = step,
            _ if self.has_dialog() => {}
            _ => *self = Self::Resolving(step),
        }
    }

    pub fn open(&mut self) {
        if let Self::Resolving(step) = *self {
            *self = Self::Overlapping(step);
        }
    }

    pub fn hold(&mut self) {
        if let Self::Resolving(step) | Self::Overlapping(step) = *self {
            *self = Self::Held(step);
        }
    }

    pub fn release(&mut self) {
        if let Self::Held(step) = *self {
            *self = Self::Resolving(step);
        }
    }

    pub fn rest(&mut self) {
        if self.is_in_motion() {
            *self = Self::Ready;
        }
    }

    pub fn finish(&mut self, result: ResultCard) {
        if self.is_in_motion() {
            *self = Self::Over(result);
        }
    }

    /// Also the way back from the question of giving up.
    pub fn pause(&mut self) {
        if !self.has_dialog() || matches!(self, Self::GivingUp) {
            *self = Self::Paused;
        }
    }

    /// Returns whether the question is now asked. It is only from a dialog that also offers to go on.
    pub fn ask_to_give_up(&mut self) -> bool {
        let asks = matches!(self, Self::Intro { .. } | Self::Paused);
        if asks {
            *self = Self::GivingUp;
        }
        asks
    }

    /// Closes the dialog.
    pub fn resume(&mut self) {
        if self.has_dialog() {
            *self = Self::LOCKED;
        }
    }

    pub fn is_ready(&self) -> bool {
        matches!(self, Self::Ready)
    }

    pub fn is_overlapping(&self) -> bool {
        matches!(self, Self::Overlapping(_))
    }

    pub fn takes_moves(&self) -> bool {
        self.is_ready() || self.is_overlapping()
    }

    pub fn is_held(&self) -> bool {
        matches!(self, Self::Held(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Over(_))
    }

    pub fn is_after_refill(&self) -> bool {
        matches!(
            self,
            Self::Resolving(LastStep::Refill) | Self::Overlapping(LastStep::Refill) | Self::Held(LastStep::Refill)
        )
    }

    pub fn has_dialog(&self) -> bool {
        self.hides_the_board() || self.is_over()
    }

    /// So that a stopped clock gives no time to think.
    pub fn hides_the_board(&self) -> bool {
        matches!(self, Self::Intro { .. } | Self::Paused | Self::GivingUp)
    }

    pub fn is_in_motion(&self) -> bool {
        matches!(self, Self::Resolving(_) | Self::Overlapping(_) | Self::Held(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_the_game_does_closes_a_dialog() {
        for mut state in [PlayState::Intro { resumed: false }, PlayState::Paused, PlayState::GivingUp] {
            state.lock();
            state.recheck();
            state.step(LastStep::Refill);
            state.open();
            state.hold();
            state.release();
            state.rest();
            assert!(state.hides_the_board());
            state.resume();
            assert!(!state.has_dialog() && !state.is_ready());
        }
    }

    #[test]
    fn a_held_move_remembers_its_refill_until_it_is_locked_again() {
        let mut state = PlayState::LOCKED;
        state.step(LastStep::Refill);
        state.hold();
        state.recheck();
        assert!(state.is_held() && state.is_after_refill());
        state.release();
        assert!(!state.is_held() && state.is_after_refill());
        state.lock();
        assert!(!state.is_after_refill());
    }
}
