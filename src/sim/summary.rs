//! The results of a plan. Their field names are the keys of `sim --json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::bot::Bot;
use super::plan::Plan;
use super::stats::{self, Interval, Percentiles, ratio};
use super::tally::Tally;
use super::target::Suggestion;
use crate::engine::Status;
use crate::rules::Rules;

const SCORE_BARS: u64 = 24;
/// One game in so many counts among the best: 5%.
const BEST_ONE_IN: u64 = 20;

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// The mods, as they were named.
    pub rules: Vec<String>,
    pub level: Option<String>,
    /// The level's title, or the game's.
    pub title: String,
    pub chapter: Option<String>,
    pub bot: Bot,
    /// That of the first game.
    pub seed: u64,
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    /// Games that the cap on moves stopped.
    pub unfinished: u64,
    pub win_rate: f64,
    pub win_rate_interval: Interval,
    pub mean_score: f64,
    pub mean_score_interval: Option<Interval>,
    pub score: Option<Percentiles>,
    pub move_limit: Option<u32>,
    /// Of the games that were won.
    pub moves_to_win: Option<Percentiles>,
    /// The best 5% of all games were won within this many moves. `None` if fewer than those were won.
    pub moves_in_best_games: Option<i64>,
    /// How many wins earned one, two and three stars.
    pub wins_by_stars: [u64; 3],
    pub moves: u64,
    pub cleared_per_move: f64,
    pub waves_per_move: f64,
    pub legal_moves_per_move: f64,
    pub dead_boards: u64,
    /// How many moves ran 0, 1, 2, ... waves.
    pub moves_by_waves: Vec<u64>,
    /// The mean points of a game, by who gave them, most first.
    pub points_by_handler: Vec<Credit>,
    /// The pieces cleared in each cell, row by row.
    #[serde(skip)]
    pub heat: Vec<Vec<Option<u64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Suggestion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vs: Option<Box<Versus>>,
    #[serde(skip)]
    pub score_bars: Bars,
    #[serde(skip)]
    pub wins_by_moves: BTreeMap<u32, u64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Credit {
    pub handler: String,
    pub per_game: f64,
}

/// Counts of values in equal ranges.
#[derive(Clone, Debug, Default)]
pub struct Bars {
    pub from: i128,
    pub width: i128,
    pub counts: Vec<u64>,
}

/// Other rules on the same seeds. Each difference is theirs less those of the first rules.
#[derive(Clone, Debug, Serialize)]
pub struct Versus {
    #[serde(flatten)]
    pub other: Summary,
    pub win_rate_difference: f64,
    pub win_rate_difference_interval: Interval,
    pub mean_score_difference: f64,
    pub mean_score_difference_interval: Option<Interval>,
}

impl Summary {
    pub fn new(plan: &Plan, mut tally: Tally) -> Self {
        let (rules, index) = (&plan.rules, plan.level());
        let (level, setup) = (index.map(|index| &rules.levels[index]), rules.setup_of(index));
        let (games, wins, moves) = (tally.scores.len() as u64, tally.count(Status::Won), tally.moves());
        let (mean_score, mean_score_interval) = stats::mean(tally.scores.iter().map(|&score| score as f64));
        let mut stars = [0; 3];
        for score in tally.winning_scores() {
            stars[setup.stars_for(score) as usize - 1] += 1;
        }
        tally.scores.sort_unstable();
        Self {
            rules: plan.specs.clone(),
            level: level.map(|level| level.id.clone()),
            title: level.map_or(&rules.title, |level| &level.title).clone(),
            chapter: level.map(|level| level.chapter.clone()).filter(|chapter| !chapter.is_empty()),
            bot: plan.bot,
            seed: plan.start.seed,
            games,
            wins,
            losses: tally.count(Status::Lost),
            unfinished: tally.count(Status::Playing),
            win_rate: ratio(wins as f64, games),
            win_rate_interval: stats::wilson(wins, games),
            mean_score,
            mean_score_interval,
            score: Percentiles::of(tally.scores.iter().map(|&score| (score, 1))),
            move_limit: plan.limit.of(setup),
            moves_to_win: Percentiles::of(tally.moves_to_win()),
            moves_in_best_games: stats::ranked(tally.moves_to_win(), games.div_ceil(BEST_ONE_IN)),
            wins_by_stars: stars,
            moves,
            cleared_per_move: ratio(tally.cleared as f64, moves),
            waves_per_move: ratio(tally.waves() as f64, moves),
            legal_moves_per_move: ratio(tally.choices as f64, moves),
            dead_boards: tally.dead_boards,
            points_by_handler: credits(rules, &tally.credit, games),
            heat: tally.heat.rows(),
            target: None,
            vs: None,
            score_bars: Bars::of(&tally.scores),
            moves_by_waves: tally.cascades,
            wins_by_moves: tally.wins_by_moves,
        }
    }

