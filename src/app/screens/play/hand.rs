//! Clicks, drags and keys on the board, to moves. Points are measured in cells from the board's corner.

use crate::board::{Board, Direction, Pos};
use crate::engine::Move;
use crate::rules::Gesture;
use crate::view::Point;

/// How far a piece is dragged before it swaps. A diagonal needs longer to tell from a straight line.
const DRAG: f32 = 0.45;
const DIAGONAL_DRAG: f32 = 0.75;
/// A path takes a cell only this near to its centre, so that it can cut a corner.
const REACH: f32 = 0.46;
/// At how many points a drag is looked at, between two sightings of the pointer.
const SAMPLES_IN_A_CELL: f32 = 8.0;
const MOST_SAMPLES: f32 = 512.0;

/// One move that a gesture can make.
pub struct Offer {
    /// The move, without its cells.
    pub start: Move,
    pub gesture: Gesture,
    pub diagonal: bool,
}

/// What can be played just now.
pub struct Playable<'a> {
    pub board: &'a Board,
    pub offers: Vec<Offer>,
    /// Decides between moves that share a gesture.
    pub legal: &'a [Move],
}

impl Playable<'_> {
    fn offers(&self, gesture: Gesture) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(move |offer| offer.gesture == gesture)
    }

    fn has(&self, gesture: Gesture) -> bool {
        self.offers(gesture).next().is_some()
    }

    fn is_diagonal(&self, gesture: Gesture) -> bool {
        self.offers(gesture).any(|offer| offer.diagonal)
    }

    fn joins(&self, gesture: Gesture, from: Pos, to: Pos) -> bool {
        self.has(gesture) && self.board.has_cell(to) && from.touches(to, self.is_diagonal(gesture))
    }

    pub fn listed(&self, gesture: Gesture, cells: &[Pos]) -> Option<Move> {
        // A swap is listed one way round only.
        let reversed: Vec<Pos> = cells.iter().rev().copied().collect();
        let is_listed = |offer: &&Offer| {
            [cells, &reversed].iter().any(|cells| self.legal.contains(&offer.start.with_cells(cells.to_vec())))
        };
        self.offers(gesture).find(is_listed).map(|offer| offer.start.with_cells(cells.to_vec()))
    }

    /// A legal move if there is one, else one for the game to refuse.
    fn best(&self, gesture: Gesture, cells: &[Pos]) -> Option<Move> {
        self.listed(gesture, cells).or_else(|| Some(self.offers(gesture).next()?.start.with_cells(cells.to_vec())))
    }

    fn cell_at(&self, point: Point) -> Option<Pos> {
        let pos = Pos::new(point.x as u8, point.y as u8);
        (point.x >= 0.0 && point.y >= 0.0 && self.board.has_cell(pos)).then_some(pos)
    }
}

/// A button that is down.
struct Grip {
    /// Where it went down or, on a path, where the pointer was last.
    at: Point,
    cell: Pos,
    /// The cell was taken before this click.
    again: bool,
    dragged: bool,
}

#[derive(Default)]
pub struct Hand {
    /// The keyboard's place.
    pub cursor: Pos,
    /// The piece that is picked up, or the path so far.
    pub taken: Vec<Pos>,
    grip: Option<Grip>,
}

impl Hand {
    /// Lets go. Returns whether it held anything.
    pub fn cancel(&mut self) -> bool {
        self.grip = None;
        !std::mem::take(&mut self.taken).is_empty()
    }

    pub fn press(&mut self, at: Point, playable: &Playable) -> Option<Move> {
        let Some(cell) = playable.cell_at(at) else {
            self.cancel();
            return None;
        };
        let last = self.taken.last().copied();
        self.cursor = cell;
        self.grip = Some(Grip { at, cell, again: last == Some(cell), dragged: false });
        if playable.has(Gesture::Path) {
            if !self.extend(cell, playable) {
                self.taken = vec![cell];
            }
        } else if let Some(from) = last.filter(|&from| playable.joins(Gesture::Swap, from, cell)) {
            return self.play(playable.best(Gesture::Swap, &[from, cell]));
        } else if playable.has(Gesture::Swap) {
            self.taken = vec![cell];
        } else {
            return self.play(playable.best(Gesture::Tap, &[cell]));
        }
        None
    }

