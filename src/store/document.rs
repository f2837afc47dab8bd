//! A small file that holds one JSON value, and that several copies of the game may change at once.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::folder::{Contents, DataFolder, Salvage};
use crate::files::KeyChanges;
use crate::format::damage::Damage;
use crate::format::sheet::{self, Format, Sheet};

pub(super) trait Document: Default + PartialEq + Serialize + DeserializeOwned {
    const FORMAT: Format;

    /// Refuses what has the right shape and is still of no use.
    fn check(&self) -> serde_json::Result<()> {
        Ok(())
    }

    fn file() -> PathBuf {
        format!("{}.dat", Self::FORMAT.kind).into()
    }

    /// What the disk holds. The caller has the folder's lock.
    fn load(folder: &mut DataFolder) -> io::Result<Self> {
        Ok(folder.load(&Self::file())?.unwrap_or_default())
    }
}

/// A document whose changes have its own form.
pub(super) trait Merge: Document {
    /// Takes in `later`. Doing that twice must equal doing it once, since a failed write is tried again.
    fn merge(&mut self, later: &Self);

    /// Merges `self` into what the disk holds, and gives the outcome. The caller has the folder's lock.
    fn add_to(&self, folder: &mut DataFolder) -> io::Result<Self> {
        let mut whole = Self::load(folder)?;
        whole.merge(self);
        whole.write_to(folder, &Self::file())?;
        Ok(whole)
    }
}

/// A document that is filed by the keys of mods.
pub(super) trait Keyed: Document + Clone {
    /// What is under both an old key and its new one is merged.
    fn rekey(&mut self, changes: &KeyChanges);
}

/// Gives what is under each old key, with its new one. It is taken out, unless the old keys are to keep it.
pub(super) fn take_rekeyed<T: Clone>(by_key: &mut BTreeMap<String, T>, changes: &KeyChanges) -> Vec<(String, T)> {
    let taken = by_key.iter().filter_map(|(key, value)| Some((changes.applied_to(key)?, value.clone()))).collect();
    by_key.retain(|key, _| changes.keeps_the_old || changes.applied_to(key).is_none());
    taken
}

impl<D: Document> Contents for D {
    const KEPT_AS: Format = D::FORMAT;

    fn from_bytes(bytes: &[u8], _: &mut DataFolder) -> io::Result<Salvage<Self>> {
        let (lines, damage) = sheet::parse(D::FORMAT, bytes);
        let decoded = serde_json::from_str::<D>(lines.first().unwrap_or(&""));
        Ok(match decoded.and_then(|document| document.check().map(|()| document)) {
            Ok(document) => (Some(document), damage),
            Err(error) => {
                let invalid = Damage::Invalid { line: sheet::line_number(bytes, 0), why: error.to_string() };
                (None, damage.or(Some(invalid)))
            }
        })
    }

    fn write_to(&self, folder: &mut DataFolder, file: &Path) -> io::Result<()> {
        let mut sheet = Sheet::new(D::FORMAT);
        sheet.push(&serde_json::to_string(self).expect("a document has only text for keys"));
        folder.write::<D>(file, &sheet).map(drop)
    }
}
