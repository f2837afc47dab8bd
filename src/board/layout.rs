//! A board as it is written, before its pieces have ids and all their gems.

use super::{Board, Cell, Edge, GemId, Layer, Legend, Piece, PieceId, Pos, Tile, Tiling};
use crate::fault::{Fault, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GemSpec {
    None,
    Random,
    Gem(GemId),
}

/// A piece that is yet to get an id, and perhaps a gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceSpec {
    pub tile: Tile,
    pub gem: GemSpec,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSpec {
    pub piece: Option<PieceSpec>,
    /// It is written `=`: a big piece reaches over it.
    pub is_part: bool,
    pub under: Option<Tile>,
    pub floor: Option<Tile>,
    pub cover: Option<Tile>,
    pub hole: bool,
}

impl CellSpec {
    pub fn tile(&self, layer: Layer) -> Option<Tile> {
        if layer == Layer::Piece { self.piece.map(|piece| piece.tile) } else { self.with(None).tile(layer) }
    }

    /// The cell, with `piece` for its own.
    pub fn with(&self, piece: Option<Piece>) -> Cell {
        Cell { piece, part_of: None, under: self.under, floor: self.floor, cover: self.cover, hole: self.hole }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub width: u8,
    pub height: u8,
    pub tiling: Tiling,
    /// In reading order.
    pub cells: Vec<CellSpec>,
    pub edges: Vec<Edge>,
}

impl Layout {
    /// In reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    pub fn contains(&self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    pub fn has_cell(&self, pos: Pos) -> bool {
        self.contains(pos) && !self[pos].hole
    }

    /// The board with all but its pieces.
    pub fn ground(&self) -> Board {
        let mut board = Board::tiled(self.tiling, self.width, self.height);
        for (pos, spec) in board.positions().zip(&self.cells) {
            board.set(pos, spec.with(None));
        }
        for &edge in &self.edges {
            board.set_edge(edge.seam, Some(edge));
        }
        board
    }

    /// Fails unless each edge lies between two cells, and each big piece is whole.
    pub fn check(&self, legend: &Legend) -> Result<()> {
        let mut board = self.ground();
        for edge in &self.edges {
            board.seam(edge.seam.0, edge.seam.side(self.tiling))?;
        }
        let spec_at = |board: &Board, pos: Pos| self.cells[board.reading_index(pos)];
        for pos in board.positions() {
            let spec = spec_at(&board, pos);
            if spec.is_part && board[pos].part_of.is_none() {
                return Err(Fault::new(format!("no big piece reaches the `=` at {pos}")).help(BIG_PIECES));
            }
            let piece = spec.piece.map(|piece| legend.piece(PieceId::MIN, piece.tile, None));
            let Some(big) = piece.filter(|piece| piece.traits.is_big()) else { continue };
            board.check_room(pos, big.traits)?;
            if let Some(cut) = big.traits.cells_from(pos).skip(1).find(|&part| !spec_at(&board, part).is_part) {
                let [width, height] = big.traits.size();
                let problem = if spec_at(&board, cut).piece.is_some() { "overlaps the piece" } else { "is cut" };
                return Err(
                    Fault::new(format!("the {width}×{height} piece at {pos} {problem} at {cut}")).help(BIG_PIECES)
                );
            }
            board.set_piece(pos, Some(big));
        }
        Ok(())
    }
}

impl std::ops::Index<Pos> for Layout {
    type Output = CellSpec;

    fn index(&self, pos: Pos) -> &CellSpec {
        &self.cells[usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)]
    }
}

impl std::ops::IndexMut<Pos> for Layout {
    fn index_mut(&mut self, pos: Pos) -> &mut CellSpec {
        &mut self.cells[usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)]
    }
}

const BIG_PIECES: &str = "write a big piece's symbol in its top left cell, and `=` in each of its others";
