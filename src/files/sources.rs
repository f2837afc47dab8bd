//! The mods of one game, and their pictures and sounds.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::folder::{Folder, inner_path, module_name, not_found, script_stem, slashed};
use super::shipped::Shipped;
use super::{Bundle, MEGABYTE, catalog, decode};
use crate::fault::{Fault, Result};

pub(super) const LARGEST_ASSET: usize = 32 * MEGABYTE;

/// The mods of one game, in load order. It says where they are; each load reads them anew.
#[derive(Clone, Debug)]
pub struct Sources {
    specs: Vec<String>,
    /// The scripts of a record, which load before `mods`.
    pub(super) frozen: Option<Arc<Bundle>>,
    pub(super) mods: Vec<Mod>,
    /// The key that a record gives, in place of one of its own.
    known_as: Option<String>,
    /// Mods that only lend their assets.
    lenders: Vec<Mod>,
    pub(super) shipped: Shipped,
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
    /// The files that loads have looked for in the folder, found or not. Clones share it.
    asked: Arc<Mutex<BTreeSet<String>>>,
}

impl DiskMod {
    pub fn new(root: PathBuf, shown: PathBuf, entry: String) -> Self {
        Self { root, shown, asked: Arc::new(Mutex::new([entry.clone()].into())), entry }
    }

    pub fn note_asked(&self, path: &str) {
        const MOST_WATCHED: usize = 1_000;
        let mut asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        if asked.len() < MOST_WATCHED {
            asked.insert(path.to_owned());
        }
    }

    fn asked_for(&self) -> Vec<PathBuf> {
        let asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        asked.iter().map(|path| self.root.join(path)).filter(|path| !path.is_dir()).collect()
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

    fn id(&self, shipped: &Shipped) -> String {
        let identity = match self {
            Self::Shipped(path) => match catalog::by_name(self.name(), shipped) {
                Ok(Some(named)) if named == *path => return self.name().to_owned(),
                _ => path.clone(),
            },
            Self::Disk(disk) => {
                // An installed mod keeps its saves when the data folder moves.
                let path = disk.root.join(&disk.entry);
                let home = super::mods_folder().and_then(|mods| mods.canonicalize().ok());
                slashed(home.and_then(|mods| path.strip_prefix(mods).ok()).unwrap_or(&path))
            }
            Self::Inline { text, .. } => text.to_string(),
        };
        hashed(self.name(), &identity)
    }
}

impl Sources {
    /// Finds each mod by its path, else among the shipped mods, else among the installed ones.
    pub fn locate(specs: &[String]) -> Result<Self> {
        Self::locate_in(specs, Shipped::current(), super::mods_folder().as_deref())
    }

    pub(super) fn locate_in(specs: &[String], shipped: &Shipped, installed: Option<&Path>) -> Result<Self> {
        let mods = specs.iter().map(|spec| catalog::find(spec, shipped, installed)).collect::<Result<_>>()?;
        Ok(Self { specs: specs.to_vec(), mods, shipped: shipped.clone(), ..Self::empty() })
    }

    fn empty() -> Self {
        let shipped = Shipped::current().clone();
        Self { specs: Vec::new(), frozen: None, mods: Vec::new(), known_as: None, lenders: Vec::new(), shipped }
    }

    /// A mod made of a string. Errors call it `name`.
    pub fn inline(name: &str, text: &str) -> Self {
        Self::empty().with_inline(name, text)
    }

    /// Stacks a mod made of a string on top. Its `require` looks in the folders of the mods below.
    pub fn with_inline(mut self, name: &str, text: &str) -> Self {
        self.mods.push(Mod::Inline { name: name.to_owned(), text: decode(text.as_bytes()).into() });
        self
    }

    /// The scripts of a record, and nothing on this machine but the shipped assets.
    pub fn frozen(bundle: Bundle) -> Self {
        Self { frozen: Some(Arc::new(bundle)), ..Self::empty() }
    }

    /// Also finds assets where `other` does.
    pub fn with_assets_of(mut self, other: &Self) -> Self {
        self.lenders.extend(other.lenders.iter().chain(&other.mods).cloned());
        self
    }

