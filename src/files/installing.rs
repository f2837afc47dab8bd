//! Puts a mod into `mods/`. It takes the place of an older version only if that is just as it was installed.

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::accents::same_name;
use super::catalog::Listed;
use super::installed::ModsFolder;
use super::keys::KeyChanges;
use super::label::Label;
use super::mod_files::{FIRST_SCRIPT, ModFiles, unwritable};
use super::mods::{DiskMod, Mod};
use super::names::{is_litter, slashed};
use super::sources::Sources;
use super::spec::{path_of, spec_of};
use super::text::{LARGEST_ASSET, MOST_FILES, read_bytes, read_text};
use crate::fault::{Fault, Result};

/// In `mods/`: a receipt for each mod that was installed, under the name of its file or folder.
const RECEIPTS: &str = ".installed";
/// In `mods/`: the last version of each mod that another has taken the place of.
const REPLACED: &str = ".replaced";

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
    /// The versions of a mod that lie here: those with its `id`, and those with its name and no `id`.
    fn versions_of(&self, new: &Sources) -> Vec<(Listed, DiskMod)> {
        let (id, name) = (new.label().id, new.folder_name());
        let is_version = |(listed, disk): &(Listed, DiskMod)| match &disk.label().id {
            Some(old) => id.as_ref() == Some(old),
            None => {
                let came_as = Receipt::of(&path_of(&listed.spec)).map(|receipt| receipt.name);
                same_name(&came_as.unwrap_or_else(|| disk.name.clone()), &name)
            }
        };
        self.opened().filter(is_version).collect()
    }

    /// The version that installing `new` would replace.
    pub fn replaced_by(&self, new: &Sources) -> Option<Listed> {
        let is_untouched = |(listed, disk): &(Listed, DiskMod)| {
            let path = path_of(&listed.spec);
            disk.is_zipped() || Receipt::of(&path).is_some_and(|receipt| Some(receipt.checksum) == checksum(&path))
        };
        self.versions_of(new).into_iter().find(is_untouched).map(|(listed, _)| listed)
    }

    /// A mod that cannot be read whole is refused before anything is written.
    pub fn install(&self, new: &Sources) -> Result<Installed> {
        let no_file = || Fault::new("that mod comes with the game, so it needs no installing");
        let disk = new.mods.last().and_then(Mod::on_disk).ok_or_else(no_file)?;
        let (name, files) = (new.folder_name(), ModFiles::of(new)?);
        disk.folder.verify()?;
        files.check(&name)?;

        let folder = self.made()?;
        let unwritable = |error: io::Error| unwritable(&folder, &error);
        // Its name is hidden, so that half a mod is never listed.
        let scratch = tempfile::Builder::new().prefix(".installing-").tempdir_in(&folder).map_err(unwritable)?;
        let mut draft = scratch.path().join("mod");
        files.copy_to(&draft)?;
        let is_script = files.is_one_script() && !disk.is_folder();
        if is_script {
            draft.push(FIRST_SCRIPT);
        }
        let receipt = Receipt { checksum: checksum(&draft).unwrap_or_default(), name };

        let versions = self.versions_of(new);
        let is_same = |(listed, old): &&(Listed, DiskMod)| {
            (&old.root, &old.entry) == (&disk.root, &disk.entry)
                || checksum(&path_of(&listed.spec)) == Some(receipt.checksum)
        };
        if let Some((listed, _)) = versions.iter().find(is_same) {
            let (listed, key_changes) = (listed.clone(), KeyChanges::default());
            return Ok(Installed { listed, placement: Placement::AlreadyThere, key_changes });
        }
        let old = self.replaced_by(new);
        let old_sources = old.as_ref().map(|old| self.locate(std::slice::from_ref(&old.spec))).transpose()?;
        let old_keys = old_sources.iter().flat_map(|old| [old.id(), old.key_without_ids()]).collect::<Vec<_>>();
        let placement = match (old_sources.map(|old| old.label()), versions.first()) {
            (Some(label), _) => Placement::Replaced(label),
            (None, Some((edited, _))) => Placement::Beside(edited.name.clone()),
            (None, None) => Placement::New,
        };
        let listed = self.put_in_place(&draft, is_script, old.as_ref(), &receipt)?;
        let key = self.locate(std::slice::from_ref(&listed.spec))?.id();
        Ok(Installed { listed, placement, key_changes: old_keys.into_iter().map(|old| (old, key.clone())).collect() })
    }

    fn put_in_place(&self, draft: &Path, is_script: bool, old: Option<&Listed>, receipt: &Receipt) -> Result<Listed> {
        let folder = self.made()?;
        let unwritable = |error: io::Error| unwritable(&folder, &error);
        let old_place = old.map(|old| path_of(&old.spec));
        let aside = old_place.as_deref().map(set_aside).transpose().map_err(unwritable)?;
        // Other mods may require it by the name that it has had here.
        let name =
            spec_of(self.free_place(old.map_or(&receipt.name, |old| &old.name))?.file_name().unwrap_or_default());
        let place = folder.join(path_of(&if is_script { format!("{name}.lua") } else { name.clone() }));
        if let Err(error) = fs::rename(draft, &place) {
            if let Some((aside, old_place)) = aside.zip(old_place) {
                fs::rename(aside, old_place).map_err(unwritable)?;
            }
            return Err(unwritable(error));
        }
        // With no receipt the mod counts as edited, which loses nothing.
        let _ = receipt.write_for(&place);
        Ok(Listed { name, spec: spec_of(place) })
    }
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
    let aside = kept_in(REPLACED, installed);
    fs::create_dir_all(installed.with_file_name(REPLACED))?;
    // A file gives way to the rename by itself.
    if aside.is_dir() {
        fs::remove_dir_all(&aside)?;
    }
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
            hasher.update(
                format!("{} {}\n", slashed(found.path().strip_prefix(installed).ok()?), bytes.len()).as_bytes(),
            );
            hasher.update(&bytes);
        }
    }
    Some(hasher.finalize())
}
