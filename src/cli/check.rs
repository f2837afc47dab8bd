//! `gemwright check`: finds a mod's faults.

use super::console::{complain, print, warn, warn_about};
use super::options::RulesArgs;
use crate::check::Findings;
use crate::fault::{Fault, Result};
use crate::wording::counted;

/// Load a mod with all its levels and files, play seeded games, and report what is wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gemwright check my-mod\n  gemwright check journey --mod my-mod")]
pub struct CheckArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// How many games to play on each level [default: 12 shared among the levels, and at least 2 each]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    games: Option<u16>,
}

impl CheckArgs {
    pub fn execute(self) -> Result<()> {
        let sources = self.rules.sources()?;
        let found = crate::check::check(&sources, self.games.map(usize::from));
        warn_about(&sources);
        report(&found?)
    }
}

/// Prints what a check has found, and fails if that is any fault.
pub(super) fn report(found: &Findings) -> Result<()> {
    for warning in &found.warnings {
        warn(warning);
    }
    for fault in &found.faults {
        complain(format_args!("{fault}\n"));
    }

    let levels = if found.levels > 0 { format!(" on {}", counted(found.levels, "level")) } else { String::new() };
    let (games, moves) = (counted(found.games, "game"), counted(found.moves, "move"));
    print(&format!("played {games}{levels} ({moves}) and decoded {}\n", counted(found.files, "file")))?;
    match (found.faults.len(), found.warnings.len()) {
        (0, 0) => print("no faults\n"),
        (0, warnings) => print(&format!("no faults, {}\n", counted(warnings, "warning"))),
        (faults, _) => Err(Fault::new(format!("found {}", counted(faults, "fault")))),
    }
}
