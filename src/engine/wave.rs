//! One wave: matches are scored and cleared, survivors fall, and new pieces enter.

use super::context::{Access, Context, Running};
use super::exchange::{Answer, Argument, Clear};
use super::world::{Batch, Event, Placed, Source};
use super::{handlers, legality};
use crate::board::{Cell, CellSet, KindId, Layer, Match, Matches, Pos};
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
    drain_hits(cx)?;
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

fn drain_hits(cx: &mut Context) -> Result<()> {
    while let Some(batch) = cx.world.turn_mut().batches.pop_front() {
        land(cx, &batch)?;
        // The hits beside a match come next in the queue. They are made only now, when it is known if any count.
        if batch.of_match && cx.world.board().may_hold(&cx.rules.hit_by_neighbors) {
            let cells = cx.world.board().beside(&batch.cells);
            land(cx, &Batch { cells, cause: Cause::Neighbor, source: batch.source, of_match: false })?;
        }
    }
    Ok(())
}

fn land(cx: &mut Context, batch: &Batch) -> Result<()> {
    let mut cleared = CellSet::default();
    let ordinary = cx.rules.kind(KindId::GEM);
    let needs_no_script = ordinary.on_hit.is_none() && ordinary.on_clear.is_none() && ordinary.is_hit_by(&batch.cause);
    for pos in batch.cells.iter() {
        if (needs_no_script && cx.world.clear_if_bare(pos, &batch.cause, batch.source)) || strike_cell(cx, pos, batch)?
        {
            cleared.insert(pos);
        }
    }
    if batch.of_match || cleared.is_empty() {
        return Ok(());
    }
    handlers::score(cx, Clear::Hits { cells: &cleared, cause: &batch.cause, source: batch.source })
}

/// A cover takes the hit alone; otherwise the piece and then the floor take it. Returns whether the piece was cleared.
#[inline(never)]
fn strike_cell(cx: &mut Context, pos: Pos, hit: &Batch) -> Result<bool> {
    let Cell { floor, cover, .. } = cx.world.board()[pos];
    if cover.is_some() {
        strike(cx, pos, Layer::Cover, hit)?;
        return Ok(false);
    }
    let cleared = strike(cx, pos, Layer::Piece, hit)?;
    if floor.is_some() {
        strike(cx, pos, Layer::Floor, hit)?;
    }
    Ok(cleared)
}

/// Lands a hit on one layer of a cell. Returns whether that cleared what lay there.
#[inline(always)]
fn strike(cx: &mut Context, pos: Pos, layer: Layer, hit: &Batch) -> Result<bool> {
    let Some(mut target) = Placed::on(cx.world.board(), pos, layer) else { return Ok(false) };
    let kind = cx.rules.kind(target.tile.kind);
    if !kind.is_hit_by(&hit.cause) {
        return Ok(false);
    }
    if let Some(on_hit) = kind.on_hit {
        let goes_ahead = handlers::react(cx, on_hit, target, &hit.cause, hit.source)?;
        // If the callback put something else there, the hit is spent.
        let is_same = |now: &Placed| (now.id, now.tile.kind) == (target.id, target.tile.kind);
        match Placed::on(cx.world.board(), pos, layer).filter(is_same) {
            Some(now) if goes_ahead => target = now,
            _ => return Ok(false),
        }
    }
    let cleared = cx.world.damage(pos, layer, target.tile, &hit.cause, hit.source);
    if cleared && let Some(on_clear) = kind.on_clear {
        handlers::react(cx, on_clear, target, &hit.cause, hit.source)?;
    }
    Ok(cleared)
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
    let site = found.sites(cx.world.turn().moved()).find(|&pos| cx.world.board()[pos].is_open());
    match made.zip(site) {
        Some((patch, pos)) => cx.world.place_made(pos, &patch, found.gem),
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
