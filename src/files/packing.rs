//! Makes one zip of a mod, which any system can unpack.

use std::collections::BTreeMap;
use std::path::Path;

use super::accents::composed;
use super::archive::NewArchive;
use super::made_for::MADE_FOR;
use super::mod_files::ModFiles;
use super::mods::Mod;
use super::names::{is_zip, join};
use super::sources::Sources;
use crate::fault::{Fault, Result};

/// What Windows does not take in the name of a file.
const FORBIDDEN: &str = r#"<>:"/\|?*"#;

/// A mod as one file.
pub struct Zip {
    pub bytes: Vec<u8>,
    /// The installed mods that it holds beside its own.
    pub required: Vec<String>,
}

impl Sources {
    /// The last mod, with the installed mods that it requires and that `base` does not, and with a note that
    /// names `base`. Ask after both have loaded.
    pub fn zipped(&self, base: Option<&Self>) -> Result<Zip> {
        let name = self.folder_name();
        let mut files = ModFiles::of(self)?;
        let required = files.add_required(self, &base.map(Self::required_mods).unwrap_or_default())?;
        // Such as the last zip that was packed here, and the note that it came with.
        let is_outdated =
            |path: &str| is_zip(Path::new(path)) || (base.is_some() && path.eq_ignore_ascii_case(MADE_FOR));
        files.files.retain(|path, _| !is_outdated(path));
        check_names(files.files.keys())?;
        files.check(&name)?;
        let mut archive = NewArchive::new();
        files.read(|path, bytes| archive.add(&composed(&join(&name, path)), bytes))?;
        if let Some(base) = base {
            archive.add(&composed(&join(&name, MADE_FOR)), Some(format!("{}\n", base.name_as_a_base()).as_bytes()))?;
        }
        Ok(Zip { bytes: archive.finish()?, required })
    }

    /// The name of the last mod, as every system takes it for a folder.
    pub fn folder_name(&self) -> String {
        let name = self.mods.last().map_or("", Mod::name);
        let name = name.replace(|letter: char| letter.is_control() || FORBIDDEN.contains(letter), "_");
        match name.trim_matches(['.', ' ']) {
            "" => "mod".into(),
            name if suits_windows(name) => name.into(),
            device => format!("_{device}"),
        }
    }
}

fn check_names<'a>(paths: impl Iterator<Item = &'a String>) -> Result<()> {
    let mut seen = BTreeMap::new();
    for path in paths {
        if let Some(name) = path.split('/').find(|name| !suits_windows(name)) {
            return Err(Fault::new(format!(
                "Windows cannot hold a file called {name:?}, so `{path}` cannot be packed"
            ))
            .help(format!("rename it, with none of {FORBIDDEN}, no dot at its end, and not after a device")));
        }
        if let Some(other) = seen.insert(composed(path).to_lowercase(), path) {
            return Err(
                Fault::new(format!("`{other}` and `{path}` are one file on Windows and macOS")).help("rename one")
            );
        }
    }
    Ok(())
}

fn suits_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_ascii_lowercase();
    let is_port = matches!(stem.as_bytes(), [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']);
    let is_device = is_port || ["con", "prn", "aux", "nul"].contains(&&*stem);
    !is_device && !name.ends_with(['.', ' ']) && !name.contains(|it: char| it.is_control() || FORBIDDEN.contains(it))
}
