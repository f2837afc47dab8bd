//! The shapes of boards. Each is cut by distances that a cell shares with its mirror image, so each is symmetric.

use crate::board::{Pos, Tiling};

/// A board of hexagons is a hexagon of this radius, or is cut from one.
const HEX_RADIUS: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub width: i32,
    pub height: i32,
    pub tiling: Tiling,
}

/// How many cells lie between a cell and each line that a designer would measure from.
#[derive(Clone, Copy, Debug)]
pub struct Distances {
    /// The nearer of the left and right edges.
    pub side: i32,
    pub top: i32,
    pub bottom: i32,
    /// The middle column, or the nearer of two.
    pub across: i32,
    /// Likewise the middle row.
    pub along: i32,
    /// The center, so that equal numbers make a diamond, and a square. Among hexagons both make a hexagon.
    pub diamond: i32,
    pub square: i32,
}

impl Frame {
    pub fn of_hexagons(tiling: Tiling) -> Self {
        Self { width: 2 * HEX_RADIUS + 1, height: 2 * HEX_RADIUS + 1, tiling }
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.height as u8).flat_map(move |y| (0..self.width as u8).map(move |x| Pos::new(x, y)))
    }

    pub fn has_middle_column(self) -> bool {
        self.width % 2 == 1
    }

    pub fn place(self, pos: Pos) -> Distances {
        let x = i32::from(pos.x);
        // In halves of a cell, since every other column of hexagons lies that much lower.
        let down = 2 * i32::from(pos.y) + i32::from(self.tiling.is_lowered(pos.x));
        let off_middle = (down - (self.height - 1)).abs();
        let (across, along) = ((2 * x - (self.width - 1)).abs() / 2, off_middle / 2);
        let among_hexagons = across.max((across + off_middle) / 2);
        let (diamond, square) = if self.tiling.is_square() {
            (across + along, across.max(along))
        } else {
            (among_hexagons, among_hexagons)
        };
        let bottom = (2 * (self.height - 1) - down).div_euclid(2);
        Distances { side: x.min(self.width - 1 - x), top: down / 2, bottom, across, along, diamond, square }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Field,
    Tablet,
    Jewel,
    Kite,
    Cross,
    Hourglass,
    Butterfly,
    Arch,
    Cup,
    Heart,
    Shield,
    Tower,
    Well,
    Mask,
    Crown,
    Gate,
    Goblet,
    Honeycomb,
    Wreath,
    Flower,
    Hive,
}

use Outline::*;

impl Outline {
    pub const ALL: [Self; 21] = [
        Field, Tablet, Jewel, Kite, Cross, Hourglass, Butterfly, Arch, Cup, Heart, Shield, Tower, Well, Mask, Crown,
        Gate, Goblet, Honeycomb, Wreath, Flower, Hive,
    ];

    /// Whether enough of the frame is left to play on, and to tell the shape by.
    pub fn fits(self, frame: Frame) -> bool {
        let least_side = match self {
            Honeycomb | Wreath | Flower | Hive => return !frame.tiling.is_square(),
            _ if !frame.tiling.is_square() => return false,
            Heart | Crown if !frame.has_middle_column() => return false,
            Field => 0,
            Tablet => 6,
            Jewel | Crown => 7,
            Cross | Hourglass | Butterfly | Arch | Cup | Heart | Shield | Tower | Well | Mask | Gate | Goblet => 8,
            Kite => 9,
        };
        frame.width.min(frame.height) >= least_side
    }

    pub fn is_hole(self, frame: Frame, pos: Pos) -> bool {
        let Distances { side, top, bottom, across, along, diamond, square } = frame.place(pos);
        let end = top.min(bottom);
        // Three columns of an odd number, or two of an even one.
        let is_central = across <= i32::from(frame.has_middle_column());
        match self {
            Field => false,
            Tablet => side + end < 1,
            Jewel => side + end < 2,
            Kite => side + end < 3,
            Cross => side < 2 && end < 2,
            Hourglass => side + along < 2,
            Butterfly => across + end < 2 || side + along < 1,
            Arch => side + top < 2 || (is_central && bottom < 2),
            Cup => side + bottom < 2 || (is_central && top < 2),
            Heart => side + top < 1 || across + top < 1 || side + bottom < 3,
            Shield => side + bottom < 3,
            Tower => side + top < 3,
            Well => side + end < 1 || square == 0,
            Mask => side + bottom < 2 || (side == 2 && (2..4).contains(&top)),
            Crown => side + bottom < 1 || (top == 0 && side % 2 == 1),
            Gate => is_central && end < 1,
            Goblet => side < 2 && bottom < 3,
            Honeycomb => diamond > HEX_RADIUS,
            Wreath => diamond > HEX_RADIUS || diamond == 0,
            Flower => diamond > HEX_RADIUS || (diamond == HEX_RADIUS && (across == 0 || (side == 0 && along == 2))),
            Hive => end < 1,
        }
    }
}
