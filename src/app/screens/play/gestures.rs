//! What input does to the board, in each state of a game.

use super::hand::{Hand, Playable};
use super::runner::Runner;
use super::state::PlayState;
use crate::app::shell::Shell;
use crate::engine::{Action, Move};
use crate::platform::{Command, Input};
use crate::view::Point;

/// Returns whether the input is used up. If not, it goes on to the buttons.
pub fn take_input(runner: &mut Runner, input: Input, board_has_keyboard: bool, shell: &mut Shell) -> bool {
    if let Input::Hover(at) | Input::Press(at) = input {
        follow_pointer(runner, at, shell);
    }
    if let Input::Press(_) | Input::Release(_) | Input::Command(_) = input {
        runner.pacing.end_idling();
    }
    match (&mut runner.state, input) {
        (PlayState::Over(result), Input::Press(_) | Input::Command(_)) => result.is_stray(),
        (PlayState::Intro { .. } | PlayState::Paused | PlayState::GivingUp | PlayState::Over(_), _) => false,
        // The button that asks for the next wave lies on the board.
        (PlayState::Held(_), Input::Press(_)) => false,
        (PlayState::Held(_), Input::Command(Command::Confirm)) => {
            runner.permit_wave();
            true
        }
        (PlayState::Ready | PlayState::Resolving(_) | PlayState::Held(_), _) => {
            on_the_board(runner, input, board_has_keyboard, shell)
        }
    }
}

/// Plays the move of one of the scripts' buttons, or arms it.
pub fn press_item(runner: &mut Runner, index: usize, shell: &mut Shell) {
    let action = runner.scene.items().get(index).and_then(|item| Some(item.press()?.action.clone()));
    match action.filter(|_| runner.state.is_ready()) {
        Some(Action::Arm(action)) => {
            runner.controls.toggle_armed(action);
            runner.hint.cancel();
        }
        Some(Action::Play(action)) => runner.play(&action, shell),
        _ => {}
    }
}

fn follow_pointer(runner: &mut Runner, to: Point, shell: &Shell) {
    let layout = runner.scene.layout(shell.window);
    if !runner.state.has_dialog() && runner.controls.pointed(&layout) != layout.cell_at(to) {
        runner.pacing.redraw();
    }
    runner.controls.pointer = Some(to);
}

fn on_the_board(runner: &mut Runner, input: Input, has_keyboard: bool, shell: &mut Shell) -> bool {
    let layout = runner.scene.layout(shell.window);
    let in_cells = |at: Point| (at - Point::new(layout.board.x, layout.board.y)) * layout.cell.recip();
    match input {
        Input::Press(at) if layout.board.contains(at) => {
            use_hand(runner, shell, |hand, playable| hand.press(in_cells(at), playable));
        }
        Input::Command(Command::Confirm) if has_keyboard => use_hand(runner, shell, Hand::confirm),
        Input::Command(Command::Move(way)) if has_keyboard => {
            use_hand(runner, shell, |hand, playable| hand.arrow(way, playable));
        }
        Input::Command(Command::Back) | Input::Cancel => return runner.controls.let_go(),
        // A modder who turns to the editor wants to go on seeing the board. Only a clock needs stopping.
        Input::Blur if runner.attempt.game().world().time_left().is_some() => runner.pause(shell),
        Input::Hover(at) => {
            use_hand(runner, shell, |hand, playable| hand.drag(in_cells(at), playable));
            return false;
        }
        Input::Release(at) => {
            use_hand(runner, shell, |hand, playable| hand.release(in_cells(at), playable));
            return false;
        }
        _ => return false,
    }
    true
}

fn use_hand(runner: &mut Runner, shell: &mut Shell, gesture: impl FnOnce(&mut Hand, &Playable) -> Option<Move>) {
    let game = runner.attempt.game();
    // While a move resolves nothing is on offer, so the cursor can move but nothing can be taken.
    let offers = if runner.state.is_ready() { runner.controls.offers(game) } else { Vec::new() };
    let hand = &mut runner.controls.hand;
    let taken_before = hand.taken.clone();
    let played = gesture(hand, &Playable { board: game.world().board(), offers, legal: game.legal_moves() });
    if let Some(played) = played {
        runner.play(&played, shell);
    } else if hand.taken != taken_before {
        runner.pacing.redraw();
        if !hand.taken.is_empty() {
            shell.sounds.play_in_wave("select", hand.taken.len() as u32, 0.0);
        }
    }
}
