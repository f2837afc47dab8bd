//! The player's `mods/` folder: what lies in it, and which mod a name means.

use std::path::{Path, PathBuf};

use super::accents::same_name;
use super::folder::Folder;
use super::home::home;
use super::listed::Listed;
use super::mods::DiskMod;
use super::names::{is_a_mods_file, is_litter};
use super::spec::{path_of, spec_of};

/// The folder of installed mods. It may not exist yet, and by default there is none.
#[derive(Clone, Debug, Default)]
pub struct ModsFolder(Option<PathBuf>);

impl ModsFolder {
    pub fn current() -> Self {
        Self::in_home(home().as_deref())
    }

    pub fn in_home(home: Option<&Path>) -> Self {
        Self(home.map(|home| home.join("mods")))
    }

    pub fn path(&self) -> Option<&Path> {
        self.0.as_deref()
    }

    pub(super) fn real_path(&self) -> Option<PathBuf> {
        self.path()?.canonicalize().ok()
    }

    /// All that lies here, mod or not.
    pub fn contents(&self) -> Vec<Listed> {
        let (Some(path), Some(real)) = (self.path(), self.real_path()) else { return Vec::new() };
        let children = Folder::Disk(real).list("").into_iter().filter(|child| !is_litter(child.name.as_ref()));
        let listed = children.map(|child| {
            let has_ending = !child.is_folder && is_a_mods_file(&child.name);
            let stem = child.name.rsplit_once('.').filter(|_| has_ending).map_or(&*child.name, |(stem, _)| stem);
            Listed { name: stem.to_owned(), spec: spec_of(path.join(path_of(&child.name))) }
        });
        listed.collect()
    }

    /// The mods here, broken ones included.
    pub fn mods(&self) -> Vec<Listed> {
        let is_mod = |listed: &Listed| match path_of(&listed.spec).is_dir() {
            true => listed.cure().is_none(),
            false => is_a_mods_file(&listed.spec),
        };
        self.contents().into_iter().filter(is_mod).collect()
    }

    /// Those that can be opened.
    pub(super) fn opened(&self) -> impl Iterator<Item = (Listed, DiskMod)> {
        self.contents().into_iter().filter_map(|listed| listed.open().ok().map(|disk| (listed, disk)))
    }

    /// The mod that lies here under this name, else the one with this `id` or with this name one folder deeper.
    pub(super) fn named(&self, name: &str) -> Option<Listed> {
        let namesakes = self.mods().into_iter().filter(|listed| same_name(&listed.name, name));
        // Where two differ only in how an accent is stored, the one that was typed is meant.
        // A script comes before a folder of its modules, one of which may look like a mod one folder deeper.
        let is_wrapped = |listed: &Listed| {
            listed
                .open()
                .is_ok_and(|disk| disk.is_zipped() || (disk.is_folder() && disk.shown != path_of(&listed.spec)))
        };
        let by_name = namesakes.min_by_key(|listed| (listed.name != name, is_wrapped(listed)));
        by_name.or_else(|| self.opened().find(|(_, disk)| disk.answers_to(name)).map(|(listed, _)| listed))
    }
}
