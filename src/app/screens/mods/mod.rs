//! The player's mods, the examples and the shipped games: to play, add, stack, pack, or copy for editing.

mod entry;
mod study;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use self::entry::{ModEntry, ModOrigin};
use self::study::{Question, Study};
use super::opening::open_mode;
use crate::app::packing::Packing;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::{MENU, Shell};
use crate::app::watch::Watcher;
use crate::design::Job;
use crate::design::editing::next_of;
use crate::fault::Result;
use crate::files::{self, Installed, Placement, path_of};
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::sharing;
use crate::ui::widgets::*;
use crate::ui::{Page, Slide};
use crate::view::{Canvas, Symbol};

#[derive(Default)]
pub struct Mods {
    entries: Vec<ModEntry>,
    chosen: usize,
    /// The entry that is being loaded.
    studying: Option<(usize, Question, Job<Study<Canvas>>)>,
    packing: Option<Packing>,
    adding: Option<Job<Installed>>,
    /// The keyboard must go to the chosen row, which is one that has just been added.
    has_added: bool,
    watcher: Watcher,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ModsAction {
    Choose(usize),
    Play,
    Copy,
    Base,
    Pack,
    StopPacking,
    OpenItsFolder,
    Add,
    OpenModsFolder,
    Back,
}

impl Mods {
    /// Reads the folder again. The chosen row stays, and so does what each mod has been put on.
    fn list(&mut self, shell: &Shell) {
        let lists = [
            (shell.mods.contents(), ModOrigin::Player),
            (files::examples(), ModOrigin::Example),
            (files::shipped_mods(), ModOrigin::Shipped),
        ];
        let all = lists.into_iter().flat_map(|(list, origin)| list.into_iter().map(move |listed| (listed, origin)));
        let all = all.filter(|(listed, _)| listed.spec != MENU);
        let mut entries: Vec<_> = all.map(|(listed, origin)| ModEntry::new(listed, origin, &shell.mods)).collect();
        entries.sort_by_key(|entry| (entry.origin != ModOrigin::Player, !entry.is_a_mod()));
        let old = std::mem::replace(&mut self.entries, entries);
        self.studying = None;
        self.chosen = old.get(self.chosen).and_then(|chosen| self.place_of(&chosen.listed.spec)).unwrap_or(0);
        for entry in old {
            if let Some(place) = self.place_of(&entry.listed.spec) {
                self.entries[place].base = entry.base.filter(|base| self.place_of(base).is_some());
            }
        }
    }

    fn place_of(&self, spec: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.listed.spec == spec)
    }

    fn show_new(&mut self, path: &Path, shell: &mut Shell) {
        // A mod may bring translations of its title.
        shell.assets_are_stale = true;
        self.list(shell);
        self.chosen = self.place_of(&files::spec_of(path)).unwrap_or(0);
        self.has_added = true;
    }

    /// Takes in a study that has ended, and begins the next. Says whether one has ended.
    fn study(&mut self, shell: &Shell) -> bool {
        let ended = self.studying.as_ref().and_then(|(.., job)| job.poll());
        let has_ended = ended.is_some();
        if let Some((study, (index, question, _))) = ended.and_then(|study| Some((study, self.studying.take()?))) {
            self.entries[index].learn(question, study.map(Study::for_the_screen));
        }
        if self.studying.is_none() {
            let base = self.entries.get(self.chosen).and_then(|chosen| self.place_of(chosen.played_on()?));
            let mut order = [self.chosen].into_iter().chain(base).chain(0..self.entries.len());
            let next = order.find_map(|index| Some((index, self.entries.get(index)?.question(index == self.chosen)?)));
            self.studying = next.map(|(index, question)| (index, question.clone(), question.start(shell.mods.clone())));
        }
        has_ended
    }

    fn play(&mut self, shell: &mut Shell) -> Navigation {
        let entry = &mut self.entries[self.chosen];
        while let Some(question) = entry.question(false) {
            let study = question.answer(&shell.mods);
            entry.learn(question, study.map(Study::for_the_screen));
        }
        let Some(study) = entry.study() else { return Navigation::Stay };
        shell.remember(&study.mode.sources);
        open_mode(&Rc::new(study.mode.clone()), shell)
    }

    fn copy(&mut self, shell: &mut Shell) -> Result<()> {
        let original = sharing::with_its_files(&shell.mods, &self.entries[self.chosen].listed.spec)?;
        let copy = shell.mods.copy_for_editing(&original)?;
        self.show_new(&copy, shell);
        shell.notices.say(tr!("Copied to {folder}", folder = Phrase::path(&copy)));
        Ok(())
    }

    fn add(&mut self, file: Option<PathBuf>, shell: &mut Shell) -> Result<()> {
        let Some(file) = file else {
            let folder = Phrase::path(&shell.mods.made()?);
            shell.notices.say(tr!("You can also put a mod straight into {folder}", folder = folder));
            return Ok(());
        };
        let mods = shell.mods.clone();
        // If it does not load, its row says why.
        self.adding = Some(Job::start(move |_| Ok(Some(sharing::install(&mods, &file)?.0))));
        Ok(())
    }

    fn welcome(&mut self, Installed { listed, placement, key_changes }: Installed, shell: &mut Shell) {
        shell.store.rekey(&key_changes);
        self.show_new(&path_of(&listed.spec), shell);
        let name = Phrase::verbatim(listed.name);
        shell.notices.say(match placement {
            Placement::New => tr!("Added {name}", name = name),
            Placement::AlreadyThere => tr!("You have {name} already", name = name),
            Placement::Replaced(_) => tr!("Updated {name}. Your progress is kept.", name = name),
            Placement::Beside(other) => tr!(
                "Added {name}. {other} may have been edited, so it stays as it is.",
                name = name,
                other = Phrase::verbatim(other),
            ),
        });
    }

