//! Clicks, drags and keys on the board, to moves. Points are measured in cells from the board's corner.
//!
//! `corners`, `path` and `pull` are the other parts of [`Hand`].

mod corners;
mod path;
mod pull;
#[cfg(test)]
mod tests;

use self::pull::Pull;
use super::playable::{Named, Playable};
use crate::board::{Corner, Direction, Pos};
use crate::engine::Move;
use crate::rules::Gesture;
use crate::view::{Grasp, Point, heading};

/// How far a piece is dragged before it swaps. A diagonal needs longer to tell from a straight line.
const DRAG: f32 = 0.45;
const DIAGONAL_DRAG: f32 = 0.75;

/// A button that is down.
struct Grip {
    /// Where it went down or, on a path, where the pointer was last.
    at: Point,
    /// A swipe may begin outside the board.
    cell: Option<Pos>,
    /// The cell was taken before this click.
    again: bool,
    dragged: bool,
}

#[derive(Default)]
pub struct Hand {
    /// The keyboard's place. For a corner, that is its highest cell.
    pub cursor: Pos,
    /// The cursor is at the left one of the two corners below a hexagon.
    is_leftward: bool,
    /// Among hexagons, a left or right arrow slants the swipe of the up or down arrow that follows it.
    slant: i8,
    /// The piece that is picked up, or the path so far.
    pub taken: Vec<Pos>,
    grip: Option<Grip>,
    pull: Option<Pull>,
    /// The seconds since a path took its first step.
    path_age: f32,
}

impl Hand {
    /// Lets go. Returns whether it held anything.
    pub fn cancel(&mut self) -> bool {
        let held = !self.taken.is_empty();
        *self = Self { cursor: self.cursor, is_leftward: self.is_leftward, ..Self::default() };
        held
    }

    pub fn is_gripping(&self) -> bool {
        self.grip.is_some()
    }

    pub fn is_pulling(&self) -> bool {
        self.pull.is_some()
    }

    /// The pieces that it holds have been moved to these cells.
    pub fn follow(&mut self, cells: Vec<Pos>) {
        let gripped = self.grip.as_mut().and_then(|grip| grip.cell.as_mut());
        for pos in gripped.into_iter().chain([&mut self.cursor]) {
            *pos = self.taken.iter().position(|old| old == pos).map_or(*pos, |index| cells[index]);
        }
        self.taken = cells;
    }

    /// `cell` is that of the piece that is drawn there.
    pub fn press(&mut self, at: Point, cell: Option<Pos>, playable: &Playable) -> Option<Move> {
        if let Some(corner) = corners::pointed_at(at, playable).filter(|_| cell.is_some()) {
            self.point_at(corner);
            return self.play(playable.turn(corner, Direction::Right));
        }
        let Some(cell) = cell.filter(|_| playable.has_cells()) else {
            self.cancel();
            self.grip = playable.has(Gesture::Swipe).then_some(Grip { at, cell: None, again: false, dragged: false });
            return None;
        };
        let last = self.taken.last().copied();
        self.cursor = cell;
        self.grip = Some(Grip { at, cell: Some(cell), again: last == Some(cell), dragged: false });
        if playable.has(Gesture::Path) {
            if !self.extend(cell, playable) {
                self.taken = vec![cell];
            }
        } else if let Some(from) = last.filter(|&from| playable.joins(Gesture::Swap, from, cell)) {
            return self.play(playable.best(Gesture::Swap, Named::cells(&[from, cell])));
        } else if let Some(drag) = last.and_then(|from| pull::drag_between(from, cell, playable)) {
            return self.play(Some(drag));
        } else if [Gesture::Swap, Gesture::Drag, Gesture::Swipe].into_iter().any(|gesture| playable.has(gesture)) {
            self.taken = vec![cell];
            self.pull = None;
        } else {
            return self.play(playable.best(Gesture::Tap, Named::cells(&[cell])));
        }
        None
    }

    pub fn drag(&mut self, to: Point, playable: &Playable) -> Option<Move> {
        let Grip { at, cell, .. } = *self.grip.as_ref()?;
        match cell {
            Some(_) if playable.has(Gesture::Path) => self.trace(at, to, playable),
            Some(cell) if playable.has(Gesture::Drag) => self.pull_line(cell, to - at, playable),
            Some(cell) if playable.has(Gesture::Swap) => return self.drag_to_swap(cell, to - at, playable),
            _ if playable.has(Gesture::Swipe) => return self.swipe(to - at, playable),
            _ => {}
        }
        None
    }

