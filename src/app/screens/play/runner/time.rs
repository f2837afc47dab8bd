//! Lets time pass in the game. This is a part of [`Runner`].

use super::Runner;
use crate::app::shell::Shell;
use crate::engine::{Move, Status};
use crate::rules::Hook;

/// Timers that would need more are left to fall behind, so that no frame waits for them.
const MOST_ALARMS_IN_A_FRAME: usize = 64;

impl Runner {
    pub(super) fn pass_time(&mut self, seconds: f32, shell: &mut Shell) {
        if !self.is_clock_running() {
            return;
        }
        self.clock.pass(seconds);
        let is_panel_due = self.clock.renews_panel();
        if self.attempt.game().world().reaches_alarm(self.clock.unspent()) {
            self.finish_move(shell);
            self.spend_time(shell);
        } else if self.clock.has_a_piece() {
            self.spend_time(shell);
        }
        if let Some(next) = self.clock.read(self.attempt.game().world()) {
            if next.is_heard {
                shell.sounds.play("tick");
            }
            self.attempt.autosave(&mut shell.store);
            self.show_events();
        } else if is_panel_due && !self.faults.has_failed_panel() && self.has_hud() {
            self.show_events();
        } else if !self.attempt.game().rules().handlers(Hook::Overlay).is_empty() && !self.faults.has_failed_panel() {
            self.renew_overlay();
        }
    }

    fn has_hud(&self) -> bool {
        !self.attempt.game().rules().handlers(Hook::Hud).is_empty()
    }

    fn is_clock_running(&self) -> bool {
        let world = self.attempt.game().world();
        let tempo = world.rules().tempo;
        let runs_in_moves = tempo.clock_runs && self.clock.has_started && !self.stepper.is_on();
        // A game may go on at 0. That, or a fault as an alarm goes off, would otherwise come again on every frame.
        let has_time = world.is_timed() && (tempo.needs_time || world.time_left() != Some(0));
        // Timers could keep the picture from ever coming to the rest that these wait for.
        let awaits_rest = self.scene.has_upheaval() || self.edits.is_pending() || !self.backlog.is_empty();
        let is_held_back = world.until_any_firing().is_some() && (awaits_rest || self.scene.is_far_behind());
        (self.state.is_ready() || (runs_in_moves && self.state.is_in_motion()))
            && has_time
            && world.status() == Status::Playing
            && !is_held_back
            && !self.faults.has_failed_move()
    }

    /// Tells a game at rest of the time that has passed, which may fire timers or end it.
    pub(super) fn spend_time(&mut self, shell: &mut Shell) {
        for _ in 0..MOST_ALARMS_IN_A_FRAME {
            let world = self.attempt.game().world();
            let millis = self.clock.unspent().min(world.until_alarm().unwrap_or(u32::MAX));
            let goes_off = world.reaches_alarm(millis);
            if !world.is_timed() || world.status() != Status::Playing {
                return self.clock.forget();
            }
            if !world.is_at_rest() || (millis == 0 && !goes_off) {
                return;
            }
            self.clock.spend(millis);
            if let Err(fault) = self.attempt.session.begin(&Move::Wait(millis)) {
                return self.roll_back(fault);
            }
            self.attempt.touch();
            if !goes_off {
                return;
            }
            self.sound_alarm(shell);
            if !self.is_clock_running() {
                return;
            }
        }
        self.clock.forget();
    }

    /// Shows what a timer or the end of the time does. The player keeps hold of what is taken.
    fn sound_alarm(&mut self, shell: &mut Shell) {
        let before = self.attempt.game().world().board().clone();
        self.backlog.is_timers_turn = true;
        self.state.recheck();
        self.step(shell);
        if !self.state.has_dialog() {
            self.resolve(shell);
        }
        if before != *self.attempt.game().world().board() {
            self.hint.cancel();
        }
    }

    fn renew_overlay(&mut self) {
        match self.attempt.session.game_mut().as_of(self.clock.unspent(), |game| game.overlay()) {
            Ok(overlay) => self.scene.take_overlay(overlay),
            Err(fault) => self.show_panel_fault(Some(fault)),
        }
    }
}
