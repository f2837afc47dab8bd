//! A folder, on disk, in a zip or in the binary, that reads cannot leave.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::Dir;

use super::accents::{as_stored, composed};
use super::archive::Archive;
use super::names::{is_hidden, join, slashed};
use super::spec::{path_of, spec_of};
use super::text::{MOST_FILES, check_file, read_bytes, too_large};
use crate::fault::{Fault, Result};

/// How a script's file name may end.
const SCRIPT_ENDINGS: [&str; 3] = [".lua", ".LUA", ".Lua"];

/// Paths into a folder are relative, with `/`, as `inner_path` gives them.
#[derive(Clone, Debug)]
pub(super) enum Folder {
    Embedded(&'static Dir<'static>),
    /// Holds a canonical path.
    Disk(PathBuf),
    /// Holds the path of the folder in the zip.
    Zipped(Arc<Archive>, String),
}

/// Something that lies directly in a folder.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Child {
    pub name: String,
    pub is_folder: bool,
}

impl Folder {
    /// Whether the file is there, under this name in this case. A link that leads outside is a fault.
    pub fn has(&self, path: &str) -> Result<bool> {
        match self {
            Self::Embedded(dir) => Ok(embedded_file(dir, path).is_some()),
            Self::Disk(_) => Ok(self.real_path(path)?.is_some()),
            Self::Zipped(archive, under) => Ok(archive.size_of(&join(under, path)).is_some()),
        }
    }

    /// Whether there is a folder at `path`, which no link has taken outside.
    pub fn has_folder(&self, path: &str) -> bool {
        let (above, name) = path.rsplit_once('/').unwrap_or(("", path));
        let is_listed = self.list(above).iter().any(|child| child.is_folder && composed(&child.name) == composed(name));
        match self {
            Self::Embedded(_) | Self::Zipped(..) => is_listed,
            Self::Disk(root) => {
                is_listed && place_in(root, path).canonicalize().is_ok_and(|real| real.starts_with(root))
            }
        }
    }

    /// The folder at `path`, as one that reads cannot leave in its turn.
    pub fn inner(&self, path: &str) -> Option<Self> {
        match self {
            _ if !self.has_folder(path) => None,
            Self::Embedded(_) => None,
            Self::Disk(root) => place_in(root, path).canonicalize().ok().map(Self::Disk),
            Self::Zipped(archive, under) => Some(Self::Zipped(archive.clone(), join(under, &composed(path)))),
        }
    }

    /// Where `path` is, with no link followed. The path of a zip goes on into it.
    pub fn place_of(&self, path: &str) -> PathBuf {
        let mut place = match self {
            Self::Embedded(_) => PathBuf::new(),
            Self::Disk(root) => root.clone(),
            Self::Zipped(archive, under) => archive.real.join(under),
        };
        place.push(path_of(path));
        // An empty part has left a closing slash.
        place.components().collect()
    }

    /// One path for the file, however it was reached. `None` if it is not there.
    pub fn identity_of(&self, path: &str) -> Result<Option<PathBuf>> {
        match self {
            Self::Disk(_) => self.real_path(path),
            _ => Ok(self.has(path)?.then(|| self.place_of(&composed(path)))),
        }
    }

    /// Fails for a zip with any damaged file.
    pub fn verify(&self) -> Result<()> {
        if let Self::Zipped(archive, _) = self { archive.verify() } else { Ok(()) }
    }

    /// Where the file is on disk, with links followed.
    pub fn real_path(&self, path: &str) -> Result<Option<PathBuf>> {
        let Self::Disk(root) = self else { return Ok(None) };
        let Ok(real) = place_in(root, path).canonicalize() else { return Ok(None) };
        let Ok(inner) = real.strip_prefix(root) else {
            return Err(Fault::new(format!("`{path}` is a link that leads outside the mod's folder"))
                .help("copy the file into the mod's folder"));
        };
        // Where the file system ignores case, a mod that passed here would fail for other players.
        let inner = composed(&slashed(inner));
        let path = composed(path);
        let wrong_case = inner != path && inner.to_lowercase() == path.to_lowercase();
        Ok((!wrong_case && !real.is_dir()).then_some(real))
    }

