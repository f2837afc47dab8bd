//! Chooses moves. A bot tries a move on the game itself, with refills that it makes up, and then takes it back.

use serde::Serialize;

use super::worth::{Scales, Worth};
use crate::engine::Snapshot;
use crate::engine::{Move, Random, Sink};
use crate::fault::Result;
use crate::script::Game;

/// Keeps a bot's stream apart from that of the game with the same seed.
const STREAM: u64 = 0x626f_7473_2764_6963;
/// After so many moves in a row that take no turn, a bot plays one that does.
const MOST_FREE_MOVES: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bot {
    /// Any legal move.
    #[default]
    Random,
    /// The move that does most for the goals, and then for the score.
    Greedy,
    /// Plays on from the best few moves, many times each.
    Search,
}

/// One round of a contest between moves.
struct Round {
    /// How many of the best so far take part.
    moves: usize,
    /// How many made-up futures each is tried in.
    tries: usize,
    /// How many moves are looked at to find the next one. With none, a try ends after its first move.
    follow_ups: usize,
}

/// One lucky cascade makes a poor move look good, so the leaders are tried again.
const GREEDY: &[Round] = &[Round { moves: 100, tries: 1, follow_ups: 0 }, Round { moves: 3, tries: 2, follow_ups: 0 }];
const SEARCH: &[Round] = &[
    Round { moves: 200, tries: 1, follow_ups: 0 },
    Round { moves: 12, tries: 2, follow_ups: 0 },
    Round { moves: 5, tries: 3, follow_ups: 12 },
    Round { moves: 2, tries: 4, follow_ups: 12 },
];

impl Bot {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Search];

    pub fn name(self) -> &'static str {
        ["random", "greedy", "search"][self as usize]
    }
}

/// A bot at one game.
pub struct Player {
    bot: Bot,
    random: Random,
    has_waited: bool,
    free_moves: u8,
    /// The moves of the try under way. After a fault, they are what led to it.
    tried: Vec<Move>,
}

impl Player {
    pub fn new(bot: Bot, seed: u64) -> Self {
        Self { bot, random: Random::new(seed ^ STREAM), has_waited: false, free_moves: 0, tried: Vec::new() }
    }

    /// What to play next: a legal move, or the wait before it in a timed game. `None` when the game is over.
    /// The game is left as it was, even after a fault.
    #[inline]
    pub fn next_move(&mut self, game: &mut Game) -> Result<Option<Move>> {
        let legal = game.legal_moves();
        if legal.is_empty() {
            return Ok(None);
        }
        if game.world().time_left().is_some() && !std::mem::replace(&mut self.has_waited, true) {
            return Ok(Some(Move::Wait(game.rules().bot_wait)));
        }
        let chosen = match self.bot {
            Bot::Random if self.free_moves < MOST_FREE_MOVES => Some(legal[self.random.index(legal.len())].clone()),
            Bot::Random => self.candidates(game).pop(),
            Bot::Greedy => self.think(game, GREEDY)?,
            Bot::Search => self.think(game, SEARCH)?,
        };
        let takes_turn = game.rules().takes_turn(chosen.as_ref().and_then(Move::rule));
        self.free_moves = if takes_turn { 0 } else { self.free_moves.saturating_add(1) };
        self.has_waited = false;
        Ok(chosen)
    }

    /// The one of `moves` that `greedy` likes best, or the best so far when `is_late`.
    pub(super) fn favourite(game: &mut Game, mut moves: Vec<Move>, is_late: &dyn Fn() -> bool) -> Option<Move> {
        let mut player = Self::new(Bot::Greedy, game.world().moves_made().into());
        player.shuffle(&mut moves);
        // A fault is for the move that meets it to report. Meanwhile any other legal move is a fair choice.
        unseen(game, |game, now| player.contest(game, now, moves.clone(), GREEDY, is_late)).unwrap_or_else(|_| {
            moves.iter().find(|&candidate| player.tried.first() != Some(candidate)).or(moves.first()).cloned()
        })
    }

    /// The moves that were only being tried when [`Self::next_move`] met a fault.
    pub fn tried(&self) -> &[Move] {
        &self.tried
    }

