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
        let (Installed { listed, placement, key_changes }, base) = sharing::install(&mods, &self.file)?;
        if !key_changes.is_empty() {
            let mut store = Store::open(home());
            store.rekey(&key_changes);
            for notice in store.notices() {
                complain(notice.english());
            }
        }
        let installed = mods.locate(std::slice::from_ref(&listed.spec))?;
        let version = installed.label().version.map(|version| format!(", version {version}")).unwrap_or_default();
        let place = format!("{}{version}", path_of(&listed.spec).display());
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
        let base = match base {
            Ok(base) => base.map(|base| format!("{} --mod ", quoted(&as_argument(&base)))).unwrap_or_default(),
            Err(fault) => {
                warn(&fault.within("it does not load yet"));
                return Ok(());
            }
        };
        // A shipped mod, or a file in the current folder, may have the same name.
        let by_name = mods.locate(std::slice::from_ref(&listed.name));
        let spec = if by_name.is_ok_and(|it| it.has_the_mods_of(&installed)) { &listed.name } else { &listed.spec };
        print(&format!(
            "Play it under Mods in the game, or with:\n  gemwright play {base}{}\n",
            quoted(&as_argument(spec))
        ))
    }
}
