//! Lines of cells whose contents slide along them as one.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::cell_set::CellSet;
use super::grid::Board;
use super::pos::{Direction, Pos};
use super::tiling::Tiling;

#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    /// Each in the order of travel. Cells of one line need not touch.
    pub lines: Vec<Vec<Pos>>,
    /// With none, a line goes whichever way its cells do.
    pub direction: Option<Direction>,
    pub steps: usize,
    /// Each line is a ring. Otherwise what passes its end is gone.
    pub wraps: bool,
    /// Floors and covers go along.
    pub takes_layers: bool,
}

impl Shift {
    /// The cells of each straight line among `cells`, in the order of travel.
    pub fn lines_of(tiling: Tiling, cells: &CellSet, direction: Direction) -> Vec<Vec<Pos>> {
        let mut lines = BTreeMap::<i16, Vec<Pos>>::new();
        for pos in cells.iter() {
            lines.entry(tiling.line_number(pos, direction)).or_default().push(pos);
        }
        for line in lines.values_mut() {
            line.sort_by_key(|pos| (pos.x, pos.y));
            if !direction.is_forward() {
                line.reverse();
            }
        }
        lines.into_values().collect()
    }

    /// Where the contents of each cell go, unless they pass the end.
    pub fn steps(&self) -> BTreeMap<Pos, Option<Pos>> {
        let mut steps = BTreeMap::new();
        for line in &self.lines {
            let ahead = |index: usize| {
                if self.wraps { (index + self.steps % line.len()) % line.len() } else { index + self.steps }
            };
            steps.extend(line.iter().enumerate().map(|(index, &pos)| (pos, line.get(ahead(index)).copied())));
        }
        steps
    }

    /// The cells that nothing slides into.
    pub fn vacated(&self) -> CellSet {
        let count = if self.wraps { 0 } else { self.steps };
        self.lines.iter().flat_map(|line| line.iter().take(count)).copied().collect()
    }

    /// All is lifted before any is put down, since a big piece lies on several lines.
    pub fn apply(&self, board: &mut Board) {
        let lifted: Vec<(Option<Pos>, Cell)> = self.steps().into_iter().map(|(from, to)| (to, board[from])).collect();
        for &pos in self.lines.iter().flatten() {
            if self.takes_layers { board.set(pos, Cell::default()) } else { board.set_piece(pos, None) }
        }
        for (to, cell) in lifted.into_iter().filter_map(|(to, cell)| Some((to?, cell))) {
            match self.takes_layers {
                true => board.set(to, Cell { part_of: board[to].part_of, ..cell }),
                false => board.set_piece(to, cell.piece),
            }
        }
    }
}

impl Board {
    /// The straight line through a cell, without its holes, in the order of travel.
    pub fn line_through(&self, pos: Pos, direction: Direction) -> Vec<Pos> {
        let number = |pos: Pos| self.tiling().line_number(pos, direction);
        let cells = self.select(|_| true).filter(|&other| number(other) == number(pos)).collect();
        Shift::lines_of(self.tiling(), &cells, direction).pop().unwrap_or_default()
    }
}
