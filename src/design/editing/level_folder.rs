//! The folder of a pack's levels. Wherever a change to it is interrupted, every level is in some file of it.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::level_file::LevelFile;
use crate::fault::{Fault, Result};
use crate::files::{is_hidden, is_script, natural_order, path_of, read_text, spec_of};
use crate::format::disk;

/// Inside the folder. It is hidden, so the game does not read it.
const BIN: &str = ".deleted";

pub struct LevelFolder {
    pub path: PathBuf,
    /// Where each deleted level's file lies, by its key. Undoing brings back that very file.
    binned: HashMap<u64, PathBuf>,
}

impl LevelFolder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, binned: HashMap::new() }
    }

    /// The name and the text of each file, in the order of play.
    pub fn read(&self) -> Result<Vec<(String, Result<String>)>> {
        let unreadable = |error| Fault::new(format!("cannot read `{}`: {error}", self.path.display()));
        let entries = fs::read_dir(&self.path).map_err(unreadable)?.flatten();
        let paths = entries.filter(|entry| !is_hidden(&entry.file_name())).map(|entry| entry.path());
        let mut paths: Vec<PathBuf> = paths.filter(|path| is_script(path) && !path.is_dir()).collect();
        let stem = |path: &Path| spec_of(path.file_stem().unwrap_or_default());
        paths.sort_by(|a, b| natural_order(&stem(a), &stem(b)));
        Ok(paths.iter().map(|path| (spec_of(path.file_name().unwrap_or_default()), read_text(path))).collect())
    }

    /// Whether going from `old` to `new` would touch only files that are as `old` has them.
    pub fn is_as_expected(&self, old: &[LevelFile], new: &[LevelFile]) -> bool {
        let mut touched = old.iter().filter(|level| !new.iter().any(|other| is_same(level, other)));
        let mut taken = new.iter().filter(|level| !old.iter().any(|other| other.name == level.name));
        touched.all(|level| read_text(&self.path_of(level)).unwrap_or_default() == level.text())
            && taken.all(|level| self.path_of(level).symlink_metadata().is_err())
    }

    /// Makes the files, which are as `old` has them, what `new` has.
    pub fn write(&mut self, old: &[LevelFile], new: &[LevelFile]) -> Result<()> {
        let written = self.make_changes(old, new);
        written.map_err(|error| Fault::new(format!("cannot write in `{}`: {error}", self.path.display())))
    }

    fn make_changes(&mut self, old: &[LevelFile], new: &[LevelFile]) -> io::Result<()> {
        let mut renamed = Vec::new();
        for level in old {
            match new.iter().find(|other| other.key == level.key) {
                None => self.throw_away(level)?,
                // Two files may be trading names, so each first steps aside.
                Some(other) if other.name != level.name => {
                    let aside = free_name(&self.path, level);
                    fs::rename(self.path_of(level), &aside)?;
                    renamed.push((aside, self.path_of(other)));
                }
                Some(_) => {}
            }
        }
        for (aside, path) in renamed {
            fs::rename(aside, path)?;
        }
        let is_new =
            |level: &&LevelFile| !old.iter().any(|other| other.key == level.key && other.text() == level.text());
        new.iter().filter(is_new).try_for_each(|level| self.save(level))
    }

    fn save(&mut self, level: &LevelFile) -> io::Result<()> {
        if let Some(binned) = self.binned.remove(&level.key).filter(|path| path.symlink_metadata().is_ok()) {
            return fs::rename(binned, self.path_of(level));
        }
        let path = disk::destination(&self.path_of(level));
        // A new file would take its place all the same.
        if fs::metadata(&path).is_ok_and(|found| found.permissions().readonly()) {
            return Err(io::Error::other(format!("`{}` is read-only", level.name)));
        }
        let has_windows_lines = fs::read(&path).is_ok_and(|bytes| bytes.contains(&b'\r'));
        let text = if has_windows_lines { level.text().replace('\n', "\r\n") } else { level.text().to_owned() };
        disk::replace(&path, &text).map(drop)
    }

    fn throw_away(&mut self, level: &LevelFile) -> io::Result<()> {
        let bin = self.path.join(BIN);
        fs::create_dir_all(&bin)?;
        let binned = free_name(&bin, level);
        fs::rename(self.path_of(level), &binned)?;
        self.binned.insert(level.key, binned);
        Ok(())
    }

    fn path_of(&self, level: &LevelFile) -> PathBuf {
        self.path.join(path_of(&level.name))
    }
}

fn is_same(level: &LevelFile, other: &LevelFile) -> bool {
    level.name == other.name && level.text() == other.text()
}

/// A path in `folder` that is like the level's own, and is not taken.
fn free_name(folder: &Path, level: &LevelFile) -> PathBuf {
    let mut paths =
        (1..).map(|count| folder.join(path_of(&level.renamed(&format!("{} ({count})", level.stem())).name)));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}
