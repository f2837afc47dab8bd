//! Swaps that are legal for what the two pieces are, rather than for a match.

use super::context::{Access, Context, Running};
use super::exchange::{Answer, Argument};
use super::world::{Move, Placed, World};
use crate::board::{KindId, Pos, Swaps};
use crate::fault::Result;
use crate::rules::{Combo, Rules};

/// The most specific combo of the pieces in two cells, and those pieces in the order of its pair.
#[inline]
pub fn combo_at<'r>(rules: &'r Rules, world: &World, a: Pos, b: Pos) -> Option<(&'r Combo, [Placed; 2])> {
    if rules.combos.is_empty() {
        return None;
    }
    let (at_a, at_b) = (world.board()[a].piece.as_ref()?, world.board()[b].piece.as_ref()?);
    if !rules.combines_with[at_a.kind.index()].contains(at_b.kind) {
        return None;
    }
    let (a, b) = (Placed::piece(a, at_a), Placed::piece(b, at_b));
    rules.combos.iter().filter(|combo| world.is_on(combo.switch)).find_map(|combo| {
        let mut orders = [[a, b], [b, a]].into_iter();
        orders.find(|[first, second]| combo.takes(first.tile.kind, second.tile.kind)).map(|pieces| (combo, pieces))
    })
}

/// Runs the combo, if there is one, of two pieces that have just been swapped.
#[inline]
pub fn combine(cx: &mut Context, [from, to]: [Pos; 2], played: &Move) -> Result<()> {
    let Some((combo, [first, second])) = combo_at(cx.rules, cx.world, to, from) else { return Ok(()) };
    let running = Running { callback: combo.apply, access: Access::Change, source: Some(first.source()) };
    cx.call(running, &[Argument::Piece(first), Argument::Piece(second), Argument::Move(played)], Answer::Ignored)
}

/// Adds the swaps that make a combo.
#[inline]
pub fn add_swaps(rules: &Rules, world: &World, swaps: &mut Swaps) {
    let board = world.board();
    let is_possible = |combo: &Combo| combo.pair.iter().all(|kinds| board.may_hold(kinds)) && world.is_on(combo.switch);
    if !rules.combos.iter().any(is_possible) {
        return;
    }
    // Unless ordinary pieces combine with each other, one of the two is special.
    let ordinary_combine = rules.combines_with[KindId::GEM.index()].contains(KindId::GEM);
    let may_start =
        |kind: KindId| (ordinary_combine || kind != KindId::GEM) && board.may_hold(&rules.combines_with[kind.index()]);
    for a in board.select(|cell| cell.piece.is_some_and(|piece| may_start(piece.kind))) {
        for b in board.neighbors(a).filter(|&b| combo_at(rules, world, a, b).is_some()) {
            swaps.offer(board, a, b);
        }
    }
}
