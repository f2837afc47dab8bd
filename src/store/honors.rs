//! The part of [`Store`] that keeps badges and statistics, and pools those of the shipped modes.

use super::Store;
use super::profiles::Payout;
use crate::date::Date;
use crate::rules::{Badge, Rules, Statistic};
use crate::session::Session;

/// Whose badges and statistics are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Own,
    /// Those of all shipped modes. Any other mod has only its own, so that no mod can spoil them.
    Shared,
}

impl Scope {
    fn of(badge: &Badge) -> Self {
        if badge.is_shared { Self::Shared } else { Self::Own }
    }
}

impl Store {
    pub fn is_shipped(&self, rules: &str) -> bool {
        self.shipped.iter().any(|key| key == rules)
    }

    /// The day on which the player earned a badge, if they have.
    pub fn badge(&self, rules: &str, badge: &Badge) -> Option<Date> {
        self.keys_in(Scope::of(badge), rules).into_iter().filter_map(|key| self.profiles.badge(key, &badge.name)).min()
    }

    pub fn statistic(&self, scope: Scope, rules: &str, statistic: &Statistic) -> i64 {
        self.statistic_with(0, scope, rules, statistic)
    }

    /// What the statistic of a badge stands at, if it has one. `declared` are the rules that have the badge.
    pub fn way_to(&self, rules: &str, declared: &Rules, badge: &Badge) -> Option<i64> {
        Some(self.statistic(Scope::of(badge), rules, &declared.statistics[badge.milestone?.statistic]))
    }

    /// The badges that the player has earned since the last call, and never before.
    pub fn take_new_badges(&mut self) -> Vec<Badge> {
        std::mem::take(&mut self.new_badges)
    }

    /// A game may never end, so its badges do not wait for that.
    pub(super) fn keep_badges(&mut self, session: &Session) {
        let key = &session.record().about.rules;
        let rules = session.game().rules();
        let is_awarded = |badge: &Badge| session.game().world().badges().any(|name| name == badge.name);
        let may_be_new =
            |badge: &&Badge| (badge.milestone.is_some() || is_awarded(badge)) && self.badge(key, badge).is_none();
        let mut new: Vec<&Badge> = rules.badges.iter().filter(may_be_new).collect();
        let Some(mut payout) = (!new.is_empty()).then(|| Payout::so_far(session)).flatten() else { return };
        new.retain(|badge| is_awarded(badge) || self.reaches_milestone(&payout, rules, badge));
        if !new.is_empty() {
            payout.badges = new.iter().map(|badge| badge.name.clone()).collect();
            self.new_badges.extend(new.into_iter().cloned());
            self.pay(payout);
        }
    }

    /// Nor do its statistics. They change with every move, so they are written only as the player leaves.
    pub(super) fn keep_statistics(&mut self, session: &Session) {
        if let Some(payout) = Payout::so_far(session).filter(|payout| !payout.statistics.is_empty()) {
            self.pay(payout);
        }
    }

    fn reaches_milestone(&self, payout: &Payout, rules: &Rules, badge: &Badge) -> bool {
        badge.milestone.is_some_and(|milestone| {
            let statistic = &rules.statistics[milestone.statistic];
            let in_play = payout.statistics.get(&statistic.name).copied().unwrap_or(0);
            self.statistic_with(in_play, Scope::of(badge), &payout.about.rules, statistic) >= milestone.need
        })
    }

    /// As it will be once the mod's own number has reached `in_play`.
    fn statistic_with(&self, in_play: i64, scope: Scope, rules: &str, statistic: &Statistic) -> i64 {
        let number = |key| self.profiles.statistic(key, &statistic.name).max(if key == rules { in_play } else { 0 });
        statistic.total.of(self.keys_in(scope, rules).into_iter().map(number))
    }

    fn keys_in<'a>(&'a self, scope: Scope, rules: &'a str) -> Vec<&'a str> {
        match scope {
            Scope::Shared if self.is_shipped(rules) => self.shipped.iter().map(String::as_str).collect(),
            _ => vec![rules],
        }
    }
}
