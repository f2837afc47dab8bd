//! The data folder, in which every file is kept twice and none that cannot be read is ever overwritten.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use crate::format::damage::Damage;
use crate::format::disk::{self, suffixed};
use crate::format::sheet::{Format, Sheet};
use crate::language::{Phrase, tr};

/// The kind of the error for a file that is sound, but needs another that is lost.
pub(super) const INCOMPLETE: ErrorKind = ErrorKind::InvalidData;

/// Whatever is sound in a file, and what is wrong with the rest.
pub(super) type Salvage<T> = (Option<T>, Option<Damage>);

/// The contents of a file.
pub(super) trait Contents: Sized {
    /// With the newest version that such a file may have.
    const KEPT_AS: Format;

    /// `folder` has any other file that this one refers to.
    fn from_bytes(bytes: &[u8], folder: &mut DataFolder) -> io::Result<Salvage<Self>>;

    fn write_to(&self, folder: &mut DataFolder, file: &Path) -> io::Result<()>;
}

/// A copy that has just been written, and is still open.
pub(super) struct OpenCopy {
    pub path: PathBuf,
    pub file: File,
}

pub(super) struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a process that is just being started shares the file.
        let _ = self.0.unlock();
    }
}

pub(super) struct DataFolder {
    home: PathBuf,
    notices: Sender<Phrase>,
    /// Files that are damaged and could not be moved. Each is named once.
    stuck: HashSet<PathBuf>,
    /// The lock on the shared files, while this copy of the game has it.
    held: Weak<Lock>,
    /// The shared scripts that this copy of the game has written records with.
    pub scripts_used: HashSet<String>,
}

