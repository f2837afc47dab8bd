//! The mods of one game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bundle::Bundle;
use super::catalog;
use super::drafts::Drafts;
use super::folder::{Folder, place_in};
use super::installed::ModsFolder;
use super::keys;
use super::label::Label;
use super::mods::{DiskMod, Mod};
use super::notes::Notes;
use super::shipped::Shipped;
use super::text::{LARGEST_TEXT, decode, read_bytes};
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
    pub(super) asset_mods: Vec<Mod>,
    pub(super) drafts: Option<Arc<Drafts>>,
    pub(super) shipped: Shipped,
    pub(super) installed: ModsFolder,
    pub(super) notes: Notes,
}

impl Sources {
    /// Finds each mod by its path, else among the shipped mods, else among the installed ones.
    pub fn locate(specs: &[String]) -> Result<Self> {
        Self::locate_in(specs, Shipped::current(), &ModsFolder::current())
    }

    pub(super) fn locate_in(specs: &[String], shipped: &Shipped, installed: &ModsFolder) -> Result<Self> {
        let mods = specs.iter().map(|spec| catalog::find(spec, shipped, installed)).collect::<Result<_>>()?;
        Ok(Self {
            specs: specs.to_vec(),
            mods,
            shipped: shipped.clone(),
            installed: installed.clone(),
            ..Self::empty()
        })
    }

    /// Finds the same mods anew, as they now lie and with the `id`s that they now have.
    pub fn relocated(&self) -> Result<Self> {
        Self::locate_in(&self.specs, &self.shipped, &self.installed)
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
            installed: ModsFolder::default(),
            notes: Notes::default(),
        }
    }

    /// A mod made of a string. Errors call it `name`.
    pub fn inline(name: &str, text: &str) -> Self {
        Self { installed: ModsFolder::current(), ..Self::empty() }.with_inline(name, text)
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

    /// The folder of the last mod, unless that is shipped, zipped or one file.
    pub fn own_folder(&self) -> Option<&Path> {
        match self.mods.last()? {
            Mod::Disk(disk) if disk.is_folder() && !disk.is_zipped() => Some(&disk.root),
            _ => None,
        }
    }

    /// With this as its [`GENERATED_SCRIPT`], or with none. Its key stays the same.
    pub fn with_generated(&self, text: Option<&str>) -> Self {
        let mut sources = self.clone().known_as(&self.key());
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
        self.installed = other.installed.clone();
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

    /// Whether the two have the very same mods on disk, and not only ones with the same `id`s.
    pub fn has_the_mods_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.mods.iter().filter_map(Mod::on_disk).collect::<Vec<_>>());
        own.len() == others.len() && own.iter().zip(others).all(|(own, other)| own.is_same_as(other))
    }

    /// That of the last mod. A shipped one has none.
    pub fn label(&self) -> Label {
        self.mods.last().and_then(Mod::on_disk).map(DiskMod::label).cloned().unwrap_or_default()
    }

    /// What the player's data is filed under: one key for this stack of mods, whatever their text and however they were
    /// named.
    pub fn key(&self) -> String {
        self.known_as.clone().unwrap_or_else(|| self.key_by(Mod::key))
    }

    pub(super) fn key_without_ids(&self) -> String {
        self.key_by(Mod::key_without_id)
    }

    fn key_by(&self, key_of: fn(&Mod, &Shipped, Option<&Path>) -> String) -> String {
        let installed = self.installed.real_path();
        let record = self.frozen.iter().map(|bundle| {
            keys::hashed("record", &bundle.scripts.iter().map(|script| script.text.as_str()).collect::<String>())
        });
        keys::of_stack(record.chain(self.mods.iter().map(|it| key_of(it, &self.shipped, installed.as_deref()))))
    }

    /// For each of its mods and for the whole stack: the key that it had before any `id`, and the one that it has.
    pub fn keys_before_and_now(&self) -> Vec<(String, String)> {
        let installed = self.installed.real_path();
        let keys_of = |one: &Mod| {
            (one.key_without_id(&self.shipped, installed.as_deref()), one.key(&self.shipped, installed.as_deref()))
        };
        self.mods.iter().map(keys_of).chain([(self.key_without_ids(), self.key_by(Mod::key))]).collect()
    }

    /// The files, and the folders with all below them, whose change should reload the game.
    ///
    /// A one-file mod may lie in a huge folder, so of that only its catalogues and the files that it has asked for are
    /// listed. Ask again after each load.
    pub fn watched(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        let required = self.notes.required();
        for disk in self.mods.iter().filter_map(Mod::on_disk).chain(required.iter().map(|it| &it.disk)) {
            if disk.is_zipped() {
                continue;
            }
            match disk.is_folder() {
                true => paths.push(disk.root.clone()),
                false => paths.extend(disk.places_asked_for().into_iter().chain([disk.root.join(CATALOGUE_FOLDER)])),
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
