//! The badges and statistics that are listed together: those of one mod, or those that the shipped modes share.

use std::rc::Rc;

use crate::app::mode::{GAME_ICON, MOD_ICON, Mode};
use crate::language::{Phrase, tr};
use crate::rules::{Badge, Statistic};
use crate::store::{Scope, Store};
use crate::ui::widgets::Artwork;

/// Each badge and statistic comes with the mod that declared it, which has its picture.
pub struct Collection {
    pub title: Phrase,
    pub emblem: Artwork,
    pub scope: Scope,
    pub badges: Vec<(Rc<Mode>, Badge)>,
    pub statistics: Vec<(Rc<Mode>, Statistic)>,
}

impl Collection {
    pub fn of_all_modes() -> Self {
        Self {
            title: tr!("All modes"),
            emblem: Artwork::File(GAME_ICON.into()),
            scope: Scope::Shared,
            badges: Vec::new(),
            statistics: Vec::new(),
        }
    }

    /// What a mod has by itself. There is none until it has a badge or a number to show.
    pub fn of(mode: &Rc<Mode>, store: &Store) -> Option<Self> {
        let is_own = |badge: &&Badge| !(badge.is_shared && store.is_shipped(&mode.key));
        let badges: Vec<_> = mode.rules.badges.iter().filter(is_own).map(|it| (mode.clone(), it.clone())).collect();
        let is_counted = |statistic: &&Statistic| store.statistic(Scope::Own, &mode.key, statistic) > 0;
        let statistics: Vec<_> =
            mode.rules.statistics.iter().filter(is_counted).map(|it| (mode.clone(), it.clone())).collect();
        // A mod that only builds on a shipped mode has all of that one's badges, and is listed once it is played.
        let has_news = badges.iter().any(|(_, badge)| !badge.is_shared || store.badge(&mode.key, badge).is_some());
        (has_news || !statistics.is_empty()).then(|| Self {
            title: Phrase::from(&mode.rules.title),
            emblem: mode.emblem().unwrap_or_else(|| Artwork::File(MOD_ICON.into())),
            scope: Scope::Own,
            badges,
            statistics,
        })
    }

    /// Adds what a shipped mode shares, unless another has brought it.
    pub fn pool(&mut self, mode: &Rc<Mode>) {
        for badge in mode.rules.badges.iter().filter(|badge| badge.is_shared) {
            if self.badges.iter().all(|(_, known)| known.name != badge.name) {
                self.badges.push((mode.clone(), badge.clone()));
            }
        }
        for statistic in &mode.rules.statistics {
            if self.statistics.iter().all(|(_, known)| known.name != statistic.name) {
                self.statistics.push((mode.clone(), statistic.clone()));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.badges.is_empty() && self.statistics.is_empty()
    }

    /// How many of its badges have been earned, and how many it has.
    pub fn tally(&self, store: &Store) -> [i64; 2] {
        let earned = self.badges.iter().filter(|(mode, badge)| store.badge(&mode.key, badge).is_some());
        [earned.count() as i64, self.badges.len() as i64]
    }

    /// The paths of all its pictures.
    pub fn pictures(&self) -> impl Iterator<Item = (&Mode, &String)> {
        let badges = self.badges.iter().filter_map(|(mode, badge)| Some((&**mode, badge.art.as_ref()?)));
        badges.chain(self.statistics.iter().filter_map(|(mode, statistic)| Some((&**mode, statistic.icon.as_ref()?))))
    }
}
