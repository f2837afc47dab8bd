//! The shapes that match rules declare, such as `XXX`.

use crate::fault::{Fault, Result};

pub(super) const MAX_SHAPE_SIDE: usize = 8;
const MAX_SHAPE_CELLS: usize = 25;

/// Cells as `(y, x)` from the top left of their bounding box, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape(Vec<(i8, i8)>);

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
        Self(cells)
    }

    /// Each distinct rotation and mirror image, this one first.
    pub fn orientations(&self) -> Vec<Self> {
        let mut all = Vec::new();
        for (flip_y, flip_x) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            for transposed in [false, true] {
                let turn = |&(y, x): &(i8, i8)| if transposed { (x, y) } else { (y, x) };
                let turned = Self::normalized(self.0.iter().map(turn).map(|(y, x)| (y * flip_y, x * flip_x)).collect());
                if !all.contains(&turned) {
                    all.push(turned);
                }
            }
        }
        all
    }

    /// The cells as `(y, x)`.
    pub fn cells(&self) -> &[(i8, i8)] {
        &self.0
    }

    /// Whether some column within the shape is blank, as in `X.X`.
    pub(super) fn skips_a_column(&self) -> bool {
        let columns = self.0.iter().fold(0u32, |columns, &(_, x)| columns | 1 << x);
        !(columns + 1).is_power_of_two()
    }

    /// The cells of this shape that lie in some copy of `part` within it, as bits by their order.
    pub(super) fn covered_by(&self, part: &Self) -> u64 {
        let (first_y, first_x) = part.0[0];
        let copy_at = |&(y, x): &(i8, i8)| {
            part.0.iter().try_fold(0, |bits, &(part_y, part_x)| {
                Some(bits | 1u64 << self.0.binary_search(&(y + part_y - first_y, x + part_x - first_x)).ok()?)
            })
        };
        self.0.iter().filter_map(copy_at).fold(0, |all, copy| all | copy)
    }
}
