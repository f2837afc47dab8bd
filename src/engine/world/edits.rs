//! Changes to the board, each with its event.

use super::{Batch, Event, World};
use crate::board::{Board, Cell, Flow, GemId, GemSpec, KindId, Layer, Piece, PieceId, Pos, Routes, Tile, Traits};
use crate::fault::{Fault, Result};
use crate::rules::Patch;

impl World {
    #[inline]
    pub fn new_piece(&mut self, tile: Tile, gem: Option<GemId>) -> Piece {
        let id = self.next_id;
        self.next_id = id.checked_add(1).unwrap_or(PieceId::MIN);
        self.rules.legend.piece(id, tile, gem)
    }

    /// A new piece as `patch` describes it. Where it names no gem the piece gets `gem`, or else a random one if it
    /// is ordinary.
    pub fn piece_from(&mut self, patch: &Patch, old: Option<Tile>, gem: Option<GemId>) -> Result<Piece> {
        let ordinary = self.rules.legend.tile(KindId::GEM);
        let tile = self.rules.patched(old.or(Some(ordinary)), patch).unwrap_or(ordinary);
        let gem = match (patch.gem, gem) {
            (Some(GemSpec::Gem(gem)), _) | (None, Some(gem)) => Some(gem),
            (Some(GemSpec::None), _) if tile.kind == KindId::GEM => {
                return Err(Fault::new("an ordinary piece must have a gem").help("give it a `kind`, or a `gem`"));
            }
            (Some(GemSpec::None), _) => None,
            (None, None) if tile.kind != KindId::GEM => None,
            (Some(GemSpec::Random), _) | (None, None) => Some(self.tuning.draw_gem(&mut self.random)?),
        };
        Ok(self.new_piece(tile, gem))
    }

    /// The next piece to enter, when no script chooses it.
    #[inline]
    pub fn draw_piece(&mut self) -> Result<Piece> {
        let (kind, gem) = match self.refill.pop_front() {
            Some(gem) => (KindId::GEM, Some(gem)),
            None => self.tuning.draw_piece(&mut self.random)?,
        };
        match gem {
            Some(_) => Ok(self.new_piece(self.rules.legend.tile(kind), gem)),
            None => self.spawned(&Patch { kind: Some(kind), ..Patch::default() }),
        }
    }

