//! Places on the board and the ways between them.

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
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Left,
    Right,
    #[default]
    Down,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// Those of squares and of arrow keys, in the reading order of the neighbors that they lead to.
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];
    pub const STRAIGHT_NAMES: [&str; 4] = ["up", "left", "right", "down"];
    const SLANTED: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];
    pub const NAMES: [&str; 8] = ["up", "left", "right", "down", "up_left", "up_right", "down_left", "down_right"];

    fn all() -> impl Iterator<Item = Self> {
        Self::STRAIGHT.into_iter().chain(Self::SLANTED)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|direction| direction.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether it goes left or right, and up or down, each as -1, 0 or 1.
    pub fn delta(self) -> (i8, i8) {
        [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)][self as usize]
    }

    pub fn of_delta(delta: (i8, i8)) -> Option<Self> {
        Self::all().find(|direction| direction.delta() == delta)
    }

    /// Whether it runs along a row.
    pub fn is_level(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Whether it goes to the right, or straight down. Of two opposites, just one does.
    pub fn is_forward(self) -> bool {
        self.delta() > (0, 0)
    }

    pub fn forward(self) -> Self {
        if self.is_forward() { self } else { self.opposite() }
    }

    pub fn opposite(self) -> Self {
        let (dx, dy) = self.delta();
        Self::of_delta((-dx, -dy)).unwrap_or(self)
    }
}
