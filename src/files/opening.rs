//! Finds the mod in a script, a folder or a zip, or says what keeps that from being one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::Archive;
use super::folder::Folder;
use super::mods::DiskMod;
use super::names::{FIRST_SCRIPT, is_zip, join, script_stem};
use super::spec::{path_of, spec_of};
use super::text::{LARGEST_TEXT, check_file};
use crate::fault::Fault;
use crate::language::{Phrase, tr};

pub(super) enum Unopened {
    Unreadable(Fault),
    /// With what the player can do about that.
    NoMod(Phrase),
}

impl From<Fault> for Unopened {
    fn from(fault: Fault) -> Self {
        Self::Unreadable(fault)
    }
}

impl Unopened {
    pub fn into_fault(self, path: &Path) -> Fault {
        match self {
            Self::Unreadable(fault) => fault,
            Self::NoMod(cure) => Fault::new(format!("`{}` is not a mod", path.display())).help(cure.english()),
        }
    }
}

/// `real` is `path` made canonical.
pub(super) fn open(path: &Path, real: PathBuf) -> Result<DiskMod, Unopened> {
    if real.is_dir() {
        return in_folder(Folder::Disk(real), path);
    }
    if is_zip(&real) {
        return in_folder(Folder::Zipped(Arc::new(Archive::open(path, real)?), String::new()), path);
    }
    let name = real.file_name().map(spec_of).unwrap_or_default();
    let Some(root) = real.parent().filter(|_| script_stem(&name).is_some()) else {
        return Err(Unopened::NoMod(cure_for_file(&name)));
    };
    check_file(path, LARGEST_TEXT)?;
    let shown = path.parent().filter(|_| !path.is_symlink()).unwrap_or(root);
    Ok(DiskMod::new(Folder::Disk(root.to_owned()), shown.to_owned(), name))
}

/// Unpacking, and zipping a folder, both tend to put the mod one folder deeper.
fn in_folder(folder: Folder, shown: &Path) -> Result<DiskMod, Unopened> {
    if let Some(entry) = folder.script("init")? {
        return Ok(DiskMod::new(folder, shown.to_owned(), entry));
    }
    let children = folder.list("");
    // Beside a script, a folder with an `init.lua` is one of that script's modules.
    let has_script = children.iter().any(|child| !child.is_folder && child.name.to_lowercase().contains(".lua"));
    let deeper = children.iter().filter(|child| child.is_folder && !has_script).filter_map(|child| {
        let entry = folder.script(&join(&child.name, "init")).ok()??;
        let entry = entry.rsplit('/').next()?.to_owned();
        Some(DiskMod::new(folder.inner(&child.name)?, shown.join(path_of(&child.name)), entry))
    });
    let mut deeper: Vec<DiskMod> = deeper.collect();
    if deeper.len() > 1 {
        let names = Phrase::joined(", ", deeper.iter().map(|it| Phrase::verbatim(&it.name)));
        return Err(Unopened::NoMod(tr!("It holds several mods: {names}. Take each one out of it.", names = names)));
    }
    deeper.pop().or_else(|| lone_script_in(&folder, shown)).ok_or_else(|| Unopened::NoMod(cure_for_folder(&folder)))
}

/// A zip of one script is that script's mod. A folder with one is not, since it may be any folder.
fn lone_script_in(zip: &Folder, shown: &Path) -> Option<DiskMod> {
    let Folder::Zipped(..) = zip else { return None };
    let mut scripts: Vec<String> = zip.files("").0.into_iter().filter(|path| script_stem(path).is_some()).collect();
    // The nearest come first, and those below are its modules.
    let depth = scripts.first()?.matches('/').count();
    scripts.retain(|path| path.matches('/').count() == depth);
    let [script] = &scripts[..] else { return None };
    let (above, name) = script.rsplit_once('/').unwrap_or(("", script));
    let folder = if above.is_empty() { zip.clone() } else { zip.inner(above)? };
    let is_misnamed = zip.files("").0.iter().any(|it| is_near_init(it) && it.matches('/').count() <= depth);
    (depth <= 1 && !is_misnamed).then(|| DiskMod::new(folder, shown.join(path_of(above)), name.to_owned()))
}

/// Such as `Init.lua` or `init.lua.txt`.
fn is_near_init(path: &str) -> bool {
    path.rsplit('/').next().unwrap_or(path).to_lowercase().starts_with(FIRST_SCRIPT)
}

fn cure_for_file(name: &str) -> Phrase {
    const OTHER_ARCHIVES: [&str; 6] = ["rar", "7z", "tar", "gz", "tgz", "xz"];
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    if script_stem(stem).is_some() || is_zip(Path::new(stem)) {
        rename(name, stem)
    } else if OTHER_ARCHIVES.iter().any(|known| known.eq_ignore_ascii_case(ending)) {
        tr!("Only zips can be read. Unpack it, and keep the folder that comes out.")
    } else {
        tr!("A mod is a .lua file, a zip, or a folder with an init.lua. Unless a mod beside it uses this, it can go.")
    }
}

fn cure_for_folder(folder: &Folder) -> Phrase {
    let (files, _) = folder.files("");
    let has_script = files.iter().any(|path| script_stem(path).is_some() && !path.contains('/'));
    // The nearest come first.
    if let Some(path) = files.iter().find(|path| is_near_init(path)).filter(|path| !has_script || !path.contains('/')) {
        return match path.strip_suffix(&format!("/{FIRST_SCRIPT}")) {
            Some(deep) => {
                tr!("The mod lies too deep. Take the folder {name} out of it.", name = Phrase::verbatim(deep))
            }
            None => rename(path, FIRST_SCRIPT),
        };
    }
    if let Some(zip) = files.iter().find(|path| is_zip(Path::new(path))) {
        return tr!("The mod may be the zip {name}. Take that out of it.", name = Phrase::verbatim(zip));
    }
    match files.iter().find(|path| script_stem(path).is_some()) {
        Some(script) => tr!(
            "It has no init.lua. If the mod starts with {name}, rename that to init.lua.",
            name = Phrase::verbatim(script)
        ),
        None => tr!("It has no init.lua, which is the script that a mod starts with."),
    }
}

fn rename(from: &str, to: &str) -> Phrase {
    tr!(
        "Rename {from} to {to}. Capitals count, and a file manager may hide the last ending of a name.",
        from = Phrase::verbatim(from),
        to = Phrase::verbatim(to),
    )
}
