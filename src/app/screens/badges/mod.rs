//! The badges of every mod, both those that the player has earned and those still to come, and its statistics.

mod collection;

use std::collections::{HashMap, HashSet, VecDeque};

use self::collection::Collection;
use crate::app::mode::Mode;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::files;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::rules::{Badge, Statistic};
use crate::store::Store;
use crate::ui::Page;
use crate::ui::game::fraction;
use crate::ui::widgets::*;
use crate::view::palette::{GOLD, PALE_GOLD, TEXT};
use crate::view::share;

const PLAIN_ART: &str = "icons/star.svg";
const PICTURES_IN_A_FRAME: usize = 4;

// In units.
const BADGE_PICTURE: f32 = 68.0;
const STATISTIC_PICTURE: f32 = 36.0;

#[derive(Default)]
pub struct Badges {
    /// The specs of the mods that are yet to be looked at. They load one a frame, so that the screen comes at once.
    unread: VecDeque<Vec<String>>,
    /// The keys of the others.
    read: HashSet<String>,
    collections: Vec<Collection>,
    chosen: usize,
    prefers_statistics: bool,
    /// The chosen collection's pictures, by their path.
    art: HashMap<String, Option<Artwork>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BadgesAction {
    Choose(usize),
    /// A badge or a statistic. It does nothing, but the keyboard scrolls to it.
    Entry(usize),
    ShowBadges,
    ShowStatistics,
    Back,
}

impl Badges {
    pub fn new(shell: &Shell) -> Self {
        let mut all = Collection::of_all_modes();
        let mut badges = Self::default();
        // The shipped modes are needed at once, since they make up the first collection.
        let mut shipped: Vec<_> = Mode::load_shipped().into_iter().flatten().collect();
        shipped.sort_by_key(|mode| mode.rules.menu.unwrap_or(i64::MAX));
        for mode in shipped {
            all.pool(&mode);
            badges.read.insert(mode.key.clone());
            badges.collections.extend(Collection::of(&mode, &shell.store));
        }
        badges.collections.splice(..0, (!all.is_empty()).then_some(all));
        let listed = shell.mods.mods().into_iter().chain(files::examples());
        let played_by_path = Some(shell.store.settings().last_mods.clone()).filter(|specs| !specs.is_empty());
        Self { unread: listed.map(|listed| vec![listed.spec]).chain(played_by_path).collect(), ..badges }
    }

    /// A mod that does not load shows its error under Mods.
    fn read_next_mod(&mut self, store: &Store) -> bool {
        let Some(specs) = self.unread.pop_front() else { return false };
        if let Some(mode) = Mode::load(&specs).ok().filter(|mode| self.read.insert(mode.key.clone())) {
            self.collections.extend(Collection::of(&mode, store));
        }
        true
    }

    fn draw_next_picture(&mut self) -> bool {
        let Some(chosen) = self.collections.get(self.chosen) else { return false };
        let Some((mode, path)) = chosen.pictures().find(|(_, path)| !self.art.contains_key(*path)) else {
            return false;
        };
        self.art.insert(path.clone(), mode.artwork(path));
        true
    }

    fn picture(&self, path: Option<&String>, side: f32) -> Widget<BadgesAction> {
        let art = path.and_then(|path| self.art.get(path)?.clone());
        artwork(art.unwrap_or_else(|| Artwork::File(PLAIN_ART.into())), side).width(side).narrowest(side)
    }

    fn row(&self, index: usize, store: &Store) -> Widget<BadgesAction> {
        let collection = &self.collections[index];
        let [earned, all] = collection.tally(store);
        let parts = [artwork(collection.emblem.clone(), 42.0), strong(&collection.title, MEDIUM).left().growing()];
        list_row(parts, index == self.chosen, BadgesAction::Choose(index))
            .with((all > 0).then(|| muted(fraction(earned, all), MEDIUM)))
    }

    fn shows_statistics(&self, chosen: &Collection) -> bool {
        chosen.badges.is_empty() || (self.prefers_statistics && !chosen.statistics.is_empty())
    }

    fn details(&self, chosen: &Collection, store: &Store) -> Vec<Widget<BadgesAction>> {
        let title = heading(&chosen.title, SUBTITLE);
        let entries = |entries: Vec<_>| column(entries).gap(8.0).stretchy().settling(Settling::Top);
        if self.shows_statistics(chosen) {
            let lines = chosen.statistics.iter().enumerate().map(|(index, (mode, statistic))| {
                let number = store.statistic(chosen.scope, &mode.key, statistic);
                self.line(statistic, number).readable(BadgesAction::Entry(index), None)
            });
            return vec![title, entries(lines.collect())];
        }
        let cards = chosen.badges.iter().enumerate();
        let cards = cards.map(|(index, (mode, badge))| self.card(mode, badge, BadgesAction::Entry(index), store));
        let [earned, all] = chosen.tally(store);
        vec![title, bar(share(earned as f64, all as f64), GOLD, 14.0), entries(cards.collect())]
    }

