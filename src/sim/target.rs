//! Suggests the move limit and the star scores that give a level a wanted win rate.

use serde::Serialize;

use super::plan::{LEEWAY, Limit, Plan};
use super::runner::{Listener, run};
use super::stats::{self, Interval};
use super::tally::Tally;
use crate::engine::Status;
use crate::fault::Result;

/// The share of the bot's wins that fall short of each star.
const SHORT_OF_STAR: [f64; 3] = [0.0, 0.4, 0.8];

/// The moves that a game is given to spare.
const SPARE: u64 = 100;
const SPARE_WITH_NO_LIMIT: u64 = 300;
/// Keeps 0.07 × 100 from counting as more than 7.
const ROUNDING: f64 = 1e-9;
/// A limit may miss one in so many of the wins that it should give.
const NEAR_MISS: u64 = 10;

/// Wanted win rates, spread evenly from the first level to the last, such as `0.9..0.4`.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve(Vec<f64>);

impl Curve {
    pub fn is_flat(&self) -> bool {
        self.0.len() == 1
    }

    /// The rate for one of `count` levels, counted from 0.
    pub fn at(&self, level: usize, count: usize) -> f64 {
        /// Four decimal places.
        const PRECISION: f64 = 1e4;
        let along = (level * (self.0.len() - 1)) as f64 / count.saturating_sub(1).max(1) as f64;
        let (before, after) = (self.0[along.floor() as usize], self.0[along.ceil() as usize]);
        if before == after {
            before
        } else {
            ((before + (after - before) * along.fract()) * PRECISION).round() / PRECISION
        }
    }
}

impl std::str::FromStr for Curve {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let rate = |part: &str| part.trim().parse().ok().filter(|&rate| rate > 0.0 && rate <= 1.0);
        let rates = text.split("..").map(rate).collect::<Option<_>>();
        rates.map(Self).ok_or("a win rate is above 0 and at most 1, such as 0.6, and a curve is such as 0.9..0.4")
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Suggestion {
    pub wanted: f64,
    /// `None` for a timed game, and where no limit gives enough wins.
    pub move_limit: Option<u32>,
    #[serde(skip)]
    pub hindrance: Option<Hindrance>,
    /// Empty if no game was won.
    pub stars: Vec<i64>,
    /// As measured under the suggested limit, or else with moves to spare.
    pub win_rate: f64,
    pub win_rate_interval: Interval,
}

/// Why a game that can be won gets no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    Timed,
    /// This limit gave far fewer wins than it should have, so the rules themselves depend on the limit.
    Missed(u32),
}

/// Plays the games of `plan` twice: with moves to spare, to see how many they need, and then under the limit that
/// this suggests, since the moves left over may be worth points.
pub fn suggest(plan: &Plan, wanted: f64, listener: Listener) -> Result<Suggestion> {
    let setup = plan.rules.setup_of(plan.level());
    let with_spare =
        || Some(plan.cap.unwrap_or(setup.moves.map_or(SPARE_WITH_NO_LIMIT, |moves| SPARE + LEEWAY * u64::from(moves))));
    let is_timed = setup.time.is_some() && setup.moves.is_none();
    let (limit, cap) = if is_timed { (Limit::Declared, plan.cap) } else { (Limit::Lifted, with_spare()) };
    let mut tally = run(&Plan { limit, cap, heat: false, ..plan.clone() }, listener)?;

    let wins_wanted = (wanted * plan.games as f64 - ROUNDING).ceil() as u64;
    let moves = stats::ranked(tally.moves_to_win(), wins_wanted).filter(|_| !is_timed).map(|moves| moves.max(1) as u32);
    if let Some(moves) = moves {
        tally = run(&Plan { limit: Limit::Set(moves), heat: false, ..plan.clone() }, listener)?;
    }

    let wins = tally.count(Status::Won);
    let win_rate_interval = stats::wilson(wins, plan.games);
    let missed =
        moves.filter(|_| win_rate_interval[1] + ROUNDING < wanted && wins + wins_wanted / NEAR_MISS < wins_wanted);
    let hindrance = missed.map(Hindrance::Missed).or(is_timed.then_some(Hindrance::Timed));
    Ok(Suggestion {
        wanted,
        move_limit: moves.filter(|_| hindrance.is_none()),
        hindrance,
        stars: star_scores(&tally),
        win_rate: stats::ratio(wins as f64, plan.games),
        win_rate_interval,
    })
}

/// The score for each star, by the games that were won.
pub fn star_scores(tally: &Tally) -> Vec<i64> {
    let mut scores: Vec<i64> = tally.winning_scores().collect();
    scores.sort_unstable();
    let star = |short: &f64| scores.get((short * scores.len() as f64) as usize).map(|&score| rounded_down(score));
    SHORT_OF_STAR.iter().filter_map(star).collect()
}

/// To two significant digits.
fn rounded_down(score: i64) -> i64 {
    let unit = 10i64.pow(score.checked_ilog10().unwrap_or(0).saturating_sub(1));
    score.max(0) / unit * unit
}
