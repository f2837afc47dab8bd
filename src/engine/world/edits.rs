//! Changes to the board, each with its event. This is a part of [`World`].

use super::World;
use super::event::{Event, Sink};
use super::hits::{Batch, Source};
use crate::board::{Board, Cell, CellSet, GemId, GemSpec, KindId, Layer, Piece, PieceId, Pos, Routes, Tile};
use crate::fault::{Fault, Result};
use crate::rules::{Cause, Patch};

impl World {
    #[inline]
    pub(in crate::engine) fn new_piece(&mut self, tile: Tile, gem: Option<GemId>) -> Piece {
        let id = self.next_id;
        self.next_id = id.checked_add(1).unwrap_or(PieceId::MIN);
        self.rules.legend.piece(id, tile, gem)
    }

    /// A new piece as `patch` describes it. Where it names no gem the piece gets `gem`, or else a random one if it
    /// is ordinary.
    pub(super) fn piece_from(&mut self, patch: &Patch, old: Option<Tile>, gem: Option<GemId>) -> Result<Piece> {
        let ordinary = self.rules.legend.tile(KindId::GEM);
        let tile = self.rules.patched(old.or(Some(ordinary)), patch).unwrap_or(ordinary);
        let gem = match (patch.gem, gem) {
            (Some(GemSpec::Gem(gem)), _) | (None, Some(gem)) => Some(gem),
            (Some(GemSpec::None), _) if tile.kind == KindId::GEM => {
                return Err(Fault::new("an ordinary piece must have a gem").help("give it a `kind`, or a `gem`"));
            }
            (Some(GemSpec::None), _) => None,
            (None, None) if tile.kind != KindId::GEM => None,
            (Some(GemSpec::Random), _) | (None, None) => Some(self.draw_gem()?),
        };
        Ok(self.new_piece(tile, gem))
    }

    /// Sets one layer of a cell for a script, or with no patch empties it. A piece that was there keeps its id.
    pub fn patch(&mut self, pos: Pos, layer: Layer, patch: Option<&Patch>) -> Result<()> {
        let mut cell = self.board[pos];
        let old = cell.tile(layer);
        let tile = |world: &Self, patch| {
            let fault =
                || Fault::new(format!("{pos} has no {0} to change, so the new {0} needs a `kind`", layer.name()));
            world.rules.patched(old, patch).ok_or_else(fault)
        };
        match (layer, patch) {
            (_, None) => cell.set_hp(layer, 0),
            (Layer::Floor, Some(patch)) => cell.floor = Some(tile(self, patch)?),
            (Layer::Cover, Some(patch)) => cell.cover = Some(tile(self, patch)?),
            (Layer::Piece, Some(patch)) => {
                let new = self.piece_from(patch, old, cell.piece.and_then(|piece| piece.gem))?;
                cell.piece = Some(Piece { id: cell.piece.map_or(new.id, |piece| piece.id), ..new });
            }
        }
        if cell != self.board[pos] {
            self.board.set(pos, cell);
            self.turn.stirred = true;
            self.sink.emit(|| Event::Changed { pos, cell });
        }
        Ok(())
    }

    #[inline]
    pub(in crate::engine) fn swap(&mut self, a: Pos, b: Pos) {
        self.board.swap(a, b);
        self.turn.stirred = true;
        self.sink.emit(|| Event::Moved(vec![(a, b), (b, a)]));
    }

    /// Moves pieces all at once, each `(from, to)`. No piece may be lost or doubled by it.
    pub fn rearrange(&mut self, steps: Vec<(Pos, Pos)>) {
        self.board.rearrange(&steps);
        self.turn.stirred = true;
        self.sink.emit(|| Event::Moved(steps));
    }

    /// As [`Self::rearrange`], but it is shown as a shuffle.
    pub(in crate::engine) fn shuffle(&mut self, steps: Vec<(Pos, Pos)>) {
        self.board.rearrange(&steps);
        self.turn.stirred = true;
        self.sink.emit(|| Event::Shuffled(steps));
    }

    /// Takes a hit point from `tile`, which lies in that layer of the cell. Returns whether that cleared it.
    #[inline(always)]
    pub(in crate::engine) fn damage(
        &mut self,
        pos: Pos,
        layer: Layer,
        tile: Tile,
        cause: &Cause,
        source: Option<Source>,
    ) -> bool {
        let gem = self.board[pos].piece.filter(|_| layer == Layer::Piece).and_then(|piece| piece.gem);
        self.board.set_hp(pos, layer, tile.hp - 1);
        if tile.hp > 1 {
            self.sink.emit(|| Event::Damaged { pos, layer, tile: Tile { hp: tile.hp - 1, ..tile } });
            return false;
        }
        self.tally(tile.kind, gem);
        self.turn.totals.cleared += u32::from(layer == Layer::Piece);
        let from = source.map(|source| source.pos);
        self.sink.emit(|| Event::Cleared { pos, layer, tile, gem, cause: cause.clone(), from });
        true
    }