impl DataFolder {
    pub fn new(home: PathBuf, notices: Sender<Phrase>) -> Self {
        Self { home, notices, stuck: HashSet::new(), held: Weak::new(), scripts_used: HashSet::new() }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn notify(&self, notice: Phrase) {
        // Nobody listens once the store has gone.
        let _ = self.notices.send(notice);
    }

    /// The file and its backup. Of backups in several versions, the one that was written last counts.
    pub fn copies<T: Contents>(&self, file: &Path) -> [PathBuf; 2] {
        let written = |path: &PathBuf| path.symlink_metadata().and_then(|found| found.modified()).ok();
        let backup = self.backups::<T>(file).into_iter().max_by_key(written).expect("versions start at 1");
        [self.home.join(file), backup]
    }

    /// Whether both copies of `file`, which has just been loaded, are there and sound.
    pub fn is_kept_twice<T: Contents>(&self, file: &Path) -> bool {
        self.copies::<T>(file).iter().all(|path| path.is_file() && !self.stuck.contains(path))
    }

    fn backups<T: Contents>(&self, file: &Path) -> Vec<PathBuf> {
        (1..=T::KEPT_AS.version).map(|version| disk::backup(&self.home.join(file), version)).collect()
    }

    /// Keeps other copies of the game out of the shared files, until every result is dropped.
    pub fn lock(&mut self) -> io::Result<Arc<Lock>> {
        if let Some(lock) = self.held.upgrade() {
            return Ok(lock);
        }
        let lock = Arc::new(self.wait_for_lock()?);
        self.held = Arc::downgrade(&lock);
        Ok(lock)
    }

    fn wait_for_lock(&self) -> io::Result<Lock> {
        // Another copy needs milliseconds. One that has been suspended must not hang this one.
        const TRIES: u32 = 1000;
        const PAUSE: Duration = Duration::from_millis(5);
        for _ in 0..TRIES {
            match self.try_lock(Path::new("shared.lock"))? {
                Some(lock) => return Ok(lock),
                None => thread::sleep(PAUSE),
            }
        }
        Err(io::Error::other("another copy of the game is holding it"))
    }

    /// `None` if another copy of the game has the lock. The system releases it when a process ends, however it ends.
    pub fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>> {
        let path = self.home.join(file);
        create_parent(&path)?;
        let lock = File::options().create(true).append(true).read(true).open(path)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Where the file system has no locks, saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Lock(lock))),
        }
    }

    /// The last good contents of `file`. A copy that is damaged is named, set aside and written anew.
    pub fn load<T: Contents>(&mut self, file: &Path) -> io::Result<Option<T>> {
        let paths = self.copies::<T>(file);
        // A read error may pass, so it condemns a copy only if the other one is sound.
        let unreadable = |error: io::Error| (None, Some(Damage::Unreadable(error.to_string())));
        let named = |path: &Path, error: io::Error| match error.kind() {
            INCOMPLETE => io::Error::new(INCOMPLETE, format!("{} {error}", path.display())),
            _ => io::Error::other(format!("{} cannot be read: {error}", path.display())),
        };
        let [(main, main_damage), (backup, backup_damage)] = match paths.each_ref().map(|path| self.read::<T>(path)) {
            [Ok(main), Ok(backup)] => [main, backup],
            [Ok(main @ (Some(_), None)), Err(error)] => [main, unreadable(error)],
            [Err(error), Ok(backup @ (Some(_), None))] => [unreadable(error), backup],
            [Err(error), _] => return Err(named(&paths[0], error)),
            [_, Err(error)] => return Err(named(&paths[1], error)),
        };
        let (found, remedy) = match (main, backup) {
            (Some(main), _) if main_damage.is_none() => (Some(main), tr!("the main copy is used")),
            (_, Some(backup)) if backup_damage.is_none() => (Some(backup), tr!("the last good copy is used")),
            (Some(part), _) | (_, Some(part)) => (Some(part), tr!("its undamaged part is used")),
            (None, None) => (None, tr!("there is no good copy")),
        };
        let mut damaged = false;
        for (path, damage) in paths.into_iter().zip([main_damage, backup_damage]) {
            damaged |= damage.is_some();
            match damage {
                Some(damage) => self.set_aside(path, &damage, &remedy),
                None => {
                    self.stuck.remove(&path);
                }
            }
        }
        if let Some(found) = found.as_ref().filter(|_| damaged) {
            // If this fails then so will the next save, which is where the player is told.
            let _ = found.write_to(self, file);
        }
        Ok(found)
    }

    fn read<T: Contents>(&mut self, path: &Path) -> io::Result<Salvage<T>> {
        match disk::read(path, T::KEPT_AS) {
            Ok(Ok(bytes)) => T::from_bytes(&bytes, self),
            Ok(Err(damage)) => Ok((None, Some(damage))),
            Err(error) if is_absent(&error) => Ok((None, None)),
            Err(error) => Err(error),
        }
    }

    /// As [`Self::load`], for a file that is about to be replaced or deleted. One that is incomplete could wait in its
    /// place until now for what it lacks, and is set aside.
    pub fn make_way<T: Contents>(&mut self, file: &Path) -> io::Result<Option<T>> {
        match self.load(file) {
            Err(error) if error.kind() == INCOMPLETE => {
                for path in self.copies::<T>(file).into_iter().filter(|path| path.exists()) {
                    let damage = Damage::Unreadable("its scripts are lost".into());
                    self.set_aside(path, &damage, &tr!("a later game takes its place"));
                }
                Ok(None)
            }
            loaded => loaded,
        }
    }

    fn set_aside(&mut self, path: PathBuf, damage: &Damage, remedy: &Phrase) {
        let mut aside = path.clone();
        for number in 1.. {
            aside = suffixed(&path, &format!(".aside-{number}"));
            if aside.symlink_metadata().is_err() {
                break;
            }
        }
        let trouble = Phrase::verbatim(format!("{} {damage}", path.display()));
        let notice = if fs::rename(&path, &aside).is_ok() {
            self.stuck.remove(&path);
            let name = Phrase::path(aside.file_name().unwrap_or_default().as_ref());
            tr!("{trouble}. It was set aside as {name}, and {remedy}.", trouble = trouble, name = name, remedy = remedy)
        } else if self.stuck.insert(path.clone()) {
            tr!("{trouble}. It was left as it is, and {remedy}.", trouble = trouble, remedy = remedy)
        } else {
            return;
        };
        self.notify(notice);
    }

    /// Replaces both copies of `file`, which the caller has loaded first, and gives them open for writing.
    pub fn write<T: Contents>(&self, file: &Path, sheet: &Sheet) -> io::Result<[OpenCopy; 2]> {
        sheet.check_size()?;
        let main = self.home.join(file);
        let backup = disk::backup(&main, sheet.version());
        if let Some(path) = [&main, &backup].into_iter().find(|path| self.stuck.contains(*path)) {
            return Err(io::Error::other(format!("{} cannot be set aside", path.display())));
        }
        create_parent(&main)?;
        let mut outdated = self.backups::<T>(file);
        outdated.retain(|path| *path != backup);
        let text = sheet.text();
        let write = |path: PathBuf| disk::replace(&path, &text).map(|file| OpenCopy { path, file });
        let copies = [write(main)?, write(backup)?];
        self.delete(&outdated)?;
        Ok(copies)
    }

    /// Deletes both copies of `file`, once any that is damaged has been set aside.
    pub fn remove<T: Contents>(&mut self, file: &Path) -> io::Result<()> {
        self.make_way::<T>(file)?;
        // The backup goes first: left alone, it would bring the file back.
        self.delete(&self.backups::<T>(file))?;
        self.delete(&[self.home.join(file)])
    }

    fn delete(&self, paths: &[PathBuf]) -> io::Result<()> {
        for path in paths.iter().filter(|path| !self.stuck.contains(*path)) {
            match fs::remove_file(path) {
                Err(error) if !is_absent(&error) => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn create_parent(path: &Path) -> io::Result<()> {
    let parent = disk::folder_of(path);
    let missing: Vec<&Path> = parent.ancestors().take_while(|folder| !folder.exists()).collect();
    fs::create_dir_all(parent)?;
    for folder in missing {
        disk::sync_folder(disk::folder_of(folder));
    }
    Ok(())
}

/// A name for any key that every file system takes, and that a person can still recognize.
pub(super) fn file_stem(key: &str) -> String {
    const LONGEST: usize = 40;
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    let tail: String = key.chars().skip(key.chars().count().saturating_sub(LONGEST)).map(plain).collect();
    format!("{}-{:08x}", tail.trim_matches('-'), crc32fast::hash(key.as_bytes()))
}
