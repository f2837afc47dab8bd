//! A move as a gesture names it: by its pieces, wherever they may have gone by the time that it is played.

use crate::board::{Board, PieceId, Pos};
use crate::engine::Move;

/// For each cell, the piece that was seen there. A cell with no piece is named as a cell.
#[derive(Clone, Default)]
pub struct Targets(Vec<(Pos, Option<PieceId>)>);

impl Targets {
    pub fn on(board: &Board, cells: &[Pos]) -> Self {
        let piece = |pos: Pos| board.has_cell(pos).then(|| board[pos].piece).flatten().map(|piece| piece.id);
        Self(cells.iter().map(|&pos| (pos, piece(pos))).collect())
    }

    /// Where they are on another board, if all are there.
    pub fn find_on(&self, board: &Board) -> Option<Vec<Pos>> {
        let find = |&(seen, id): &(Pos, Option<PieceId>)| {
            let holds_it = |&pos: &Pos| board.contains(pos) && board[pos].piece.map(|piece| piece.id) == id;
            if id.is_none() || holds_it(&seen) { Some(seen) } else { board.positions().find(holds_it) }
        };
        self.0.iter().map(find).collect()
    }
}

#[derive(Clone)]
pub struct Intent {
    /// On the board as it was seen.
    pub seen: Move,
    targets: Targets,
}

impl Intent {
    pub fn on(board: &Board, seen: Move) -> Self {
        Self { targets: Targets::on(board, seen.cells()), seen }
    }

    /// For a move that names its cells by itself, as a button's does.
    pub fn as_it_stands(played: Move) -> Self {
        Self { targets: Targets(played.cells().iter().map(|&pos| (pos, None)).collect()), seen: played }
    }

    /// The same move on another board, unless one of its pieces is gone.
    pub fn move_on(&self, board: &Board) -> Option<Move> {
        Some(self.seen.with_cells(self.targets.find_on(board)?))
    }
}
