//! Keeps the game in step with what the player has seen, one wave at a time.
//!
//! `moves`, `time`, `pointing`, `reloading` and `reporting` are the other parts of [`Runner`].

mod moves;
mod pointing;
mod reloading;
mod reporting;
mod time;

use std::path::PathBuf;

use super::aim::Aim;
use super::attempt::Attempt;
use super::backlog::Backlog;
use super::clock::GameClock;
use super::controls::BoardControls;
use super::edits::LiveEdits;
use super::ending::Standing;
use super::faults::ScriptFaults;
use super::haste::Haste;
use super::hint::Hint;
use super::move_log::MoveLog;
use super::pacing::Pacing;
use super::result::ResultCard;
use super::state::{LastStep, PlayState};
use super::stepper::Stepper;
use crate::app::screens::showing;
use crate::app::shell::Shell;
use crate::engine::{OpenScreen, Status};
use crate::view::{Aiming, Scene};

/// Waves that take no time to show still must not hold up a frame.
const MOST_STEPS_IN_A_FRAME: usize = 20;

pub struct Runner {
    pub state: PlayState,
    pub attempt: Attempt,
    pub scene: Scene,
    pub controls: BoardControls,
    pub aim: Aim,
    pub haste: Haste,
    pub hint: Hint,
    pub stepper: Stepper,
    pub log: MoveLog,
    pub edits: LiveEdits,
    pub faults: ScriptFaults,
    pub pacing: Pacing,
    clock: GameClock,
    backlog: Backlog,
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
            haste: Haste::default(),
            hint: Hint::default(),
            stepper: Stepper::default(),
            log: MoveLog::default(),
            edits,
            faults: ScriptFaults::default(),
            pacing: Pacing::default(),
            clock: GameClock::default(),
            backlog: Backlog::default(),
            fault_file: None,
        };
        // The panel may rest on state that the scripts set up as the game starts.
        if runner.attempt.game().is_at_rest() {
            runner.show_events();
        } else {
            runner.step_unsaved();
        }
        runner.pacing.redraw();
        runner
    }

    /// Lets time pass. Returns whether the picture must be drawn again.
    pub fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        self.haste.pass(seconds);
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
            PlayState::Ready | PlayState::Resolving(_) | PlayState::Overlapping(_) | PlayState::Held(_) => {
                showing::advance(&mut self.scene, seconds, 1.0, shell);
                self.pass_time(seconds, shell);
                self.resolve(shell);
                self.review_lock(shell);
                self.play_backlog(seconds, shell);
                self.follow_hand(seconds, shell);
                self.offer_hints(seconds, shell);
            }
        }
        let is_still = self.state.is_ready() && !self.scene.is_lively();
        self.pacing.wants_frame(seconds, is_still, self.scene.needs_redraw())
    }

    pub fn undo(&mut self, shell: &mut Shell) {
        let is_allowed = self.get_ready(shell) || self.state.is_over();
        if !is_allowed || !self.attempt.session.can_undo() {
            return;
        }
        self.state.resume();
        self.scene.marks.beside_a_card = false;
        self.lock();
        self.controls.disarm();
        self.clock.forget();
        match self.attempt.session.undo() {
            Ok(_) => self.snap(),
            Err(fault) => self.show_fault(fault),
        }
        shell.sounds.play("select");
    }

    /// The scripts' screen that waits for a move. The last screen of a game is the result card's to show.
    pub fn open_screen(&self) -> Option<&OpenScreen> {
        self.scene.screen().filter(|_| !self.state.has_dialog() && self.attempt.game().status() == Status::Playing)
    }

    pub fn ask_for_hint(&mut self, shell: &mut Shell) {
        if self.get_ready(shell) {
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
            if !self.scene.has_caught_up() {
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
            self.step(shell);
        }
    }

    /// A move is saved when the engine is done with it, since the picture may not rest for a long time.
    fn step(&mut self, shell: &mut Shell) {
        self.step_unsaved();
        if self.attempt.game().is_at_rest() && self.attempt.game().status() == Status::Playing {
            self.attempt.autosave(&mut shell.store);
        }
    }

    fn step_unsaved(&mut self) {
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
        self.scene.aim(Aiming::default());
        self.controls.hand.cancel();
        self.backlog.is_timers_turn = false;
        if self.backlog.intent.take().is_some() {
            self.scene.release_in_vain();
        }
        self.pacing.redraw();
    }

    fn come_to_rest(&mut self, shell: &mut Shell) {
        self.scene.come_to_rest();
        self.clock.has_started = true;
        self.pacing.redraw();
        self.stepper.end_move();
        let attempt = &mut self.attempt;
        if attempt.game().status() == Status::Playing {
            self.state.rest();
            self.controls.keep_cursor_on_the_board(attempt.game());
            attempt.autosave(&mut shell.store);
        } else {
            let earlier_best = attempt.best_score(&shell.store);
            shell.first_win = attempt.first_win(&shell.store).map(|level| (attempt.mode.key.clone(), level));
            if let Some(next) = attempt.next_level().filter(|_| attempt.game().status() == Status::Won) {
                shell.scout.send(&attempt.mode, next);
            }
            let (outcome, place) = attempt.keep_result(&mut shell.store);
            let has_goals = attempt.level().is_some() || !attempt.game().world().setup().goals.is_empty();
            let standing = Standing { place, earlier_best, has_goals };
            self.state.finish(ResultCard::new(outcome, standing, self.scene.screen().is_some()));
        }
        self.trace(shell);
    }
}
