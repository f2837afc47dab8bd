//! What input does to the board, in each state of a game.

use super::hand::Hand;
use super::intent::Intent;
use super::keys;
use super::playable::Playable;
use super::runner::Runner;
use super::state::PlayState;
use crate::app::shell::Shell;
use crate::board::Pos;
use crate::engine::{Action, Move};
use crate::platform::{Command, Input};
use crate::rules::{GameKey, Gesture};
use crate::ui::game::ItemId;
use crate::view::Point;

/// Each cell of a path sounds a note higher than the last, up to this many.
const HIGHEST_NOTE: usize = 12;

/// Returns whether the input is used up. If not, it goes on to the buttons.
pub fn take_input(runner: &mut Runner, input: Input, board_has_keyboard: bool, shell: &mut Shell) -> bool {
    if let Input::Hover(at) | Input::Press(at) = input {
        follow_pointer(runner, at, shell);
    }
    if let Input::Press(_) | Input::Release(_) | Input::Command(_) = input {
        runner.pacing.end_idling();
    }
    if let Input::Release(_) | Input::Blur = input {
        runner.controls.keys.release_pointer();
    }
    if let Input::KeyUp(command) = input {
        runner.controls.keys.release(command);
    }
    let is_click = matches!(input, Input::Press(_) | Input::Command(Command::Confirm));
    match (&mut runner.state, input) {
        // These scroll.
        (PlayState::Over(_), Input::Command(Command::NextPage | Command::PreviousPage)) => false,
        (PlayState::Over(result), Input::Press(_) | Input::Command(_)) => result.swallows_input(),
        (PlayState::Intro { .. } | PlayState::Paused | PlayState::GivingUp | PlayState::Over(_), _) => false,
        (PlayState::Held(_), Input::Command(Command::Confirm)) => {
            runner.permit_wave();
            true
        }
        _ if runner.scene.screen().is_some() => is_click && runner.haste.swallows_click(),
        (PlayState::Ready | PlayState::Resolving(_) | PlayState::Overlapping(_) | PlayState::Held(_), _) => {
            if is_click && runner.state.is_in_motion() {
                runner.haste.note();
            }
            on_the_board(runner, input, board_has_keyboard, shell)
        }
    }
}

/// Plays the move of one of the scripts' buttons, arms it, or copies its text.
pub fn press_item(runner: &mut Runner, id: ItemId, shell: &mut Shell) {
    let items = match runner.scene.screen() {
        _ if runner.state.is_over() => &runner.scene.readout().result,
        Some(open) => &open.items,
        None => runner.scene.items(),
    };
    let action = id.press_in(items).map(|press| press.action.clone());
    match action {
        Some(Action::Copy(text)) => shell.copied = Some(text),
        _ if !runner.state.takes_moves() => {}
        Some(Action::Arm(action)) => {
            runner.controls.toggle_armed(action);
            runner.hint.cancel();
        }
        Some(Action::Play(action)) => runner.play(&action, shell),
        _ => {}
    }
}

/// As its key does, until the pointer lets go.
pub fn press_key_button(runner: &mut Runner, key: GameKey, shell: &mut Shell) {
    let command = keys::command_of(key);
    runner.pacing.end_idling();
    runner.controls.keys.release_pointer();
    runner.controls.keys.by_pointer = Some(command);
    press_key(runner, command, shell);
}

fn follow_pointer(runner: &mut Runner, to: Point, shell: &Shell) {
    let layout = runner.scene.layout(shell.window);
    // What is pointed at changes only every half of a square, but anywhere among hexagons.
    let steps = if layout.tiling.is_square() { 2.0 } else { 16.0 };
    let step_of = |pixel: Point| {
        let at = layout.in_cells(pixel);
        layout.board.contains(pixel).then(|| [at.x, at.y + runner.scene.rise()].map(|cells| (cells * steps) as i32))
    };
    if !runner.state.has_dialog() && runner.controls.pointer.and_then(step_of) != step_of(to) {
        runner.pacing.redraw();
    }
    runner.controls.pointer = Some(to);
}

