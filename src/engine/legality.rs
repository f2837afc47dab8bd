//! What the board matches, and whether one move is legal.

use super::combos;
use super::context::{Access, Context};
use super::exchange::{Answer, Argument};
use super::gestures::{check_cells, is_same_move};
use super::handlers;
use super::world::{Move, Refusal, Status, World};
use crate::board::Matches;
use crate::fault::Result;
use crate::rules::{CallbackId, MoveId, MoveRule};

/// A search costs more with each match that it finds, up to this many times as much.
const DEAREST_SEARCH: usize = 16;

/// Replaces `matches` with all that the board holds, in reading order.
#[inline]
pub fn find_matches(cx: &mut Context, matches: &mut Matches) -> Result<()> {
    matches.clear();
    let searcher = cx.compiled.searcher(cx.world);
    searcher.finder.find(cx.world.board(), matches);
    for forced in &cx.world.turn().forced {
        matches.add(forced.rule, forced.gem, &forced.cells);
    }
    cx.charge(searcher.work * cx.world.board().area() * (1 + matches.len()).min(DEAREST_SEARCH))?;
    for &(rule, callback) in &searcher.scripted {
        let mut groups = Vec::new();
        cx.reading(|cx| cx.run(callback, Access::Judge, &[], Answer::Groups(&mut groups)))?;
        for cells in groups.iter().filter(|cells| !cells.is_empty()) {
            cx.charge(matches.len())?;
            matches.add(rule, cx.world.board().first_gem(cells), cells);
        }
    }
    matches.sort();
    Ok(())
}

/// Carries out a move, without asking whether it is legal.
#[inline]
pub fn carry_out(cx: &mut Context, played: &Move) -> Result<()> {
    match (played.rule().and_then(|rule| cx.rules.move_rule(rule).apply), played.cells()) {
        (Some(apply), _) => cx.run(apply, Access::Change, &[Argument::Move(played)], Answer::Ignored),
        (None, &[from, to]) => {
            cx.world.swap(from, to);
            combos::combine(cx, [from, to], played)
        }
        _ => Ok(()),
    }
}

/// Why the move is illegal, if it is.
pub fn refusal(cx: &mut Context, candidate: &Move) -> Result<Option<Refusal>> {
    if cx.world.status() != Status::Playing {
        return Ok(Some(Refusal::GameOver));
    }
    let Some(id) = candidate.rule() else { return Ok(None) };
    let rule = cx.rules.move_rule(id);
    if !cx.world.is_on(rule.switch) {
        return Ok(Some(Refusal::Disabled));
    }
    cx.reading(|cx| match objection(cx, rule, candidate)? {
        None if !is_listed(cx, id, rule, candidate)? => Ok(Some(Refusal::Unlisted)),
        objection => Ok(objection),
    })
}

/// Every test but that of being on the rule's `list`.
pub fn objection(cx: &mut Context, rule: &MoveRule, candidate: &Move) -> Result<Option<Refusal>> {
    if let Some(refusal) = check_cells(cx.world.board(), rule, candidate) {
        return Ok(Some(refusal));
    }
    if let Some(refusal) = veto(cx, rule, candidate)? {
        return Ok(Some(refusal));
    }
    Ok((rule.needs_match && !makes_match(cx, rule, candidate)?).then_some(Refusal::NoMatch))
}

/// What the rule's `legal` and the `allow` handlers say against the move.
pub fn veto(cx: &mut Context, rule: &MoveRule, candidate: &Move) -> Result<Option<Refusal>> {
    if let Some(legal) = rule.legal {
        let (said, reason) = handlers::judge(cx, legal, candidate)?;
        if !said.is_truthy() {
            return Ok(Some(Refusal::Vetoed(legal, reason)));
        }
    }
    handlers::first_veto(cx, candidate)
}

fn makes_match(cx: &mut Context, rule: &MoveRule, candidate: &Move) -> Result<bool> {
    if let (true, &[a, b]) = (rule.is_native_swap(), candidate.cells())
        && combos::combo_at(cx.rules, cx.world, a, b).is_some()
    {
        return Ok(true);
    }
    let mut matches = Matches::default();
    matches_after(cx, rule, candidate, &mut matches)?;
    Ok(!matches.is_empty())
}

/// Replaces `matches` with those that the move would make at once.
pub fn matches_after(cx: &mut Context, rule: &MoveRule, candidate: &Move, matches: &mut Matches) -> Result<()> {
    match (rule.is_native_swap(), candidate.cells()) {
        // Swapping back is much cheaper than a trial's copy of the game.
        (true, &[a, b]) => World::suppose_swap(cx, [a, b], |cx| find_matches(cx, matches)),
        _ => cx.trial(|cx| {
            cx.world.spend(candidate);
            carry_out(cx, candidate)?;
            find_matches(cx, matches)
        }),
    }
}

/// What a rule's `list` function gives.
pub fn listed(cx: &mut Context, list: CallbackId, rule: MoveId) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    cx.run(list, Access::Judge, &[], Answer::Moves(rule, &mut moves))?;
    Ok(moves)
}

/// A rule with a `list` and no `legal` allows just what it lists.
fn is_listed(cx: &mut Context, id: MoveId, rule: &MoveRule, candidate: &Move) -> Result<bool> {
    let Some(list) = rule.list.filter(|_| rule.legal.is_none()) else { return Ok(true) };
    let moves = listed(cx, list, id)?;
    Ok(moves.iter().any(|listed| is_same_move(cx.rules, cx.world.board(), listed, candidate)))
}
