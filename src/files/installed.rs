//! Finds the mod that a record was played with.

use super::catalog::{examples, installed_mods, shipped_mods};
use super::sources::Sources;

/// The shipped or installed mod with this key, if this machine has it. No path is taken from a record.
pub fn installed_mod(rules: &str) -> Option<Sources> {
    let known = shipped_mods().into_iter().chain(examples()).chain(installed_mods());
    known.filter_map(|listed| Sources::locate(&[listed.spec]).ok()).find(|sources| sources.id() == rules)
}
