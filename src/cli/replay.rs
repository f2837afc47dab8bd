//! `gemwright replay`: shows a record, or verifies it and writes it in another form.

use std::path::PathBuf;

use super::print_json;
use crate::fault::Result;
use crate::game::record::Record;

/// Watch a record, or verify it and write it as JSON or as an animation
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gemwright run plain --move \"swap 3,1 3,2\" --save game.gemrec\n  \
                        gemwright replay game.gemrec --gif game.gif")]
pub struct Replay {
    /// A record: from `run --save`, or from saves/ or replays/ in the data folder
    #[arg(value_name = "F")]
    file: PathBuf,
    /// Verify it, and print what `run --json` would
    #[arg(long, required = true)]
    json: bool,
}

impl Replay {
    pub fn execute(self) -> Result<()> {
        let record = Record::read(&self.file)?;
        print_json(&record.verify().map_err(|fault| fault.within(self.file.display()))?)
    }
}
