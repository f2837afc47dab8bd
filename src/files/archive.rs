//! Reads a zip where it lies, and makes one.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::accents::composed;
use super::names::{inner_path, is_hidden};
use super::text::{LARGEST_ASSET, LARGEST_MOD, MEGABYTE, MOST_FILES, check_file, unreadable};
use crate::fault::{Fault, Result};

/// A zip whose list of contents is sound and within the limits.
pub(super) struct Archive {
    /// As the user wrote it.
    pub shown: PathBuf,
    pub real: PathBuf,
    zip: Mutex<ZipArchive<BufReader<File>>>,
    /// By path, with accents composed. Hidden files are left out.
    contents: BTreeMap<String, Content>,
    verdict: OnceLock<Result<()>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Folder,
    File { index: usize, size: u64 },
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.real.fmt(f)
    }
}

impl Archive {
    /// It unpacks nothing, so a refusal is quick.
    pub fn open(shown: &Path, real: PathBuf) -> Result<Self> {
        check_file(shown, LARGEST_MOD)?;
        let file = File::open(&real).map_err(|error| unreadable(shown, &error))?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|error| damaged(shown, &error))?;
        let contents = contents_of(&zip).map_err(|fault| fault.within(format_args!("`{}`", shown.display())))?;
        Ok(Self { shown: shown.to_owned(), real, zip: Mutex::new(zip), contents, verdict: OnceLock::new() })
    }

    /// Unpacks every file, once, to see that none is damaged.
    pub fn verify(&self) -> Result<()> {
        let unpack_all = || self.contents.keys().try_for_each(|path| self.unpack(path, &mut io::sink()).map(drop));
        self.verdict.get_or_init(unpack_all).clone()
    }

    /// `None` unless there is such a file.
    pub fn size_of(&self, path: &str) -> Option<u64> {
        match self.contents.get(&composed(path))? {
            Content::File { size, .. } => Some(*size),
            Content::Folder => None,
        }
    }

    pub fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        Ok(self.unpack(&composed(path), &mut bytes)?.then_some(bytes))
    }

    /// The name of each thing that lies directly in `folder`, and whether it is a folder.
    pub fn list(&self, folder: &str) -> Vec<(&str, bool)> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{}/", composed(folder)) };
        let after = self.contents.range(prefix.clone()..);
        let below = after.map_while(|(path, content)| Some((path.strip_prefix(&prefix)?, *content == Content::Folder)));
        below.filter(|(name, _)| !name.contains('/')).collect()
    }

    /// Says whether there is such a file.
    fn unpack(&self, path: &str, into: &mut impl Write) -> Result<bool> {
        let Some(&Content::File { index, size }) = self.contents.get(path) else { return Ok(false) };
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        // The limits were held against the size that the zip states, which may be a lie.
        let unpacked = zip.by_index(index).and_then(|file| Ok(io::copy(&mut file.take(size + 1), into)?));
        match unpacked.map_err(|error| damaged(&self.shown, &error))? == size {
            true => Ok(true),
            false => Err(damaged(&self.shown, &io::Error::other(format!("`{path}` has the wrong size")).into())),
        }
    }
}

fn contents_of(zip: &ZipArchive<BufReader<File>>) -> Result<BTreeMap<String, Content>> {
    let unlisted = |error: ZipError| Fault::new(format!("its list of files is damaged: {error}"));
    let mut contents = BTreeMap::new();
    let mut total: u64 = 0;
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(unlisted)?;
        let name = entry.name().map_err(unlisted)?;
        // A Mac keeps a folder's icon in a file whose name ends with a line break.
        if name.ends_with('\r') || name.chars().all(|letter| letter == '/') || name == "./" {
            continue;
        }
        let path = composed(&inner_path(&name).map_err(|fault| fault.help("ask its author for another zip"))?);
        if path.split('/').any(|part| is_hidden(part.as_ref())) {
            continue;
        }
        if entry.is_symlink() {
            return Err(Fault::new(format!("`{path}` is a link, which may lead outside the mod's folder"))
                .help("zip the file itself, as `gemwright pack` does"));
        }
        if entry.encrypted() {
            return Err(Fault::new("it is locked with a password").help("unpack it, and add the folder"));
        }
        total = total.saturating_add(entry.size());
        if entry.size() > LARGEST_ASSET as u64 || total > LARGEST_MOD as u64 {
            return Err(too_large());
        }
        let content = if entry.is_dir() { Content::Folder } else { Content::File { index, size: entry.size() } };
        // Many programs leave the folders out.
        let above = path.match_indices('/').map(|(end, _)| (&path[..end], Content::Folder));
        for (path, content) in above.chain([(&*path, content)]) {
            if contents.insert(path.to_owned(), content).is_some_and(|earlier| earlier != content) {
                return Err(Fault::new(format!("it holds `{path}` twice")));
            }
        }
        if contents.len() >= MOST_FILES {
            return Err(too_large());
        }
    }
    Ok(contents)
}

pub(super) fn too_large() -> Fault {
    let (each, all) = (LARGEST_ASSET / MEGABYTE, LARGEST_MOD / MEGABYTE);
    Fault::new("it is too large for a mod")
        .help(format!("a mod travels with fewer than {MOST_FILES} files, of {each} MB each and {all} MB in all"))
}

fn damaged(zip: &Path, error: &ZipError) -> Fault {
    let zip = zip.display();
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Fault::new(format!("`{zip}` is packed in an unusual way: {error}")).help("unpack it, and add the folder")
        }
        _ => Fault::new(format!("`{zip}` is damaged, or is no zip: {error}")).help("download or copy it again"),
    }
}

/// A zip in the making. The same files always give the same bytes.
pub(super) struct NewArchive(ZipWriter<Cursor<Vec<u8>>>);

impl NewArchive {
    pub fn new() -> Self {
        Self(ZipWriter::new(Cursor::new(Vec::new())))
    }

    /// With no `bytes`, a folder.
    pub fn add(&mut self, path: &str, bytes: Option<&[u8]>) -> Result<()> {
        let options = SimpleFileOptions::default();
        let added = match bytes {
            Some(bytes) => self.0.start_file(path, options).and_then(|()| Ok(self.0.write_all(bytes)?)),
            None => self.0.add_directory(path, options),
        };
        added.map_err(|error| Fault::new(format!("cannot pack `{path}`: {error}")))
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.0.finish().map(Cursor::into_inner).map_err(|error| Fault::new(format!("cannot make a zip: {error}")))
    }
}