    /// A piece that enters. It gets a random gem, unless `patch` or its kind says otherwise.
    pub fn spawned(&mut self, patch: &Patch) -> Result<Piece> {
        let gemless = patch.kind.is_some_and(|kind| self.rules.legend.kinds[kind.index()].gemless);
        let gem = patch.gem.or((!gemless).then_some(GemSpec::Random));
        self.piece_from(&Patch { gem, ..*patch }, None, None)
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

    pub fn swap(&mut self, a: Pos, b: Pos) {
        self.board.swap(a, b);
        self.turn.stirred = true;
        self.sink.emit(|| Event::Moved(vec![(a, b), (b, a)]));
    }

    /// Moves pieces all at once. No piece may be lost or doubled by it.
    pub fn rearrange(&mut self, steps: Vec<(Pos, Pos)>) {
        self.board.rearrange(&steps);
        self.turn.stirred = true;
        self.sink.emit(|| Event::Moved(steps));
    }

    /// Takes a hit point from `tile`, which lies in that layer of the cell. Returns whether that cleared it.
    #[inline(always)]
    pub fn damage(&mut self, pos: Pos, layer: Layer, tile: Tile, hit: &Batch) -> bool {
        let gem = self.board[pos].piece.filter(|_| layer == Layer::Piece).and_then(|piece| piece.gem);
        self.board.set_hp(pos, layer, tile.hp - 1);
        if tile.hp > 1 {
            self.sink.emit(|| Event::Damaged { pos, layer, tile: Tile { hp: tile.hp - 1, ..tile } });
            return false;
        }
        self.tally(tile.kind, gem);
        self.turn.cleared += u32::from(layer == Layer::Piece);
        let from = hit.source.map(|source| source.pos);
        self.sink.emit(|| Event::Cleared { pos, layer, tile, gem, cause: hit.cause.clone(), from });
        true
    }

    /// The usual hit, done at once: on a bare piece that it clears and that no script listens to.
    #[inline(always)]
    pub fn clear_if_simple(&mut self, pos: Pos, hit: &Batch) -> bool {
        let Cell { piece: Some(piece @ Piece { hp: 1, .. }), floor: None, cover: None, .. } = &self.board[pos] else {
            return false;
        };
        let kind = self.rules.kind(piece.kind);
        let is_simple = kind.on_hit.is_none() && kind.on_clear.is_none() && kind.is_hit_by(&hit.cause);
        is_simple && self.damage(pos, Layer::Piece, piece.tile(), hit)
    }

    #[inline]
    fn tally(&mut self, kind: KindId, gem: Option<GemId>) {
        let count = |tally: &mut i64| *tally = tally.saturating_add(1);
        count(&mut self.tallies.kinds[kind.index()]);
        gem.into_iter().for_each(|gem| count(&mut self.tallies.gems[gem.index()]));
    }

    pub fn place_made(&mut self, pos: Pos, piece: Piece) {
        self.board.set_piece(pos, Some(piece));
        self.sink.emit(|| Event::Made { pos, piece });
    }

    /// Returns how many pieces fell.
    #[inline]
    pub fn fall(&mut self, flow: &Flow) -> usize {
        let (sink, mut fallen) = (&mut self.sink, 0);
        self.board.fall(flow, |board, from, to| {
            fallen += 1;
            sink.emit(|| fell(board, flow.path(board, from, to)));
        });
        fallen
    }

    /// Slides one piece diagonally. Returns whether any could.
    #[inline]
    pub fn slide(&mut self, flow: &Flow) -> bool {
        let Some((from, to)) = self.board.slide(flow) else { return false };
        self.sink.emit(|| fell(&self.board, vec![from, to]));
        true
    }

    #[inline]
    pub fn enter(&mut self, flow: &Flow, piece: Piece, source: Pos, landing: Pos) {
        let to = if piece.traits.has(Traits::FALLS) { landing } else { source };
        self.board.set_piece(to, Some(piece));
        self.sink.emit(|| Event::Entered { piece, path: flow.path(&self.board, source, to) });
    }

    /// Takes away a piece that has reached an exit.
    pub fn leave(&mut self, flow: &Flow) -> Option<(Pos, Piece)> {
        let pos = self.board.leaving(flow)?;
        let piece = self.board[pos].piece?;
        self.board.set_piece(pos, None);
        self.tally(piece.kind, piece.gem);
        self.sink.emit(|| Event::Exited { pos, piece });
        Some((pos, piece))
    }

    /// Puts in a board of any size and shape. Whatever was aimed at the old one is dropped. The caller
    /// announces it, once it is dealt.
    pub fn replace_board(&mut self, board: Board) {
        self.board = board;
        self.turn.batches.clear();
        self.turn.forced.clear();
        self.turn.moved.clear();
        self.tuning.set_routes(self.tuning.routes().clone(), &self.board);
    }

    /// Tells the sink of the board, its routes and the theme as they stand, after changes that had no events.
    pub fn announce_all(&mut self) {
        self.sink.emit(|| Event::Replaced(Box::new(self.board.clone())));
        self.sink.emit(|| Event::Rerouted(Box::new(self.tuning.routes().clone())));
        self.sink.emit(|| Event::Theme(self.tuning.theme));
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
}

fn fell(board: &Board, path: Vec<Pos>) -> Event {
    let landed = path.last().and_then(|&to| board[to].piece);
    Event::Fell { id: landed.map_or(PieceId::MIN, |piece| piece.id), path }
}
