//! Paths inside a mod as text: which ones a script may write, and what is said when one names nothing.

use std::ffi::OsStr;
use std::path::Path;

use super::accents::composed;
use super::spec::path_of;
use crate::fault::{Fault, Result, closest};

/// The script that a folder mod starts with.
pub const FIRST_SCRIPT: &str = "init.lua";

/// A path that a script wrote, made safe to join to a folder.
pub(super) fn inner_path(written: &str) -> Result<String> {
    const LONGEST_PATH: usize = 1_000;
    if written.len() > LONGEST_PATH {
        return Err(Fault::new(format!("a file's path is longer than {LONGEST_PATH} bytes")));
    }
    let parts: Vec<&str> = written.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let has_a_drive = matches!(written.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    if written.starts_with(['/', '\\']) || has_a_drive || parts.contains(&"..") {
        return Err(Fault::new(format!("`{written}` is outside the mod's folder"))
            .help("a mod can use only its own files and the shipped ones, by a relative path with no `..`"));
    }
    if written.contains(':') {
        return Err(Fault::new(format!("`{written}` has a `:`, which Windows does not take in the name of a file")));
    }
    if parts.is_empty() || written.contains(char::is_control) {
        return Err(Fault::new(format!("{written:?} is not the name of a file")));
    }
    Ok(parts.join("/"))
}

/// The fault for a `name` that is none of `known`, with the likeliest reason as help.
pub(super) fn not_found(what: &str, name: &str, known: &[String]) -> Fault {
    let fault = Fault::new(format!("cannot find {what} `{}`", path_of(name).display()));
    let name = &*composed(name);
    let known: Vec<String> = known.iter().map(|other| composed(other)).collect();
    let lower = name.to_lowercase();
    let known = || known.iter().map(String::as_str).filter(|&other| other != name);
    if let Some(other) = known().find(|other| other.to_lowercase() == lower) {
        return fault.help(format!("did you mean `{other}`? The case differs, and names are case-sensitive"));
    }
    let stem = |path: &str| Path::new(path).file_stem().map(|stem| stem.to_ascii_lowercase());
    match closest(name, known()).or_else(|| known().find(|other| stem(other) == stem(name))) {
        Some(near) => fault.help(format!("did you mean `{near}`?")),
        None => fault,
    }
}

/// Whether a listing leaves out a file or a folder of this name. A Mac puts a `._` file beside each one that it copies
/// to another disk, and a `__MACOSX` folder in each archive.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// Whether the path ends in `.lua`, in any case.
pub fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("lua"))
}

/// Whether the path ends in `.zip`, in any case.
pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

pub(super) fn is_a_mods_file(name: &str) -> bool {
    script_stem(name).is_some() || is_zip(Path::new(name))
}

/// Whether a file is one that a file manager leaves in any folder that it has shown.
pub(super) fn is_litter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b"._")
        || [".DS_Store", "Icon\r", "Thumbs.db", "desktop.ini", ".directory"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known))
}

/// `name` without its `.lua`, if it is the name of a script.
pub(super) fn script_stem(name: &str) -> Option<&str> {
    let (stem, ending) = name.rsplit_once('.')?;
    ending.eq_ignore_ascii_case("lua").then_some(stem)
}

/// The name that `require` knows a script's path by.
pub(super) fn module_name(path: &str) -> Option<&str> {
    script_stem(path).map(|stem| stem.strip_suffix("/init").unwrap_or(stem))
}

pub(super) fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

pub(super) fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// The order in which people sort names: `2` comes before `10`, and case counts last.
pub fn natural_order(a: &str, b: &str) -> std::cmp::Ordering {
    // Without its leading zeros, a longer number is a greater one. Numbers sort before words.
    let key = |name: &str| {
        let letters: Vec<char> = name.to_lowercase().chars().collect();
        let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
        let ranked = runs.map(|run| match run.trim_start_matches('0') {
            digits if run.starts_with(|first: char| first.is_ascii_digit()) => (digits.len(), digits.to_owned()),
            _ => (usize::MAX, run),
        });
        ranked.collect::<Vec<_>>()
    };
    key(a).cmp(&key(b)).then_with(|| a.cmp(b))
}
