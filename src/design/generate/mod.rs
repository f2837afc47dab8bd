//! Makes levels that look designed, and tunes each to a wanted win rate.
//!
//! A `survey` learns what the rules' kinds and goals do. A `recipe` picks an `outline`, one or two obstacles in a
//! `motif`, and goals that count them. In `tuning`, bots play it: a recipe that is too short or too long is nudged and
//! played again, and one with another flaw is dropped.

mod dice;
mod goals;
mod laying;
mod motif;
mod obstacle;
mod outline;
mod recipe;
mod survey;
#[cfg(test)]
mod tests;
mod trial;
mod tuning;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use self::dice::Dice;
use self::obstacle::Obstacle;
use self::outline::Outline;
use self::recipe::{Idea, Recipe, stands_alone};
use self::survey::{Boards, Survey};
use self::tuning::{Flaw, Tuned, Tuner, USUAL_SPAN, WIDE_SPAN};
use super::{Draft, OnProgress};
use crate::check;
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::rules::Rules;
use crate::script::Ruleset;
use crate::sim::{Bot, PortableScripts};

/// A level is good enough when its measured win rate is this near to the wanted one.
pub const TOLERANCE: f64 = 0.07;
const MOST_RECIPES: usize = 40;
/// After so many recipes, a level may be about anything, and of any length.
const RECIPES_AN_IDEA: usize = 8;
const MOST_NUDGES: usize = 4;
/// Of levels that are sound but miss the rate, the nearest of so many is taken.
const MOST_NEAR_MISSES: usize = 3;
const LEVELS_A_THEME: u64 = 10;

/// One level to make. The same order always gives the same level.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// How often `greedy` should win, above 0 and at most 1.
    pub win_rate: f64,
    pub seed: u64,
    /// Its place among the levels of that seed, from 0. Neighbors get different obstacles and outlines.
    pub number: u64,
}

#[derive(Clone, Debug)]
pub struct Generated {
    pub draft: Draft,
    /// As measured. It is within [`TOLERANCE`] of the order's, unless no such level was found.
    pub win_rate: f64,
    pub random_win_rate: f64,
}

/// It has a copy of the scripts and no Lua, so any thread may use it.
pub struct Generator {
    sources: Sources,
    rules: Arc<Rules>,
    survey: Survey,
    themes: Vec<String>,
    /// What `check` says of any level of these rules.
    usual_warnings: Vec<Fault>,
}

impl Generator {
    /// Plays a few hundred short games. It also learns from the levels of `examples`, which a pack may have replaced.
    pub fn new(sources: &Sources, examples: Option<&Rules>) -> Result<Self> {
        let ruleset = Ruleset::load_quietly(sources)?;
        let (rules, sources) = (ruleset.rules().clone(), Sources::frozen(ruleset.bundle()).with_assets_of(sources));
        let examples = examples.unwrap_or(&rules);
        let surveyed = |boards| {
            let survey = Survey::of(&sources, &rules, examples, boards)?;
            let bare = PortableScripts::of(&trial::load(&sources, [&survey.bare])?);
            let mut findings = check::level(&bare, &trial::level_id(0));
            let Some(mut fault) = findings.faults.pop() else { return Ok((survey, findings.warnings)) };
            // It names a level that exists only here.
            fault.0.reproduce = None;
            Err(fault.within("these rules fail on a plain board"))
        };
        // Scripts may count on something that lies on their own board.
        let (survey, usual_warnings) =
            surveyed(Boards::Drawn).or_else(|fault: Fault| surveyed(Boards::Kept).map_err(|_| fault))?;
        if survey.goals.is_empty() && survey.obstacles.iter().all(|obstacle| obstacle.goal.is_none()) {
            return Err(Fault::new("no bot could advance any goal of these rules, so no level of them could be won")
                .help("declare one with `rules.goal`, with its `fields`, and list it in a level as an example"));
        }
        let themes = themes(&rules, examples);
        Ok(Self { sources, rules: rules.clone(), survey, themes, usual_warnings })
    }

