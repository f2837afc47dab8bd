//! Notices saved files by polling, which works alike for editors that write in place and those that rename.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const POLL_SECONDS: f32 = 0.25;
/// A file must stay as it is for this long, so that half of a save is not loaded.
const SETTLE_SECONDS: f32 = 0.04;
const MOST_ENTRIES: usize = 4_000;
const DEEPEST: usize = 8;
const EXTENSIONS: [&str; 5] = ["lua", "svg", "png", "wav", "ogg"];

/// Enough of a file's metadata to tell one save from the next.
#[derive(PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    /// Differs after a save by rename, even if the time of change was kept.
    created: Option<SystemTime>,
    length: u64,
}

/// Keyed by text, which compares much faster than a path.
type Stamps = BTreeMap<OsString, Stamp>;

/// What kinds of file were saved, added or removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edits {
    pub scripts: bool,
    pub assets: bool,
}

#[derive(Default)]
pub struct Watcher {
    roots: Vec<PathBuf>,
    stamps: Stamps,
    unsettled: Option<Edits>,
    next_poll: f32,
}

impl Watcher {
    /// Watches files, and folders with all below them.
    pub fn new(roots: Vec<PathBuf>) -> Self {
        let mut watcher = Self::default();
        watcher.also(roots);
        watcher
    }

    /// Watches more paths, as they are now.
    pub fn also(&mut self, mut roots: Vec<PathBuf>) {
        roots.retain(|root| !self.roots.contains(root));
        for (path, stamp) in scan(&roots) {
            self.stamps.entry(path).or_insert(stamp);
        }
        self.roots.extend(roots);
    }

    pub fn poll(&mut self, seconds: f32) -> Option<Edits> {
        self.next_poll -= seconds;
        if self.next_poll > 0.0 {
            return None;
        }
        let now = scan(&self.roots);
        let before = std::mem::replace(&mut self.stamps, now);
        if before == self.stamps {
            self.next_poll = POLL_SECONDS;
            return self.unsettled.take();
        }
        self.next_poll = SETTLE_SECONDS;
        let edits = self.unsettled.get_or_insert_default();
        for path in before.keys().chain(self.stamps.keys()).filter(|&path| before.get(path) != self.stamps.get(path)) {
            *if has_extension(path.as_ref(), "lua") { &mut edits.scripts } else { &mut edits.assets } = true;
        }
        None
    }
}

fn scan(roots: &[PathBuf]) -> Stamps {
    let mut stamps = Stamps::new();
    for root in roots {
        match fs::metadata(root) {
            Ok(metadata) if metadata.is_dir() => scan_folder(root, 0, &mut { MOST_ENTRIES }, &mut stamps),
            Ok(metadata) => stamps.extend([(root.into(), stamp(&metadata))]),
            Err(_) => {}
        }
    }
    stamps
}

fn scan_folder(folder: &Path, depth: usize, budget: &mut usize, stamps: &mut Stamps) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let Some(left) = budget.checked_sub(1) else { return };
        *budget = left;
        let path = entry.path();
        let Ok(kind) = entry.file_type() else { continue };
        if kind.is_dir() {
            // No game reads fixtures, and there are many of them.
            if depth < DEEPEST && entry.file_name() != "tests" {
                scan_folder(&path, depth + 1, budget, stamps);
            }
        } else if EXTENSIONS.iter().any(|extension| has_extension(&path, extension))
            && let Ok(metadata) = if kind.is_symlink() { fs::metadata(&path) } else { entry.metadata() }
        {
            stamps.insert(path.into(), stamp(&metadata));
        }
    }
}

fn stamp(metadata: &Metadata) -> Stamp {
    Stamp { modified: metadata.modified().ok(), created: metadata.created().ok(), length: metadata.len() }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCRIPTS: Option<Edits> = Some(Edits { scripts: true, assets: false });

    /// What half a second of frames reports.
    fn edits(watcher: &mut Watcher) -> Option<Edits> {
        let found: Vec<Edits> = (0..25).filter_map(|_| watcher.poll(1.0 / 60.0)).collect();
        assert!(found.len() <= 1, "one save was reported as {found:?}");
        found.first().copied()
    }

    #[test]
    fn sees_each_way_of_saving_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("init.lua"), "a").unwrap();
        let mut watcher = Watcher::new(vec![folder.path().into()]);
        assert_eq!(edits(&mut watcher), None);

        fs::write(path("init.lua"), "ab").unwrap();
        assert_eq!(edits(&mut watcher), SCRIPTS);

        fs::write(path("init.lua.tmp"), "abc").unwrap();
        fs::write(path(".#init.lua"), "lock").unwrap();
        assert_eq!(edits(&mut watcher), None);
        fs::rename(path("init.lua.tmp"), path("init.lua")).unwrap();
        assert_eq!(edits(&mut watcher), SCRIPTS);

        fs::create_dir(path("art")).unwrap();
        fs::write(path("art/GEM.PNG"), "").unwrap();
        assert_eq!(edits(&mut watcher), Some(Edits { scripts: false, assets: true }));

        fs::remove_file(path("init.lua")).unwrap();
        assert_eq!(edits(&mut watcher), SCRIPTS);
    }

    #[test]
    fn sees_a_missing_file_appear() {
        let folder = tempfile::tempdir().unwrap();
        let mut watcher = Watcher::default();
        watcher.also(vec![folder.path().join("helper.lua")]);
        assert_eq!(edits(&mut watcher), None);
        fs::write(folder.path().join("helper.lua"), "").unwrap();
        assert_eq!(edits(&mut watcher), SCRIPTS);
    }
}
