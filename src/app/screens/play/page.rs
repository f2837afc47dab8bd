//! What the page of a game holds, in each of its states.

use super::action::PlayAction;
use super::attempt::Attempt;
use super::buttons::{self, Toolbar};
use super::clock::seconds_shown;
use super::dialogs::{self, GoalRow, Intro};
use super::ending::Ending;
use super::inspector::{self, Inspector};
use super::marks;
use super::runner::Runner;
use super::state::PlayState;
use crate::app::screens::help::{Controls, InputDevice};
use crate::app::shell::Shell;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::ui::Page;
use crate::ui::game::{self, ItemControls, ItemId, SceneView};
use crate::ui::widgets::{SMALL, muted};
use crate::view::Marks;

/// The scene with its panels, then the state's dialog or else the scripts' screen and the inspector, then any error.
pub fn describe(page: &mut Page<PlayAction>, runner: &mut Runner, view: &mut SceneView, shell: &Shell, inspects: bool) {
    runner.scene.marks = board_controls(page, runner, shell);
    let Runner { attempt, scene, controls, hint, .. } = runner;
    let toolbar = Toolbar {
        keys: &attempt.mode.rules.keys,
        has_undo: attempt.mode.rules.undo,
        can_undo: attempt.session.can_undo(),
        can_redo: attempt.session.redo_move().is_some(),
    };
    let hud = ItemControls { action: PlayAction::Item, armed: controls.armed(), hinted: hint.shown() };
    view.show(page, scene, Some(&hud), Some(toolbar.widget(page.is_tall())));
    // Where nothing can be played on the board, the first button has the keyboard.
    if let Some(first) = ItemId::enabled_in(scene.items()).next().filter(|_| scene.marks.dimmed) {
        page.suggest(PlayAction::Item(first));
    }
    if runner.state.has_dialog() {
        dialog(page, runner, shell);
    } else {
        open_screen(page, runner);
        buttons::shortcuts(page);
        modders_tools(page, runner, inspects);
    }
    if runner.edits.has_new_board {
        page.shortcut(Command::StartOver, PlayAction::Restart);
    }
    if runner.attempt.is_a_trial() {
        page.shortcut(Command::Try, PlayAction::Leave);
    }
    runner.faults.describe(page);
}

/// Makes the board usable. Returns what the scene should show of that.
fn board_controls(page: &mut Page<PlayAction>, runner: &Runner, shell: &Shell) -> Marks {
    if runner.state.has_dialog() || runner.scene.screen().is_some() {
        let beside_a_card = matches!(&runner.state, PlayState::Over(result) if result.is_shown());
        return Marks { hidden: runner.state.hides_the_board(), beside_a_card, ..Marks::default() };
    }
    let layout = runner.scene.layout(page.window);
    let board = page.control(layout.board, PlayAction::Board);
    page.suggest(PlayAction::Board);
    marks::on_the_board(runner, &layout, board.focused, shell)
}

fn dialog(page: &mut Page<PlayAction>, runner: &Runner, shell: &Shell) {
    let Runner { attempt, scene, state, .. } = runner;
    if let PlayState::Over(result) = state
        && (!result.shows_the_last_screen() || scene.screen().is_none())
    {
        page.withdraw_controls();
        if result.is_shown() {
            let room = scene.layout(page.window).panel;
            result.describe(page, room, &ending(runner), shell.store.settings().reduced_motion);
        }
        return;
    }
    page.dim(scene.layout(page.window).board);
    let goals = GoalRow { goals: scene.goals(), rules: &attempt.mode.rules };
    match (state, scene.screen()) {
        (PlayState::Intro { resumed }, _) => dialogs::intro(page, &intro(attempt, goals, *resumed, shell)),
        (PlayState::GivingUp, _) => dialogs::give_up(page, attempt.game().world().score()),
        (PlayState::Over(_), Some(last)) => {
            let way_on = if shell.by_pad { tr!("Press any button") } else { tr!("Click, or press any key") };
            game::screen(page, last, scene.rules(), None, Some(muted(way_on, SMALL)));
        }
        _ => dialogs::pause(page, attempt.level().is_some(), attempt.is_a_trial(), shell.by_pad),
    }
}

fn open_screen(page: &mut Page<PlayAction>, runner: &Runner) {
    let Some(open) = runner.open_screen() else { return };
    page.dim(runner.scene.layout(page.window).board);
    let controls = ItemControls { hinted: runner.hint.shown(), ..ItemControls::new(PlayAction::ScreenItem) };
    let place = game::screen(page, open, runner.scene.rules(), Some(&controls), None);
    buttons::pause_in_the_corner(page, place);
}

fn modders_tools(page: &mut Page<PlayAction>, runner: &Runner, inspects: bool) {
    let Runner { attempt, scene, .. } = runner;
    let layout = scene.layout(page.window);
    if inspects {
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

fn intro<'a>(attempt: &'a Attempt, goals: GoalRow<'a>, resumed: bool, shell: &Shell) -> Intro<'a> {
    let rules = &attempt.mode.rules;
    let world = attempt.game().world();
    let level = attempt.level();
    let is_a_beginning = level.is_none_or(|level| level == 0);
    let teaching = match level {
        Some(level) => Phrase::from(&rules.levels[level].hint),
        // The menu has just shown the description.
        None if attempt.mode.has_menu() && !resumed => Phrase::default(),
        None => Phrase::from(&rules.description),
    };
    Intro {
        title: attempt.title(),
        teaching,
        controls: (shell.by_pad && is_a_beginning).then(|| Controls::in_a_game(world).in_words(InputDevice::Pad)),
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

fn ending(runner: &Runner) -> Ending<'_> {
    let Runner { attempt, scene, .. } = runner;
    Ending {
        title: attempt.title(),
        world: attempt.game().world(),
        items: &scene.readout().result,
        goals: GoalRow { goals: scene.goals(), rules: &attempt.mode.rules },
        is_ranked: attempt.session.record().is_ranked(),
        has_level: attempt.level().is_some(),
        has_next_level: attempt.next_level().is_some(),
        is_a_trial: attempt.is_a_trial(),
        can_undo: attempt.session.can_undo(),
    }
}
