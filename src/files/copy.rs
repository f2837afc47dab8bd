//! Copies a mod, so that a player can edit it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::accents::same_name;
use super::catalog::{find, mods_in};
use super::folder::Folder;
use super::home::mods_folder;
use super::mods::Mod;
use super::names::{inner_path, join, module_name, script_stem};
use super::shipped::Shipped;
use super::spec::path_of;
use super::text::{LARGEST_ASSET, LARGEST_TEXT, decode};
use crate::fault::{Fault, Result};

/// Copies the mod `spec` to a new folder in `parent`, for editing, and returns that folder.
///
/// It is named `my-` and the mod's name, with a number if that is taken.
pub fn copy_mod(spec: &str, parent: &Path) -> Result<PathBuf> {
    let shipped = Shipped::current();
    copy(&find(spec, shipped, mods_folder().as_deref())?, shipped, parent)
}

pub(super) fn copy(original: &Mod, shipped: &Shipped, parent: &Path) -> Result<PathBuf> {
    let files = ModFiles::of(original, shipped)?;
    let target = new_folder(parent, &format!("my-{}", original.name())).map_err(|error| unwritable(parent, &error))?;
    files.copy_to(&target).map(|()| target)
}

/// A mod for another to be built on.
pub enum Base {
    /// The name by which `require` finds it on any machine.
    Shipped(String),
    /// It has to be carried along.
    OnDisk(ModFiles),
}

impl Base {
    pub fn find(spec: &str) -> Result<Self> {
        let shipped = Shipped::current();
        match find(spec, shipped, mods_folder().as_deref())? {
            Mod::Shipped(path) => Ok(Self::Shipped(module_name(&path).unwrap_or(&path).replace('/', "."))),
            other => ModFiles::of(&other, shipped).map(Self::OnDisk),
        }
    }
}

/// The files of a mod, each with its path in a copy.
pub struct ModFiles {
    folder: Folder,
    files: Vec<(String, String)>,
}

impl ModFiles {
    fn of(original: &Mod, shipped: &Shipped) -> Result<Self> {
        let (folder, entry) = match original {
            Mod::Shipped(path) => (shipped.scripts.clone(), path.as_str()),
            Mod::Disk(disk) => (disk.folder(), disk.entry.as_str()),
            Mod::Inline { name, .. } => return Err(Fault::new(format!("`{name}` has no files to copy"))),
        };
        Ok(Self { files: files_to_copy(original, &folder, entry)?, folder })
    }

    /// `target` must be a folder that was made just now, since it is removed if the copy fails.
    pub fn copy_to(&self, target: &Path) -> Result<()> {
        let copied = self.files.iter().try_for_each(|(from, to)| {
            let place = target.join(path_of(to));
            let written = match self.folder.read(from, LARGEST_ASSET)? {
                Some(bytes) => {
                    fs::create_dir_all(place.parent().unwrap_or(target)).and_then(|()| fs::write(place, bytes))
                }
                None if self.folder.has_folder(from) => fs::create_dir_all(place),
                None => Ok(()),
            };
            written.map_err(|error| unwritable(target, &error))
        });
        if copied.is_err() {
            // Half a copy would be listed as a broken mod.
            fs::remove_dir_all(target).ok();
        }
        copied
    }
}

fn unwritable(folder: &Path, error: &io::Error) -> Fault {
    Fault::new(format!("cannot write in `{}`: {error}", folder.display()))
}

/// Each file of a mod, with its path in the copy.
fn files_to_copy(original: &Mod, folder: &Folder, entry: &str) -> Result<Vec<(String, String)>> {
    let (under, file) = entry.rsplit_once('/').unwrap_or(("", entry));
    if module_name(file) != Some("init") {
        let mut files = vec![(entry.to_owned(), "init.lua".to_owned())];
        if let Mod::Disk(_) = original {
            files.extend(named_files(folder, entry)?.into_iter().map(|path| (path.clone(), path)));
        }
        return Ok(files);
    }
    let (mut files, complete) = folder.files(under);
    // A folder of levels has to be there, even while it is empty.
    files.extend(folder.list(under).iter().filter(|child| child.is_folder).map(|child| join(under, &child.name)));
    if !complete {
        return Err(Fault::new(format!("`{}` has too many files to copy", original.name())));
    }
    Ok(files.into_iter().map(|path| (path.clone(), path[under.len()..].trim_start_matches('/').to_owned())).collect())
}

/// A one-file mod shares its folder with anything, so only the files that its scripts name in quotes belong to it.
fn named_files(folder: &Folder, entry: &str) -> Result<Vec<String>> {
    let mut files = vec![entry.to_owned()];
    let mut next = 0;
    while let Some(path) = files.get(next).cloned() {
        next += 1;
        if script_stem(&path).is_none() {
            continue;
        }
        let text = decode(&folder.read(&path, LARGEST_TEXT)?.unwrap_or_default());
        for name in text.split(['"', '\'']).filter_map(|quoted| inner_path(quoted).ok()) {
            if text.contains("rules.levels") && folder.has_folder(&name) {
                let scripts = folder.list(&name).into_iter().filter(|child| script_stem(&child.name).is_some());
                let mut levels: Vec<String> = scripts.map(|child| join(&name, &child.name)).collect();
                levels.push(name.clone());
                levels.retain(|level| !files.contains(level));
                files.extend(levels);
            }
            let module = folder.module(&name.replace('.', "/")).ok().flatten();
            let found = module.or_else(|| folder.has(&name).ok()?.then_some(name));
            files.extend(found.filter(|found| !files.contains(found) && module_name(found) != Some("init")));
        }
    }
    Ok(files.split_off(1))
}

fn new_folder(parent: &Path, name: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(parent)?;
    let taken = mods_in(parent);
    let mut number = 0;
    loop {
        number += 1;
        let name = if number == 1 { name.to_owned() } else { format!("{name}-{number}") };
        if taken.iter().any(|listed| same_name(&listed.name, &name)) {
            continue;
        }
        match fs::create_dir(parent.join(path_of(&name))) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return made.map(|()| parent.join(path_of(&name))),
        }
    }
}
