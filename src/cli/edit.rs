//! `gemwright edit`: the level editor.

use std::path::PathBuf;

use super::new::title_for;
use crate::design::pack;
use crate::fault::{Fault, Result};
use crate::files::{Label, Sources, as_typed, is_script, is_zip, spec_of};

/// Open the level editor on a mod, or on a new level pack
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gemwright edit my-levels\n  gemwright edit hex-levels --rules hex")]
pub struct EditArgs {
    /// The mod's folder. Where there is no mod yet, a pack is started
    folder: PathBuf,
    /// The rules of a new pack: a shipped game, or a mod. By default, those of the title screen's first game
    #[arg(long)]
    rules: Option<String>,
}

impl EditArgs {
    pub fn execute(self) -> Result<()> {
        let specs = [as_typed(spec_of(&self.folder))];
        let found = Sources::locate(&specs);
        let names_a_file = self.folder.is_file() || is_zip(&self.folder) || is_script(&self.folder);
        if found.is_err() && !names_a_file {
            let title = title_for(&self.folder);
            pack::create(&self.folder, &self.rules.unwrap_or_else(pack::usual_rules), &title, &Label::fresh(&title))?;
        } else if found.is_ok() && self.rules.is_some() {
            let fault = Fault::new(format!("`{}` is a mod already, with rules of its own", self.folder.display()));
            return Err(fault.help("leave out `--rules`, or name a new folder").usage());
        }
        crate::app::edit(found.or_else(|_| Sources::locate(&specs))?)
    }
}
