//! Packs a mod for a friend, and installs a friend's. Both try the mod first. It neither draws nor prints.

use std::fs;
use std::path::Path;

use crate::check::{Findings, check};
use crate::fault::{Fault, Result};
use crate::files::{Installed, ModsFolder, Sources, Zip, path_of, shipped_script, spec_of};
use crate::format::disk;
use crate::script::Ruleset;

/// Under `scripts/`: names the game on which a mod is tried if it is no game by itself.
const USUAL_BASE: &str = "meta/usual_base.txt";

/// A mod that has loaded, alone or on top of a game.
pub struct Tried {
    pub ruleset: Ruleset,
    /// The spec of that game.
    pub base: Option<String>,
}

/// Loads a mod on `base`. With none it is tried alone, and then on the usual game, since it may only be an add-on.
pub fn try_mod(mods: &ModsFolder, spec: &str, base: Option<&str>) -> Result<Tried> {
    let on = |base: Option<&str>| {
        let specs: Vec<String> = base.into_iter().chain([spec]).map(String::from).collect();
        Ok(Tried { ruleset: Ruleset::load_quietly(&mods.locate(&specs)?)?, base: base.map(String::from) })
    };
    on(base).or_else(|alone: Fault| {
        let Some(usual) = shipped_script(USUAL_BASE).ok().filter(|_| base.is_none()) else { return Err(alone) };
        // The try that came further has the fault that matters.
        on(Some(usual.trim())).map_err(|stacked| match (&alone.0.site, &stacked.0.site) {
            (Some(first), Some(second)) if first.file == second.file && first.line < second.line => stacked,
            _ => alone,
        })
    })
}

pub struct Packed {
    /// The mod, on its base if it has one.
    pub sources: Sources,
    pub base: Option<String>,
    pub findings: Findings,
    /// `None` if the check found a fault.
    pub zip: Option<Zip>,
}

/// Checks a mod and zips it, but writes nothing.
pub fn pack(mods: &ModsFolder, spec: &str, base: Option<&str>) -> Result<Packed> {
    // A friend has the game that was named, but none of this machine's other mods.
    let friends_mods = if base.is_some() { mods.clone() } else { ModsFolder::default() };
    let Tried { ruleset, base } = try_mod(mods, spec, base)?;
    let sources = ruleset.sources().clone();
    let findings = check(&sources, None)?;
    let zip = findings.faults.is_empty().then(|| sources.zipped()).transpose()?;
    if let Some(zip) = &zip {
        load_packed(zip, &friends_mods, base.clone())?;
    }
    Ok(Packed { sources, base, findings, zip })
}

fn load_packed(zip: &Zip, mods: &ModsFolder, base: Option<String>) -> Result<()> {
    let no_scratch = |error| Fault::new(format!("cannot make a scratch file: {error}"));
    let scratch = tempfile::Builder::new().suffix(".zip").tempfile().map_err(no_scratch)?;
    fs::write(&scratch, &zip.bytes).map_err(no_scratch)?;
    let specs: Vec<String> = base.into_iter().chain([spec_of(scratch.path())]).collect();
    mods.locate(&specs).and_then(|sources| Ruleset::load_quietly(&sources)).map(drop).map_err(|fault| {
        Fault::new(format!("the mod would not load from its zip: {}", fault.message()))
            .help("keep all that it needs in its own folder, in files that are not hidden")
    })
}

/// In one step, so that an earlier zip stays whole until the new one is.
pub fn write_zip(zip: &Zip, path: &Path) -> Result<()> {
    let written = disk::replace(&disk::destination(path), &zip.bytes);
    written.map(drop).map_err(|error| Fault::new(format!("cannot write {}: {error}", path.display())))
}

/// Puts a zip, a folder or a script into `mods`. Also gives the fault, if the mod does not load: it may be for a game,
/// or need a mod, that is yet to be installed. Such a one is refused only if it would replace a version that works.
pub fn install(mods: &ModsFolder, file: &Path) -> Result<(Installed, Option<Fault>)> {
    // With a `.` before it, it is never taken for the name of a mod.
    let spec = spec_of(if file.has_root() || file.starts_with(".") { file.into() } else { Path::new(".").join(file) });
    let new = mods.locate(std::slice::from_ref(&spec))?;
    let fault = try_mod(mods, &spec, None).err();
    if let Some((fault, old)) = fault.as_ref().zip(mods.replaced_by(&new))
        && try_mod(mods, &old.spec, None).is_ok()
    {
        let old = path_of(&old.spec);
        return Err(fault
            .clone()
            .within(format_args!("`{}` is kept, since this version does not load", old.display())));
    }
    Ok((mods.install(&new)?, fault))
}