    fn candidates(&mut self, game: &Game) -> Vec<Move> {
        let allowed = |legal: &&Move| self.free_moves < MOST_FREE_MOVES || game.rules().takes_turn(legal.rule());
        let mut moves: Vec<Move> = game.legal_moves().iter().filter(allowed).cloned().collect();
        self.shuffle(&mut moves);
        moves
    }

    /// So that ties favour no part of the board.
    fn shuffle(&mut self, moves: &mut [Move]) {
        (1..moves.len()).rev().for_each(|last| moves.swap(last, self.random.index(last + 1)));
    }

    fn think(&mut self, game: &mut Game, rounds: &[Round]) -> Result<Option<Move>> {
        let mut moves = self.candidates(game);
        // A free move has to be better to be chosen, and never crowds the others out of a round.
        moves.sort_by_key(|candidate| !game.rules().takes_turn(candidate.rule()));
        unseen(game, |game, now| self.contest(game, now, moves, rounds, &|| false))
    }

    /// The best of `moves`, or the best so far when `is_late`.
    fn contest(
        &mut self,
        game: &mut Game,
        now: &Snapshot,
        moves: Vec<Move>,
        rounds: &[Round],
        is_late: &dyn Fn() -> bool,
    ) -> Result<Option<Move>> {
        let scales = Scales::new(game)?;
        let mut field: Vec<(Move, Worth)> = moves.into_iter().map(|it| (it, Worth::default())).collect();
        for round in rounds {
            field.truncate(round.moves);
            // Every move meets the same futures, so that luck cancels.
            let futures = self.random.draw();
            let mut finished = 0;
            while field.len() > 1 && finished < field.len() && (finished == 0 || !is_late()) {
                let (candidate, total) = &mut field[finished];
                for future in (0..round.tries as u64).map(|number| futures.wrapping_add(number)) {
                    self.tried.clear();
                    *total += self.try_move(game, now, candidate, future, &scales)?;
                    if round.follow_ups > 0 {
                        *total += self.best_follow_up(game, round.follow_ups, &scales)?;
                    }
                }
                finished += 1;
            }
            field.truncate(finished.max(1));
            field.sort_by(|(_, a), (_, b)| b.compare(a));
        }
        self.tried.clear();
        Ok(field.into_iter().next().map(|(best, _)| best))
    }

    fn try_move(
        &mut self,
        game: &mut Game,
        from: &Snapshot,
        candidate: &Move,
        future: u64,
        scales: &Scales,
    ) -> Result<Worth> {
        game.restore(from)?;
        game.reseed(future);
        self.tried.push(candidate.clone());
        game.play_trusted(candidate)?;
        scales.weigh(game)
    }

    fn best_follow_up(&mut self, game: &mut Game, most: usize, scales: &Scales) -> Result<Worth> {
        let mut moves = self.candidates(game);
        moves.retain(|candidate| game.rules().takes_turn(candidate.rule()));
        let (here, future) = (game.snapshot()?, self.random.draw());
        let mut best: Option<Worth> = None;
        for candidate in moves.iter().take(most) {
            let worth = self.try_move(game, &here, candidate, future, scales)?;
            self.tried.pop();
            best = best.into_iter().chain([worth]).max_by(Worth::compare);
        }
        best.map_or_else(|| scales.weigh(game), Ok)
    }
}

/// Runs `attempt` with no events and no prints, and then puts the game back.
pub(super) fn unseen<T>(game: &mut Game, attempt: impl FnOnce(&mut Game, &Snapshot) -> Result<T>) -> Result<T> {
    game.scripts().arm();
    let now = game.snapshot()?;
    let sink = std::mem::replace(&mut game.scripts().world_mut().sink, Sink::new(false));
    let was_quiet = game.scripts().is_quiet();
    game.scripts().set_quiet(true);
    let outcome = attempt(game, &now);
    let restored = game.restore(&now);
    game.scripts().set_quiet(was_quiet);
    game.scripts().world_mut().sink = sink;
    outcome.and_then(|outcome| restored.map(|()| outcome))
}
