//! Finds the pictures and sounds of a game.

use std::borrow::Cow;

use super::folder::Folder;
use super::mods::{DiskMod, Mod};
use super::names::{inner_path, not_found};
use super::required::{RequiredMod, is_a_neighbors};
use super::sources::Sources;
use super::text::LARGEST_ASSET;
use crate::fault::{Fault, Result};

/// Stands between the name of a required mod and a path that one of its scripts wrote. No script's path may hold it.
const OWNER_MARK: char = ':';

/// A folder to search, with what goes before a path in it.
type AssetPlace = (Folder, String);

impl Sources {
    /// A picture or a sound: from the mods' folders, last first, else from the shipped assets.
    pub fn asset(&self, path: &str) -> Result<Vec<u8>> {
        self.find_asset(path, |folder, path| folder.read(path, LARGEST_ASSET))
    }

    /// The same, for a file of which only a part will be read.
    pub fn asset_in_place(&self, path: &str) -> Result<Cow<'static, [u8]>> {
        self.find_asset(path, |folder, path| folder.read_in_place(path, LARGEST_ASSET))
    }

    /// What to give [`Self::asset`] for a path that a script wrote, which fails if that would. `required_as` names the
    /// script's mod, if only `require` brought that in. A record plays without its assets, so there any path passes.
    pub fn resolve_asset(&self, written: &str, required_as: Option<&str>) -> Result<String> {
        let path = required_as.map_or_else(|| written.to_owned(), |name| format!("{name}{OWNER_MARK}{written}"));
        match inner_path(written) {
            Ok(inner) if self.frozen.is_some() => self.notes.note_asset(&inner),
            Err(_) if self.frozen.is_some() => {}
            Ok(_) => self.find_asset(&path, |folder, path| Ok(folder.check(path, LARGEST_ASSET)?.then_some(())))?,
            Err(fault) => return Err(fault),
        }
        Ok(path)
    }

    fn find_asset<T>(&self, path: &str, take: impl Fn(&Folder, &str) -> Result<Option<T>>) -> Result<T> {
        let required = self.required_mods();
        let (owner, path) = match path.split_once(OWNER_MARK) {
            Some((name, path)) if self.knows_required(name) => (required.iter().find(|it| it.name == name), path),
            _ => (None, path),
        };
        let path = inner_path(path)?;
        self.notes.note_asset(&path);
        let mut places = self.asset_places_with(&required);
        places.splice(..0, owner.into_iter().flat_map(|owner| places_in(&owner.disk)));
        for disk in self.mods.iter().filter_map(Mod::on_disk).chain(required.iter().map(|it| &it.disk)) {
            disk.note_asked(&path);
        }
        for (folder, prefix) in &places {
            if let Some(found) = take(folder, &format!("{prefix}{path}"))? {
                return Ok(found);
            }
        }
        Err(missing_asset(&path, &places))
    }

    /// In the order that they are searched.
    pub(super) fn asset_places(&self) -> Vec<AssetPlace> {
        self.asset_places_with(&self.required_mods())
    }

    fn asset_places_with(&self, required: &[RequiredMod]) -> Vec<AssetPlace> {
        let mut places = Vec::new();
        for it in self.asset_mods.iter().chain(&self.mods).rev() {
            match it {
                Mod::Disk(disk) => places.extend(places_in(disk)),
                Mod::Shipped(path) => {
                    let own = self.shipped.mod_folder(path);
                    places.extend(own.map(|own| (self.shipped.scripts.clone(), format!("{own}/"))));
                }
                Mod::Inline { .. } => {}
            }
        }
        let (neighbors, others): (Vec<_>, Vec<_>) = required.iter().partition(|it| it.neighbor.is_some());
        places.extend(others.iter().flat_map(|required| places_in(&required.disk)));
        places.push((self.shipped.assets.clone(), String::new()));
        places.extend(neighbors.iter().flat_map(|required| places_in(&required.disk)));
        places
    }

    /// Those that loads have required. A record names its own, and they are looked for when it has been lent assets.
    pub(super) fn required_mods(&self) -> Vec<RequiredMod> {
        let mut known = self.notes.required();
        let recorded = self.frozen.iter().filter(|_| !self.asset_mods.is_empty()).flat_map(|it| it.required_mods());
        for name in recorded {
            if known.iter().all(|it| it.name != name) && inner_path(name).is_ok_and(|inner| inner == name) {
                let carriers = self.asset_mods.iter().filter_map(Mod::on_disk).chain(known.iter().map(|it| &it.disk));
                if let Ok(Some(found)) = RequiredMod::find(name, &carriers.collect::<Vec<_>>(), &self.installed) {
                    let is_beside = |(place, it): (usize, &Mod)| {
                        is_a_neighbors(it.on_disk()?, name, &self.installed).then_some(place)
                    };
                    let found =
                        RequiredMod { neighbor: self.asset_mods.iter().enumerate().find_map(is_beside), ..found };
                    self.notes.note_required(&found);
                    known.push(found);
                }
            }
        }
        known
    }

    fn knows_required(&self, name: &str) -> bool {
        self.notes.required().iter().any(|it| it.name == name)
            || self.frozen.iter().flat_map(|bundle| bundle.required_mods()).any(|recorded| recorded == name)
    }

    /// A warning for each asset in use that a mod of the stack has, and a later one replaces.
    pub fn replaced_assets(&self) -> Vec<Fault> {
        let mut warnings = Vec::new();
        for path in self.notes.assets() {
            let mut copies = self.mods.iter().rev().filter_map(Mod::on_disk).filter_map(|disk| {
                let read = |prefix: String| disk.folder.read(&format!("{prefix}{path}"), LARGEST_ASSET).ok()?;
                Some((disk, disk.asset_prefixes().into_iter().find_map(read)?))
            });
            let Some((winner, shown)) = copies.next() else { continue };
            warnings.extend(copies.filter(|(_, bytes)| *bytes != shown).map(|(loser, _)| {
                Fault::new(format!("`{}` replaces `{}`", winner.show(&path), loser.show(&path)))
                    .help("of stacked mods the last one wins. If that is not meant, rename one of the files")
            }));
        }
        warnings
    }
}

fn places_in(disk: &DiskMod) -> impl Iterator<Item = AssetPlace> {
    disk.asset_prefixes().into_iter().map(|prefix| (disk.folder.clone(), prefix))
}

fn missing_asset(path: &str, places: &[AssetPlace]) -> Fault {
    let known = places.iter().flat_map(|(folder, prefix)| {
        folder.files(prefix.trim_end_matches('/')).0.into_iter().map(|path| path[prefix.len()..].to_owned())
    });
    not_found("the file", path, &known.collect::<Vec<_>>())
}
