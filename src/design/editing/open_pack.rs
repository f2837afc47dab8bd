//! A pack that is being edited. Each change is on the disk before it shows.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::file_names;
use super::level_file::LevelFile;
use super::level_folder::LevelFolder;
use crate::design::{Draft, pack};
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::rules::Rules;
use crate::script::Ruleset;

const MOST_UNDONE: usize = 500;

pub struct OpenPack {
    /// The mod with blank levels in place of its files, so that it loads whatever they hold.
    ruleset: Ruleset,
    sources: Sources,
    folder: LevelFolder,
    /// The ids of the levels that scripts declare, beside those in the files.
    scripted: Vec<String>,
    now: Version,
    earlier: Vec<Step>,
    later: Vec<Step>,
    keys_given: u64,
}

/// All levels at one moment.
#[derive(Clone, Default)]
struct Version {
    /// Once the pack is open there is always one.
    levels: Vec<LevelFile>,
    /// The index of the one that is being edited.
    current: usize,
}

/// What one undo takes back.
struct Step {
    before: Version,
    after: Version,
}

impl OpenPack {
    /// The mod must be a folder. One that reads no level files is made to, and one with no level gets a first.
    pub fn open(sources: Sources) -> Result<Self> {
        let (ruleset, folder) = match load(&sources)? {
            (ruleset, Some(folder)) => (ruleset, folder),
            (ruleset, None) => pack::adopt(&sources, ruleset.rules(), || load_with_folder(&sources))?,
        };
        let (scripted, now, earlier, later) = Default::default();
        let mut pack = Self { ruleset, sources, folder, scripted, now, earlier, later, keys_given: 0 };
        pack.read_levels(false)?;
        Ok(pack)
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.ruleset.rules()
    }

    /// With blank levels in place of the files.
    pub fn ruleset(&self) -> &Ruleset {
        &self.ruleset
    }

    /// Those of the pack as players get it.
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// Those in which only this level is more than a blank.
    pub fn sources_for(&self, level: &LevelFile) -> Sources {
        self.sources.clone().with_drafts([(level.id(), level.text().to_owned())].into())
    }

    pub fn folder_of_levels(&self) -> &Path {
        &self.folder.path
    }

    pub fn levels(&self) -> &[LevelFile] {
        &self.now.levels
    }

    pub fn index(&self) -> usize {
        self.now.current
    }

    pub fn current(&self) -> &LevelFile {
        &self.now.levels[self.now.current]
    }

    pub fn choose(&mut self, index: usize) {
        self.now.current = index.min(self.now.levels.len() - 1);
    }

    pub fn scripted_levels(&self) -> &[String] {
        &self.scripted
    }

    /// Says whether that changed anything. With `joins_the_last`, one undo takes back both.
    pub fn change(&mut self, draft: Draft, joins_the_last: bool) -> Result<bool> {
        if self.current().draft() == Ok(&draft) {
            return Ok(false);
        }
        let mut next = self.now.clone();
        next.levels[next.current] = self.current().changed_to(draft, &self.ruleset)?;
        self.step_to(next)?;
        if joins_the_last && let [.., joined, last] = &mut self.earlier[..] {
            std::mem::swap(&mut joined.after, &mut last.after);
            self.earlier.pop();
        }
        Ok(true)
    }

    /// At the end, where it changes no other level's name.
    pub fn add(&mut self, draft: Draft) -> Result<()> {
        let level = LevelFile::of_draft(self.new_key(), &self.next_stem(), draft);
        self.append(level)
    }

    /// A file that cannot be drawn on is copied as the plain table that it comes to.
    pub fn copy(&mut self) -> Result<()> {
        let original = self.current().clone();
        if original.lock().is_some() {
            return self.add(original.draft().map_err(Clone::clone)?.clone());
        }
        let copy = LevelFile { key: self.new_key(), ..original.renamed(&self.next_stem()) };
        self.append(copy)
    }

    /// The last one stays.
    pub fn delete(&mut self) -> Result<()> {
        let mut next = self.now.clone();
        next.levels.remove(next.current);
        let Some(last) = next.levels.len().checked_sub(1) else { return Ok(()) };
        self.step_to(Version { current: next.current.min(last), ..next })
    }

    /// Makes the current level change places with the one beside it, at `index`.
    pub fn move_to(&mut self, index: usize) -> Result<()> {
        if index >= self.now.levels.len() || index.abs_diff(self.now.current) != 1 {
            return Ok(());
        }
        let stems: Vec<&str> = self.now.levels.iter().map(LevelFile::stem).collect();
        let stems = file_names::with_two_exchanged(&stems, index.min(self.now.current));
        let mut levels: Vec<_> = self.now.levels.iter().zip(&stems).map(|(level, stem)| level.renamed(stem)).collect();
        levels.swap(index, self.now.current);
        self.step_to(Version { levels, current: index })
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self) -> Result<()> {
        let Some(step) = self.earlier.pop() else { return Ok(()) };
        self.replace(step.before.clone())?;
        self.later.push(step);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let Some(step) = self.later.pop() else { return Ok(()) };
        self.replace(step.after.clone())?;
        self.earlier.push(step);
        Ok(())
    }

