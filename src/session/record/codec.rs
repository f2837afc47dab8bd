//! A record as lines of text.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::history::{About, Entry, Line, Mark, Record, Segment};
use super::texts::Texts;
use crate::files::GENERATED_SCRIPT;
use crate::format::damage::Damage;
use crate::format::shared::{self, SharedScripts};
use crate::format::sheet::{self, Format, Sheet};

/// Version 2 adds the line that refers to shared scripts.
pub const FORMAT: Format = Format { kind: "record", version: 2, most_megabytes: 64 };
/// A record without that line keeps version 1, so that every Gemwright opens it.
const STANDING_ALONE: Format = Format { version: 1, ..FORMAT };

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
    /// The record with all its scripts.
    pub fn to_sheet(&self) -> Sheet {
        self.fill(Sheet::new(STANDING_ALONE), HashMap::new())
    }

    /// The scripts that the game began with, which every game of that version of the mod has too.
    pub fn first_scripts(&self) -> SharedScripts {
        let mut seen = HashSet::new();
        // With this among them, each generated level would cost a copy of the whole mod.
        let generated = format!("{{\"name\":\"{GENERATED_SCRIPT}\"");
        let common = self.segments[0].scripts.scripts.iter().filter(|script| !script.starts_with(&generated));
        SharedScripts(common.filter(|&script| seen.insert(script)).cloned().collect())
    }

    /// The record with a reference in place of its [`Self::first_scripts`].
    pub fn to_sheet_sharing(&self, first: &SharedScripts) -> Sheet {
        let mut sheet = Sheet::new(FORMAT);
        sheet.push(&format!("{}{}", shared::REFERENCE, first.name()));
        self.fill(sheet, first.0.iter().cloned().zip(0..).collect())
    }

    /// `numbers` has the scripts that the reader will know already.
    fn fill(&self, mut sheet: Sheet, mut numbers: HashMap<Arc<str>, usize>) -> Sheet {
        sheet.push(&format!("game {}", serde_json::to_string(&self.about).expect("plain fields")));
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

    /// As [`Self::parse_with`], for a record that stands alone.
    #[cfg(test)]
    pub fn parse(bytes: &[u8]) -> (Option<Self>, Option<Damage>) {
        Self::parse_with(bytes, |name| Err(shared::lacking(name, "is missing")))
    }

    /// The record as far as it is sound, and what is wrong after that. `find` gives shared scripts by their name.
    pub fn parse_with(
        bytes: &[u8],
        find: impl FnOnce(&str) -> Result<SharedScripts, Damage>,
    ) -> (Option<Self>, Option<Damage>) {
        let (lines, damage) = sheet::parse(FORMAT, bytes);
        let invalid = |index, why| Damage::Invalid { line: sheet::line_number(bytes, index), why };
        let mut reader = Reader::default();
        let reference = lines.first().and_then(|line| line.strip_prefix(shared::REFERENCE));
        if let Some(name) = reference {
            if !shared::is_name(name) {
                return (None, Some(invalid(0, "it is not the name of shared scripts".into())));
            }
            match find(name) {
                Ok(scripts) => reader.library = scripts.0,
                Err(damage) => return (None, Some(damage)),
            }
        }
        for (index, text) in lines.iter().enumerate().skip(usize::from(reference.is_some())) {
            if let Err(why) = reader.take(text) {
                return (reader.record, Some(invalid(index, why)));
            }
        }
        let lacks_segment = reader.record.is_none() || reader.scripts.is_some();
        let damage = damage.or_else(|| lacks_segment.then(|| invalid(lines.len(), "a segment is missing".into())));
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
    fn take(&mut self, line: &str) -> Result<(), String> {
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

fn look_up(text: &str, library: &[Arc<str>]) -> Result<Texts, String> {
    let numbered: Texts<usize> = serde_json::from_str(text).map_err(|error| error.to_string())?;
    // A short line could otherwise name one large script a million times.
    let mut room = FORMAT.most_bytes();
    for &number in &numbered.scripts {
        let script = library.get(number).ok_or_else(|| format!("there is no script {number}"))?;
        room = room.checked_sub(script.len() as u64).ok_or("its scripts are too large")?;
    }
    Ok(numbered.map(|&number| library[number].clone()))
}

fn parse_mark(text: &str) -> Result<(Mark, &str), &'static str> {
    let parse = || {
        let (digest, rest) = text.split_once(' ')?;
        let (score, rest) = rest.split_once(' ')?;
        Some((Mark { digest: u32::from_str_radix(digest, 16).ok()?, score: score.parse().ok()? }, rest))
    };
    parse().ok_or("a digest and a score are missing")
}
