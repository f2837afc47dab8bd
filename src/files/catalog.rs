//! Which mods there are, and which one a name or a path means.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::folder::{Folder, inner_path, join, module_name, not_found, script_stem, slashed};
use super::shipped::Shipped;
use super::sources::{DiskMod, LARGEST_ASSET, Mod, Sources};
use super::text::{LARGEST_TEXT, check_file, unreadable};
use crate::fault::{Fault, Result};

const EXAMPLES: &str = "examples";

/// A mod on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    /// What `Sources::locate` takes.
    pub spec: String,
}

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
    super::mods_folder().map(|mods| mods_in(&mods)).unwrap_or_default()
}

/// The shipped or installed mod with this key, if this machine has it. No path is taken from a record.
pub fn installed_mod(rules: &str) -> Option<Sources> {
    let known = shipped_mods().into_iter().chain(examples()).chain(installed_mods());
    known.filter_map(|listed| Sources::locate(&[listed.spec]).ok()).find(|sources| sources.id() == rules)
}

fn module_spec(path: &str) -> String {
    script_stem(path).unwrap_or(path).to_owned()
}

fn mods_in(path: &Path) -> Vec<Listed> {
    let Ok(real) = path.canonicalize() else { return Vec::new() };
    listed(&Folder::Disk(real), "", |name| path.join(name).display().to_string())
}

fn listed(folder: &Folder, under: &str, spec: impl Fn(&str) -> String) -> Vec<Listed> {
    let mods = folder.list(under).into_iter().filter_map(|entry| {
        let path = join(under, &entry.name);
        let name = match entry.is_folder {
            // An error here is a link to a folder elsewhere, which a player may well install.
            true => (folder.script(&join(&path, "init")) != Ok(None)).then_some(entry.name.as_str())?,
            false => script_stem(&entry.name)?,
        };
        Some(Listed { name: name.to_owned(), spec: spec(&path) })
    });
    mods.collect()
}

/// The mod that `spec` means: a path, else a shipped mod, else one installed in `mods`.
pub(super) fn find(spec: &str, shipped: &Shipped, mods: Option<&Path>) -> Result<Mod> {
    let at_path = if spec.is_empty() { Ok(None) } else { on_disk(Path::new(spec), shipped) };
    if let Ok(Some(found)) = at_path {
        return Ok(found);
    }
    if let Some(name) = inner_path(spec).ok().filter(|_| !spec.starts_with('.')) {
        if let Some(path) = by_name(&name, shipped)? {
            return Ok(Mod::Shipped(path));
        }
        let installed = mods.map(mods_in).unwrap_or_default();
        if let Some(listed) = installed.iter().find(|listed| listed.name == name)
            && let Some(found) = on_disk(Path::new(&listed.spec), shipped)?
        {
            return Ok(found);
        }
    }
    at_path?;
    Err(unknown(spec, shipped, mods))
}

/// The first script of the shipped mod or example `name`.
pub(super) fn by_name(name: &str, shipped: &Shipped) -> Result<Option<String>> {
    match shipped.scripts.module(name)? {
        None => shipped.scripts.module(&join(EXAMPLES, name)),
        found => Ok(found),
    }
}

fn on_disk(path: &Path, shipped: &Shipped) -> Result<Option<Mod>> {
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
        let entry = real.file_name().and_then(|name| name.to_str()).filter(|name| script_stem(name).is_some());
        let (Some(entry), Some(root)) = (entry, real.parent()) else {
            return Err(Fault::new(format!("`{}` is not a mod", path.display()))
                .help("a mod is a `.lua` file, or a folder with an `init.lua`"));
        };
        let shown = path.parent().filter(|_| !path.is_symlink()).unwrap_or(root);
        (root.to_owned(), shown.to_owned(), entry.to_owned())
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
    known.extend(paths_like(Path::new(spec)));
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
        let mut path = above.join(entry.name);
        path.extend(&rest);
        path
    });
    paths.filter(|path| path.exists()).map(|path| path.display().to_string()).collect()
}