    /// The usual hit, done at once: on a bare piece that it clears and that no script listens to.
    #[inline(always)]
    pub(in crate::engine) fn clear_if_simple(&mut self, pos: Pos, cause: &Cause, source: Option<Source>) -> bool {
        let Cell { piece: Some(piece @ Piece { hp: 1, .. }), floor: None, cover: None, .. } = &self.board[pos] else {
            return false;
        };
        let kind = self.rules.kind(piece.kind);
        let is_simple = kind.on_hit.is_none() && kind.on_clear.is_none() && kind.is_hit_by(cause);
        is_simple && self.damage(pos, Layer::Piece, piece.tile(), cause, source)
    }

    #[inline]
    pub(super) fn tally(&mut self, kind: KindId, gem: Option<GemId>) {
        let count = |tally: &mut i64| *tally = tally.saturating_add(1);
        count(&mut self.tallies.kinds[kind.index()]);
        if let Some(gem) = gem {
            count(&mut self.tallies.gems[gem.index()]);
        }
    }

    /// Puts what a match of `gem` makes in an open cell.
    pub(in crate::engine) fn place_made(&mut self, pos: Pos, patch: &Patch, gem: Option<GemId>) -> Result<()> {
        let piece = self.piece_from(patch, None, gem)?;
        self.board.set_piece(pos, Some(piece));
        self.sink.emit(|| Event::Made { pos, piece });
        Ok(())
    }

    /// Puts in a board that has the holes of the old one.
    pub(in crate::engine) fn redeal(&mut self, board: Board) {
        self.board = board;
        self.turn.stirred = true;
        self.sink.emit(|| Event::Replaced(Box::new(self.board.clone())));
    }

    /// Puts in a board of any size and shape.
    pub(in crate::engine) fn replace_board(&mut self, board: Board) {
        self.board = board;
        self.turn.stirred = true;
        self.tuning.set_routes(self.tuning.routes().clone(), &self.board);
        self.announce_all();
    }

    pub fn reroute(&mut self, routes: Routes) {
        self.tuning.set_routes(routes, &self.board);
        self.turn.stirred = true;
        self.sink.emit(|| Event::Rerouted(Box::new(self.tuning.routes().clone())));
    }

    pub fn set_theme(&mut self, theme: Option<usize>) {
        self.tuning.theme = theme;
        self.sink.emit(|| Event::Theme(theme));
    }

    /// Emits the board, its routes and the theme as they stand, for a watcher who has missed what led to them.
    #[inline]
    pub(in crate::engine) fn announce_all(&mut self) {
        self.sink.emit(|| Event::Replaced(Box::new(self.board.clone())));
        self.sink.emit(|| Event::Rerouted(Box::new(self.tuning.routes().clone())));
        self.sink.emit(|| Event::Theme(self.tuning.theme));
    }

    /// Emits an event that is no change to the board.
    #[inline]
    pub(in crate::engine) fn announce(&mut self, event: impl FnOnce() -> Event) {
        self.sink.emit(event);
    }

    /// Starts or stops collecting events, and drops those that were not taken.
    pub(in crate::engine) fn watch(&mut self, watched: bool) {
        self.sink = Sink::new(watched);
    }

    pub(in crate::engine) fn take_events(&mut self) -> Vec<Event> {
        self.sink.take()
    }

    /// Queues a hit on each cell, for a script.
    pub fn hit(&mut self, cells: CellSet, cause: Cause, source: Option<Source>) -> Result<()> {
        self.turn.stirred = true;
        self.turn.queue(Batch { cells, cause, source, of_match: false })
    }
}

/// Ways to ask what would be. Each puts the world back before it returns, and so needs no event. They take the
/// world's holder, since the question may need more than the world.
impl World {
    /// Asks `question` as though the board were `draft`. The question may only read.
    pub(in crate::engine) fn suppose_board<H: AsMut<Self>, T>(
        holder: &mut H,
        draft: &mut Board,
        question: impl FnOnce(&mut H) -> T,
    ) -> T {
        std::mem::swap(&mut holder.as_mut().board, draft);
        let answer = question(holder);
        std::mem::swap(&mut holder.as_mut().board, draft);
        answer
    }

    /// Asks `question` as though two pieces had changed places. The question may only read.
    #[inline]
    pub(in crate::engine) fn suppose_swap<H: AsMut<Self>, T>(
        holder: &mut H,
        [a, b]: [Pos; 2],
        question: impl FnOnce(&mut H) -> T,
    ) -> T {
        holder.as_mut().board.swap(a, b);
        let answer = question(holder);
        holder.as_mut().board.swap(a, b);
        answer
    }

    /// Runs `attempt` unwatched, and then becomes `before`, which is a copy of the world as it was.
    pub(in crate::engine) fn rehearse<H: AsMut<Self>, T>(
        holder: &mut H,
        before: &Self,
        attempt: impl FnOnce(&mut H) -> T,
    ) -> T {
        let sink = std::mem::take(&mut holder.as_mut().sink);
        let outcome = attempt(holder);
        let world = holder.as_mut();
        world.copy_unannounced(before);
        world.sink = sink;
        outcome
    }

    /// Runs `change`, which emits its events only once it cannot fail, and undoes it if it does.
    pub(in crate::engine) fn all_or_nothing<H: AsMut<Self>>(
        holder: &mut H,
        change: impl FnOnce(&mut H) -> Result<()>,
    ) -> Result<()> {
        let before = holder.as_mut().clone();
        change(holder).inspect_err(|_| holder.as_mut().copy_unannounced(&before))
    }
}
