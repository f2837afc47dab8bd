//! The files that a game could read, as they stand at one moment.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::{self, Metadata};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::files::{is_hidden, is_script};

const DEEPEST: usize = 8;
const ASSET_EXTENSIONS: [&str; 10] = ["svg", "png", "jpg", "jpeg", "wav", "ogg", "ttf", "otf", "ttc", "po"];

/// What kinds of file were saved, added or removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edits {
    pub scripts: bool,
    pub assets: bool,
}

impl Edits {
    fn of(path: &Path) -> Self {
        let scripts = is_script(path);
        Self { scripts, assets: !scripts }
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self { scripts: self.scripts || other.scripts, assets: self.assets || other.assets }
    }
}

/// Enough of a file's metadata to tell one save from the next.
#[derive(PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    /// Differs after a save by rename, even if the time of change was kept.
    created: Option<SystemTime>,
    length: u64,
}

#[derive(Default)]
pub struct Scan {
    stamps: BTreeMap<PathBuf, Stamp>,
    /// The files that links among them lead to.
    pub linked: Vec<PathBuf>,
}

impl Scan {
    /// `watch` is given each folder in which a change would matter, before it is read.
    pub fn of(roots: &[PathBuf], watch: &mut dyn FnMut(&Path)) -> Self {
        let mut scan = Self::default();
        for root in roots {
            // That is where a root appears, or is replaced.
            if let Some(above) = root.ancestors().skip(1).find(|above| above.is_dir()) {
                watch(above);
            }
            if root.is_dir() {
                scan.add_folder(root, 0, watch);
            } else {
                scan.add_file(root.clone(), watch);
            }
        }
        scan
    }

    pub fn edits_since(&self, before: &Self) -> Option<Edits> {
        let paths = before.stamps.keys().chain(self.stamps.keys());
        let changed = paths.filter(|&path| before.stamps.get(path) != self.stamps.get(path));
        changed.map(|path| Edits::of(path)).reduce(Edits::and)
    }

    /// Adds the files of `other` that are new to it. Those that were saved `during` a time count as edits.
    pub fn take_in(&mut self, other: Self, during: RangeInclusive<SystemTime>) -> Option<Edits> {
        let mut edits = Vec::new();
        for (path, stamp) in other.stamps {
            if let Entry::Vacant(place) = self.stamps.entry(path) {
                if stamp.modified.is_some_and(|time| during.contains(&time)) {
                    edits.push(Edits::of(place.key()));
                }
                place.insert(stamp);
            }
        }
        self.linked.extend(other.linked);
        edits.into_iter().reduce(Edits::and)
    }

    fn add_folder(&mut self, folder: &Path, depth: usize, watch: &mut dyn FnMut(&Path)) {
        watch(folder);
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            if is_hidden(&name) {
                continue;
            }
            let path = entry.path();
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                // No game reads fixtures, and there are many of them.
                if depth < DEEPEST && name != "tests" {
                    self.add_folder(&path, depth + 1, watch);
                }
            } else if is_script(&path) || is_asset(&path) {
                self.add_file(path, watch);
            }
        }
    }

    fn add_file(&mut self, path: PathBuf, watch: &mut dyn FnMut(&Path)) {
        if path.is_symlink()
            && let Ok(target) = path.canonicalize()
            && let Some(folder) = target.parent()
        {
            watch(folder);
            self.linked.push(target);
        }
        if let Ok(metadata) = fs::metadata(&path) {
            self.stamps.insert(path, stamp(&metadata));
        }
    }
}

fn stamp(metadata: &Metadata) -> Stamp {
    Stamp { modified: metadata.modified().ok(), created: metadata.created().ok(), length: metadata.len() }
}

fn is_asset(path: &Path) -> bool {
    path.extension().is_some_and(|found| ASSET_EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
}
