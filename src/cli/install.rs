//! `gemwright install`: puts a mod among the player's own.

use std::path::PathBuf;

use super::console::{complain, print, warn};
use crate::fault::Result;
use crate::files::{Installed, ModsFolder, Placement, as_argument, home, path_of};
use crate::harness::quoted;
use crate::sharing;
use crate::store::Store;

/// Put a mod into the mods/ folder. A newer version keeps the progress, and a folder that you have edited is left alone
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gemwright install frost.zip")]
pub struct InstallArgs {
    /// A zip, a folder or a .lua file
    file: PathBuf,
}

impl InstallArgs {
    pub fn execute(self) -> Result<()> {
        let mods = ModsFolder::current();
        let (Installed { listed, placement, key_changes }, fault) = sharing::install(&mods, &self.file)?;
        if !key_changes.is_empty() {
            let mut store = Store::open(home());
            store.rekey(&key_changes);
            for notice in store.notices() {
                complain(notice.english());
            }
        }
        let place = path_of(&listed.spec).display().to_string();
        print(&match placement {
            Placement::New => format!("Installed {place}\n"),
            Placement::AlreadyThere => format!("It is installed already, as {place}\n"),
            Placement::Replaced(old) => {
                let old =
                    old.version.map_or("the version that was there".into(), |version| format!("version {version}"));
                format!("Installed {place}, in place of {old}\n")
            }
            Placement::Beside(other) => {
                format!("Installed {place}. `{other}` may have been edited, so it stays as it is\n")
            }
        })?;
        if let Some(fault) = fault {
            warn(&fault.within("it does not load yet"));
            return Ok(());
        }
        let key_of = |spec: &String| mods.locate(std::slice::from_ref(spec)).map(|sources| sources.id()).ok();
        // A shipped mod, or a file in the current folder, may have the same name.
        let spec = if key_of(&listed.name) == key_of(&listed.spec) { &listed.name } else { &listed.spec };
        let base = sharing::try_mod(&mods, spec, None)?.base.map(|base| format!("{base} --mod ")).unwrap_or_default();
        print(&format!(
            "Play it under Mods in the game, or with:\n  gemwright play {base}{}\n",
            quoted(&as_argument(spec))
        ))
    }
}
