//! A record holds its scripts, but not the pictures and sounds of its mod.

use crate::fault::Fault;
use crate::files::{self, Listed, Sources};

/// The mods here that have the names of those in a record's key. The key of a mod that was played from a folder of its
/// own holds a hash of that path, so the same mod has another key once it is installed.
pub fn namesake(id: &str) -> Option<Sources> {
    let with_id = |listed: Listed| Some((Sources::locate(std::slice::from_ref(&listed.spec)).ok()?.id(), listed.spec));
    let installed: Vec<_> = files::installed_mods().into_iter().filter_map(with_id).collect();
    let shipped: Vec<_> = files::shipped_mods().into_iter().chain(files::examples()).filter_map(with_id).collect();
    let spec_of = |wanted: &str| {
        let same = shipped.iter().chain(&installed).find(|(id, _)| id == wanted);
        let alike = || installed.iter().find(|(id, _)| name_in(id) == name_in(wanted));
        same.or_else(alike).map(|(_, spec)| spec.clone())
    };
    let specs: Vec<String> = id.split('+').map(spec_of).collect::<Option<_>>()?;
    Sources::locate(&specs).ok()
}

/// A key is a name and, unless the mod is a shipped one, a hash.
fn name_in(id: &str) -> &str {
    id.rsplit_once('-').map_or(id, |(name, _)| name)
}

/// All is in the message, since that is what a notice shows.
pub fn explain(title: &str) -> Fault {
    let folder = files::mods_folder().map_or_else(|| "the mods folder".into(), |folder| folder.display().to_string());
    Fault::new(format!(
        "“{title}” is not installed, so it plays from the scripts in the record. Any pictures and sounds of its \
         own are missing until you put the mod in {folder}"
    ))
}
