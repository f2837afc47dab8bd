//! Writes the shell commands that reproduce a game.

use std::path::Path;

use super::quoting::quoted;
use crate::engine::Start;
use crate::fault::Fault;
use crate::files::{as_argument, spec_of};
use crate::session::Session;

/// In bytes of JSON. A game that began with more is reproduced from its record.
const LONGEST_PROFILE: usize = 2000;

/// The `gemwright run` command that plays `moves` from `start`. `specs` names the rules, then the mods.
pub fn run_command<'a>(start: &Start, specs: &[String], moves: impl IntoIterator<Item = &'a str>) -> String {
    subcommand("run", start, specs) + &flags("move", moves)
}

/// A subcommand with the rules and the flags of `start`.
pub fn subcommand(name: &str, start: &Start, specs: &[String]) -> String {
    [
        format!("gemwright {name}{}", rules(specs).unwrap_or_else(|| " RULES".into())),
        flags("level", &start.level),
        flags("seed", [start.seed.to_string()]),
        flags("board", start.board.as_ref().map(|board| board.trim().replace(['\n', '\r'], "/"))),
        flags("refill", &start.refill),
        flags("stars", (start.stars > 0).then(|| start.stars.to_string())),
        flags("date", (!start.date.is_default()).then(|| start.date.to_string())),
        flags("profile", (!start.profile.is_empty()).then(|| start.profile.to_string())),
    ]
    .concat()
}

/// Gives a fault that `session` has just met the command that meets it again. Where the installed scripts alone do
/// not explain the game, its record is written to `evidence`, and the command goes on from there under `specs`.
pub fn with_command(fault: Fault, session: &Session, evidence: Option<&Path>, specs: &[String]) -> Fault {
    let record = session.record();
    let played_under = session.game().script().sources().specs();
    let fits_a_command = record.about.profile.to_string().len() <= LONGEST_PROFILE;
    if !record.is_edited() && !played_under.is_empty() && fits_a_command {
        let moves = record.entries().map(|entry| &*entry.text).chain(session.failed_move());
        return fault.reproduced_by(run_command(&record.start(), played_under, moves));
    }
    let by_file = || {
        let (file, failed) = evidence.zip(session.failed_move())?;
        std::fs::create_dir_all(file.parent()?).ok()?;
        record.write(file).ok()?;
        Some(command_from(file, specs, [failed]))
    };
    match by_file() {
        Some(command) => fault.reproduced_by(command),
        None => fault,
    }
}

/// The `gemwright run` command that plays `moves` from the end of a record, under `specs` if there are any.
pub fn command_from<'a>(file: &Path, specs: &[String], moves: impl IntoIterator<Item = &'a str>) -> String {
    let from = flags("from", [spec_of(file)]);
    format!("gemwright run{}{from}{}", rules(specs).unwrap_or_default(), flags("move", moves))
}

fn rules(specs: &[String]) -> Option<String> {
    specs.split_first().map(|(first, mods)| format!(" {}{}", quoted(&as_argument(first)), flags("mod", mods)))
}

fn flags(name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    // After a space, a value with a dash could be read as a flag itself, and Windows PowerShell drops an empty one.
    let flag = |value: &str| match value.starts_with('-') || cfg!(windows) && value.is_empty() {
        true if cfg!(windows) => format!(" {}", quoted(&format!("--{name}={value}"))),
        true => format!(" --{name}={}", quoted(value)),
        false => format!(" --{name} {}", quoted(value)),
    };
    values.into_iter().map(|value| flag(value.as_ref())).collect()
}
