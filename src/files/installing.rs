//! Puts a mod into `mods/`. It takes the place of an older version only if that is just as it was installed.

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::accents::same_name;
use super::installed::ModsFolder;
use super::keys::KeyChanges;
use super::label::Label;
use super::listed::Listed;
use super::mod_files::{ModFiles, unwritable};
use super::mods::{DiskMod, Mod};
use super::names::{FIRST_SCRIPT, is_litter, slashed};
use super::sources::Sources;
use super::spec::{path_of, spec_of};
use super::text::{LARGEST_ASSET, MOST_FILES, read_bytes, read_text};
use crate::fault::{Fault, Result};

/// In `mods/`: a receipt for each mod that was installed, under the name of its file or folder.
const RECEIPTS: &str = ".installed";
/// In `mods/`: the versions that others have taken the place of.
const REPLACED: &str = ".replaced";
/// What a Mac calls the zip of any loose files.
const NAMELESS: &str = "Archive";

pub struct Installed {
    pub listed: Listed,
    pub placement: Placement,
    /// For the player's data to follow.
    pub key_changes: KeyChanges,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Placement {
    New,
    /// Nothing was written.
    AlreadyThere,
    /// With the label of the version that was there.
    Replaced(Label),
    /// With the name of another version, which the player may have edited.
    Beside(String),
}

/// What was installed: the name that it came with, and a checksum of its files.
#[derive(PartialEq)]
struct Receipt {
    checksum: u32,
    name: String,
}

impl ModsFolder {
    /// The versions of a mod that lie here: those with its `id`, and those with no `id` that have its name, and its
    /// author or none. One that it requires is another mod, whatever it is called.
    fn versions_of(&self, new: &Sources) -> Vec<(Listed, DiskMod)> {
        let (label, name, required) = (new.label(), new.folder_name(), new.required_mods());
        let is_version = |(listed, old): &(Listed, DiskMod)| match &old.label().id {
            _ if required.iter().any(|it| it.disk.is_same_as(old)) => false,
            Some(id) => label.id.as_ref() == Some(id),
            None => {
                let came_as = Receipt::of(&path_of(&listed.spec)).map_or_else(|| old.name.clone(), |it| it.name);
                // A new version may gain an author, but does not lose one.
                let is_by_the_same = old.label().author.is_none() || old.label().author == label.author;
                same_name(&came_as, &name) && name != NAMELESS && is_by_the_same
            }
        };
        self.opened().filter(is_version).collect()
    }

    /// A mod that cannot be read whole is refused before anything is written. Even a script gets a folder, since one that
    /// lay loose would take the other mods for its own modules. `approve` is given the spec of the finished copy, and
    /// the version that this is about to replace.
    pub fn install(&self, new: &Sources, approve: impl FnOnce(&str, &Listed) -> Result<()>) -> Result<Installed> {
        let no_file = || Fault::new("that mod comes with the game, so it needs no installing");
        let disk = new.mods.last().and_then(Mod::on_disk).ok_or_else(no_file)?;
        let (name, files) = (new.folder_name(), ModFiles::of(new)?);
        disk.folder.verify()?;
        files.check(&name)?;

        let folder = self.made()?;
        // Its name is hidden, so that half a mod is never listed.
        let scratch = tempfile::Builder::new().prefix(".installing-").tempdir_in(&folder);
        let scratch = scratch.map_err(|error| unwritable(&folder, &error))?;
        let draft = scratch.path().join(path_of(&name));
        files.copy_to(&draft)?;
        let receipt = Receipt { checksum: checksum(&draft).unwrap_or_default(), name };

        let versions = self.versions_of(new);
        let is_same = |(listed, old): &&(Listed, DiskMod)| {
            old.is_same_as(disk) || checksum(&path_of(&listed.spec)) == Some(receipt.checksum)
        };
        if let Some((listed, _)) = versions.iter().find(is_same) {
            let (listed, key_changes) = (listed.clone(), KeyChanges::default());
            return Ok(Installed { listed, placement: Placement::AlreadyThere, key_changes });
        }
        let replaced = versions.iter().find(|(listed, old)| old.is_zipped() || is_as_installed(&path_of(&listed.spec)));
        let placement = match (replaced, versions.first()) {
            (Some((listed, old)), _) => {
                approve(&spec_of(&draft), listed).map(|()| Placement::Replaced(old.label().clone()))?
            }
            (None, Some((edited, _))) => Placement::Beside(edited.name.clone()),
            (None, None) => Placement::New,
        };
        let old =
            replaced.or(versions.first()).map(|(old, _)| self.locate(std::slice::from_ref(&old.spec))).transpose()?;
        // It may have an `id` that the game has not seen yet.
        let old_keys: Vec<String> = old.iter().flat_map(|old| [old.key(), old.key_without_ids()]).collect();
        let listed = self.put_in_place(&draft, replaced.map(|(listed, _)| listed), &receipt)?;
        let key = self.locate(std::slice::from_ref(&listed.spec))?.key();
        let key_changes = KeyChanges::from_iter(old_keys.into_iter().map(|old| (old, key.clone())));
        Ok(Installed { listed, placement, key_changes: key_changes.keeping_the_old(replaced.is_none()) })
    }

