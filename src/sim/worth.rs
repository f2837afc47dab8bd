//! How good a position is, for any rules: goals first, then score.

use std::cmp::Ordering;
use std::iter::successors;
use std::ops::AddAssign;

use crate::board::{Board, Cell, Flow, PieceId, Pos, Traits};
use crate::engine::{GoalCount, Status, World};
use crate::fault::Result;
use crate::script::Game;

// In units of all the goals: meeting them from nothing is worth 1.
const WIN: f64 = 4.0;
const NEXT_LEVEL: f64 = 2.0;
const LOSS: f64 = -4.0;
/// A hit point off an obstacle. Goals often count only the last one, or what lies behind it.
const DENT: f64 = 0.01;
/// A cell nearer to an exit, for a piece that can leave by one.
const STEP: f64 = 0.025;
/// How much further it is from a dead end than from an exit, in cells.
const DEAD_END: i32 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    progress: f64,
    score: f64,
}

impl Worth {
    pub fn compare(&self, other: &Self) -> Ordering {
        // Sums that differ only by rounding are a tie, which the score breaks.
        const PRECISION: f64 = 1e9;
        let coarse = |worth: &Self| (worth.progress * PRECISION).round() as i64;
        coarse(self).cmp(&coarse(other)).then(self.score.total_cmp(&other.score))
    }
}

impl AddAssign for Worth {
    fn add_assign(&mut self, other: Self) {
        self.progress += other.progress;
        self.score += other.score;
    }
}

/// The position in which a bot chooses, against which it weighs those that its moves lead to.
pub struct Scales {
    level: Option<usize>,
    goals: Vec<GoalCount>,
    obstacles: i32,
    /// The pieces that can exit, and how far each has to go.
    travellers: Vec<(PieceId, i32)>,
}

impl Scales {
    pub fn new(game: &mut Game) -> Result<Self> {
        let goals = game.count_goals()?;
        let world = game.world();
        Ok(Self { level: world.level(), goals, obstacles: obstacles(world.board()), travellers: travellers(world) })
    }

    /// `goals` are the counts in `world`, if the game goes on.
    pub fn weigh(&self, world: &World, goals: &[GoalCount]) -> Worth {
        let progress = match world.status() {
            Status::Won => WIN,
            Status::Playing if world.level() != self.level => NEXT_LEVEL,
            Status::Playing if self.goals.is_empty() => 0.0,
            Status::Playing => self.share_of_goals(goals) + self.groundwork(world),
            _ => LOSS,
        };
        Worth { progress, score: world.score() as f64 }
    }

    fn share_of_goals(&self, goals: &[GoalCount]) -> f64 {
        let share = |(before, now): (&GoalCount, &GoalCount)| {
            // A script may answer a goal that is met by setting a higher one, which is no step back.
            let renewed = now.need > before.need && (now.have >= before.need || now.have < before.have);
            if renewed || now.is_met() { 1.0 } else { now.have as f64 / now.need.max(1) as f64 }
        };
        self.goals.iter().zip(goals).map(share).sum::<f64>() / self.goals.len() as f64
    }

    /// What brings goals nearer without yet showing in them.
    fn groundwork(&self, world: &World) -> f64 {
        let board = world.board();
        let steps = |&(id, far): &(PieceId, i32)| {
            let among_unusual = board.unusual_pieces().find(|(_, piece)| piece.id == id).map(|(pos, _)| pos);
            let pos = among_unusual.or_else(|| board.select(|cell| cell.piece.is_some_and(|it| it.id == id)).next());
            far - pos.zip(world.flow()).map_or(0, |(pos, flow)| way_out(board, flow, pos))
        };
        let steps: i32 = self.travellers.iter().map(steps).sum();
        DENT * f64::from(self.obstacles - obstacles(board)) + STEP * f64::from(steps)
    }
}

fn travellers(world: &World) -> Vec<(PieceId, i32)> {
    let board = world.board();
    let Some(flow) = world.flow().filter(|flow| !flow.exits().is_empty()) else { return Vec::new() };
    let travels = |cell: &Cell| cell.piece.is_some_and(|piece| piece.traits.has(Traits::EXITS));
    board.select(travels).filter_map(|pos| Some((board[pos].piece?.id, way_out(board, flow, pos)))).collect()
}

/// The hit points of all floors, covers and pieces that cannot be moved.
fn obstacles(board: &Board) -> i32 {
    let fixed = board.unusual_pieces().filter(|(_, piece)| !piece.traits.has(Traits::SWAPS));
    board.layers_hp() as i32 + fixed.map(|(_, piece)| i32::from(piece.hp)).sum::<i32>()
}

/// How many cells a piece has to fall, and to be moved aside, to leave the board.
fn way_out(board: &Board, flow: &Flow, from: Pos) -> i32 {
    let (fall, end) = (0..).zip(successors(Some(from), |&pos| flow.next(pos))).last().unwrap_or((0, from));
    let apart = |exit: &Pos| i32::from(exit.x.abs_diff(end.x)) + i32::from(exit.y.abs_diff(end.y));
    match flow.exits().iter().map(apart).min() {
        None | Some(0) => fall,
        // Falling further down a dead end gains nothing.
        Some(aside) => i32::from(board.width().max(board.height())) + DEAD_END * aside,
    }
}
