//! `gemwright new`: starts a mod.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::console::print;
use crate::fault::{Fault, Result};
use crate::files::{FIRST_SCRIPT, Label, as_argument, shipped_script, spec_of};
use crate::harness::quoted;

/// Each file of a new mod, and the shipped file that it is a copy of.
const FILES: [(&str, &str); 4] = [
    (FIRST_SCRIPT, "meta/new/mod.lua"),
    ("tests/nova.lua", "meta/new/fixture.lua"),
    (".luarc.json", "meta/new/luarc.json"),
    (".types/gemwright.lua", "meta/gemwright.lua"),
];
// As those files have them.
const TITLE: &str = "My mod";
const ID: &str = "my-mod-id";

/// Start a mod: a working script, a fixture, and the set-up for editors. It never overwrites a file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gemwright new my-mod")]
pub struct NewArgs {
    /// Where to put it. The folder is made if need be
    folder: PathBuf,
}

impl NewArgs {
    pub fn execute(self) -> Result<()> {
        // A link that leads nowhere is in the way too.
        let mut paths = FILES.iter().map(|(name, _)| self.folder.join(name));
        if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
            return Err(Fault::new(format!("{} already exists, so nothing was written", taken.display()))
                .help("give the name of a new folder"));
        }
        let title = title_for(&self.folder);
        let id = Label::fresh(&title).id.unwrap_or_default();
        for (name, original) in FILES {
            let path = self.folder.join(name);
            let text = shipped_script(original)?.replace(ID, &id).replace(TITLE, &title);
            create(&path, &text).map_err(|error| Fault::new(format!("cannot write {}: {error}", path.display())))?;
        }
        let script = self.folder.join(FILES[0].0);
        let folder = quoted(&as_argument(&spec_of(&self.folder)));
        print(&format!(
            "Made {}, with a fixture and the editor set-up. Next:\n  \
             gemwright play {folder}     # edit the script as you play: each save changes the game\n  \
             gemwright test {folder}     # run its fixtures\n  \
             gemwright check {folder}    # let bots look for faults\n",
            script.display()
        ))
    }
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(text.as_bytes())
}

/// `ice-cave` gives `Ice cave`. Only letters and digits are kept, so the title is safe inside a Lua string.
pub(super) fn title_for(folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let words: Vec<&str> = name.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let title = words.join(" ");
    let mut letters = title.chars();
    letters.next().map_or(TITLE.into(), |first| first.to_uppercase().chain(letters).collect())
}
