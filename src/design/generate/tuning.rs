//! Lets bots play a draft: `quick` to see whether it is worth the time, and `greedy` to set its moves and stars.

use std::ops::{ControlFlow, RangeInclusive};

use super::WorkCounter;
use super::dice::Dice;
use super::recipe::Recipe;
use super::trial::{self, Sample};
use crate::design::Draft;
use crate::engine::{Start, Status};
use crate::fault::Result;
use crate::files::Sources;
use crate::rules::{Data, MoveRule, Rules};
use crate::session::Driver;
use crate::sim::{self, Bot, Limit, Plan, Tally};

const PACING_GAMES: u64 = 7;

/// How many games each step plays.
struct Effort {
    screening: u64,
    pilot: u64,
    tuning: u64,
    confirming: u64,
    random: u64,
}

const THOROUGH: Effort = Effort { screening: 24, pilot: 16, tuning: 112, confirming: 80, random: 64 };
/// Where a script makes each move, a game costs up to twenty times as much.
const SPARING: Effort = Effort { screening: 12, pilot: 8, tuning: 48, confirming: 16, random: 24 };

/// How long a level may be.
pub struct Span {
    /// What `quick` may need for half of its games. It is slower than `greedy`, by up to a half.
    quick_moves: RangeInclusive<u32>,
    limits: RangeInclusive<u32>,
}

pub const USUAL_SPAN: Span = Span { quick_moves: 19..=42, limits: 15..=35 };
/// For rules in which no level of the usual length turns up.
pub const WIDE_SPAN: Span = Span { quick_moves: 5..=70, limits: 5..=60 };

/// Less than this many to choose from is a cramped board, and more waves than this a board that plays itself.
const LEAST_CHOICES: f64 = 4.0;
const MOST_WAVES: f64 = 4.0;
const MOST_DEAD_BOARDS: f64 = 0.03;
/// `greedy` must win so much more often than `random`, or half of its rate if that is less.
const LEAST_LEAD: f64 = 0.2;

/// Why a draft will not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooShort,
    TooLong,
    Cramped,
    Lucky,
}

pub struct Tuned {
    pub draft: Draft,
    pub win_rate: f64,
    pub random_win_rate: f64,
}

pub struct Tuner<'a> {
    pub sources: &'a Sources,
    pub rules: &'a Rules,
    pub wanted: f64,
    pub span: &'a Span,
    pub progress: &'a WorkCounter<'a>,
}