    /// This report, and then that of `--vs` if there is one.
    pub(super) fn sides(&self) -> impl Iterator<Item = &Self> + Clone {
        [self].into_iter().chain(self.vs.iter().map(|vs| &vs.other))
    }

    /// The share of moves that ran this many waves. At `long`, longer cascades count too.
    pub(super) fn cascade_share(&self, waves: usize, long: usize) -> f64 {
        let lengths = if waves == long { usize::MAX } else { 1 };
        ratio(self.moves_by_waves.iter().skip(waves).take(lengths).sum::<u64>() as f64, self.moves)
    }

    /// The report on the first rules, with that on the second and their differences inside it.
    pub fn compared(plan: &Plan, ours: Tally, other: &Plan, theirs: Tally) -> Self {
        let wins = || ours.statuses.iter().zip(&theirs.statuses).map(|(&a, &b)| (a == Status::Won, b == Status::Won));
        let count = |pair| wins().filter(|&wins| wins == pair).count() as u64;
        let (gained, lost, pairs) = (count((false, true)), count((true, false)), ours.scores.len() as u64);
        let differences = ours.scores.iter().zip(&theirs.scores).map(|(&a, &b)| b as f64 - a as f64);
        let (mean_score_difference, mean_score_difference_interval) = stats::mean(differences);
        let versus = Versus {
            other: Self::new(other, theirs),
            win_rate_difference: ratio(gained as f64 - lost as f64, pairs),
            win_rate_difference_interval: stats::paired_rates(gained, lost, pairs),
            mean_score_difference,
            mean_score_difference_interval,
        };
        Self { vs: Some(Box::new(versus)), ..Self::new(plan, ours) }
    }
}

fn credits(rules: &Rules, points: &[i128], games: u64) -> Vec<Credit> {
    let mut by_name = BTreeMap::<&str, i128>::new();
    for (callback, &points) in rules.callbacks.iter().zip(points).filter(|&(_, &points)| points != 0) {
        *by_name.entry(&callback.name).or_default() += points;
    }
    let credit = |(name, points): (&str, i128)| Credit { handler: name.into(), per_game: ratio(points as f64, games) };
    let mut credits: Vec<Credit> = by_name.into_iter().map(credit).collect();
    credits.sort_by(|a, b| b.per_game.total_cmp(&a.per_game));
    credits
}

/// The least of 1, 2, 5, 10, 20, ... that is at least `least`.
pub(super) fn round_step(least: i128) -> i128 {
    let steps = (0..30).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i128.pow(power)));
    steps.into_iter().find(|&step| step >= least).unwrap_or(least)
}

impl Bars {
    fn of(sorted: &[i64]) -> Self {
        let (Some(&least), Some(&most)) = (sorted.first(), sorted.last()) else { return Self::default() };
        let width = round_step((i128::from(most) - i128::from(least)) / i128::from(SCORE_BARS) + 1);
        let from = i128::from(least).div_euclid(width) * width;
        let bar = |value: i64| ((i128::from(value) - from) / width) as usize;
        let mut counts = vec![0; bar(most) + 1];
        for &value in sorted {
            counts[bar(value)] += 1;
        }
        Self { from, width, counts }
    }
}
