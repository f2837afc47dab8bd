//! The menu of a mode that has pages but no levels, and so no map to put their buttons on.

use std::rc::Rc;

use super::menu_page::MenuPage;
use super::play::Play;
use crate::app::mode::{Mode, Skin};
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::rules::ScreenId;
use crate::ui::Page;
use crate::ui::widgets::*;

pub struct ModeMenu {
    mode: Rc<Mode>,
    has_saved_game: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ModeMenuAction {
    Play,
    Page(ScreenId),
    Back,
}

impl ModeMenu {
    pub fn new(mode: Rc<Mode>) -> Self {
        Self { mode, has_saved_game: false }
    }
}

impl Screen for ModeMenu {
    type Action = ModeMenuAction;

    fn name(&self) -> Phrase {
        Phrase::joined(" - ", [Phrase::from(&self.mode.rules.title), tr!("Menu")])
    }

    fn skin(&self) -> Option<Skin> {
        Some(Skin::of(&self.mode))
    }

    fn enter(&mut self, shell: &mut Shell) {
        // Pages may have been edited during a game.
        if let Ok(mode) = self.mode.reloaded(&mut shell.store) {
            self.mode = mode;
        }
        self.has_saved_game = shell.store.saved_games().iter().any(|saved| saved.rules == self.mode.key);
    }

    fn page(&mut self, page: &mut Page<ModeMenuAction>, shell: &Shell) {
        let rules = &self.mode.rules;
        let play = button(if self.has_saved_game { tr!("Continue") } else { tr!("Play") }, ModeMenuAction::Play);
        let content = scroll("menu", rules.icon.as_ref().map(|icon| picture(icon, 136.0)))
            .with((!rules.description.is_empty()).then(|| body(&rules.description, LARGE).padded(0.0, 6.0)))
            .with([play.primary(true).height(66.0)])
            .with(MenuPage::buttons(&self.mode, ModeMenuAction::Page));
        shell.backdrop(page);
        page.show(dialog(Phrase::from(&rules.title), [content, way_back(ModeMenuAction::Back)]).gap(20.0).width(560.0));
        page.suggest(ModeMenuAction::Play);
        page.shortcut(Command::Back, ModeMenuAction::Back);
    }

    fn act(&mut self, action: ModeMenuAction, shell: &mut Shell) -> Navigation {
        match action {
            ModeMenuAction::Play => Navigation::try_open(Play::after_a_menu(&self.mode, shell), shell),
            ModeMenuAction::Page(id) => Navigation::open(MenuPage::new(&self.mode, id)),
            ModeMenuAction::Back => Navigation::Back,
        }
    }
}
