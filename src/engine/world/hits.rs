//! Hits, where they come from, and what they land on.

use crate::board::{Board, CellSet, Direction, GemId, KindId, Layer, Piece, PieceId, Pos, Seam, Tile};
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

/// A piece, a floor, a cover or an edge, and where it is.
#[derive(Clone, Copy)]
pub struct Placed {
    pub pos: Pos,
    pub tile: Tile,
    pub id: Option<PieceId>,
    pub gem: Option<GemId>,
    /// The side of `pos` that an edge lies on.
    pub side: Option<Direction>,
}

impl Placed {
    pub fn piece(pos: Pos, piece: &Piece) -> Self {
        Self { pos, tile: piece.tile(), id: Some(piece.id), gem: piece.gem, side: None }
    }

    pub fn edge(board: &Board, seam: Seam) -> Option<Self> {
        let tile = board.edge(seam)?.tile;
        Some(Self { pos: seam.0, tile, id: None, gem: None, side: Some(seam.side(board.tiling())) })
    }

    /// What lies in that layer of the cell. A big piece is at its top left cell.
    #[inline]
    pub fn on(board: &Board, pos: Pos, layer: Layer) -> Option<Self> {
        match layer {
            Layer::Piece => {
                let pos = board.anchor(pos);
                board[pos].piece.as_ref().map(|piece| Self::piece(pos, piece))
            }
            _ => board[pos].tile(layer).map(|tile| Self { pos, tile, id: None, gem: None, side: None }),
        }
    }

    pub fn source(&self) -> Source {
        Source { pos: self.pos, kind: Some(self.tile.kind), gem: self.gem }
    }
}
