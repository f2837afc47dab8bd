//! The files that make up a mod, for copying, packing or installing it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::archive::too_large;
use super::folder::Folder;
use super::installed::ModsFolder;
use super::label::without_id;
use super::mods::{BASE_FOLDER, DiskMod, Mod};
use super::names::{FIRST_SCRIPT, inner_path, is_litter, join, module_name, script_stem};
use super::required::{REQUIRED_FOLDER, RequiredMod, is_a_neighbors};
use super::sources::{CATALOGUE_FOLDER, Sources};
use super::spec::path_of;
use super::text::{LARGEST_ASSET, LARGEST_MOD, LARGEST_TEXT, decode};
use crate::fault::{Fault, Result};

/// By its path in the copy, where each file or folder is now.
pub struct ModFiles {
    pub(super) files: BTreeMap<String, (Folder, String)>,
    keeps_id: bool,
}

impl ModFiles {
    /// Those of the last mod.
    pub(super) fn of(sources: &Sources) -> Result<Self> {
        let mut files = Self { files: BTreeMap::new(), keeps_id: true };
        let (folder, entry, under) = match sources.mods.last() {
            Some(Mod::Shipped(path)) => (&sources.shipped.scripts, path, path.rsplit_once('/').map_or("", |it| it.0)),
            Some(Mod::Disk(disk)) => (&disk.folder, &disk.entry, ""),
            _ => return Err(Fault::new("these rules have no files to copy")),
        };
        let is_folder = script_stem(entry.rsplit('/').next().unwrap_or(entry)) == Some("init");
        // A script that was picked by itself may lie among any files, even if it is called `init.lua`.
        let is_picked =
            sources.specs().last().is_some_and(|spec| script_stem(spec).is_some() && path_of(spec).is_file());
        match sources.mods.last().and_then(Mod::on_disk) {
            Some(disk) if !disk.is_zipped() && (is_picked || !is_folder) => {
                files.add_beside(disk, "", &sources.installed)?
            }
            None if !is_folder => {}
            _ => files.add_all(folder, under, "")?,
        }
        files.files.retain(|_, (_, from)| from != entry);
        files.files.insert(FIRST_SCRIPT.into(), (folder.clone(), entry.clone()));
        Ok(files)
    }

    /// For a copy that is to be another mod, with progress of its own.
    pub(super) fn without_id(self) -> Self {
        Self { keeps_id: false, ..self }
    }

    /// Adds the installed mods that loads have required, but for some, and gives their names and versions.
    pub(super) fn add_required(&mut self, sources: &Sources, left_out: &[RequiredMod]) -> Result<Vec<String>> {
        let mut carriers: Vec<DiskMod> = sources.mods.last().and_then(Mod::on_disk).cloned().into_iter().collect();
        let mut names = Vec::new();
        for required in sources.required_mods() {
            let disk = &required.disk;
            let is_carried = carriers.iter().any(|carrier| carrier.is_folder() && disk.root.starts_with(&carrier.root));
            if is_carried || left_out.iter().any(|other| other.disk.is_same_as(disk)) {
                continue;
            }
            let place = join(REQUIRED_FOLDER, &required.name);
            if disk.is_folder() {
                self.add_all(&disk.folder, "", &place)?;
            } else {
                self.add_beside(disk, REQUIRED_FOLDER, &sources.installed)?;
                self.files.insert(format!("{place}.lua"), (disk.folder.clone(), disk.entry.clone()));
            }
            names.push(
                disk.label().version.iter().fold(required.name.clone(), |name, version| format!("{name} {version}")),
            );
            carriers.push(required.disk);
        }
        Ok(names)
    }

    fn add_all(&mut self, folder: &Folder, under: &str, target: &str) -> Result<()> {
        let (mut paths, is_complete) = folder.files(under);
        if !is_complete {
            return Err(too_large().within(format_args!("`{}`", folder.place_of(under).display())));
        }
        // A folder of levels has to be there, even while it is empty.
        paths.extend(folder.folders(under));
        for path in paths.into_iter().filter(|path| !Path::new(path).file_name().is_some_and(is_litter)) {
            self.files.insert(join(target, path[under.len()..].trim_start_matches('/')), (folder.clone(), path));
        }
        Ok(())
    }

    /// A one-file mod shares its folder with anything. Its files are those that its scripts name in quotes, those that
    /// they have asked for, and its catalogues.
    fn add_beside(&mut self, disk: &DiskMod, target: &str, installed: &ModsFolder) -> Result<()> {
        let folder = &disk.folder;
        let mut paths = named_files(disk, installed)?;
        paths.extend(disk.asked().into_iter().filter(|path| folder.has(path).unwrap_or(false)));
        paths.extend(folder.files(CATALOGUE_FOLDER).0);
        if disk.is_folder() {
            paths.extend([BASE_FOLDER, REQUIRED_FOLDER].into_iter().flat_map(|carried| folder.files(carried).0));
        }
        for path in paths.into_iter().filter(|path| *path != disk.entry && module_name(path) != Some("init")) {
            self.files.insert(join(target, &path), (folder.clone(), path));
        }
        Ok(())
    }

    /// Gives each file's path and bytes to `take`, and each folder's path alone.
    pub(super) fn read(&self, mut take: impl FnMut(&str, Option<&[u8]>) -> Result<()>) -> Result<()> {
        for (path, (folder, from)) in &self.files {
            match folder.read(from, LARGEST_ASSET)? {
                Some(bytes) if path == FIRST_SCRIPT && !self.keeps_id => {
                    take(path, Some(&without_id(&decode(&bytes)).map_or(bytes, String::into_bytes)))?;
                }
                Some(bytes) => take(path, Some(&bytes))?,
                None if folder.has_folder(from) => take(path, None)?,
                None => {}
            }
        }
        Ok(())
    }

    /// Reads them all, and fails if one cannot be read or a zip could not hold them.
    pub(super) fn check(&self, name: &str) -> Result<()> {
        let mut total = 0;
        self.read(|_, bytes| {
            total += bytes.map_or(0, <[u8]>::len);
            if total > LARGEST_MOD { Err(too_large().within(format_args!("`{name}`"))) } else { Ok(()) }
        })
    }

    /// `target` must be a folder that was made just now, since it is removed if the copy fails.
    pub fn copy_to(&self, target: &Path) -> Result<()> {
        let write = |place: &Path, bytes: Option<&[u8]>| match bytes {
            Some(bytes) => {
                fs::create_dir_all(place.parent().unwrap_or(target))?;
                File::create_new(place)?.write_all(bytes)
            }
            None => fs::create_dir_all(place),
        };
        let copied = self
            .read(|path, bytes| write(&target.join(path_of(path)), bytes).map_err(|error| unwritable(target, &error)));
        if copied.is_err() {
            // Half a copy would be listed as a broken mod.
            fs::remove_dir_all(target).ok();
        }
        copied
    }
}

pub(super) fn unwritable(folder: &Path, error: &io::Error) -> Fault {
    Fault::new(format!("cannot write in `{}`: {error}", folder.display()))
}

fn named_files(disk: &DiskMod, installed: &ModsFolder) -> Result<Vec<String>> {
    let folder = &disk.folder;
    let mut files = vec![disk.entry.clone()];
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
            let found = module.filter(|module| !is_a_neighbors(disk, module, installed));
            let found = found.or_else(|| folder.has(&name).ok()?.then_some(name));
            files.extend(found.filter(|found| !files.contains(found) && module_name(found) != Some("init")));
        }
    }
    Ok(files)
}
