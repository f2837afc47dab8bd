//! Copies a mod, so that a player can edit it or build on it.

use std::fs;
use std::path::PathBuf;

use super::accents::same_name;
use super::installed::ModsFolder;
use super::mod_files::{ModFiles, unwritable};
use super::mods::Mod;
use super::names::module_name;
use super::sources::Sources;
use super::spec::path_of;
use crate::fault::{Fault, Result};

impl ModsFolder {
    /// Copies a mod to a new folder here, and returns that. It is named `my-` and the mod's name, and has no `id`.
    pub fn copy_for_editing(&self, original: &Sources) -> Result<PathBuf> {
        let files = ModFiles::of(original)?.without_id();
        let target = self.free_place(&format!("my-{}", original.folder_name()))?;
        fs::create_dir(&target).map_err(|error| unwritable(&target, &error))?;
        files.copy_to(&target).map(|()| target)
    }

    /// Makes the folder, if it is not there yet.
    pub fn made(&self) -> Result<PathBuf> {
        let no_home = || Fault::new("there is no data folder to keep mods in").help("set GEMWRIGHT_HOME to name one");
        let path = self.path().ok_or_else(no_home)?;
        fs::create_dir_all(path).map_err(|error| unwritable(path, &error))?;
        Ok(path.to_owned())
    }

    /// The path here for a new mod called `name`, with a number if that is taken.
    pub fn free_place(&self, name: &str) -> Result<PathBuf> {
        let (folder, contents) = (self.made()?, self.contents());
        let is_free = |name: &String| {
            contents.iter().all(|listed| !same_name(&listed.name, name))
                && folder.join(path_of(name)).symlink_metadata().is_err()
        };
        let mut names = (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name}-{number}") });
        Ok(folder.join(path_of(&names.find(is_free).unwrap_or_default())))
    }
}

/// A mod for another to be built on.
pub enum Base {
    /// The name by which `require` finds it on any machine.
    Shipped(String),
    /// It has to be carried along.
    OnDisk(ModFiles),
}

impl Base {
    pub fn of(sources: &Sources) -> Result<Self> {
        match sources.mods.last() {
            Some(Mod::Shipped(path)) => Ok(Self::Shipped(module_name(path).unwrap_or(path).replace('/', "."))),
            _ => Ok(Self::OnDisk(ModFiles::of(sources)?.without_id())),
        }
    }
}
