//! The way that a piece moves, as a function of time. Distances are in cells, and times in seconds.

use crate::board::{Direction, Next, Piece, Pos, Routes, Tiling};
use crate::view::{Point, ease};

/// The shortest time that is divided by.
pub const INSTANT: f32 = 1e-6;
pub const BOUNCE_TIME: f32 = 0.16;
const BOUNCE_HEIGHT: f32 = 0.085;
/// The share by which a piece has shrunk when it is gone into another cell.
const MERGE_SHRINK: f32 = 0.6;

/// The side of a cell through which a piece comes into sight or goes out of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    pub cell: Pos,
    /// The way that pieces travel through it, of length 1.
    pub heading: Point,
}

/// One part of a piece's way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leg {
    /// Carried rather than falling. It passes over other pieces if `lift` is positive, and under them if negative.
    Glide {
        from: Point,
        to: Point,
        lift: f32,
    },
    /// Drawn into a cell, under what lies there, and gone.
    Merge {
        from: Point,
        to: Pos,
    },
    Fall {
        from: Pos,
        to: Pos,
    },
    Enter(Gate),
    Exit(Gate),
    Portal(Gate, Gate),
}

#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub leg: Leg,
    pub start: f32,
    pub end: f32,
    /// The share of the distance that the starting speed would cover alone; gravity covers the rest.
    pub coast: f32,
}

/// Where to draw a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub center: Point,
    pub scale: f32,
    /// Only the part inside this cell shows.
    pub within: Option<Pos>,
}

impl Pose {
    pub fn at(center: Point) -> Self {
        Self { center, scale: 1.0, within: None }
    }

    /// `offset` cells past the center of a gate's cell.
    pub fn passing(tiling: Tiling, gate: Gate, offset: f32) -> Self {
        Self { within: Some(gate.cell), ..Self::at(tiling.center_of(gate.cell) + gate.heading * offset) }
    }
}

#[derive(Clone, Debug)]
pub struct Track {
    pub piece: Piece,
    pub tiling: Tiling,
    /// In order of time, and never empty.
    pub stretches: Vec<Stretch>,
}

impl Track {
    pub fn end(&self) -> f32 {
        self.stretches.last().map_or(0.0, |last| last.end)
    }

    pub fn retime(&mut self, new_time: impl Fn(f32) -> f32) {
        for stretch in &mut self.stretches {
            stretch.start = new_time(stretch.start);
            stretch.end = new_time(stretch.end);
        }
    }

    /// Where each part of its way begins and ends.
    pub fn cells(&self) -> Vec<Pos> {
        let under = |point: Point| self.tiling.place_at(point).unwrap_or_default();
        let ends = |stretch: &Stretch| match stretch.leg {
            Leg::Glide { from, to, .. } => [under(from), under(to)],
            Leg::Merge { from, to } => [under(from), to],
            Leg::Fall { from, to } => [from, to],
            Leg::Enter(gate) | Leg::Exit(gate) => [gate.cell; 2],
            Leg::Portal(out, back) => [out.cell, back.cell],
        };
        self.stretches.iter().flat_map(ends).flat_map(|anchor| self.piece.traits.cells_from(anchor)).collect()
    }

    /// Whether the piece is gone at its end.
    pub fn leaves(&self) -> bool {
        self.stretches.iter().any(|stretch| matches!(stretch.leg, Leg::Exit(_) | Leg::Merge { .. }))
    }

    /// Lets it start from another point, if it is carried. Returns whether it is.
    pub fn start_from(&mut self, point: Point) -> bool {
        let Some(Leg::Glide { from, .. } | Leg::Merge { from, .. }) = self.stretches.first_mut().map(|it| &mut it.leg)
        else {
            return false;
        };
        *from = point;
        true
    }

    /// The cell in which it lands, if it does, and the way that it is falling then.
    pub fn landing(&self) -> Option<(Pos, Point)> {
        match self.stretches.last()?.leg {
            Leg::Fall { from, to } => Some((
                to,
                (self.tiling.center_of(to) - self.tiling.center_of(from)) * (1.0 / distance(self.tiling, from, to)),
            )),
            Leg::Enter(gate) | Leg::Portal(_, gate) => Some((gate.cell, gate.heading)),
            Leg::Glide { .. } | Leg::Merge { .. } | Leg::Exit(_) => None,
        }
    }

    /// Where it is at `time`: nowhere before it enters, and in two places while it passes through a portal.
    pub fn poses(&self, time: f32, bounces: bool) -> [Option<Pose>; 2] {
        let index = self.stretches.partition_point(|stretch| stretch.start <= time).saturating_sub(1);
        let Stretch { leg, start, end, coast } = self.stretches[index];
        let t = ((time - start) / (end - start).max(INSTANT)).clamp(0.0, 1.0);
        let fallen = t * ease::lerp(t, 1.0, coast);
        let mut poses = match leg {
            Leg::Glide { from, to, lift } => {
                [Some(Pose { scale: 1.0 + lift * ease::arch(t), ..Pose::at(from.lerp(to, ease::smooth(t))) }), None]
            }
            Leg::Merge { from, to } => {
                let center = from.lerp(self.tiling.center_of(to), ease::smooth(t));
                [(t < 1.0).then(|| Pose { scale: 1.0 - MERGE_SHRINK * t.powi(4), ..Pose::at(center) }), None]
            }
            Leg::Fall { from, to } => {
                [Some(Pose::at(self.tiling.center_of(from).lerp(self.tiling.center_of(to), fallen))), None]
            }
            Leg::Enter(gate) => [(t > 0.0).then(|| Pose::passing(self.tiling, gate, fallen - 1.0)), None],
            Leg::Exit(gate) => [(t < 1.0).then(|| Pose::passing(self.tiling, gate, fallen)), None],
            Leg::Portal(out, back) => [
                (t > 0.0).then(|| Pose::passing(self.tiling, back, fallen - 1.0)),
                (t < 1.0).then(|| Pose::passing(self.tiling, out, fallen)),
            ],
        };
        if bounces
            && let Some(pose) = &mut poses[0]
            && let Some((_, heading)) = self.landing()
        {
            pose.center = pose.center - heading * (BOUNCE_HEIGHT * ease::arch((time - self.end()) / BOUNCE_TIME));
        }
        poses
    }
}

pub fn distance(tiling: Tiling, from: Pos, to: Pos) -> f32 {
    (tiling.center_of(to) - tiling.center_of(from)).length().max(1.0)
}

/// The way that pieces travel through a cell.
pub fn direction_at(tiling: Tiling, routes: &Routes, pos: Pos) -> Direction {
    let next = |pos: Pos| routes.links.get(&pos)?.next;
    let feeds = |&way: &Direction| tiling.step(pos, way.opposite()).and_then(next) == Some(Next::Toward(way));
    match next(pos) {
        Some(Next::Toward(direction)) => direction,
        // A piece leaves by an exit or a portal the way that it came.
        Some(_) => tiling.directions().iter().copied().find(feeds).unwrap_or(routes.gravity),
        None => routes.gravity,
    }
}
