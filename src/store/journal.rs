//! A game on its way into a slot: written whole once, and from then on only added to.

use std::fs;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::folder::{DataFolder, OpenCopy};
use super::records;
use super::saves::SaveSlot;
use crate::format::shared::{self, SharedScripts};
use crate::format::sheet::Sheet;
use crate::session::{About, Line, Record};

pub(super) struct Journal {
    pub about: About,
    /// All of it, so that after a failed write it can be written whole again.
    sheet: Sheet,
    /// The scripts that `sheet` refers to, if it does not hold them.
    shared: Option<SharedScripts>,
    /// The game as it began, until the slot has been cleared for it.
    arriving: Option<Record>,
    written: Option<Written>,
    syncing: Option<JoinHandle<()>>,
}

/// How much of the sheet the disk has.
struct Written {
    copies: [OpenCopy; 2],
    lines: usize,
    bytes: usize,
    /// The copies of the shared scripts, each with its length.
    scripts: Vec<(PathBuf, Option<u64>)>,
}

impl Journal {
    pub fn new(record: Record) -> Self {
        Self {
            about: record.about.clone(),
            sheet: record.to_sheet(),
            shared: None,
            arriving: Some(record),
            written: None,
            syncing: None,
        }
    }

    /// Starts over with a later form of the same game.
    pub fn replace(&mut self, record: &Record) {
        self.sheet = record.to_sheet();
        self.shared = None;
        self.written = None;
    }

    pub fn extend(&mut self, lines: &[Line]) {
        for line in lines {
            line.write_to(&mut self.sheet);
        }
    }

    /// The game, even where the disk would not take it.
    pub fn record(&self) -> Option<Record> {
        let find = |name: &str| self.shared.clone().ok_or_else(|| shared::lacking(name, "is missing"));
        Record::parse_with(self.sheet.text().as_bytes(), find).0
    }

    pub fn is_saved(&self) -> bool {
        self.written.as_ref().is_some_and(|written| written.lines == self.sheet.count())
    }

    pub fn save(&mut self, folder: &mut DataFolder, slot: &mut SaveSlot) -> io::Result<()> {
        self.sheet.check_size()?;
        let written = match self.written.take().filter(|written| self.is_as_left(written)) {
            Some(written) => self.append(written)?,
            None => self.write_whole(folder, slot)?,
        };
        self.written = Some(written);
        Ok(())
    }

    /// A file that another program has cut, replaced or deleted meanwhile is not one to add to, or to rely on.
    fn is_as_left(&self, written: &Written) -> bool {
        let length = (self.sheet.head(0, false).len() + written.bytes) as u64;
        written.copies.iter().all(|copy| length_of(&copy.path) == Some(length))
            && written.scripts.iter().all(|(path, length)| length_of(path) == *length)
    }

    fn write_whole(&mut self, folder: &mut DataFolder, slot: &mut SaveSlot) -> io::Result<Written> {
        slot.ensure_locked(folder)?;
        let record = self.record().ok_or_else(|| io::Error::other("the game does not read back"))?;
        let old = records::make_way(folder, &slot.file, &record)?;
        if let (Some(old), Some(new)) = (old, &self.arriving) {
            slot.keep_previous(folder, &old, new)?;
        }
        self.arriving = None;

        let kept = records::write(folder, &slot.file, &record)?;
        self.sheet = kept.sheet;
        self.shared = kept.shared;
        let mut scripts = Vec::new();
        if let Some(shared) = &self.shared {
            for path in folder.copies::<SharedScripts>(&shared::file_of(&shared.name())) {
                let length = length_of(&path);
                scripts.push((path, length));
            }
        }
        Ok(Written { copies: kept.copies, lines: self.sheet.count(), bytes: self.sheet.body().len(), scripts })
    }

    /// A kill at any point of this leaves a sound file, with all of the new lines or none.
    fn append(&mut self, mut written: Written) -> io::Result<Written> {
        let opened = self.sheet.head(written.lines, true);
        let closed = self.sheet.head(self.sheet.count(), false);
        let added = &self.sheet.body()[written.bytes..];
        let steps = [(0, &opened[..]), (opened.len() + written.bytes, added), (0, &closed[..])];
        for OpenCopy { file, .. } in &mut written.copies {
            for (offset, text) in steps {
                file.seek(SeekFrom::Start(offset as u64))?;
                file.write_all(text.as_bytes())?;
            }
        }
        // Only a power cut needs the sync, and on a slow disk the next move must not queue behind it.
        if self.syncing.as_ref().is_none_or(JoinHandle::is_finished) {
            let main = written.copies[0].file.try_clone()?;
            self.syncing = thread::Builder::new().spawn(move || drop(main.sync_data())).ok();
        }
        Ok(Written { lines: self.sheet.count(), bytes: self.sheet.body().len(), ..written })
    }
}

fn length_of(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(|found| found.len())
}
