//! One wave: matches are scored and cleared, survivors fall, and new pieces enter.

use super::Game;
use crate::board::{Cell, CellSet, Flow, Layer, Match, Pos};
use crate::engine::{Batch, Event, Source};
use crate::fault::Result;
use crate::rules::{Cause, Hook, Makes};
use crate::script::{Clear, Placed};

impl Game {
    /// Runs a wave, unless the board is at rest. Returns whether it did.
    pub(super) fn wave(&mut self) -> Result<bool> {
        self.judge.find_matches(&self.scripts, &mut self.matches)?;
        let Some(wave) = self.next_wave()? else { return Ok(false) };
        self.score_matches()?;
        self.drain_hits()?;
        self.place_made()?;
        self.fall_and_refill()?;
        self.scripts.after_refill(wave)?;
        Ok(true)
    }

    fn next_wave(&self) -> Result<Option<u32>> {
        let world = &mut *self.scripts.world_mut();
        world.turn.stirred = false;
        world.turn.forced.clear();
        if self.matches.is_empty()
            && world.turn.batches.is_empty()
            && world.board.is_still(world.tuning.flow(&world.board)?)
        {
            world.turn.moved.clear();
            return Ok(None);
        }
        world.turn.next_wave()?;
        world.sink.emit(|| Event::Wave(world.turn.wave));
        Ok(Some(world.turn.wave))
    }

    fn score_matches(&self) -> Result<()> {
        for found in self.matches.iter() {
            let matched = || Event::Matched { rule: found.rule, gem: found.gem, cells: found.cells.iter().collect() };
            self.scripts.world_mut().sink.emit(matched);
            self.scripts.score(Clear::Match(*found))?;

            let world = &mut *self.scripts.world_mut();
            let source = found.cells.first().map(|pos| Source { pos, kind: None, gem: found.gem });
            world.turn.queue(Batch { cells: found.cells, cause: Cause::Match, source, of_match: true })?;
        }
        Ok(())
    }

    fn drain_hits(&self) -> Result<()> {
        loop {
            let Some(batch) = self.scripts.world_mut().turn.batches.pop_front() else { return Ok(()) };
            self.land(&batch)?;
            // The hits beside a match come next in the queue. They are made only now, when it is known if any count.
            if batch.of_match && self.world().board.may_hold(&self.rules().hit_by_neighbors) {
                let cells = self.world().board.beside(&batch.cells);
                self.land(&Batch { cells, cause: Cause::Neighbor, source: batch.source, of_match: false })?;
            }
        }
    }

    fn land(&self, batch: &Batch) -> Result<()> {
        let mut cleared = CellSet::default();
        for pos in batch.cells.iter() {
            if self.scripts.world_mut().clear_if_simple(pos, batch) {
                cleared.insert(pos);
                continue;
            }
            let Cell { floor, cover, .. } = self.world().board[pos];
            if cover.is_some() {
                self.strike(pos, Layer::Cover, batch)?;
                continue;
            }
            if self.strike(pos, Layer::Piece, batch)? {
                cleared.insert(pos);
            }
            if floor.is_some() {
                self.strike(pos, Layer::Floor, batch)?;
            }
        }
        if batch.of_match || cleared.is_empty() {
            return Ok(());
        }
        self.scripts.score(Clear::Hits { cells: cleared, cause: batch.cause.clone(), source: batch.source })
    }

    /// Lands a hit on one layer of a cell. Returns whether that cleared what lay there.
    #[inline(always)]
    fn strike(&self, pos: Pos, layer: Layer, hit: &Batch) -> Result<bool> {
        let look = || Placed::on(&self.world().board, pos, layer);
        let Some(mut target) = look() else { return Ok(false) };
        let kind = self.rules().kind(target.tile.kind);
        if !kind.is_hit_by(&hit.cause) {
            return Ok(false);
        }
        if let Some(on_hit) = kind.on_hit {
            let goes_ahead = self.scripts.react(on_hit, target, hit)?;
            // If the callback put something else there, the hit is spent.
            match look().filter(|now| goes_ahead && (now.id, now.tile.kind) == (target.id, target.tile.kind)) {
                Some(now) => target = now,
                None => return Ok(false),
            }
        }
        let cleared = self.scripts.world_mut().damage(pos, layer, target.tile, hit);
        if let Some(on_clear) = kind.on_clear.filter(|_| cleared) {
            self.scripts.react(on_clear, target, hit)?;
        }
        Ok(cleared)
    }

    fn place_made(&self) -> Result<()> {
        for found in self.matches.iter() {
            if let Some(makes) = &self.rules().match_rule(found.rule).makes {
                self.place(found, makes)?;
            }
        }
        self.scripts.world_mut().turn.moved.clear();
        Ok(())
    }

    fn place(&self, found: &Match, makes: &Makes) -> Result<()> {
        let patch = match *makes {
            Makes::Piece(patch) => Some(patch),
            Makes::Function(callback) => self.scripts.makes(callback, found)?,
        };
        let mut world = self.scripts.world_mut();
        let site = found.sites(&world.turn.moved).find(|&pos| world.board[pos].is_open());
        if let Some((patch, pos)) = patch.zip(site) {
            let piece = world.piece_from(&patch, None, found.gem)?;
            world.place_made(pos, piece);
        }
        Ok(())
    }

    fn fall_and_refill(&self) -> Result<()> {
        let flow = self.fall_and_leave()?;
        loop {
            self.refill(&flow)?;
            let mut world = self.scripts.world_mut();
            if !world.slide(&flow) {
                world.sink.emit(|| Event::Refilled);
                return Ok(());
            }
            self.charge_falls(&flow, 1 + world.fall(&flow))?;
            self.scripts.charge(world.board.area())?;
        }
    }

    /// Returns the flow as it stands afterwards, since `on_exit` may change it.
    fn fall_and_leave(&self) -> Result<std::sync::Arc<Flow>> {
        loop {
            let mut guard = self.scripts.world_mut();
            let world = &mut *guard;
            let flow = world.tuning.flow(&world.board)?.clone();
            self.charge_falls(&flow, world.fall(&flow))?;
            let Some((pos, piece)) = world.leave(&flow) else { return Ok(flow) };
            world.turn.count_hits(1)?;
            drop(guard);
            if let Some(on_exit) = self.rules().kind(piece.kind).on_exit {
                self.scripts.on_exit(on_exit, Placed::piece(pos, &piece))?;
            }
        }
    }

    /// Fills the sources in reading order, each completely before the next.
    fn refill(&self, flow: &Flow) -> Result<()> {
        let asks_scripts = self.scripts.handles(Hook::Spawn);
        let (mut world, mut entered) = (self.scripts.world_mut(), 0);
        while let Some((source, landing)) = world.board.vacancy(flow) {
            let mut chosen = None;
            if asks_scripts && world.refill.is_empty() {
                drop(world);
                chosen = self.scripts.spawn(source)?;
                world = self.scripts.world_mut();
            }
            let piece = match chosen {
                Some(patch) => world.spawned(&patch)?,
                None => world.draw_piece()?,
            };
            world.enter(flow, piece, source, landing);
            entered += 1;
        }
        self.charge_falls(flow, entered)
    }

    /// Each fall may become an event that holds its path, and the budget is what bounds those.
    #[inline]
    fn charge_falls(&self, flow: &Flow, pieces: usize) -> Result<()> {
        self.scripts.charge(pieces * (24 + flow.longest_fall / 2))
    }
}
