//! `gemwright replay`: shows a record, or verifies it and writes it in another form.

use std::path::{Path, PathBuf};

use super::console::{complain, print_json, warn, write_file};
use crate::fault::Result;
use crate::files::installed_mod;
use crate::harness::verify;
use crate::session::{Playback, Progress, Record};
use crate::view::Gif;

/// Watch a record, or verify it and write it as JSON or as an animation
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gemwright replay game.gemrec\n  gemwright replay game.gemrec --gif game.gif")]
pub struct ReplayArgs {
    /// A record: from `run --save`, or from saves/ or replays/ in the data folder
    #[arg(value_name = "F")]
    file: PathBuf,
    /// Verify it, and print what `run --json` would
    #[arg(long)]
    json: bool,
    /// Verify it, and write an animated GIF
    #[arg(long, value_name = "F")]
    gif: Option<PathBuf>,
    /// The most moves that the GIF shows, counted from the end
    #[arg(long, value_name = "N", default_value_t = 50, requires = "gif")]
    last: usize,
}

impl ReplayArgs {
    pub fn execute(self) -> Result<()> {
        let record = Record::read(&self.file)?;
        if !self.json && self.gif.is_none() {
            return crate::app::replay(record);
        }
        let transcript = verify(record.clone()).map_err(|fault| fault.within(self.file.display()))?;
        if let Some(path) = &self.gif {
            write_gif(record, self.last, path)?;
        }
        if self.json { print_json(&transcript) } else { Ok(()) }
    }
}

fn write_gif(record: Record, last: usize, path: &Path) -> Result<()> {
    let moves = record.moves();
    let assets = installed_mod(&record.about.rules);
    let mut playback = Playback::new(record, assets.as_ref())?;
    if moves > last {
        complain(format_args!("note: showing the last {last} of {moves} moves; `--last` changes that"));
        playback.seek(moves - last)?;
    }
    let mut gif = Gif::new(Vec::new(), &playback.report(), playback.game().sources())?;
    loop {
        // A move that an edit interrupted has no end to show.
        if !playback.is_interrupted() {
            gif.film(&playback.report())?;
        }
        if playback.advance()? == Progress::End {
            for fault in gif.take_faults() {
                warn(&fault);
            }
            return write_file(path, &gif.finish()?);
        }
    }
}