    pub fn read(&self, path: &str, limit: usize) -> Result<Option<Vec<u8>>> {
        match self {
            Self::Embedded(dir) => Ok(embedded_file(dir, path).map(|file| file.contents().to_vec())),
            Self::Disk(_) => self.real_path(path)?.map(|real| read_bytes(&real, limit)).transpose(),
            Self::Zipped(archive, under) => match archive.size_of(&join(under, path)) {
                Some(size) if size > limit as u64 => Err(too_large(&self.place_of(path), limit)),
                _ => archive.read(&join(under, path)),
            },
        }
    }

    /// The same, but a file in the binary is not copied, so only the parts that are looked at take memory.
    pub fn read_in_place(&self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>> {
        match self {
            Self::Embedded(dir) => Ok(embedded_file(dir, path).map(|file| file.contents().into())),
            _ => Ok(self.read(path, limit)?.map(Cow::Owned)),
        }
    }

    /// Whether [`Self::read`] would find the file, without reading it.
    pub fn check(&self, path: &str, limit: usize) -> Result<bool> {
        match self.real_path(path)? {
            Some(real) => check_file(&real, limit).map(|()| true),
            None => self.has(path),
        }
    }

    /// The file that holds the module `stem`: `stem.lua`, else `stem/init.lua`.
    pub fn module(&self, stem: &str) -> Result<Option<String>> {
        match self.script(stem)? {
            None => self.script(&join(stem, "init")),
            found => Ok(found),
        }
    }

    /// The file `stem.lua`, however its ending is written.
    pub fn script(&self, stem: &str) -> Result<Option<String>> {
        for ending in SCRIPT_ENDINGS {
            let path = format!("{stem}{ending}");
            if self.has(&path)? {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    /// What lies directly in `path`, in order of name, without hidden files.
    pub fn list(&self, path: &str) -> Vec<Child> {
        let entry = |path: &Path, is_folder| {
            let name = path.file_name().filter(|name| !is_hidden(name))?;
            Some(Child { name: spec_of(name), is_folder })
        };
        let mut entries: Vec<Child> = match self {
            Self::Embedded(root) => {
                let dir = if path.is_empty() { Some(*root) } else { root.get_dir(path) };
                let found = dir.into_iter().flat_map(Dir::entries);
                found.filter_map(|found| entry(found.path(), found.as_dir().is_some())).collect()
            }
            Self::Disk(root) => {
                let inside = place_in(root, path).canonicalize().ok().filter(|real| real.starts_with(root));
                let found = inside.and_then(|real| fs::read_dir(real).ok()).into_iter().flatten().flatten();
                found.filter_map(|found| entry(&found.path(), found.path().is_dir())).take(MOST_FILES).collect()
            }
            Self::Zipped(archive, under) => {
                let found = archive.list(join(under, path).trim_end_matches('/'));
                found.into_iter().map(|(name, is_folder)| Child { name: name.to_owned(), is_folder }).collect()
            }
        };
        entries.sort();
        entries
    }

    /// The files under `path`, nearest first, and whether those are all of them.
    pub fn files(&self, path: &str) -> (Vec<String>, bool) {
        let (files, folders) = self.walk(path);
        let complete = files.len() + folders.len() < MOST_FILES;
        (files, complete)
    }

    /// The folders under `path`, nearest first.
    pub fn folders(&self, path: &str) -> Vec<String> {
        self.walk(path).1.split_off(1)
    }

    /// The files, and the folders from `path` itself on.
    fn walk(&self, path: &str) -> (Vec<String>, Vec<String>) {
        let mut files = Vec::new();
        let mut folders = vec![path.to_owned()];
        let mut next = 0;
        while next < folders.len() && files.len() + folders.len() < MOST_FILES {
            for entry in self.list(&folders[next]) {
                let path = join(&folders[next], &entry.name);
                if entry.is_folder {
                    folders.push(path);
                } else {
                    files.push(path);
                }
            }
            next += 1;
        }
        (files, folders)
    }
}

/// Where `path` is or would be under `root`, with no link followed.
pub(super) fn place_in(root: &Path, path: &str) -> PathBuf {
    as_stored(&root.join(path_of(path)))
}

/// `Dir::get_file` compares the path with every other, which would be most of the time that a mode takes to load.
pub(super) fn embedded_file(root: &'static Dir, path: &str) -> Option<&'static include_dir::File<'static>> {
    let child = |dir: &'static Dir, end: usize| dir.entries().iter().find(|it| it.path().as_os_str() == &path[..end]);
    let folder = path.match_indices('/').try_fold(root, |dir, (end, _)| child(dir, end)?.as_dir())?;
    child(folder, path.len())?.as_file()
}
