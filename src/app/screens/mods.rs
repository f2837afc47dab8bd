//! The player's mods, the examples and the shipped games: to play, or to copy for editing.

use std::rc::Rc;

use super::opening::open_mode;
use crate::app::mode::Mode;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::{MENU, Shell};
use crate::app::watch::Watcher;
use crate::fault::{Fault, Result};
use crate::files::{self, Listed};
use crate::language::{Phrase, tr};
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::{BAD, GOLD, MUTED};

#[derive(Default)]
pub struct Mods {
    entries: Vec<ModEntry>,
    chosen: usize,
    watcher: Watcher,
}

struct ModEntry {
    listed: Listed,
    origin: ModOrigin,
    /// Mods load one a frame, so that many or slow ones do not hold up the screen.
    loaded: Option<Result<Rc<Mode>>>,
    icon: Option<Artwork>,
}

#[derive(Clone, Copy, PartialEq)]
enum ModOrigin {
    Player,
    Example,
    Shipped,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ModsAction {
    Choose(usize),
    Play,
    Copy,
    Back,
}

impl ModEntry {
    fn load(&mut self) {
        let loaded = Mode::load(std::slice::from_ref(&self.listed.spec));
        self.icon = loaded.as_ref().ok().and_then(|mode| mode.emblem());
        self.loaded = Some(loaded);
    }

    fn mode(&self) -> Option<&Rc<Mode>> {
        self.loaded.as_ref()?.as_ref().ok()
    }

    fn title(&self) -> Phrase {
        self.mode().map_or_else(|| Phrase::verbatim(&self.listed.name), |mode| Phrase::from(&mode.rules.title))
    }

    fn icon(&self, side: f32) -> Widget<ModsAction> {
        artwork(self.icon.clone().unwrap_or_else(|| Artwork::File("icons/mods.svg".into())), side)
    }

    fn row(&self) -> [Widget<ModsAction>; 3] {
        let (tag, color) = match (&self.loaded, self.origin) {
            (Some(Err(_)), _) => (tr!("broken"), BAD),
            (_, ModOrigin::Player) => (tr!("yours"), GOLD),
            (_, ModOrigin::Example) => (tr!("example"), MUTED),
            (_, ModOrigin::Shipped) => (tr!("built in"), MUTED),
        };
        let name = if self.origin == ModOrigin::Player { Phrase::verbatim(&self.listed.name) } else { self.title() };
        [self.icon(42.0), strong(name, MEDIUM).left().growing(), body(tag, SMALL).colored(color)]
    }

    fn details(&self) -> Vec<Widget<ModsAction>> {
        let Listed { spec, name, .. } = &self.listed;
        let mut details = match &self.loaded {
            Some(Ok(mode)) => {
                vec![self.icon(190.0), heading(self.title(), SUBTITLE), body(&mode.rules.description, LARGE)]
            }
            Some(Err(fault)) => {
                let error = body(Phrase::verbatim(fault.to_string()), SMALL).colored(BAD.lighter(0.5)).left();
                vec![heading(self.title(), SUBTITLE), error]
            }
            None => Vec::new(),
        };
        let place = match self.origin {
            ModOrigin::Player => {
                tr!("Edit {file} while you play: the game follows each save.", file = Phrase::verbatim(spec))
            }
            _ => Phrase::verbatim(format!("gemwright play {name}")),
        };
        details.push(muted(place, SMALL).padded(0.0, 14.0));
        details
    }

    fn buttons(&self) -> Vec<Widget<ModsAction>> {
        let play = self.mode().map(|_| button(tr!("Play"), ModsAction::Play).primary(true));
        [button(tr!("Copy for editing"), ModsAction::Copy)].into_iter().chain(play).collect()
    }
}

impl Mods {
    fn copy(&mut self, shell: &mut Shell) -> Result<()> {
        let folder = files::mods_folder().ok_or_else(|| Fault::new("there is no data folder to copy it to"))?;
        let copy = files::copy_mod(&self.entries[self.chosen].listed.spec, &folder)?;
        self.enter(shell);
        let is_copy = |entry: &ModEntry| copy.file_name().is_some_and(|name| *name == *entry.listed.name);
        self.chosen = self.entries.iter().position(is_copy).unwrap_or(0);
        shell.notices.say(tr!("Copied to {folder}", folder = Phrase::verbatim(copy.display().to_string())));
        Ok(())
    }
}

impl Screen for Mods {
    type Action = ModsAction;

    fn name(&self) -> Phrase {
        tr!("Mods")
    }

    fn enter(&mut self, _: &mut Shell) {
        self.watcher = Watcher::new(files::mods_folder().into_iter().collect());
        let chosen = self.entries.get(self.chosen).map(|entry| entry.listed.clone());
        let lists = [
            (files::installed_mods(), ModOrigin::Player),
            (files::examples(), ModOrigin::Example),
            (files::shipped_mods(), ModOrigin::Shipped),
        ];
        let entries = lists.into_iter().flat_map(|(list, origin)| {
            list.into_iter().map(move |listed| ModEntry { listed, origin, loaded: None, icon: None })
        });
        self.entries =
            entries.filter(|entry| entry.origin != ModOrigin::Shipped || entry.listed.name != MENU).collect();
        self.chosen = self.entries.iter().position(|entry| Some(&entry.listed) == chosen.as_ref()).unwrap_or(0);
    }

    fn tick(&mut self, _: f32, shell: &mut Shell) -> bool {
        if self.watcher.poll().is_some() {
            self.enter(shell);
        }
        let mut order = [self.chosen].into_iter().chain(0..self.entries.len());
        let waiting = order.find(|&index| self.entries.get(index).is_some_and(|entry| entry.loaded.is_none()));
        let Some(index) = waiting else { return false };
        self.entries[index].load();
        true
    }

    fn page(&mut self, page: &mut Page<ModsAction>, shell: &Shell) {
        shell.backdrop(page);
        let row =
            |(index, entry): (usize, &ModEntry)| list_row(entry.row(), index == self.chosen, ModsAction::Choose(index));
        let chosen = self.entries.get(self.chosen);
        let browser = Browser {
            title: self.name(),
            rows: self.entries.iter().enumerate().map(row).collect(),
            details: chosen.map(ModEntry::details).unwrap_or_default(),
            buttons: chosen.map(ModEntry::buttons).unwrap_or_default(),
            back: ModsAction::Back,
        };
        browser.show(page);
        page.suggest(ModsAction::Choose(self.chosen));
    }

    fn point_at(&mut self, action: &ModsAction) {
        if let ModsAction::Choose(index) = action {
            self.chosen = *index;
        }
    }

    fn act(&mut self, action: ModsAction, shell: &mut Shell) -> Navigation {
        match action {
            ModsAction::Choose(index) if index == self.chosen && shell.by_keyboard => {
                return self.act(ModsAction::Play, shell);
            }
            ModsAction::Choose(index) => self.chosen = index,
            ModsAction::Play => {
                let entry = &mut self.entries[self.chosen];
                if entry.loaded.is_none() {
                    entry.load();
                }
                if let Some(mode) = entry.mode() {
                    return open_mode(mode, shell);
                }
            }
            ModsAction::Copy => {
                if let Err(fault) = self.copy(shell) {
                    shell.notices.warn(&fault);
                }
            }
            ModsAction::Back => return Navigation::Back,
        }
        Navigation::Stay
    }
}
