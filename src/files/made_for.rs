//! The note in which an add-on names the game that it goes on top of.

use super::catalog::{examples, shipped_mods};
use super::installed::ModsFolder;
use super::listed::Listed;
use super::mods::Mod;
use super::sources::Sources;
use super::text::decode;
use crate::fault::{Fault, Result};

/// In the add-on's folder. It holds the game's `id`, or else its name.
pub(super) const MADE_FOR: &str = "made_for.txt";
const LARGEST_NOTE: usize = 1_000;

impl Sources {
    /// What an add-on calls this game.
    pub(super) fn name_as_a_base(&self) -> String {
        self.label().id.unwrap_or_else(|| self.mods.last().map_or("", Mod::name).to_owned())
    }

    /// The game that the last mod's note names, if it has a note.
    pub fn made_for(&self) -> Result<Option<Listed>> {
        let Some(disk) = self.mods.last().and_then(Mod::on_disk).filter(|disk| disk.is_folder()) else {
            return Ok(None);
        };
        let note = decode(&disk.folder.read(MADE_FOR, LARGEST_NOTE)?.unwrap_or_default());
        let Some(name) = note.lines().map(str::trim).find(|line| !line.is_empty()) else { return Ok(None) };
        let missing = || {
            Fault::new(format!("it is made for {name:?}, which is not installed"))
                .help(format!("add that mod too, or name another game in its {MADE_FOR}"))
        };
        game_called(name, &self.installed).map(Some).ok_or_else(missing)
    }
}

/// A stranger wrote the name, so it is never taken for a path.
fn game_called(name: &str, installed: &ModsFolder) -> Option<Listed> {
    shipped_mods().into_iter().chain(examples()).find(|listed| listed.name == name).or_else(|| installed.named(name))
}
