//! Places on the board and the four ways between them.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const MIN_SIDE: u8 = 2;
pub const MAX_SIDE: u8 = 32;

/// A cell's place, counted from 0 here and from 1 wherever people see it. Places sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub y: u8,
    pub x: u8,
}

impl Pos {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { y, x }
    }

    /// The place that people call `x,y`. It may lie outside the board.
    pub fn from_numbers(x: i64, y: i64) -> Option<Self> {
        let index = |number: i64| u8::try_from(number.checked_sub(1)?).ok();
        Some(Self::new(index(x)?, index(y)?))
    }

    /// `[x, y]` as people count them.
    pub fn numbers(self) -> [i64; 2] {
        [i64::from(self.x) + 1, i64::from(self.y) + 1]
    }

    pub fn offset(self, dx: i8, dy: i8) -> Option<Self> {
        Some(Self::new(self.x.checked_add_signed(dx)?, self.y.checked_add_signed(dy)?))
    }

    /// The block of four whose top left this is, clockwise.
    pub fn block(self) -> Option<[Self; 4]> {
        Some([self, self.offset(1, 0)?, self.offset(1, 1)?, self.offset(0, 1)?])
    }

    pub fn step(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    /// Whether the cells share a side or, with `diagonal`, a corner.
    pub fn touches(self, other: Self, diagonal: bool) -> bool {
        match (self.x.abs_diff(other.x), self.y.abs_diff(other.y)) {
            (0, 1) | (1, 0) => true,
            (1, 1) => diagonal,
            _ => false,
        }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [x, y] = self.numbers();
        write!(f, "{x},{y}")
    }
}

impl Serialize for Pos {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pos {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [x, y] = <[i64; 2]>::deserialize(deserializer)?;
        Self::from_numbers(x, y).ok_or_else(|| serde::de::Error::custom(format!("there is no cell {x},{y}")))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up,
    Left,
    Right,
    #[default]
    Down,
}

impl Direction {
    /// In the reading order of the neighbours that they lead to.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];
    pub const NAMES: [&str; 4] = ["up", "left", "right", "down"];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn delta(self) -> (i8, i8) {
        [(0, -1), (-1, 0), (1, 0), (0, 1)][self as usize]
    }

    /// Whether it runs along a row.
    pub fn is_level(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}
