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

use std::fmt::Write;

use super::damage::Damage;
use super::lines::{FileLine, Lines};
use crate::files::MEGABYTE;

const CHECKSUM_DIGITS: usize = 8;
/// The title and the count.
const HEAD_LINES: usize = 2;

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

    pub fn version(&self) -> u32 {
        self.format.version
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

/// The number in the file of the line that [`parse`] gives at `index`, or would have given.
pub fn line_number(bytes: &[u8], index: usize) -> usize {
    let mut lines = Lines::of(bytes);
    lines.nth(HEAD_LINES + index).map_or_else(|| lines.next_number(), |line| line.number)
}

/// What follows a line's checksum, whether or not that is right.
pub fn unchecked_text<'a>(line: &FileLine<'a>) -> &'a [u8] {
    line.text.get(CHECKSUM_DIGITS + " ".len()..).unwrap_or_default()
}

/// The lines that follow the head, without their checksums, as far as they are sound; and what is wrong after that.
pub fn parse(format: Format, bytes: &[u8]) -> (Vec<&str>, Option<Damage>) {
    let mut lines = Vec::new();
    let damage = parse_into(&mut lines, format, bytes).err();
    (lines, damage)
}

fn parse_into<'a>(texts: &mut Vec<&'a str>, format: Format, bytes: &'a [u8]) -> Result<(), Damage> {
    let mut lines = Lines::of(bytes);
    let seed = parse_title(format, lines.next())?;

    let (tally, _) = checked_line(&mut lines, seed, false)?;
    let no_count = Damage::Invalid { line: lines.next_number() - 1, why: "no count of lines".into() };
    let (count, open) = parse_tally(tally).ok_or(no_count)?;

    let mut checksum = seed;
    for number in 1..=count {
        let (text, next_checksum) = checked_line(&mut lines, checksum, number == count)?;
        texts.push(text);
        checksum = next_checksum;
    }
    match lines.next() {
        Some(extra) if !open => Err(Damage::Extended { line: extra.number }),
        _ => Ok(()),
    }
}

/// Checks the kind and the version, and gives the checksum that the other lines start from.
fn parse_title(format: Format, line: Option<FileLine>) -> Result<u32, Damage> {
    let line = line.ok_or(Damage::Truncated { line: 1 })?;
    let text = line.text.trim_ascii_end();
    let start = format!("gemwright {} ", format.kind);
    if !line.is_ended && start.as_bytes().starts_with(text) {
        return Err(Damage::Truncated { line: line.number });
    }
    let version = text.strip_prefix(start.as_bytes());
    let is_unmarked_utf16 = || start.bytes().eq(text.iter().copied().filter(|&byte| byte != 0).take(start.len()));
    match version.and_then(|digits| str::from_utf8(digits).ok()?.parse::<u64>().ok()) {
        None if version.is_none() && is_unmarked_utf16() => Err(Damage::Recoded { line: line.number }),
        None | Some(0) => Err(Damage::Foreign { kind: format.kind }),
        Some(found) if found > format.version.into() => Err(Damage::Newer { found, known: format.version }),
        Some(_) => Ok(chain(0, text)),
    }
}

fn parse_tally(text: &str) -> Option<(usize, bool)> {
    let (count, state) = text.strip_prefix("lines ")?.split_once(' ')?;
    matches!(state, "open" | "done").then_some((count.parse().ok()?, state == "open"))
}

/// The text of the next line, and its checksum. That proves a line whole, so the last one needs no ending.
fn checked_line<'a>(lines: &mut Lines<'a>, previous: u32, is_last: bool) -> Result<(&'a str, u32), Damage> {
    let line = lines.next().ok_or_else(|| Damage::Truncated { line: lines.next_number() })?;
    let has_gap = line.text.get(CHECKSUM_DIGITS).is_none_or(|&gap| gap == b' ');
    let written = unchecked_text(&line);
    for text in [written, written.trim_ascii_end()] {
        let checksum = chain(previous, text);
        if has_gap
            && stated_checksum(&line) == Some(checksum)
            && let Ok(text) = str::from_utf8(text)
        {
            return Ok((text, checksum));
        }
    }
    let is_recoded = String::from_utf8_lossy(line.text).contains(char::REPLACEMENT_CHARACTER);
    Err(match lines.next() {
        None if !is_last || !line.is_ended => Damage::Truncated { line: line.number },
        Some(next) if stated_checksum(&next).is_none() => Damage::Wrapped { line: line.number },
        _ if is_recoded => Damage::Recoded { line: line.number },
        _ => Damage::Altered { line: line.number },
    })
}

fn stated_checksum(line: &FileLine) -> Option<u32> {
    const HEX: u32 = 16;
    let digits = line.text.get(..CHECKSUM_DIGITS)?;
    let is_hex = digits.iter().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
    if !is_hex {
        return None;
    }
    u32::from_str_radix(str::from_utf8(digits).ok()?, HEX).ok()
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
