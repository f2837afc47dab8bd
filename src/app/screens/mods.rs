//! The player's mods, the examples and the shipped games: to play, or to copy for editing.

use std::rc::Rc;

use super::opening::open_mode;
use crate::app::mode::Mode;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::{MENU, Shell};
use crate::app::watch::Watcher;
use crate::fault::{Fault, Result};
use crate::files::{self, Listed};
use crate::ui::{Browser, Page, Pager};
use crate::view::palette::{BAD, GOLD, MUTED};
use crate::view::{Button, Canvas, Kit, Rect, Style, Tint};

const ICON_SIDE: f32 = 192.0;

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
    /// Drawn beforehand, since it may lie in the mod's own folder.
    icon: Option<Canvas>,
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
    Turn(usize),
    Play,
    Copy,
    Back,
}

impl ModEntry {
    fn load(&mut self) {
        let loaded = Mode::load(std::slice::from_ref(&self.listed.spec));
        self.icon = loaded.as_ref().ok().and_then(|mode| {
            let path = mode.rules.icon.as_deref().or_else(|| mode.rules.gems.iter().find_map(|gem| gem.art.as_deref()));
            Some(Kit::new(mode.sources.clone()).pictures.get(path?, ICON_SIDE, ICON_SIDE)?.canvas().clone())
        });
        self.loaded = Some(loaded);
    }

    fn mode(&self) -> Option<&Rc<Mode>> {
        self.loaded.as_ref()?.as_ref().ok()
    }

    fn title(&self) -> &str {
        self.mode().map_or(&self.listed.name, |mode| &mode.rules.title)
    }

    fn draw_icon(&self, page: &mut Page<ModsAction>, rect: Rect) {
        let Some(icon) = &self.icon else { return page.picture("icons/mods.svg", rect) };
        let scale = rect.h / ICON_SIDE;
        let place = Rect::around(rect.center(), icon.bounds().w * scale, icon.bounds().h * scale).round();
        page.paint(|canvas, _| {
            let small = icon.resized(place.w as usize, place.h as usize);
            canvas.draw_scaled(&small, place, Tint::NONE);
        });
    }

    fn row(&self, page: &mut Page<ModsAction>, rect: Rect) {
        let mut inside = rect.pad(10.0 * page.unit, 5.0 * page.unit);
        self.draw_icon(page, inside.cut_left(inside.h));
        inside.cut_left(10.0 * page.unit);
        let (tag, color) = match (&self.loaded, self.origin) {
            (Some(Err(_)), _) => ("broken", BAD),
            (_, ModOrigin::Player) => ("yours", GOLD),
            (_, ModOrigin::Example) => ("example", MUTED),
            (_, ModOrigin::Shipped) => ("built in", MUTED),
        };
        page.text(tag, inside.cut_right(80.0 * page.unit), Style::new(17.0 * page.unit, color).regular().right());
        let name = if self.origin == ModOrigin::Player { &self.listed.name } else { self.title() };
        page.text(name, inside, page.strong(22.0).left());
    }

    fn details(&self, page: &mut Page<ModsAction>, mut room: Rect) {
        let unit = page.unit;
        let mut buttons = page.footer(&mut room);
        page.well(room);
        room = room.inset(18.0 * unit);
        let place = match self.origin {
            ModOrigin::Player => format!("Edit {} while you play: the game follows each save.", self.listed.spec),
            _ => format!("gemwright play {}", self.listed.name),
        };
        page.paragraph(&place, room.cut_bottom(52.0 * unit), page.muted(17.0));
        if let Some(Err(fault)) = &self.loaded {
            page.text(self.title(), room.cut_top(44.0 * unit), Style::heading(32.0 * unit));
            page.paragraph(&fault.to_string(), room, Style::new(19.0 * unit, BAD.lighter(0.5)).regular().left());
        } else if let Some(mode) = self.mode() {
            self.draw_icon(page, room.cut_top((room.h * 0.4).min(190.0 * unit)));
            page.text(self.title(), room.cut_top(56.0 * unit), Style::heading(36.0 * unit));
            page.paragraph(&mode.rules.description, room.cut_top(170.0 * unit), page.body(23.0));
            let play = buttons.cut_right(buttons.w * 0.42);
            page.button_like(play, Button { label: "Play", primary: true, ..Default::default() }, ModsAction::Play);
            buttons.cut_right(12.0 * unit);
        }
        page.button(buttons, "Copy for editing", ModsAction::Copy);
    }
}

impl Mods {
    fn copy(&mut self, shell: &mut Shell) -> Result<()> {
        let folder = files::mods_folder().ok_or_else(|| Fault::new("there is no data folder to copy it to"))?;
        let copy = files::copy_mod(&self.entries[self.chosen].listed.spec, &folder)?;
        self.enter(shell);
        let is_copy = |entry: &ModEntry| copy.file_name().is_some_and(|name| *name == *entry.listed.name);
        self.chosen = self.entries.iter().position(is_copy).unwrap_or(0);
        shell.notices.say(&format!("Copied to {}", copy.display()));
        Ok(())
    }
}

impl Screen for Mods {
    type Action = ModsAction;

    fn name(&self) -> String {
        "Mods".into()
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
        let room = page.panel("Mods", 1000.0, if page.is_tall() { 1020.0 } else { 740.0 });
        let Browser { list, details, page_buttons } = page.browser(room, ModsAction::Back);
        let pager = Pager::new(self.entries.len(), self.chosen, list, 60.0 * page.unit);
        for index in pager.shown.clone() {
            page.row(pager.row(index), index == self.chosen, ModsAction::Choose(index));
            self.entries[index].row(page, pager.row(index));
        }
        page.suggest(ModsAction::Choose(self.chosen));
        if let Some(entry) = self.entries.get(self.chosen) {
            entry.details(page, details);
        }
        pager.buttons(page, page_buttons, ModsAction::Turn);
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
            ModsAction::Choose(index) | ModsAction::Turn(index) => self.chosen = index,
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
