//! Lines of cells whose contents slide along them as one.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::cell_set::CellSet;
use super::grid::Board;
use super::pos::{Direction, Pos};

#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    /// Each in the order of travel. Cells of one line need not touch.
    pub lines: Vec<Vec<Pos>>,
    pub direction: Direction,
    pub steps: usize,
    /// Each line is a ring. Otherwise what passes its end is gone.
    pub wraps: bool,
    /// Floors and covers go along.
    pub takes_layers: bool,
}

impl Shift {
    /// The cells of each row or column among `cells`, in the order of travel.
    pub fn lines_of(cells: &CellSet, direction: Direction) -> Vec<Vec<Pos>> {
        let mut lines = BTreeMap::<u8, Vec<Pos>>::new();
        for pos in cells.iter() {
            lines.entry(if direction.is_level() { pos.y } else { pos.x }).or_default().push(pos);
        }
        if matches!(direction, Direction::Left | Direction::Up) {
            lines.values_mut().for_each(|line| line.reverse());
        }
        lines.into_values().collect()
    }

    /// The cells that nothing slides into.
    pub fn vacated(&self) -> CellSet {
        let count = if self.wraps { 0 } else { self.steps };
        self.lines.iter().flat_map(|line| line.iter().take(count)).copied().collect()
    }

    pub fn apply(&self, board: &mut Board) {
        for line in &self.lines {
            let mut contents: Vec<Cell> = line.iter().map(|&pos| board[pos]).collect();
            contents.rotate_right(self.steps % line.len());
            if !self.wraps {
                contents[..self.steps.min(line.len())].fill(Cell::default());
            }
            for (&pos, cell) in line.iter().zip(contents) {
                board.set(pos, if self.takes_layers { cell } else { Cell { piece: cell.piece, ..board[pos] } });
            }
        }
    }
}

impl Board {
    /// The row or column through a cell, without its holes, in the order of travel.
    pub fn line_through(&self, pos: Pos, direction: Direction) -> Vec<Pos> {
        let is_on_it = |other: &Pos| if direction.is_level() { other.y == pos.y } else { other.x == pos.x };
        Shift::lines_of(&self.select(|_| true).filter(is_on_it).collect(), direction).pop().unwrap_or_default()
    }
}
