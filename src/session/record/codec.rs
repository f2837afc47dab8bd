//! A record as lines of text, and as a file.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::history::{About, Entry, Line, Mark, Record, Segment};
use super::texts::Texts;
use crate::fault::{Fault, Result};
use crate::format::disk;
use crate::format::sheet::{self, Damage, FIRST_LINE, Format, Sheet};

pub const FORMAT: Format = Format { kind: "record", version: 1, most_megabytes: 64 };

impl Line {
    pub fn write_to(&self, sheet: &mut Sheet) {
        match self {
            Self::Move(entry) => write_entry(entry, sheet),
            Self::Checkpoint(state) => sheet.push(&format!("checkpoint {state}")),
            Self::Undo => sheet.push("undo"),
        }
    }
}

fn write_entry(Entry { text, mark, checkpoint }: &Entry, sheet: &mut Sheet) {
    sheet.push(&format!("move {:08x} {} {text}", mark.digest, mark.score));
    if let Some(state) = checkpoint {
        Line::Checkpoint(state.clone()).write_to(sheet);
    }
}

impl Record {
    /// Reads a record that must be sound from end to end. The file is left as it is.
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        let bytes = disk::read(path, FORMAT).map_err(|error| Fault::new(format!("cannot read {name}: {error}")))?;
        let bytes = bytes.map_err(|damage| Fault::new(format!("{name} {damage}")))?;
        let (part, damage) = Self::parse(&bytes);
        let Some(damage) = damage else { return Ok(part.expect("a record is missing only for a reason")) };
        let sound = part.map_or(0, |part| part.entries().count());
        let place = match damage.line().and_then(|line| bytes.split(|&byte| byte == b'\n').nth(line - 1)) {
            Some(line) if line.get(8..14) == Some(b" move ") => format!(" (move {})", sound + 1),
            Some(_) if sound > 0 => format!(" (after move {sound})"),
            _ => String::new(),
        };
        Err(Fault::new(format!("{name} {damage}{place}")))
    }

    /// Writes the record in one step: a file that was there stays whole until the new one is.
    pub fn write(&self, path: &Path) -> Result<()> {
        let sheet = self.to_sheet();
        let written = sheet.check_size().and_then(|()| {
            // Renaming onto a link, a pipe or a device would replace it rather than write to it.
            if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
                return fs::write(path, sheet.text());
            }
            let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
            disk::replace(&target, &sheet.text()).map(drop)
        });
        written.map_err(|error| Fault::new(format!("cannot write {}: {error}", path.display())))
    }

    pub fn to_sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(FORMAT);
        sheet.push(&format!("game {}", serde_json::to_string(&self.about).expect("plain fields")));
        let mut numbers = HashMap::new();
        for Segment { scripts, state, mark, midway, entries } in &self.segments {
            let numbered = scripts.map(|script| {
                let next = numbers.len();
                *numbers.entry(script.clone()).or_insert_with(|| {
                    sheet.push(&format!("script {script}"));
                    next
                })
            });
            sheet.push(&format!("load {}", serde_json::to_string(&numbered).expect("plain fields")));
            let word = if *midway { "midway" } else { "segment" };
            sheet.push(&format!("{word} {:08x} {} {state}", mark.digest, mark.score));
            for entry in entries {
                write_entry(entry, &mut sheet);
            }
        }
        for text in &self.undone {
            sheet.push(&format!("undone {text}"));
        }
        sheet
    }

    /// The record as far as it is sound, and what is wrong after that.
    pub fn parse(bytes: &[u8]) -> (Option<Self>, Option<Damage>) {
        let (lines, mut damage) = sheet::parse(FORMAT, bytes);
        let mut reader = Reader::default();
        for (index, text) in lines.iter().enumerate() {
            if let Err(why) = reader.take(text) {
                damage = Some(Damage::Invalid { line: FIRST_LINE + index, why });
                break;
            }
        }
        if reader.record.is_none() || reader.scripts.is_some() {
            damage
                .get_or_insert(Damage::Invalid { line: FIRST_LINE + lines.len(), why: "a segment is missing".into() });
        }
        (reader.record, damage)
    }
}

#[derive(Default)]
struct Reader {
    about: Option<About>,
    /// Every script so far, by number.
    library: Vec<Arc<str>>,
    /// The scripts of the segment that comes next.
    scripts: Option<Texts>,
    record: Option<Record>,
}

impl Reader {
    fn take(&mut self, line: &str) -> std::result::Result<(), String> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        const LONGEST_WORD: usize = 20;
        let misplaced = || format!("`{}` does not belong here", word.chars().take(LONGEST_WORD).collect::<String>());
        match (word, self.scripts.take(), &mut self.record) {
            ("game", None, None) => self.about = Some(serde_json::from_str(rest).map_err(|error| error.to_string())?),
            ("script", None, _) => self.library.push(rest.into()),
            ("load", None, _) => self.scripts = Some(look_up(rest, &self.library)?),
            ("segment" | "midway", Some(scripts), record) => {
                let (mark, state) = parse_mark(rest)?;
                let segment = Segment { scripts, state: state.into(), mark, midway: word == "midway", entries: vec![] };
                match record {
                    Some(record) => record.segments.push(segment),
                    None => {
                        let about = self.about.take().ok_or_else(misplaced)?;
                        *record = Some(Record { about, segments: vec![segment], undone: vec![] });
                    }
                }
            }
            ("move", None, Some(record)) => {
                let (mark, text) = parse_mark(rest)?;
                record.apply(Line::Move(Entry { text: text.into(), mark, checkpoint: None }))?;
            }
            ("checkpoint", None, Some(record)) => record.apply(Line::Checkpoint(rest.into()))?,
            ("undo", None, Some(record)) => record.apply(Line::Undo)?,
            ("undone", None, Some(record)) => record.undone.push(rest.into()),
            _ => return Err(misplaced()),
        }
        Ok(())
    }
}

fn look_up(text: &str, library: &[Arc<str>]) -> std::result::Result<Texts, String> {
    let numbered: Texts<usize> = serde_json::from_str(text).map_err(|error| error.to_string())?;
    // A short line could otherwise name one large script a million times.
    let mut room = FORMAT.most_bytes();
    for &number in &numbered.scripts {
        let script = library.get(number).ok_or_else(|| format!("there is no script {number}"))?;
        room = room.checked_sub(script.len() as u64).ok_or("its scripts are too large")?;
    }
    Ok(numbered.map(|&number| library[number].clone()))
}

fn parse_mark(text: &str) -> std::result::Result<(Mark, &str), &'static str> {
    let parse = || {
        let (digest, rest) = text.split_once(' ')?;
        let (score, rest) = rest.split_once(' ')?;
        Some((Mark { digest: u32::from_str_radix(digest, 16).ok()?, score: score.parse().ok()? }, rest))
    };
    parse().ok_or("a digest and a score are missing")
}
