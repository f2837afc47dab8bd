//! Lines of cells that things slide along, in at one end and out at the other.

use std::sync::Arc;

use super::appearance::Appearance;
use super::track::{Gate, INSTANT, Pose};
use crate::board::{Direction, Layer, PieceId, Pos, Tiling};
use crate::view::{Point, ease, heading};

#[derive(Debug, PartialEq)]
pub struct Rail {
    /// In the order of travel, and never none.
    pub cells: Vec<Pos>,
    pub tiling: Tiling,
    /// With none, it bends as its cells do.
    pub direction: Option<Direction>,
    pub wraps: bool,
}

impl Rail {
    fn cell(&self, index: i64) -> Option<Pos> {
        let index = if self.wraps { index.rem_euclid(self.cells.len() as i64) } else { index };
        self.cells.get(usize::try_from(index).ok()?).copied()
    }

    /// Where something is drawn `along` cells from the first: in two places while it jumps a gap or wraps round.
    pub fn poses(&self, along: f32) -> [Option<Pose>; 2] {
        let (index, past) = (along.floor() as i64, along - along.floor());
        let center_of = |cell| self.tiling.center_of(cell);
        let passing = |cell, heading, offset| Pose::passing(self.tiling, Gate { cell, heading }, offset);
        match (self.cell(index), self.cell(index + 1)) {
            (behind, _) if past == 0.0 => [behind.map(|cell| Pose::at(center_of(cell))), None],
            (Some(behind), Some(ahead)) if self.way_from(index).is_some() => {
                [Some(Pose::at(center_of(behind).lerp(center_of(ahead), past))), None]
            }
            (behind, ahead) => [
                behind.map(|cell| passing(cell, self.heading_from(index - 1), past)),
                ahead.map(|cell| passing(cell, self.heading_from(index + 1), past - 1.0)),
            ],
        }
    }

    /// The way from one of its cells to the next, unless that is a jump.
    fn way_from(&self, index: i64) -> Option<Direction> {
        let way = self.tiling.side_toward(self.cell(index)?, self.cell(index + 1)?)?;
        self.direction.is_none_or(|direction| direction == way).then_some(way)
    }

    fn heading_from(&self, index: i64) -> Point {
        heading(self.direction.or(self.way_from(index)).unwrap_or_default())
    }
}

/// A floor, piece or cover on its way along a rail.
#[derive(Clone, Debug)]
pub struct Ride {
    pub rail: Arc<Rail>,
    /// In cells from the rail's first.
    pub from: f32,
    pub to: f32,
    pub time: f32,
    pub layer: Layer,
    pub appearance: Appearance,
    /// Only a piece has one.
    pub id: Option<PieceId>,
}

impl Ride {
    /// Where it ends, unless it leaves the rail.
    pub fn destination(&self) -> Option<Pos> {
        self.rail.cell(self.to as i64)
    }

    /// Where it ends, or else where it starts.
    pub fn cell(&self) -> Pos {
        self.destination().or(self.rail.cell(self.from as i64)).unwrap_or(self.rail.cells[0])
    }

    pub fn poses(&self, age: f32) -> [Option<Pose>; 2] {
        self.rail.poses(ease::lerp(self.from, self.to, ease::smooth(age / self.time.max(INSTANT))))
    }
}
