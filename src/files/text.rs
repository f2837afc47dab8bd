//! Reads files as people save them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use crate::fault::{Fault, Result};

/// Bytes in a megabyte, as limits are stated.
pub const MEGABYTE: usize = 1 << 20;
pub(super) const LARGEST_TEXT: usize = 4 * MEGABYTE;
pub(super) const LARGEST_ASSET: usize = 32 * MEGABYTE;
/// Of a mod that is zipped or installed.
pub(super) const LARGEST_MOD: usize = 128 * MEGABYTE;
/// A one-file mod may lie in a huge folder, so a listing gives up at this many files and folders.
pub(super) const MOST_FILES: usize = 4_000;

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

pub(super) fn too_large(path: &Path, limit: usize) -> Fault {
    Fault::new(format!("`{}` is too large: the limit is {} MB", path.display(), limit / MEGABYTE))
}

/// Text from UTF-8, or from what a byte-order mark names, with no such mark and `\n` for every line ending.
pub fn decode(bytes: &[u8]) -> String {
    decode_checked(bytes).0
}

/// As [`decode`], and whether the bytes were in some other encoding, so that part of the text is wrong.
pub(super) fn decode_checked(bytes: &[u8]) -> (String, bool) {
    let (text, _, had_errors) = UTF_8.decode(bytes);
    // No script has zero bytes, but UTF-16 with no mark is full of them, and they are valid UTF-8.
    let is_garbled = had_errors || text.contains('\0');
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    (text, is_garbled)
}
