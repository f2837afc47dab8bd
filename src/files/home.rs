//! Where the player's data is kept.

use std::path::PathBuf;

/// The folder of the player's saves, scores, settings and mods. It may not exist yet.
pub fn home() -> Option<PathBuf> {
    match std::env::var_os("GEMWRIGHT_HOME") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => directories::ProjectDirs::from("", "", "Gemwright").map(|dirs| dirs.data_dir().to_owned()),
    }
}
