//! Writes the shell commands that reproduce a game.

use std::mem;
use std::path::Path;

use crate::engine::Start;
use crate::fault::Fault;
use crate::files::{as_argument, raw_byte, spec_of};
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
    let flag = |value: &str| {
        // After a space, such a value could be read as a flag itself.
        let gap = if value.starts_with('-') { '=' } else { ' ' };
        format!(" --{name}{gap}{}", quoted(value))
    };
    values.into_iter().map(|value| flag(value.as_ref())).collect()
}

/// A word as a shell reads it. It may be the spec of a path that is not UTF-8.
pub fn quoted(word: &str) -> String {
    // A zero byte is all that shlex refuses. No shell can pass one on, but the command still shows what was meant.
    let quote = |text: &str| shlex::Quoter::new().allow_nul(true).quote(text).unwrap_or_default().into_owned();
    let mut written = String::new();
    let mut text = String::new();
    for letter in word.chars() {
        let Some(byte) = raw_byte(letter) else {
            text.push(letter);
            continue;
        };
        if !text.is_empty() {
            written += &quote(&mem::take(&mut text));
        }
        // Such a byte would not survive being shown and copied.
        written += &format!("\"$(printf '\\{byte:o}')\"");
    }
    if !text.is_empty() || written.is_empty() {
        written += &quote(&text);
    }
    written
}