impl Tuner<'_> {
    fn turn_moves(&self) -> impl Iterator<Item = &MoveRule> {
        self.rules.moves.iter().filter(|rule| rule.turn)
    }

    fn effort(&self) -> &Effort {
        if self.turn_moves().all(MoveRule::is_native_swap) { &THOROUGH } else { &SPARING }
    }

    /// It is no better than chance at a move that matches nothing.
    fn trusts_quick(&self) -> bool {
        self.turn_moves().any(|rule| rule.needs_match)
    }

    /// Sets the number of each goal that has one to what a bot gets in the recipe's moves.
    pub fn pace(&self, recipe: &Recipe, draft: Draft, dice: &mut Dice) -> Result<Draft> {
        if !recipe.has_paced_goal() {
            return Ok(draft);
        }
        let mut game = Driver::new(trial::load(self.sources, [&draft])?);
        game.watch(false);
        let mut items = draft.goals();
        let mut reached = vec![Vec::new(); items.len()];
        let bot = if self.trusts_quick() { Bot::Quick } else { Bot::Greedy };
        for _ in 0..PACING_GAMES {
            let mut last = Vec::new();
            Sample { draft: 0, seed: dice.game_seed(), bot, moves: recipe.length }.play(&mut game, |_, goals| {
                goals.clone_into(&mut last);
                ControlFlow::Continue(())
            })?;
            for (all, goal) in reached.iter_mut().zip(last) {
                all.push(goal.have);
            }
        }
        for ((item, ask), reached) in items.iter_mut().zip(recipe.asks()).zip(reached) {
            if let Some(field) = &ask.number {
                item.set(field, Data::Int(round_figure(reached)));
            }
        }
        draft.with_goals(self.rules, items)
    }

    /// The plan by which the rest is played.
    pub fn plan(&self, draft: &Draft) -> Result<Plan> {
        let start = Start { level: Some(trial::level_id(0)), ..Start::default() };
        Ok(Plan::new(&trial::load(self.sources, [draft])?, start, Bot::Quick, 0))
    }

    fn play(&self, plan: &Plan, bot: Bot, games: u64, limit: Limit, dice: &mut Dice) -> Result<Tally> {
        let start = Start { seed: dice.game_seed(), ..plan.start.clone() };
        let most = if bot == Bot::Quick { self.span.quick_moves.end() } else { self.span.limits.end() };
        let cap = (limit == Limit::Lifted).then_some(u64::from(*most));
        sim::run(&Plan { start, bot, games, limit, cap, ..plan.clone() }, &|_| self.progress.count_game(bot))
    }

    pub fn screen(&self, plan: &Plan, dice: &mut Dice) -> Result<Option<Flaw>> {
        let tally = self.play(plan, Bot::Quick, self.effort().screening, Limit::Lifted, dice)?;
        let a_move = |total: u64| total as f64 / tally.moves().max(1) as f64;
        let is_shaped = self.rules.setup.routes.refill;
        Ok(match moves_for(&tally, 0.5) {
            _ if is_shaped
                && (a_move(tally.choices) < LEAST_CHOICES || a_move(tally.dead_boards) > MOST_DEAD_BOARDS) =>
            {
                Some(Flaw::Cramped)
            }
            _ if !self.trusts_quick() => None,
            None => Some(Flaw::TooLong),
            Some(moves) if moves < *self.span.quick_moves.start() => Some(Flaw::TooShort),
            Some(_) => (a_move(tally.waves()) > MOST_WAVES).then_some(Flaw::Lucky),
        })
    }

    /// The games of `greedy` with moves to spare, of which a few go first to see whether the rest are worth playing.
    pub fn tune(&self, draft: &Draft, plan: &Plan, dice: &mut Dice) -> Result<std::result::Result<Tuned, Flaw>> {
        let effort = self.effort();
        let mut lifted = Tally::default();
        let mut limit = 0;
        // Once it has cost all its games, a level that falls just short is kept.
        for (games, leeway) in [(effort.pilot, 0), (effort.tuning, 1)] {
            lifted.absorb(self.play(plan, Bot::Greedy, games, Limit::Lifted, dice)?);
            limit = match self.nearest_limit(&lifted) {
                None => return Ok(Err(Flaw::TooLong)),
                Some(moves) if moves + leeway < *self.span.limits.start() => return Ok(Err(Flaw::TooShort)),
                Some(moves) => moves,
            };
        }
        let chance = self.play(plan, Bot::Random, effort.random, Limit::Set(limit), dice)?;
        let random_win_rate = chance.count(Status::Won) as f64 / effort.random as f64;
        let is_lucky = |rate: f64| rate == 0.0 || rate - random_win_rate < LEAST_LEAD.min(rate / 2.0);
        if is_lucky(self.wanted) {
            return Ok(Err(Flaw::Lucky));
        }
        // Moves left over may be worth points, and rules may read the limit, so it is tried for real, on new seeds.
        let limited = self.play(plan, Bot::Greedy, effort.confirming, Limit::Set(limit), dice)?;
        let wins = lifted.wins_within(limit) + limited.count(Status::Won);
        let win_rate = wins as f64 / (effort.pilot + effort.tuning + effort.confirming) as f64;
        if is_lucky(win_rate) {
            return Ok(Err(Flaw::Lucky));
        }
        let mut stars = sim::star_scores(&limited);
        stars.dedup();
        let draft = draft.with(self.rules, "moves", Some(Data::Int(limit.into())))?;
        let draft = draft.with(self.rules, "stars", Some(stars.into_iter().map(Data::Int).collect()))?;
        Ok(Ok(Tuned { draft, win_rate, random_win_rate }))
    }

    /// The limit under which the share of wins is nearest to the wanted one, unless even the longest falls short.
    fn nearest_limit(&self, lifted: &Tally) -> Option<u32> {
        /// By this much, or by one game of the few that go first.
        const SHORTFALL: f64 = 0.07;
        let rate = |limit: u32| lifted.wins_within(limit) as f64 / lifted.games().max(1) as f64;
        let miss = |limit: &u32| (rate(*limit) - self.wanted).abs();
        let longest = *self.span.limits.end();
        let nearest = (1..=longest).filter(|&limit| rate(limit) > 0.0).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.filter(|&limit| rate(limit) + SHORTFALL >= self.wanted || rate(longest) >= self.wanted)
    }
}

/// The least limit under which this share of the games is won.
fn moves_for(tally: &Tally, share: f64) -> Option<u32> {
    let is_enough = |&limit: &u32| tally.wins_within(limit) as f64 >= share * tally.games() as f64;
    tally.wins_by_moves.keys().copied().find(is_enough)
}

/// The middle one of what games reached, as a person would write it. A count that moves in leaps is left as it is.
fn round_figure(mut reached: Vec<i64>) -> i64 {
    const SMALL: i64 = 12;
    reached.sort_unstable();
    let middle = reached.get(reached.len() / 2).copied().unwrap_or(0).max(1);
    let games = reached.len();
    reached.dedup();
    if middle <= SMALL || 2 * reached.len() <= games {
        return middle;
    }
    let step = 5 * 10i64.pow(middle.ilog10() - 1);
    let step = if middle < 100 || middle >= 10 * step { step } else { step / 5 };
    (middle + step / 2) / step * step
}
