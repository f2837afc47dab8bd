//! The move that the game suggests to a player.

use std::time::{Duration, Instant};

use super::bot::Player;
use crate::engine::{Move, Status};
use crate::fault::Result;
use crate::script::Game;

/// A hint that comes within this seems to come at once.
const HINT_TIME: Duration = Duration::from_millis(60);
const SOLVING_TIME: Duration = Duration::from_millis(250);
/// With more moves left than this there are too many ways to try.
const LONGEST_SOLUTION: u32 = 8;

/// The first move of a win, if the board is a puzzle that can be solved in time; else the move that `greedy` likes
/// best of those that it can try in a moment. On the board it always takes a turn, so it spends nothing of the
/// player's. There is none while a move resolves, on a dead board or after the end.
pub fn hint(game: &mut Game) -> Option<Move> {
    let after = |time: Duration| {
        let began = Instant::now();
        move || began.elapsed() > time
    };
    solve(game, &after(SOLVING_TIME)).or_else(|| favourite(game, &after(HINT_TIME)))
}

pub(super) fn favourite(game: &mut Game, is_late: &dyn Fn() -> bool) -> Option<Move> {
    let moves = hintable(game);
    (!moves.is_empty()).then(|| Player::favourite(game, moves, is_late))?
}

/// Where nothing enters the board, looking one move ahead would lead the player astray, and every way can be tried.
pub(super) fn solve(game: &mut Game, is_late: &dyn Fn() -> bool) -> Option<Move> {
    let depth = game.world().moves_left().filter(|&left| left <= LONGEST_SOLUTION)?;
    if game.world().routes().refill || !game.is_at_rest() {
        return None;
    }
    game.look_ahead(|game, _| {
        // Scripts may still draw random numbers, which a hint must not foresee.
        game.reseed(0);
        way_to_win(game, depth, is_late)
    })
    .ok()?
}

fn way_to_win(game: &mut Game, depth: u32, is_late: &dyn Fn() -> bool) -> Result<Option<Move>> {
    let here = game.snapshot()?;
    for candidate in hintable(game).into_iter().take_while(|_| !is_late()) {
        game.restore(&here)?;
        game.play_trusted(&candidate)?;
        let goes_on = game.status() == Status::Playing && depth > 1;
        if game.status() == Status::Won || goes_on && way_to_win(game, depth - 1, is_late)?.is_some() {
            return Ok(Some(candidate));
        }
    }
    Ok(None)
}

/// The legal moves that take a turn and, unless all do, need no button. On a screen, all of its moves.
pub(super) fn hintable(game: &Game) -> Vec<Move> {
    if game.world().screen().is_some() {
        return game.legal_moves().to_vec();
    }
    let rules = game.rules();
    let mut moves: Vec<Move> = game.legal_moves().iter().filter(|it| rules.takes_turn(it.rule())).cloned().collect();
    let needs_button = |it: &Move| rules.needs_button(it.rule());
    if !moves.iter().all(needs_button) {
        moves.retain(|candidate| !needs_button(candidate));
    }
    moves
}