/// Copies the mod `spec` to a new folder in `parent`, for editing, and returns that folder.
///
/// It is named `my-` and the mod's name, with a number if that is taken.
pub fn copy_mod(spec: &str, parent: &Path) -> Result<PathBuf> {
    let shipped = Shipped::current();
    copy(&find(spec, shipped, super::mods_folder().as_deref())?, shipped, parent)
}

pub(super) fn copy(original: &Mod, shipped: &Shipped, parent: &Path) -> Result<PathBuf> {
    let (folder, entry) = match original {
        Mod::Shipped(path) => (shipped.scripts.clone(), path.as_str()),
        Mod::Disk(disk) => (disk.folder(), disk.entry.as_str()),
        Mod::Inline { name, .. } => return Err(Fault::new(format!("`{name}` has no files to copy"))),
    };
    let files = files_to_copy(original, &folder, entry)?;
    let unwritable = |error: io::Error| Fault::new(format!("cannot write in `{}`: {error}", parent.display()));
    let target = new_folder(parent, &format!("my-{}", original.name())).map_err(unwritable)?;
    let copied = files.iter().try_for_each(|(from, to)| {
        let Some(bytes) = folder.read(from, LARGEST_ASSET)? else { return Ok(()) };
        let to = target.join(to);
        fs::create_dir_all(to.parent().unwrap_or(&target)).and_then(|()| fs::write(to, bytes)).map_err(unwritable)
    });
    if copied.is_err() {
        // Half a copy would be listed as a broken mod. The folder was made just now, so nothing else is in it.
        fs::remove_dir_all(&target).ok();
    }
    copied.map(|()| target)
}

/// Each file of a mod, with its path in the copy.
fn files_to_copy(original: &Mod, folder: &Folder, entry: &str) -> Result<Vec<(String, String)>> {
    let (under, file) = entry.rsplit_once('/').unwrap_or(("", entry));
    if module_name(file) != Some("init") {
        let mut files = vec![(entry.to_owned(), "init.lua".to_owned())];
        if let Mod::Disk(_) = original {
            files.extend(named_files(folder, entry)?.into_iter().map(|path| (path.clone(), path)));
        }
        return Ok(files);
    }
    let (files, complete) = folder.files(under);
    if !complete {
        return Err(Fault::new(format!("`{}` has too many files to copy", original.name())));
    }
    Ok(files.into_iter().map(|path| (path.clone(), path[under.len()..].trim_start_matches('/').to_owned())).collect())
}

/// A one-file mod shares its folder with anything, so only the files that its scripts name in quotes belong to it.
fn named_files(folder: &Folder, entry: &str) -> Result<Vec<String>> {
    let mut files = vec![entry.to_owned()];
    let mut next = 0;
    while let Some(path) = files.get(next).cloned() {
        next += 1;
        if script_stem(&path).is_none() {
            continue;
        }
        let text = super::decode(&folder.read(&path, LARGEST_TEXT)?.unwrap_or_default());
        for name in text.split(['"', '\'']).filter_map(|quoted| inner_path(quoted).ok()) {
            let module = folder.module(&name.replace('.', "/")).ok().flatten();
            let found = module.or_else(|| folder.has(&name).ok()?.then_some(name));
            files.extend(found.filter(|found| !files.contains(found) && module_name(found) != Some("init")));
        }
    }
    Ok(files.split_off(1))
}

fn new_folder(parent: &Path, name: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(parent)?;
    let taken = mods_in(parent);
    let mut number = 0;
    loop {
        number += 1;
        let name = if number == 1 { name.to_owned() } else { format!("{name}-{number}") };
        if taken.iter().any(|listed| listed.name == name) {
            continue;
        }
        match fs::create_dir(parent.join(&name)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return made.map(|()| parent.join(name)),
        }
    }
}
