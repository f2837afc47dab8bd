//! An accented letter may be one character, or a letter and a mark, as a Mac stores it. Both spell the same name.

use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// The one spelling that names are compared in.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

pub(super) fn same_name(one: &str, other: &str) -> bool {
    one.nfc().eq(other.nfc())
}

/// `path` with its accents as the disk has them. A part that is there as written, or not at all, stays as it is.
pub fn as_stored(path: &Path) -> PathBuf {
    if path.as_os_str().is_ascii() || path.symlink_metadata().is_ok() {
        return path.to_owned();
    }
    let mut stored = PathBuf::new();
    for part in path {
        match part.to_str().filter(|name| !name.is_ascii()).and_then(|name| stored_name(&stored, name)) {
            Some(name) => stored.push(name),
            None => stored.push(part),
        }
    }
    stored
}

fn stored_name(folder: &Path, name: &str) -> Option<String> {
    // The usual spellings come first, since listing a large folder for each picture would be slow.
    let usual = [name.to_owned(), name.nfd().collect(), composed(name)];
    usual.into_iter().find(|name| folder.join(name).symlink_metadata().is_ok()).or_else(|| {
        let entries = fs::read_dir(Path::new(".").join(folder)).ok()?.flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).find(|other| same_name(other, name))
    })
}
