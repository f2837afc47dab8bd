//! Finds the best move by trying each on the game itself, with refills that are made up, and taking it back.

use super::worth::{Scales, Worth};
use crate::engine::{Move, Random, Snapshot};
use crate::fault::Result;
use crate::script::Game;

/// One round of a contest between moves.
pub struct Round {
    /// How many of the best so far take part.
    moves: usize,
    /// How many made-up futures each is tried in.
    tries: u64,
    /// How many moves are looked at to find the next one. With none, a try ends after its first move.
    follow_ups: usize,
}

/// One lucky cascade makes a poor move look good, so the leaders are tried again.
pub const GREEDY: &[Round] =
    &[Round { moves: 100, tries: 1, follow_ups: 0 }, Round { moves: 3, tries: 2, follow_ups: 0 }];
pub const SEARCH: &[Round] = &[
    Round { moves: 200, tries: 1, follow_ups: 0 },
    Round { moves: 12, tries: 2, follow_ups: 0 },
    Round { moves: 5, tries: 3, follow_ups: 12 },
    Round { moves: 2, tries: 4, follow_ups: 12 },
];

/// So that ties favor no part of the board.
pub fn shuffle(random: &mut Random, moves: &mut [Move]) {
    for last in (1..moves.len()).rev() {
        moves.swap(last, random.index(last + 1));
    }
}

pub struct Contest<'a> {
    pub random: &'a mut Random,
    /// The moves of the try under way. After a fault, they are what led to it.
    pub tried: &'a mut Vec<Move>,
    /// Whether the bot may play a move that takes no turn.
    pub may_play_free: bool,
    pub is_late: &'a dyn Fn() -> bool,
}

impl Contest<'_> {
    /// The best of `moves`, or the best so far when it is late. The game is left as it was, even after a fault.
    pub fn best(&mut self, game: &mut Game, moves: Vec<Move>, rounds: &[Round]) -> Result<Option<Move>> {
        game.look_ahead(|game, now| {
            let scales = Scales::new(game)?;
            let mut field: Vec<(Move, Worth)> = moves.into_iter().map(|it| (it, Worth::default())).collect();
            for round in rounds {
                self.play_round(game, now, &scales, round, &mut field)?;
            }
            self.tried.clear();
            Ok(field.into_iter().next().map(|(best, _)| best))
        })
    }

    /// Leaves in `field` the moves that took part, the best first.
    fn play_round(
        &mut self,
        game: &mut Game,
        now: &Snapshot,
        scales: &Scales,
        round: &Round,
        field: &mut Vec<(Move, Worth)>,
    ) -> Result<()> {
        field.truncate(round.moves);
        // Every move meets the same futures, so that luck cancels.
        let futures = self.random.draw();
        let mut finished = 0;
        while field.len() > 1 && finished < field.len() && (finished == 0 || !(self.is_late)()) {
            let (candidate, total) = &mut field[finished];
            for future in (0..round.tries).map(|number| futures.wrapping_add(number)) {
                self.tried.clear();
                let worth = self.try_move(game, now, candidate, future, scales)?;
                *total += worth;
                if round.follow_ups > 0 {
                    *total += self.best_follow_up(game, round.follow_ups, scales)?.unwrap_or(worth);
                }
            }
            finished += 1;
        }
        field.truncate(finished.max(1));
        field.sort_by(|(_, a), (_, b)| b.compare(a));
        Ok(())
    }

    fn try_move(
        &mut self,
        game: &mut Game,
        from: &Snapshot,
        candidate: &Move,
        future: u64,
        scales: &Scales,
    ) -> Result<Worth> {
        self.tried.push(candidate.clone());
        let (world, goals) = game.try_move(from, candidate, future)?;
        Ok(scales.weigh(world, goals))
    }

    /// `None` if the game is over.
    fn best_follow_up(&mut self, game: &mut Game, most: usize, scales: &Scales) -> Result<Option<Worth>> {
        game.list_moves()?;
        let rules = game.rules();
        let mut moves = game.legal_moves().to_vec();
        moves.retain(|candidate| self.may_play_free || rules.takes_turn(candidate.rule()));
        shuffle(self.random, &mut moves);
        moves.retain(|candidate| rules.takes_turn(candidate.rule()));
        let here = game.snapshot()?;
        let future = self.random.draw();
        let mut best: Option<Worth> = None;
        for candidate in moves.iter().take(most) {
            let worth = self.try_move(game, &here, candidate, future, scales)?;
            self.tried.pop();
            best = best.into_iter().chain([worth]).max_by(Worth::compare);
        }
        Ok(best)
    }
}
