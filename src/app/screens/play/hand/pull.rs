//! Dragging a line, and swiping. This is a part of [`Hand`].

use super::Hand;
use crate::app::screens::play::playable::{Named, Playable};
use crate::board::{Direction, Pos};
use crate::engine::Move;
use crate::rules::Gesture;
use crate::view::{Grasp, Point, heading};

/// A shaky click is no pull.
const SLACK: f32 = 0.1;
/// Until a line has been pulled this far, the pull may still turn to another line.
const UNDECIDED: f32 = 0.3;
/// How far the pointer goes before it is a swipe, and how much of that pieces lean meanwhile.
const SWIPE: f32 = 0.45;
const LEAN: f32 = 0.4;

/// A distance along a line, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull {
    direction: Direction,
    distance: f32,
}

impl Pull {
    /// The part of `way` that runs along `line`, or against it.
    fn along(way: Point, line: Direction) -> Self {
        let part = heading(line.forward()).dot(way);
        Self { direction: if part >= 0.0 { line.forward() } else { line.forward().opposite() }, distance: part.abs() }
    }

    fn nearest(way: Point, playable: &Playable) -> Self {
        Self::along(way, playable.board.tiling().nearest_direction(way))
    }

    fn as_way(self) -> Point {
        heading(self.direction) * self.distance
    }

    fn steps(self) -> usize {
        self.distance.round() as usize
    }

    /// No further than once round the line.
    fn within_line(self, cell: Pos, playable: &Playable) -> Self {
        let length = playable.board.line_through(cell, self.direction).len();
        Self { distance: self.distance.min(length.saturating_sub(1) as f32), ..self }
    }
}

impl Hand {
    pub(super) fn pull_line(&mut self, cell: Pos, way: Point, playable: &Playable) {
        let pull = match self.pull.filter(|pull| pull.distance >= UNDECIDED) {
            Some(pull) => Pull::along(way, pull.direction),
            None => Pull::nearest(way, playable),
        };
        if let Some(grip) = self.grip.as_mut().filter(|grip| grip.dragged || pull.distance >= SLACK) {
            grip.dragged |= pull.distance >= UNDECIDED;
            self.pull = Some(pull.within_line(cell, playable));
        }
    }

    /// Pulls the line one cell further, or back. An arrow across it starts afresh.
    pub(super) fn nudge_line(&mut self, cell: Pos, direction: Direction, playable: &Playable) {
        let so_far = self.pull.map(Pull::as_way).unwrap_or_default();
        let pull = Pull::along(so_far + Pull { direction, distance: 1.0 }.as_way(), direction);
        self.pull = Some(pull.within_line(cell, playable)).filter(|pull| pull.steps() > 0);
    }

    /// The drag that has been pulled so far, if that is half a cell or more.
    pub(super) fn pulled(&self, playable: &Playable) -> Option<Move> {
        let pull = self.pull.filter(|pull| pull.steps() > 0)?;
        drag(*self.taken.first()?, pull.direction, pull.steps(), playable)
    }

    pub(super) fn swipe(&mut self, way: Point, playable: &Playable) -> Option<Move> {
        let pull = Pull::nearest(way, playable);
        self.pull = Some(pull).filter(|pull| pull.distance >= SLACK);
        if pull.distance < SWIPE { None } else { self.play(swipe(pull.direction, playable)) }
    }

    pub(super) fn swipe_by_arrow(&mut self, arrow: Direction, playable: &Playable) -> Option<Move> {
        let (dx, dy) = arrow.delta();
        if playable.board.tiling().is_square() {
            swipe(arrow, playable)
        } else if dy == 0 {
            self.slant = (self.slant + dx).signum();
            None
        } else {
            swipe(Direction::of_delta((std::mem::take(&mut self.slant), dy))?, playable)
        }
    }

    /// The drag or swipe that the pull is on its way to.
    pub(super) fn aimed_by_pull(&self, playable: &Playable) -> Option<(Move, Grasp)> {
        let pull @ Pull { direction, distance } = self.pull?;
        match self.taken.first().filter(|_| playable.has(Gesture::Drag)) {
            Some(&cell) => {
                let steps = pull.steps().max(1);
                Some((drag(cell, direction, steps, playable)?, Grasp::Line { direction, steps, pulled: distance }))
            }
            None => Some((swipe(direction, playable)?, Grasp::Lean(distance * LEAN))),
        }
    }
}

fn swipe(direction: Direction, playable: &Playable) -> Option<Move> {
    playable.best(Gesture::Swipe, Named { direction: Some(direction), ..Named::default() })
}

/// The drag that takes one cell to another of its line.
pub fn drag_between(from: Pos, to: Pos, playable: &Playable) -> Option<Move> {
    playable.board.tiling().directions().iter().find_map(|&direction| {
        let line = playable.board.line_through(from, direction);
        let steps = line.into_iter().skip_while(|&pos| pos != from).position(|pos| pos == to)?;
        drag(from, direction, Some(steps).filter(|&steps| steps > 0)?, playable)
    })
}

fn drag(cell: Pos, direction: Direction, steps: usize, playable: &Playable) -> Option<Move> {
    playable.best(Gesture::Drag, Named { cells: &[cell], direction: Some(direction), steps: Some(steps) })
}
