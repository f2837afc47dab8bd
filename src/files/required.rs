//! The mods that `require` reaches beyond a game's own: those that a packed mod carries, and the installed ones.

use std::path::Path;

use super::accents::same_name;
use super::folder::Folder;
use super::installed::ModsFolder;
use super::mods::DiskMod;
use super::names::join;
use super::spec::path_of;
use crate::fault::Result;

/// The folder in which a packed mod carries the installed mods that it requires.
pub(super) const REQUIRED_FOLDER: &str = "required";

#[derive(Clone, Debug)]
pub(super) struct RequiredMod {
    /// What `require` first called it.
    pub name: String,
    pub disk: DiskMod,
    /// The one-file mod in `mods/` that required it, if one did. To that one it is a module of its own, so it looks in
    /// that one's folder first, and replaces no shipped file for others.
    pub neighbor: Option<usize>,
}

impl RequiredMod {
    /// The mod that the module `stem` would be in: one that `carriers` bring along, else an installed one.
    pub fn find(stem: &str, carriers: &[&DiskMod], installed: &ModsFolder) -> Result<Option<Self>> {
        let name = stem.split('/').next().unwrap_or(stem);
        for carrier in carriers {
            for prefix in carrier.asset_prefixes() {
                let inner = format!("{prefix}{REQUIRED_FOLDER}");
                let Some(folder) = carrier.folder.inner(&inner) else { continue };
                let shown = carrier.shown.join(path_of(&inner));
                if let Some(found) = Self::carried_whole(name, &folder, &shown)?.or(Self::loose(stem, &folder, &shown)?)
                {
                    return Ok(Some(found));
                }
            }
        }
        if let Some(listed) = installed.named(name) {
            let disk = listed.open().map_err(|unopened| unopened.into_fault(&path_of(&listed.spec)))?;
            if disk.is_folder() || stem == name {
                return Ok(Some(Self { name: name.to_owned(), disk, neighbor: None }));
            }
        }
        let (Some(shown), Some(real)) = (installed.path(), installed.real_path()) else { return Ok(None) };
        Self::loose(stem, &Folder::Disk(real), shown)
    }

    fn carried_whole(name: &str, folder: &Folder, shown: &Path) -> Result<Option<Self>> {
        let Some(own) = folder.inner(name) else { return Ok(None) };
        let disk = own.script("init")?.map(|entry| DiskMod::new(own, shown.join(path_of(name)), entry));
        Ok(disk.map(|disk| Self { name: name.to_owned(), disk, neighbor: None }))
    }

    /// A script that has no folder of its own.
    fn loose(stem: &str, folder: &Folder, shown: &Path) -> Result<Option<Self>> {
        let disk = folder.module(stem)?.map(|entry| DiskMod::new(folder.clone(), shown.to_owned(), entry));
        Ok(disk.map(|disk| Self { name: stem.to_owned(), disk, neighbor: None }))
    }
}

/// The file of `disk` that holds the module `stem`, if the mod is called `name` and `stem` starts with that.
pub(super) fn module_in(disk: &DiskMod, name: &str, stem: &str) -> Result<Option<String>> {
    let is_meant = |written: &str| same_name(name, written) || disk.answers_to(written);
    match stem.split_once('/') {
        _ if is_meant(stem) => Ok(Some(disk.entry.clone())),
        Some((first, rest)) if disk.is_folder() && is_meant(first) => disk.folder.module(rest),
        _ => Ok(None),
    }
}

/// Whether `path`, in the folder of a one-file mod, belongs to another mod that lies beside it.
pub(super) fn is_a_neighbors(disk: &DiskMod, path: &str, installed: &ModsFolder) -> bool {
    let lies_among_mods = || disk.root.ends_with(REQUIRED_FOLDER) || installed.real_path().as_ref() == Some(&disk.root);
    let first = path.split('/').next().unwrap_or(path);
    // An error here is a link to a folder elsewhere, which a player may well install.
    !disk.is_folder() && lies_among_mods() && disk.folder.script(&join(first, "init")) != Ok(None)
}
