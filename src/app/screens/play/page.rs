//! What the page of a game holds, in each of its states.

use super::action::PlayAction;
use super::attempt::Attempt;
use super::buttons::{ScriptButtons, Toolbar};
use super::clock::seconds_shown;
use super::dialogs::{self, GoalRow, Intro};
use super::inspector::{self, Inspector};
use super::marks;
use super::result::Ending;
use super::runner::Runner;
use super::state::PlayState;
use crate::app::shell::Shell;
use crate::platform::Command;
use crate::ui::Page;
use crate::view::Marks;

/// Makes the board and the scripts' buttons usable. Returns what the scene should show of that.
pub fn board_controls(page: &mut Page<PlayAction>, runner: &Runner, shell: &Shell) -> Marks {
    if runner.state.has_dialog() {
        return Marks { hidden: runner.state.hides_the_board(), ..Marks::default() };
    }
    let Runner { controls, scene, hint, .. } = runner;
    let layout = scene.layout(page.window);
    let board = page.control(layout.board, PlayAction::Board);
    page.suggest(PlayAction::Board);
    let mut marks = marks::on_the_board(runner, &layout, board.focused, shell);
    let buttons =
        ScriptButtons { scene, armed: controls.armed(), hinted: hint.shown(), are_the_only_moves: marks.dimmed };
    buttons.describe(page, &mut marks);
    marks
}

/// The toolbar, then the state's dialog or else the inspector, then any error.
pub fn over_the_scene(page: &mut Page<PlayAction>, runner: &Runner, shell: &Shell, shows_inspector: bool) {
    let Runner { attempt, scene, .. } = runner;
    let layout = scene.layout(page.window);
    let toolbar = Toolbar {
        rect: layout.toolbar,
        is_usable: !runner.state.has_dialog(),
        has_undo: attempt.mode.rules.undo,
        can_undo: attempt.session.can_undo(),
        can_redo: attempt.session.redo_move().is_some(),
    };
    toolbar.describe(page);
    if runner.edits.has_new_board {
        page.shortcut(Command::StartOver, PlayAction::Restart);
    }
    let goals = GoalRow { goals: scene.goals(), rules: &attempt.mode.rules };
    match &runner.state {
        PlayState::Intro { resumed } => dialogs::intro(page, layout.board, &intro(attempt, goals, *resumed, shell)),
        PlayState::Paused => dialogs::pause(page, layout.board, attempt.level().is_some()),
        PlayState::GivingUp => dialogs::give_up(page, layout.board, attempt.game().world().score()),
        PlayState::Over(result) => {
            let reduced_motion = shell.store.settings().reduced_motion;
            result.describe(page, layout.board, &ending(attempt, goals, shell), reduced_motion);
        }
        PlayState::Ready | PlayState::Resolving(_) | PlayState::Overlapping(_) | PlayState::Held(_) => {
            if shows_inspector {
                let inspector = Inspector {
                    world: attempt.game().world(),
                    scene,
                    log: &runner.log,
                    seed: attempt.session.record().about.seed,
                    cell: scene.marks.cursor.or(runner.controls.pointed(&layout)),
                    is_stepping: runner.stepper.is_on(),
                };
                inspector.describe(page);
            }
            if runner.state.is_held() {
                inspector::next_wave_button(page, &layout);
            }
        }
    }
    runner.faults.describe(page);
}

fn intro<'a>(attempt: &'a Attempt, goals: GoalRow<'a>, resumed: bool, shell: &Shell) -> Intro<'a> {
    let rules = &attempt.mode.rules;
    let world = attempt.game().world();
    let level = attempt.level();
    Intro {
        title: attempt.title(),
        teaching: level.map_or(&rules.description, |level| &rules.levels[level].hint),
        icon: rules.icon.as_deref().filter(|_| goals.goals.is_empty() || level.is_none()),
        goals,
        has_level: level.is_some(),
        saved_score: resumed.then_some(world.score()),
        is_of_an_earlier_day: resumed && attempt.is_of_an_earlier_day(),
        moves: world.moves_left(),
        seconds: world.time_left().map(seconds_shown),
        best: attempt.best_score(&shell.store),
    }
}

fn ending<'a>(attempt: &Attempt, goals: GoalRow<'a>, shell: &Shell) -> Ending<'a> {
    let world = attempt.game().world();
    Ending {
        title: attempt.title(),
        goals,
        score: world.score(),
        best: attempt.best_score(&shell.store),
        most_stars: world.setup().stars.len().max(1),
        is_ranked: attempt.session.record().is_ranked(),
        is_out_of_time: world.time_left() == Some(0),
        is_out_of_moves: world.moves_left() == Some(0),
        has_level: attempt.level().is_some(),
        has_next_level: attempt.next_level().is_some(),
        can_undo: attempt.session.can_undo(),
    }
}
