//! The frame of every file that the game writes: a title, a count of lines, and a checksum on each line.
//!
//! ```text
//! gemwright scores 1
//! 0b1d6c2e lines 0000000001 done
//! 7e0c91f4 {"plain":{}}
//! ```
//!
//! The count is what tells a write that was interrupted from a file that was cut short: it is raised only after the
//! lines are there, and reads `open` meanwhile.

use std::fmt::{self, Write};

use crate::files::MEGABYTE;

/// A kind of file.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub kind: &'static str,
    /// The version that is written, and the highest that is read.
    pub version: u32,
    pub most_megabytes: u64,
}

impl Format {
    pub fn most_bytes(self) -> u64 {
        self.most_megabytes * MEGABYTE as u64
    }
}

/// Why a file cannot be believed. Lines are numbered from 1, as an editor shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotAFile,
    Unreadable(String),
    Oversized {
        most_megabytes: u64,
    },
    Foreign {
        kind: &'static str,
    },
    Newer {
        found: u64,
        known: u32,
    },
    Truncated {
        line: usize,
    },
    Altered {
        line: usize,
    },
    Extended {
        line: usize,
    },
    /// The checksum is right, but what the line says is not.
    Invalid {
        line: usize,
        why: String,
    },
}

impl Damage {
    /// The first line that is lost.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Truncated { line } | Self::Altered { line } | Self::Invalid { line, .. } => Some(line),
            _ => None,
        }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotAFile => write!(f, "is not a file"),
            Self::Unreadable(why) => write!(f, "cannot be read: {why}"),
            Self::Oversized { most_megabytes } => write!(f, "is too large: the limit is {most_megabytes} MB"),
            Self::Foreign { kind } => write!(f, "is not a Gemwright {kind} file"),
            Self::Newer { found, known } => {
                write!(f, "is from a newer Gemwright: it has format version {found}, and this one reads up to {known}")
            }
            Self::Truncated { line } => write!(f, "is truncated: it stops at line {line}"),
            Self::Altered { line } => write!(f, "has been altered: the checksum of line {line} is wrong"),
            Self::Extended { line } => write!(f, "has been altered: it goes on past its end, at line {line}"),
            Self::Invalid { line, why } => write!(f, "is damaged at line {line}: {why}"),
        }
    }
}

/// A file's text, which grows a line at a time.
pub struct Sheet {
    format: Format,
    body: String,
    count: usize,
    checksum: u32,
}

impl Sheet {
    pub fn new(format: Format) -> Self {
        Self { format, body: String::new(), count: 0, checksum: chain(0, title(format).as_bytes()) }
    }

    pub fn push(&mut self, line: &str) {
        debug_assert!(!line.contains(['\n', '\r']));
        self.checksum = chain(self.checksum, line.as_bytes());
        self.count += 1;
        let _infallible = writeln!(self.body, "{:08x} {line}", self.checksum);
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The first two lines. Their length is fixed, so they can be rewritten in place.
    pub fn head(&self, count: usize, open: bool) -> String {
        let title = title(self.format);
        let tally = format!("lines {count:010} {}", if open { "open" } else { "done" });
        format!("{title}\n{:08x} {tally}\n", chain(chain(0, title.as_bytes()), tally.as_bytes()))
    }

    pub fn body(&self) -> &str {
        &self.body
    }

    /// Fails for a sheet that has outgrown what [`parse`] would take back.
    pub fn check_size(&self) -> std::io::Result<()> {
        if (self.head(0, false).len() + self.body.len()) as u64 > self.format.most_bytes() {
            return Err(std::io::Error::other(format!("it would exceed {} MB", self.format.most_megabytes)));
        }
        Ok(())
    }

    pub fn text(&self) -> String {
        self.head(self.count, false) + &self.body
    }
}

/// The number, in the file, of the first line after the head.
pub const FIRST_LINE: usize = 3;

/// The lines that follow the head, without their checksums, as far as they are sound; and what is wrong after that.
pub fn parse(format: Format, bytes: &[u8]) -> (Vec<&str>, Option<Damage>) {
    let mut lines = Vec::new();
    let damage = parse_into(&mut lines, format, bytes).err();
    (lines, damage)
}

fn parse_into<'a>(lines: &mut Vec<&'a str>, format: Format, bytes: &'a [u8]) -> Result<(), Damage> {
    // Editors and mail programs add byte-order marks, carriage returns and blank last lines. None changes the meaning.
    let mut rest = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let seed = parse_title(format, &mut rest)?;

    let (tally, _) = checked_line(&mut rest, seed, 2)?;
    let (count, open) = parse_tally(tally).ok_or(Damage::Invalid { line: 2, why: "no count of lines".into() })?;

    let mut checksum = seed;
    while lines.len() < count {
        let line;
        (line, checksum) = checked_line(&mut rest, checksum, FIRST_LINE + lines.len())?;
        lines.push(line);
    }
    if open || rest.trim_ascii().is_empty() { Ok(()) } else { Err(Damage::Extended { line: FIRST_LINE + count }) }
}

