//! Swaps that are legal for what the two pieces are, rather than for a match.

use super::context::{Access, Context, Running};
use super::exchange::{Answer, Argument};
use super::world::{Move, Placed, World};
use crate::board::{KindId, Pos, Swaps};
use crate::fault::Result;
use crate::rules::{Combo, Rules};

/// The most specific combo of the pieces in two cells, and those pieces in the order of its pair.
#[inline(always)]
pub fn combo_at<'r>(rules: &'r Rules, world: &World, a: Pos, b: Pos) -> Option<(&'r Combo, [Placed; 2])> {
    if rules.combos.is_empty() {
        return None;
    }
    let (at_a, at_b) = (world.board()[a].piece.as_ref()?, world.board()[b].piece.as_ref()?);
    if !rules.combines_with[at_a.kind.index()].contains(at_b.kind) {
        return None;
    }
    enabled_combo(rules, world, Placed::piece(a, at_a), Placed::piece(b, at_b))
}

fn enabled_combo<'r>(rules: &'r Rules, world: &World, a: Placed, b: Placed) -> Option<(&'r Combo, [Placed; 2])> {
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
    if rules.combos.is_empty() {
        return;
    }
    let mut offer_around = |a: Pos| {
        for b in board.neighbors(a).filter(|&b| combo_at(rules, world, a, b).is_some()) {
            swaps.offer(board, a, b);
        }
    };
    // Unless ordinary pieces combine with each other, one of the two is special.
    if rules.combines_with[KindId::GEM.index()].contains(KindId::GEM) {
        for pos in board.positions() {
            offer_around(pos);
        }
        return;
    }
    for (pos, piece) in board.unusual_pieces() {
        let partners = &rules.combines_with[piece.kind.index()];
        if partners.contains(KindId::GEM) || (board.may_hold(partners) && board.may_touch_unusual(pos)) {
            offer_around(pos);
        }
    }
}
