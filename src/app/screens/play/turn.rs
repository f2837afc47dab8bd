//! Keeps the game in step with what the player has seen: one wave at a time, and the clock only at rest.

use serde_json::json;

use super::{Dialog, Ending, Play};
use crate::app::screens::showing;
use crate::app::shell::Shell;
use crate::engine::{Move, Status};
use crate::fault::Fault;

/// Time is given to the game in pieces of about this many seconds.
const CLOCK_STEP: f32 = 0.125;
const IDLE_HINT_SECONDS: f32 = 8.0;
/// What a move or a hint sets off is over within this.
const LIVELY_SECONDS: f32 = 2.5;
/// The clock is heard at each of its last seconds.
const TICKS_FROM_MILLIS: u32 = 10_000;
/// Waves that take no time to show still must not hold up a frame.
const MOST_STEPS_IN_A_FRAME: usize = 20;

impl Play {
    pub(super) fn go_on(&mut self, seconds: f32, shell: &mut Shell) {
        showing::advance(&mut self.scene, seconds, 1.0, shell);
        if self.ready {
            self.aim(shell);
            self.wait(seconds, shell);
        }
        for _ in 0..MOST_STEPS_IN_A_FRAME {
            if self.scene.is_busy() {
                return;
            }
            self.adopt_edits(shell);
            if self.game().is_at_rest() {
                if !self.ready && !self.scene.is_busy() {
                    self.come_to_rest(shell);
                }
                return;
            }
            if self.inspector.holds() {
                self.stale |= !std::mem::replace(&mut self.inspector.is_waiting, true);
                return;
            }
            self.step();
        }
    }

    pub(super) fn step(&mut self) {
        match self.session.step() {
            Ok(refilled) => {
                self.live.after_refill = refilled;
                self.show_events();
            }
            Err(fault) => self.roll_back(fault),
        }
    }

    /// Starts a move of the player's. Board input is locked from here until `come_to_rest`.
    pub(super) fn play(&mut self, played: &Move, shell: &mut Shell) {
        self.spend_time(shell);
        if !self.ready {
            return;
        }
        self.lock();
        match self.session.begin(played) {
            Ok(legal) => {
                if legal {
                    (self.armed, self.live.play_fault, self.has_begun) = (None, None, true);
                    self.inspector.begin(played.text(self.session.game().rules()));
                }
                self.show_events();
            }
            Err(fault) => self.roll_back(fault),
        }
    }

    pub(super) fn undo(&mut self, shell: &mut Shell) {
        if !self.session.can_undo() {
            return;
        }
        self.lock();
        (self.dialog, self.armed, self.unspent) = (None, None, 0.0);
        match self.session.undo() {
            Ok(_) => self.snap(),
            Err(fault) => self.show_fault(fault),
        }
        shell.sounds.play("select");
    }

    pub(super) fn lock(&mut self) {
        (self.ready, self.hint, self.stale, self.live.after_refill) = (false, None, true, false);
        (self.aimed, self.area) = (None, Vec::new());
        self.hand.cancel();
    }

    pub(super) fn show_events(&mut self) {
        let report = self.session.report();
        self.scene.follow(&report);
        self.inspector.note(&report.events, self.session.game());
        self.show_panel_fault(report.panel_fault);
    }

    pub(super) fn snap(&mut self) {
        let report = self.session.report();
        self.scene.snap_to(&report);
        self.inspector.note(&[], self.session.game());
        self.show_panel_fault(report.panel_fault);
    }

    pub(super) fn show_panel_fault(&mut self, fault: Option<Fault>) {
        if fault != self.live.panel_fault {
            fault.iter().for_each(crate::app::report);
            (self.live.panel_fault, self.stale) = (fault, true);
        }
    }

    /// The game has gone back to before the move already. This shows that, and why.
    fn roll_back(&mut self, fault: Fault) {
        let (evidence, specs) = (self.fault_file.as_deref(), self.mode.sources.specs());
        self.show_fault(crate::harness::with_command(fault, &self.session, evidence, specs));
    }