/// Checks the kind and the version, and gives the checksum that the other lines start from.
fn parse_title(format: Format, rest: &mut &[u8]) -> Result<u32, Damage> {
    let foreign = Damage::Foreign { kind: format.kind };
    if title(format).as_bytes().starts_with(rest) {
        return Err(Damage::Truncated { line: 1 });
    }
    let line = next_line(rest).unwrap_or(rest);
    let version = line.strip_prefix(format!("gemwright {} ", format.kind).as_bytes());
    match version.and_then(|digits| str::from_utf8(digits).ok()?.parse::<u64>().ok()) {
        None | Some(0) => Err(foreign),
        Some(found) if found > format.version.into() => Err(Damage::Newer { found, known: format.version }),
        Some(_) => Ok(chain(0, line)),
    }
}

fn parse_tally(text: &str) -> Option<(usize, bool)> {
    let (count, state) = text.strip_prefix("lines ")?.split_once(' ')?;
    matches!(state, "open" | "done").then_some((count.parse().ok()?, state == "open"))
}

fn checked_line<'a>(rest: &mut &'a [u8], previous: u32, line: usize) -> Result<(&'a str, u32), Damage> {
    const CHECKSUM_WIDTH: usize = "00000000 ".len();
    let whole = next_line(rest).ok_or(Damage::Truncated { line })?;
    let (stated, text) = whole.split_at_checked(CHECKSUM_WIDTH).ok_or(Damage::Altered { line })?;
    let checksum = chain(previous, text);
    match str::from_utf8(text) {
        Ok(text) if stated == format!("{checksum:08x} ").as_bytes() && !text.contains('\r') => Ok((text, checksum)),
        _ => Err(Damage::Altered { line }),
    }
}

fn next_line<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let end = rest.iter().position(|&byte| byte == b'\n')?;
    let line = &rest[..end];
    *rest = &rest[end + 1..];
    Some(line.strip_suffix(b"\r").unwrap_or(line))
}

fn title(format: Format) -> String {
    format!("gemwright {} {}", format.kind, format.version)
}

/// Each checksum goes on from the one before, so that a line cannot be dropped, doubled or moved unnoticed.
fn chain(previous: u32, line: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(line);
    hasher.update(b"\n");
    hasher.finalize()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: Format = Format { kind: "notes", version: 1, most_megabytes: 1 };
    const LINES: [&str; 3] = ["one", "twö", "three"];

    fn sheet() -> Sheet {
        let mut sheet = Sheet::new(FORMAT);
        for line in LINES {
            sheet.push(line);
        }
        sheet
    }

    #[test]
    fn a_sheet_reads_back_even_after_an_editor_saved_it() {
        let text = sheet().text();
        for text in [text.clone(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))] {
            assert_eq!(parse(FORMAT, text.as_bytes()), (LINES.to_vec(), None));
        }
    }

    #[test]
    fn every_truncation_is_reported_as_one() {
        let text = sheet().text();
        for length in 0..text.len() {
            let (lines, damage) = parse(FORMAT, &text.as_bytes()[..length]);
            assert!(matches!(damage, Some(Damage::Truncated { .. })), "{length}: {damage:?}");
            assert!(LINES.starts_with(&lines));
        }
    }

    #[test]
    fn every_flipped_bit_is_reported() {
        let text = sheet().text();
        for bit in 0..text.len() * 8 {
            let mut bytes = text.clone().into_bytes();
            bytes[bit / 8] ^= 1 << (bit % 8);
            let (lines, damage) = parse(FORMAT, &bytes);
            assert!(damage.is_some() && LINES.starts_with(&lines), "bit {bit}");
        }
    }

    #[test]
    fn lines_cannot_be_swapped_or_added() {
        let text = sheet().text();
        let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
        lines.swap(3, 4);
        assert_eq!(parse(FORMAT, lines.concat().as_bytes()).1, Some(Damage::Altered { line: 4 }));
        assert_eq!(parse(FORMAT, (text + "more").as_bytes()).1, Some(Damage::Extended { line: 6 }));
    }

    #[test]
    fn an_append_interrupted_anywhere_leaves_the_lines_before_it() {
        let mut sheet = sheet();
        let settled = sheet.body().len();
        sheet.push("four");
        for length in settled..=sheet.body().len() {
            let text = sheet.head(LINES.len(), true) + &sheet.body()[..length];
            assert_eq!(parse(FORMAT, text.as_bytes()), (LINES.to_vec(), None));
        }
    }

    #[test]
    fn a_newer_version_is_known_by_its_title_alone() {
        assert_eq!(parse(FORMAT, b"gemwright notes 2\n\xff\0").1, Some(Damage::Newer { found: 2, known: 1 }));
        assert_eq!(parse(FORMAT, b"gemwright scores 1\n").1, Some(Damage::Foreign { kind: "notes" }));
    }
}
