//! Lists the legal moves, or looks for one.

use std::collections::BTreeSet;

use super::context::Context;
use super::legality::{listed, objection, veto};
use super::world::{Move, Status};
use super::{combos, gestures, handlers, screens};
use crate::board::Swaps;
use crate::budget::MOST_WORK;
use crate::fault::{Fault, Result};
use crate::rules::{Gesture, Hook, MoveId, MoveRule};

/// Listing swaps from shapes costs as much as this many searches.
const SEARCHES_PER_LISTING: usize = 8;
/// A move that takes less than this to judge has no endless loop in it.
const MODEST_WORK: u64 = MOST_WORK / 10;

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    All,
    First,
}

/// Replaces `moves` with the legal ones, in reading order.
#[inline]
pub fn list(cx: &mut Context, moves: &mut Vec<Move>) -> Result<()> {
    moves.clear();
    if cx.world.status() != Status::Playing {
        return Ok(());
    }
    if let Some(screen) = cx.world.screen() {
        return screens::list(cx, screen, moves);
    }
    let mut in_order = true;
    cx.reading(|cx| {
        for (id, rule) in (0..).map(MoveId).zip(&cx.rules.moves) {
            if cx.world.is_on(rule.switch) {
                in_order &= moves.is_empty() && rule.list.is_none();
                list_rule(cx, id, Wanted::All, moves)?;
            }
        }
        Ok(())
    })?;
    if !in_order {
        moves.sort_by(|a, b| a.cells().cmp(b.cells()));
        moves.dedup();
        drop_mirrored_swaps(cx, moves);
    }
    Ok(())
}

/// Whether some legal move takes a turn, once any screen is closed. It asks no more than it must, and nothing about
/// other moves.
pub fn has_turn(cx: &mut Context) -> Result<bool> {
    cx.reading(|cx| {
        let mut found = Vec::new();
        for (id, rule) in (0..).map(MoveId).zip(&cx.rules.moves) {
            if !rule.turn || !cx.world.is_on(rule.switch) {
                continue;
            }
            if is_found_by_shapes(cx, rule) && !scripts_judge(cx, rule) {
                if !swaps_by_shapes(cx)?.is_empty() {
                    return Ok(true);
                }
                continue;
            }
            list_rule(cx, id, Wanted::First, &mut found)?;
            if !found.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    })
}

/// Whether the shapes alone tell which of the rule's moves make a match.
#[inline]
fn is_found_by_shapes(cx: &mut Context, rule: &MoveRule) -> bool {
    let is_usual_swap = rule.is_native_swap() && rule.needs_match && !rule.diagonal && rule.list.is_none();
    is_usual_swap && cx.compiled.searcher(cx.world).scripted.is_empty()
}

/// Whether a script has a say in the rule's moves. It may then allow a swap from one side only.
#[inline]
fn scripts_judge(cx: &Context, rule: &MoveRule) -> bool {
    rule.legal.is_some() || rule.apply.is_some() || handlers::any_is_due(cx, Hook::Allow)
}

#[inline(always)]
fn swaps_by_shapes<'a>(cx: &'a mut Context) -> Result<&'a Swaps> {
    let searcher = cx.compiled.searcher(cx.world);
    cx.charge(SEARCHES_PER_LISTING * searcher.work * cx.world.board().area())?;
    let swaps = &mut cx.compiled.swaps;
    searcher.finder.find_swaps(cx.world.board(), swaps);
    combos::add_swaps(cx.rules, cx.world, swaps);
    Ok(swaps)
}

/// Adds the rule's legal moves to `moves`.
fn list_rule(cx: &mut Context, id: MoveId, wanted: Wanted, moves: &mut Vec<Move>) -> Result<()> {
    let rule = cx.rules.move_rule(id);
    let by_shapes = is_found_by_shapes(cx, rule);
    let first = moves.len();
    let candidates = if by_shapes {
        swaps_by_shapes(cx)?.for_each(|a, b| moves.push(Move::Pair(id, [a, b])));
        if !scripts_judge(cx, rule) {
            return Ok(());
        }
        moves.split_off(first)
    } else {
        candidates(cx, id, rule)?
    };
    keep_legal(cx, rule, by_shapes, candidates, wanted, moves)
}

/// Adds those of `candidates` that are legal to `moves`. With `by_shapes`, each is known to make a match.
#[inline(never)]
fn keep_legal(
    cx: &mut Context,
    rule: &MoveRule,
    by_shapes: bool,
    candidates: Vec<Move>,
    wanted: Wanted,
    moves: &mut Vec<Move>,
) -> Result<()> {
    let (first, count, may_be_one_way) = (moves.len(), candidates.len(), scripts_judge(cx, rule));
    let passes = |cx: &mut Context, candidate: &Move| {
        let work_before = cx.budget.spent().work;
        match if by_shapes { veto(cx, rule, candidate) } else { objection(cx, rule, candidate) } {
            Ok(refusal) => Ok(refusal.is_none()),
            Err(fault) if cx.budget.is_spent() && cx.budget.spent().work - work_before < MODEST_WORK => {
                Err(blame_repetition(cx, rule, count, fault))
            }
            Err(fault) => Err(fault),
        }
    };
    for candidate in candidates {
        if passes(cx, &candidate)? {
            moves.push(candidate);
        } else if let (true, Gesture::Swap, &Move::Pair(id, [a, b])) = (may_be_one_way, rule.gesture, &candidate) {
            let reversed = Move::Pair(id, [b, a]);
            if passes(cx, &reversed)? {
                moves.push(reversed);
            }
        }
        if wanted == Wanted::First && moves.len() > first {
            break;
        }
    }
    Ok(())
}

/// Says that the budget went on judging `count` moves, none of which took very long.
#[cold]
fn blame_repetition(cx: &mut Context, rule: &MoveRule, count: usize, fault: Fault) -> Fault {
    let finds = rule.needs_match && !cx.compiled.searcher(cx.world).scripted.is_empty();
    let functions = [
        ("`find`", finds),
        ("`legal`", rule.legal.is_some()),
        ("`apply`", rule.needs_match && rule.apply.is_some()),
        ("`allow`", handlers::any_is_due(cx, Hook::Allow)),
    ];
    let names: Vec<&str> = functions.into_iter().filter(|&(_, runs)| runs).map(|(name, _)| name).collect();
    let verb = match names.len() {
        0 => return fault,
        1 => "runs",
        _ => "run",
    };
    let what = if rule.gesture == Gesture::Swap { "swap" } else { "move" };
    let cure = if finds { "declare a `shape` or a `group` instead" } else { "give the move a short `list`" };
    fault.help(format!(
        "{} {verb} for every {what} that is tried, which is {count} times on this board: do less there, use a smaller \
         board, or {cure}",
        names.join(" and ")
    ))
}

/// A `list` may give a swap from both sides, and it is to be listed once.
fn drop_mirrored_swaps(cx: &Context, moves: &mut Vec<Move>) {
    let mut seen = BTreeSet::new();
    moves.retain(|listed| match *listed {
        Move::Pair(rule, [a, b]) if cx.rules.move_rule(rule).is_native_swap() => {
            seen.insert((rule, a.min(b), a.max(b)))
        }
        _ => true,
    });
}

/// What the rule's `list` gives, or else all that its gesture can.
fn candidates(cx: &mut Context, id: MoveId, rule: &MoveRule) -> Result<Vec<Move>> {
    match rule.list {
        Some(list) => listed(cx, list, id),
        None => Ok(gestures::all_of(cx.rules, cx.world.board(), id)),
    }
}