    pub fn drag(&mut self, to: Point, playable: &Playable) -> Option<Move> {
        let Grip { at, cell, .. } = *self.grip.as_ref()?;
        let way = to - at;
        if playable.has(Gesture::Path) {
            self.trace(at, to, playable);
            return None;
        }
        let diagonal = playable.is_diagonal(Gesture::Swap);
        let longer = way.x.abs().max(way.y.abs());
        if longer < if diagonal { DIAGONAL_DRAG } else { DRAG } {
            return None;
        }
        let step = |part: f32, counts: bool| if counts { part.signum() as i8 } else { 0 };
        let dx = step(way.x, if diagonal { way.x.abs() > longer / 2.0 } else { way.x.abs() == longer });
        let dy = step(way.y, if diagonal { way.y.abs() > longer / 2.0 } else { way.x.abs() < longer });
        self.cursor = cell.offset(dx, dy).filter(|&to| playable.joins(Gesture::Swap, cell, to))?;
        self.play(playable.best(Gesture::Swap, &[cell, self.cursor]))
    }

    pub fn release(&mut self, at: Point, playable: &Playable) -> Option<Move> {
        if let Some(played) = self.drag(at, playable) {
            return Some(played);
        }
        let grip = self.grip.take()?;
        if let [cell] = self.taken[..] {
            let tap = playable.listed(Gesture::Tap, &[cell]).filter(|_| !grip.dragged);
            if tap.is_some() || grip.again || grip.dragged {
                return self.play(tap.or_else(|| playable.listed(Gesture::Path, &[cell])));
            }
        } else if grip.again || grip.dragged {
            let swap = playable.listed(Gesture::Swap, &self.taken);
            return self.play(swap.or_else(|| playable.best(Gesture::Path, &self.taken)));
        }
        None
    }

    /// A click on the cursor's cell.
    pub fn confirm(&mut self, playable: &Playable) -> Option<Move> {
        let at = center(self.cursor);
        self.press(at, playable).or_else(|| self.release(at, playable))
    }

    /// Moves the cursor, and with it whatever is held. Where diagonals count, each cell must be confirmed instead.
    pub fn arrow(&mut self, direction: Direction, playable: &Playable) -> Option<Move> {
        let from = self.cursor;
        let board = playable.board;
        self.cursor = from.step(direction).filter(|to| to.x < board.width() && to.y < board.height())?;
        let gesture = if playable.has(Gesture::Path) { Gesture::Path } else { Gesture::Swap };
        if self.taken.last() != Some(&from) || playable.is_diagonal(gesture) {
            return None;
        }
        if gesture == Gesture::Swap && playable.joins(gesture, from, self.cursor) {
            return self.play(playable.best(gesture, &[from, self.cursor]));
        }
        if !self.extend(self.cursor, playable) {
            self.cursor = from;
        }
        None
    }

    /// Follows the pointer in small steps, since it may have crossed several cells since it was last seen.
    fn trace(&mut self, from: Point, to: Point, playable: &Playable) {
        let steps = ((to - from).length() * SAMPLES_IN_A_CELL).clamp(1.0, MOST_SAMPLES) as usize;
        let before = self.taken.clone();
        for point in (1..=steps).map(|step| from.lerp(to, step as f32 / steps as f32)) {
            let near = playable.cell_at(point).filter(|&cell| (center(cell) - point).length() < REACH);
            // Only the step back is taken while dragging: crossing the path must not cut it short.
            let is_old = |cell: &Pos| self.taken.iter().rev().skip(2).any(|old| old == cell);
            if let Some(cell) = near.filter(|cell| !is_old(cell)) {
                self.extend(cell, playable);
            }
        }
        if let Some(grip) = &mut self.grip {
            grip.at = to;
            grip.dragged = grip.dragged || self.taken != before;
        }
    }

    /// Makes `cell` the end of the path, if it lies on it or beside its end.
    fn extend(&mut self, cell: Pos, playable: &Playable) -> bool {
        match self.taken.iter().position(|&old| old == cell) {
            Some(index) => self.taken.truncate(index + 1),
            None if self.taken.last().is_some_and(|&last| playable.joins(Gesture::Path, last, cell)) => {
                self.taken.push(cell)
            }
            None => return false,
        }
        true
    }

    fn play(&mut self, played: Option<Move>) -> Option<Move> {
        self.cancel();
        played
    }
}

fn center(cell: Pos) -> Point {
    Point::new(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
}

#[cfg(test)]
mod tests;
