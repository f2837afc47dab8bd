//! Keeps the game in step with what the player has seen: one wave at a time, and the clock only at rest.

use std::path::PathBuf;

use serde_json::json;

use super::aim::Aim;
use super::attempt::{Attempt, SlotUse};
use super::clock::{ClockChange, GameClock};
use super::controls::BoardControls;
use super::edits::LiveEdits;
use super::faults::ScriptFaults;
use super::hint::Hint;
use super::move_log::MoveLog;
use super::pacing::Pacing;
use super::result::ResultCard;
use super::state::{LastStep, PlayState};
use super::stepper::Stepper;
use crate::app::screens::showing;
use crate::app::shell::Shell;
use crate::engine::{Move, Report, Status};
use crate::fault::Fault;
use crate::view::Scene;

/// Waves that take no time to show still must not hold up a frame.
const MOST_STEPS_IN_A_FRAME: usize = 20;

pub struct Runner {
    pub state: PlayState,
    pub attempt: Attempt,
    pub scene: Scene,
    pub controls: BoardControls,
    pub aim: Aim,
    pub hint: Hint,
    pub stepper: Stepper,
    pub log: MoveLog,
    pub edits: LiveEdits,
    pub faults: ScriptFaults,
    pub pacing: Pacing,
    clock: GameClock,
    /// Where to write the record, when only a file can reproduce a fault.
    pub fault_file: Option<PathBuf>,
}

impl Runner {
    pub fn new(attempt: Attempt, mut edits: LiveEdits) -> Self {
        edits.watch_more(&attempt.mode.sources);
        let scene = Scene::new(attempt.game().world());
        let mut runner = Self {
            state: PlayState::LOCKED,
            attempt,
            scene,
            controls: BoardControls::default(),
            aim: Aim::default(),
            hint: Hint::default(),
            stepper: Stepper::default(),
            log: MoveLog::default(),
            edits,
            faults: ScriptFaults::default(),
            pacing: Pacing::default(),
            clock: GameClock::default(),
            fault_file: None,
        };
        // The panel may rest on state that the scripts set up as the game starts.
        if runner.attempt.game().is_at_rest() {
            runner.show_events();
        } else {
            runner.step();
        }
        runner.pacing.redraw();
        runner
    }

