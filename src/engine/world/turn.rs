//! What is pending while a move resolves.

use std::collections::VecDeque;

use super::hits::Batch;
use super::moves::Move;
use crate::board::{Match, Pos};
use crate::fault::{Fault, Result};
use crate::rules::CallbackId;

const MAX_WAVES: u32 = 1000;
const MAX_HITS: usize = 100_000;
const MAX_REPLIES: u32 = 1000;

/// What the resolver does next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// Nothing: the game is ready for a move, or over.
    #[default]
    Rest,
    Start,
    /// Time passes, up to the next timer or the time limit.
    Clock,
    Waves,
    Settled,
    TurnEnd,
    Verdict,
    Finish,
}

/// What has happened since the player's move, with any moves that scripts played in reply.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub waves: u32,
    /// The waves that had a match.
    pub matched_waves: u32,
    /// In pieces.
    pub cleared: u32,
    pub dead_board: bool,
    hits: usize,
    replies: u32,
}

impl Totals {
    pub fn is_past_limits(&self) -> bool {
        self.waves > MAX_WAVES || self.hits > MAX_HITS
    }

    /// The larger share that has been used of the limits on waves and on hits.
    pub fn share_of_limits(&self) -> f64 {
        (f64::from(self.waves) / f64::from(MAX_WAVES)).max(self.hits as f64 / MAX_HITS as f64)
    }
}

/// A wait that has reached a timer or the time limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wait {
    /// The milliseconds that are yet to pass.
    pub left: u32,
    pub firings: u32,
    /// What the firings before the current one cost.
    pub work: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Turn {
    /// In a wait, they are those of the current firing.
    pub totals: Totals,
    pub(in crate::engine) wait: Option<Wait>,
    pub(in crate::engine) phase: Phase,
    /// The current wave of the current move, or the last one.
    pub(in crate::engine) wave: u32,
    /// The cells of the move, destination first. They count until the first wave is over.
    pub(in crate::engine) moved: Vec<Pos>,
    pub(in crate::engine) batches: VecDeque<Batch>,
    /// Matches from `board.match`, for the next wave.
    pub(in crate::engine) forced: Vec<Match>,
    /// Moves from `game.play`, for when this one is over.
    pub(in crate::engine) replies: VecDeque<Move>,
    /// A script changed the board or the rules since the last search.
    pub(in crate::engine) stirred: bool,
    /// The callback that changed the board last. A move that never ends is blamed on it.
    pub(in crate::engine) last_stirred_by: Option<CallbackId>,
    /// A wave ran since `settled` last did, or it is yet to run.
    pub(in crate::engine) owes_settled: bool,
    pub(in crate::engine) owes_turn_end: bool,
    /// `dead_board` has had its chance since the last move.
    pub(in crate::engine) recovered: bool,
}

impl Turn {
    /// As `clone_from`, but it keeps its memory if `other` has nothing pending, as at rest.
    pub(super) fn copy_from(&mut self, other: &Self) {
        let mut moved = std::mem::take(&mut self.moved);
        let mut batches = std::mem::take(&mut self.batches);
        moved.clone_from(&other.moved);
        batches.clone_from(&other.batches);
        *self = Self { moved, batches, forced: other.forced.clone(), replies: other.replies.clone(), ..*other };
    }

    /// Starts the totals afresh, for a move of the player's.
    pub(in crate::engine) fn reset(&mut self) {
        self.totals = Totals::default();
        self.wave = 0;
        self.recovered = false;
        self.last_stirred_by = None;
    }

    /// Readies the turn for the waves of a move: the player's, or a script's reply.
    #[inline]
    pub(in crate::engine) fn begin(&mut self, played: &Move, takes_turn: bool) {
        self.phase = Phase::Waves;
        self.wave = 0;
        self.recovered = false;
        self.owes_settled = true;
        self.owes_turn_end = takes_turn;
        self.moved.clear();
        self.moved.extend(played.cells().iter().rev());
    }

    /// Readies the turn for a timer, which is resolved as a move that takes no turn.
    pub(in crate::engine) fn begin_firing(&mut self) {
        self.reset();
        self.begin(&Move::Wait(0), false);
    }

    /// Drops what was aimed at cells of the board.
    pub(in crate::engine) fn forget_board(&mut self) {
        self.batches.clear();
        self.forced.clear();
        self.moved.clear();
    }

    /// 0 from the verdict on, because a saved game does not know its last wave.
    pub fn wave_in_progress(&self) -> u32 {
        if matches!(self.phase, Phase::Rest | Phase::Verdict | Phase::Finish) { 0 } else { self.wave }
    }

    pub fn moved(&self) -> &[Pos] {
        &self.moved
    }

    /// How many matches scripts have queued.
    pub fn forced_count(&self) -> usize {
        self.forced.len()
    }

    #[inline]
    pub(in crate::engine) fn next_wave(&mut self, has_match: bool) -> Result<()> {
        self.wave += 1;
        self.totals.waves += 1;
        self.totals.matched_waves += u32::from(has_match);
        self.owes_settled = true;
        if self.totals.waves > MAX_WAVES {
            return Err(Fault::new(format!("the board did not come to rest within {MAX_WAVES} waves"))
                .help("look for a match that cannot be cleared, or a handler that always stirs the board"));
        }
        Ok(())
    }

    #[inline]
    pub(in crate::engine) fn count_hits(&mut self, hits: usize) -> Result<()> {
        self.totals.hits += hits;
        if self.totals.hits > MAX_HITS {
            return Err(Fault::new(format!("more than {MAX_HITS} hits in one move"))
                .help("look for a callback that hits what sets it off again"));
        }
        Ok(())
    }

    #[inline(always)]
    pub(in crate::engine) fn queue(&mut self, batch: Batch) -> Result<()> {
        let hits = batch.cells.len();
        if hits > 0 {
            self.batches.push_back(batch);
        }
        self.count_hits(hits)
    }

    pub(super) fn queue_reply(&mut self, reply: Move) -> Result<()> {
        self.totals.replies += 1;
        if self.totals.replies > MAX_REPLIES {
            return Err(Fault::new(format!("`game.play` was called more than {MAX_REPLIES} times in one move"))
                .help("a move that a script plays has its own `turn_end`, so keep track of whose turn it is"));
        }
        self.replies.push_back(reply);
        Ok(())
    }
}
