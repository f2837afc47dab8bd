//! `gemwright pack`: one file to give to a friend.

use std::path::PathBuf;

use super::check::report;
use super::console::{print, warn_about};
use super::options::spec;
use super::outputs::refuse_overwrites;
use crate::fault::{Fault, Result};
use crate::files::{ModsFolder, as_argument, is_zip, spec_of};
use crate::harness::quoted;
use crate::sharing::{self, Packed};

/// Check a mod, and write one zip of it and of the installed mods that it requires
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gemwright pack my-mod\n  gemwright pack my-skin --on journey --out skin.zip")]
pub struct PackArgs {
    /// The mod's folder or script, or the name of an installed one
    #[arg(value_parser = spec())]
    folder: String,
    /// Where to write the zip [default: the mod's name, in the current folder]
    #[arg(long, value_name = "F")]
    out: Option<PathBuf>,
    /// For a mod that is no game by itself, the game that it is for. The zip remembers it
    #[arg(long, value_name = "RULES", value_parser = spec())]
    on: Option<String>,
}

impl PackArgs {
    pub fn execute(self) -> Result<()> {
        if let Some(out) = self.out.as_ref().filter(|out| !is_zip(out) || (out.exists() && !out.is_file())) {
            let fault = Fault::new(format!("`--out {}` does not name a zip, so nothing was written", out.display()));
            return Err(fault.help("give a file whose name ends in `.zip`").usage());
        }
        let Packed { sources, base, findings, zip } =
            sharing::pack(&ModsFolder::current(), &self.folder, self.on.as_deref())?;
        warn_about(&sources);
        if let Some(base) = base.filter(|_| self.on.is_none()) {
            print(&format!("it is no game by itself, so it was checked on top of {base}\n"))?;
        }
        report(&findings).map_err(|fault| fault.within("nothing was packed"))?;
        let Some(zip) = zip else { return Ok(()) };

        let out = self.out.unwrap_or_else(|| format!("{}.zip", sources.folder_name()).into());
        refuse_overwrites(&[("--out", &Some(out.clone()))], &[&sources])?;
        sharing::write_zip(&zip, &out)?;
        let with = if zip.required.is_empty() { String::new() } else { format!(", with {}", zip.required.join(", ")) };
        let name = quoted(&as_argument(&spec_of(out.file_name().unwrap_or_default())));
        print(&format!(
            "Wrote {}{with}. A friend adds it under Mods in the game, or with:\n  gemwright install {name}\n",
            out.display()
        ))?;
        if sources.label().id.is_none() {
            print(
                "It has no `id`. With one in `rules.game`, players keep their progress whatever the file is called.\n",
            )?;
        }
        Ok(())
    }
}
