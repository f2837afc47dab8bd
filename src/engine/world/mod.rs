//! One game's state: the board, the score, the random stream, pending hits, and rules changed in play.
//!
//! It is cheap to clone, and cannot call Lua. Every change to the board goes through a method in `edits`, which
//! tells the [`Sink`] of it, so that events alone can rebuild the board.

mod edits;
mod event;
mod moves;
mod random;
mod saved;
mod state;
mod tuning;
mod turn;

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use event::{Award, Event, Fx, Sink};
pub use moves::{Move, Refusal, Word};
pub use random::Random;
pub use saved::SavedWorld;
pub use state::{State, Stored, StoredTable};
pub use tuning::Tuning;
pub use turn::{Batch, Phase, Source, Turn};

use crate::board::{Board, GemId, PieceId};
use crate::rules::{CallbackId, Rules, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
/// Whether a game goes on.
pub enum Status {
    #[default]
    Playing,
    Won,
    Lost,
}

impl Status {
    pub(crate) const ALL: [Self; 3] = [Self::Playing, Self::Won, Self::Lost];

    /// The word that scripts and JSON use.
    pub fn name(self) -> &'static str {
        ["playing", "won", "lost"][self as usize]
    }
}

/// How many of each gem and kind were cleared or left by an exit, since the level began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies {
    pub gems: Vec<i64>,
    pub kinds: Vec<i64>,
}

#[derive(Clone, Debug)]
pub struct World {
    pub rules: Arc<Rules>,
    pub board: Board,
    pub score: i64,
    pub status: Status,
    /// An index into the rules' levels.
    pub level: Option<usize>,
    /// Only moves that take a turn count.
    pub moves_made: u32,
    pub moves_left: Option<u32>,
    /// In milliseconds.
    pub time_left: Option<u32>,
    /// The stars that the player had earned with these rules when the game began.
    pub stars: u32,
    pub tallies: Tallies,
    pub random: Random,
    /// The gems that enter next, before any are drawn.
    pub refill: VecDeque<GemId>,
    pub tuning: Tuning,
    pub turn: Turn,
    /// The points that each callback has given. It is a statistic, and is not saved.
    pub credit: Vec<i64>,
    pub sink: Sink,
    next_id: PieceId,
}

impl World {
    /// A game with an empty board, under the limits and gravity of `level`.
    pub fn new(rules: Arc<Rules>, level: Option<usize>, seed: u64) -> Self {
        let setup = rules.setup_of(level);
        Self {
            board: Board::new(setup.layout.width, setup.layout.height),
            score: 0,
            status: Status::Playing,
            level,
            moves_made: 0,
            moves_left: setup.moves,
            time_left: setup.time,
            stars: 0,
            tallies: Tallies { gems: vec![0; rules.gems.len()], kinds: vec![0; rules.kinds.len()] },
            random: Random::new(seed),
            refill: VecDeque::new(),
            tuning: Tuning::new(&rules, setup),
            turn: Turn::default(),
            credit: vec![0; rules.callbacks.len()],
            sink: Sink::default(),
            next_id: PieceId::MIN,
            rules,
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }
    pub fn board(&self) -> &Board {
        &self.board
    }
    pub fn score(&self) -> i64 {
        self.score
    }
    pub fn status(&self) -> Status {
        self.status
    }
    pub fn level(&self) -> Option<usize> {
        self.level
    }
    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }
    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }
    pub fn time_left(&self) -> Option<u32> {
        self.time_left
    }
    pub fn turn(&self) -> &Turn {
        &self.turn
    }
    pub fn routes(&self) -> &crate::board::Routes {
        self.tuning.routes()
    }
    pub fn theme(&self) -> Option<usize> {
        self.tuning.theme
    }
    pub fn is_on(&self, switch: crate::rules::SwitchId) -> bool {
        self.tuning.is_on(switch)
    }
    pub fn is_at_rest(&self) -> bool {
        self.turn.phase == Phase::Rest
    }
    pub fn last_wave(&self) -> u32 {
        self.turn.wave
    }
    pub fn next_random(&self) -> u64 {
        self.random.clone().draw()
    }

    /// The same world under rules with the same ids, which need not be rules that would load.
    #[cfg(test)]
    pub fn under(self, rules: Rules) -> Self {
        Self { rules: rules.into(), ..self }
    }

    pub fn setup(&self) -> &Setup {
        self.rules.setup_of(self.level)
    }

    /// Takes on the limits, gems and gravity of another level. The score stays, and the board is the caller's to lay.
    pub fn enter_level(&mut self, level: usize) {
        let fresh = Self::new(self.rules.clone(), Some(level), 0);
        (self.level, self.moves_left, self.time_left) = (fresh.level, fresh.moves_left, fresh.time_left);
        (self.tallies, self.tuning) = (fresh.tallies, fresh.tuning);
    }

    /// Counts a move of the player's, if it takes a turn.
    #[inline]
    pub fn spend(&mut self, played: &Move) {
        if self.rules.takes_turn(played.rule()) {
            self.moves_made = self.moves_made.saturating_add(1);
            self.moves_left = self.moves_left.map(|left| left.saturating_sub(1));
        }
    }

    /// Whether waiting this long runs the clock out.
    pub fn runs_out(&self, millis: u32) -> bool {
        self.time_left.is_some_and(|left| (1..=millis).contains(&left))
    }

    /// Becomes `other`, but keeps its own sink.
    pub fn go_back_to(&mut self, other: &Self) {
        let sink = std::mem::take(&mut self.sink);
        *self = Self { sink, ..other.clone() };
    }

    /// Notes that a callback gave points.
    #[inline]
    pub fn credit(&mut self, by: CallbackId, points: i64) {
        self.credit[by.index()] = self.credit[by.index()].saturating_add(points);
    }
}
