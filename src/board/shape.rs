//! The shapes that match rules declare, such as `XXX`.

use super::{Pos, Tiling};
use crate::fault::{Fault, Result};

pub(super) const MAX_SHAPE_SIDE: usize = 8;
const MAX_SHAPE_CELLS: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// As `(y, x)` from the top left of their bounding box, in reading order.
    cells: Vec<(i8, i8)>,
    /// Whether its first column is a lowered one. Among hexagons, it fits only where that is so.
    starts_lowered: bool,
}

/// A shape as it was written, and whether it may be turned and mirrored.
#[derive(Clone, Debug)]
pub struct Turning {
    pub shape: Shape,
    pub turns: bool,
}

impl Turning {
    /// Each distinct way that it can lie, less any that is too large to be searched for.
    pub fn orientations(&self, tiling: Tiling) -> Vec<Shape> {
        let mut all = Vec::new();
        for shape in self.laid_every_way(tiling) {
            if shape.fits() && !all.contains(&shape) {
                all.push(shape);
            }
        }
        all
    }

    /// A shape that is turned among hexagons can grow.
    pub fn check_size(&self, tiling: Tiling) -> Result<()> {
        let problem = || format!("turned on a hex grid, it is more than {MAX_SHAPE_SIDE} cells wide or high");
        if self.laid_every_way(tiling).iter().all(Shape::fits) { Ok(()) } else { Err(Fault::new(problem())) }
    }

    fn laid_every_way(&self, tiling: Tiling) -> Vec<Shape> {
        match tiling {
            Tiling::Square => self.among_squares(),
            Tiling::Hex => self.among_hexagons(),
        }
    }

    fn among_squares(&self) -> Vec<Shape> {
        let ways = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().flat_map(|flip| [(flip, false), (flip, true)]);
        let laid = |((flip_y, flip_x), transposed): ((i8, i8), bool)| {
            let cells = self.shape.cells.iter().map(|&(y, x)| if transposed { (x, y) } else { (y, x) });
            Shape { starts_lowered: false, ..Shape::normalized(cells.map(|(y, x)| (y * flip_y, x * flip_x)).collect()) }
        };
        ways.take(if self.turns { usize::MAX } else { 1 }).map(laid).collect()
    }

    /// Cells are turned as axial `(row, column)`, and then laid from a column of each height.
    fn among_hexagons(&self) -> Vec<Shape> {
        const SIDES: usize = 6;
        let Shape { cells, starts_lowered } = &self.shape;
        let is_one_row = cells.iter().all(|&(y, _)| y == 0);
        let axial = |&(y, x): &(i8, i8)| {
            let x = x + i8::from(*starts_lowered);
            (if is_one_row { 0 } else { y - x.div_euclid(2) }, x)
        };
        let turned = |cells: &Vec<(i8, i8)>| Some(cells.iter().map(|&(row, column)| (row + column, -row)).collect());
        let mirrored = |cells: &[(i8, i8)]| cells.iter().map(|&(row, column)| (row + column, -column)).collect();
        let turns = std::iter::successors(Some(cells.iter().map(axial).collect()), turned);
        let mut ways: Vec<Vec<(i8, i8)>> = turns.take(if self.turns { SIDES } else { 1 }).collect();
        // A row that does not turn still slants both ways.
        if self.turns || is_one_row {
            ways.extend(ways.iter().map(|cells| mirrored(cells)).collect::<Vec<_>>());
        }
        let laid = |cells: &[(i8, i8)], shift: i8| {
            let on_board = |&(row, column): &(i8, i8)| (row + (column + shift).div_euclid(2), column + shift);
            Shape::normalized(cells.iter().map(on_board).collect())
        };
        ways.iter().flat_map(|cells| [laid(cells, 0), laid(cells, 1)]).collect()
    }
}

impl Shape {
    /// Reads rows in which `X` counts and `.` is anything.
    pub fn parse<'a>(rows: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let rows = rows.into_iter().flat_map(|text| text.split(['/', '\n'])).filter(|row| !row.trim().is_empty());
        let mut cells = Vec::new();
        for (y, row) in rows.enumerate() {
            for (x, mark) in row.chars().filter(|mark| !mark.is_whitespace()).enumerate() {
                if x.max(y) >= MAX_SHAPE_SIDE {
                    return Err(Fault::new(format!("a shape is at most {MAX_SHAPE_SIDE} cells wide and high")));
                }
                match mark {
                    'X' => cells.push((y as i8, x as i8)),
                    '.' => {}
                    _ => {
                        return Err(Fault::new(format!("`{mark}` in row {} of the shape means nothing", y + 1))
                            .help("write `X` for a cell that counts, and `.` for any other"));
                    }
                }
            }
        }
        if !(2..=MAX_SHAPE_CELLS).contains(&cells.len()) {
            return Err(Fault::new(format!("a shape has from 2 to {MAX_SHAPE_CELLS} `X`")));
        }
        Ok(Self::normalized(cells))
    }

    fn normalized(mut cells: Vec<(i8, i8)>) -> Self {
        let top = cells.iter().map(|&(y, _)| y).min().unwrap_or(0);
        let left = cells.iter().map(|&(_, x)| x).min().unwrap_or(0);
        for (y, x) in &mut cells {
            *y -= top;
            *x -= left;
        }
        cells.sort_unstable();
        Self { cells, starts_lowered: left % 2 != 0 }
    }

    fn fits(&self) -> bool {
        self.cells.iter().all(|&(y, x)| (y.max(x) as usize) < MAX_SHAPE_SIDE)
    }

    /// The cells as `(y, x)`.
    pub fn cells(&self) -> &[(i8, i8)] {
        &self.cells
    }

    /// Whether the top left of its bounding box can lie on `corner`.
    #[inline]
    pub fn can_start_at(&self, tiling: Tiling, corner: Pos) -> bool {
        tiling.is_lowered(corner.x) == self.starts_lowered
    }

    /// Whether some column within the shape is blank, as in `X.X`.
    pub(super) fn skips_a_column(&self) -> bool {
        let columns = self.cells.iter().fold(0u32, |columns, &(_, x)| columns | 1 << x);
        !(columns + 1).is_power_of_two()
    }

    /// The cells of this shape that lie in some copy of `part` within it, as bits by their order.
    pub(super) fn covered_by(&self, part: &Self, tiling: Tiling) -> u64 {
        let (first_y, first_x) = part.cells[0];
        let lies_alike = |&&(_, x): &&(i8, i8)| {
            let column = (x - first_x + i8::from(self.starts_lowered)).rem_euclid(2) as u8;
            part.can_start_at(tiling, Pos::new(column, 0))
        };
        let copy_at = |&(y, x): &(i8, i8)| {
            part.cells.iter().try_fold(0, |bits, &(part_y, part_x)| {
                Some(bits | 1u64 << self.cells.binary_search(&(y + part_y - first_y, x + part_x - first_x)).ok()?)
            })
        };
        self.cells.iter().filter(lies_alike).filter_map(copy_at).fold(0, |all, copy| all | copy)
    }
}
