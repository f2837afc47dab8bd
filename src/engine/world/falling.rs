//! Pieces that fall, slide, enter and leave, each with its event. This is a part of [`World`].

use std::sync::Arc;

use super::World;
use super::event::Event;
use super::supply::Supply;
use crate::board::{Flow, Piece, Pos, Traits};
use crate::fault::Result;
use crate::rules::Patch;

/// Each of these fails if the routes form a ring.
impl World {
    /// Saves compiling the routes: `flow` is what that would give.
    pub(in crate::engine) fn set_flow(&mut self, flow: Arc<Flow>) {
        self.tuning.set_flow(flow);
    }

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
        let mut fallen = 0;
        loop {
            fallen += self.fall_small()?;
            if !self.board.has_big_pieces() || !self.fall_big()? {
                return Ok(fallen);
            }
            fallen += 1;
        }
    }

    /// Returns whether a big piece fell.
    #[cold]
    fn fall_big(&mut self) -> Result<bool> {
        let flow = self.tuning.flow(&self.board)?;
        let Some((piece, from, to)) = self.board.fall_big(flow) else { return Ok(false) };
        self.sink.emit(|| Event::Fell { id: piece.id, path: flow.path(from, to) });
        Ok(true)
    }

    #[inline(always)]
    fn fall_small(&mut self) -> Result<usize> {
        let flow = self.tuning.flow(&self.board)?;
        let mut fallen = 0;
        if self.sink.is_watched() {
            self.board.fall(flow, |piece, from, to| {
                fallen += 1;
                self.sink.emit(|| Event::Fell { id: piece.id, path: flow.path(from, to) });
            });
        } else {
            // Working out where each piece fell would cost as much as moving it.
            self.board.fall(flow, |_, _, _| fallen += 1);
        }
        Ok(fallen)
    }

    /// Slides one piece diagonally. Returns whether any could.
    #[inline]
    pub(in crate::engine) fn slide(&mut self) -> Result<bool> {
        let Some((piece, from, to)) = self.board.slide(self.tuning.flow(&self.board)?) else { return Ok(false) };
        self.sink.emit(|| Event::Fell { id: piece.id, path: vec![from, to] });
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

    /// Fills the sources in reading order, each completely before the next. Returns how many pieces entered.
    #[inline]
    pub(in crate::engine) fn refill(&mut self) -> Result<usize> {
        self.tuning.flow(&self.board)?;
        let Self { rules, board, tuning, random, refill, next_id, sink, .. } = self;
        let Some(flow) = tuning.compiled_flow() else { return Ok(0) };
        let mut supply = Supply { rules, tuning, random, given: refill, next_id };
        let mut entered = 0;
        if sink.is_watched() {
            board.pour(flow, supply.drawing(), |piece, source, to| {
                entered += 1;
                sink.emit(|| Event::Entered { piece, path: flow.path(source, to) });
            })?;
        } else {
            board.pour(flow, supply.drawing(), |_, _, _| entered += 1)?;
        }
        Ok(entered)
    }

    /// The first source that has room, and where a piece that enters there would come to rest.
    pub(in crate::engine) fn vacancy(&mut self) -> Result<Option<(Pos, Pos)>> {
        Ok(self.board.vacancy(self.tuning.flow(&self.board)?))
    }

    /// Lets one piece in at `source`: the one that a script has chosen, or else the next to be drawn.
    pub(in crate::engine) fn enter(&mut self, chosen: Option<&Patch>, source: Pos, landing: Pos) -> Result<()> {
        let piece = match chosen {
            Some(patch) => self.supply().spawned(patch)?,
            None => self.supply().drawing()()?,
        };
        let to = if piece.traits.has(Traits::FALLS) { landing } else { source };
        self.board.set_piece(to, Some(piece));
        let flow = self.tuning.flow(&self.board)?;
        self.sink.emit(|| Event::Entered { piece, path: flow.path(source, to) });
        Ok(())
    }
}