    /// Takes on the key of a mod that is gone, so that its saves and progress stay together.
    pub fn known_as(self, id: &str) -> Self {
        Self { known_as: Some(id.into()), ..self }
    }

    /// What [`Self::locate`] was given. Inline and frozen mods have no spec.
    pub fn specs(&self) -> &[String] {
        &self.specs
    }

    /// A file name that stands for this stack of mods, whatever their text and however they were named.
    pub fn id(&self) -> String {
        const LONGEST_ID: usize = 100;
        if let Some(id) = &self.known_as {
            return id.clone();
        }
        let record = self.frozen.iter().map(|bundle| {
            hashed("record", &bundle.scripts.iter().map(|script| script.text.as_str()).collect::<String>())
        });
        let id = record.chain(self.mods.iter().map(|it| it.id(&self.shipped))).collect::<Vec<_>>().join("+");
        if id.len() > LONGEST_ID { hashed(&id, &id) } else { id }
    }

    /// A picture or a sound: from the mods' folders, last first, else from the shipped assets.
    pub fn asset(&self, path: &str) -> Result<Vec<u8>> {
        self.find_asset(path, |folder, path| folder.read(path, LARGEST_ASSET))
    }

    /// Whether [`Self::asset`] would succeed. A record plays without its mod's assets, so there any path passes.
    pub fn check_asset(&self, path: &str) -> Result<()> {
        if self.frozen.is_some() {
            return Ok(());
        }
        self.find_asset(path, |folder, path| Ok(folder.check(path, LARGEST_ASSET)?.then_some(())))
    }

    fn find_asset<T>(&self, path: &str, take: impl Fn(&Folder, &str) -> Result<Option<T>>) -> Result<T> {
        let path = inner_path(path)?;
        for it in &self.mods {
            if let Mod::Disk(disk) = it {
                disk.note_asked(&path);
            }
        }
        let places = self.asset_places();
        for (folder, prefix) in &places {
            if let Some(found) = take(folder, &format!("{prefix}{path}"))? {
                return Ok(found);
            }
        }
        Err(missing_asset(&path, &places))
    }

    /// Each folder to search, with what goes before a path in it.
    fn asset_places(&self) -> Vec<(Folder, String)> {
        let mods = self.lenders.iter().chain(&self.mods).rev().filter_map(|it| match it {
            Mod::Disk(disk) => Some((disk.folder(), String::new())),
            Mod::Shipped(path) => Some((self.shipped.scripts.clone(), format!("{}/", self.shipped.mod_folder(path)?))),
            Mod::Inline { .. } => None,
        });
        mods.chain([(self.shipped.assets.clone(), String::new())]).collect()
    }

    /// The files, and the folders with all below them, whose change should reload the game.
    ///
    /// A one-file mod may lie in a huge folder, so of that only the files that the mod has asked for are listed. Ask
    /// again after each load.
    pub fn watched(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for it in &self.mods {
            match it {
                Mod::Disk(disk) if disk.is_folder() => paths.push(disk.root.clone()),
                Mod::Disk(disk) => paths.extend(disk.asked_for()),
                Mod::Shipped(_) | Mod::Inline { .. } => {}
            }
        }
        if let (None, Folder::Disk(scripts), Folder::Disk(assets)) =
            (&self.frozen, &self.shipped.scripts, &self.shipped.assets)
        {
            paths.extend([scripts.clone(), assets.clone()]);
        }
        paths
    }
}

fn missing_asset(path: &str, places: &[(Folder, String)]) -> Fault {
    let known = places.iter().flat_map(|(folder, prefix)| {
        folder.files(prefix.trim_end_matches('/')).0.into_iter().map(|path| path[prefix.len()..].to_owned())
    });
    not_found("the file", path, &known.collect::<Vec<_>>())
}

/// A readable part of `name`, then a hash of `identity`. Saves are filed under it, so it must never change.
fn hashed(name: &str, identity: &str) -> String {
    let safe = |letter: char| if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '_' };
    let name: String = name.chars().take(32).map(safe).collect();
    format!("{name}-{:08x}", crc32fast::hash(identity.as_bytes()))
}
