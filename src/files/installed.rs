//! Finds the mod that a record was played with.

use unicode_normalization::UnicodeNormalization;

use super::accents::composed;
use super::catalog::{Listed, examples, installed_mods, shipped_mods};
use super::mods::{LONGEST_ID, readable};
use super::sources::Sources;

/// The shipped or installed mod with this key, if this machine has it. No path is taken from a record.
pub fn installed_mod(rules: &str) -> Option<Sources> {
    offered().into_iter().map(|(_, sources)| sources).find(|sources| sources.id() == rules)
}

/// Each installed mod that can be found.
pub fn installed_sources() -> Vec<Sources> {
    installed_mods().into_iter().filter_map(|listed| Sources::locate(&[listed.spec]).ok()).collect()
}

/// Where the pictures and sounds of a record with this key are, if this machine has all of its mods.
///
/// A key depends on where the mod lay, so here an installed mod of the same name will do.
pub fn assets_of(rules: &str) -> Option<Sources> {
    if rules.len() > LONGEST_ID {
        return None;
    }
    let offered = offered();
    let installed = installed_mods();
    let spec_for = |key: &str| {
        let exact = offered.iter().find(|(_, sources)| sources.id() == key).map(|(listed, _)| listed);
        let namesake = || installed.iter().find(|listed| is_named_in(key, &listed.name));
        exact.or_else(namesake).map(|listed| listed.spec.clone())
    };
    let specs: Vec<String> = rules.split('+').map(spec_for).collect::<Option<_>>()?;
    Sources::locate(&specs).ok()
}

/// The names of the mods in a key that are not shipped ones, as far as the key tells them.
pub fn own_mods_in(rules: &str) -> Vec<String> {
    let keys = rules.get(..LONGEST_ID).unwrap_or(rules).split('+');
    keys.filter_map(name_in).map(readable).collect()
}

fn offered() -> Vec<(Listed, Sources)> {
    let known = shipped_mods().into_iter().chain(examples()).chain(installed_mods());
    let locate = |listed: Listed| {
        let sources = Sources::locate(std::slice::from_ref(&listed.spec)).ok()?;
        Some((listed, sources))
    };
    known.filter_map(locate).collect()
}

/// The key of a shipped mod has no hash, and gives `None`.
fn name_in(key: &str) -> Option<&str> {
    key.rsplit_once('-').map(|(name, _hash)| name)
}

fn is_named_in(key: &str, name: &str) -> bool {
    let spellings = [composed(name), name.nfd().collect()];
    spellings.iter().any(|name| name_in(key) == Some(&readable(name)))
}
