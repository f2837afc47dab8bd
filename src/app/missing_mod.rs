//! A record holds its scripts, but not the pictures and sounds of its mod.

use crate::fault::Fault;
use crate::files;
use crate::session::About;

pub fn explain(about: &About) -> Fault {
    // A mod that gives no title has that of the game that it builds on.
    let names = files::own_mods_in(&about.rules);
    let which = if names.is_empty() { String::new() } else { format!(" ({})", names.join(", ")) };
    let title = &about.title;
    let folder = files::mods_folder().map_or_else(|| "the mods folder".into(), |folder| folder.display().to_string());
    Fault::new(format!(
        "“{title}” is not installed, so it plays from the scripts in the record. Any pictures and sounds of its \
         own are missing until you put the mod{which} in {folder}"
    ))
}