    fn drag_to_swap(&mut self, cell: Pos, way: Point, playable: &Playable) -> Option<Move> {
        let tiling = playable.board.tiling();
        let to = if tiling.is_square() && playable.is_diagonal(Gesture::Swap) {
            let longer = way.x.abs().max(way.y.abs());
            let step = |part: f32| if part.abs() > longer / 2.0 { part.signum() as i8 } else { 0 };
            cell.offset(step(way.x), step(way.y)).filter(|_| longer >= DIAGONAL_DRAG)
        } else {
            let direction = tiling.nearest_direction(way);
            tiling.step(cell, direction).filter(|_| heading(direction).dot(way) >= DRAG)
        };
        self.cursor = to.filter(|&to| playable.joins(Gesture::Swap, cell, to))?;
        self.play(playable.best(Gesture::Swap, Named::cells(&[cell, self.cursor])))
    }

    pub fn release(&mut self, at: Point, playable: &Playable) -> Option<Move> {
        if let Some(played) = self.drag(at, playable) {
            return Some(played);
        }
        let grip = self.grip.take()?;
        if let Some(drag) = self.pulled(playable) {
            return self.play(Some(drag));
        }
        self.pull = None;
        let named = Named::cells(&self.taken);
        if let [cell] = self.taken[..] {
            let tap = playable.listed(Gesture::Tap, named).filter(|_| !grip.dragged);
            if tap.is_some() || grip.again || grip.dragged {
                let turn = || {
                    playable
                        .turn(Corner { top: cell, is_leftward: self.is_leftward }, Direction::Right)
                        .filter(|_| !grip.dragged)
                };
                return self.play(tap.or_else(|| playable.listed(Gesture::Path, named)).or_else(turn));
            }
        } else if !self.taken.is_empty() && (grip.again || grip.dragged) {
            let swap = playable.listed(Gesture::Swap, named);
            return self.play(swap.or_else(|| playable.best(Gesture::Path, named)));
        }
        None
    }

    /// A click on the cursor's cell, or on its corner.
    pub fn confirm(&mut self, playable: &Playable) -> Option<Move> {
        if playable.has_only_corners() {
            return self.play(playable.turn(self.cursor_corner(playable), Direction::Right));
        }
        if let Some(drag) = self.pulled(playable) {
            return self.play(Some(drag));
        }
        let at = playable.board.center_of(self.cursor) - Point::new(0.0, playable.rise);
        self.press(at, playable.cell_at(at), playable).or_else(|| self.release(at, playable))
    }

    /// Moves the cursor, and with it whatever is held. Where diagonals count, each cell must be confirmed instead.
    pub fn arrow(&mut self, direction: Direction, playable: &Playable) -> Option<Move> {
        let gesture = [Gesture::Path, Gesture::Drag].into_iter().find(|&it| playable.has(it)).unwrap_or(Gesture::Swap);
        if let (Gesture::Drag, &[cell], false) = (gesture, &self.taken[..], playable.is_diagonal(gesture)) {
            self.nudge_line(cell, direction, playable);
            return None;
        }
        if playable.has_only_corners() && self.step_corner(direction, playable) {
            return None;
        }
        let (from, (dx, dy)) = (self.cursor, direction.delta());
        let is_for_cells = playable.offers.is_empty() || (playable.has_cells() && !playable.has_only_corners());
        let Some(to) = from.offset(dx, dy).filter(|&to| is_for_cells && playable.board.contains(to)) else {
            return self.swipe_by_arrow(direction, playable);
        };
        self.cursor = to;
        if self.taken.last() != Some(&from) || (playable.is_diagonal(gesture) && !playable.revisits()) {
            return None;
        }
        if gesture == Gesture::Swap && playable.joins(gesture, from, to) {
            return self.play(playable.best(gesture, Named::cells(&[from, to])));
        }
        if !self.extend(to, playable) {
            self.cursor = from;
        }
        None
    }

    /// The move that is being made or pointed at, and how its pieces follow. With no pointer, the cursor points.
    pub fn aimed(&self, pointer: Option<Point>, playable: &Playable) -> Option<(Move, Grasp)> {
        if let Some(aimed) = self.aimed_by_pull(playable) {
            return Some(aimed);
        }
        if let (true, Some(&from), Some(&to)) = (playable.has(Gesture::Path), self.taken.first(), self.taken.last()) {
            let carrying = |grip: &Grip| Grasp::Piece { from, to, pointer: playable.lifted(playable.within(grip.at)) };
            let grasp = self.grip.as_ref().map(carrying).unwrap_or_default();
            return Some((playable.best(Gesture::Path, Named::cells(&self.taken))?, grasp));
        }
        let cell = pointer.map_or(Some(self.cursor), |at| playable.cell_at(at))?;
        let from = self.taken.first().filter(|&&from| playable.joins(Gesture::Swap, from, cell));
        let swap = from.and_then(|&from| playable.listed(Gesture::Swap, Named::cells(&[from, cell])));
        let turn =
            || playable.turn(self.corner(pointer, playable)?, Direction::Right).filter(|it| (playable.is_legal)(it));
        let pointed = swap.or_else(turn).or_else(|| playable.listed(Gesture::Tap, Named::cells(&[cell])));
        Some((pointed?, Grasp::None))
    }

    fn play(&mut self, played: Option<Move>) -> Option<Move> {
        self.cancel();
        played
    }
}