    fn show_fault(&mut self, fault: Fault) {
        if self.live.play_fault.as_ref().is_none_or(|shown| shown.message() != fault.message()) {
            crate::app::report(&fault);
        }
        self.live.fail(fault);
        self.lock();
        self.snap();
    }

    fn come_to_rest(&mut self, shell: &mut Shell) {
        (self.idle, self.stale) = (0.0, true);
        self.inspector.rest();
        if self.game().status() == Status::Playing {
            self.ready = true;
            self.keep_cursor_on_the_board();
            self.save(shell);
        } else {
            let (outcome, place) = self.keep_result(shell);
            let has_goals = self.level().is_some() || !self.game().world().setup().goals.is_empty();
            self.dialog = Some(Dialog::End(Ending::new(outcome, place, has_goals)));
        }
        self.trace(shell);
    }

    fn save(&mut self, shell: &mut Shell) {
        if self.is_worth_saving() {
            shell.store.autosave(&mut self.session);
        }
    }

    /// Nothing moves but glints.
    pub(super) fn is_calm(&self) -> bool {
        let is_recent = |moment: f32| (moment..moment + LIVELY_SECONDS).contains(&self.idle);
        self.ready && !is_recent(0.0) && !is_recent(IDLE_HINT_SECONDS)
    }

    fn wait(&mut self, seconds: f32, shell: &mut Shell) {
        let is_due = |idle| idle >= IDLE_HINT_SECONDS;
        let was_due = is_due(self.idle);
        self.idle += seconds;
        if !was_due && is_due(self.idle) && shell.store.settings().idle_hints && self.armed.is_none() {
            self.find_hint();
        }
        // A game may go on at 0. That, or a fault as the clock runs out, would otherwise come again on every frame.
        let runs = |&left: &u32| left > 0 && self.live.play_fault.is_none();
        let Some(millis_left) = self.game().world().time_left().filter(runs) else { return };
        self.unspent += seconds;
        if self.unspent >= CLOCK_STEP.min(millis_left as f32 / 1000.0) {
            self.spend_time(shell);
        }
    }

    /// Tells the game of the time that has passed, which may end it.
    pub(super) fn spend_time(&mut self, shell: &mut Shell) {
        let (millis, before) = ((self.unspent * 1000.0) as u32, self.game().world().time_left().unwrap_or(0));
        if millis == 0 || !self.ready {
            return;
        }
        self.unspent -= millis as f32 / 1000.0;
        let waited = self.session.begin(&Move::Wait(millis));
        if let Err(fault) = waited {
            return self.roll_back(fault);
        }
        self.has_begun = true;
        if millis >= before {
            self.lock();
        } else if before.div_ceil(1000) == (before - millis).div_ceil(1000) {
            // The clock shows the same second, so a frame would be wasted.
            return;
        } else {
            self.save(shell);
            if before - millis <= TICKS_FROM_MILLIS {
                shell.sounds.play("tick");
            }
        }
        self.show_events();
    }

    /// The line that `play --trace` prints.
    fn trace(&self, shell: &mut Shell) {
        let Some(trace) = &mut shell.trace else { return };
        let (game, layout) = (self.game(), self.scene.layout(shell.window));
        let (world, rules) = (game.world(), game.rules());
        trace(json!({
            "board": rules.legend.write_board(world.board()),
            "score": world.score(),
            "status": world.status(),
            "legal_moves": game.legal_moves().iter().map(|legal| legal.text(rules)).collect::<Vec<_>>(),
            "moves": self.session.record().entries().map(|entry| &*entry.text).collect::<Vec<_>>(),
            "error": self.live.error().map(Fault::to_string),
            "view": { "x": layout.board.x as i64, "y": layout.board.y as i64, "cell": layout.cell as i64 },
        }));
    }
}
