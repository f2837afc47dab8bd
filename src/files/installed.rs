//! The player's `mods/` folder: what lies in it, and which mod a name or a key means.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::accents::{composed, same_name};
use super::catalog::{Listed, examples, shipped_mods};
use super::folder::Folder;
use super::home::home;
use super::keys::{self, LONGEST_KEY};
use super::mods::DiskMod;
use super::names::{is_a_mods_file, is_litter};
use super::opening::{self, Unopened};
use super::shipped::Shipped;
use super::sources::Sources;
use super::spec::{path_of, spec_of};
use crate::fault::Result;
use crate::language::{Phrase, tr};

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

    /// Finds each mod by its path, else among the shipped mods, else here.
    pub fn locate(&self, specs: &[String]) -> Result<Sources> {
        Sources::locate_in(specs, Shipped::current(), self)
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

    pub fn sources(&self) -> Vec<Sources> {
        self.mods().into_iter().filter_map(|listed| self.locate(&[listed.spec]).ok()).collect()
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

    /// The shipped and installed mods with this key, if this machine has them. No path is taken from a record.
    pub fn with_key(&self, key: &str) -> Option<Sources> {
        self.stack_for(key, |_| None)
    }

    /// Where the pictures and sounds of a record with this key are, if this machine has all of its mods.
    ///
    /// A key may depend on where the mod lay, so here an installed mod of the same name will do.
    pub fn assets_of(&self, key: &str) -> Option<Sources> {
        let is_named_in = |key: &str, name: &str| {
            let spellings = [composed(name), name.nfd().collect()];
            spellings.iter().any(|name| keys::name_in(key) == Some(&keys::readable(name)))
        };
        self.stack_for(key, |key| {
            let is_namesake =
                |(listed, disk): &(Listed, DiskMod)| is_named_in(key, &listed.name) || is_named_in(key, &disk.name);
            self.opened().find(is_namesake).map(|(listed, _)| listed)
        })
    }

    fn stack_for(&self, key: &str, stand_in: impl Fn(&str) -> Option<Listed>) -> Option<Sources> {
        if key.len() > LONGEST_KEY {
            return None;
        }
        let spec_for = |key: &str| {
            let has_key =
                |listed: &Listed| self.locate(std::slice::from_ref(&listed.spec)).is_ok_and(|it| it.key() == key);
            let mut known = shipped_mods().into_iter().chain(examples()).chain(self.mods());
            known.find(has_key).or_else(|| stand_in(key)).map(|listed| listed.spec)
        };
        self.locate(&keys::parts(key).map(spec_for).collect::<Option<Vec<_>>>()?).ok()
    }
}

/// For what [`ModsFolder::contents`] lists.
impl Listed {
    pub(super) fn open(&self) -> std::result::Result<DiskMod, Unopened> {
        let path = path_of(&self.spec);
        let dead_end = |_| Unopened::NoMod(tr!("It is a link to something that is not there."));
        opening::open(&path, path.canonicalize().map_err(dead_end)?)
    }

    /// If it is no mod at all, what would make it one.
    pub fn cure(&self) -> Option<Phrase> {
        if let Err(Unopened::NoMod(cure)) = self.open() { Some(cure) } else { None }
    }
}
