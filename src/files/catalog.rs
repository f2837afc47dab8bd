//! Which mods there are, and which one a name or a path means.

use std::io;
use std::path::Path;

use super::accents::{as_stored, same_name};
use super::folder::Folder;
use super::home::mods_folder;
use super::mods::{DiskMod, Mod};
use super::names::{inner_path, join, not_found, script_stem, slashed};
use super::shipped::{EXAMPLES, Shipped, shipped_script};
use super::spec::{path_of, spec_of};
use super::text::{LARGEST_TEXT, check_file, unreadable};
use crate::fault::{Fault, Result};

/// A mod on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    /// What `Sources::locate` takes.
    pub spec: String,
}

const RESERVED_NAMES: &str = "meta/reserved.txt";

/// The files, and the folders with an `init.lua`, at the top of `scripts/`.
pub fn shipped_mods() -> Vec<Listed> {
    listed(&Shipped::current().scripts, "", module_spec)
}

/// The mods in `scripts/examples/`.
pub fn examples() -> Vec<Listed> {
    listed(&Shipped::current().scripts, EXAMPLES, module_spec)
}

/// The mods in the player's `mods/` folder, broken ones included.
pub fn installed_mods() -> Vec<Listed> {
    mods_folder().map(|mods| mods_in(&mods)).unwrap_or_default()
}

fn module_spec(path: &str) -> String {
    script_stem(path).unwrap_or(path).to_owned()
}

pub(super) fn mods_in(path: &Path) -> Vec<Listed> {
    let Ok(real) = path.canonicalize() else { return Vec::new() };
    listed(&Folder::Disk(real), "", |name| spec_of(path.join(path_of(name))))
}

fn listed(folder: &Folder, under: &str, spec: impl Fn(&str) -> String) -> Vec<Listed> {
    let mods = folder.list(under).into_iter().filter_map(|entry| {
        let path = join(under, &entry.name);
        let name = if entry.is_folder {
            // An error here is a link to a folder elsewhere, which a player may well install.
            let is_mod = folder.script(&join(&path, "init")) != Ok(None);
            is_mod.then_some(entry.name.as_str())?
        } else {
            script_stem(&entry.name)?
        };
        Some(Listed { name: name.to_owned(), spec: spec(&path) })
    });
    mods.collect()
}

/// The mod that `spec` means: a path, else a shipped mod, else one installed in `mods`.
pub(super) fn find(spec: &str, shipped: &Shipped, mods: Option<&Path>) -> Result<Mod> {
    let at_path = if spec.is_empty() { Ok(None) } else { on_disk(spec, shipped) };
    if let Ok(Some(found)) = at_path {
        return Ok(found);
    }
    if let Some(name) = inner_path(spec).ok().filter(|_| !spec.starts_with('.')) {
        if let Some(path) = shipped.mod_named(&name)? {
            return Ok(Mod::Shipped(path));
        }
        if let Some(listed) = mods.and_then(|mods| installed_as(&name, mods))
            && let Some(found) = on_disk(&listed.spec, shipped)?
        {
            return Ok(found);
        }
    }
    at_path?;
    Err(unknown(spec, shipped, mods))
}

fn installed_as(name: &str, mods: &Path) -> Option<Listed> {
    let named = mods_in(mods).into_iter().filter(|listed| same_name(&listed.name, name));
    // Where two differ only in how an accent is stored, the one that was typed is meant.
    named.min_by_key(|listed| listed.name != name)
}

/// What a name on the command line means. A player may have given one to a mod of their own before a shipped mod
/// took it, so only the names that were always shipped come before an installed mod's.
pub fn as_typed(spec: String) -> String {
    let is_reserved = || shipped_script(RESERVED_NAMES).is_ok_and(|names| names.lines().any(|name| name == spec));
    let is_shipped = || matches!(find(&spec, Shipped::current(), None), Ok(Mod::Shipped(_)));
    match mods_folder().and_then(|mods| installed_as(&spec, &mods)) {
        Some(installed) if is_shipped() && !is_reserved() => installed.spec,
        _ => spec,
    }
}

