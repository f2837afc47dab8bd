//! What outlives a game in each mod: the tables of `rules.profile`, the badges and the statistics.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::document::{Document, Keyed};
use crate::date::Date;
use crate::engine::{Profile, ProfileChanges};
use crate::files::KeyChanges;
use crate::format::sheet::Format;
use crate::rules::Statistic;
use crate::script::Game;
use crate::session::{About, Session};

/// A game that has paid can come back only as a saved one, and a new game takes its slot. So it is forgotten only if
/// other copies of the game finish this many meanwhile.
const TICKETS_KEPT: usize = 256;

/// What one game leaves to the player.
#[derive(Clone, Debug)]
pub struct Payout {
    pub(super) about: About,
    pub(super) badges: Vec<String>,
    /// Each as this game has it, which includes the games before it.
    pub(super) statistics: BTreeMap<String, i64>,
    /// With none, the game may still pay them later.
    changes: Option<ProfileChanges>,
}

impl Payout {
    /// All that a game at rest leaves if it ends here. There is none for a game that does not count.
    pub fn of(session: &Session) -> Option<Self> {
        let payout = Self::so_far(session)?;
        let start = &payout.about.profile;
        let changes = session.game().profile().ok().filter(|_| !start.is_empty()).map(|now| now.changes_since(start));
        Some(Self { changes, ..payout })
    }

    /// What the player keeps of a game at rest even if it never ends.
    pub(super) fn so_far(session: &Session) -> Option<Self> {
        let about = &session.record().about;
        let game = session.game();
        let counts = about.ticket.is_some() && !about.practice && game.is_at_rest();
        let badges = game.world().badges().map(String::from);
        counts.then(|| Self {
            about: about.clone(),
            badges: badges.collect(),
            statistics: statistics_of(game),
            changes: None,
        })
    }
}

fn statistics_of(game: &Game) -> BTreeMap<String, i64> {
    let statistics = &game.rules().statistics;
    let profile = if statistics.is_empty() { Profile::default() } else { game.profile().unwrap_or_default() };
    let number = |statistic: &Statistic| Some((statistic.name.clone(), profile.number_at(&statistic.path)?));
    statistics.iter().filter_map(number).filter(|&(_, number)| number > 0).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct ModProfile {
    profile: Profile,
    /// Each with the date of the game that first awarded it.
    badges: BTreeMap<String, Date>,
    /// The highest that each has been.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    statistics: BTreeMap<String, i64>,
    /// The tickets of the last games that changed `profile`. They are in its file, so that a kill cannot part the two.
    paid: VecDeque<u64>,
}

/// By mod.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Profiles(BTreeMap<String, ModProfile>);

impl Document for Profiles {
    const FORMAT: Format = Format { kind: "profiles", version: 1, most_megabytes: 64 };
}

impl Keyed for Profiles {
    /// The tables of two profiles cannot be added up. If the new key has its own, the old ones stay where they are.
    fn rekey(&mut self, changes: &KeyChanges) {
        for (old_key, old) in self.0.clone() {
            let Some(key) = changes.applied_to(&old_key) else { continue };
            let new = self.0.entry(key).or_default();
            for (badge, date) in old.badges {
                new.badges.entry(badge).and_modify(|known| *known = date.min(*known)).or_insert(date);
            }
            for (name, number) in old.statistics {
                new.statistics.entry(name).and_modify(|known| *known = number.max(*known)).or_insert(number);
            }
            if new.profile.is_empty() {
                (new.profile, new.paid) = (old.profile, old.paid);
            } else if !old.profile.is_empty() {
                continue;
            }
            if !changes.keeps_the_old {
                self.0.remove(&old_key);
            }
        }
    }
}

impl Profiles {
    pub fn profile(&self, rules: &str) -> Profile {
        self.0.get(rules).map(|kept| kept.profile.clone()).unwrap_or_default()
    }

    pub fn badge(&self, rules: &str, badge: &str) -> Option<Date> {
        self.0.get(rules)?.badges.get(badge).copied()
    }

    pub fn statistic(&self, rules: &str, statistic: &str) -> i64 {
        self.0.get(rules).and_then(|kept| kept.statistics.get(statistic)).copied().unwrap_or(0)
    }

    /// Doing this twice equals doing it once, and so does paying a later state of the same game.
    pub fn pay(&mut self, Payout { about, badges, statistics, changes }: &Payout) {
        let kept = self.0.entry(about.rules.clone()).or_default();
        for badge in badges {
            kept.badges.entry(badge.clone()).or_insert(about.date);
        }
        for (name, &number) in statistics {
            let highest = kept.statistics.entry(name.clone()).or_default();
            *highest = number.max(*highest);
        }
        if let Some((changes, ticket)) = changes.as_ref().zip(about.ticket)
            && !kept.paid.contains(&ticket)
        {
            kept.profile.apply(changes);
            kept.paid.push_front(ticket);
            kept.paid.truncate(TICKETS_KEPT);
        }
    }
}
