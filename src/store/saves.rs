//! Games in progress. Each mod has a few slots, so that each running copy of the game can hold one of its own.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use super::folder::{Contents, DataFolder, Lock, file_stem};
use crate::format::sheet::{Damage, Format, Sheet};
use crate::session::{self as record, About, Line, Record};

const FOLDER: &str = "saves";
const SLOTS: u32 = 16;
const EXTENSION: &str = "gemrec";

impl Contents for Record {
    const KEPT_AS: Format = record::FORMAT;

    fn from_bytes(bytes: &[u8]) -> (Option<Self>, Option<Damage>) {
        Self::parse(bytes)
    }

    fn to_sheet(&self) -> Sheet {
        Self::to_sheet(self)
    }
}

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
        let mut files: Vec<_> =
            (1..=SLOTS).map(|n| Path::new(FOLDER).join(format!("{stem}.{n}.{EXTENSION}"))).collect();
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

    fn ensure_locked(&mut self, folder: &DataFolder) -> io::Result<()> {
        if self.lock.is_none() {
            let lock = folder.try_lock(&self.file.with_extension("lock"))?;
            self.lock = Some(lock.ok_or_else(|| io::Error::other("another copy of the game has taken its place"))?);
        }
        Ok(())
    }

    /// Keeps a game once more when another takes its slot, in case that was a slip.
    fn keep_previous(&self, folder: &mut DataFolder, old: &Record, new: &Record) -> io::Result<()> {
        if old.moves() == 0 || (old.about == new.about && old.moves() <= new.moves()) {
            return Ok(());
        }
        let previous = self.file.with_extension("").with_extension(format!("previous.{EXTENSION}"));
        // Unlike a slot, this file is shared by all running copies.
        let _lock = folder.lock()?;
        folder.load::<Record>(&previous)?;
        folder.write(&previous, &old.to_sheet()).map(drop)
    }
}

/// The file of every slot that has a game in it, newest first.
pub(super) fn occupied(folder: &DataFolder) -> Vec<PathBuf> {
    let slot_file = |name: &str| {
        let (slot, _) = name.split_once(&format!(".{EXTENSION}"))?;
        slot.split_once('.')?.1.parse::<u32>().ok()?;
        let file = Path::new(FOLDER).join(format!("{slot}.{EXTENSION}"));
        Some((modified(folder, &file)?, file))
    };
    let listing = fs::read_dir(folder.home().join(FOLDER)).into_iter().flatten().flatten();
    let mut files: Vec<_> = listing.filter_map(|entry| slot_file(entry.file_name().to_str()?)).collect();
    files.sort();
    files.dedup();
    files.into_iter().rev().map(|(_, file)| file).collect()
}

fn modified(folder: &DataFolder, file: &Path) -> Option<SystemTime> {
    folder.copies(file).iter().find_map(|path| fs::metadata(path).ok()?.modified().ok())
}

/// A game on its way into a slot: written whole once, and from then on only added to.
pub(super) struct Journal {
    pub about: About,
    /// All of it, so that after a failed write it can be written whole again.
    sheet: Sheet,
    /// The game as it began, until the slot has been cleared for it.
    arriving: Option<Record>,
    written: Option<Written>,
    syncing: Option<JoinHandle<()>>,
}

struct Written {
    copies: [File; 2],
    lines: usize,
    bytes: usize,
}

impl Journal {
    pub fn new(record: Record) -> Self {
        Self {
            about: record.about.clone(),
            sheet: record.to_sheet(),
            arriving: Some(record),
            written: None,
            syncing: None,
        }
    }

    /// Starts over with a later form of the same game.
    pub fn replace(&mut self, record: &Record) {
        self.sheet = record.to_sheet();
        self.written = None;
    }

    pub fn extend(&mut self, lines: &[Line]) {
        for line in lines {
            line.write_to(&mut self.sheet);
        }
    }

    /// The game, even where the disk would not take it.
    pub fn record(&self) -> Option<Record> {
        Record::parse(self.sheet.text().as_bytes()).0
    }

    pub fn is_saved(&self) -> bool {
        self.written.as_ref().is_some_and(|written| written.lines == self.sheet.count())
    }

    pub fn save(&mut self, folder: &mut DataFolder, slot: &mut SaveSlot) -> io::Result<()> {
        self.sheet.check_size()?;
        // A file that another program has cut, replaced or deleted meanwhile is not one to add to.
        let head = self.sheet.head(0, false).len();
        let is_as_left = |written: &Written| {
            let length = |path: &PathBuf| fs::metadata(path).ok().map(|found| found.len());
            folder.copies(&slot.file).iter().all(|path| length(path) == Some((head + written.bytes) as u64))
        };
        let copies = match self.written.take().filter(is_as_left) {
            Some(written) => self.append(written)?,
            None => {
                slot.ensure_locked(folder)?;
                let old = folder.load::<Record>(&slot.file)?;
                if let (Some(old), Some(new)) = (old, &self.arriving) {
                    slot.keep_previous(folder, &old, new)?;
                }
                self.arriving = None;
                folder.write(&slot.file, &self.sheet)?
            }
        };
        self.written = Some(Written { copies, lines: self.sheet.count(), bytes: self.sheet.body().len() });
        Ok(())
    }

    /// A kill at any point of this leaves a sound file, with all of the new lines or none.
    fn append(&mut self, Written { mut copies, lines, bytes }: Written) -> io::Result<[File; 2]> {
        let opened = self.sheet.head(lines, true);
        let closed = self.sheet.head(self.sheet.count(), false);
        let steps = [(0, &opened[..]), (opened.len() + bytes, &self.sheet.body()[bytes..]), (0, &closed[..])];
        for file in &mut copies {
            for (offset, text) in steps {
                file.seek(SeekFrom::Start(offset as u64))?;
                file.write_all(text.as_bytes())?;
            }
        }
        // Only a power cut needs the sync, and on a slow disk the next move must not queue behind it.
        if self.syncing.as_ref().is_none_or(JoinHandle::is_finished) {
            let main = copies[0].try_clone()?;
            self.syncing = thread::Builder::new().spawn(move || drop(main.sync_data())).ok();
        }
        Ok(copies)
    }
}