/// A spec for the same mod that a command line does not take for a flag.
pub fn as_argument(spec: &str) -> String {
    if !spec.starts_with('-') {
        return spec.to_owned();
    }
    let is_path = matches!(on_disk(spec, Shipped::current()), Ok(Some(_)));
    match mods_folder().and_then(|mods| installed_as(spec, &mods)) {
        Some(installed) if !is_path => spec_of(Path::new(".").join(path_of(&installed.spec))),
        _ => format!("./{spec}"),
    }
}

fn on_disk(spec: &str, shipped: &Shipped) -> Result<Option<Mod>> {
    let path = &*as_stored(&path_of(spec));
    let real = match path.canonicalize() {
        Ok(real) => real,
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return Err(unreadable(path, &error)),
        Err(_) => return Ok(None),
    };
    let (root, shown, entry) = if real.is_dir() {
        let folder = Folder::Disk(real.clone());
        let Some(entry) = folder.script("init")? else {
            let names: Vec<String> = folder.list("").into_iter().map(|entry| entry.name).collect();
            return Err(not_found("the file", "init.lua", &names).within(format!("`{}` is not a mod", path.display())));
        };
        (real, path.to_owned(), entry)
    } else {
        check_file(path, LARGEST_TEXT)?;
        let entry = real.file_name().map(spec_of).filter(|name| script_stem(name).is_some());
        let (Some(entry), Some(root)) = (entry, real.parent()) else {
            return Err(Fault::new(format!("`{}` is not a mod", path.display()))
                .help("a mod is a `.lua` file, or a folder with an `init.lua`"));
        };
        let shown = path.parent().filter(|_| !path.is_symlink()).unwrap_or(root);
        (root.to_owned(), shown.to_owned(), entry)
    };
    if let Folder::Disk(scripts) = &shipped.scripts
        && let Ok(inner) = root.join(&entry).strip_prefix(scripts)
    {
        return Ok(Some(Mod::Shipped(slashed(inner))));
    }
    Ok(Some(Mod::Disk(DiskMod::new(root, shown, entry))))
}

fn unknown(spec: &str, shipped: &Shipped, mods: Option<&Path>) -> Fault {
    let offered = [
        listed(&shipped.scripts, "", module_spec),
        listed(&shipped.scripts, EXAMPLES, module_spec),
        mods.map(mods_in).unwrap_or_default(),
    ];
    let names: Vec<String> = offered.into_iter().flatten().map(|listed| listed.name).collect();
    let mut known = names.clone();
    known.extend(listed(&shipped.scripts, EXAMPLES, module_spec).into_iter().map(|listed| listed.spec));
    known.extend(paths_like(&as_stored(&path_of(spec))));
    let fault = not_found("the mod", spec, &known);
    match fault.0.help {
        Some(_) => fault,
        None => fault.help(format!("give the path of a `.lua` file or a folder, or one of `{}`", names.join("`, `"))),
    }
}

/// `path` with its first missing part replaced by each thing that is there instead.
fn paths_like(path: &Path) -> Vec<String> {
    let real = |path: &Path| Path::new(".").join(path).canonicalize().ok();
    let Some((above, folder)) = path.ancestors().skip(1).find_map(|above| Some((above, real(above)?))) else {
        return Vec::new();
    };
    let rest: Vec<_> = path.iter().skip(above.iter().count() + 1).collect();
    let entries = Folder::Disk(folder).list("").into_iter();
    let paths = entries.filter(|entry| entry.is_folder || script_stem(&entry.name).is_some()).map(|entry| {
        let mut path = above.join(path_of(&entry.name));
        path.extend(&rest);
        path
    });
    paths.filter(|path| path.exists()).map(|path| path.display().to_string()).collect()
}
