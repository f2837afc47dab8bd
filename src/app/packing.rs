//! Packs a mod while the window goes on, and shows the player the zip.

use std::fs;

use super::shell::Shell;
use crate::design::Job;
use crate::fault::{Fault, Result};
use crate::language::{Phrase, tr};
use crate::sharing::{self, Packed};
use crate::ui::widgets::*;

/// In the data folder.
const FOLDER: &str = "packed";

/// Dropping it writes nothing.
pub struct Packing(Job<Packed>);

impl Packing {
    pub fn start(spec: &str, base: Option<&str>, shell: &Shell) -> Self {
        let (mods, spec, base) = (shell.mods.clone(), spec.to_owned(), base.map(String::from));
        Self(Job::start(move |_| sharing::pack(&mods, &spec, base.as_deref()).map(Some)))
    }

    /// Says whether it has ended, for better or worse.
    pub fn deliver(&self, shell: &mut Shell) -> bool {
        let Some(packed) = self.0.poll() else { return false };
        if let Err(fault) = packed.and_then(|packed| keep(packed, shell)) {
            shell.notices.warn_in_words(tr!("It was not packed, since it has a fault:"));
            shell.notices.warn(&fault);
        }
        true
    }

    pub fn dialog<A>(cancel: A) -> Widget<A> {
        let words = body(tr!("Bots are playing it first, to look for faults."), MEDIUM);
        dialog(tr!("Packing"), [words, button(tr!("Cancel"), cancel)]).gap(22.0).width(520.0)
    }
}

fn keep(mut packed: Packed, shell: &mut Shell) -> Result<()> {
    let zip = packed.zip.ok_or_else(|| packed.findings.faults.remove(0))?;
    let folder =
        shell.store.home().ok_or_else(|| Fault::new("there is no data folder to keep the zip in"))?.join(FOLDER);
    // If this fails then so does the write, which says why.
    let _ = fs::create_dir_all(&folder);
    let file = folder.join(format!("{}.zip", packed.sources.folder_name()));
    sharing::write_zip(&zip, &file)?;
    shell.notices.say(tr!("Send {file} to a friend, who adds it under Mods.", file = Phrase::path(&file)));
    shell.file_requests.folder_to_show = Some(folder);
    Ok(())
}
