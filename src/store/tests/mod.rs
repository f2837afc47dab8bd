//! The store against real folders.

mod autosave;
mod documents;
mod frozen;
mod fuzz;
mod honors;
mod kills;
mod profiles;
mod shared;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Outcome, Store};
use crate::files::Sources;
use crate::format::sheet::Sheet;
use crate::session::tests::busy;
use crate::session::{FORMAT, Record};

const WON: Outcome = Outcome { won: true, stars: 2 };

fn home() -> TempDir {
    TempDir::new().unwrap()
}

fn open(home: &TempDir) -> Store {
    Store::open(Some(home.path().into()))
}

/// A record of level `one` of the mod `demo` with no game behind it: the store never plays what it keeps.
fn ended(seed: u64, score: i64) -> Record {
    ended_with(&[r#"load {"scripts":[]}"#], seed, score)
}

/// As [`ended`], under one `version` of scripts that are large enough to be shared.
fn ended_under(version: usize, seed: u64, score: i64) -> Record {
    ended_with(&[&format!("script \"{version} {}\"", padding()), r#"load {"scripts":[0]}"#], seed, score)
}

/// Makes a script large, and is easy to count in a file.
fn padding() -> String {
    format!("-- {}", "padding ".repeat(5000))
}

/// A mod whose scripts are large enough to be shared.
fn large(edit: &str) -> Sources {
    busy(&format!("{}\n{edit}", padding()))
}

fn ended_with(scripts: &[&str], seed: u64, score: i64) -> Record {
    let mut sheet = Sheet::new(FORMAT);
    sheet.push(&format!(r#"game {{"rules":"demo","title":"Demo","level":"one","seed":{seed}}}"#));
    for line in scripts {
        sheet.push(line);
    }
    sheet.push("segment 0 0 {}");
    sheet.push(&format!("move 0 {score} pass"));
    Record::parse(sheet.text().as_bytes()).0.unwrap()
}

fn top(store: &Store) -> Vec<i64> {
    store.high_scores("demo", Some("one")).iter().map(|score| score.score).collect()
}

fn notices(store: &mut Store) -> Vec<String> {
    store.flush();
    store.notices().iter().map(|notice| notice.english()).collect()
}

/// Every file below `folder` whose name ends so, in order.
fn files_ending(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files_ending(&path, ending));
        } else if path.to_str().unwrap().ends_with(ending) {
            found.push(path);
        }
    }
    found.sort();
    found
}

type Harm = fn(&Path);

/// Each way to spoil a file, with the word that its notice must have.
const HARMS: [(&str, Harm); 6] = [
    ("truncated", |path| edit(path, |bytes| bytes.truncate(bytes.len() - 9))),
    ("truncated", |path| edit(path, Vec::clear)),
    ("altered", |path| edit(path, |bytes| *bytes.iter_mut().nth_back(3).unwrap() ^= 1)),
    ("altered", |path| edit(path, |bytes| bytes.extend(b"more\n"))),
    ("newer", |path| edit(path, |bytes| *bytes.iter_mut().find(|byte| **byte == b'1').unwrap() = b'9')),
    ("too large", |path| fs::File::options().write(true).open(path).unwrap().set_len(65 << 20).unwrap()),
];

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

/// The length and the start of a file, which is enough to know it by.
fn likeness(path: &Path) -> (u64, Vec<u8>) {
    use std::io::Read;
    let mut start = Vec::new();
    fs::File::open(path).unwrap().take(1 << 16).read_to_end(&mut start).unwrap();
    (path.metadata().unwrap().len(), start)
}

/// Harms `path`, runs `reopen`, and checks that the file was named with the cause and kept as it was.
fn assert_set_aside(path: &Path, (cause, harm): (&str, Harm), reopen: impl FnOnce() -> Vec<String>) {
    let earlier = files_ending(path.parent().unwrap(), "").into_iter();
    let prefix = format!("{}.aside-", path.display());
    let number = earlier.filter(|file| file.to_str().unwrap().starts_with(&prefix)).count() + 1;
    harm(path);
    let harmed = likeness(path);
    let said = reopen();
    assert!(said.len() == 1 && said[0].contains(path.to_str().unwrap()) && said[0].contains(cause), "{said:?}");
    assert_eq!(likeness(Path::new(&format!("{prefix}{number}"))), harmed);
}
