//! Lines of cells that things slide along, in at one end and out at the other.

use std::sync::Arc;

use super::appearance::Appearance;
use super::track::{Gate, INSTANT, Pose, heading};
use crate::board::{Direction, Layer, PieceId, Pos};
use crate::view::ease;
use crate::view::layout::center_of;

#[derive(Debug, PartialEq)]
pub struct Rail {
    /// In the order of travel, and never none.
    pub cells: Vec<Pos>,
    pub direction: Direction,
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
        let passing = |cell, offset| Pose::passing(Gate { cell, heading: heading(self.direction) }, offset);
        match (self.cell(index), self.cell(index + 1)) {
            (behind, _) if past == 0.0 => [behind.map(|cell| Pose::at(center_of(cell))), None],
            (Some(behind), Some(ahead)) if behind.step(self.direction) == Some(ahead) => {
                [Some(Pose::at(center_of(behind).lerp(center_of(ahead), past))), None]
            }
            (behind, ahead) => [behind.map(|cell| passing(cell, past)), ahead.map(|cell| passing(cell, past - 1.0))],
        }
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