    /// Plays on rayon's current pool, which should be a [`crate::sim::pool`]. Gives `None` if `on_progress` stopped it.
    pub fn level(&self, order: Order, on_progress: OnProgress) -> Result<Option<Generated>> {
        let progress = WorkCounter { on_progress, work: AtomicU32::new(0), is_stopped: AtomicBool::new(false) };
        let miss = |made: &Generated| (made.win_rate - order.win_rate).abs();
        let (mut sound, mut last_trouble) = (Vec::new(), None);
        for attempt in 0..MOST_RECIPES {
            let span = if attempt < RECIPES_AN_IDEA { &USUAL_SPAN } else { &WIDE_SPAN };
            let (sources, rules) = (&self.sources, &self.rules);
            let tuner = Tuner { sources, rules, wanted: order.win_rate, span, progress: &progress };
            let mut dice = Dice::new(&[order.seed, order.number, attempt as u64]);
            let Some(recipe) = Recipe::draw(&self.survey, &self.rules, self.idea(order, attempt, &mut dice), &mut dice)
            else {
                continue;
            };
            let outcome = self.develop(recipe, order, &tuner, &mut dice);
            if progress.report().is_break() {
                return Ok(None);
            }
            match outcome {
                Ok(made) if miss(&made) <= TOLERANCE => return Ok(Some(made)),
                Ok(made) => sound.push(made),
                Err(trouble) => last_trouble = Some(trouble),
            }
            if sound.len() == MOST_NEAR_MISSES {
                break;
            }
        }
        let nearest = sound.into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.map(Some).ok_or_else(|| {
            let why = last_trouble.map_or("none of them could be laid out".into(), |fault| fault.message().to_owned());
            Fault::new(format!(
                "no level that bots win {:.0}% of turned up in {MOST_RECIPES} tries",
                100.0 * order.win_rate
            ))
            .help(format!("the last try was dropped because {why}; try another win rate or seed"))
        })
    }

    /// Obstacles and outlines are each dealt from a shuffled deck, so that all come up before one comes again.
    fn idea(&self, order: Order, attempt: usize, dice: &mut Dice) -> Idea<'_> {
        let (all, win_rate) = (&self.survey.obstacles, order.win_rate);
        if attempt >= RECIPES_AN_IDEA {
            let obstacle = dice.pick(all).filter(|_| attempt < MOST_RECIPES / 2 || dice.percent(50));
            return Idea { obstacle, outline: None, win_rate };
        }
        // Kinds that share a title, such as one for each direction, are one card.
        let title = |obstacle: &Obstacle| &self.rules.kind(obstacle.kind).title;
        let families = all.chunk_by(|a, b| title(a) == title(b)).collect();
        // A pack opens with the obstacles that are plain to see through.
        let family = dealt(families, order, |family| !stands_alone(&family[0]));
        let outline = dealt(Outline::ALL.to_vec(), order, |_| false).filter(|_| attempt < RECIPES_AN_IDEA / 2);
        Idea { obstacle: family.and_then(|family| dice.pick(family)), outline, win_rate }
    }

    /// A fault here is only the reason why this recipe was dropped.
    fn develop(&self, mut recipe: Recipe, order: Order, tuner: &Tuner, dice: &mut Dice) -> Result<Generated> {
        let mut nudges = 0;
        let Tuned { draft, win_rate, random_win_rate } = loop {
            let draft = recipe.draft(&self.rules).ok_or_else(|| Fault::new("it could not be laid out"))?;
            let draft = tuner.pace(&recipe, draft, dice)?;
            let plan = tuner.plan(&draft)?;
            let flaw = match tuner.screen(&plan, dice)? {
                Some(flaw) => flaw,
                None => match tuner.tune(&draft, &plan, dice)? {
                    Ok(tuned) => break tuned,
                    Err(flaw) => flaw,
                },
            };
            nudges += 1;
            let may_go_on = nudges <= MOST_NUDGES && tuner.progress.report().is_continue();
            let (is_nudged, why) = match flaw {
                Flaw::TooShort => (may_go_on && recipe.harden(dice), "bots won it in too few moves"),
                Flaw::TooLong => (may_go_on && recipe.soften(), "bots could not win it often enough"),
                Flaw::Cramped => (false, "it had too few moves to choose from"),
                Flaw::Lucky => (may_go_on && recipe.harden(dice), "luck decided it"),
            };
            if !is_nudged {
                return Err(Fault::new(why));
            }
        };
        let draft = self.dressed(draft, &recipe, order)?;
        let findings = check::level(&PortableScripts::of(&trial::load(&self.sources, [&draft])?), &trial::level_id(0));
        let is_news = |warning: &&Fault| self.usual_warnings.iter().all(|usual| usual.message() != warning.message());
        match findings.faults.iter().chain(findings.warnings.iter().filter(is_news)).next() {
            Some(fault) => Err(fault.clone()),
            None => Ok(Generated { draft, win_rate, random_win_rate }),
        }
    }

    /// With a title, a line about its obstacle, and a theme.
    fn dressed(&self, draft: Draft, recipe: &Recipe, order: Order) -> Result<Draft> {
        let kind = recipe.courses.first().map(|course| self.rules.kind(course.obstacle.kind));
        let words: Vec<String> = kind.map(|kind| kind.title.english()).into_iter().chain(recipe.noun()).collect();
        let mut namesakes = self.rules.kinds.iter().filter(|other| kind.is_some_and(|kind| kind.title == other.title));
        let theme = self.themes.get((order.number / LEVELS_A_THEME) as usize % self.themes.len().max(1));
        let texts = [
            ("title", Some(words.join(" ")).filter(|title| !title.is_empty())),
            ("hint", namesakes.find_map(|kind| kind.description.clone())),
            ("theme", theme.cloned()),
        ];
        let mut fields = draft.fields().clone();
        for (name, text) in texts.iter().filter_map(|(name, text)| Some((name, text.as_deref()?))) {
            fields.set(name, text.into());
        }
        Draft::read(&self.rules, fields)
    }
}

