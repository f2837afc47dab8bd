//! One load of a game's scripts: which file each mod and each `require` means.

mod listing;
mod other_mods;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::accents::same_name;
use super::bundle::{Bundle, Math, ScriptText};
use super::label::Label;
use super::mods::{DiskMod, Mod, home_of};
use super::names::{inner_path, join, module_name, not_found, script_stem};
use super::required::{RequiredMod, is_a_neighbors};
use super::sources::Sources;
use super::text::{LARGEST_TEXT, MEGABYTE};
use crate::fault::{Fault, Result};

const MOST_SCRIPTS: usize = 2_000;
const LONGEST_NAME: usize = 1_000;
const MOST_TEXT: usize = 16 * MEGABYTE;

/// A script that a [`Loader`] has read. A file has one id, however it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScriptId(usize);

/// Reads scripts on request, and remembers them for a [`Bundle`].
pub struct Loader {
    sources: Sources,
    bundle: Bundle,
    /// Where each script of the bundle came from.
    origins: Vec<Provenance>,
    /// The first scripts of the mods that have been handed out.
    started: Vec<ScriptId>,
    /// The mods that only `require` has brought in.
    required: Vec<RequiredMod>,
}

#[derive(Clone, PartialEq)]
enum Provenance {
    Shipped(String),
    /// `owner` is the mod's place among those of the sources, and then the required ones.
    Disk {
        owner: usize,
        path: String,
        real: PathBuf,
    },
    Inline,
    Frozen,
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    OwnMod,
    AnyMod,
}

impl Loader {
    pub fn new(sources: &Sources) -> Result<Self> {
        let frozen = sources.frozen.as_deref().cloned().unwrap_or_default();
        let links = frozen.scripts.iter().flat_map(|script| script.requires.values());
        if links.chain(&frozen.mods).any(|&place| place >= frozen.scripts.len()) {
            return Err(Fault::new("the record is damaged: it refers to a script that it does not hold"));
        }
        let math = if sources.frozen.is_some() { frozen.math } else { Math::Portable };
        let bundle = Bundle { mods: frozen.mods, scripts: Vec::new(), math };
        let (origins, started, required) = Default::default();
        let mut loader = Self { sources: sources.clone(), bundle, origins, started, required };
        for script in frozen.scripts {
            loader.add(script, Provenance::Frozen)?;
        }
        Ok(loader)
    }

    /// The first script of the next mod. Run it before asking for another.
    pub fn next_mod(&mut self) -> Result<Option<ScriptId>> {
        let place = self.started.len();
        let frozen = self.sources.frozen.as_ref().map_or(0, |bundle| bundle.mods.len());
        if place >= frozen {
            let owner = place - frozen;
            let id = match self.sources.mods.get(owner).cloned() {
                None => return Ok(None),
                Some(Mod::Shipped(path)) => self.open_shipped(&path)?,
                Some(Mod::Disk(disk)) => self.open_disk(owner, &disk, &disk.entry)?,
                Some(Mod::Inline { name, text }) => self.open_inline(&name, &text)?,
            };
            self.bundle.mods.push(id.0);
        }
        self.started.push(ScriptId(self.bundle.mods[place]));
        Ok(self.started.last().copied())
    }

    /// The script that `require(name)` means in the script `from`.
    pub fn require(&mut self, from: ScriptId, name: &str) -> Result<ScriptId> {
        self.require_within(Reach::AnyMod, from, name)
    }

    /// The same for the name of a part of Lua's own library, which no other mod may take.
    pub fn require_own(&mut self, from: ScriptId, name: &str) -> Result<ScriptId> {
        self.require_within(Reach::OwnMod, from, name)
    }

    fn require_within(&mut self, reach: Reach, from: ScriptId, name: &str) -> Result<ScriptId> {
        let stem = module_path(name)?;
        if let Some(&known) = self.bundle.scripts[from.0].requires.get(&stem) {
            return Ok(ScriptId(known));
        }
        let found = match self.origins[from.0].clone() {
            Provenance::Frozen => return Err(Fault::new(format!("the record does not hold the module `{name}`"))),
            Provenance::Shipped(path) => self.find_for_shipped(&path, &stem)?,
            Provenance::Disk { .. } | Provenance::Inline => match self.find_for_mod(from, &stem)? {
                None if reach == Reach::AnyMod => self.find_in_other_mods(from, &stem, None)?,
                found => found,
            },
        };
        let id = found.ok_or_else(|| self.missing(from, name, &stem))?;
        self.bundle.scripts[from.0].requires.insert(stem, id.0);
        Ok(id)
    }

    /// A shipped script sees only shipped ones, so no mod's file can take the place of one.
    fn find_for_shipped(&mut self, from: &str, stem: &str) -> Result<Option<ScriptId>> {
        let shipped = &self.sources.shipped;
        let own = shipped.mod_folder(from).map(|folder| shipped.scripts.module(&join(folder, stem))).transpose()?;
        let path = own.flatten().filter(|path| path != from).or(shipped.scripts.module(stem)?);
        path.map(|path| self.open_shipped(&path)).transpose()
    }

