//! One mod: where it is, what it is called, and the key that its saves are filed under.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::accents::same_name;
use super::folder::{Folder, place_in};
use super::keys;
use super::label::Label;
use super::names::{module_name, script_stem, slashed};
use super::shipped::Shipped;
use super::spec::path_of;
use super::text::{LARGEST_TEXT, decode};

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

/// A mod in a folder, which may be one in a zip.
#[derive(Clone, Debug)]
pub(super) struct DiskMod {
    /// All that it may read.
    pub folder: Folder,
    /// The canonical path of that folder.
    pub root: PathBuf,
    /// The same as the user wrote it.
    pub shown: PathBuf,
    /// The name of its first script.
    pub entry: String,
    pub name: String,
    /// It is read once, so that an edit cannot change the key of a game that is under way.
    label: Arc<OnceLock<Label>>,
    /// The files that loads have looked for in the folder, found or not, and with a closing `/` the folders that they
    /// have listed. Clones share it.
    asked: Arc<Mutex<BTreeSet<String>>>,
}

impl DiskMod {
    pub fn new(folder: Folder, shown: PathBuf, entry: String) -> Self {
        let root = folder.place_of("");
        let name = match (script_stem(&entry), &folder) {
            (Some("init"), Folder::Zipped(_, under)) if under.is_empty() => name_of_download(&root),
            (Some("init"), _) => root.file_name().and_then(|name| name.to_str()).unwrap_or("mod"),
            (stem, _) => stem.unwrap_or(&entry),
        };
        let (name, asked) = (name.to_owned(), Arc::new(Mutex::new([entry.clone()].into())));
        Self { folder, root, shown, entry, name, label: Arc::default(), asked }
    }

    pub fn label(&self) -> &Label {
        let script = || self.folder.read(&self.entry, LARGEST_TEXT).ok().flatten().unwrap_or_default();
        self.label.get_or_init(|| Label::read(&decode(&script())))
    }

    pub fn answers_to(&self, name: &str) -> bool {
        same_name(&self.name, name) || self.label().id.as_deref() == Some(name)
    }

    pub fn note_asked(&self, path: &str) {
        const MOST_WATCHED: usize = 1_000;
        let mut asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        if asked.len() < MOST_WATCHED {
            asked.insert(path.to_owned());
        }
    }

    pub fn asked(&self) -> BTreeSet<String> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Where those are, or would be.
    pub fn places_asked_for(&self) -> Vec<PathBuf> {
        let place = |path: String| (path.ends_with('/'), place_in(&self.root, path.trim_end_matches('/')));
        let places = self.asked().into_iter().map(place);
        places.filter(|(is_listed, place)| *is_listed || !place.is_dir()).map(|(_, place)| place).collect()
    }

    /// What goes before the path of an asset: nothing for its own, and then the folder of each mod that it carries.
    pub fn asset_prefixes(&self) -> Vec<String> {
        // A link may lead round in a circle.
        const DEEPEST: usize = 8;
        let carried = |prefix: &String| {
            let inner = format!("{prefix}{BASE_FOLDER}/");
            self.folder.script(&format!("{inner}init")).ok().flatten().map(|_| inner)
        };
        std::iter::successors(Some(String::new()), carried).take(DEEPEST).collect()
    }

    /// One of its files, as the user would write it.
    pub fn show(&self, path: &str) -> String {
        self.shown.join(path_of(path)).display().to_string()
    }

    /// Whether the folder is the mod's own, rather than wherever its one file was put.
    pub fn is_folder(&self) -> bool {
        script_stem(&self.entry) == Some("init")
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        (&self.root, &self.entry) == (&other.root, &other.entry)
    }

    pub fn is_zipped(&self) -> bool {
        matches!(self.folder, Folder::Zipped(..))
    }
}

/// A browser saves a second `frost.zip` as `frost (1).zip`.
fn name_of_download(zip: &Path) -> &str {
    let stem = zip.file_stem().and_then(|stem| stem.to_str()).unwrap_or("mod");
    match stem.strip_suffix(')').and_then(|open| open.rsplit_once('(')) {
        Some((name, number)) if number.parse::<u32>().is_ok() && !name.trim().is_empty() => name.trim_end(),
        _ => stem,
    }
}

impl Mod {
    pub fn name(&self) -> &str {
        match self {
            Self::Shipped(path) => module_name(path).and_then(|name| name.rsplit('/').next()).unwrap_or(path),
            Self::Disk(disk) => &disk.name,
            Self::Inline { name, .. } => script_stem(name).unwrap_or(name),
        }
    }

    pub fn on_disk(&self) -> Option<&DiskMod> {
        if let Self::Disk(disk) = self { Some(disk) } else { None }
    }

    /// `installed` is the canonical path of `mods/`.
    pub fn key(&self, shipped: &Shipped, installed: Option<&Path>) -> String {
        match self.on_disk().and_then(|disk| disk.label().id.as_deref()) {
            Some(id) => keys::of_id(id),
            None => self.key_without_id(shipped, installed),
        }
    }

    pub fn key_without_id(&self, shipped: &Shipped, installed: Option<&Path>) -> String {
        let identity = match self {
            Self::Shipped(path) => match shipped.mod_named(self.name()) {
                Ok(Some(named)) if named == *path => return self.name().to_owned(),
                _ => path.clone(),
            },
            Self::Disk(disk) => {
                // An installed mod keeps its saves when the data folder moves.
                let path = disk.root.join(path_of(&disk.entry));
                slashed(installed.and_then(|mods| path.strip_prefix(mods).ok()).unwrap_or(&path))
            }
            Self::Inline { text, .. } => text.to_string(),
        };
        keys::hashed(self.name(), &identity)
    }
}
