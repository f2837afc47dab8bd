//! Writes the shell commands that reproduce a game.

use std::path::Path;

use super::Start;

impl Start {
    /// The `gemwright run` command that plays `moves` from this start. `specs` names the rules, then the mods.
    pub fn command<'a>(&self, specs: &[String], moves: impl IntoIterator<Item = &'a str>) -> String {
        self.subcommand("run", specs) + &flags("move", moves)
    }

    /// A subcommand with the rules and the flags of this start.
    pub fn subcommand(&self, name: &str, specs: &[String]) -> String {
        [
            format!("gemwright {name}{}", rules(specs).unwrap_or_else(|| " RULES".into())),
            flags("level", &self.level),
            flags("seed", [self.seed.to_string()]),
            flags("board", self.board.as_ref().map(|board| board.trim().replace(['\n', '\r'], "/"))),
            flags("refill", &self.refill),
            flags("stars", (self.stars > 0).then(|| self.stars.to_string())),
        ]
        .concat()
    }
}

/// The `gemwright run` command that plays `moves` from the end of a record, under `specs` if there are any.
pub fn command_from<'a>(file: &Path, specs: &[String], moves: impl IntoIterator<Item = &'a str>) -> String {
    let from = flags("from", [file.to_string_lossy()]);
    format!("gemwright run{}{from}{}", rules(specs).unwrap_or_default(), flags("move", moves))
}

fn rules(specs: &[String]) -> Option<String> {
    specs.split_first().map(|(first, mods)| format!(" {}{}", quoted(first), flags("mod", mods)))
}

fn flags(name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    values.into_iter().map(|value| format!(" --{name} {}", quoted(value.as_ref()))).collect()
}

/// A word as a shell reads it.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|mark| mark.is_alphanumeric() || "_-./".contains(mark)) {
        word.into()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}
