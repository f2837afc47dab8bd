//! All that is not drawn in its cell: what falls, slides, or follows the player's hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::appearance::Appearance;
use super::beat::Departure;
use super::rail::{Rail, Ride};
use super::track::{BOUNCE_TIME, Leg, Pose, Track};
use crate::board::{Board, CellSet, Layer, PieceId, Pos};
use crate::view::Point;

/// In this time, what is eased closes all but a third of its gap.
const EASING_TIME: f32 = 0.03;
/// In cells. What is this near to its place is put there.
const UNSEEN_GAP: f32 = 0.01;
/// What is this near to its place on a rail steps onto that.
const BOARDING_GAP: f32 = 0.25;

/// Where a piece is drawn while a gesture or an overlay has it.
#[derive(Clone, Debug, PartialEq)]
pub enum Drift {
    Loose(Point),
    /// In cells from the rail's first.
    OnRail(Arc<Rail>, f32),
}

impl Drift {
    fn poses(&self) -> [Option<Pose>; 2] {
        match self {
            Self::Loose(center) => [Some(Pose::at(*center)), None],
            Self::OnRail(rail, along) => rail.poses(*along),
        }
    }

    fn center(&self) -> Point {
        self.poses().into_iter().flatten().next().map(|pose| pose.center).unwrap_or_default()
    }

    /// The way back to a cell, which on a rail is the shorter way round.
    fn home(&self, board: &Board, pos: Pos) -> Self {
        let Self::OnRail(rail, along) = self else { return Self::Loose(board.center_of(pos)) };
        let Some(index) = rail.cells.iter().position(|&cell| cell == pos) else {
            return Self::Loose(board.center_of(pos));
        };
        let (index, length) = (index as f32, rail.cells.len() as f32);
        Self::OnRail(rail.clone(), index + length * ((along - index) / length).round())
    }

    /// Goes a share of the way to `goal`.
    fn approach(&self, goal: &Self, share: f32) -> Self {
        match (self, goal) {
            (Self::OnRail(rail, along), Self::OnRail(other, to)) if rail == other => {
                let is_there = (to - along).abs() < UNSEEN_GAP;
                Self::OnRail(rail.clone(), if is_there { *to } else { along + (to - along) * share })
            }
            (_, Self::OnRail(..)) if (goal.center() - self.center()).length() < BOARDING_GAP => goal.clone(),
            _ => Self::Loose(approach(self.center(), goal.center(), share)),
        }
    }
}

/// The share of its gap that something eased closes in this time.
pub fn easing(seconds: f32) -> f32 {
    1.0 - (-seconds / EASING_TIME).exp()
}

pub fn approach(from: Point, to: Point, share: f32) -> Point {
    if (to - from).length() < UNSEEN_GAP { to } else { from.lerp(to, share) }
}

/// One picture of a floor, piece or cover. What passes a gap or a portal has two.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub appearance: Appearance,
    pub pose: Pose,
    /// The cell that it lies in or is bound for, unless it is leaving the board.
    pub home: Option<Pos>,
    pub id: Option<PieceId>,
    pub height: Height,
}

/// What is higher is drawn later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Height {
    Sunken,
    AtRest,
    Moving,
}

#[derive(Default)]
pub struct Traffic {
    /// With the age of each.
    pub tracks: BTreeMap<PieceId, (Track, f32)>,
    rides: Vec<(Ride, f32)>,
    drifts: BTreeMap<PieceId, Drift>,
    drifts_have_moved: bool,
}

impl Traffic {
    pub fn is_moving(&self) -> bool {
        !self.tracks.is_empty() || !self.rides.is_empty() || self.drifts_have_moved
    }

    pub fn advance(&mut self, seconds: f32) {
        let older = |age: &mut f32, life: f32| {
            *age += seconds;
            *age < life
        };
        self.tracks.retain(|_, (track, age)| older(age, track.end() + BOUNCE_TIME));
        self.rides.retain_mut(|(ride, age)| older(age, ride.time));
    }

