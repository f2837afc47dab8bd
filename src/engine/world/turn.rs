//! What is pending while a move resolves.

use std::collections::VecDeque;

use super::Move;
use crate::board::{CellSet, GemId, KindId, Match, Pos};
use crate::fault::{Fault, Result};
use crate::rules::{CallbackId, Cause};

const MAX_WAVES: u32 = 1000;
const MAX_HITS: usize = 100_000;

/// What the resolver does next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// Nothing: the game is ready for a move, or over.
    #[default]
    Rest,
    Start,
    Waves,
    Settled,
    TurnEnd,
    Verdict,
    Finish,
}

/// Where a hit came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub pos: Pos,
    /// `None` for a match.
    pub kind: Option<KindId>,
    pub gem: Option<GemId>,
}

/// One hit on each of some cells.
#[derive(Clone, Debug)]
pub struct Batch {
    pub cells: CellSet,
    pub cause: Cause,
    pub source: Option<Source>,
    /// A match is scored when it is found, and any other batch by what it clears.
    pub of_match: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub phase: Phase,
    /// The current wave of the current move, or the last one.
    pub wave: u32,
    /// Totals since the player's move, with any that scripts played in reply.
    pub waves: u32,
    pub cleared: u32,
    pub dead_board: bool,
    hits: usize,
    replies_made: u32,

    /// The cells of the move, destination first. They count until the first wave is over.
    pub moved: Vec<Pos>,
    pub batches: VecDeque<Batch>,
    /// Matches from `board.match`, for the next wave.
    pub forced: Vec<Match>,
    /// Moves from `game.play`, for when this one is over.
    pub replies: VecDeque<Move>,
    /// A script changed the board or the rules since the last search.
    pub stirred: bool,
    /// The callback that changed the board last. A move that never ends is blamed on it.
    pub last_stirred_by: Option<CallbackId>,
    /// A wave ran since `settled` last did, or it is yet to run.
    pub owes_settled: bool,
    pub owes_turn_end: bool,
    /// `dead_board` has had its chance since the last move.
    pub recovered: bool,
}

impl Turn {
    /// Starts the totals afresh, for a move of the player's.
    pub fn reset(&mut self) {
        (self.wave, self.waves, self.cleared, self.hits, self.replies_made) = (0, 0, 0, 0, 0);
        (self.dead_board, self.recovered, self.last_stirred_by) = (false, false, None);
    }

    /// 0 from the verdict on, because a saved game does not know its last wave.
    pub fn wave_in_progress(&self) -> u32 {
        if matches!(self.phase, Phase::Rest | Phase::Verdict | Phase::Finish) { 0 } else { self.wave }
    }

    pub fn next_wave(&mut self) -> Result<()> {
        self.wave += 1;
        self.waves += 1;
        self.owes_settled = true;
        if self.waves > MAX_WAVES {
            return Err(Fault::new(format!("the board did not come to rest within {MAX_WAVES} waves")).help(
                "look for too few gems, a match that cannot be cleared, or a handler that always stirs the board",
            ));
        }
        Ok(())
    }

    #[inline]
    pub fn count_hits(&mut self, hits: usize) -> Result<()> {
        self.hits += hits;
        if self.hits > MAX_HITS {
            return Err(Fault::new(format!("more than {MAX_HITS} hits in one move"))
                .help("look for a callback that hits what sets it off again"));
        }
        Ok(())
    }

    #[inline]
    pub fn queue(&mut self, batch: Batch) -> Result<()> {
        let hits = batch.cells.len();
        if hits > 0 {
            self.batches.push_back(batch);
        }
        self.count_hits(hits)
    }

    pub fn queue_reply(&mut self, reply: Move) -> Result<()> {
        self.replies_made += 1;
        if self.replies_made > MAX_WAVES {
            return Err(Fault::new(format!("`game.play` was called more than {MAX_WAVES} times in one move"))
                .help("a move that a script plays has its own `turn_end`, so keep track of whose turn it is"));
        }
        self.replies.push_back(reply);
        Ok(())
    }
}
