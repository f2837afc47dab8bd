//! The last place that `require` looks: in other mods.

use super::{Loader, Provenance, ScriptId};
use crate::fault::{Fault, Result};
use crate::files::mods::DiskMod;
use crate::files::required::{RequiredMod, module_in};

impl Loader {
    /// Each mod with a folder that is in the game so far: its number as an owner, what it is called, and where it is.
    pub(super) fn owners(&self) -> impl Iterator<Item = (usize, &str, &DiskMod)> {
        let stacked = self.sources.mods.iter().enumerate();
        let stacked = stacked.filter_map(|(owner, it)| Some((owner, it.name(), it.on_disk()?)));
        let required = (self.sources.mods.len()..).zip(&self.required);
        stacked.chain(required.map(|(owner, it)| (owner, &*it.name, &it.disk)))
    }

    /// A mod that is in the game already comes first, so that no mod is there twice.
    pub(super) fn find_in_other_mods(
        &mut self,
        from: ScriptId,
        stem: &str,
        neighbor: Option<usize>,
    ) -> Result<Option<ScriptId>> {
        let own = self.owner_of(from);
        let mut found = None;
        for (owner, name, disk) in self.owners() {
            // A mod that requires its own name means another copy.
            let path = module_in(disk, name, stem)?.filter(|path| own != Some(owner) || *path != disk.entry);
            found = found.or(path.map(|path| (owner, disk.clone(), path)));
        }
        if let Some((owner, disk, path)) = found {
            self.warn_of_other_version(from, stem, owner);
            return self.open_disk(owner, &disk, &path).map(Some);
        }
        let carriers: Vec<&DiskMod> = self.owners().map(|(.., disk)| disk).collect();
        let Some(required) = RequiredMod::find(stem, &carriers, &self.sources.installed)? else { return Ok(None) };
        let Some(path) = module_in(&required.disk, &required.name, stem)? else { return Ok(None) };
        let required = RequiredMod { neighbor, ..required };
        let (owner, disk) = (self.sources.mods.len() + self.required.len(), required.disk.clone());
        self.sources.notes.note_required(&required);
        self.required.push(required);
        self.warn_of_other_version(from, stem, owner);
        self.open_disk(owner, &disk, &path).map(Some)
    }

    /// A game has one copy of each mod, so a stacked mod may get another version than it would by itself.
    fn warn_of_other_version(&self, from: ScriptId, stem: &str, owner: usize) {
        let asker = self.owner_of(from).and_then(|own| self.sources.mods.get(own)?.on_disk());
        let (Some(asker), Some(used)) = (asker, self.required_mod(owner)) else { return };
        if let Ok(Some(meant)) = RequiredMod::find(stem, &[asker], &self.sources.installed)
            && meant.disk.label().version != used.disk.label().version
        {
            let [used, meant] = [used, &meant].map(|it| it.disk.show(&it.disk.entry));
            let message = format!("`{}` gets `{used}`, and not the other version in `{meant}`", asker.name);
            let help = "a game has one copy of each mod: the first that `require` reaches";
            self.sources.notes.warn_once(Fault::new(message).help(help));
        }
    }

    fn owner_of(&self, script: ScriptId) -> Option<usize> {
        if let Provenance::Disk { owner, .. } = self.origins[script.0] { Some(owner) } else { None }
    }

    /// The one-file mod that has required the mod of `script` from beside it.
    pub(super) fn neighbor_of(&self, script: ScriptId) -> Option<(usize, DiskMod)> {
        let neighbor = self.required_mod(self.owner_of(script)?)?.neighbor?;
        self.owners().find(|(owner, ..)| *owner == neighbor).map(|(owner, _, disk)| (owner, disk.clone()))
    }

    pub(super) fn required_mod(&self, owner: usize) -> Option<&RequiredMod> {
        self.required.get(owner.checked_sub(self.sources.mods.len())?)
    }

    /// Whether any script is of a mod that only `require` has brought in.
    pub fn has_required_mods(&self) -> bool {
        self.bundle.required_mods().next().is_some()
    }

    /// The name of a script's mod, if it is such a one.
    pub fn required_as(&self, script: ScriptId) -> Option<&str> {
        self.bundle.scripts[script.0].required_as.as_deref()
    }
}
