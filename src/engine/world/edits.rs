//! Changes to the board, each with its event. This is a part of [`World`].

use super::World;
use super::event::{Event, Sink};
use super::hits::{Batch, Source};
use super::supply::Supply;
use crate::board::{Blocks, Board, Cell, CellSet, GemId, KindId, Layer, Piece, Pos, Routes, Seam, Shift, Tile};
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

    /// Sets a floor or the cover of a cell for a script, or with no patch takes it away. A floor of a given kind goes
    /// into that kind's layer, and otherwise the highest is meant.
    pub fn patch_tile(&mut self, pos: Pos, sort: Layer, patch: Option<&Patch>) -> Result<()> {
        let mut cell = self.board[pos];
        let highest = if sort == Layer::Floor { cell.top_floor() } else { sort };
        let layer = patch.and_then(|patch| patch.kind).map_or(highest, |kind| self.rules.kind(kind).layer);
        let tile = patch.map(|patch| self.patched(pos, layer, cell.tile(layer), patch)).transpose()?;
        match layer {
            Layer::Under => cell.under = tile,
            Layer::Floor => cell.floor = tile,
            _ => cell.cover = tile,
        }
        self.change(pos, cell);
        Ok(())
    }

    fn patched(&self, pos: Pos, layer: Layer, old: Option<Tile>, patch: &Patch) -> Result<Tile> {
        let fault = || Fault::new(format!("{pos} has no {0} to change, so the new {0} needs a `kind`", layer.name()));
        self.rules.patched(old, patch).ok_or_else(fault)
    }

    /// The same for a piece. One that was there keeps its id, and a big one is changed or replaced as a whole.
    pub fn patch_piece(&mut self, pos: Pos, patch: Option<&Patch>) -> Result<()> {
        let anchor = self.board.anchor(pos);
        let old = self.board[anchor].piece;
        let Some(patch) = patch else {
            self.change_piece(anchor, None);
            return Ok(());
        };
        let new = self.supply().piece_from(patch, old.map(|old| old.tile()), old.and_then(|old| old.gem))?;
        let pos = if old.is_some_and(|old| old.kind == new.kind) { anchor } else { pos };
        if new.traits.is_big() {
            self.board.check_room(pos, new.traits)?;
        }
        if pos != anchor {
            self.change_piece(anchor, None);
        }
        for part in new.traits.cells_from(pos).skip(1) {
            self.change_piece(part, None);
        }
        self.change_piece(pos, Some(Piece { id: self.board[pos].piece.map_or(new.id, |old| old.id), ..new }));
        Ok(())
    }

    fn change_piece(&mut self, pos: Pos, piece: Option<Piece>) {
        self.change(pos, Cell { piece, ..self.board[pos] });
    }

    fn change(&mut self, pos: Pos, cell: Cell) {
        if cell != self.board[pos] {
            self.board.set(pos, cell);
            self.turn.stirred = true;
            self.sink.emit(|| Event::Changed { pos, cell });
        }
    }

    /// Sets what lies between two cells for a script, or with no patch takes it away.
    pub fn patch_edge(&mut self, seam: Seam, patch: Option<&Patch>) -> Result<()> {
        let old = self.board.edge(seam).map(|edge| edge.tile);
        let new = patch.map(|patch| self.patched(seam.0, Layer::Edge, old, patch)).transpose()?;
        let anchor = self.board.anchor(seam.0);
        let stops_falls = new.is_some_and(|tile| self.rules.legend.edge(seam, tile).blocks.has(Blocks::FALL));
        if stops_falls && anchor == self.board.anchor(seam.1) {
            return Err(Fault::new(format!(
                "an edge between {} and {} would cut the big piece at {anchor}",
                seam.0, seam.1
            )));
        }
        if new != old {
            self.turn.stirred = true;
            self.change_edge(seam, new, false);
        }
        Ok(())
    }

    /// Takes a hit point from an edge, which is `tile`. Returns whether that cleared it.
    pub(in crate::engine) fn damage_edge(&mut self, seam: Seam, tile: Tile) -> bool {
        let left = (tile.hp > 1).then(|| Tile { hp: tile.hp - 1, ..tile });
        self.change_edge(seam, left, true);
        if left.is_none() {
            self.tally(tile.kind, None);
        }
        left.is_none()
    }

    fn change_edge(&mut self, seam: Seam, tile: Option<Tile>, is_hit: bool) {
        let old = self.board.edge(seam).map(|edge| edge.tile);
        let new = tile.map(|tile| self.rules.legend.edge(seam, tile));
        self.board.set_edge(seam, new);
        if old.map(|old| old.kind) != tile.map(|tile| tile.kind) {
            self.tuning.forget_flow();
        }
        self.sink.emit(|| Event::Edged { seam, old, new, is_hit });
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
        if self.board.has_cell(pos) && !self.board[pos].is_taken() {
            let piece = self.supply().spawned(patch)?;
            self.board.set_piece(pos, Some(piece));
            self.sink.emit(|| Event::SlidIn { pos, piece });
        }
        Ok(())
    }

    /// Takes a piece away quietly, and shows it drawn into another cell.
    pub fn gather(&mut self, pos: Pos, into: Pos) {
        let pos = self.board.anchor(pos);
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

    /// Puts what a match of `gem` makes where it has room.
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
