//! What to play, and how it is shared among threads.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::{Bot, Tally};
use crate::engine::Start;
use crate::fault::Result;
use crate::files::Sources;
use crate::rules::{Rules, Setup};
use crate::script::Ruleset;

/// The moves that a game with no limit of its own gets.
const ENDLESS_MOVES: u64 = 1000;
/// Even a few games make this many blocks, so that every thread has work.
const LEAST_BLOCKS: u64 = 16;
/// Enough games to pay for loading a Lua.
const LARGEST_BLOCK: u64 = 500;
/// The blocks whose tallies are held at one time.
const BLOCKS_AT_ONCE: u64 = 256;

/// Called after each game, from any thread.
pub type Progress<'a> = &'a (dyn Fn() + Sync);

/// Games of one level for a bot to play.
#[derive(Clone, Debug)]
pub struct Plan {
    pub rules: Arc<Rules>,
    /// The mods, as they were named.
    pub specs: Vec<String>,
    /// The scripts as they were loaded, so that their files can be edited while the games run.
    pub sources: Sources,
    /// That of the first game. Each later game has the next seed.
    pub start: Start,
    pub bot: Bot,
    pub games: u64,
    /// A game stops unfinished after this many moves. The default lets any game with a limit reach it.
    pub cap: Option<u64>,
    pub limit: Limit,
    /// Whether to count where pieces are cleared, which needs events and so is slower.
    pub heat: bool,
}

/// The moves that a game is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Declared,
    Set(u32),
    /// One more whenever the last is about to be spent.
    Lifted,
}

impl Limit {
    pub(super) fn of(self, setup: &Setup) -> Option<u32> {
        if let Self::Set(moves) = self { Some(moves) } else { setup.moves }
    }
}

impl Plan {
    pub fn new(ruleset: &Ruleset, start: Start, bot: Bot, games: u64) -> Self {
        let (rules, specs) = (ruleset.rules().clone(), ruleset.sources().specs().to_vec());
        let sources = Sources::frozen(ruleset.bundle()).with_assets_of(ruleset.sources());
        Self { rules, specs, sources, start, bot, games, cap: None, limit: Limit::Declared, heat: false }
    }

    /// Plays every game, on rayon's current pool. A fault is that of the first game to meet one, and says how to
    /// reproduce it.
    pub fn run(&self, progress: Progress) -> Result<Tally> {
        let blocks = self.games.div_ceil(self.block_size());
        let first_fault = AtomicU64::new(u64::MAX);
        let play = |block: u64| {
            let goes_on = || {
                progress();
                first_fault.load(Relaxed) > block
            };
            if first_fault.load(Relaxed) < block {
                return Ok(Tally::default());
            }
            self.play_block(self.games_of(block), &goes_on).inspect_err(|_| {
                first_fault.fetch_min(block, Relaxed);
            })
        };
        let mut total = Tally::default();
        for first in (0..blocks).step_by(BLOCKS_AT_ONCE as usize) {
            let batch: Vec<u64> = (first..blocks.min(first + BLOCKS_AT_ONCE)).collect();
            for tally in batch.into_par_iter().with_max_len(1).map(play).collect::<Vec<_>>() {
                total.absorb(tally.map_err(|failure| self.explain(failure))?);
            }
        }
        Ok(total)
    }

    /// A block of games shares one Lua. Its size must not depend on the number of threads, or the results of a mod
    /// that keeps state in locals would.
    fn block_size(&self) -> u64 {
        (self.games / LEAST_BLOCKS).clamp(1, LARGEST_BLOCK)
    }

    fn games_of(&self, block: u64) -> Range<u64> {
        let first = block * self.block_size();
        first..self.games.min(first + self.block_size())
    }

    pub(super) fn level(&self) -> Option<usize> {
        self.rules.levels.iter().position(|level| self.start.level.as_ref().is_none_or(|id| *id == level.id))
    }

    pub(super) fn start_of(&self, game: u64) -> Start {
        Start { seed: self.start.seed.wrapping_add(game), ..self.start.clone() }
    }

    pub(super) fn most_moves(&self) -> u64 {
        let (setup, bot_wait) = (self.rules.setup_of(self.level()), self.rules.bot_wait);
        let own = self.limit.of(setup).or(setup.time.map(|millis| millis / bot_wait.max(1)));
        self.cap.unwrap_or(ENDLESS_MOVES + 4 * u64::from(own.unwrap_or(0)))
    }
}
