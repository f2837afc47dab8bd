//! `gemwright generate`: writes a pack of new levels.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::console::{load, print, warn};
use super::new::title_for;
use super::options::spec;
use crate::design::generate::{Generated, Generator, Order, TOLERANCE};
use crate::design::pack::{self, LEVELS_FOLDER};
use crate::fault::{Fault, Result};
use crate::files::{Label, Sources, as_argument, spec_of};
use crate::format::disk;
use crate::harness::quoted;
use crate::sim::{self, Curve};

/// The progress bar's steps for one level.
const STEPS: u64 = 100;

const EXAMPLES: &str = "\
Examples:
  gemwright generate default --count 10 --target 0.9..0.4 --out my-pack
  gemwright generate my-mod --count 30 --target 0.9..0.5..0.3 --seed 7 --out more-levels

The rates are those of the bot `greedy`. They rank levels, and do not predict how often people win.";

/// Write a mod of new levels for some rules, each tuned by bots. It never overwrites a file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    /// A shipped or installed mod by name, or a path to a .lua file or a folder
    #[arg(value_parser = spec())]
    rules: String,
    /// How many levels
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u16).range(1..=1000))]
    count: u16,
    /// How often `greedy` should win: one rate, or a curve from the first level to the last
    #[arg(long, value_name = "RATE", default_value = "0.9..0.4")]
    target: Curve,
    /// A seed always gives the same pack
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Where to put it. The folder is made if need be
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Threads to use, which never changes the levels [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl GenerateArgs {
    pub fn execute(self) -> Result<()> {
        pack::refuse_taken(&self.out)?;
        let generator = self.generator()?;
        let pool = sim::pool(self.jobs.map(usize::from)).map_err(|fault| fault.help("lower --jobs"))?;
        let bar = progress_bar(u64::from(self.count) * STEPS);
        let written = (0..self.count).try_for_each(|number| {
            let win_rate = self.target.at(number.into(), self.count.into());
            let order = Order { win_rate, seed: self.seed, number: number.into() };
            bar.set_message(format!("level {} of {}", number + 1, self.count));
            let on_progress = |share: f32| {
                bar.set_position(order.number * STEPS + (share * STEPS as f32) as u64);
                ControlFlow::Continue(())
            };
            let made = pool.install(|| generator.level(order, &on_progress));
            let made = made.map_err(|fault| fault.within(format_args!("level {}", number + 1)))?;
            made.map_or(Ok(()), |made| bar.suspend(|| self.write(order, &made)))
        });
        bar.finish_and_clear();
        written?;
        let folder = quoted(&as_argument(&spec_of(&self.out)));
        print(&format!("\nThe rates are those of bots. Next:\n  gemwright play {folder}\n  gemwright edit {folder}\n"))
    }

    /// Levels are tuned under the pack's own script, which may add to the rules. That is tried out of sight, so that
    /// rules which allow no level leave nothing behind.
    fn generator(&self) -> Result<Generator> {
        let examples = load(&Sources::locate(std::slice::from_ref(&self.rules))?)?.rules().clone();
        let scratch =
            tempfile::tempdir().map_err(|error| Fault::new(format!("cannot make a scratch folder: {error}")))?;
        let folder = scratch.path().join("pack");
        pack::create(&folder, &self.rules, "", &Label::default())?;
        Generator::new(&Sources::locate(&[spec_of(&folder)])?, Some(&examples))
    }

    /// Each level is written as soon as it is made, so a run that is cut short leaves a shorter pack.
    fn write(&self, order: Order, made: &Generated) -> Result<()> {
        if order.number == 0 {
            pack::create(&self.out, &self.rules, &title_for(&self.out), &Label::default())?;
            print("level  moves  wanted  greedy  random  title\n")?;
        }
        let id = order.number + 1;
        write_whole(&self.out.join(LEVELS_FOLDER).join(format!("{id}.lua")), &made.draft.lua())?;
        let [wanted, greedy, random] = [order.win_rate, made.win_rate, made.random_win_rate].map(|rate| 100.0 * rate);
        let (moves, title) = (made.draft.setup().moves.unwrap_or(0), made.draft.fields().text("title").unwrap_or(""));
        print(&format!("{id:>5}  {moves:>5}  {wanted:>5.0}%  {greedy:>5.0}%  {random:>5.0}%  {title}\n"))?;
        if (made.win_rate - order.win_rate).abs() > TOLERANCE {
            warn(&Fault::new(format!(
                "level {id} is the nearest that was found, and {greedy:.0}% is not {wanted:.0}%"
            )));
        }
        Ok(())
    }
}

fn write_whole(path: &Path, text: &str) -> Result<()> {
    let written = disk::replace(path, text).map(drop);
    written.map_err(|error| Fault::new(format!("cannot write {}: {error}", path.display())))
}

/// It shows only where standard error is a terminal.
fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {msg}, {eta} to go");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
