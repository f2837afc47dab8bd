//! From the specs of a game, or the key of its data, to its mods on this machine.

use unicode_normalization::UnicodeNormalization;

use super::accents::composed;
use super::catalog::{examples, shipped_mods};
use super::installed::ModsFolder;
use super::keys::{self, LONGEST_KEY};
use super::listed::Listed;
use super::mods::DiskMod;
use super::shipped::Shipped;
use super::sources::Sources;
use crate::fault::Result;

impl ModsFolder {
    /// Finds each mod by its path, else among the shipped mods, else here.
    pub fn locate(&self, specs: &[String]) -> Result<Sources> {
        Sources::locate_in(specs, Shipped::current(), self)
    }

    pub fn sources(&self) -> Vec<Sources> {
        self.mods().into_iter().filter_map(|listed| self.locate(&[listed.spec]).ok()).collect()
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
