//! The reflections that a stroke is repeated in.

use crate::board::{Direction, Layout, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mirror {
    #[default]
    None,
    LeftAndRight,
    TopAndBottom,
    Both,
}

#[derive(Clone, Copy)]
pub struct Reflection {
    flips_x: bool,
    flips_y: bool,
}

impl Mirror {
    pub const ALL: [Self; 4] = [Self::None, Self::LeftAndRight, Self::TopAndBottom, Self::Both];

    /// The one that changes nothing comes last, so what was drawn wins where the two overlap.
    pub fn reflections(self) -> impl Iterator<Item = Reflection> {
        let has_x = matches!(self, Self::LeftAndRight | Self::Both);
        let has_y = matches!(self, Self::TopAndBottom | Self::Both);
        let all = [(true, true), (true, false), (false, true), (false, false)].into_iter();
        all.filter(move |&(x, y)| (has_x || !x) && (has_y || !y))
            .map(|(flips_x, flips_y)| Reflection { flips_x, flips_y })
    }
}

impl Reflection {
    pub fn cell(self, pos: Pos, layout: &Layout) -> Option<Pos> {
        self.block(pos, [1, 1], layout)
    }

    /// Of a block of cells, by its top left one.
    pub fn block(self, pos: Pos, [width, height]: [u8; 2], layout: &Layout) -> Option<Pos> {
        // A lowered column of hexagons is symmetric without its last cell.
        let rows = layout.height - u8::from(layout.tiling.is_lowered(pos.x));
        let x = if self.flips_x { layout.width.checked_sub(pos.x + width)? } else { pos.x };
        let y = if self.flips_y { rows.checked_sub(pos.y + height)? } else { pos.y };
        Some(Pos::new(x, y))
    }

    pub fn direction(self, way: Direction) -> Direction {
        let (dx, dy) = way.delta();
        let flipped = (if self.flips_x { -dx } else { dx }, if self.flips_y { -dy } else { dy });
        Direction::of_delta(flipped).unwrap_or(way)
    }
}
