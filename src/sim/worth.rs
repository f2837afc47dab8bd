//! How good a position is, for any rules: goals first, then score.

use std::cmp::Ordering;
use std::iter::successors;
use std::ops::AddAssign;

use crate::board::{Board, Cell, Flow, PieceId, Pos, Traits};
use crate::engine::Status;
use crate::fault::Result;
use crate::script::Game;

// In units of all the goals: meeting them from nothing is worth 1.
const WIN: f64 = 4.0;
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
        let coarse = |worth: &Self| (worth.progress * 1e9).round() as i64;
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
    /// Each goal's `have, need`.
    goals: Vec<(i64, i64)>,
    obstacles: i32,
    /// The pieces that can exit, and how far each has to go.
    travellers: Vec<(PieceId, i32)>,
}

impl Scales {
    pub fn new(game: &Game) -> Result<Self> {
        let goals = goal_numbers(game)?;
        let world = &mut *game.scripts().world_mut();
        let (board, flow) = (&world.board, world.tuning.flow(&world.board)?);
        let travels =
            |cell: &Cell| !flow.exits().is_empty() && cell.piece.is_some_and(|it| it.traits.has(Traits::EXITS));
        let traveller = |pos: Pos| Some((board[pos].piece?.id, way_out(board, flow, pos)));
        let travellers = board.select(travels).filter_map(traveller).collect();
        Ok(Self { level: world.level, goals, obstacles: obstacles(board), travellers })
    }

    pub fn weigh(&self, game: &Game) -> Result<Worth> {
        let progress = match game.status() {
            Status::Won => WIN,
            Status::Playing if game.world().level != self.level => WIN / 2.0,
            Status::Playing if self.goals.is_empty() => 0.0,
            Status::Playing => self.share_of_goals(game)? + self.groundwork(game)?,
            _ => LOSS,
        };
        Ok(Worth { progress, score: game.world().score as f64 })
    }

    fn share_of_goals(&self, game: &Game) -> Result<f64> {
        let share = |(&(had, needed), (have, need)): (&(i64, i64), (i64, i64))| {
            // A script may answer a goal that is met by setting a higher one, which is no step back.
            let renewed = need > needed && (have >= needed || have < had);
            if renewed || have >= need { 1.0 } else { have as f64 / need.max(1) as f64 }
        };
        Ok(self.goals.iter().zip(goal_numbers(game)?).map(share).sum::<f64>() / self.goals.len() as f64)
    }

    /// What brings goals nearer without yet showing in them.
    fn groundwork(&self, game: &Game) -> Result<f64> {
        let world = &mut *game.scripts().world_mut();
        let (board, flow) = (&world.board, world.tuning.flow(&world.board)?);
        let steps = |&(id, far): &(PieceId, i32)| {
            let pos = board.select(|cell| cell.piece.is_some_and(|piece| piece.id == id)).next();
            far - pos.map_or(0, |pos| way_out(board, flow, pos))
        };
        let steps: i32 = self.travellers.iter().map(steps).sum();
        Ok(DENT * f64::from(self.obstacles - obstacles(board)) + STEP * f64::from(steps))
    }
}

fn goal_numbers(game: &Game) -> Result<Vec<(i64, i64)>> {
    game.scripts().arm();
    game.scripts().goal_numbers()
}

/// The hit points of all floors, covers and pieces that cannot be moved.
fn obstacles(board: &Board) -> i32 {
    let in_cell = |cell: &Cell| {
        let fixed = cell.piece.filter(|piece| !piece.traits.has(Traits::SWAPS)).map(|piece| piece.tile());
        [fixed, cell.floor, cell.cover].into_iter().flatten().map(|tile| i32::from(tile.hp)).sum::<i32>()
    };
    board.positions().map(|pos| in_cell(&board[pos])).sum()
}

/// How many cells a piece has to fall, and to be moved aside, to leave the board.
fn way_out(board: &Board, flow: &Flow, from: Pos) -> i32 {
    let (fall, end) = (0..).zip(successors(Some(from), |&pos| flow.next(board, pos))).last().unwrap_or((0, from));
    let apart = |exit: &Pos| i32::from(exit.x.abs_diff(end.x)) + i32::from(exit.y.abs_diff(end.y));
    match flow.exits().iter().map(apart).min() {
        None | Some(0) => fall,
        // Falling further down a dead end gains nothing.
        Some(aside) => i32::from(board.width().max(board.height())) + DEAD_END * aside,
    }
}
