//! What games add up to. It keeps nine bytes for each game, and nothing for each move.

use std::collections::BTreeMap;

use crate::board::{Layer, MAX_SIDE, Pos};
use crate::engine::{Event, Status, Totals, World};
use crate::script::Game;

const SIDE: usize = MAX_SIDE as usize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// How each game ended, in the order of their seeds.
    pub statuses: Vec<Status>,
    pub scores: Vec<i64>,
    /// How many games were won in each number of moves.
    pub wins_by_moves: BTreeMap<u32, u64>,
    /// How many moves ran each number of waves.
    pub cascades: Vec<u64>,
    pub cleared: u64,
    /// The sum, over all moves, of how many there were to choose from.
    pub choices: u64,
    pub dead_boards: u64,
    /// The points from each of the rules' callbacks.
    pub credit: Vec<i128>,
    pub heat: Heat,
}

impl Tally {
    pub fn games(&self) -> u64 {
        self.statuses.len() as u64
    }

    /// How many games were won in no more moves than this.
    pub fn wins_within(&self, limit: u32) -> u64 {
        self.wins_by_moves.range(..=limit).map(|(_, wins)| wins).sum()
    }

    pub fn count(&self, status: Status) -> u64 {
        self.statuses.iter().filter(|&&ended| ended == status).count() as u64
    }

    pub fn winning_scores(&self) -> impl Iterator<Item = i64> {
        self.statuses.iter().zip(&self.scores).filter(|&(&status, _)| status == Status::Won).map(|(_, &score)| score)
    }

    pub fn moves_to_win(&self) -> impl Iterator<Item = (i64, u64)> + Clone {
        self.wins_by_moves.iter().map(|(&moves, &wins)| (moves.into(), wins))
    }

    pub fn moves(&self) -> u64 {
        self.cascades.iter().sum()
    }

    pub fn waves(&self) -> u64 {
        (0..).zip(&self.cascades).map(|(waves, moves)| waves * moves).sum()
    }

    #[inline]
    pub(super) fn count_move(&mut self, choices: usize, turn: &Totals) {
        let waves = turn.waves as usize;
        if waves >= self.cascades.len() {
            self.cascades.resize(waves + 1, 0);
        }
        self.cascades[waves] += 1;
        self.cleared += u64::from(turn.cleared);
        self.choices += choices as u64;
        self.dead_boards += u64::from(turn.dead_board);
    }

    pub(super) fn count_game(&mut self, world: &World, moves: u32) {
        self.statuses.push(world.status());
        self.scores.push(world.score());
        if world.status() == Status::Won {
            *self.wins_by_moves.entry(moves).or_default() += 1;
        }
        add_each(&mut self.credit, world.credits());
    }

    /// Adds the games that follow these.
    pub fn absorb(&mut self, later: Self) {
        self.statuses.extend(later.statuses);
        self.scores.extend(later.scores);
        for (moves, wins) in later.wins_by_moves {
            *self.wins_by_moves.entry(moves).or_default() += wins;
        }
        add_each(&mut self.cascades, &later.cascades);
        self.cleared += later.cleared;
        self.choices += later.choices;
        self.dead_boards += later.dead_boards;
        add_each(&mut self.credit, &later.credit);
        self.heat.0.resize(self.heat.0.len().max(later.heat.0.len()), None);
        for (cell, count) in self.heat.0.iter_mut().zip(later.heat.0) {
            *cell = count.map(|count| count + cell.unwrap_or(0)).or(*cell);
        }
    }
}

fn add_each<T: Copy + Default + std::ops::AddAssign, U: Copy + Into<T>>(totals: &mut Vec<T>, more: &[U]) {
    totals.resize(totals.len().max(more.len()), T::default());
    for (total, &more) in totals.iter_mut().zip(more) {
        *total += more.into();
    }
}

/// How many pieces were cleared in each place of the largest board. `None` is a place that was never a cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heat(Vec<Option<u64>>);

impl Heat {
    /// Notes the cells of a game whose opening is over.
    pub(super) fn begin(&mut self, game: &mut Game) {
        game.take_events();
        for pos in game.world().board().select(|_| true) {
            self.add(pos, 0);
        }
    }

    pub(super) fn count(&mut self, events: &[Event]) {
        for event in events {
            if let &Event::Cleared { pos, layer: Layer::Piece, .. } = event {
                self.add(pos, 1);
            }
        }
    }

    fn add(&mut self, pos: Pos, pieces: u64) {
        self.0.resize(SIDE * SIDE, None);
        *self.0[usize::from(pos.y) * SIDE + usize::from(pos.x)].get_or_insert(0) += pieces;
    }

    /// The rows of the smallest board that holds every cell.
    pub fn rows(&self) -> Vec<Vec<Option<u64>>> {
        let cells = || (0..self.0.len()).filter(|&place| self.0[place].is_some());
        let extent = |along: fn(usize) -> usize| cells().map(along).max().map_or(0, |last| last + 1);
        let (width, height) = (extent(|place| place % SIDE), extent(|place| place / SIDE));
        self.0.chunks(SIDE).take(height).map(|row| row[..width].to_vec()).collect()
    }
}
