//! How cells lie beside each other. Matching, swapping, falling and drawing all ask this.
//!
//! Hexagons stand in straight columns, and every second column lies half a cell lower. *Axial* coordinates undo that
//! zigzag, so that a step in one direction is the same offset from every cell.

use serde::{Deserialize, Serialize};

use super::{Direction, Pos};
use crate::fault::{Fault, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tiling {
    #[default]
    Square,
    Hex,
}

/// A point where cells meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corner {
    /// The highest of its cells, and of two that are level the left one.
    pub top: Pos,
    /// A hexagon is the highest cell of two corners.
    pub is_leftward: bool,
}

impl Tiling {
    pub const NAMES: [&str; 2] = ["square", "hex"];

    pub fn named(name: &str) -> Option<Self> {
        [Self::Square, Self::Hex].into_iter().find(|tiling| tiling.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn is_square(&self) -> bool {
        *self == Self::Square
    }

    /// One for each side of a cell.
    #[inline]
    pub fn directions(self) -> &'static [Direction] {
        use Direction::{Down, DownLeft, DownRight, Up, UpLeft, UpRight};
        match self {
            Self::Square => &Direction::STRAIGHT,
            Self::Hex => &[Up, UpLeft, UpRight, DownLeft, DownRight, Down],
        }
    }

    /// Reads the name of one of [`Self::directions`].
    pub fn direction(self, name: &str) -> Result<Direction> {
        let names = self.directions().iter().map(|direction| direction.name());
        match Direction::named(name) {
            Some(direction) if self.directions().contains(&direction) => Ok(direction),
            Some(_) => Err(Fault::new(format!("the cells of a {} grid have no side `{name}`", self.name()))
                .help(format!("they have `{}`", names.collect::<Vec<_>>().join("`, `")))),
            None => Err(Fault::unknown("direction", name, "", names)),
        }
    }

    /// Whether the cells of a column lie half a cell lower than those beside them.
    pub fn is_lowered(self, column: u8) -> bool {
        self == Self::Hex && column % 2 == 1
    }

    /// The next place that way, which may lie past the board's end.
    #[inline]
    pub fn step(self, pos: Pos, direction: Direction) -> Option<Pos> {
        match (self, direction.delta()) {
            (Self::Hex, (dx, dy)) if dx != 0 => {
                pos.offset(dx, if self.is_lowered(pos.x) { dy.max(0) } else { dy.min(0) }).filter(|_| dy != 0)
            }
            (_, (dx, dy)) => pos.offset(dx, dy),
        }
    }

    /// The side of `from` that `to` lies beyond, if they share one.
    pub fn side_toward(self, from: Pos, to: Pos) -> Option<Direction> {
        self.directions().iter().copied().find(|&side| self.step(from, side) == Some(to))
    }

    /// Whether the cells share a side or, with `diagonal`, a corner.
    #[inline]
    pub fn touches(self, a: Pos, b: Pos, diagonal: bool) -> bool {
        match (self, a.x.abs_diff(b.x), a.y.abs_diff(b.y)) {
            (_, 0, 1) | (_, 1, 0) => true,
            (Self::Square, 1, 1) => diagonal,
            (Self::Hex, 1, 1) => self.is_lowered(a.min(b).x),
            _ => false,
        }
    }

    /// The fewest steps between two places, each `[x, y]` as people count, where a diagonal of squares is one step.
    pub fn distance(self, from: [i64; 2], to: [i64; 2]) -> u128 {
        let [from, to] = [from, to].map(|[x, y]| self.axial([i128::from(x) - 1, i128::from(y) - 1]));
        let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        let slanted = if self == Self::Hex { dx + dy } else { 0 };
        dx.abs().max(dy.abs()).max(slanted.abs()).unsigned_abs()
    }

    pub(super) fn axial(self, [x, y]: [i128; 2]) -> [i128; 2] {
        if self == Self::Hex { [x, y - x.div_euclid(2)] } else { [x, y] }
    }

    /// What all cells have in common that lie on one line with `pos`, along `direction`.
    pub fn line_number(self, pos: Pos, direction: Direction) -> i16 {
        let [column, row] = self.axial([pos.x.into(), pos.y.into()]).map(|number| number as i16);
        match direction.forward() {
            Direction::Down => column,
            Direction::UpRight => row + column,
            _ => row,
        }
    }

    /// The places that a piece slides to, the left or upper one first.
    pub(super) fn slides(self, pos: Pos, gravity: Direction) -> [Option<Pos>; 2] {
        let (dx, dy) = gravity.delta();
        [-1, 1].map(|side| self.step(pos, Direction::of_delta((dx + side * dy.abs(), dy + side * dx.abs()))?))
    }

    /// How far a cell lies along `gravity`, in half cells.
    pub(super) fn depth(self, pos: Pos, gravity: Direction) -> i32 {
        let (dx, dy) = gravity.delta();
        let down = 2 * i32::from(pos.y) + i32::from(self.is_lowered(pos.x));
        2 * i32::from(pos.x) * i32::from(dx) + down * i32::from(dy)
    }

    /// The corners that `top` is the highest cell of, from the left.
    pub fn corners_below(self, top: Pos) -> impl Iterator<Item = Corner> {
        let sides = [true, false].into_iter().filter(move |&is_leftward| self == Self::Hex || !is_leftward);
        sides.map(move |is_leftward| Corner { top, is_leftward })
    }

    /// The places about a corner, clockwise from the highest.
    pub fn around(self, Corner { top, is_leftward }: Corner) -> Option<Vec<Pos>> {
        let step = |direction| self.step(top, direction);
        match self {
            Self::Square => top.block().map(Vec::from),
            Self::Hex if is_leftward => Some(vec![top, step(Direction::Down)?, step(Direction::DownLeft)?]),
            Self::Hex => Some(vec![top, step(Direction::DownRight)?, step(Direction::Down)?]),
        }
    }

    /// The corner that these cells go clockwise about. Any of them may come first.
    pub fn corner_of(self, cells: &[Pos]) -> Option<Corner> {
        let height = |&(_, &pos): &(usize, &Pos)| (self.depth(pos, Direction::Down), pos.x);
        let (first, &top) = cells.iter().enumerate().min_by_key(height)?;
        let from_top = || cells[first..].iter().chain(&cells[..first]);
        self.corners_below(top).find(|&corner| self.around(corner).is_some_and(|around| from_top().eq(&around)))
    }
}
