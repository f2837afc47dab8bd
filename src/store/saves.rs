//! Games in progress. Each mod has a few slots, so that each running copy of the game can hold one of its own.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::folder::{Contents, DataFolder, Lock, file_stem};
use super::records::{self, SAVES};
use crate::session::Record;

const SLOTS: u32 = 16;
const EXTENSION: &str = "gemrec";

/// One mod's saved game, which no other running copy reads or writes.
pub(super) struct SaveSlot {
    pub file: PathBuf,
    /// `None` where no lock can be made. Such a slot can be read, but is not written.
    lock: Option<Lock>,
}

impl SaveSlot {
    /// The mod's newest saved game that no other copy is playing, or else an empty slot.
    pub fn claim(folder: &DataFolder, rules: &str) -> io::Result<Self> {
        let stem = file_stem(rules);
        let mut files: Vec<_> = (1..=SLOTS).map(|n| Path::new(SAVES).join(format!("{stem}.{n}.{EXTENSION}"))).collect();
        files.sort_by_cached_key(|file| std::cmp::Reverse(modified(folder, file)));
        let free = files.into_iter().find_map(|file| Self::open(folder, file));
        free.ok_or_else(|| io::Error::other(format!("{SLOTS} other copies of the game are playing it")))
    }

    /// `None` if another copy has it.
    pub fn open(folder: &DataFolder, file: PathBuf) -> Option<Self> {
        let lock = match folder.try_lock(&file.with_extension("lock")) {
            Ok(lock) => Some(lock?),
            Err(_) => None,
        };
        Some(Self { file, lock })
    }

    pub fn ensure_locked(&mut self, folder: &DataFolder) -> io::Result<()> {
        if self.lock.is_none() {
            let lock = folder.try_lock(&self.file.with_extension("lock"))?;
            self.lock = Some(lock.ok_or_else(|| io::Error::other("another copy of the game has taken its place"))?);
        }
        Ok(())
    }

    /// Keeps a game once more when another takes its slot, in case that was a slip.
    pub fn keep_previous(&self, folder: &mut DataFolder, old: &Record, new: &Record) -> io::Result<()> {
        if old.moves() == 0 || (old.about == new.about && old.moves() <= new.moves()) {
            return Ok(());
        }
        let previous = self.file.with_extension("").with_extension(format!("previous.{EXTENSION}"));
        // Unlike a slot, this file is shared by all running copies.
        let _lock = folder.lock()?;
        records::make_way(folder, &previous, old)?;
        old.write_to(folder, &previous)
    }
}

/// The file of every slot that has a game in it, newest first.
pub(super) fn occupied(folder: &DataFolder) -> Vec<PathBuf> {
    let slot_file = |name: &str| {
        let (slot, _) = name.split_once(&format!(".{EXTENSION}"))?;
        slot.split_once('.')?.1.parse::<u32>().ok()?;
        let file = Path::new(SAVES).join(format!("{slot}.{EXTENSION}"));
        Some((modified(folder, &file)?, file))
    };
    let listing = fs::read_dir(folder.home().join(SAVES)).into_iter().flatten().flatten();
    let mut files: Vec<_> = listing.filter_map(|entry| slot_file(entry.file_name().to_str()?)).collect();
    files.sort();
    files.dedup();
    files.into_iter().rev().map(|(_, file)| file).collect()
}

fn modified(folder: &DataFolder, file: &Path) -> Option<SystemTime> {
    folder.copies::<Record>(file).iter().find_map(|path| fs::metadata(path).ok()?.modified().ok())
}
