//! Lands the hits that are queued: on covers, pieces, floors and edges.

use super::context::Context;
use super::exchange::Clear;
use super::handlers;
use super::world::{Batch, Placed, World};
use crate::board::{Cell, CellSet, KindId, Layer, Pos, Seam};
use crate::fault::Result;
use crate::rules::Cause;

#[inline]
pub fn drain(cx: &mut Context) -> Result<()> {
    while let Some(batch) = cx.world.turn_mut().batches.pop_front() {
        if cx.world.board().edges().is_empty() {
            land(cx, &batch)?;
            // The hits beside a match come next in the queue. They are made only now, when it is known if any count.
            if batch.of_match && cx.world.board().may_hold(&cx.rules.hit_by_neighbors) {
                let beside = beside(cx.world, &batch);
                land(cx, &beside)?;
            }
        } else {
            land_among_edges(cx, &batch)?;
        }
    }
    Ok(())
}

#[inline]
fn beside(world: &World, batch: &Batch) -> Batch {
    Batch { cells: world.board().beside(&batch.cells), cause: Cause::Neighbor, source: batch.source, of_match: false }
}

/// An edge takes a hit on either of its cells. It stops the hit beside a match even if that match breaks it.
#[cold]
fn land_among_edges(cx: &mut Context, batch: &Batch) -> Result<()> {
    let beside = batch.of_match.then(|| beside(cx.world, batch));
    let mut reached = CellSet::default();
    for hit in [batch].into_iter().chain(&beside) {
        land(cx, hit)?;
        reached.add_all(&hit.cells);
        cx.charge(cx.world.board().edges().len())?;
        for seam in cx.world.board().edges_of(&reached).collect::<Vec<_>>() {
            strike_edge(cx, seam, hit)?;
        }
    }
    Ok(())
}

fn land(cx: &mut Context, batch: &Batch) -> Result<()> {
    let mut cleared = CellSet::default();
    let mut struck_big = Vec::new();
    let ordinary = cx.rules.kind(KindId::GEM);
    let needs_no_script = ordinary.on_hit.is_none() && ordinary.on_clear.is_none() && ordinary.is_hit_by(&batch.cause);
    for pos in batch.cells.iter() {
        if (needs_no_script && cx.world.clear_if_bare(pos, &batch.cause, batch.source))
            || strike_cell(cx, pos, batch, &mut struck_big)?
        {
            cleared.insert(pos);
        }
    }
    if batch.of_match || cleared.is_empty() {
        return Ok(());
    }
    handlers::score(cx, Clear::Hits { cells: &cleared, cause: &batch.cause, source: batch.source })
}

/// A cover takes the hit alone; otherwise the piece and then the highest floor take it. Returns whether the piece was
/// cleared. `struck_big` are the cells of the big pieces that have had their one hit of this batch.
#[inline(never)]
fn strike_cell(cx: &mut Context, pos: Pos, hit: &Batch, struck_big: &mut Vec<Pos>) -> Result<bool> {
    let board = cx.world.board();
    let cell @ Cell { under, floor, cover, .. } = board[pos];
    if cover.is_some() {
        strike(cx, pos, Layer::Cover, hit)?;
        return Ok(false);
    }
    let is_spared = struck_big.contains(&pos);
    if board.has_big_pieces()
        && !is_spared
        && let Some((anchor, big)) = board.big_piece(pos)
    {
        struck_big.extend(big.traits.cells_from(anchor));
    }
    let cleared = !is_spared && strike(cx, pos, Layer::Piece, hit)?;
    if floor.or(under).is_some() {
        strike(cx, pos, cell.top_floor(), hit)?;
    }
    Ok(cleared)
}

/// Lands a hit on one layer of a cell. Returns whether that cleared what lay there.
#[inline(always)]
fn strike(cx: &mut Context, pos: Pos, layer: Layer, hit: &Batch) -> Result<bool> {
    let find = |world: &World| Placed::on(world.board(), pos, layer);
    strike_with(cx, hit, find, |world, target| world.damage(target.pos, layer, target.tile, &hit.cause, hit.source))
}

fn strike_edge(cx: &mut Context, seam: Seam, hit: &Batch) -> Result<bool> {
    strike_with(
        cx,
        hit,
        |world| Placed::edge(world.board(), seam),
        |world, target| world.damage_edge(seam, target.tile),
    )
}

/// `find` gives the target as it now is. `damage` takes a hit point from it, and says whether that cleared it.
#[inline(always)]
fn strike_with(
    cx: &mut Context,
    hit: &Batch,
    find: impl Fn(&World) -> Option<Placed>,
    damage: impl FnOnce(&mut World, Placed) -> bool,
) -> Result<bool> {
    let Some(mut target) = find(cx.world) else { return Ok(false) };
    let kind = cx.rules.kind(target.tile.kind);
    if !kind.is_hit_by(&hit.cause) {
        return Ok(false);
    }
    if let Some(on_hit) = kind.on_hit {
        let goes_ahead = handlers::react(cx, on_hit, target, &hit.cause, hit.source)?;
        // If the callback put something else there, the hit is spent.
        let is_same = |now: &Placed| (now.id, now.tile.kind) == (target.id, target.tile.kind);
        match find(cx.world).filter(is_same) {
            Some(now) if goes_ahead => target = now,
            _ => return Ok(false),
        }
    }
    let cleared = damage(cx.world, target);
    if cleared && let Some(on_clear) = kind.on_clear {
        handlers::react(cx, on_clear, target, &hit.cause, hit.source)?;
    }
    Ok(cleared)
}
