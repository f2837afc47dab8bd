//! Sets a level's moves and stars for a wanted win rate.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::gauge::Subject;
use crate::design::{Draft, Job};
use crate::fault::Result;
use crate::rules::{Data, Rules};
use crate::sim::{self, Plan, Suggestion};

const LEAST_GAMES: u64 = 30;
const MOST_GAMES: u64 = 120;
/// A few games are timed, and then a slow level gets no more than fit into about this time.
const TIMED_GAMES: u64 = 4;
const PATIENCE: Duration = Duration::from_secs(10);
/// `suggest` plays each game twice.
const PASSES: u64 = 2;
/// Each star asks for at least one part in so many more than the one before.
const STAR_GAP: i64 = 20;
/// Far from those of the gauge, which so is a fair check of the result.
const FIRST_SEED: u64 = 1_000_001;

pub fn start_tuning(level: Subject, wanted: f64) -> Job<Suggestion> {
    Job::start(move |on_progress| {
        let plan = level.plan(FIRST_SEED, TIMED_GAMES)?;
        let start = Instant::now();
        sim::run(&plan, &|_| on_progress(0.0))?;
        let affordable = (PATIENCE.div_duration_f64(start.elapsed()) as u64).saturating_mul(TIMED_GAMES) / PASSES;
        let games = affordable.clamp(LEAST_GAMES, MOST_GAMES);
        let played = AtomicU64::new(0);
        let listener = |_| on_progress((played.fetch_add(1, Relaxed) + 1) as f32 / (PASSES * games) as f32);
        sim::suggest(&Plan { games, ..plan }, wanted, &listener).map(Some)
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
        let rising = suggestion.stars.iter().scan(0_i64, |least, &score| {
            let score = score.max(*least);
            *least = score.saturating_add((score / STAR_GAP).max(1));
            Some(Data::Int(score))
        });
        level = level.with(rules, "stars", Some(rising.collect()))?;
    }
    Ok(level)
}
