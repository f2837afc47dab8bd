//! `gemwright play`: straight into a game in the window.

use std::path::PathBuf;

use super::console::{print_json, warn_about};
use super::options::{RulesArgs, StartArgs};
use crate::app::{self, Opening, Trace};
use crate::fault::Result;
use crate::rules::Rules;
use crate::session::Record;

/// Open the window on a new game, which follows edits to its files
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gemwright play plain\n  gemwright play my-mod --level 3 --seed 7",
    mut_arg("rules", |rules| rules.required(false).required_unless_present("from"))
)]
pub struct PlayArgs {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    start: StartArgs,
    /// Go on from the end of a record, outside the high scores
    #[arg(long, value_name = "F", conflicts_with_all = ["RulesArgs", "StartArgs"])]
    from: Option<PathBuf>,
    /// Print a line of JSON each time that the board becomes ready for input
    #[arg(long)]
    trace: bool,
}

impl PlayArgs {
    pub fn execute(self) -> Result<()> {
        let Self { rules, start, from, trace } = self;
        let mut mods = None;
        let opening = match from {
            Some(path) => {
                let mut record = Record::read(&path)?;
                record.about.practice = true;
                Opening::From(record)
            }
            None => {
                let sources = start.with_level(rules.sources()?)?;
                let start = move |rules: &Rules, usual| start.start(rules, usual);
                Opening::New(mods.insert(sources).clone(), Box::new(start))
            }
        };
        // The game goes on when nobody reads the trace any more.
        let print: Trace = Box::new(|line| drop(print_json(&line)));
        let played = app::play(opening, trace.then_some(print));
        // If the scripts did not load, the window has shown no warning, and one may say why.
        if let Some(sources) = &mods {
            warn_about(sources);
        }
        played
    }
}
