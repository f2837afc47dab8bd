//! Copies a mod, so that a player can edit it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::accents::same_name;
use super::catalog::{find, mods_in};
use super::folder::Folder;
use super::home::mods_folder;
use super::mods::Mod;
use super::names::{inner_path, module_name, script_stem};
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
    let (folder, entry) = match original {
        Mod::Shipped(path) => (shipped.scripts.clone(), path.as_str()),
        Mod::Disk(disk) => (disk.folder(), disk.entry.as_str()),
        Mod::Inline { name, .. } => return Err(Fault::new(format!("`{name}` has no files to copy"))),
    };
    let files = files_to_copy(original, &folder, entry)?;
    let unwritable = |error: io::Error| Fault::new(format!("cannot write in `{}`: {error}", parent.display()));
    let target = new_folder(parent, &format!("my-{}", original.name())).map_err(unwritable)?;
    let copied = files.iter().try_for_each(|(from, to)| {
        let Some(bytes) = folder.read(from, LARGEST_ASSET)? else { return Ok(()) };
        let to = target.join(path_of(to));
        fs::create_dir_all(to.parent().unwrap_or(&target)).map_err(unwritable)?;
        fs::write(to, bytes).map_err(unwritable)
    });
    if copied.is_err() {
        // Half a copy would be listed as a broken mod. The folder was made just now, so nothing else is in it.
        fs::remove_dir_all(&target).ok();
    }
    copied.map(|()| target)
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
    let (files, complete) = folder.files(under);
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