/// The card that an order gets from this deck, which is shuffled again when it runs out. The first time through, the
/// cards that are `kept_back` come last.
fn dealt<T>(deck: Vec<T>, order: Order, kept_back: impl Fn(&T) -> bool) -> Option<T> {
    let size = deck.len().max(1) as u64;
    let round = order.number / size;
    let mut deck = Dice::new(&[order.seed, size, round, u64::MAX]).shuffled(deck);
    deck.sort_by_key(|card| round == 0 && kept_back(card));
    deck.into_iter().nth((order.number % size) as usize)
}

/// The themes that levels take in turn: those of the examples, or else the rules' own and the later ones.
fn themes(rules: &Rules, examples: &Rules) -> Vec<String> {
    let used: Vec<usize> = examples.levels.iter().filter_map(|level| level.setup.theme).collect();
    let is_used = |name: &String| used.iter().any(|&theme| examples.themes[theme].name == *name);
    let scenic = rules.themes.iter().filter(|theme| theme.backdrop.is_some()).map(|theme| theme.name.clone());
    let own = rules.setup.theme.map(|theme| &rules.themes[theme].name);
    match used.is_empty() {
        true => scenic.skip_while(|name| Some(name) != own).collect(),
        false => scenic.filter(is_used).collect(),
    }
}

/// Counts the games that one level has taken.
pub struct WorkCounter<'a> {
    on_progress: OnProgress<'a>,
    /// In games of `quick`.
    work: AtomicU32,
    is_stopped: AtomicBool,
}

impl WorkCounter<'_> {
    fn count_game(&self, bot: Bot) -> ControlFlow<()> {
        const GREEDY_WORK: u32 = 10;
        self.work.fetch_add(if bot == Bot::Greedy { GREEDY_WORK } else { 1 }, Relaxed);
        self.report()
    }

    /// Nobody knows how many recipes it will take, so the share creeps towards 1.
    fn report(&self) -> ControlFlow<()> {
        const USUAL_WORK: f32 = 1_500.0;
        let share = 1.0 - (-(self.work.load(Relaxed) as f32) / USUAL_WORK).exp();
        if self.is_stopped.load(Relaxed) || (self.on_progress)(share).is_break() {
            self.is_stopped.store(true, Relaxed);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}
