//! The screen of a game, and what its controls do.
//!
//! `opening` is the other part of [`Play`].

mod opening;

use std::rc::Rc;

use super::action::PlayAction;
use super::attempt::Attempt;
use super::runner::Runner;
use super::state::PlayState;
use super::{gestures, page};
use crate::app::mode::{Mode, Skin};
use crate::app::screen::{Navigation, Screen};
use crate::app::screens::help::{Controls, Help};
use crate::app::screens::map::Map;
use crate::app::screens::scouting::open_level;
use crate::app::screens::settings::SettingsScreen;
use crate::app::screens::showing;
use crate::app::screens::viewer::Viewer;
use crate::app::shell::Shell;
use crate::language::{Phrase, tr};
use crate::platform::Input;
use crate::ui::Page;
use crate::ui::game::SceneView;

pub struct Play {
    runner: Runner,
    view: SceneView,
    shows_inspector: bool,
}

impl Play {
    pub fn mode(&self) -> &Rc<Mode> {
        &self.runner.attempt.mode
    }

    fn restart(&mut self, shell: &mut Shell) {
        let Runner { attempt, state, .. } = &mut self.runner;
        let is_a_loss = attempt.is_endless_and_under_way() && !attempt.is_of_an_earlier_day();
        if !(is_a_loss && state.ask_to_give_up()) {
            self.start_over(self.runner.attempt.level(), shell);
        }
    }

    /// Gives this game up for a new one. If that cannot begin, this one goes on.
    fn start_over(&mut self, level: Option<usize>, shell: &mut Shell) {
        let mode = self.mode().clone();
        let id = level.map(|level| mode.rules.levels[level].id.as_str());
        let old = &mut self.runner;
        let date = old.attempt.chosen_date;
        let mut next = match Self::introduce(&mode, id, date, shell) {
            Ok(next) => next.runner,
            Err(fault) => return shell.notices.warn(&fault),
        };
        old.attempt.take_up();
        old.close(shell);
        old.attempt.give_up(&mut shell.store);
        // Only now is it known what profile the old game leaves.
        if !next.attempt.mode.rules.profiles.is_empty() {
            next = match Self::introduce(&mode, id, date, shell) {
                Ok(next) => next.runner,
                Err(fault) => return shell.notices.warn(&fault),
            };
        }
        if level == old.attempt.level() {
            next.state.resume();
            // A try that was given up must not come back as the saved game.
            if level.is_some() && (!old.state.is_over() || old.attempt.is_a_trial()) {
                next.attempt.slot = old.attempt.slot;
            }
        }
        next.controls.pointer = old.controls.pointer;
        next.stepper = old.stepper.for_next_game();
        self.runner = next;
        self.view = SceneView::default();
        self.enter(shell);
    }
}

impl Screen for Play {
    type Action = PlayAction;

    fn name(&self) -> Phrase {
        let title = self.runner.attempt.title();
        let screen = self.runner.scene.screen();
        let screen = screen.map(|open| open.title.clone().unwrap_or_else(|| Phrase::verbatim(&open.name)));
        let state = match &self.runner.state {
            PlayState::Intro { resumed: true } => tr!("Continue"),
            PlayState::Intro { resumed: false } => tr!("Ready"),
            PlayState::Paused => tr!("Paused"),
            PlayState::GivingUp => tr!("End it?"),
            PlayState::Over(result) if result.is_shown() && result.is_win() => tr!("Won"),
            PlayState::Over(result) if result.is_shown() => tr!("Over"),
            PlayState::Over(result) if result.shows_the_last_screen() => screen.unwrap_or_default(),
            _ if self.runner.open_screen().is_some() => screen.unwrap_or_default(),
            _ if self.runner.stepper.is_on() => return tr!("{game} (stepping)", game = title),
            _ => return title,
        };
        Phrase::joined(" - ", [title, state])
    }

    fn skin(&self) -> Option<Skin> {
        Some(showing::skin(&self.runner.scene, self.mode()))
    }

    fn keeps_focus(&self) -> bool {
        self.runner.open_screen().is_some()
    }

    fn enter(&mut self, shell: &mut Shell) {
        // Whatever was let go meanwhile was seen by another screen.
        self.runner.controls.keys = Default::default();
        self.runner.fault_file = shell.store.fault_file();
        showing::advance(&mut self.runner.scene, 0.0, 1.0, shell);
    }

    fn page(&mut self, page: &mut Page<PlayAction>, shell: &Shell) {
        page::describe(page, &mut self.runner, &mut self.view, shell, self.shows_inspector);
    }

    fn input(&mut self, input: Input, focused: Option<&PlayAction>, shell: &mut Shell) -> bool {
        gestures::take_input(&mut self.runner, input, focused == Some(&PlayAction::Board), shell)
    }

    fn act(&mut self, action: PlayAction, shell: &mut Shell) -> Navigation {
        let runner = &mut self.runner;
        match action {
            PlayAction::Board => {}
            PlayAction::Item(id) | PlayAction::ScreenItem(id) => gestures::press_item(runner, id, shell),
            PlayAction::Key(key) => gestures::press_key_button(runner, key, shell),
            PlayAction::Hint => runner.ask_for_hint(shell),
            PlayAction::Undo => runner.undo(shell),
            PlayAction::Redo => {
                if let Some(redone) = runner.attempt.session.redo_move() {
                    runner.play(&redone, shell);
                }
            }
            PlayAction::Pause => runner.pause(shell),
            PlayAction::Resume => {
                runner.attempt.take_up();
                runner.state.resume();
            }
            PlayAction::Restart => self.restart(shell),
            PlayAction::NextLevel if shell.first_win.is_some() => {
                return Navigation::replace(Map::in_passing(self.mode().clone()));
            }
            PlayAction::NextLevel => match self.runner.attempt.next_level() {
                Some(next) if self.mode().rules.step_at(next).is_some() => {
                    return open_level(self.mode(), next, shell).instead();
                }
                next => self.start_over(next, shell),
            },
            PlayAction::Watch => {
                let Attempt { session, mode, .. } = &runner.attempt;
                return Navigation::try_open(Viewer::new(session.record().clone(), Some(&mode.sources)), shell);
            }
            PlayAction::Settings => return Navigation::open(SettingsScreen),
            PlayAction::Help => {
                runner.pause(shell);
                let controls = Controls::in_a_game(runner.attempt.game().world());
                return Navigation::open(Help::on_a_board(&runner.attempt.mode, runner.scene.board(), controls));
            }
            PlayAction::Leave => return Navigation::Back,
            PlayAction::Inspector => self.shows_inspector = !self.shows_inspector,
            PlayAction::Stepping => runner.toggle_stepping(),
            PlayAction::NextWave => runner.permit_wave(),
            PlayAction::FoldError => runner.faults.toggle_fold(),
        }
        Navigation::Stay
    }

    fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        self.runner.tick(seconds, shell)
    }

    fn close(&mut self, shell: &mut Shell) {
        self.runner.close(shell);
    }
}
