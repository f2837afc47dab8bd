//! Drawing a path. This is a part of [`Hand`].

use super::Hand;
use crate::app::screens::play::playable::{Named, Playable};
use crate::board::Pos;
use crate::engine::Move;
use crate::rules::Gesture;
use crate::view::Point;

/// A path takes a cell only this near to its center, so that it can cut a corner.
const REACH: f32 = 0.46;
/// At how many points a drag is looked at, between two sightings of the pointer.
const SAMPLES_IN_A_CELL: f32 = 8.0;
const MOST_SAMPLES: f32 = 512.0;
/// A move has room for no more, and only a path that crosses itself could be longer.
const LONGEST: usize = 1024;

/// A path takes pieces where they are seen, unless it pushes them about itself.
fn taken_at(point: Point, playable: &Playable) -> Option<Pos> {
    let board = playable.board;
    let place = |cell: Pos| if playable.revisits() { Some(board.center_of(cell)) } else { (playable.drawn_at)(cell) };
    let is_near = |&cell: &Pos| place(cell).is_some_and(|center| (center - point).length() < REACH);
    board.cell_at(point).filter(is_near).or_else(|| board.select(|_| true).find(is_near))
}

impl Hand {
    /// Follows the pointer in small steps, since it may have crossed several cells since it was last seen.
    pub(super) fn trace(&mut self, from: Point, to: Point, playable: &Playable) {
        let steps = ((to - from).length() * SAMPLES_IN_A_CELL).clamp(1.0, MOST_SAMPLES) as usize;
        let before = self.taken.clone();
        for point in (1..=steps).map(|step| from.lerp(to, step as f32 / steps as f32)) {
            // A piece that is carried about must not be lost over the board's edge.
            let point = if playable.revisits() { playable.within(point) } else { point };
            match taken_at(playable.lifted(point), playable) {
                Some(cell) if playable.revisits() => self.walk_to(cell, playable),
                // Only the step back is taken while dragging: crossing the path must not cut it short.
                Some(cell) if !self.taken.iter().rev().skip(2).any(|&old| old == cell) => {
                    self.extend(cell, playable);
                }
                _ => {}
            }
        }
        if let Some(grip) = &mut self.grip {
            grip.at = to;
            grip.dragged = grip.dragged || self.taken != before;
        }
    }

    /// Extends the path cell by cell, for as long as that brings it nearer.
    fn walk_to(&mut self, goal: Pos, playable: &Playable) {
        while let Some(&last) = self.taken.last().filter(|&&last| last != goal) {
            let toward = |from: u8, to: u8| to.cmp(&from) as i8;
            let (dx, dy) = (toward(last.x, goal.x), toward(last.y, goal.y));
            let mut steps = [(dx, dy), (dx, 0), (0, dy)].into_iter().filter_map(|(dx, dy)| last.offset(dx, dy));
            if !steps.any(|next| next != last && self.extend(next, playable)) {
                return;
            }
        }
    }

    /// Makes `cell` the end of the path, if it lies on it or beside its end.
    pub(super) fn extend(&mut self, cell: Pos, playable: &Playable) -> bool {
        let Some(&last) = self.taken.last() else { return false };
        match self.taken.iter().rposition(|&old| old == cell).filter(|_| cell == last || !playable.revisits()) {
            Some(index) => self.taken.truncate(index + 1),
            None if playable.joins(Gesture::Path, last, cell) && self.taken.len() < LONGEST => self.taken.push(cell),
            None => return false,
        }
        true
    }

    /// The share of its time that the path has left, once that has begun to run.
    pub fn path_time(&self, playable: &Playable) -> Option<f32> {
        Some(1.0 - self.path_age / playable.path_seconds().filter(|_| self.taken.len() > 1)?)
    }

    /// Lets time pass. A path whose time is up is played as it stands.
    pub fn hold(&mut self, seconds: f32, playable: &Playable) -> Option<Move> {
        self.path_age = if self.taken.len() > 1 { self.path_age + seconds } else { 0.0 };
        self.path_time(playable).filter(|&left| left <= 0.0)?;
        self.play(playable.best(Gesture::Path, Named::cells(&self.taken)))
    }
}
