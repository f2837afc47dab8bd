//! Hits, where they come from, and what they land on.

use crate::board::{Board, CellSet, GemId, KindId, Layer, Piece, PieceId, Pos, Tile};
use crate::rules::Cause;

/// Where a hit came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub pos: Pos,
    /// `None` for a match.
    pub kind: Option<KindId>,
    pub gem: Option<GemId>,
}

/// One hit on each of some cells.
#[derive(Clone, Debug)]
pub struct Batch {
    pub cells: CellSet,
    pub cause: Cause,
    pub source: Option<Source>,
    /// A match is scored when it is found, and any other batch by what it clears.
    pub of_match: bool,
}

/// A piece, a floor or a cover, and where it is.
#[derive(Clone, Copy)]
pub struct Placed {
    pub pos: Pos,
    pub tile: Tile,
    pub id: Option<PieceId>,
    pub gem: Option<GemId>,
}

impl Placed {
    pub fn piece(pos: Pos, piece: &Piece) -> Self {
        Self { pos, tile: piece.tile(), id: Some(piece.id), gem: piece.gem }
    }

    /// What lies in that layer of the cell.
    #[inline]
    pub fn on(board: &Board, pos: Pos, layer: Layer) -> Option<Self> {
        match layer {
            Layer::Piece => board[pos].piece.as_ref().map(|piece| Self::piece(pos, piece)),
            _ => board[pos].tile(layer).map(|tile| Self { pos, tile, id: None, gem: None }),
        }
    }

    pub fn source(&self) -> Source {
        Source { pos: self.pos, kind: Some(self.tile.kind), gem: self.gem }
    }
}
