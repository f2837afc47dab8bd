//! `gemwright run`: plays moves with no window.

use std::path::{Path, PathBuf};

use super::console::{load, print, print_json, write_file};
use super::options::{RulesArgs, StartArgs};
use super::outputs::{refuse_overwrites, refuse_overwriting_profile, refuse_overwriting_record};
use super::pictures::{language, warn_of_stand_ins};
use crate::engine::{Move, Start};
use crate::fault::{Fault, Result};
use crate::files::{ModsFolder, Sources};
use crate::harness::{Transcript, command_from};
use crate::rules::Rules;
use crate::session::{Record, Session};

const DEFAULT_SEED: u64 = 1;

/// Play moves with no window, and show each wave and which handler gave which points
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gemwright run plain --board RRGB/GBRG/BGYR --refill YPO --move \"swap 3,1 3,2\"")]
#[command(mut_arg("rules", |rules| rules.required(false).required_unless_present("from")))]
#[command(mut_arg("mods", |mods| mods.requires("rules")))]
pub struct RunArgs {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    start: StartArgs,
    /// Go on from the end of a record: under its own scripts, or under RULES if that is given
    #[arg(long, value_name = "F", conflicts_with_all = ["level", "seed", "board", "refill", "stars", "date", "profile"])]
    from: Option<PathBuf>,
    /// A move to play, such as "swap 3,1 3,2" (repeatable)
    #[arg(long = "move", value_name = "M")]
    moves: Vec<String>,
    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
    /// Write a picture of the game after the last move
    #[arg(long, value_name = "F")]
    png: Option<PathBuf>,
    /// Write a record of the game, for `replay` and `--from`
    #[arg(long, value_name = "F")]
    save: Option<PathBuf>,
}

impl RunArgs {
    pub fn execute(self) -> Result<()> {
        let mut transcript = Transcript::default();
        let (mut session, moves) = match &self.from {
            Some(file) => self.resume(file, &mut transcript)?,
            None => self.open(&mut transcript)?,
        };
        // The record names the first level even where the command did not.
        let start = Start { level: self.start.level.clone(), ..session.record().start() };
        for (number, played) in (1..).zip(&moves) {
            let legal = session.play_shown(played).map_err(|fault| self.in_play(&start, number, fault))?;
            let text = played.text(session.game().rules());
            transcript.turn(session.game_mut(), text, legal);
        }
        transcript.close(session.game_mut()).map_err(|fault| self.in_play(&start, moves.len(), fault))?;
        let draw = |_| crate::export::still(&session.report(), session.game().script().sources(), &language());
        let still = self.png.as_ref().map(draw);
        // Scripts may have made up the name of a picture in the course of play.
        self.refuse_overwrites(session.game().script().sources())?;
        if let Some(file) = &self.save {
            session.checkpoint()?;
            session.record().write(file)?;
        }
        if let Some((path, still)) = self.png.as_ref().zip(still) {
            let (png, missing) = still?;
            let rules = &*session.record().about.rules;
            let is_absent =
                !missing.is_empty() && self.rules.rules.is_none() && ModsFolder::current().assets_of(rules).is_none();
            warn_of_stand_ins(&missing, is_absent.then_some(rules), "give it as RULES");
            write_file(path, &png)?;
        }
        if self.json {
            print_json(&transcript)
        } else {
            print(&format!("{}\n{}", transcript.story(), transcript.summary()))
        }
    }

    /// A new game after its opening, and the moves to play in it.
    fn open(&self, transcript: &mut Transcript) -> Result<(Session, Vec<Move>)> {
        let ruleset = load(&self.start.with_level(self.rules.sources()?)?)?;
        self.refuse_overwrites(ruleset.sources())?;
        let moves = self.parse_moves(ruleset.rules())?;
        let start = self.start.start(ruleset.rules(), Start::seeded(DEFAULT_SEED))?;
        let mut session = Session::start(ruleset, &start).map_err(|fault| self.in_play(&start, 0, fault))?;
        session.resolve_shown().map_err(|fault| self.in_play(&start, 0, fault))?;
        transcript.opening(session.game_mut());
        Ok((session, moves))
    }

    /// The game at the end of a record, and the moves to play in it.
    fn resume(&self, file: &Path, transcript: &mut Transcript) -> Result<(Session, Vec<Move>)> {
        let sources = self.rules.rules.as_ref().map(|_| self.rules.sources()).transpose()?;
        refuse_overwriting_record(("--png", &self.png), file)?;
        let record = Record::read(file)?;
        let assets = if self.png.is_some() && sources.is_none() {
            ModsFolder::current().assets_of(&record.about.rules)
        } else {
            None
        };
        let mut session = match Session::resume(record, assets.as_ref()) {
            Ok((session, None)) => session,
            Ok((_, Some(fault))) | Err(fault) => return Err(fault.within(file.display())),
        };
        if let Some(sources) = sources {
            session.adopt(load(&sources)?)?;
        }
        self.refuse_overwrites(session.game().script().sources())?;
        let moves = self.parse_moves(session.game().rules())?;
        session
            .resolve_shown()
            .and_then(|()| session.game_mut().check_panel())
            .map_err(|fault| self.in_play(&session.record().start(), 0, fault))?;
        transcript.resumed(session.game_mut());
        Ok((session, moves))
    }

    fn refuse_overwrites(&self, sources: &Sources) -> Result<()> {
        let outputs = [("--save", &self.save), ("--png", &self.png)];
        refuse_overwriting_profile(&outputs, self.start.profile_file())?;
        refuse_overwrites(&outputs, &[sources])
    }

    fn parse_moves(&self, rules: &Rules) -> Result<Vec<Move>> {
        self.moves.iter().map(|text| Move::parse(rules, text).map_err(Fault::usage)).collect()
    }

    /// Adds the command that meets `fault` again, which came with the first `played` moves.
    fn in_play(&self, start: &Start, played: usize, fault: Fault) -> Fault {
        let specs: Vec<String> = self.rules.rules.iter().chain(&self.rules.mods).cloned().collect();
        let moves = self.moves[..played].iter().map(String::as_str);
        match &self.from {
            _ if fault.0.usage => fault,
            Some(file) => fault.reproduced_by(command_from(file, &specs, moves)),
            None => fault.reproduced_by(crate::harness::run_command(start, &specs, moves)),
        }
    }
}