    /// Sets things off that should have left `late` seconds ago. A piece that drifts goes on from where it is.
    pub fn depart(&mut self, Departure { tracks, rides, .. }: Departure, late: f32) {
        for mut track in tracks {
            let id = track.piece.id;
            if let Some(&Drift::Loose(center)) = self.drifts.get(&id)
                && track.start_from(center)
            {
                self.drifts.remove(&id);
            }
            self.tracks.insert(id, (track, late));
        }
        for ride in rides {
            ride.id.and_then(|id| self.tracks.remove(&id));
            if late < ride.time {
                self.rides.push((ride, late));
            }
        }
    }

    /// Eases pieces towards their `goals`, and those that have none back into their cells.
    pub fn drift(&mut self, board: &Board, goals: &BTreeMap<PieceId, Drift>, seconds: f32) {
        self.drifts_have_moved = false;
        if goals.is_empty() && self.drifts.is_empty() {
            return;
        }
        let mut drifts = BTreeMap::new();
        for (pos, id) in board.positions().filter_map(|pos| Some((pos, board[pos].piece?.id))) {
            let (now, goal) = match (self.drifts.get(&id), goals.get(&id)) {
                (None, None) => continue,
                (Some(now), None) => (now.clone(), now.home(board, pos)),
                (Some(now), Some(goal)) => (now.clone(), goal.clone()),
                (None, Some(goal)) => (goal.home(board, pos), goal.clone()),
            };
            let next = now.approach(&goal, easing(seconds));
            self.drifts_have_moved |= now != goal;
            // It has had its own way there, and must not be seen on another afterwards.
            self.tracks.remove(&id);
            self.rides.retain(|(ride, _)| ride.id != Some(id));
            if next != goal || goals.contains_key(&id) {
                drifts.insert(id, next);
            }
        }
        self.drifts = drifts;
    }

    /// Where the piece in a cell is drawn while it falls or is carried there. One that has yet to enter is nowhere.
    pub fn on_its_way(&self, board: &Board, pos: Pos) -> Option<Point> {
        match board[pos].piece.and_then(|piece| self.tracks.get(&piece.id)) {
            Some((track, age)) => track.poses(*age, false).into_iter().flatten().next().map(|pose| pose.center),
            None => Some(board.center_of(pos)),
        }
    }

    pub fn drifting(&self) -> BTreeMap<PieceId, Point> {
        self.drifts.iter().map(|(&id, drift)| (id, drift.center())).collect()
    }

    /// All that is to be drawn of one layer, from the lowest up.
    pub fn figures(&self, board: &Board, layer: Layer, bounces: bool) -> Vec<Figure> {
        let mut figures = Vec::with_capacity(board.area());
        let mut add = |poses: [Option<Pose>; 2], appearance, home, id, height| {
            figures.extend(poses.into_iter().flatten().map(|pose| Figure { appearance, pose, home, id, height }));
        };
        let mut ridden = CellSet::default();
        for (ride, age) in self.rides.iter().filter(|(ride, _)| ride.layer == layer) {
            if !ride.id.is_some_and(|id| self.drifts.contains_key(&id)) {
                ridden.extend(ride.destination());
                add(ride.poses(*age), ride.appearance, ride.destination(), ride.id, Height::Moving);
            }
        }
        for pos in board.positions().filter(|&pos| !ridden.contains(pos)) {
            let Some(appearance) = Appearance::of(&board[pos], layer) else { continue };
            let id = board[pos].piece.filter(|_| layer == Layer::Piece).map(|piece| piece.id);
            let drift = id.and_then(|id| self.drifts.get(&id)).map(Drift::poses);
            match drift.or_else(|| self.tracks.get(&id?).map(|(track, age)| track.poses(*age, bounces))) {
                Some(poses) => add(poses, appearance, Some(pos), id, Height::Moving),
                None => add([Some(Pose::at(board.center_of(pos))), None], appearance, Some(pos), id, Height::AtRest),
            }
        }
        for (track, age) in self.tracks.values().filter(|(track, _)| layer == Layer::Piece && track.leaves()) {
            let appearance = Appearance { tile: track.piece.tile(), gem: track.piece.gem };
            let merges = matches!(track.stretches[0].leg, Leg::Merge { .. });
            let height = if merges { Height::Sunken } else { Height::Moving };
            add(track.poses(*age, bounces), appearance, None, Some(track.piece.id), height);
        }
        figures.sort_by(|a, b| a.height.cmp(&b.height).then(a.pose.scale.total_cmp(&b.pose.scale)));
        figures
    }
}
