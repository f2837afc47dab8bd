//! The keys that a player's data is filed under. Saves depend on them, so how they are made must never change.
//!
//! | mod | key |
//! |---|---|
//! | shipped | its name: `plain` |
//! | with an `id` | `@frost` |
//! | any other | its name, and a hash of where it lies: `frost-1c291ca3` |
//! | a stack | those of its mods: `plain+@frost` |

use std::collections::BTreeMap;

/// A stack of mods whose key would be longer is known by a hash of it.
pub(super) const LONGEST_KEY: usize = 100;
/// No other key has it, so an `id` can never take the data of a shipped mod.
const ID_MARK: char = '@';
const STACK_MARK: &str = "+";

pub(super) fn of_id(id: &str) -> String {
    format!("{ID_MARK}{id}")
}

/// A readable part of `name`, then a hash of `identity`.
pub(super) fn hashed(name: &str, identity: &str) -> String {
    format!("{}-{:08x}", readable(name), crc32fast::hash(identity.as_bytes()))
}

pub(super) fn of_stack(keys: impl Iterator<Item = String>) -> String {
    let key = keys.collect::<Vec<_>>().join(STACK_MARK);
    if key.len() > LONGEST_KEY { hashed(&key, &key) } else { key }
}

/// The key of each mod in that of a stack.
pub(super) fn parts(key: &str) -> impl Iterator<Item = &str> {
    key.split(STACK_MARK)
}

/// The part of a mod's key that comes from its name.
pub(super) fn readable(name: &str) -> String {
    const READABLE_LETTERS: usize = 32;
    let safe = |letter: char| if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '_' };
    name.chars().take(READABLE_LETTERS).map(safe).collect()
}

/// What the key of one mod tells of its name. That of a shipped mod gives `None`.
pub(super) fn name_in(key: &str) -> Option<&str> {
    key.strip_prefix(ID_MARK).or_else(|| key.rsplit_once('-').map(|(name, _hash)| name))
}

/// The names of the mods in a key that are not shipped ones, as far as the key tells them.
pub fn own_mods_in(key: &str) -> Vec<String> {
    parts(key.get(..LONGEST_KEY).unwrap_or(key)).filter_map(name_in).map(readable).collect()
}

/// The keys that mods once had, each with the one that it has now.
#[derive(Clone, Debug, Default)]
pub struct KeyChanges {
    new_keys: BTreeMap<String, String>,
    /// The data is to be copied and not moved, since a mod with the old key is still there.
    pub keeps_the_old: bool,
}

impl KeyChanges {
    pub fn keeping_the_old(self, keeps_the_old: bool) -> Self {
        Self { keeps_the_old, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.new_keys.is_empty()
    }

    /// What `key` has become, if it is that of such a mod or of a stack with one.
    pub fn applied_to(&self, key: &str) -> Option<String> {
        let in_parts =
            || of_stack(parts(key).map(|part| self.new_keys.get(part).map_or(part, String::as_str).to_owned()));
        Some(self.new_keys.get(key).cloned().unwrap_or_else(in_parts)).filter(|new| new != key)
    }
}

impl FromIterator<(String, String)> for KeyChanges {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(changes: I) -> Self {
        Self { new_keys: changes.into_iter().filter(|(old, new)| old != new).collect(), keeps_the_old: false }
    }
}
