//! Shares a plan's games among threads, and tells of the results as they come.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::plan::Plan;
use super::play::{explain, play_block};
use super::stats::{self, Interval};
use super::tally::Tally;
use crate::engine::Status;
use crate::fault::Result;

/// Even a few games make this many blocks, so that every thread has work.
const LEAST_BLOCKS: u64 = 16;
/// Enough games to pay for loading a Lua, where scripts leave something in it.
const LARGEST_BLOCK: u64 = 500;
/// The blocks whose tallies are held at one time.
const BLOCKS_AT_ONCE: u64 = 256;

/// The win rate by the games that have ended so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    pub games: u64,
    pub wins: u64,
}

impl Estimate {
    pub fn win_rate(self) -> f64 {
        stats::ratio(self.wins as f64, self.games)
    }

    pub fn interval(self) -> Interval {
        stats::wilson(self.wins, self.games)
    }
}

/// Called after each game, from any thread. It may stop the run.
pub type Listener<'a> = &'a (dyn Fn(Estimate) -> ControlFlow<()> + Sync);

/// An [`Estimate`] that threads add to. Both counts are in one word, so that they always agree.
#[derive(Default)]
struct SharedEstimate(AtomicU64);

impl SharedEstimate {
    fn add(&self, ended: Status) -> Estimate {
        let one_game = 1 << u32::BITS | u64::from(ended == Status::Won);
        let both = self.0.fetch_add(one_game, Relaxed) + one_game;
        Estimate { games: both >> u32::BITS, wins: both & u64::from(u32::MAX) }
    }
}

/// Plays the plan's games on rayon's current pool: all of them, unless `listener` stops it. A fault is that of the
/// first game to meet one, and says how to reproduce it.
pub fn run(plan: &Plan, listener: Listener) -> Result<Tally> {
    let blocks = plan.games.div_ceil(block_size(plan));
    let estimate = SharedEstimate::default();
    let is_stopped = AtomicBool::new(false);
    let first_fault = AtomicU64::new(u64::MAX);
    let play = |block: u64| {
        let is_wanted = || first_fault.load(Relaxed) > block && !is_stopped.load(Relaxed);
        let goes_on = |ended| {
            if listener(estimate.add(ended)).is_break() {
                is_stopped.store(true, Relaxed);
            }
            is_wanted()
        };
        if !is_wanted() {
            return Ok(Tally::default());
        }
        play_block(plan, games_of(plan, block), &goes_on).inspect_err(|_| {
            first_fault.fetch_min(block, Relaxed);
        })
    };
    let mut total = Tally::default();
    for first in (0..blocks).step_by(BLOCKS_AT_ONCE as usize).take_while(|_| !is_stopped.load(Relaxed)) {
        let batch: Vec<u64> = (first..blocks.min(first + BLOCKS_AT_ONCE)).collect();
        for tally in batch.into_par_iter().with_max_len(1).map(play).collect::<Vec<_>>() {
            total.absorb(tally.map_err(|failure| explain(plan, failure))?);
        }
    }
    Ok(total)
}

/// A block of games shares one Lua. Its size must not depend on the number of threads, or the results of a mod that
/// keeps state in locals would.
fn block_size(plan: &Plan) -> u64 {
    (plan.games / LEAST_BLOCKS).clamp(1, LARGEST_BLOCK)
}

fn games_of(plan: &Plan, block: u64) -> Range<u64> {
    let first = block * block_size(plan);
    first..plan.games.min(first + block_size(plan))
}
