//! Finds and reads mods and shipped files, and keeps reads inside their folders.
//!
//! Knows nothing of Lua or of the game: a script is text, and an asset is bytes.

mod bundle;
mod catalog;
mod fixtures;
mod folder;
mod loader;
mod shipped;
mod sources;
#[cfg(test)]
pub mod tests;
mod text;

use std::path::PathBuf;

pub use bundle::Bundle;
pub use catalog::{Listed, copy_mod, examples, installed_mod, installed_mods, shipped_mods};
pub use fixtures::Fixtures;
pub use loader::{Loader, ScriptId};
pub use shipped::shipped_script;
pub use sources::Sources;
pub use text::{decode, read_text};

/// Bytes in a megabyte, as limits are stated.
pub const MEGABYTE: usize = 1 << 20;

/// The folder of the player's saves, scores, settings and mods. It may not exist yet.
pub fn home() -> Option<PathBuf> {
    match std::env::var_os("GEMWRIGHT_HOME") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => directories::ProjectDirs::from("", "", "Gemwright").map(|dirs| dirs.data_dir().to_owned()),
    }
}

/// The folder of installed mods. It may not exist yet.
pub fn mods_folder() -> Option<PathBuf> {
    home().map(|home| home.join("mods"))
}