    fn find_for_mod(&mut self, from: ScriptId, stem: &str) -> Result<Option<ScriptId>> {
        if let Some(neighbor) = self.neighbor_of(from)
            && let Some(found) = self.find_in_or_shipped(vec![neighbor], from, stem)?
        {
            return Ok(Some(found));
        }
        self.find_in_or_shipped(self.folders_of(from), from, stem)
    }

    fn find_in_or_shipped(
        &mut self,
        folders: Vec<(usize, DiskMod)>,
        from: ScriptId,
        stem: &str,
    ) -> Result<Option<ScriptId>> {
        let shipped = self.sources.shipped.scripts.module(stem)?;
        for (owner, disk) in folders {
            // An installed script has the other installed mods in its folder, and they are not its modules.
            let is_loose = || matches!(disk.folder.script(stem), Ok(Some(_))) && !stem.contains('/');
            if is_a_neighbors(&disk, stem, &self.sources.installed)
                && !is_loose()
                && let Some(found) = self.find_in_other_mods(from, stem, Some(owner))?
            {
                return Ok(Some(found));
            }
            let stem = join(self.home(from), stem);
            disk.note_asked(&format!("{stem}.lua"));
            let Some(path) = disk.folder.module(&stem)? else { continue };
            // A `classic.lua` that requires "classic" means the shipped one, not itself.
            let itself = matches!(&self.origins[from.0], Provenance::Disk { path: own, .. }
                if same_name(own, &path) || same_name(&disk.entry, &path));
            if !(itself && shipped.is_some()) {
                return self.open_disk(owner, &disk, &path).map(Some);
            }
        }
        let is_open = |path: &String| self.origins.contains(&Provenance::Shipped(path.clone()));
        match self.mod_below(stem) {
            Some(below) if !shipped.as_ref().is_some_and(is_open) => Ok(Some(below)),
            _ => shipped.map(|path| self.open_shipped(&path)).transpose(),
        }
    }

    /// The folder that a script's paths start from, inside its mod's.
    fn home(&self, script: ScriptId) -> &str {
        match &self.origins[script.0] {
            Provenance::Disk { path, .. } => home_of(path),
            _ => "",
        }
    }

    /// The mod of this name that has loaded already: an edited copy of a shipped mod stands in for it.
    fn mod_below(&self, name: &str) -> Option<ScriptId> {
        let frozen = self.sources.frozen.as_ref().map_or(0, |bundle| bundle.mods.len());
        let (_, finished) = self.started.split_last()?;
        let mut below = self.sources.mods.iter().zip(finished.get(frozen..)?);
        below.find(|(it, _)| same_name(it.name(), name)).map(|(_, &id)| id)
    }

    /// The folders on disk that a script may require from. One made of a string has those of all the mods.
    fn folders_of(&self, from: ScriptId) -> Vec<(usize, DiskMod)> {
        let is_allowed = |place: usize| match self.origins[from.0] {
            Provenance::Disk { owner, .. } => owner == place,
            Provenance::Inline => place < self.sources.mods.len(),
            _ => false,
        };
        let allowed = self.owners().filter(|&(place, ..)| is_allowed(place));
        let mut folders: Vec<_> = allowed.map(|(place, _, disk)| (place, disk.clone())).collect();
        folders.reverse();
        folders
    }

    fn missing(&self, from: ScriptId, name: &str, stem: &str) -> Fault {
        let shipped = &self.sources.shipped;
        let mut files: Vec<String> = self.folders_of(from).iter().flat_map(|it| it.1.folder.files("").0).collect();
        if let Provenance::Shipped(path) = &self.origins[from.0]
            && let Some(own) = shipped.mod_folder(path)
        {
            files.extend(shipped.scripts.files(own).0.iter().map(|path| path[own.len() + 1..].to_owned()));
        }
        files.extend(shipped.scripts.files("").0);
        let separator = if name.contains('/') { "/" } else { "." };
        let modules = files.iter().filter_map(|path| module_name(path));
        let installed = self.sources.installed.mods().into_iter().map(|listed| listed.name);
        let known: Vec<String> = modules.map(|module| module.replace('/', separator)).chain(installed).collect();
        let fault = not_found("the module", name, &known);
        match (script_stem(name), &fault.0.help) {
            (Some(bare), _) => fault.help(format!("leave out the ending: did you mean `{bare}`?")),
            _ if name.contains('.') && self.sources.installed.named(name).is_some() => {
                fault.help("to `require`, a dot means a folder. Use that mod's `id`, or rename it with no dot")
            }
            (None, Some(_)) => fault,
            (None, None) => fault.help(format!(
                "there is no `{stem}.lua` in the mod's folder or the shipped scripts, and no such mod is installed"
            )),
        }
    }

    fn open_shipped(&mut self, path: &str) -> Result<ScriptId> {
        let origin = Provenance::Shipped(path.to_owned());
        if let Some(place) = self.origins.iter().position(|other| *other == origin) {
            return Ok(ScriptId(place));
        }
        let name = join("scripts", path);
        let text = self.sources.notes.decode(&name, &self.sources.shipped.script(path)?);
        let is_checkout_copy =
            |other: &Provenance| matches!(other, Provenance::Disk { real, .. } if real.ends_with(&name));
        match self.open_copy(&text, is_checkout_copy) {
            Some(copy) => Ok(copy),
            None => self.add(script(name, true, text), origin),
        }
    }

