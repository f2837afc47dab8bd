//! What scripts draw on the board for a while: their overlay, and what they show of the move in the player's hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::appearance::Appearance;
use super::rail::Rail;
use super::traffic::{Drift, approach, easing};
use crate::board::{Board, Direction, Layer, PieceId, Pos, Tiling};
use crate::engine::{Carried, Ghost, Icon, Overlay};
use crate::view::Point;

/// A ghost that has moved further than this many cells is taken for a new one.
const FURTHEST_GLIDE: f32 = 3.0;
/// A smaller change of the rise is not worth a frame.
const RISE_STEPS: f32 = 128.0;

/// What a move shows while it is made, and how that follows the pointer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aiming {
    pub shown: Overlay,
    pub grasp: Grasp,
}

/// Distances are in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Grasp {
    #[default]
    None,
    /// The piece that is taken from one cell to another stays under the pointer.
    Piece { from: Pos, to: Pos, pointer: Point },
    /// Pieces that are turned `steps` along their lines are drawn as far along as the pointer has pulled.
    Line { direction: Direction, steps: usize, pulled: f32 },
    /// Pieces are drawn at most this far towards where they would go.
    Lean(f32),
}

#[derive(Default)]
pub struct Props {
    pub overlay: Overlay,
    pub aiming: Aiming,
    /// Those of the overlay and then those of the move, each with where it is drawn.
    pub ghosts: Vec<(Ghost, Point)>,
    has_moved: bool,
}

impl Props {
    /// Returns whether that is a change.
    pub fn set_overlay(&mut self, mut overlay: Overlay) -> bool {
        overlay.rise = (overlay.rise * RISE_STEPS).floor() / RISE_STEPS;
        std::mem::replace(&mut self.overlay, overlay) != self.overlay
    }

    pub fn both(&self) -> [&Overlay; 2] {
        [&self.overlay, &self.aiming.shown]
    }

    pub fn is_moving(&self) -> bool {
        self.has_moved
    }

    pub fn ease_ghosts(&mut self, tiling: Tiling, seconds: f32) {
        let old = std::mem::take(&mut self.ghosts);
        self.has_moved = false;
        for (index, ghost) in self.overlay.ghosts.iter().chain(&self.aiming.shown.ghosts).enumerate() {
            let goal = tiling.locate(ghost.at);
            let is_same =
                |(was, at): &&(Ghost, Point)| was.picture == ghost.picture && (*at - goal).length() < FURTHEST_GLIDE;
            let at = old.get(index).filter(is_same).map_or(goal, |&(_, at)| at);
            self.has_moved |= at != goal;
            self.ghosts.push((ghost.clone(), approach(at, goal, easing(seconds))));
        }
    }

    pub fn solid_ghosts(&self) -> Vec<(Appearance, Point)> {
        let solid = |(ghost, at): &(Ghost, Point)| match &ghost.picture {
            Icon::Cell(cell) | Icon::Kind(cell) if ghost.opacity >= 1.0 => {
                Some((Appearance::of(cell, Layer::Piece)?, *at))
            }
            _ => None,
        };
        self.ghosts.iter().filter_map(solid).collect()
    }

    /// Where pieces are to be drawn. One that the picture has yet to bring to its cell is left to get there first.
    pub fn goals(&self, board: &Board, is_quiet: impl Fn(Pos) -> bool) -> BTreeMap<PieceId, Drift> {
        let tiling = board.tiling();
        let is_there = |carried: &&Carried| {
            board.has_cell(carried.from)
                && board[carried.from].piece.is_some_and(|piece| piece.id == carried.id)
                && is_quiet(carried.from)
        };
        let placed = self.overlay.carried.iter().filter(is_there).map(|it| (it.id, Drift::Loose(tiling.locate(it.to))));
        let mut rails = Vec::new();
        let held = self.aiming.shown.carried.iter().filter(is_there);
        placed.chain(held.map(|carried| (carried.id, self.aiming.grasp.goal(board, carried, &mut rails)))).collect()
    }

    /// The piece that stays under the pointer.
    pub fn held(&self, tiling: Tiling) -> Option<PieceId> {
        let Grasp::Piece { from, to, .. } = self.aiming.grasp else { return None };
        let is_it = |carried: &&Carried| carried.from == from && tiling.locate(carried.to) == tiling.center_of(to);
        self.aiming.shown.carried.iter().find(is_it).map(|carried| carried.id)
    }
}

impl Grasp {
    /// `rails` are those that have been laid for other pieces.
    fn goal(self, board: &Board, carried: &Carried, rails: &mut Vec<Arc<Rail>>) -> Drift {
        let tiling = board.tiling();
        let (home, place) = (tiling.center_of(carried.from), tiling.locate(carried.to));
        match self {
            Self::Piece { from, to, pointer } if carried.from == from && place == tiling.center_of(to) => {
                Drift::Loose(pointer)
            }
            Self::Lean(most) => Drift::Loose(home.lerp(place, (most / (place - home).length().max(most)).min(1.0))),
            Self::Line { direction, steps, pulled } => {
                // One rail serves both ways, so that a line can be pulled back through its start.
                let forward = direction.forward();
                let sign = if direction == forward { 1.0 } else { -1.0 };
                let laid = rails.iter().find(|rail| rail.cells.contains(&carried.from)).cloned();
                let rail = laid.unwrap_or_else(|| {
                    let cells = board.line_through(carried.from, forward);
                    rails.push_mut(Arc::new(Rail { cells, tiling, direction: Some(forward), wraps: true })).clone()
                });
                let index = rail.cells.iter().position(|&pos| pos == carried.from).unwrap_or(0) as f32;
                let turned = rail.poses(index + sign * steps as f32)[0];
                if turned.is_some_and(|pose| pose.center == place) {
                    Drift::OnRail(rail, index + sign * pulled)
                } else {
                    Drift::Loose(place)
                }
            }
            Self::None | Self::Piece { .. } => Drift::Loose(place),
        }
    }
}
