//! Plays the player's moves, also while the picture is behind. This is a part of [`Runner`].

use super::Runner;
use crate::app::screens::play::intent::Intent;
use crate::app::shell::Shell;
use crate::engine::{Event, Move, Status};

/// Whether a move that is refused is shown to be.
#[derive(Clone, Copy, PartialEq)]
enum Refusing {
    Shown,
    /// A key that is held against a wall is no mistake.
    OnlyWithReason,
    /// The board changed under the player's hand.
    Silent,
}

impl Runner {
    /// Plays the move of a button, or one that is redone.
    pub fn play(&mut self, played: &Move, shell: &mut Shell) {
        self.play_intent(Intent::as_it_stands(played.clone()), shell);
    }

    /// Plays the move of a key as soon as the board takes it.
    pub fn press_key(&mut self, played: &Move, shell: &mut Shell) {
        self.backlog.add_key(played);
        if !self.state.takes_moves() {
            self.hurry(shell);
        }
        self.play_backlog(0.0, shell);
    }

    /// A key that is only held down waits for nothing.
    pub(super) fn repeat_key(&mut self, played: &Move, shell: &mut Shell) {
        if self.can_play_a_key(shell) {
            self.begin(played, Refusing::OnlyWithReason, shell);
        }
    }

    fn can_play_a_key(&mut self, shell: &mut Shell) -> bool {
        self.get_ready(shell) && !self.scene.is_far_behind()
    }

    /// Whether the hand may hold pieces and name a move, though that may have to wait.
    pub fn takes_gestures(&self) -> bool {
        self.state.takes_moves() || (self.backlog.is_timers_turn && self.state.is_in_motion() && !self.must_be_seen())
    }

    /// Plays a move on the board that the engine has reached, by the pieces that the player saw.
    pub fn play_intent(&mut self, intent: Intent, shell: &mut Shell) {
        let is_ready = self.get_ready(shell);
        if !self.takes_gestures() {
            return;
        }
        let seen = intent.move_on(self.scene.board());
        let seen_cells = seen.as_ref().map(Move::cells).unwrap_or_default();
        if self.scene.is_busy() {
            self.scene.lift(seen_cells);
        }
        if !is_ready || self.scene.is_far_behind() {
            self.backlog.intent = Some(intent);
            return;
        }
        let (Some(seen), Some(played)) = (&seen, intent.move_on(self.attempt.game().world().board())) else {
            return self.scene.release_in_vain();
        };
        let game = self.attempt.session.game_mut();
        let is_quiet = self.scene.is_quiet(seen.cells()) && self.scene.is_quiet(played.cells());
        let is_misled = self.scene.is_busy() && (!is_quiet || game.would_allow(seen, self.scene.board().clone()));
        self.begin(&played, if is_misled { Refusing::Silent } else { Refusing::Shown }, shell);
    }

    /// Brings the engine to rest and up to the present. Returns whether the player may then move.
    pub fn get_ready(&mut self, shell: &mut Shell) -> bool {
        if self.state.takes_moves() {
            self.finish_move(shell);
            self.spend_time(shell);
        }
        if self.state.takes_moves() {
            self.finish_move(shell);
        }
        self.state.takes_moves()
    }

    fn begin(&mut self, played: &Move, refusing: Refusing, shell: &mut Shell) {
        let is_legal = match self.attempt.session.begin(played) {
            Ok(is_legal) => is_legal,
            Err(fault) => return self.roll_back(fault),
        };
        let mut report = self.report();
        let has_reason = |event: &Event| matches!(event, Event::Refused(_, why) if why.reason().is_some());
        if is_legal {
            self.attempt.touch();
            self.controls.disarm();
            self.faults.forget_move();
            self.stepper.begin_move();
            self.log.begin(played.text(self.attempt.game().rules()));
        } else if refusing == Refusing::OnlyWithReason && !report.events.iter().any(has_reason) {
            return;
        } else if refusing == Refusing::Silent {
            report.events.clear();
        }
        self.lock();
        self.show(report);
        if is_legal || refusing != Refusing::Silent {
            self.scene.release_for_the_move();
        } else {
            self.scene.release_in_vain();
        }
        // A move that takes no time to show must leave the board ready for a second key in the same frame.
        if refusing == Refusing::OnlyWithReason {
            self.resolve(shell);
        }
        self.review_lock(shell);
    }

    /// Plays the moves that had to wait for the picture, once they need not.
    pub(super) fn play_backlog(&mut self, seconds: f32, shell: &mut Shell) {
        if let Some(intent) = self.backlog.intent.take_if(|_| self.state.takes_moves() && !self.scene.is_far_behind()) {
            self.play_intent(intent, shell);
        }
        while !self.backlog.is_empty()
            && self.can_play_a_key(shell)
            && let Some(played) = self.backlog.take_key()
        {
            self.begin(&played, Refusing::OnlyWithReason, shell);
        }
        // Under a clock that never stops, there may be no better moment to press one.
        if !self.attempt.game().rules().tempo.clock_runs || self.must_be_seen() {
            self.backlog.age_keys(seconds);
        }
    }

    fn must_be_seen(&self) -> bool {
        let world = self.attempt.game().world();
        self.scene.has_upheaval() || world.status() != Status::Playing || world.screen().is_some()
    }

    /// Plays all that is left of the move at once. The picture goes on at its own pace.
    pub fn finish_move(&mut self, shell: &mut Shell) {
        while !self.attempt.game().is_at_rest() {
            self.adopt_edits(shell);
            self.step(shell);
        }
        self.review_lock(shell);
    }

    /// Brings a bonus round or a long cascade to its end.
    pub fn hurry(&mut self, shell: &mut Shell) {
        if self.state.is_in_motion() && !self.stepper.is_on() {
            self.finish_move(shell);
            self.scene.hurry_to_the_end();
        }
    }

    /// Opens the board while a move is being shown, or locks it again.
    pub(super) fn review_lock(&mut self, shell: &Shell) {
        let world = self.attempt.game().world();
        let plays_ahead = world.rules().tempo.plays_ahead && shell.store.settings().play_ahead;
        if plays_ahead && !self.must_be_seen() && !self.stepper.is_on() {
            self.state.open();
        } else if self.state.is_overlapping() {
            self.lock();
        }
    }
}
