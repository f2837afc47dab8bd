//! Where a mod's fixtures are.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::folder::{Folder, embedded_file};
use super::mods::{DiskMod, Mod};
use super::names::{is_hidden, script_stem, slashed};
use super::sources::Sources;
use super::text::{LARGEST_TEXT, decode};

const SHIPPED_FOLDER: &str = "tests/fixtures";
static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures");

pub enum Fixtures {
    /// The folder may not exist.
    In(PathBuf),
    /// Those in the binary or in a zip, each with its path in `folder` and its text.
    Embedded { folder: String, files: Vec<(String, String)> },
}

impl Sources {
    /// The fixtures of the last mod: in its `tests/`, or for a shipped one in `tests/fixtures/` under its name.
    pub fn fixtures(&self) -> Fixtures {
        let name = match self.mods.last() {
            Some(Mod::Disk(disk)) if disk.is_zipped() => return zipped(disk),
            Some(Mod::Disk(disk)) => return Fixtures::In(disk.shown.join("tests")),
            other => other.map(Mod::name).unwrap_or_default(),
        };
        if let Folder::Disk(scripts) = &self.shipped.scripts
            && let Some(folder) = scripts.parent().map(|root| root.join(SHIPPED_FOLDER)).filter(|path| path.is_dir())
        {
            return Fixtures::In(folder.join(name));
        }
        let mut files = SHIPPED.get_dir(name).map(|folder| embedded(folder, folder.path())).unwrap_or_default();
        files.sort();
        Fixtures::Embedded { folder: format!("{SHIPPED_FOLDER}/{name}"), files }
    }
}

/// The text of the script in the binary that the fixture at `path` names as `spec`, from its own folder.
pub fn embedded_beside(path: &str, spec: &str) -> Option<String> {
    let mut path = Path::new(path).strip_prefix(SHIPPED_FOLDER).ok()?.parent()?.to_owned();
    for part in spec.split('/') {
        if part == ".." {
            path.pop();
        } else {
            path.push(part);
        }
    }
    embedded_file(&SHIPPED, &slashed(&path)).map(|file| decode(file.contents()))
}

fn zipped(disk: &DiskMod) -> Fixtures {
    let fixture = |path: String| {
        let name = path.strip_prefix("tests/").filter(|name| script_stem(name).is_some() && !name.contains("mods/"))?;
        Some((name.to_owned(), decode(&disk.folder.read(&path, LARGEST_TEXT).ok()??)))
    };
    let files = disk.folder.files("tests").0.into_iter().filter_map(fixture).collect();
    Fixtures::Embedded { folder: disk.show("tests"), files }
}

fn embedded(folder: &Dir, top: &Path) -> Vec<(String, String)> {
    let shown = folder.entries().iter().filter(|entry| !entry.path().file_name().is_some_and(is_hidden));
    let files = shown.flat_map(|entry| match entry {
        DirEntry::Dir(inner) if inner.path().ends_with("mods") => Vec::new(),
        DirEntry::Dir(inner) => embedded(inner, top),
        DirEntry::File(file) => {
            vec![(slashed(file.path().strip_prefix(top).unwrap_or(file.path())), decode(file.contents()))]
        }
    });
    files.filter(|(path, _)| script_stem(path).is_some()).collect()
}