fn on_the_board(runner: &mut Runner, input: Input, has_keyboard: bool, shell: &mut Shell) -> bool {
    let layout = runner.scene.layout(shell.window);
    let pointer = runner.controls.pointer_in_cells(&layout, false);
    match input {
        Input::Command(command) if has_keyboard && press_key(runner, command, shell) => {}
        Input::Press(at) => {
            let is_on_the_board = layout.board.contains(at);
            let at = layout.in_cells(at);
            let under = runner.scene.piece_under(at).filter(|_| is_on_the_board);
            take_hold(runner, under, shell, |hand, playable| {
                let cell = under.or(playable.cell_at(at)).filter(|_| is_on_the_board);
                // Outside the board there may be a button, but also the start of a swipe.
                (is_on_the_board || playable.has(Gesture::Swipe)).then(|| hand.press(at, cell, playable)).flatten()
            });
            return is_on_the_board;
        }
        Input::Command(Command::Confirm) if has_keyboard => {
            take_hold(runner, Some(runner.controls.hand.cursor), shell, Hand::confirm);
        }
        Input::Command(Command::Secondary) if has_keyboard => {
            take_hold(runner, Some(runner.controls.hand.cursor), shell, |hand, playable| {
                hand.turn_back(None, playable)
            });
        }
        Input::Command(Command::Move(way)) if has_keyboard => {
            if !runner.state.takes_moves() {
                runner.hurry(shell);
            }
            use_hand(runner, shell, |hand, playable| hand.arrow(way, playable));
        }
        Input::Command(Command::Back) => return runner.controls.let_go(),
        Input::Cancel if runner.controls.let_go() => {}
        Input::Cancel if press_key(runner, Command::Secondary, shell) => {
            runner.controls.keys.release(Command::Secondary)
        }
        Input::Cancel => use_hand(runner, shell, |hand, playable| hand.turn_back(pointer, playable)),
        // A modder who turns to the editor wants to go on seeing the board. Only a clock needs stopping.
        Input::Blur if runner.attempt.game().world().is_timed() => runner.pause(shell),
        Input::Hover(at) => {
            use_hand(runner, shell, |hand, playable| hand.drag(layout.in_cells(at), playable));
            return false;
        }
        Input::Release(at) => {
            use_hand(runner, shell, |hand, playable| hand.release(layout.in_cells(at), playable));
            return false;
        }
        _ => return false,
    }
    true
}

/// Plays the move that the game binds to a key. Returns whether there is one.
fn press_key(runner: &mut Runner, command: Command, shell: &mut Shell) -> bool {
    let rules = runner.attempt.game().rules();
    let Some(bound) = keys::binding_of(command, rules).and_then(|binding| keys::move_of(binding, rules)) else {
        return false;
    };
    if runner.controls.keys.press(command) {
        runner.press_key(&bound, shell);
    }
    true
}

/// Begins a gesture, which the engine must be at rest for. Unless that takes a quiet piece, the picture hurries.
fn take_hold(
    runner: &mut Runner,
    cell: Option<Pos>,
    shell: &mut Shell,
    gesture: impl FnOnce(&mut Hand, &Playable) -> Option<Move>,
) {
    let takes_quiet_piece = runner.get_ready(shell) && cell.is_some_and(|cell| runner.scene.is_quiet(&[cell]));
    if !takes_quiet_piece {
        runner.hurry(shell);
    }
    use_hand(runner, shell, gesture);
}

fn use_hand(runner: &mut Runner, shell: &mut Shell, gesture: impl FnOnce(&mut Hand, &Playable) -> Option<Move>) {
    runner.controls.follow_pieces(runner.scene.board());
    let taken_before = runner.controls.hand.taken.clone();
    let played = {
        let mut playable = runner.controls.playable(runner.attempt.game(), &runner.scene);
        // While the board is locked nothing is on offer, so the cursor can move but nothing can be taken.
        if !runner.takes_gestures() {
            playable.offers.clear();
        }
        gesture(&mut runner.controls.hand, &playable)
    };
    runner.controls.note_taken(runner.scene.board());
    let taken = &runner.controls.hand.taken;
    if let Some(played) = played {
        runner.play_intent(Intent::on(runner.scene.board(), played), shell);
    } else if *taken != taken_before {
        runner.pacing.redraw();
        if !taken.is_empty() {
            shell.sounds.play_in_wave("select", taken.len().min(HIGHEST_NOTE) as u32, 0.0);
        }
    }
}
