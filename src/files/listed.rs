//! A mod by its name and its place, before anything of it has been read.

use super::mods::DiskMod;
use super::opening::{self, Unopened};
use super::spec::path_of;
use crate::language::{Phrase, tr};

/// A mod on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    /// What `Sources::locate` takes.
    pub spec: String,
}

/// For one that lies in `mods/`.
impl Listed {
    pub(super) fn open(&self) -> Result<DiskMod, Unopened> {
        let path = path_of(&self.spec);
        let dead_end = |_| Unopened::NoMod(tr!("It is a link to something that is not there."));
        opening::open(&path, path.canonicalize().map_err(dead_end)?)
    }

    /// If it is no mod at all, what would make it one.
    pub fn cure(&self) -> Option<Phrase> {
        if let Err(Unopened::NoMod(cure)) = self.open() { Some(cure) } else { None }
    }
}
