//! Work for the bots that the editor waits for, behind a progress bar.

use super::action::EditorAction;
use super::bots::percent;
use super::workbench::Workbench;
use crate::app::packing::Packing;
use crate::app::shell::Shell;
use crate::design::Job;
use crate::design::editing::{start_tuning, tuned};
use crate::design::generate::{Generated, Generator, Order};
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::sim::Suggestion;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::GOLD;

pub enum Errand {
    Tuning(Job<Suggestion>),
    Surprise(Job<Generated>),
    Sharing(Packing),
}

impl Errand {
    pub fn tuning(bench: &Workbench, wanted: f64) -> Option<Self> {
        Some(Self::Tuning(start_tuning(bench.subject()?.clone(), wanted)))
    }

    pub fn surprise(bench: &Workbench, wanted: f64) -> Self {
        let sources = bench.pack.ruleset().sources().clone();
        let order = Order { win_rate: wanted, seed: rand::random(), number: bench.pack.levels().len() as u64 };
        Self::Surprise(Job::start(move |on_progress| Generator::new(&sources, None)?.level(order, on_progress)))
    }

    pub fn sharing(bench: &Workbench, shell: &Shell) -> Option<Self> {
        Some(Self::Sharing(Packing::start(bench.pack.sources().specs().last()?, None, shell)))
    }

    /// Puts its outcome into the pack, if there is one yet, and says whether there was.
    pub fn deliver(&self, bench: &mut Workbench, shell: &mut Shell) -> bool {
        let delivered = match self {
            Self::Sharing(packing) => return packing.deliver(shell),
            Self::Tuning(job) => job.poll().map(|outcome| {
                let suggestion = outcome?;
                bench.change(false, shell, |level, bench| tuned(level, &suggestion, bench.rules()));
                shell.notices.say(verdict(&suggestion, bench));
                Ok(())
            }),
            Self::Surprise(job) => {
                job.poll().map(|outcome| outcome.map(|made| bench.rearrange(shell, |pack| pack.add(made.draft))))
            }
        };
        if let Some(Err(fault)) = &delivered {
            shell.notices.warn(fault);
        }
        delivered.is_some()
    }

    pub fn describe(&self, page: &mut Page<EditorAction>) {
        let with_bar = |title, progress| {
            let parts = [bar(progress, GOLD, 22.0), button(tr!("Cancel"), EditorAction::StopErrand)];
            dialog(title, parts).gap(22.0).width(480.0)
        };
        page.show(match self {
            Self::Tuning(job) => with_bar(tr!("Bots are playing"), job.progress()),
            Self::Surprise(job) => with_bar(tr!("Making a level"), job.progress()),
            Self::Sharing(_) => Packing::dialog(EditorAction::StopErrand),
        });
        page.shortcut(Command::Back, EditorAction::StopErrand);
    }
}

fn verdict(suggestion: &Suggestion, bench: &Workbench) -> Phrase {
    let rate = percent(suggestion.win_rate);
    let is_timed = bench.draft().is_some_and(|level| level.setup().moves.is_none() && level.setup().time.is_some());
    match suggestion.move_limit {
        Some(moves) => {
            tr!(
                "With {count} move, the bot won {rate}." | "With {count} moves, the bot won {rate}.",
                count = moves,
                rate = rate
            )
        }
        None if is_timed => tr!("The bot won {rate}. The level is timed, so only its stars were set.", rate = rate),
        None => tr!("No limit of moves gives that rate: the bot won {rate} at best.", rate = rate),
    }
}