    fn show_folder(&self, action: ModsAction, shell: &mut Shell) -> Result<()> {
        let own = self.entries.get(self.chosen).map(|entry| path_of(&entry.listed.spec));
        let own = own.filter(|path| action == ModsAction::OpenItsFolder && path.is_dir());
        shell.file_requests.folder_to_show = Some(own.map_or_else(|| shell.mods.made(), Ok)?);
        Ok(())
    }

    fn title_of(&self, spec: &str) -> Phrase {
        self.place_of(spec).map_or_else(|| Phrase::verbatim(spec), |place| self.entries[place].title())
    }
}

impl Screen for Mods {
    type Action = ModsAction;

    fn name(&self) -> Phrase {
        tr!("Mods")
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.watcher = Watcher::new(shell.mods.path().map(Path::to_owned).into_iter().collect());
        self.list(shell);
    }

    fn keeps_focus(&self) -> bool {
        !self.has_added
    }

    fn tick(&mut self, _: f32, shell: &mut Shell) -> bool {
        let has_changed = self.watcher.poll().is_some();
        if has_changed {
            self.list(shell);
        }
        let answer = shell.file_requests.mod_to_add.take_answer();
        let asked = answer.map(|file| self.add(file, shell));
        let added = self.adding.as_ref().and_then(Job::poll).map(|installed| {
            self.adding = None;
            installed.map(|installed| self.welcome(installed, shell))
        });
        let has_news = asked.is_some() || added.is_some();
        if let Some(Err(fault)) = added.or(asked) {
            shell.notices.warn(&fault);
        }
        let has_packed = self.packing.take_if(|packing| packing.deliver(shell)).is_some();
        self.study(shell) || has_changed || has_packed || has_news
    }

    fn page(&mut self, page: &mut Page<ModsAction>, shell: &Shell) {
        shell.backdrop(page);
        let tools = row([
            small_button(Some(Symbol::Plus), tr!("Add a mod"), ModsAction::Add),
            small_button(None, tr!("Mods folder"), ModsAction::OpenModsFolder),
        ]);
        let entry_row =
            |(index, entry): (usize, &ModEntry)| list_row(entry.row(), index == self.chosen, ModsAction::Choose(index));
        let chosen = self.entries.get(self.chosen);
        let details = |entry: &ModEntry| entry.details(entry.played_on().map(|base| self.title_of(base)));
        let browser = Browser {
            title: self.name(),
            rows: [tools.gap(7.0)].into_iter().chain(self.entries.iter().enumerate().map(entry_row)).collect(),
            details: chosen.map(details).unwrap_or_default(),
            buttons: chosen.map(ModEntry::buttons).unwrap_or_default(),
            back: ModsAction::Back,
        };
        browser.show(page);
        page.suggest(ModsAction::Choose(self.chosen));
        if self.adding.is_some() {
            // It cannot be left half done.
            page.dim(page.window);
        } else if self.packing.is_some() {
            page.dim(page.window);
            page.place("packing", page.room(), page.window.center(), Packing::dialog(ModsAction::StopPacking));
            page.shortcut(Command::Back, ModsAction::StopPacking);
        }
    }

    fn point_at(&mut self, action: &ModsAction) {
        if let ModsAction::Choose(index) = action {
            self.chosen = *index;
        }
    }

    /// Goes round the games that the chosen mod can be put on: the shipped ones first.
    fn slide(&mut self, _: ModsAction, slide: Slide, shell: &mut Shell) {
        let entry = &self.entries[self.chosen];
        let others = self.entries.iter().filter(|other| other.listed != entry.listed && other.is_a_mod());
        let mut games: Vec<&ModEntry> = others.filter(|other| !other.is_add_on).collect();
        games.sort_by_key(|game| (game.origin != ModOrigin::Shipped, game.origin != ModOrigin::Player));
        let alone = (!entry.is_add_on).then_some(None);
        let bases: Vec<Option<&String>> =
            alone.into_iter().chain(games.iter().map(|it| Some(&it.listed.spec))).collect();
        let is_up = slide.is_up();
        self.entries[self.chosen].base = next_of(&bases, &entry.played_on(), is_up).flatten().cloned();
        shell.sounds.play("click");
    }

    fn act(&mut self, action: ModsAction, shell: &mut Shell) -> Navigation {
        self.has_added = false;
        let mut done = Ok(());
        match action {
            ModsAction::Choose(index) if index == self.chosen && shell.by_keyboard => return self.play(shell),
            ModsAction::Choose(index) => self.chosen = index,
            ModsAction::Play => return self.play(shell),
            ModsAction::Copy => done = self.copy(shell),
            ModsAction::Base => {}
            ModsAction::Pack => {
                let entry = &self.entries[self.chosen];
                self.packing = Some(Packing::start(&entry.listed.spec, entry.base.as_deref(), shell));
            }
            ModsAction::StopPacking => self.packing = None,
            ModsAction::OpenItsFolder | ModsAction::OpenModsFolder => done = self.show_folder(action, shell),
            ModsAction::Add => shell.file_requests.mod_to_add.ask(),
            ModsAction::Back => return Navigation::Back,
        }
        if let Err(fault) = done {
            shell.notices.warn(&fault);
        }
        Navigation::Stay
    }
}
