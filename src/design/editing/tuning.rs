//! Sets a level's moves and stars for a wanted win rate.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::gauge::Subject;
use crate::design::{Draft, Job};
use crate::fault::Result;
use crate::rules::{Data, Rules};
use crate::sim::{self, Suggestion};

const GAMES: u64 = 120;
/// `suggest` plays each game twice.
const ALL_GAMES: u64 = 2 * GAMES;
/// Far from those of the gauge, which so is a fair check of the result.
const FIRST_SEED: u64 = 1_000_001;

pub fn start_tuning(level: Subject, wanted: f64) -> Job<Suggestion> {
    Job::start(move |watcher| {
        let played = AtomicU64::new(0);
        let listener = |_| watcher((played.fetch_add(1, Relaxed) + 1) as f32 / ALL_GAMES as f32);
        sim::suggest(&level.plan(FIRST_SEED, GAMES)?, wanted, &listener).map(Some)
    })
}

/// `level` with as much of the suggestion as there is.
pub fn tuned(level: &Draft, suggestion: &Suggestion, rules: &Rules) -> Result<Draft> {
    let mut level = level.clone();
    if let Some(moves) = suggestion.move_limit {
        level = level.with(rules, "moves", Some(Data::Int(moves.into())))?;
    }
    let is_limited = suggestion.move_limit.is_some() || level.setup().moves.is_none();
    if is_limited && !suggestion.stars.is_empty() {
        level = level.with(rules, "stars", Some(suggestion.stars.iter().copied().map(Data::Int).collect()))?;
    }
    Ok(level)
}
