//! Deletes the shared scripts that no record refers to any more.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use super::folder::DataFolder;
use super::records::{REPLAYS, SAVES};
use crate::format::shared::{self, SharedScripts};

/// Every file among the records counts, even one that was set aside or put there by hand. If any of them cannot be
/// read, nothing is deleted.
pub(super) fn remove_unused_scripts(folder: &mut DataFolder) -> io::Result<()> {
    /// Deeper than the game puts any, and an end to a ring of links.
    const DEEPEST: usize = 3;
    let _lock = folder.lock()?;
    let mut unused = kept_names(&folder.home().join(shared::FOLDER))?;
    for records in [SAVES, REPLAYS].map(|name| folder.home().join(name)) {
        if records.is_symlink() || records.try_exists()? {
            strike_used(&records, DEEPEST, &mut unused)?;
        }
    }
    for name in unused {
        folder.remove::<SharedScripts>(&shared::file_of(&name))?;
    }
    Ok(())
}

fn kept_names(folder: &Path) -> io::Result<BTreeSet<String>> {
    let ending = format!(".{}", shared::EXTENSION);
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        if let Some((name, _)) = entry?.file_name().to_string_lossy().split_once(&ending)
            && shared::is_name(name)
        {
            names.insert(name.to_owned());
        }
    }
    Ok(names)
}

/// Takes out of `unused` what the file at `path` refers to, or the files up to `depth` folders below it.
fn strike_used(path: &Path, depth: usize, unused: &mut BTreeSet<String>) -> io::Result<()> {
    /// The reference is on the third line.
    const START_BYTES: u64 = 4096;
    let found = fs::metadata(path)?;
    if found.is_file() {
        let mut start = Vec::new();
        File::open(path)?.take(START_BYTES).read_to_end(&mut start)?;
        if let Some(name) = shared::referred_to(UTF_8.decode(&start).0.as_bytes()) {
            unused.remove(name);
        }
    } else if found.is_dir() && depth > 0 {
        for entry in fs::read_dir(path)? {
            if unused.is_empty() {
                break;
            }
            strike_used(&entry?.path(), depth - 1, unused)?;
        }
    }
    Ok(())
}
