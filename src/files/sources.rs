//! The mods of one game, and their pictures and sounds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bundle::Bundle;
use super::catalog;
use super::drafts::Drafts;
use super::folder::{Folder, place_in};
use super::home::mods_folder;
use super::mods::{LONGEST_ID, Mod, hashed};
use super::names::{inner_path, not_found};
use super::notes::Notes;
use super::shipped::Shipped;
use super::text::{LARGEST_ASSET, LARGEST_TEXT, decode, read_bytes};
use crate::fault::{Fault, Result};

/// Where a mod, and the shipped assets, keep translations.
pub(super) const CATALOGUE_FOLDER: &str = "locale";

/// The name of the script that holds a level which the generator made for one game.
pub const GENERATED_SCRIPT: &str = "generated level.lua";

/// The mods of one game, in load order. It says where they are; each load reads them anew.
#[derive(Clone, Debug)]
pub struct Sources {
    specs: Vec<String>,
    /// The scripts of a record, which load before `mods`.
    pub(super) frozen: Option<Arc<Bundle>>,
    pub(super) mods: Vec<Mod>,
    /// The key that a record gives, in place of one of its own.
    known_as: Option<String>,
    /// Mods whose pictures and sounds are used, but whose scripts are not.
    asset_mods: Vec<Mod>,
    pub(super) drafts: Option<Arc<Drafts>>,
    pub(super) shipped: Shipped,
    pub(super) notes: Notes,
}

impl Sources {
    /// Finds each mod by its path, else among the shipped mods, else among the installed ones.
    pub fn locate(specs: &[String]) -> Result<Self> {
        Self::locate_in(specs, Shipped::current(), mods_folder().as_deref())
    }

    pub(super) fn locate_in(specs: &[String], shipped: &Shipped, installed: Option<&Path>) -> Result<Self> {
        let mods = specs.iter().map(|spec| catalog::find(spec, shipped, installed)).collect::<Result<_>>()?;
        Ok(Self { specs: specs.to_vec(), mods, shipped: shipped.clone(), ..Self::empty() })
    }

    fn empty() -> Self {
        Self {
            specs: Vec::new(),
            frozen: None,
            mods: Vec::new(),
            known_as: None,
            asset_mods: Vec::new(),
            drafts: None,
            shipped: Shipped::current().clone(),
            notes: Notes::default(),
        }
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

    /// Takes these texts for the files in the first folder that `rules.levels` reads, each by its name without the
    /// ending. The other files there count as blank levels.
    pub fn with_drafts(self, texts: BTreeMap<String, String>) -> Self {
        Self { drafts: Some(Arc::new(Drafts::new(texts))), ..self }
    }

    /// That folder, once a load has come to it.
    pub fn folder_of_drafts(&self) -> Option<PathBuf> {
        Some(place_in(self.own_folder()?, self.drafts.as_ref()?.folder()?))
    }

    /// The folder of the last mod, unless that is shipped or is one file.
    pub fn own_folder(&self) -> Option<&Path> {
        match self.mods.last()? {
            Mod::Disk(disk) if disk.is_folder() => Some(&disk.root),
            _ => None,
        }
    }

    /// With this as its [`GENERATED_SCRIPT`], or with none. Its key stays the same.
    pub fn with_generated(&self, text: Option<&str>) -> Self {
        let mut sources = self.clone().known_as(&self.id());
        sources.mods.retain(|it| !matches!(it, Mod::Inline { name, .. } if name == GENERATED_SCRIPT));
        text.into_iter().fold(sources, |sources, text| sources.with_inline(GENERATED_SCRIPT, text))
    }

    /// The scripts of a record, and nothing on this machine but the shipped assets.
    pub fn frozen(bundle: Bundle) -> Self {
        Self { frozen: Some(Arc::new(bundle)), ..Self::empty() }
    }

    /// Also finds assets where `other` does, and shares its warnings.
    pub fn with_assets_of(mut self, other: &Self) -> Self {
        self.asset_mods.extend(other.asset_mods.iter().chain(&other.mods).cloned());
        self.with_warnings_of(other)
    }

    /// Shares the warnings of `other`: either then gives those of both.
    pub fn with_warnings_of(self, other: &Self) -> Self {
        Self { notes: other.notes.clone(), ..self }
    }

    /// What is amiss in the files that loads have read, even loads that failed. Each warning is given once.
    pub fn take_warnings(&self) -> Vec<Fault> {
        self.notes.take_warnings()
    }

    /// The text of a file that goes with these mods, such as a fixture. It is warned of as their scripts are.
    pub fn read_text(&self, path: &Path) -> Result<String> {
        let bytes = read_bytes(path, LARGEST_TEXT)?;
        Ok(self.notes.decode(&path.display().to_string(), &bytes))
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
            if let Ok(path) = inner_path(path) {
                self.notes.note_asset(&path);
            }
            return Ok(());
        }
        self.find_asset(path, |folder, path| Ok(folder.check(path, LARGEST_ASSET)?.then_some(())))
    }

    fn find_asset<T>(&self, path: &str, take: impl Fn(&Folder, &str) -> Result<Option<T>>) -> Result<T> {
        let path = inner_path(path)?;
        self.notes.note_asset(&path);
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
    pub(super) fn asset_places(&self) -> Vec<(Folder, String)> {
        let mods = self.asset_mods.iter().chain(&self.mods).rev().flat_map(|it| match it {
            Mod::Disk(disk) => disk.asset_prefixes().into_iter().map(|prefix| (disk.folder(), prefix)).collect(),
            Mod::Shipped(path) => {
                let own = self.shipped.mod_folder(path);
                own.map(|own| (self.shipped.scripts.clone(), format!("{own}/"))).into_iter().collect()
            }
            Mod::Inline { .. } => Vec::new(),
        });
        mods.chain([(self.shipped.assets.clone(), String::new())]).collect()
    }

    /// The files, and the folders with all below them, whose change should reload the game.
    ///
    /// A one-file mod may lie in a huge folder, so of that only its catalogues and the files that it has asked for are
    /// listed. Ask again after each load.
    pub fn watched(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for it in &self.mods {
            match it {
                Mod::Disk(disk) if disk.is_folder() => paths.push(disk.root.clone()),
                Mod::Disk(disk) => paths.extend(disk.asked_for().into_iter().chain([disk.root.join(CATALOGUE_FOLDER)])),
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
