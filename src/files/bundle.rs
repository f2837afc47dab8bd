//! The scripts of a game as a record stores them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The text of every script that a load read, and which `require` led to which.
///
/// Loading it again follows these links and searches nothing, so no name in it is ever used as a path.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bundle {
    /// The script that each mod starts with, in load order, as places in `scripts`.
    pub(super) mods: Vec<usize>,
    pub(super) scripts: Vec<ScriptText>,
    #[serde(default)]
    pub(super) math: Math,
}

/// Whose `^`, `math.sin` and their like the scripts get. The two differ in the last bit of some results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Math {
    /// The C library's. Only for records that do not say, since they were played with it.
    #[default]
    System,
    Portable,
}

impl Bundle {
    pub fn has_scripts_of(&self, other: &Self) -> bool {
        self.mods == other.mods && self.scripts == other.scripts
    }

    /// The name and the text of each script: the mods' own first, and then the shipped ones.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        let of_sort = |shipped| self.scripts.iter().filter(move |script| script.shipped == shipped);
        of_sort(false).chain(of_sort(true)).map(|script| (&*script.name, &*script.text))
    }

    /// The names of the mods that only `require` brought in, each once for every script of it.
    pub(super) fn required_mods(&self) -> impl Iterator<Item = &str> {
        self.scripts.iter().filter_map(|script| script.required_as.as_deref())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ScriptText {
    /// For error reports. It starts at the mod's folder, so a shared record tells nothing of its author's disk.
    pub name: String,
    pub shipped: bool,
    /// The modules that it required, by their path with no ending, as places in `scripts`.
    pub requires: BTreeMap<String, usize>,
    pub text: String,
    /// The name of its mod, if only `require` brought that in. Its pictures and sounds are looked for there first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub required_as: Option<String>,
}
