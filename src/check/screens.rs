//! Draws every screen and every menu page, whether or not a bot gets there.

use std::collections::{BTreeMap, BTreeSet};

use super::seen_text::SeenText;
use crate::engine::{Icon, Item, Start};
use crate::fault::Fault;
use crate::script::Game;

#[derive(Default)]
pub struct ScreenTour {
    /// The names of those that were drawn at least once.
    drawn: BTreeSet<String>,
    /// Why each could not be drawn out of its turn. One may rely on what the script sets up as it opens it, so this
    /// counts only against a screen that was never drawn.
    untimely: BTreeMap<String, Fault>,
    page_faults: Vec<Fault>,
    /// Of all items, on screens or not.
    pub pictures: BTreeSet<String>,
    pub text: SeenText,
}

impl ScreenTour {
    pub fn note_items(&mut self, items: &[Item]) {
        for phrase in Item::all(items).flat_map(|item| item.phrases().chain(&item.tip)) {
            self.text.note(phrase);
        }
        for icon in Item::all(items).filter_map(Item::icon) {
            if let Icon::Picture(path) = icon {
                self.pictures.insert(path.clone());
            }
        }
    }

    pub fn note_screen(&mut self, name: &str, items: &[Item]) {
        self.drawn.insert(name.into());
        self.note_items(items);
    }

    /// Draws the screens that have not been seen, in the game as it stands.
    pub fn draw_unseen(&mut self, game: &mut Game) {
        let rules = game.rules().clone();
        for id in rules.game_screens() {
            let name = &rules.screen(id).name;
            if self.drawn.contains(name) {
                continue;
            }
            match game.draw(id) {
                Ok(screen) => self.note_screen(name, &screen.items),
                Err(fault) => _ = self.untimely.entry(name.clone()).or_insert(fault),
            }
        }
    }

    /// Draws the pages for the profile and the date of `start`. That ends the game that `game` held.
    pub fn draw_pages(&mut self, game: &mut Game, start: &Start) {
        for (id, _) in game.rules().clone().pages() {
            match game.page(id, start) {
                Ok(page) => self.note_items(&page.items),
                Err(fault) if self.page_faults.iter().any(|known| known.is_same(&fault)) => {}
                Err(fault) => self.page_faults.push(fault),
            }
        }
    }

    pub fn absorb(&mut self, other: Self) {
        self.drawn.extend(other.drawn);
        self.pictures.extend(other.pictures);
        self.text.absorb(other.text);
        self.page_faults.extend(other.page_faults);
        for (name, fault) in other.untimely {
            self.untimely.entry(name).or_insert(fault);
        }
    }

    /// Games that were `cut_short` by a fault may have been on their way to a screen, or have failed at that very one.
    pub fn faults(&self, cut_short: bool) -> Vec<Fault> {
        let never_drawn = self.untimely.iter().filter(|(name, _)| !cut_short && !self.drawn.contains(*name));
        let explained = never_drawn.map(|(name, fault)| {
            fault.clone().within(format_args!("no bot got to screen {name:?}, so it was drawn unopened"))
        });
        explained.chain(self.page_faults.iter().cloned()).collect()
    }
}
