//! What the player's hand and the hint mark on the board.

use super::runner::Runner;
use crate::app::shell::Shell;
use crate::engine::Move;
use crate::rules::Gesture;
use crate::view::{Marks, ScreenLayout};

pub fn on_the_board(runner: &Runner, layout: &ScreenLayout, has_keyboard: bool, shell: &Shell) -> Marks {
    let Runner { controls, scene, .. } = runner;
    let (game, hand) = (runner.attempt.game(), &controls.hand);
    let playable = controls.playable(game, scene);
    let points_at_cells = playable.has_cells() && !playable.has_only_corners();
    let mut marks = Marks { cursor: (has_keyboard && points_at_cells).then_some(hand.cursor), ..Marks::default() };
    if !runner.takes_gestures() {
        return marks;
    }
    let pointer = controls.pointer_in_cells(layout, shell.by_keyboard);
    marks.corner = hand.corner(pointer, &playable).filter(|_| pointer.is_some() || has_keyboard);
    if points_at_cells && marks.corner.is_none() && !hand.is_gripping() {
        marks.hovered = pointer.and_then(|at| playable.cell_at(at));
    }
    if playable.has(Gesture::Path) {
        marks.path.clone_from(&hand.taken);
        marks.path_time = hand.path_time(&playable);
    } else if !hand.is_pulling() {
        marks.selected = hand.taken.first().copied();
    }
    if runner.state.is_ready() {
        let gesture = |of: &Move| of.rule().map(|rule| game.rules().move_rule(rule).gesture);
        if let Some(hint) = runner.hint.shown() {
            match gesture(hint) {
                Some(Gesture::Swipe | Gesture::Drag | Gesture::Corner) => marks.guided = Some(hint.clone()),
                _ => marks.hint = hint.cells().to_vec(),
            }
        }
        let needs_a_button = |legal: &Move| gesture(legal) == Some(Gesture::None) && legal.cells().is_empty();
        let is_played_by_buttons = game.rules().keys.is_empty() && game.legal_moves().iter().all(needs_a_button);
        marks.dimmed = controls.armed().is_none() && is_played_by_buttons && !game.legal_moves().is_empty();
    }
    marks
}
