//! A record holds its scripts, but not the pictures and sounds of its mod.

use crate::files::{self, ModsFolder};
use crate::language::{Phrase, tr};
use crate::session::About;

pub fn explain(about: &About, mods: &ModsFolder) -> Phrase {
    // A mod that gives no title has that of the game that it builds on.
    let names = files::own_mods_in(&about.rules);
    let which = if names.is_empty() { String::new() } else { format!(" ({})", names.join(", ")) };
    // The game at the bottom of a stack may well be here.
    let is_a_stack = about.rules.contains('+') && !names.is_empty();
    let folder = mods.path().unwrap_or("mods".as_ref());
    tr!(
        "“{title}” is not installed, so it plays from the scripts in the record. Any pictures and sounds of its \
         own are missing until you put the mod{names} in {folder}",
        title = if is_a_stack { Phrase::verbatim(names.join(", ")) } else { Phrase::from(&about.title) },
        names = Phrase::verbatim(which),
        folder = Phrase::path(folder),
    )
}
