//! Changes to the board, each with its event. This is a part of [`World`].

use super::World;
use super::event::{Event, Sink};
use super::hits::{Batch, Source};
use super::supply::Supply;
use crate::board::{Board, CellSet, GemId, KindId, Layer, Piece, Pos, Routes, Shift, Tile};
use crate::fault::{Fault, Result};
use crate::rules::{Cause, Patch};

impl World {
    pub(super) fn supply(&mut self) -> Supply<'_> {
        let Self { rules, tuning, random, refill, next_id, .. } = self;
        Supply { rules, tuning, random, given: refill, next_id }
    }

    /// A piece that is yet to be put on the board.
    pub(in crate::engine) fn new_piece(&mut self, tile: Tile, gem: Option<GemId>) -> Piece {
        self.supply().new_piece(tile, gem)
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
                let new = self.supply().piece_from(patch, old, cell.piece.and_then(|piece| piece.gem))?;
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

    pub fn shift(&mut self, shift: Shift) {
        shift.apply(&mut self.board);
        self.turn.stirred = true;
        self.sink.emit(|| Event::Shifted(Box::new(shift)));
    }

    /// Puts a new piece in a cell that a shift has vacated, unless a script has filled it since.
    pub fn slide_in(&mut self, pos: Pos, patch: &Patch) -> Result<()> {
        if self.board.has_cell(pos) && self.board[pos].piece.is_none() {
            let piece = self.supply().spawned(patch)?;
            self.board.set_piece(pos, Some(piece));
            self.sink.emit(|| Event::SlidIn { pos, piece });
        }
        Ok(())
    }

    /// Takes a piece away quietly, and shows it drawn into another cell.
    pub fn gather(&mut self, pos: Pos, into: Pos) {
        if let Some(piece) = self.board[pos].piece {
            self.board.set_piece(pos, None);
            self.turn.stirred = true;
            self.sink.emit(|| Event::Gathered { pos, piece, into });
        }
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
        self.note_cleared(pos, layer, tile, gem, cause, source);
        true
    }

    /// The usual hit, done at once: on an ordinary piece that it clears, alone in its cell. Returns whether it was one.
    #[inline(always)]
    pub(in crate::engine) fn clear_if_bare(&mut self, pos: Pos, cause: &Cause, source: Option<Source>) -> bool {
        let Some(piece) = self.board.take_bare_piece(pos) else { return false };
        self.note_cleared(pos, Layer::Piece, piece.tile(), piece.gem, cause, source);
        true
    }

    #[inline(always)]
    fn note_cleared(
        &mut self,
        pos: Pos,
        layer: Layer,
        tile: Tile,
        gem: Option<GemId>,
        cause: &Cause,
        source: Option<Source>,
    ) {
        self.tally(tile.kind, gem);
        self.turn.totals.cleared += u32::from(layer == Layer::Piece);
        self.sink.emit(move || Event::Cleared {
            pos,
            layer,
            tile,
            gem,
            cause: cause.clone(),
            from: source.map(|it| it.pos),
        });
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
        let piece = self.supply().piece_from(patch, None, gem)?;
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
