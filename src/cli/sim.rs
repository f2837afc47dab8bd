//! `gemwright sim`: lets bots play, and reports on their games.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::console::{load, print, print_json, write_file};
use super::options::{RulesArgs, StartArgs, spec};
use super::outputs::{refuse_overwrites, refuse_overwriting_profile};
use crate::engine::Start;
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::sim::{self, Bot, Curve, Estimate, Limit, Listener, Plan, Summary};

const EXAMPLES: &str = "\
Examples:
  gemwright sim plain
  gemwright sim journey --level all --bot greedy --html report.html
  gemwright sim my-mod --bot greedy --target 0.6
  gemwright sim journey --level all --bot greedy --target 0.9..0.4
  gemwright sim classic --vs my-mod

Game i has the seed --seed + i. `--level all` plays every level. Ranges in brackets are 95% intervals.";

/// Let bots play many games, and report win rates, scores and more
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SimArgs {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    start: StartArgs,
    /// Who plays: any legal move, the best at a glance, the best for the goals, or the best after playing on
    #[arg(long, value_name = "B", default_value = "random", value_parser = bots())]
    bot: Bot,
    /// Games for each level [default: 1000 for random and quick, 200 for greedy, 50 for search]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=100_000_000))]
    games: Option<u64>,
    /// Stop a game unfinished after this many moves [default: 1000 if it has no limit of its own]
    #[arg(long, value_name = "N")]
    moves: Option<u64>,
    /// Play as if the rules said `moves = N`
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    move_limit: Option<u32>,
    /// Threads to use, which never changes the results [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Play these rules too, on the same seeds, and show the difference (repeat it to stack mods)
    #[arg(long, value_name = "RULES", value_parser = spec())]
    vs: Vec<String>,
    /// Suggest the move limit and star scores for this win rate, such as 0.6; or for a curve over `--level all`, such
    /// as 0.9..0.4
    #[arg(long, value_name = "RATE")]
    target: Option<Curve>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Also write a web page with charts, the difficulty curve and a heat map
    #[arg(long, value_name = "F")]
    html: Option<PathBuf>,
}

fn bots() -> impl TypedValueParser<Value = Bot> {
    let named = |name: String| Bot::ALL.into_iter().find(|bot| bot.name() == name).unwrap_or_default();
    PossibleValuesParser::new(Bot::ALL.map(Bot::name)).map(named)
}

impl SimArgs {
    pub fn execute(self) -> Result<()> {
        let our_sources = self.rules.sources()?;
        let ours = self.plan(&our_sources)?;
        let their_sources = (!self.vs.is_empty()).then(|| Sources::locate(&self.vs)).transpose()?;
        let theirs = their_sources.as_ref().map(|sources| self.plan(sources)).transpose()?;
        // Only one of the two may take its seed from the date, and both must play the same games.
        let theirs = theirs.map(|plan| Plan { start: ours.start.clone(), ..plan });
        let played: Vec<&Sources> = std::iter::once(&our_sources).chain(&their_sources).collect();
        refuse_overwrites(&[("--html", &self.html)], &played)?;
        refuse_overwriting_profile(&[("--html", &self.html)], self.start.profile_file())?;

        let start = &ours.start;
        let all = start.level.as_deref() == Some("all") && ours.rules.find_level("all").is_err();
        let levels = match &ours.rules.levels[..] {
            _ if !all => vec![start.level.clone()],
            [] => vec![None],
            levels => levels.iter().map(|level| Some(level.id.clone())).collect(),
        };
        for level in levels.iter().flatten() {
            ours.rules.find_level(level).map_err(Fault::usage)?;
            let other = theirs.as_ref().map(|theirs| theirs.rules.find_level(level)).transpose();
            other.map_err(|fault| fault.within("in the rules of --vs").usage())?;
        }

        if !all && self.target.as_ref().is_some_and(|curve| !curve.is_flat()) {
            let fault = Fault::new("a curve for --target runs from the first level to the last");
            return Err(fault.help("add `--level all`, or give one rate").usage());
        }

        let runs = 1 + u64::from(theirs.is_some()) + 2 * u64::from(self.target.is_some());
        let games_a_level = runs * self.games();
        let bar = progress_bar(levels.len() as u64 * games_a_level);
        let is_shown = !bar.is_hidden();
        let listener = |estimate: Estimate| {
            if is_shown {
                bar.set_message(sim::win_rate(estimate.win_rate(), estimate.interval()));
                bar.inc(1);
            }
            ControlFlow::Continue(())
        };
        let summarise = |(index, level): (usize, &Option<String>)| {
            bar.set_position(index as u64 * games_a_level);
            let wanted = self.target.as_ref().map(|curve| curve.at(index, levels.len()));
            self.summarise(&ours, theirs.as_ref(), level, wanted, &listener)
        };
        let pool = sim::pool(self.jobs.map(usize::from)).map_err(|fault| fault.help("lower --jobs"))?;
        let reports = pool.install(|| levels.iter().enumerate().map(summarise).collect::<Result<Vec<_>>>());
        bar.finish_and_clear();

        let reports = reports?;
        match (self.json, &reports[..]) {
            (true, [only]) if !all => print_json(only),
            (true, reports) => print_json(&reports),
            (false, reports) => print(&sim::table(reports)),
        }?;
        match &self.html {
            Some(path) => write_file(path, sim::page(&reports).as_bytes()),
            None => Ok(()),
        }
    }

    fn games(&self) -> u64 {
        self.games.unwrap_or(match self.bot {
            Bot::Random | Bot::Quick => 1000,
            Bot::Greedy => 200,
            Bot::Search => 50,
        })
    }

    fn plan(&self, sources: &Sources) -> Result<Plan> {
        let ruleset = load(&self.start.with_level(sources.clone())?)?;
        let plan = Plan::new(&ruleset, self.start.start(ruleset.rules(), Start::seeded(1))?, self.bot, self.games());
        Ok(Plan { cap: self.moves, limit: self.move_limit.map_or(Limit::Declared, Limit::Set), ..plan })
    }

    fn summarise(
        &self,
        ours: &Plan,
        theirs: Option<&Plan>,
        level: &Option<String>,
        wanted: Option<f64>,
        listener: Listener,
    ) -> Result<Summary> {
        let at_level =
            |plan: &Plan| Plan { start: Start { level: level.clone(), ..plan.start.clone() }, ..plan.clone() };
        let plan = Plan { heat: self.html.is_some(), ..at_level(ours) };
        let tally = sim::run(&plan, listener)?;
        let report = match theirs.map(at_level) {
            None => Summary::new(&plan, tally),
            Some(other) => Summary::compared(&plan, tally, &other, sim::run(&other, listener)?),
        };
        let target = wanted.map(|wanted| sim::suggest(&plan, wanted, listener)).transpose()?;
        Ok(Summary { target, ..report })
    }
}

/// It shows only where standard error is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {human_pos}/{human_len} games, {eta} to go; wins so far {msg}");
    ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