    fn put_in_place(&self, draft: &Path, old: Option<&Listed>, receipt: &Receipt) -> Result<Listed> {
        let folder = self.made()?;
        let unwritable = |error: io::Error| unwritable(&folder, &error);
        let old_place = old.map(|old| path_of(&old.spec));
        let aside = old_place.as_deref().map(set_aside).transpose().map_err(unwritable)?;
        // Other mods may require it by the name that it has had here.
        let place = self.free_place(old.map_or(&receipt.name, |old| &old.name));
        let moved = place.and_then(|place| fs::rename(draft, &place).map(|()| place).map_err(unwritable));
        if let (Err(_), Some((aside, old_place))) = (&moved, aside.zip(old_place)) {
            fs::rename(aside, old_place).map_err(unwritable)?;
        }
        let place = moved?;
        // With no receipt the mod counts as edited, which loses nothing.
        let _ = receipt.write_for(&place);
        Ok(Listed { name: spec_of(place.file_name().unwrap_or_default()), spec: spec_of(place) })
    }
}

fn is_as_installed(path: &Path) -> bool {
    Receipt::of(path).is_some_and(|receipt| Some(receipt.checksum) == checksum(path))
}

impl Receipt {
    fn of(installed: &Path) -> Option<Self> {
        let text = read_text(&kept_in(RECEIPTS, installed)).ok()?;
        let (checksum, name) = text.trim_end_matches('\n').split_once(' ')?;
        Some(Self { checksum: u32::from_str_radix(checksum, 16).ok()?, name: name.to_owned() })
    }

    fn write_for(&self, installed: &Path) -> io::Result<()> {
        fs::create_dir_all(installed.with_file_name(RECEIPTS))?;
        fs::write(kept_in(RECEIPTS, installed), format!("{:08x} {}\n", self.checksum, self.name))
    }
}

fn kept_in(hidden_folder: &str, installed: &Path) -> PathBuf {
    installed.with_file_name(hidden_folder).join(installed.file_name().unwrap_or(OsStr::new("mod")))
}

/// Gives the place where it now lies.
fn set_aside(installed: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(installed.with_file_name(REPLACED))?;
    let mut places = (1..).map(|number| kept_in(REPLACED, installed).with_added_extension(number.to_string()));
    let aside = places.find(|place| place.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(installed, &aside).map(|()| aside)
}

/// Of a script, or of all the files in a folder, hidden ones too. `None` if there is anything else, such as a link.
fn checksum(installed: &Path) -> Option<u32> {
    let mut hasher = crc32fast::Hasher::new();
    let walk = WalkDir::new(installed).follow_root_links(false).sort_by_file_name();
    for (count, found) in walk.into_iter().enumerate() {
        let found = found.ok().filter(|found| !found.path_is_symlink() && count <= MOST_FILES)?;
        if !found.file_type().is_dir() && !is_litter(found.file_name()) {
            let bytes = read_bytes(found.path(), LARGEST_ASSET).ok()?;
            let path = if found.depth() == 0 {
                FIRST_SCRIPT.into()
            } else {
                slashed(found.path().strip_prefix(installed).ok()?)
            };
            hasher.update(format!("{path} {}\n", bytes.len()).as_bytes());
            hasher.update(&bytes);
        }
    }
    Some(hasher.finalize())
}
