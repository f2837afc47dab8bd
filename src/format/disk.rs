//! Reading a file within a limit, and replacing one in a single step.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use encoding_rs::UTF_8;

use super::damage::Damage;
use super::sheet::Format;

/// How the name of a draft starts and ends. A few random letters lie between.
const DRAFT_START: &str = ".gemwright-";
const DRAFT_END: &str = ".draft";

/// A file as UTF-8, even if a byte-order mark says that it has become UTF-16; unless it is no file, or is too large.
pub fn read(path: &Path, format: Format) -> io::Result<Result<Vec<u8>, Damage>> {
    let oversized = Damage::Oversized { most_megabytes: format.most_megabytes };
    // Asked before opening, since opening a pipe can wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Ok(Err(Damage::NotAFile));
    }
    if metadata.len() > format.most_bytes() {
        return Ok(Err(oversized));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(format.most_bytes()).read_to_end(&mut bytes)?;
    Ok(Ok(UTF_8.decode(&bytes).0.into_owned().into_bytes()))
}

/// Makes `path` hold `contents`. Whenever this is interrupted, `path` is as it was or is complete.
/// Gives the file, open for writing.
pub fn replace(path: &Path, contents: &(impl AsRef<[u8]> + ?Sized)) -> io::Result<File> {
    let folder = folder_of(path);
    remove_abandoned_drafts(folder);
    // Made as any other file is: tempfile's own way would hide it from everyone but its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_START)
        .suffix(DRAFT_END)
        .make_in(folder, |path| File::create_new(path))?;
    // Neither locks nor permissions exist on every file system, and the contents matter more.
    let _ = draft.as_file().try_lock();
    if let Ok(old) = fs::metadata(path) {
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(contents.as_ref())?;
    draft.as_file().sync_all()?;
    let file = draft.persist(path)?;
    let _ = file.unlock();
    sync_folder(folder);
    Ok(file)
}

/// Makes a change to a folder's list of names outlast a power cut, on the systems that can.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Deletes the drafts of processes that were killed. One that cannot be deleted only takes up room.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_draft = name.to_str().is_some_and(|name| name.starts_with(DRAFT_START) && name.ends_with(DRAFT_END));
        if is_draft && is_abandoned(&entry).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A writer locks its draft before the first byte, and the system frees the lock when the writer dies. Where that
/// tells nothing, the draft's age does.
fn is_abandoned(draft: &DirEntry) -> io::Result<bool> {
    const LONGEST_WRITE: Duration = Duration::from_secs(600);
    let found = draft.metadata()?;
    if !found.is_file() {
        return Ok(false);
    }
    let is_old = found.modified()?.elapsed().is_ok_and(|age| age > LONGEST_WRITE);
    if found.len() == 0 {
        return Ok(is_old);
    }
    Ok(match File::open(draft.path())?.try_lock_shared() {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => is_old,
    })
}

/// The file that a write to `path` makes or changes, whatever links and `..` lie on the way.
pub fn destination(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    // One at a time, since a link may lead to a file that is not there yet.
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    match (folder_of(&path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path,
    }
}

/// The second copy of a file in the data folder. Its name has the format's version, so that a Gemwright which cannot
/// read that version leaves it alone.
pub fn backup(path: &Path, version: u32) -> PathBuf {
    suffixed(path, &format!(".v{version}.bak"))
}

/// `path` with `suffix` after its whole name.
pub fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_write_clears_away_the_drafts_of_the_dead_but_not_of_the_living() {
        let folder = tempfile::tempdir().unwrap();
        let leave = |name: &str, text: &str| {
            fs::write(folder.path().join(name), text).unwrap();
            File::options().write(true).open(folder.path().join(name)).unwrap()
        };
        leave(".gemwright-killed.draft", "half");
        leave(".gemwright-killed-early.draft", "").set_modified(SystemTime::UNIX_EPOCH).unwrap();
        leave(".gemwright-just-made.draft", "");
        leave("letter.draft", "not ours");
        let busy = leave(".gemwright-busy.draft", "half");
        busy.lock().unwrap();

        replace(&folder.path().join("file"), "text").unwrap();
        let mut names: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(names, [".gemwright-busy.draft", ".gemwright-just-made.draft", "file", "letter.draft"]);
    }

    #[test]
    fn a_write_that_fails_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("taken")).unwrap();
        assert!(replace(&folder.path().join("taken"), "text").is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let usual = File::create(folder.path().join("usual")).unwrap().metadata().unwrap().permissions();
        replace(&path, "one").unwrap();
        assert_eq!(path.metadata().unwrap().permissions(), usual);

        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&path, "two").unwrap();
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_to_string(path).unwrap(), "two");
    }
}
