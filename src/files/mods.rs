//! One mod: where it is, what it is called, and the key that its saves are filed under.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::folder::{Folder, place_in};
use super::home::mods_folder;
use super::names::{module_name, script_stem, slashed};
use super::shipped::Shipped;
use super::spec::path_of;

/// A stack of mods whose key would be longer is known by a hash of it.
pub(super) const LONGEST_ID: usize = 100;

/// The folder in which a mod carries another, whole. That one finds its modules, levels and assets there.
pub const BASE_FOLDER: &str = "built_on";

/// The folder of the mod that a script belongs to: empty, unless it is one that another mod carries.
pub(super) fn home_of(path: &str) -> &str {
    let depth = path.split('/').take_while(|&part| part == BASE_FOLDER).count();
    &path[..(depth * (BASE_FOLDER.len() + 1)).saturating_sub(1)]
}

#[derive(Clone, Debug)]
pub(super) enum Mod {
    /// Holds the path of its first script under `scripts/`.
    Shipped(String),
    Disk(DiskMod),
    Inline {
        name: String,
        text: Arc<str>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct DiskMod {
    /// The canonical path of the folder that it may read.
    pub root: PathBuf,
    /// The same folder as the user wrote it.
    pub shown: PathBuf,
    /// The name of its first script.
    pub entry: String,
    /// The files that loads have looked for in the folder, found or not, and with a closing `/` the folders that they
    /// have listed. Clones share it.
    asked: Arc<Mutex<BTreeSet<String>>>,
}

impl DiskMod {
    pub fn new(root: PathBuf, shown: PathBuf, entry: String) -> Self {
        let asked = Arc::new(Mutex::new([entry.clone()].into()));
        Self { root, shown, entry, asked }
    }

    pub fn note_asked(&self, path: &str) {
        const MOST_WATCHED: usize = 1_000;
        let mut asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        if asked.len() < MOST_WATCHED {
            asked.insert(path.to_owned());
        }
    }

    pub fn asked_for(&self) -> Vec<PathBuf> {
        let asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        let places = asked.iter().map(|path| (path.ends_with('/'), place_in(&self.root, path.trim_end_matches('/'))));
        places.filter(|(is_listed, place)| *is_listed || !place.is_dir()).map(|(_, place)| place).collect()
    }

    /// What goes before the path of an asset: nothing for its own, and then the folder of each mod that it carries.
    pub fn asset_prefixes(&self) -> Vec<String> {
        // A link may lead round in a circle.
        const DEEPEST: usize = 8;
        let carried = |prefix: &String| {
            let inner = format!("{prefix}{BASE_FOLDER}/");
            self.folder().script(&format!("{inner}init")).ok().flatten().map(|_| inner)
        };
        std::iter::successors(Some(String::new()), carried).take(DEEPEST).collect()
    }

    /// One of its files, as the user would write it.
    pub fn show(&self, path: &str) -> String {
        self.shown.join(path_of(path)).display().to_string()
    }

    pub fn folder(&self) -> Folder {
        Folder::Disk(self.root.clone())
    }

    /// Whether the folder is the mod's own, rather than wherever its one file was put.
    pub fn is_folder(&self) -> bool {
        script_stem(&self.entry) == Some("init")
    }
}

impl Mod {
    pub fn name(&self) -> &str {
        match self {
            Self::Shipped(path) => module_name(path).and_then(|name| name.rsplit('/').next()).unwrap_or(path),
            Self::Disk(disk) if disk.is_folder() => disk.root.file_name().and_then(|it| it.to_str()).unwrap_or("mod"),
            Self::Disk(DiskMod { entry: name, .. }) | Self::Inline { name, .. } => script_stem(name).unwrap_or(name),
        }
    }

    pub fn id(&self, shipped: &Shipped) -> String {
        let identity = match self {
            Self::Shipped(path) => match shipped.mod_named(self.name()) {
                Ok(Some(named)) if named == *path => return self.name().to_owned(),
                _ => path.clone(),
            },
            Self::Disk(disk) => {
                // An installed mod keeps its saves when the data folder moves.
                let path = disk.root.join(path_of(&disk.entry));
                let home = mods_folder().and_then(|mods| mods.canonicalize().ok());
                slashed(home.and_then(|mods| path.strip_prefix(mods).ok()).unwrap_or(&path))
            }
            Self::Inline { text, .. } => text.to_string(),
        };
        hashed(self.name(), &identity)
    }
}

/// A readable part of `name`, then a hash of `identity`. Saves are filed under it, so it must never change.
pub(super) fn hashed(name: &str, identity: &str) -> String {
    format!("{}-{:08x}", readable(name), crc32fast::hash(identity.as_bytes()))
}

/// The part of a mod's key that comes from its name.
pub(super) fn readable(name: &str) -> String {
    const READABLE_LETTERS: usize = 32;
    let safe = |letter: char| if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '_' };
    name.chars().take(READABLE_LETTERS).map(safe).collect()
}