    fn line(&self, statistic: &Statistic, number: i64) -> Widget<BadgesAction> {
        let parts = [
            self.picture(statistic.icon.as_ref(), STATISTIC_PICTURE),
            strong(&statistic.title, MEDIUM).left().growing(),
            strong(number, LARGE).colored(PALE_GOLD).right(),
        ];
        row(parts).in_well().padded(14.0, 5.0)
    }

    fn card(&self, mode: &Mode, badge: &Badge, identity: BadgesAction, store: &Store) -> Widget<BadgesAction> {
        let earned = store.badge(&mode.key, badge);
        let date = earned.map(|date| body(Phrase::verbatim(date.to_string()), SMALL).colored(PALE_GOLD));
        let color = if earned.is_some() { GOLD } else { TEXT };
        let title = row([strong(&badge.title, MEDIUM).colored(color).left().growing()]).with(date);
        let description = (!badge.description.is_empty()).then(|| body(&badge.description, SMALL).left());
        let way = earned.is_none().then(|| way_to(mode, badge, store)).flatten();
        let words = column([title]).with(description).with(way).gap(0.0).growing();
        let picture = self.picture(badge.art.as_ref(), BADGE_PICTURE);
        // Of one that is still to come only the picture is dim, since its words say what to do.
        let card = match earned {
            Some(_) => card(None, [row([picture, words])]).on(identity),
            None => row([card(None, [picture]).padded(2.0, 2.0).share(0.0).disabled(true), words]).in_well(),
        };
        card.padded(12.0, 8.0).readable(identity, None)
    }

    /// Only a collection that has both needs them.
    fn tabs(&self, chosen: &Collection) -> Vec<Widget<BadgesAction>> {
        if chosen.badges.is_empty() || chosen.statistics.is_empty() {
            return Vec::new();
        }
        vec![
            button(tr!("Badges"), BadgesAction::ShowBadges).primary(!self.prefers_statistics),
            button(tr!("Statistics"), BadgesAction::ShowStatistics).primary(self.prefers_statistics),
        ]
    }
}

/// How near a badge's statistic is to what it needs.
fn way_to(mode: &Mode, badge: &Badge, store: &Store) -> Option<Widget<BadgesAction>> {
    let milestone = badge.milestone?;
    let have = store.way_to(&mode.key, &mode.rules, badge)?.min(milestone.need);
    let numbers = strong(fraction(have, milestone.need), SMALL);
    Some(row([bar(share(have as f64, milestone.need as f64), GOLD, 10.0).growing(), numbers.right()]))
}

impl Screen for Badges {
    type Action = BadgesAction;

    fn name(&self) -> Phrase {
        tr!("Badges")
    }

    fn tick(&mut self, _: f32, shell: &mut Shell) -> bool {
        let drawn = (0..PICTURES_IN_A_FRAME).take_while(|_| self.draw_next_picture()).count();
        drawn > 0 || self.read_next_mod(&shell.store)
    }

    fn page(&mut self, page: &mut Page<BadgesAction>, shell: &Shell) {
        shell.backdrop(page);
        if self.collections.is_empty() && self.unread.is_empty() {
            let words = body(tr!("No game or mod here has any badges to earn."), LARGE);
            page.show(
                dialog(self.name(), [picture(PLAIN_ART, 130.0), words, way_back(BadgesAction::Back)])
                    .gap(22.0)
                    .width(600.0),
            );
            return page.shortcut(Command::Back, BadgesAction::Back);
        }
        let chosen = self.collections.get(self.chosen);
        let browser = Browser {
            title: tr!("Badges and statistics"),
            rows: (0..self.collections.len()).map(|index| self.row(index, &shell.store)).collect(),
            details: chosen.map(|chosen| self.details(chosen, &shell.store)).unwrap_or_default(),
            buttons: chosen.map(|chosen| self.tabs(chosen)).unwrap_or_default(),
            back: BadgesAction::Back,
        };
        browser.show(page);
        page.suggest(BadgesAction::Choose(self.chosen));
    }

    fn point_at(&mut self, action: &BadgesAction) {
        if let BadgesAction::Choose(index) = *action
            && index != self.chosen
        {
            self.chosen = index;
            self.art.clear();
        }
    }

    fn act(&mut self, action: BadgesAction, _: &mut Shell) -> Navigation {
        match action {
            BadgesAction::Back => return Navigation::Back,
            BadgesAction::ShowBadges => self.prefers_statistics = false,
            BadgesAction::ShowStatistics => self.prefers_statistics = true,
            BadgesAction::Choose(_) | BadgesAction::Entry(_) => self.point_at(&action),
        }
        Navigation::Stay
    }
}
