//! Screens, and the numbers of the side panel that a script may hide.

use super::{CallbackId, Rules, find};
use crate::fault::{Fault, Result};
use crate::language::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenId(u16);

#[derive(Clone, Debug)]
pub struct Screen {
    pub name: String,
    pub title: Option<Phrase>,
    /// With this it is a page of its mode's menu, outside any game, and this is what its button says.
    pub menu: Option<Phrase>,
    pub draw: CallbackId,
}

/// A number that the side panel shows by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelNumber {
    Score,
    Waves,
    Moves,
    Time,
    Stars,
    Goals,
}

impl PanelNumber {
    pub const NAMES: [&str; 6] = ["score", "waves", "moves", "time", "stars", "goals"];

    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Score, Self::Waves, Self::Moves, Self::Time, Self::Stars, Self::Goals];
        all.into_iter().find(|&number| Self::NAMES[number as usize] == name)
    }
}

impl Rules {
    pub fn screen(&self, id: ScreenId) -> &Screen {
        &self.screens[usize::from(id.0)]
    }

    pub fn find_screen(&self, name: &str) -> Result<ScreenId> {
        find("screen", name, self.screens.iter().map(|screen| &screen.name)).map(|index| ScreenId(index as u16))
    }

    /// The screens that a game may open.
    pub fn game_screens(&self) -> impl Iterator<Item = ScreenId> {
        (0..).map(ScreenId).zip(&self.screens).filter(|(_, screen)| screen.menu.is_none()).map(|(id, _)| id)
    }

    /// The pages of the mode's menu, each with the text of its button.
    pub fn pages(&self) -> impl Iterator<Item = (ScreenId, &Phrase)> {
        (0..).map(ScreenId).zip(&self.screens).filter_map(|(id, screen)| Some((id, screen.menu.as_ref()?)))
    }

    pub fn find_page(&self, name: &str) -> Result<ScreenId> {
        let names = self.pages().map(|(id, _)| &self.screen(id).name);
        let id = self.find_screen(name).ok().filter(|&id| self.screen(id).menu.is_some());
        id.ok_or_else(|| Fault::unknown("menu page", name, "", names))
    }
}
