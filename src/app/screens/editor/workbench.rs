//! The open pack, with all that must follow it: the bots, the palette, and the watch on its files.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use crate::app::mode::Mode;
use crate::app::shell::Shell;
use crate::app::watch::Watcher;
use crate::design::editing::{Gauge, OpenPack, Reading, Subject};
use crate::design::{Draft, Palette};
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::language::tr;
use crate::rules::Rules;

pub struct Workbench {
    pub pack: OpenPack,
    pub mode: Rc<Mode>,
    pub palette: Palette,
    pub gauge: Gauge,
    /// One for each level.
    subjects: Vec<Option<Subject>>,
    /// Why the scripts, as they are on the disk now, do not load.
    scripts_fault: Option<Fault>,
    /// Why the current level's file cannot be written, and why its routes cannot be played. Both are slow to find.
    lock: Option<Fault>,
    flow_fault: Option<Fault>,
    /// Apart, since the editor's own saves must not reload the rules.
    levels_watcher: Watcher,
    rules_watcher: Watcher,
}

/// What another program has changed.
#[derive(Clone, Copy, PartialEq)]
pub enum OutsideEdit {
    Levels,
    /// The levels may mean something else now, too.
    Rules,
}

impl Workbench {
    pub fn open(sources: Sources) -> Result<Self> {
        let pack = OpenPack::open(sources)?;
        let mut bench = Self {
            mode: Mode::new(pack.sources().clone(), pack.rules().clone()),
            palette: Palette::of(pack.rules()),
            gauge: Gauge::default(),
            subjects: Vec::new(),
            scripts_fault: None,
            lock: None,
            flow_fault: None,
            levels_watcher: Watcher::new(vec![pack.folder_of_levels().to_owned()]),
            rules_watcher: Watcher::new(files_of_the_rules(&pack)),
            pack,
        };
        bench.study_all();
        Ok(bench)
    }

    pub fn rules(&self) -> &Rules {
        self.pack.rules()
    }

    /// The current level, unless its file cannot be read.
    pub fn draft(&self) -> Option<&Draft> {
        self.pack.current().draft().ok()
    }

    pub fn subject(&self) -> Option<&Subject> {
        self.subjects[self.pack.index()].as_ref()
    }

    /// Looks at what the bots have found out about a level.
    pub fn reading<T>(&self, level: usize, look: impl FnOnce(&Reading) -> T) -> Option<T> {
        self.gauge.read(self.subjects[level].as_ref()?, look)
    }

    pub fn can_be_played(&self, level: usize) -> bool {
        self.subjects[level].is_some() && self.reading(level, |reading| reading.fault.is_some()) != Some(true)
    }

    /// Whether the current level has no goal, and no bot has won it in any other way.
    pub fn lacks_a_goal(&self) -> bool {
        let wins = self.reading(self.pack.index(), Reading::estimate).flatten().map(|(estimate, _)| estimate.wins);
        wins == Some(0) && self.draft().is_some_and(|level| level.setup().goals.is_empty())
    }

    pub fn is_locked(&self) -> bool {
        self.lock.is_some()
    }

    /// All that is wrong with the current level, the worst first.
    pub fn troubles(&self) -> Vec<Fault> {
        let known = [&self.scripts_fault, &self.lock, &self.flow_fault].into_iter().flatten().cloned();
        let found = self.reading(self.pack.index(), |reading| match &reading.fault {
            Some(fault) => vec![fault.clone()],
            None => reading.warnings.clone().unwrap_or_default(),
        });
        known.chain(found.filter(|_| self.scripts_fault.is_none()).unwrap_or_default()).collect()
    }

    /// Changes the current level, and says whether that made a difference. See [`OpenPack::change`].
    pub fn change(
        &mut self,
        joins_the_last: bool,
        shell: &mut Shell,
        change: impl FnOnce(&Draft, &Self) -> Result<Draft>,
    ) -> bool {
        let changed = self.pack.current().draft().map_err(Clone::clone).and_then(|draft| change(draft, self));
        match changed.and_then(|draft| self.pack.change(draft, joins_the_last)) {
            Ok(false) => return false,
            Ok(true) => {
                self.subjects[self.pack.index()] = Subject::of(self.pack.current(), &self.pack);
                self.study();
                return true;
            }
            Err(fault) => shell.notices.warn(&fault),
        }
        self.study_all();
        false
    }

    /// Does anything to the pack as a whole.
    pub fn rearrange(&mut self, shell: &mut Shell, change: impl FnOnce(&mut OpenPack) -> Result<()>) {
        if let Err(fault) = change(&mut self.pack) {
            shell.notices.warn(&fault);
        }
        self.study_all();
    }

    pub fn choose(&mut self, level: usize) {
        self.pack.choose(level);
        self.study();
    }

    /// Looks at the current level again, and sets the bots to work.
    pub fn study(&mut self) {
        self.lock = self.pack.current().lock();
        self.flow_fault = self.draft().and_then(|draft| draft.setup().check_flow().err());
        self.gauge.study(self.subjects.clone(), self.pack.index());
    }

    fn study_all(&mut self) {
        self.subjects = self.pack.levels().iter().map(|level| Subject::of(level, &self.pack)).collect();
        self.study();
    }

    /// Follows what other programs have saved.
    pub fn follow_edits(&mut self, shell: &mut Shell) -> Option<OutsideEdit> {
        let of_the_rules = self.rules_watcher.poll().unwrap_or_default();
        shell.assets_are_stale |= of_the_rules.assets;
        if of_the_rules.scripts {
            self.scripts_fault = self.pack.reload_rules().err();
            self.mode = Mode::new(self.pack.sources().clone(), self.pack.rules().clone());
            self.palette = Palette::of(self.pack.rules());
            self.gauge.forget();
            self.rules_watcher.also(files_of_the_rules(&self.pack));
            self.levels_watcher.also(vec![self.pack.folder_of_levels().to_owned()]);
        }
        let has_changed = match self.levels_watcher.poll().map(|_| self.pack.reread_levels()) {
            Some(Ok(true)) => {
                shell.notices.say(tr!("The levels were changed outside the editor"));
                true
            }
            Some(Err(fault)) => {
                shell.notices.warn(&fault);
                false
            }
            _ => false,
        };
        let edit =
            if of_the_rules.scripts { OutsideEdit::Rules } else { has_changed.then_some(OutsideEdit::Levels)? };
        self.study_all();
        Some(edit)
    }
}

/// All in the mod's folder but its levels.
fn files_of_the_rules(pack: &OpenPack) -> Vec<PathBuf> {
    let entries = pack.sources().own_folder().and_then(|folder| fs::read_dir(folder).ok());
    let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| !pack.folder_of_levels().starts_with(path)).collect()
}
