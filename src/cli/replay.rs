//! `gemwright replay`: shows a record, or verifies it and writes it in another form.

use std::path::{Path, PathBuf};

use super::console::{complain, print_json, write_file};
use super::options::spec;
use super::outputs::{refuse_overwrites, refuse_overwriting_record};
use super::pictures::{language, warn_of_stand_ins};
use crate::export::Gif;
use crate::fault::{Fault, Result};
use crate::files::{ModsFolder, Sources};
use crate::harness::{Transcript, verify};
use crate::session::{Playback, Progress, Record};

/// Watch a record, copy it, or verify it and write it as JSON or as an animation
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
    /// The mod whose pictures the GIF uses, if it is not installed (repeatable)
    #[arg(long, value_name = "RULES", value_parser = spec(), requires = "gif")]
    assets: Vec<String>,
    /// Write a copy that stands alone, to keep or to send
    #[arg(long, value_name = "F")]
    save: Option<PathBuf>,
}

impl ReplayArgs {
    pub fn execute(self) -> Result<()> {
        refuse_overwriting_record(("--gif", &self.gif), &self.file)?;
        self.refuse_overwrites(&[])?;
        let record = Record::read(&self.file)?;
        let transcript = match &self.gif {
            Some(path) => Some(self.write_gif(&record, path)?),
            None if self.json => Some(self.verify(&record)?),
            None if self.save.is_some() => None,
            None => return crate::app::replay(record),
        };
        if let Some(path) = &self.save {
            record.write(path)?;
        }
        if self.json { print_json(&transcript) } else { Ok(()) }
    }

    fn refuse_overwrites(&self, games: &[&Sources]) -> Result<()> {
        refuse_overwrites(&[("--gif", &self.gif), ("--save", &self.save)], games)
    }

    fn verify(&self, record: &Record) -> Result<Transcript> {
        verify(record.clone()).map_err(|fault| fault.within(self.file.display()))
    }

    /// Verifies the record first, and gives what that found.
    fn write_gif(&self, record: &Record, path: &Path) -> Result<Transcript> {
        let rules = &*record.about.rules;
        let assets = if self.assets.is_empty() {
            ModsFolder::current().assets_of(rules)
        } else {
            Some(Sources::locate(&self.assets)?)
        };
        let opened = Playback::new(record.clone(), assets.as_ref());
        let mut playback = opened.map_err(|fault| fault.within(self.file.display()))?;
        self.refuse_overwrites(&[playback.game().script().sources()])?;
        let transcript = self.verify(record)?;

        let moves = record.moves();
        let last = self.last;
        if moves > last {
            complain(format_args!("note: showing the last {last} of {moves} moves; `--last` changes that"));
            playback.seek(moves - last)?;
        }
        let (gif, missing) = film(&mut playback)?;
        // Scripts may have made up the name of a picture in the course of play.
        self.refuse_overwrites(&[playback.game().script().sources()])?;
        warn_of_stand_ins(&missing, assets.is_none().then_some(rules), "name it with `--assets RULES`");
        write_file(path, &gif)?;
        Ok(transcript)
    }
}

/// The rest of a record as a GIF, and why any picture in it is a stand-in.
fn film(playback: &mut Playback) -> Result<(Vec<u8>, Vec<Fault>)> {
    let mut gif = Gif::new(Vec::new(), &playback.report(), playback.game().script().sources(), &language())?;
    loop {
        // A move that an edit interrupted has no end to show.
        if !playback.is_interrupted() {
            gif.film(&playback.report())?;
        }
        if playback.advance()? == Progress::End {
            let missing = gif.take_faults();
            return Ok((gif.finish()?, missing));
        }
    }
}
