//! Which mods there are, and which one a name or a path means.

use std::io;
use std::path::Path;

use super::accents::{as_stored, same_name};
use super::folder::Folder;
use super::installed::ModsFolder;
use super::listed::Listed;
use super::mods::Mod;
use super::names::{inner_path, is_a_mods_file, join, not_found, script_stem, slashed};
use super::opening;
use super::shipped::{EXAMPLES, Shipped, shipped_script};
use super::spec::{path_of, spec_of};
use super::text::unreadable;
use crate::fault::{Fault, Result};

const RESERVED_NAMES: &str = "meta/reserved.txt";

/// The files, and the folders with an `init.lua`, at the top of `scripts/`.
pub fn shipped_mods() -> Vec<Listed> {
    listed(&Shipped::current().scripts, "")
}

/// The mods in `scripts/examples/`.
pub fn examples() -> Vec<Listed> {
    listed(&Shipped::current().scripts, EXAMPLES)
}

fn listed(scripts: &Folder, under: &str) -> Vec<Listed> {
    let mods = scripts.list(under).into_iter().filter_map(|child| {
        let name = match child.is_folder {
            true => scripts.script(&join(&join(under, &child.name), "init")).ok()?.map(|_| &*child.name)?,
            false => script_stem(&child.name)?,
        };
        Some(Listed { name: name.to_owned(), spec: join(under, name) })
    });
    mods.collect()
}

/// The mod that `spec` means: a path, else a shipped mod, else an installed one.
pub(super) fn find(spec: &str, shipped: &Shipped, installed: &ModsFolder) -> Result<Mod> {
    let at_path = if spec.is_empty() { Ok(None) } else { on_disk(spec, shipped) };
    if let Ok(Some(found)) = at_path {
        return Ok(found);
    }
    if let Some(name) = inner_path(spec).ok().filter(|_| !spec.starts_with('.')) {
        if let Some(path) = shipped.mod_named(&name)? {
            return Ok(Mod::Shipped(path));
        }
        // What has the name and is no mod says why.
        let namesake = || installed.contents().into_iter().find(|it| at_path.is_ok() && same_name(&it.name, &name));
        if let Some(listed) = installed.named(&name).or_else(namesake)
            && let Some(found) = on_disk(&listed.spec, shipped)?
        {
            return Ok(found);
        }
    }
    at_path?;
    Err(unknown(spec, shipped, installed))
}

/// What a name on the command line means. A player may have given one to a mod of their own before a shipped mod
/// took it, so only the names that were always shipped come before an installed mod's.
pub fn as_typed(spec: String) -> String {
    let is_reserved = || shipped_script(RESERVED_NAMES).is_ok_and(|names| names.lines().any(|name| name == spec));
    let is_shipped = || matches!(find(&spec, Shipped::current(), &ModsFolder::default()), Ok(Mod::Shipped(_)));
    // An `id` does not count, or a stranger's mod could take the name.
    let namesake = || ModsFolder::current().mods().into_iter().find(|listed| same_name(&listed.name, &spec));
    namesake().filter(|_| is_shipped() && !is_reserved()).map_or(spec, |installed| installed.spec)
}

/// A spec for the same mod that a command line does not take for a flag.
pub fn as_argument(spec: &str) -> String {
    if !spec.starts_with('-') {
        return spec.to_owned();
    }
    let is_path = matches!(on_disk(spec, Shipped::current()), Ok(Some(_)));
    match ModsFolder::current().named(spec) {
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
    let disk = opening::open(path, real).map_err(|unopened| unopened.into_fault(path))?;
    if let (Folder::Disk(scripts), false) = (&shipped.scripts, disk.is_zipped())
        && let Ok(inner) = disk.root.join(&disk.entry).strip_prefix(scripts)
    {
        return Ok(Some(Mod::Shipped(slashed(inner))));
    }
    Ok(Some(Mod::Disk(disk)))
}

fn unknown(spec: &str, shipped: &Shipped, installed: &ModsFolder) -> Fault {
    let offered = [listed(&shipped.scripts, ""), listed(&shipped.scripts, EXAMPLES), installed.mods()];
    let names: Vec<String> = offered.into_iter().flatten().map(|listed| listed.name).collect();
    let mut known = names.clone();
    known.extend(listed(&shipped.scripts, EXAMPLES).into_iter().map(|listed| listed.spec));
    known.extend(paths_like(&as_stored(&path_of(spec))));
    let fault = not_found("the mod", spec, &known);
    match fault.0.help {
        Some(_) => fault,
        None => {
            fault.help(format!("give the path of a `.lua` file, a folder or a zip, or one of `{}`", names.join("`, `")))
        }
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
    let paths = entries.filter(|entry| entry.is_folder || is_a_mods_file(&entry.name)).map(|entry| {
        let mut path = above.join(path_of(&entry.name));
        path.extend(&rest);
        path
    });
    paths.filter(|path| path.exists()).map(|path| path.display().to_string()).collect()
}
