//! Reads files as people save them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::MEGABYTE;
use crate::fault::{Fault, Result};

pub(super) const LARGEST_TEXT: usize = 4 * MEGABYTE;

/// The text of a script or a board, as [`decode`] gives it.
pub fn read_text(path: &Path) -> Result<String> {
    read_bytes(path, LARGEST_TEXT).map(|bytes| decode(&bytes))
}

/// The contents of an ordinary file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    check_file(path, limit)?;
    let mut bytes = Vec::new();
    // The file may have grown since it was measured.
    let read = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unreadable(path, &error))? > limit {
        return Err(too_large(path, limit));
    }
    Ok(bytes)
}

/// Looks before anything is opened, since opening a pipe waits for its other end.
pub(super) fn check_file(path: &Path, limit: usize) -> Result<()> {
    let found = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    if !found.is_file() {
        let what = if found.is_dir() { "a folder" } else { "a pipe or a device" };
        return Err(Fault::new(format!("cannot read `{}`: it is {what}, not a file", path.display())));
    }
    if found.len() > limit as u64 {
        return Err(too_large(path, limit));
    }
    Ok(())
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Fault {
    Fault::new(format!("cannot read `{}`: {error}", path.display()))
}

fn too_large(path: &Path, limit: usize) -> Fault {
    Fault::new(format!("`{}` is too large: the limit is {} MB", path.display(), limit / MEGABYTE))
}

/// Text from UTF-8, UTF-16 or Windows-1252, with no byte-order mark and `\n` for every line ending.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) =
        Encoding::for_bom(bytes).map_or((guess_utf16(bytes), 0), |(found, mark)| (Some(found), mark));
    let bytes = &bytes[mark..];
    let text = match encoding {
        Some(wide) if wide == UTF_16LE || wide == UTF_16BE => wide.decode_without_bom_handling(bytes).0.into_owned(),
        _ => decode_narrow(bytes),
    };
    let text = text.trim_start_matches('\u{feff}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Scripts start with ASCII and are mostly ASCII, so in UTF-16 every other byte tends to be zero.
fn guess_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |parity| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (bytes.get(..2)?.contains(&0) && even.abs_diff(odd) * 8 > bytes.len()).then_some(if odd > even {
        UTF_16LE
    } else {
        UTF_16BE
    })
}

/// Only the bytes that are not UTF-8 are read as Windows-1252, so one pasted comment does not garble the rest.
fn decode_narrow(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}
