//! Packs a mod for a friend, and installs a friend's. Both try the mod first. It neither draws nor prints.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::check::{Findings, check};
use crate::fault::{Fault, Result};
use crate::files::{Installed, Listed, ModsFolder, Sources, Zip, path_of, shipped_script, spec_of};
use crate::format::disk;
use crate::script::Ruleset;

/// Under `scripts/`: names the game on which a mod is tried if it is no game by itself, and names no other.
const USUAL_BASE: &str = "meta/usual_base.txt";

/// A mod that has loaded, alone or on top of a game.
pub struct Tried {
    pub ruleset: Ruleset,
    /// The spec of that game.
    pub base: Option<String>,
}

/// Loads a mod on `base`. With none it is tried alone, and then, since it may only be an add-on, on the game that it is
/// made for or else on the usual one.
pub fn try_mod(mods: &ModsFolder, spec: &str, base: Option<&str>) -> Result<Tried> {
    let on = |base: Option<&str>| {
        let specs: Vec<String> = base.into_iter().chain([spec]).map(String::from).collect();
        Ok(Tried { ruleset: Ruleset::load_quietly(&mods.locate(&specs)?)?, base: base.map(String::from) })
    };
    let first: Result<Tried> = on(base);
    // A library loads alone, but has nothing to play with.
    if base.is_some() || first.as_ref().is_ok_and(|tried| !tried.ruleset.rules().gems.is_empty()) {
        return first;
    }
    let line_of = |fault: &Fault| fault.0.site.clone().map(|site| (site.file, site.line));
    let game = match mods.locate(&[spec.to_owned()])?.made_for()? {
        Some(game) => game.spec,
        None => shipped_script(USUAL_BASE)?.trim().to_owned(),
    };
    match (first, on(Some(&game))) {
        (_, Ok(stacked)) => Ok(stacked),
        // The try that came further has the fault that matters.
        (Err(alone), Err(stacked))
            if line_of(&alone).zip(line_of(&stacked)).is_some_and(|(a, b)| a.0 == b.0 && a.1 < b.1) =>
        {
            Err(stacked)
        }
        (alone, Err(_)) => alone,
    }
}

pub struct Packed {
    /// The mod, on its base if it has one.
    pub sources: Sources,
    pub base: Option<String>,
    pub findings: Findings,
    /// `None` if the check found a fault.
    pub zip: Option<Zip>,
}

/// Checks a mod and zips it, but writes nothing. `base` counts only for a mod that is no game by itself.
pub fn pack(mods: &ModsFolder, spec: &str, base: Option<&str>) -> Result<Packed> {
    let alone = try_mod(mods, spec, None);
    let is_a_game = alone.as_ref().is_ok_and(|tried| tried.base.is_none());
    let Tried { ruleset, base } = if is_a_game || base.is_none() { alone? } else { try_mod(mods, spec, base)? };
    let sources = ruleset.sources().clone();
    let findings = check(&sources, None)?;
    if !findings.faults.is_empty() {
        return Ok(Packed { sources, base, findings, zip: None });
    }
    let game = base.as_ref().map(|base| try_mod(mods, base, None)).transpose()?;
    let zip = sources.zipped(game.as_ref().map(|game| game.ruleset.sources()))?;
    // A friend has none of this machine's mods, unless the zip is for one of them.
    let friends_mods = if base.is_some() { mods.clone() } else { ModsFolder::default() };
    try_packed(&zip, &friends_mods, base.clone(), &ruleset)?;
    Ok(Packed { sources, base, findings, zip: Some(zip) })
}

/// Fails unless the zip loads, and loads the very scripts that the `original` did.
fn try_packed(zip: &Zip, mods: &ModsFolder, base: Option<String>, original: &Ruleset) -> Result<()> {
    let no_scratch = |error| Fault::new(format!("cannot make a scratch file: {error}"));
    let scratch = tempfile::Builder::new().suffix(".zip").tempfile().map_err(no_scratch)?;
    fs::write(&scratch, &zip.bytes).map_err(no_scratch)?;
    let specs: Vec<String> = base.into_iter().chain([spec_of(scratch.path())]).collect();
    let packed = mods.locate(&specs).and_then(|sources| Ruleset::load_quietly(&sources)).map_err(|fault| {
        Fault::new(format!("the mod would not load from its zip: {}", fault.message()))
            .help("keep what it needs in its own folder, in files that are not hidden. Require each mod by one name")
    })?;
    let (packed, original) = (packed.bundle(), original.bundle());
    let loaded: BTreeSet<&str> = packed.texts().map(|(_, text)| text).collect();
    match original.texts().find(|(_, text)| !loaded.contains(text)) {
        Some((name, _)) => {
            Err(Fault::new(format!("from its zip, the mod would load another script in place of `{name}`"))
                .help("give that a name which no shipped module has, or move it into the mod's own folder"))
        }
        None => Ok(()),
    }
}

/// In one step, so that an earlier zip stays whole until the new one is.
pub fn write_zip(zip: &Zip, path: &Path) -> Result<()> {
    let written = disk::replace(&disk::destination(path), &zip.bytes);
    written.map(drop).map_err(|error| Fault::new(format!("cannot write {}: {error}", path.display())))
}

/// Puts a zip, a folder or a script into `mods`. Also gives the game that it goes on top of, if any, or else the
/// fault that keeps it from loading: it may be for a game, or need a mod, that is yet to be installed. Such a one is
/// refused only if it would replace a version that works.
pub fn install(mods: &ModsFolder, file: &Path) -> Result<(Installed, Result<Option<String>>)> {
    // With a `.` before it, it is never taken for the name of a mod.
    let spec = spec_of(if file.has_root() || file.starts_with(".") { file.into() } else { Path::new(".").join(file) });
    let keep_if_broken = |copy: &str, old: &Listed| match try_mod(mods, copy, None) {
        Err(fault) if try_mod(mods, &old.spec, None).is_ok() => {
            let old = path_of(&old.spec);
            let message = format!("`{}` is kept, since this version does not load: {}", old.display(), fault.message());
            Err(Fault::new(message).help("`gemwright check` on it says more"))
        }
        _ => Ok(()),
    };
    let installed = mods.install(&with_its_files(mods, &spec)?, keep_if_broken)?;
    let base = try_mod(mods, &installed.listed.spec, None).map(|tried| tried.base);
    Ok((installed, base))
}

/// Finds a mod, and loads it if it can, since only that tells all the files of a one-file mod.
pub fn with_its_files(mods: &ModsFolder, spec: &str) -> Result<Sources> {
    let loaded = try_mod(mods, spec, None).map(|tried| tried.ruleset.sources().clone());
    loaded.or_else(|_| mods.locate(&[spec.to_owned()]))
}
