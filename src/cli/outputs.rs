//! Keeps a command from writing over what it reads.

use std::path::{Path, PathBuf};

use crate::fault::{Fault, Result};
use crate::files::{Sources, as_stored, is_script};
use crate::format::{disk, shared};

/// A flag that names a file to write, and that file if the flag was given.
pub type OutputFlag<'a> = (&'a str, &'a Option<PathBuf>);

/// Refuses an output that is any script, a file of one of the `games`, or another output.
///
/// Call it once the games have loaded, since only then are their files known.
pub fn refuse_overwrites(outputs: &[OutputFlag], games: &[&Sources]) -> Result<()> {
    let given: Vec<(&str, &Path)> = outputs.iter().filter_map(|(flag, path)| Some((*flag, path.as_deref()?))).collect();
    for (place, &(flag, path)) in given.iter().enumerate() {
        if path.is_file() && (holds_scripts(path) || holds_scripts(&disk::destination(path))) {
            return Err(refusal(flag, path, "a script"));
        }
        if games.iter().any(|game| game.uses(path)) {
            return Err(refusal(flag, path, "a file that the mod uses"));
        }
        if let Some((other, _)) = given[..place].iter().find(|(_, other)| is_one_file(path, other)) {
            return Err(refusal(flag, path, &format!("what `{other}` writes")));
        }
    }
    Ok(())
}

/// Refuses an output, other than a record, that is the record being read.
pub fn refuse_overwriting_record((flag, path): OutputFlag, record: &Path) -> Result<()> {
    match path {
        Some(path) if is_one_file(path, &as_stored(record)) => Err(refusal(flag, path, "the record being read")),
        _ => Ok(()),
    }
}

/// Refuses an output that is the file of `--profile`.
pub fn refuse_overwriting_profile(outputs: &[OutputFlag], profile: Option<PathBuf>) -> Result<()> {
    for (flag, path) in outputs {
        if let Some((path, _)) = path.as_ref().zip(profile.as_ref()).filter(|(path, read)| is_one_file(path, read)) {
            return Err(refusal(flag, path, "the profile being read"));
        }
    }
    Ok(())
}

fn holds_scripts(path: &Path) -> bool {
    is_script(path) || path.extension().is_some_and(|ending| ending == shared::EXTENSION)
}

fn is_one_file(one: &Path, other: &Path) -> bool {
    if one.is_file() && other.is_file() {
        return same_file::is_same_file(one, other).unwrap_or(false);
    }
    // A device or a pipe takes any number of outputs, and loses none.
    !one.exists() && disk::destination(one) == disk::destination(other)
}

fn refusal(flag: &str, path: &Path, victim: &str) -> Fault {
    let message = format!("`{flag} {}` would replace {victim}, so nothing was written", path.display());
    Fault::new(message).help(format!("give `{flag}` another file")).usage()
}
