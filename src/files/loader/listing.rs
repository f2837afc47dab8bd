//! Reads all the scripts in one folder of a mod.

use super::{Loader, Provenance, ScriptId};
use crate::fault::{Fault, Result};
use crate::files::accents::composed;
use crate::files::folder::Folder;
use crate::files::names::{inner_path, join, natural_order, not_found, script_stem};

impl Loader {
    /// The scripts directly in `folder` of the mod that `from` belongs to, in natural order, each with its name.
    pub fn scripts_in(&mut self, from: ScriptId, folder: &str) -> Result<Vec<(String, ScriptId)>> {
        let folder = inner_path(folder)?;
        // A record keeps the listing among the script's links. No module's name has a colon.
        let prefix = format!("{folder}:");
        for (name, script) in self.open_folder(from, &folder)? {
            let known = self.bundle.scripts[from.0].requires.insert(format!("{prefix}{name}"), script.0);
            if let Some(other) = known.filter(|&other| other != script.0) {
                let (first, second) = (self.shown(ScriptId(other)), self.shown(script));
                return Err(Fault::new(format!("`{first}` and `{second}` have the same name")).help("rename one"));
            }
        }
        let links = self.bundle.scripts[from.0].requires.iter();
        let named = links.filter_map(|(link, &place)| Some((link.strip_prefix(&prefix)?.to_owned(), ScriptId(place))));
        let mut scripts: Vec<_> = named.collect();
        scripts.sort_by(|(a, _), (b, _)| natural_order(a, b));
        Ok(scripts)
    }

    fn open_folder(&mut self, from: ScriptId, folder: &str) -> Result<Vec<(String, ScriptId)>> {
        match self.origins[from.0].clone() {
            Provenance::Frozen => Ok(Vec::new()),
            Provenance::Shipped(path) => {
                let shipped = self.sources.shipped.clone();
                let beside = path.rsplit_once('/').map_or("", |(above, _)| above);
                let scripts = listed(&shipped.scripts, shipped.mod_folder(&path).unwrap_or(beside), folder)?;
                scripts.into_iter().map(|(name, path)| Ok((name, self.open_shipped(&path)?))).collect()
            }
            Provenance::Disk { .. } | Provenance::Inline => {
                let (home, mods) = (self.home(from).to_owned(), self.folders_of(from));
                let path = join(&home, folder);
                let having = mods.iter().find(|(_, disk)| disk.folder.has_folder(&path)).or(mods.first());
                let (owner, disk) = having.ok_or_else(|| not_found("the folder", folder, &[]))?;
                disk.note_asked(&format!("{path}/"));
                let drafts = self.sources.drafts.clone().filter(|drafts| home.is_empty() && drafts.claim(folder));
                let open = |(name, path): (String, String)| {
                    let script = match &drafts {
                        Some(drafts) => self.open_inline(&path, drafts.text_of(&name))?,
                        None => self.open_disk(*owner, disk, &path)?,
                    };
                    Ok((name, script))
                };
                listed(&disk.folder, &home, folder)?.into_iter().map(open).collect()
            }
        }
    }
}

/// The name and the path of each script in `folder`, which lies in `home`.
fn listed(root: &Folder, home: &str, folder: &str) -> Result<Vec<(String, String)>> {
    let path = join(home, folder);
    if !root.has_folder(&path) {
        let others = root.list(home).into_iter().filter(|child| child.is_folder).map(|child| child.name);
        let mut fault = not_found("the folder", folder, &others.collect::<Vec<_>>());
        fault.0.help.get_or_insert_with(|| "make it in the mod's folder, with a `.lua` file for each level".into());
        return Err(fault);
    }
    let files = root.list(&path).into_iter().filter(|child| !child.is_folder);
    Ok(files.filter_map(|file| Some((composed(script_stem(&file.name)?), join(&path, &file.name)))).collect())
}