    /// Lets time pass. Returns whether the picture must be drawn again.
    pub fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        self.follow_edits(shell);
        for warning in self.attempt.mode.sources.take_warnings() {
            shell.notices.warn(&warning);
        }
        match &mut self.state {
            PlayState::Intro { .. } | PlayState::Paused | PlayState::GivingUp => return self.pacing.wants_still(),
            PlayState::Over(result) => {
                if result.tick(seconds, &mut shell.sounds) {
                    self.pacing.redraw();
                }
                showing::advance(&mut self.scene, seconds, 1.0, shell);
            }
            PlayState::Ready => {
                showing::advance(&mut self.scene, seconds, 1.0, shell);
                self.take_aim(shell);
                self.wait(seconds, shell);
                self.resolve(shell);
            }
            PlayState::Resolving(_) | PlayState::Held(_) => {
                showing::advance(&mut self.scene, seconds, 1.0, shell);
                self.resolve(shell);
            }
        }
        self.pacing.wants_frame(seconds, self.state.is_ready(), self.scene.needs_redraw())
    }

    /// Starts a move of the player's.
    pub fn play(&mut self, played: &Move, shell: &mut Shell) {
        self.spend_time(shell);
        if !self.state.is_ready() {
            return;
        }
        self.lock();
        match self.attempt.session.begin(played) {
            Ok(is_legal) => {
                if is_legal {
                    self.attempt.slot = SlotUse::Taken;
                    self.controls.disarm();
                    self.faults.forget_move();
                    self.stepper.begin_move();
                    self.log.begin(played.text(self.attempt.game().rules()));
                }
                self.show_events();
            }
            Err(fault) => self.roll_back(fault),
        }
    }

    pub fn undo(&mut self, shell: &mut Shell) {
        let is_allowed = self.state.is_ready() || self.state.is_over();
        if !is_allowed || !self.attempt.session.can_undo() {
            return;
        }
        self.state.resume();
        self.lock();
        self.controls.disarm();
        self.clock.forget();
        match self.attempt.session.undo() {
            Ok(_) => self.snap(),
            Err(fault) => self.show_fault(fault),
        }
        shell.sounds.play("select");
    }

    pub fn ask_for_hint(&mut self) {
        if self.state.is_ready() {
            self.hint.ask(self.attempt.game());
        }
    }

    pub fn pause(&mut self, shell: &mut Shell) {
        self.spend_time(shell);
        self.lock();
        self.state.pause();
    }

    pub fn toggle_stepping(&mut self) {
        self.stepper.toggle();
        self.state.release();
    }

    pub fn permit_wave(&mut self) {
        self.stepper.permit_wave();
        self.state.release();
    }

    /// Saves the game, which the player is leaving.
    pub fn close(&mut self, shell: &mut Shell) {
        self.spend_time(shell);
        if !self.state.is_over() {
            self.attempt.put_away(&mut shell.store);
        }
    }

    /// Plays as many waves as the scene is ready for.
    fn resolve(&mut self, shell: &mut Shell) {
        for _ in 0..MOST_STEPS_IN_A_FRAME {
            if self.scene.is_busy() {
                return;
            }
            self.adopt_edits(shell);
            if self.attempt.game().is_at_rest() {
                if !self.state.is_ready() && !self.scene.is_busy() {
                    self.come_to_rest(shell);
                }
                return;
            }
            if !self.stepper.lets_through() {
                if !self.state.is_held() {
                    self.state.hold();
                    self.pacing.redraw();
                }
                return;
            }
            self.step();
        }
    }

    fn step(&mut self) {
        match self.attempt.session.step() {
            Ok(has_refilled) => {
                self.state.step(if has_refilled { LastStep::Refill } else { LastStep::Other });
                self.show_events();
            }
            Err(fault) => self.roll_back(fault),
        }
    }

    /// Stops input until `come_to_rest`, and forgets all that was about the board as it stands.
    fn lock(&mut self) {
        self.state.lock();
        self.hint.cancel();
        self.aim.clear();
        self.controls.hand.cancel();
        self.pacing.redraw();
    }

    fn come_to_rest(&mut self, shell: &mut Shell) {
        self.pacing.end_idling();
        self.pacing.redraw();
        self.stepper.end_move();
        let attempt = &mut self.attempt;
        if attempt.game().status() == Status::Playing {
            self.state.rest();
            self.controls.keep_cursor_on_the_board(attempt.game());
            attempt.autosave(&mut shell.store);
        } else {
            let (outcome, place) = attempt.keep_result(&mut shell.store);
            let has_goals = attempt.level().is_some() || !attempt.game().world().setup().goals.is_empty();
            self.state.finish(ResultCard::new(outcome, place, has_goals));
        }
        self.trace(shell);
    }

    fn take_aim(&mut self, shell: &Shell) {
        let game = self.attempt.game();
        if game.rules().moves.iter().all(|rule| rule.area.is_none()) {
            return;
        }
        let layout = self.scene.layout(shell.window);
        let cell =
            if shell.by_keyboard { Some(self.controls.hand.cursor) } else { self.controls.hovered(&layout, game) };
        let tap = cell.and_then(|cell| self.controls.tap_on(cell, game));
        match self.aim.point_at(tap, self.attempt.session.game_mut()) {
            Ok(false) => return,
            Ok(true) => {}
            Err(fault) => {
                self.faults.set_panel(Some(fault));
            }
        }
        self.pacing.redraw();
    }

    /// Lets time pass on a board that is ready.
    fn wait(&mut self, seconds: f32, shell: &mut Shell) {
        let is_hint_due = self.pacing.idle_for(seconds);
        if is_hint_due && shell.store.settings().idle_hints && self.controls.armed().is_none() {
            self.ask_for_hint();
        }
        if self.hint.poll(self.attempt.game()) {
            self.pacing.redraw();
        }
        let millis_left = self.attempt.game().world().time_left().unwrap_or(0);
        // A game may go on at 0. That, or a fault as the clock runs out, would otherwise come again on every frame.
        let is_running = millis_left > 0 && !self.faults.has_failed_move();
        if is_running && self.clock.pass(seconds, millis_left) {
            self.spend_time(shell);
        }
    }

    /// Tells the game of the time that has passed, which may end it.
    fn spend_time(&mut self, shell: &mut Shell) {
        if !self.state.is_ready() {
            return;
        }
        let Some(millis) = self.clock.take_millis() else { return };
        let before = self.attempt.game().world().time_left().unwrap_or(0);
        if let Err(fault) = self.attempt.session.begin(&Move::Wait(millis)) {
            return self.roll_back(fault);
        }
        self.attempt.slot = SlotUse::Taken;
        match ClockChange::of(before, millis) {
            // A frame would be wasted.
            ClockChange::Unseen => return,
            ClockChange::NextSecond { is_heard } => {
                self.attempt.autosave(&mut shell.store);
                if is_heard {
                    shell.sounds.play("tick");
                }
            }
            ClockChange::RanOut => self.lock(),
        }
        self.show_events();
    }

    /// Loads what was saved. Pictures and sounds change at once; rules wait for `adopt_edits`.
    fn follow_edits(&mut self, shell: &mut Shell) {
        let Some(saved) = self.edits.poll() else { return };
        shell.assets_are_stale |= saved.assets;
        // A missing picture is a fault of loading, which its arrival mends.
        if saved.scripts || self.faults.has_failed_load() {
            self.faults.forget_load();
            self.faults.forget_move();
            if let Err(fault) = self.edits.load(&self.attempt.mode.sources, self.attempt.session.game()) {
                self.faults.fail_load(fault);
            }
        }
        self.state.recheck();
        self.pacing.redraw();
    }

    fn adopt_edits(&mut self, shell: &mut Shell) {
        let is_at_rest = self.attempt.game().is_at_rest();
        if !is_at_rest && !self.state.is_after_refill() {
            return;
        }
        let Some(ruleset) = self.edits.take_pending() else { return };
        self.lock();
        let first_board = self.attempt.game().world().setup().layout.clone();
        if let Err(fault) = self.attempt.session.adopt(ruleset) {
            return self.faults.fail_load(fault);
        }
        self.attempt.renew_mode();
        self.controls.disarm();
        if is_at_rest {
            self.snap();
        } else {
            self.show_events();
        }
        if first_board == self.attempt.game().world().setup().layout {
            shell.notices.say("Rules reloaded");
        } else {
            self.edits.has_new_board = true;
            shell.notices.say("Rules reloaded. F5 starts over on the new board");
        }
    }

    fn show_events(&mut self) {
        let report = self.attempt.session.report();
        self.scene.follow(&report);
        self.log.note_events(&report.events, self.attempt.game().rules());
        self.note_output(report);
    }

    /// Shows the game as it stands, with no animation.
    fn snap(&mut self) {
        let report = self.attempt.session.report();
        self.scene.snap_to(&report);
        self.note_output(report);
    }

    fn note_output(&mut self, report: Report) {
        self.log.note_printed(self.attempt.game().script().take_printed());
        if self.faults.set_panel(report.panel_fault) {
            self.pacing.redraw();
        }
    }

    /// The game has gone back to before the move already. This shows that, and why.
    fn roll_back(&mut self, fault: Fault) {
        let Attempt { session, mode, .. } = &self.attempt;
        self.show_fault(crate::harness::with_command(fault, session, self.fault_file.as_deref(), mode.sources.specs()));
    }

    fn show_fault(&mut self, fault: Fault) {
        self.faults.fail_move(fault);
        self.lock();
        self.snap();
    }

    /// The line that `play --trace` prints.
    fn trace(&self, shell: &mut Shell) {
        let Some(trace) = &mut shell.trace else { return };
        let layout = self.scene.layout(shell.window);
        let game = self.attempt.game();
        let world = game.world();
        let rules = game.rules();
        trace(json!({
            "board": rules.legend.write_board(world.board()),
            "score": world.score(),
            "status": world.status(),
            "legal_moves": game.legal_moves().iter().map(|legal| legal.text(rules)).collect::<Vec<_>>(),
            "moves": self.attempt.session.record().entries().map(|entry| &*entry.text).collect::<Vec<_>>(),
            "error": self.faults.shown().map(Fault::to_string),
            "view": { "x": layout.board.x as i64, "y": layout.board.y as i64, "cell": layout.cell as i64 },
        }));
    }
}
