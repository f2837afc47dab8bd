//! What the commands that draw a game share: its language, and telling why it has stand-ins.

use super::console::warn;
use crate::fault::Fault;
use crate::files::{ModsFolder, home, own_mods_in};
use crate::language::LanguageTag;
use crate::store::Settings;

/// The language that the window would use.
pub fn language() -> LanguageTag {
    if let Err(fault) = LanguageTag::of_environment() {
        warn(&fault);
    }
    LanguageTag::wanted(home().and_then(|home| Settings::peek(&home).language).as_deref())
}

/// Prints `faults`. If they come from a record whose mod is not here, `absent` is that mod's key, and one warning names
/// this cause instead. `other_way` says how else the command can be given the mod.
pub fn warn_of_stand_ins(faults: &[Fault], absent: Option<&str>, other_way: &str) {
    match absent {
        Some(rules) if !faults.is_empty() => warn(&not_installed(rules, other_way)),
        _ => {
            for fault in faults {
                warn(fault);
            }
        }
    }
}

fn not_installed(rules: &str, other_way: &str) -> Fault {
    let names = own_mods_in(rules);
    let which = if names.is_empty() { String::new() } else { format!(" (`{}`)", names.join("`, `")) };
    let mods = ModsFolder::current();
    let folder = mods.path().unwrap_or("the data folder's mods/".as_ref());
    Fault::new(format!("the record's mod{which} is not installed, so plain shapes stand in for its own pictures"))
        .help(format!("a record holds no pictures: copy the mod into {}, or {other_way}", folder.display()))
}
