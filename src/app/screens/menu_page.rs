//! A page that a mode's scripts add to its menu, such as a calendar or a list of unlocks.

use std::rc::Rc;

use super::play::Play;
use crate::app::mode::{Mode, Skin};
use crate::app::notices::report;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::app::watch::Watcher;
use crate::engine::{Action, OpenScreen};
use crate::fault::Result;
use crate::language::Phrase;
use crate::platform::Command;
use crate::rules::ScreenId;
use crate::ui::Page;
use crate::ui::game::{self, ItemControls, ItemId};
use crate::ui::widgets::*;
use crate::view::palette::BAD;

pub struct MenuPage {
    mode: Rc<Mode>,
    id: ScreenId,
    /// As it was last drawn, with the mode whose rules its items are in.
    drawn: Option<Result<(OpenScreen, Rc<Mode>)>>,
    watcher: Watcher,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MenuPageAction {
    Item(ItemId),
    Back,
}

impl MenuPage {
    pub fn new(mode: &Rc<Mode>, id: ScreenId) -> Self {
        Self { mode: mode.clone(), id, drawn: None, watcher: Watcher::new(mode.sources.watched()) }
    }

    /// One for each page of a mode.
    pub fn buttons<A>(mode: &Mode, open: fn(ScreenId) -> A) -> impl Iterator<Item = Widget<A>> {
        mode.rules.pages().map(move |(id, label)| button(label.clone(), open(id)))
    }

    fn label(&self) -> Phrase {
        self.mode.rules.screen(self.id).menu.clone().unwrap_or_default()
    }

    /// With the scripts as they are now.
    fn draw(&self, shell: &mut Shell) -> Result<(OpenScreen, Rc<Mode>)> {
        let mode = self.mode.reloaded(&mut shell.store)?;
        let id = mode.rules.find_page(&self.mode.rules.screen(self.id).name)?;
        Ok((mode.page(id, &mut shell.store)?, mode))
    }
}

impl Screen for MenuPage {
    type Action = MenuPageAction;

    fn name(&self) -> Phrase {
        Phrase::joined(" - ", [Phrase::from(&self.mode.rules.title), self.label()])
    }

    fn skin(&self) -> Option<Skin> {
        Some(Skin::of(&self.mode))
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.drawn = Some(self.draw(shell).inspect_err(report));
    }

    fn tick(&mut self, _: f32, shell: &mut Shell) -> bool {
        let Some(edits) = self.watcher.poll() else { return false };
        shell.assets_are_stale |= edits.assets;
        self.enter(shell);
        true
    }

    fn page(&mut self, page: &mut Page<MenuPageAction>, shell: &Shell) {
        shell.backdrop(page);
        let back = way_back(MenuPageAction::Back);
        match &self.drawn {
            Some(Ok((open, mode))) => {
                game::screen(page, open, &mode.rules, Some(&ItemControls::new(MenuPageAction::Item)), Some(back));
            }
            Some(Err(fault)) => {
                let error = body(Phrase::verbatim(fault.to_string()), SMALL).colored(BAD.lighter(0.5)).left();
                page.show(dialog(self.label(), [scroll("fault", [error]), back]).width(900.0));
            }
            None => {}
        }
        page.shortcut(Command::Back, MenuPageAction::Back);
    }

    fn act(&mut self, action: MenuPageAction, shell: &mut Shell) -> Navigation {
        let (MenuPageAction::Item(id), Some(Ok((open, mode)))) = (action, &self.drawn) else { return Navigation::Back };
        match id.press_in(&open.items).map(|press| &press.action) {
            Some(Action::Start { level, date }) => {
                let level = level.as_deref().or(mode.rules.levels.first().map(|first| first.id.as_str()));
                return Navigation::try_open(Play::begin(mode, level, *date, shell), shell);
            }
            Some(Action::Copy(text)) => shell.copied = Some(text.clone()),
            _ => {}
        }
        Navigation::Stay
    }
}
