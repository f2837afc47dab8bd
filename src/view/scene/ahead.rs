//! What a player who moves while the picture is behind needs of it. This is a part of [`Scene`].

use super::Scene;
use super::beat::Beat;
use super::schedule::Moment;
use crate::board::{Board, Layer, Pos};
use crate::view::Point;

/// The picture catches up with a gesture within this, which leaves two frames of a quarter of a second.
const CATCH_UP_TIME: f32 = 0.2;
/// A hurried picture ends within this.
const HURRIED_END: f32 = 0.8;
/// The picture shows one move, and may have this many more to come.
const MOST_MOVES_BEHIND: usize = 2;

impl Scene {
    /// The board as the player sees it. A piece that is on its way counts as where it is bound.
    pub fn board(&self) -> &Board {
        &self.stage.board
    }

    /// How far the pieces are lifted, in cells.
    pub fn rise(&self) -> f32 {
        self.props.overlay.rise
    }

    /// The cell of the piece that is drawn at a point, which is in cells from the board's corner.
    pub fn piece_under(&self, point: Point) -> Option<Pos> {
        let figures = self.stage.traffic.figures(&self.stage.board, Layer::Piece, false);
        figures.iter().rev().find_map(|figure| {
            let off = point + Point::new(0.0, self.rise()) - figure.pose.center;
            figure.home.filter(|_| self.stage.board.tiling().depth_inside(off) > 0.0)
        })
    }

    /// Where the piece in a cell is drawn, if it is in sight.
    pub fn drawn_at(&self, pos: Pos) -> Option<Point> {
        self.stage.traffic.on_its_way(&self.stage.board, pos)
    }

    /// Whether all that the latest move has led to so far has been shown, so that the game may take its next step.
    pub fn has_caught_up(&self) -> bool {
        !self.timeline.schedule.is_showing_latest()
    }

    /// Whether there has been an ending, a shuffle, a deal or a script's move since [`Self::come_to_rest`].
    pub fn has_upheaval(&self) -> bool {
        self.timeline.has_upheaval()
    }

    pub fn come_to_rest(&mut self) {
        self.timeline.come_to_rest();
    }

    /// Whether nothing is yet to be shown in these cells.
    pub fn is_quiet(&self, cells: &[Pos]) -> bool {
        self.timeline.schedule.quiet_at(cells) <= self.timeline.schedule.now()
    }

    pub fn is_far_behind(&self) -> bool {
        self.timeline.schedule.unfinished().count() > MOST_MOVES_BEHIND
    }

    pub fn hurry_to_the_end(&mut self) {
        let schedule = &mut self.timeline.schedule;
        schedule.hurry(schedule.end(), HURRIED_END);
    }

    /// Hurries until these cells are quiet.
    pub fn hurry_to(&mut self, cells: &[Pos]) {
        let schedule = &mut self.timeline.schedule;
        schedule.hurry(schedule.quiet_at(cells), CATCH_UP_TIME);
    }

    /// Hurries while it is far behind.
    pub(super) fn keep_up(&mut self) {
        if self.is_far_behind()
            && let Some(first) = self.timeline.schedule.unfinished().min()
        {
            self.timeline.schedule.hurry(first, CATCH_UP_TIME);
        }
    }

    /// Shows at once that the pieces in these cells have been taken, though their move must wait.
    pub fn lift(&mut self, cells: &[Pos]) {
        let board = &self.stage.board;
        let pieces = cells.iter().filter(|&&pos| board.has_cell(pos)).filter_map(|&pos| board[pos].piece);
        self.stage.lifted = pieces.map(|piece| piece.id).collect();
        self.stale = true;
    }

    /// Hurries to the start of the move that was fed last, and lets its pieces go there.
    pub fn release_for_the_move(&mut self) {
        self.release_at(self.timeline.schedule.latest_opening());
    }

    /// Hurries to where the player can see why a move came to nothing, and lets its pieces go there.
    pub fn release_in_vain(&mut self) {
        self.release_at(self.timeline.schedule.end());
    }

    fn release_at(&mut self, at: Moment) {
        let schedule = &mut self.timeline.schedule;
        schedule.hurry(at, CATCH_UP_TIME);
        schedule.put(at.max(schedule.now()), 0, Beat::Release);
        self.advance(0.0);
    }

    /// By how many rows a stack that was rising has been shifted up, since the last call.
    pub fn take_rows_risen(&mut self) -> u8 {
        std::mem::take(&mut self.rows_risen)
    }
}

/// Where a piece is drawn.
#[cfg(test)]
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub id: crate::board::PieceId,
    pub at: Point,
    /// Only a part of it shows, as it passes an edge, a gap or a portal.
    pub is_partial: bool,
    pub is_lifted: bool,
}

#[cfg(test)]
impl Scene {
    pub fn sightings(&self) -> Vec<Sighting> {
        let figures = self.stage.traffic.figures(&self.stage.board, Layer::Piece, false);
        let sighting = |figure: super::Figure| {
            let (id, at) = (figure.id?, figure.pose.center - Point::new(0.0, self.rise()));
            Some(Sighting {
                id,
                at,
                is_partial: figure.pose.within.is_some(),
                is_lifted: self.stage.lifted.contains(&id),
            })
        };
        figures.into_iter().filter_map(sighting).collect()
    }

    /// The picture's own time in seconds, which runs faster in a hurry.
    pub fn time(&self) -> f64 {
        self.timeline.schedule.now() as f64 / 1e6
    }

    pub fn score(&self) -> i64 {
        self.stage.score
    }

    pub fn moves_behind(&self) -> usize {
        self.timeline.schedule.unfinished().count().saturating_sub(1)
    }
}
