//! Reading a file within a limit, and replacing one in a single step.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::sheet::{Damage, Format};

/// The bytes of a file, unless it is something else or is too large for its kind.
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
    Ok(Ok(bytes))
}

/// Makes `path` hold `text`, by way of `draft`. Whenever this is interrupted, `path` is as it was or is complete.
/// Gives the file, open for writing.
pub fn replace(path: &Path, draft: &Path, text: &str) -> io::Result<File> {
    let write = || {
        let mut file = File::create(draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        fs::rename(draft, path)?;
        Ok(file)
    };
    write().inspect_err(|_| {
        // On a full disk, half a draft would take the room that the next try needs.
        let _ = fs::remove_file(draft);
    })
}

/// `path` with `suffix` after its whole name.
pub fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
