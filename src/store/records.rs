//! Records in the data folder, where those of one version of a mod share one file of its scripts.
//!
//! The scripts are on the disk before any record that refers to them. Both are written under the folder's lock, which
//! `cleanup.rs` takes too, so it never sees the one without the other.

use std::io;
use std::path::Path;

use super::folder::{Contents, DataFolder, INCOMPLETE, OpenCopy, Salvage};
use crate::format::damage::Damage;
use crate::format::shared::{self, SharedScripts};
use crate::format::sheet::{Format, Sheet};
use crate::session::{self, Record};

/// The folders that hold records.
pub(super) const SAVES: &str = "saves";
pub(super) const REPLAYS: &str = "replays";
/// Scripts that fit in one block of the disk stay in their record, since a file of their own would save nothing.
const SMALLEST_SHARED: usize = 4096;

/// A record as it was written.
pub(super) struct KeptRecord {
    pub sheet: Sheet,
    /// The scripts that `sheet` refers to.
    pub shared: Option<SharedScripts>,
    pub copies: [OpenCopy; 2],
}

/// Replaces both copies of `file`, which the caller has made way for.
pub(super) fn write(folder: &mut DataFolder, file: &Path, record: &Record) -> io::Result<KeptRecord> {
    let scripts = record.first_scripts();
    // Whatever keeps the scripts from being shared, the game is still saved: with them inside it.
    if scripts.bytes() > SMALLEST_SHARED
        && let Ok(_lock) = folder.lock()
        && share(folder, &scripts).unwrap_or(false)
    {
        let sheet = record.to_sheet_sharing(&scripts);
        let copies = folder.write::<Record>(file, &sheet)?;
        return Ok(KeptRecord { sheet, shared: Some(scripts), copies });
    }
    let sheet = record.to_sheet();
    let copies = folder.write::<Record>(file, &sheet)?;
    Ok(KeptRecord { sheet, shared: None, copies })
}

/// The record in `file`, which `next` is about to replace.
pub(super) fn make_way(folder: &mut DataFolder, file: &Path, next: &Record) -> io::Result<Option<Record>> {
    match folder.load(file) {
        Err(error) if error.kind() == INCOMPLETE => {
            // The scripts that it lacks may be the very ones that `next` has. If not, it is set aside.
            let _lock = folder.lock()?;
            let _ = share(folder, &next.first_scripts());
            folder.make_way(file)
        }
        loaded => loaded,
    }
}

/// Makes sure of two sound copies of `scripts`. False if other scripts have the same name.
fn share(folder: &mut DataFolder, scripts: &SharedScripts) -> io::Result<bool> {
    let name = scripts.name();
    let file = shared::file_of(&name);
    if folder.load::<SharedScripts>(&file)?.is_some_and(|kept| kept != *scripts) {
        return Ok(false);
    }
    if !folder.is_kept_twice::<SharedScripts>(&file) {
        scripts.write_to(folder, &file)?;
    }
    folder.scripts_used.insert(name);
    Ok(true)
}

impl Contents for Record {
    const KEPT_AS: Format = session::FORMAT;

    fn from_bytes(bytes: &[u8], folder: &mut DataFolder) -> io::Result<Salvage<Self>> {
        let mut unreadable = None;
        let find = |name: &str| {
            let loaded = folder.load::<SharedScripts>(&shared::file_of(name));
            let found = loaded.map_err(|error| unreadable = Some(error)).ok().flatten();
            found.filter(|found| found.name() == name).ok_or_else(|| shared::lacking(name, "is missing or damaged"))
        };
        let salvage = Self::parse_with(bytes, find);
        match (unreadable, salvage) {
            (Some(error), _) => Err(error),
            (None, (_, Some(lack @ Damage::LacksScripts { .. }))) => Err(io::Error::new(INCOMPLETE, lack.to_string())),
            (None, salvage) => Ok(salvage),
        }
    }

    fn write_to(&self, folder: &mut DataFolder, file: &Path) -> io::Result<()> {
        write(folder, file, self).map(drop)
    }
}

impl Contents for SharedScripts {
    const KEPT_AS: Format = shared::FORMAT;

    fn from_bytes(bytes: &[u8], _: &mut DataFolder) -> io::Result<Salvage<Self>> {
        Ok(match Self::parse(bytes) {
            Ok(scripts) => (Some(scripts), None),
            Err(damage) => (None, Some(damage)),
        })
    }

    fn write_to(&self, folder: &mut DataFolder, file: &Path) -> io::Result<()> {
        folder.write::<Self>(file, &self.to_sheet()).map(drop)
    }
}
