//! One wave: matches are scored and cleared, survivors fall, and new pieces enter.

use super::context::{Access, Context, Running};
use super::exchange::{Answer, Argument, Clear};
use super::world::{Batch, Event, Placed, Source};
use super::{handlers, hitting, legality};
use crate::board::{Match, Matches};
use crate::fault::Result;
use crate::rules::{Cause, Hook, Makes};

/// Each fall may become an event that holds its path, and the budget is what bounds those.
const WORK_PER_FALL: usize = 24;
const CELLS_OF_PATH_PER_WORK: usize = 2;

/// Runs a wave, unless the board is at rest. Returns whether it did. `matches` is room to work in.
pub fn run(cx: &mut Context, matches: &mut Matches) -> Result<bool> {
    legality::find_matches(cx, matches)?;
    let Some(wave) = next_wave(cx, matches)? else { return Ok(false) };
    score_matches(cx, matches)?;
    hitting::drain(cx)?;
    place_made(cx, matches)?;
    fall_and_refill(cx)?;
    handlers::notify(cx, Hook::AfterRefill, &[Argument::Int(wave.into())])?;
    Ok(true)
}

fn next_wave(cx: &mut Context, matches: &Matches) -> Result<Option<u32>> {
    let turn = cx.world.turn_mut();
    turn.stirred = false;
    turn.forced.clear();
    if matches.is_empty() && turn.batches.is_empty() && is_still(cx)? {
        cx.world.turn_mut().moved.clear();
        return Ok(None);
    }
    cx.world.turn_mut().next_wave(!matches.is_empty())?;
    let wave = cx.world.turn().wave;
    cx.world.announce(|| Event::Wave(wave));
    Ok(Some(wave))
}

fn is_still(cx: &mut Context) -> Result<bool> {
    recall_flow(cx)?;
    cx.world.is_still()
}

fn score_matches(cx: &mut Context, matches: &Matches) -> Result<()> {
    for found in matches.iter() {
        cx.world.announce(|| Event::Matched { rule: found.rule, gem: found.gem, cells: found.cells.iter().collect() });
        handlers::score(cx, Clear::Match(found))?;
        let source = found.cells.first().map(|pos| Source { pos, kind: None, gem: found.gem });
        cx.world.turn_mut().queue(Batch { cells: found.cells, cause: Cause::Match, source, of_match: true })?;
    }
    Ok(())
}

fn place_made(cx: &mut Context, matches: &Matches) -> Result<()> {
    for found in matches.iter() {
        if let Some(makes) = cx.rules.match_rule(found.rule).makes {
            place(cx, found, makes)?;
        }
    }
    cx.world.turn_mut().moved.clear();
    Ok(())
}

fn place(cx: &mut Context, found: &Match, makes: Makes) -> Result<()> {
    let mut made = None;
    match makes {
        Makes::Piece(patch) => made = Some(patch),
        Makes::Function(callback) => {
            cx.run(callback, Access::Change, &[Argument::Clear(Clear::Match(found))], Answer::Piece(&mut made))?;
        }
    }
    let Some(patch) = made else { return Ok(()) };
    let traits = patch.kind.map(|kind| cx.rules.legend.kinds[kind.index()].traits).unwrap_or_default();
    let site = found.sites(cx.world.turn().moved()).find(|&pos| cx.world.board().has_room_for(pos, traits));
    match site {
        Some(pos) => cx.world.place_made(pos, &patch, found.gem),
        None => Ok(()),
    }
}

fn fall_and_refill(cx: &mut Context) -> Result<()> {
    fall_and_leave(cx)?;
    refill(cx)?;
    while cx.world.slide()? {
        let fallen = cx.world.fall()?;
        charge_falls(cx, 1 + fallen)?;
        cx.charge(cx.world.board().area())?;
        refill(cx)?;
    }
    cx.world.announce(|| Event::Refilled);
    Ok(())
}

fn fall_and_leave(cx: &mut Context) -> Result<()> {
    loop {
        recall_flow(cx)?;
        let fallen = cx.world.fall()?;
        charge_falls(cx, fallen)?;
        let Some((pos, piece)) = cx.world.leave()? else { return Ok(()) };
        cx.world.turn_mut().count_hits(1)?;
        if let Some(callback) = cx.rules.kind(piece.kind).on_exit {
            let gone = Placed::piece(pos, &piece);
            let running = Running { callback, access: Access::Change, source: Some(gone.source()) };
            cx.call(running, &[Argument::Piece(gone)], Answer::Ignored)?;
        }
    }
}

/// Fills the sources in reading order, each completely before the next.
fn refill(cx: &mut Context) -> Result<()> {
    let entered = if handlers::any_is_due(cx, Hook::Spawn) { refill_by_scripts(cx)? } else { cx.world.refill()? };
    charge_falls(cx, entered)
}

fn refill_by_scripts(cx: &mut Context) -> Result<usize> {
    let mut entered = 0;
    while let Some((source, landing)) = cx.world.vacancy()? {
        let chosen = if cx.world.has_given_refill() { None } else { handlers::spawn(cx, source)? };
        cx.world.enter(chosen.as_ref(), source, landing)?;
        entered += 1;
    }
    Ok(entered)
}

/// Lets the world use a flow that was compiled before, if its routes have changed.
#[inline(always)]
fn recall_flow(cx: &mut Context) -> Result<()> {
    if cx.world.flow().is_none() {
        let flow = cx.compiled.flow(cx.world)?;
        cx.world.set_flow(flow);
    }
    Ok(())
}

#[inline(always)]
fn charge_falls(cx: &mut Context, pieces: usize) -> Result<()> {
    let path = cx.world.longest_fall()?;
    cx.charge(pieces * (WORK_PER_FALL + path / CELLS_OF_PATH_PER_WORK))
}
