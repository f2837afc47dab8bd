//! One game's state: the board, the score, the random stream, pending hits, and rules changed in play.
//!
//! It is cheap to clone, and cannot call a script. Its fields are private to this folder, where `edits`, `falling`,
//! `ledger`, `clock`, `telling` and `saved` are the other parts of [`World`]. Every change to the board is in the first
//! two, and emits an event, so that events alone can rebuild the board.

mod clock;
mod edits;
mod event;
mod falling;
mod hits;
pub mod json;
mod ledger;
mod moves;
mod random;
mod refusal;
mod saved;
mod state;
mod status;
mod supply;
mod telling;
mod tuning;
mod turn;

use std::collections::VecDeque;
use std::sync::Arc;

pub use event::{Award, Event, Flight, Fx};
pub use hits::{Batch, Placed, Source};
pub use moves::{Move, Word};
pub use random::Random;
pub use refusal::Refusal;
pub use saved::SavedWorld;
pub use state::{State, Stored, StoredTable};
pub use status::Status;
pub(super) use turn::{Phase, Wait};
pub use turn::{Totals, Turn};

use self::clock::Clock;
use self::event::Sink;
use self::telling::Telling;
use self::tuning::Tuning;
use crate::board::{Board, Flow, GemId, KindId, PieceId, Routes};
use crate::date::Date;
use crate::rules::{Rules, Setup, SwitchId};

/// How many of each gem and kind were cleared or left by an exit, since the level began.
#[derive(Clone, Debug, Default)]
struct Tallies {
    gems: Vec<i64>,
    kinds: Vec<i64>,
}

#[derive(Clone, Debug)]
pub struct World {
    rules: Arc<Rules>,
    board: Board,
    score: i64,
    status: Status,
    level: Option<usize>,
    moves_made: u32,
    moves_left: Option<u32>,
    time_left: Option<u32>,
    clock: Clock,
    stars: u32,
    date: Date,
    telling: Telling,
    tallies: Tallies,
    random: Random,
    /// The gems that enter next, before any are drawn.
    refill: VecDeque<GemId>,
    tuning: Tuning,
    turn: Turn,
    /// The points that each callback has given. It is a statistic, and is not saved.
    credits: Vec<i64>,
    sink: Sink,
    next_id: PieceId,
}

impl World {
    /// A game with an empty board, under the limits and gravity of `level`.
    pub(super) fn new(rules: Arc<Rules>, level: Option<usize>, seed: u64) -> Self {
        let setup = rules.setup_of(level);
        Self {
            board: Board::tiled(setup.layout.tiling, setup.layout.width, setup.layout.height),
            score: 0,
            status: Status::Playing,
            level,
            moves_made: 0,
            moves_left: setup.moves,
            time_left: setup.time,
            clock: Clock::new(&rules),
            stars: 0,
            date: Date::default(),
            telling: Telling::default(),
            tallies: Tallies { gems: vec![0; rules.gems.len()], kinds: vec![0; rules.kinds.len()] },
            random: Random::new(seed),
            refill: VecDeque::new(),
            tuning: Tuning::new(&rules, setup),
            turn: Turn::default(),
            credits: vec![0; rules.callbacks.len()],
            sink: Sink::default(),
            next_id: PieceId::MIN,
            rules,
        }
    }

    /// This world, for a player who has earned `stars` by `date`, and with `refill` as the first gems to enter.
    pub(super) fn given(self, stars: u32, date: Date, refill: VecDeque<GemId>) -> Self {
        Self { stars, date, refill, ..self }
    }

    /// The same world under rules with the same ids, which need not be rules that would load.
    #[cfg(test)]
    pub fn under(self, rules: Rules) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Becomes `other`, which has the same rules, and announces its board. Bots do this for every move that they
    /// try, so it reuses its own memory.
    pub(super) fn become_copy_of(&mut self, other: &Self) {
        self.copy_unannounced(other);
        self.announce_all();
    }

    fn copy_unannounced(&mut self, other: &Self) {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            rules: _,
            sink: _,
            board,
            score,
            status,
            level,
            moves_made,
            moves_left,
            time_left,
            clock,
            stars,
            date,
            telling,
            tallies,
            random,
            refill,
            tuning,
            turn,
            credits,
            next_id,
        } = other;
        self.board.copy_from(board);
        self.score = *score;
        self.status = *status;
        self.level = *level;
        self.moves_made = *moves_made;
        self.moves_left = *moves_left;
        self.time_left = *time_left;
        self.clock.copy_from(clock);
        self.stars = *stars;
        self.date = *date;
        self.telling.clone_from(telling);
        self.tallies.gems.clone_from(&tallies.gems);
        self.tallies.kinds.clone_from(&tallies.kinds);
        self.random.clone_from(random);
        self.refill.clone_from(refill);
        self.tuning.copy_from(tuning);
        self.turn.copy_from(turn);
        self.credits.clone_from(credits);
        self.next_id = *next_id;
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn setup(&self) -> &Setup {
        self.rules.setup_of(self.level)
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn score(&self) -> i64 {
        self.score
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// An index into the rules' levels.
    pub fn level(&self) -> Option<usize> {
        self.level
    }

    /// Only moves that take a turn count.
    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    /// In milliseconds.
    pub fn time_left(&self) -> Option<u32> {
        self.time_left
    }

    /// The stars that the player had earned with these rules when the game began.
    pub fn stars(&self) -> u32 {
        self.stars
    }

    /// The day on which the game began.
    pub fn date(&self) -> Date {
        self.date
    }

    /// How many pieces of this gem have gone since the level began.
    pub fn gems_gone(&self, gem: GemId) -> i64 {
        self.tallies.gems[gem.index()]
    }

    /// How many of this kind have gone since the level began.
    pub fn kinds_gone(&self, kind: KindId) -> i64 {
        self.tallies.kinds[kind.index()]
    }

    /// The points that each callback has given.
    pub fn credits(&self) -> &[i64] {
        &self.credits
    }

    /// What the random stream would give next.
    pub fn next_random(&self) -> u64 {
        self.random.clone().draw()
    }

    /// Whether given gems are waiting to enter.
    pub fn has_given_refill(&self) -> bool {
        !self.refill.is_empty()
    }

    pub fn is_dealt(&self, gem: GemId) -> bool {
        self.tuning.gem_weight(gem) > 0
    }

    #[inline]
    pub fn is_on(&self, switch: SwitchId) -> bool {
        self.tuning.is_on(switch)
    }

    /// One bit for each enabled match rule.
    pub(super) fn enabled_matches(&self) -> u64 {
        self.tuning.enabled_matches()
    }

    pub fn routes(&self) -> &Routes {
        self.tuning.routes()
    }

    /// The routes as they are compiled for the board, unless they have changed since the last wave was looked for.
    pub fn flow(&self) -> Option<&Flow> {
        self.tuning.compiled_flow()
    }

    /// An index into the rules' themes.
    pub fn theme(&self) -> Option<usize> {
        self.tuning.theme
    }

    #[inline]
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    #[inline]
    pub(super) fn turn_mut(&mut self) -> &mut Turn {
        &mut self.turn
    }

    pub fn is_at_rest(&self) -> bool {
        self.turn.phase == Phase::Rest
    }

    /// The current wave of the current move, or the last one.
    pub fn last_wave(&self) -> u32 {
        self.turn.wave
    }

    #[inline]
    pub fn is_watched(&self) -> bool {
        self.sink.is_watched()
    }
}