    fn open_disk(&mut self, owner: usize, disk: &DiskMod, path: &str) -> Result<ScriptId> {
        disk.note_asked(path);
        disk.folder.verify()?;
        let missing = || Fault::new(format!("cannot find `{}`", disk.show(path)));
        let real = disk.folder.identity_of(path)?.ok_or_else(missing)?;
        let is_same = |other: &Provenance| matches!(other, Provenance::Disk { real: other, .. } if *other == real);
        if let Some(place) = self.origins.iter().position(is_same) {
            return Ok(ScriptId(place));
        }
        self.sources.notes.note_script(&real);
        let text =
            self.sources.notes.decode(&disk.show(path), &disk.folder.read(path, LARGEST_TEXT)?.ok_or_else(missing)?);
        let is_own_module = disk.is_folder() && path != disk.entry && home_of(path).is_empty();
        if is_own_module && text.contains("rules.game") && disk.label().id.is_none() && Label::read(&text).id.is_some()
        {
            let message = format!("the `id` in `{}` is ignored, since `require` does not pass one on", disk.show(path));
            let help = "put `id`, `version` and `author` in the `rules.game` of init.lua";
            self.sources.notes.warn_once(Fault::new(message).help(help));
        }
        let is_shipped_copy = |other: &Provenance| match other {
            Provenance::Shipped(inner) => real.ends_with(Path::new("scripts").join(inner)),
            _ => false,
        };
        if let Some(copy) = self.open_copy(&text, is_shipped_copy) {
            return Ok(copy);
        }
        let name = if disk.is_folder() { join(&disk.name, path) } else { path.to_owned() };
        let required_as = self.required_mod(owner).map(|required| required.name.clone());
        self.add(
            ScriptText { required_as, ..script(name, false, text) },
            Provenance::Disk { owner, path: path.to_owned(), real },
        )
    }

    /// The open script that is the same file, seen once in the binary and once in a checkout's `scripts/`.
    fn open_copy(&self, text: &str, same_place: impl Fn(&Provenance) -> bool) -> Option<ScriptId> {
        let mut open = self.origins.iter().zip(&self.bundle.scripts);
        open.position(|(origin, script)| same_place(origin) && script.text == text).map(ScriptId)
    }

    /// Adds a script that has no file.
    pub fn open_inline(&mut self, name: &str, text: &str) -> Result<ScriptId> {
        self.add(script(name.to_owned(), false, text.to_owned()), Provenance::Inline)
    }

    fn add(&mut self, script: ScriptText, origin: Provenance) -> Result<ScriptId> {
        let scripts = &mut self.bundle.scripts;
        let total = script.text.len() + scripts.iter().map(|script| script.text.len()).sum::<usize>();
        if scripts.len() >= MOST_SCRIPTS || total > MOST_TEXT || script.text.len() > LARGEST_TEXT {
            let each = LARGEST_TEXT / MEGABYTE;
            let all = MOST_TEXT / MEGABYTE;
            return Err(Fault::new(format!("`{}` is too much script to load", script.name))
                .help(format!("a game may have {MOST_SCRIPTS} scripts, of {each} MB each and {all} MB in all")));
        }
        scripts.push(script);
        self.origins.push(origin);
        Ok(ScriptId(scripts.len() - 1))
    }

    pub fn text(&self, id: ScriptId) -> &str {
        &self.bundle.scripts[id.0].text
    }

    /// A name that is the same on every machine, and in a record.
    pub fn name(&self, id: ScriptId) -> &str {
        &self.bundle.scripts[id.0].name
    }

    /// The script's path as the user would write it.
    pub fn shown(&self, id: ScriptId) -> String {
        if let Provenance::Disk { owner, path, .. } = &self.origins[id.0]
            && let Some((.., disk)) = self.owners().find(|(place, ..)| place == owner)
        {
            return disk.show(path);
        }
        // A record's names are a stranger's text.
        self.name(id).chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
    }

    pub fn is_shipped(&self, id: ScriptId) -> bool {
        self.bundle.scripts[id.0].shipped
    }

    /// Everything read so far.
    pub fn bundle(&self) -> Bundle {
        self.bundle.clone()
    }

    pub fn math(&self) -> Math {
        self.bundle.math
    }
}

fn script(name: String, shipped: bool, text: String) -> ScriptText {
    ScriptText { name, shipped, requires: BTreeMap::new(), text, required_as: None }
}

/// The path, without an ending, of the module `name`, whose parts are joined by dots or slashes.
fn module_path(name: &str) -> Result<String> {
    let path = inner_path(name)?;
    if path.split(['.', '/']).any(str::is_empty) {
        return Err(Fault::new(format!("`{name}` is not the name of a module"))
            .help("write `require \"folder.file\"` for `folder/file.lua` in the mod's folder"));
    }
    Ok(path.replace('.', "/"))
}
