//! Pointing at corners, and turning them. This is a part of [`Hand`].

use super::Hand;
use crate::app::screens::play::playable::Playable;
use crate::board::{Corner, Direction};
use crate::engine::Move;
use crate::rules::Gesture;
use crate::view::Point;

/// Where cells can be taken too, a click this near to a corner turns that.
const REACH: f32 = 0.25;

/// The corner that a click would turn.
pub fn pointed_at(at: Point, playable: &Playable) -> Option<Corner> {
    let (corner, distance) = playable.has(Gesture::Corner).then(|| playable.corner_near(playable.lifted(at)))?;
    (playable.has_only_corners() || distance < REACH).then_some(corner)
}

impl Hand {
    pub(super) fn point_at(&mut self, corner: Corner) {
        self.cursor = corner.top;
        self.is_leftward = corner.is_leftward;
    }

    /// Turns a corner the other way: that near the pointer, or else the cursor's.
    pub fn turn_back(&mut self, pointer: Option<Point>, playable: &Playable) -> Option<Move> {
        let turn = playable.turn(self.corner(pointer, playable)?, Direction::Left)?;
        self.play(Some(turn))
    }

    /// The corner that would be turned.
    pub fn corner(&self, pointer: Option<Point>, playable: &Playable) -> Option<Corner> {
        let corner = match pointer {
            None => playable.has(Gesture::Corner).then(|| self.cursor_corner(playable))?,
            Some(at) => playable.cell_at(at).and_then(|_| pointed_at(at, playable))?,
        };
        playable.turn(corner, Direction::Right).map(|_| corner)
    }

    pub(super) fn cursor_corner(&self, playable: &Playable) -> Corner {
        let wanted = Corner { top: self.cursor, is_leftward: self.is_leftward };
        playable.corner_near(playable.board.tiling().corner_point(wanted)).0
    }

    /// Moves the cursor to the next corner that way. Returns whether there is one.
    pub(super) fn step_corner(&mut self, direction: Direction, playable: &Playable) -> bool {
        let (Corner { top, is_leftward }, (dx, dy)) = (self.cursor_corner(playable), direction.delta());
        let turns_about = dx != 0 && !playable.board.tiling().is_square();
        let stays = turns_about && is_leftward == (dx > 0);
        let top = if stays { Some(top) } else { top.offset(dx, dy) };
        let next = top.map(|top| Corner { top, is_leftward: is_leftward != turns_about });
        next.filter(|&next| playable.is_inner(next)).map(|next| self.point_at(next)).is_some()
    }
}