    /// Follows an edit of the scripts. If they do not load, the pack keeps those that did.
    pub fn reload_rules(&mut self) -> Result<()> {
        (self.ruleset, self.folder) = load_with_folder(&self.sources)?;
        self.read_levels(false).map(drop)
    }

    /// Follows what others have done to the files, and says whether they have done anything.
    pub fn reread_levels(&mut self) -> Result<bool> {
        self.read_levels(true)
    }

    fn read_levels(&mut self, are_rules_the_same: bool) -> Result<bool> {
        let files = self.folder.read()?;
        let mut has_changed = files.len() != self.now.levels.len();
        let mut levels = Vec::new();
        for (name, text) in files {
            let is_same =
                |known: &&LevelFile| known.name == name && known.text() == text.as_deref().unwrap_or_default();
            match self.now.levels.iter().find(is_same).filter(|_| are_rules_the_same) {
                Some(known) => levels.push(known.clone()),
                None => {
                    has_changed = true;
                    levels.push(LevelFile::read(self.new_key(), name, text, &self.ruleset));
                }
            }
        }
        if !are_rules_the_same {
            let filed: Vec<String> = levels.iter().map(LevelFile::id).collect();
            let ids = self.rules().levels.iter().map(|level| level.id.clone());
            self.scripted = ids.filter(|id| !filed.contains(id)).collect();
        }
        // Whoever has emptied the folder may be about to fill it again.
        if levels.is_empty() && !self.now.levels.is_empty() {
            return Err(Fault::new("all the files of levels are gone").help("put them back, or add a level"));
        }
        if levels.is_empty() {
            let first = pack::first_level(self.rules())?;
            levels.push(LevelFile::of_draft(self.new_key(), &self.next_stem(), first));
            self.folder.write(&[], &levels)?;
            has_changed = true;
        }
        if has_changed {
            let current_name = self.now.levels.get(self.now.current).map(|level| &level.name);
            let current = levels.iter().position(|level| Some(&level.name) == current_name);
            self.now = Version { current: current.unwrap_or(self.now.current.min(levels.len() - 1)), levels };
            // Undoing would now write over what somebody else has done.
            self.earlier.clear();
            self.later.clear();
        }
        Ok(has_changed)
    }

    fn new_key(&mut self) -> u64 {
        self.keys_given += 1;
        self.keys_given
    }

    /// No level that a script declares may have it as its id.
    fn next_stem(&self) -> String {
        let mut stem = file_names::after(self.now.levels.last().map(LevelFile::stem));
        while self.scripted.contains(&stem) {
            stem = file_names::after(Some(&stem));
        }
        stem
    }

    fn append(&mut self, level: LevelFile) -> Result<()> {
        let mut levels = self.now.levels.clone();
        levels.push(level);
        self.step_to(Version { current: levels.len() - 1, levels })
    }

    fn step_to(&mut self, next: Version) -> Result<()> {
        let before = self.replace(next.clone())?;
        self.earlier.push(Step { before, after: next });
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        self.later.clear();
        Ok(())
    }

    /// Gives the version that was replaced. After a fault, the pack is as the disk has it.
    fn replace(&mut self, next: Version) -> Result<Version> {
        let written = match self.folder.is_as_expected(&self.now.levels, &next.levels) {
            true => self.folder.write(&self.now.levels, &next.levels),
            false => Err(Fault::new("another program has just changed the level, so this change was not made")),
        };
        match written {
            Ok(()) => Ok(std::mem::replace(&mut self.now, next)),
            Err(fault) => self.reread_levels().and(Err(fault)),
        }
    }
}

fn load(sources: &Sources) -> Result<(Ruleset, Option<LevelFolder>)> {
    let blank = sources.clone().with_drafts(BTreeMap::new());
    Ok((Ruleset::load_quietly(&blank)?, blank.folder_of_drafts().map(LevelFolder::new)))
}

fn load_with_folder(sources: &Sources) -> Result<(Ruleset, LevelFolder)> {
    let (ruleset, folder) = load(sources)?;
    let no_folder =
        || Fault::new("the mod reads no folder of levels").help("add `rules.levels(\"levels\")` to init.lua");
    Ok((ruleset, folder.ok_or_else(no_folder)?))
}
