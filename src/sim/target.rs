//! Suggests the move limit and the star scores that give a level a wanted win rate.

use serde::Serialize;

use super::plan::Limit;
use super::stats::{self, Interval};
use super::{Plan, Progress};
use crate::engine::Status;
use crate::fault::Result;

/// The share of the bot's wins that fall short of each star.
const SHORT_OF_STAR: [f64; 3] = [0.0, 0.4, 0.8];

#[derive(Clone, Debug, Serialize)]
pub struct Suggestion {
    pub wanted: f64,
    /// `None` for a timed game, and where no limit gives enough wins.
    pub move_limit: Option<u32>,
    #[serde(skip)]
    pub obstacle: Option<Obstacle>,
    /// Empty if no game was won.
    pub stars: Vec<i64>,
    /// As measured under the suggested limit, or else with moves to spare.
    pub win_rate: f64,
    pub win_rate_interval: Interval,
}

/// Why a game that can be won gets no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Timed,
    /// This limit gave far fewer wins than it should have, so the rules themselves depend on the limit.
    Missed(u32),
}

/// Plays the games of `plan` twice: with moves to spare, to see how many they need, and then under the limit that
/// this suggests, since the moves left over may be worth points.
pub fn suggest(plan: &Plan, wanted: f64, progress: Progress) -> Result<Suggestion> {
    let setup = plan.rules.setup_of(plan.level());
    let with_spare = || Some(plan.cap.unwrap_or(setup.moves.map_or(300, |moves| 100 + 4 * u64::from(moves))));
    let is_timed = setup.time.is_some() && setup.moves.is_none();
    let (limit, cap) = if is_timed { (Limit::Declared, plan.cap) } else { (Limit::Lifted, with_spare()) };
    let mut tally = Plan { limit, cap, heat: false, ..plan.clone() }.run(progress)?;

    // The margin keeps 0.07 × 100 from counting as more than 7.
    let wins_wanted = (wanted * plan.games as f64 - 1e-9).ceil() as u64;
    let moves = stats::ranked(tally.moves_to_win(), wins_wanted).filter(|_| !is_timed).map(|moves| moves.max(1) as u32);
    match moves {
        Some(moves) => tally = Plan { limit: Limit::Set(moves), heat: false, ..plan.clone() }.run(progress)?,
        None => (0..plan.games).for_each(|_| progress()),
    }

    let mut scores: Vec<i64> = tally.winning_scores().collect();
    scores.sort_unstable();
    let star = |short: &f64| scores.get((short * scores.len() as f64) as usize).map(|&score| rounded_down(score));
    let wins = tally.count(Status::Won);
    let win_rate_interval = stats::wilson(wins, plan.games);
    let missed = moves.filter(|_| win_rate_interval[1] + 1e-9 < wanted && wins + wins_wanted / 10 < wins_wanted);
    let obstacle = missed.map(Obstacle::Missed).or(is_timed.then_some(Obstacle::Timed));
    Ok(Suggestion {
        wanted,
        move_limit: moves.filter(|_| obstacle.is_none()),
        obstacle,
        stars: SHORT_OF_STAR.iter().filter_map(star).collect(),
        win_rate: stats::ratio(wins as f64, plan.games),
        win_rate_interval,
    })
}

/// To two significant digits.
fn rounded_down(score: i64) -> i64 {
    let unit = 10i64.pow(score.checked_ilog10().unwrap_or(0).saturating_sub(1));
    score.max(0) / unit * unit
}
