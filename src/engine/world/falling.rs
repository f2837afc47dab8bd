//! Pieces that fall, slide, enter and leave, each with its event. This is a part of [`World`].

use super::World;
use super::event::Event;
use crate::board::{Board, GemSpec, KindId, Piece, PieceId, Pos, Traits};
use crate::fault::Result;
use crate::rules::Patch;

/// Each of these fails if the routes form a ring.
impl World {
    /// Whether no piece can fall, slide, enter or leave.
    #[inline]
    pub(in crate::engine) fn is_still(&mut self) -> Result<bool> {
        Ok(self.board.is_still(self.tuning.flow(&self.board)?))
    }

    /// No piece falls through more cells than this.
    #[inline]
    pub(in crate::engine) fn longest_fall(&mut self) -> Result<usize> {
        Ok(self.tuning.flow(&self.board)?.longest_fall)
    }

    /// Lets every piece fall straight as far as it can. Returns how many fell.
    #[inline]
    pub(in crate::engine) fn fall(&mut self) -> Result<usize> {
        let flow = self.tuning.flow(&self.board)?;
        let mut fallen = 0;
        if self.sink.is_watched() {
            self.board.fall(flow, |board, from, to| {
                fallen += 1;
                self.sink.emit(|| fell(board, flow.path(board, from, to)));
            });
        } else {
            self.board.fall(flow, |_, _, _| fallen += 1);
        }
        Ok(fallen)
    }

    /// Slides one piece diagonally. Returns whether any could.
    #[inline]
    pub(in crate::engine) fn slide(&mut self) -> Result<bool> {
        let Some((from, to)) = self.board.slide(self.tuning.flow(&self.board)?) else { return Ok(false) };
        self.sink.emit(|| fell(&self.board, vec![from, to]));
        Ok(true)
    }

    /// Takes away a piece that has reached an exit.
    #[inline]
    pub(in crate::engine) fn leave(&mut self) -> Result<Option<(Pos, Piece)>> {
        let pos = self.board.leaving(self.tuning.flow(&self.board)?);
        let Some((pos, piece)) = pos.and_then(|pos| Some((pos, self.board[pos].piece?))) else { return Ok(None) };
        self.board.set_piece(pos, None);
        self.tally(piece.kind, piece.gem);
        self.sink.emit(|| Event::Exited { pos, piece });
        Ok(Some((pos, piece)))
    }

    /// The first source that has room, and where a piece that enters there would come to rest.
    #[inline(always)]
    pub(in crate::engine) fn vacancy(&mut self) -> Result<Option<(Pos, Pos)>> {
        Ok(self.board.vacancy(self.tuning.flow(&self.board)?))
    }

    /// Lets a piece in at `source`: the one that a script has chosen, or else the next to be drawn.
    #[inline(always)]
    pub(in crate::engine) fn enter(&mut self, chosen: Option<&Patch>, source: Pos, landing: Pos) -> Result<()> {
        let piece = match chosen {
            Some(patch) => self.spawned(patch)?,
            None => self.draw_piece()?,
        };
        let to = if piece.traits.has(Traits::FALLS) { landing } else { source };
        self.board.set_piece(to, Some(piece));
        if self.sink.is_watched() {
            let path = self.tuning.flow(&self.board)?.path(&self.board, source, to);
            self.sink.emit(|| Event::Entered { piece, path });
        }
        Ok(())
    }

    /// The next piece to enter, when no script chooses it.
    #[inline(always)]
    fn draw_piece(&mut self) -> Result<Piece> {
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
    fn spawned(&mut self, patch: &Patch) -> Result<Piece> {
        let gemless = patch.kind.is_some_and(|kind| self.rules.legend.kinds[kind.index()].gemless);
        let gem = patch.gem.or((!gemless).then_some(GemSpec::Random));
        self.piece_from(&Patch { gem, ..*patch }, None, None)
    }
}

fn fell(board: &Board, path: Vec<Pos>) -> Event {
    let landed = path.last().and_then(|&to| board[to].piece);
    Event::Fell { id: landed.map_or(PieceId::MIN, |piece| piece.id), path }
}
