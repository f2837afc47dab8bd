//! How far the player has come in each mod's levels.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{Document, Keyed, Merge, take_rekeyed};
use crate::files::KeyChanges;
use crate::format::sheet::Format;

/// The best that has been done on a level, over all tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelProgress {
    pub won: bool,
    pub stars: u32,
    pub best: i64,
}

/// By mod, then by level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct AllProgress(BTreeMap<String, BTreeMap<String, LevelProgress>>);

impl AllProgress {
    pub fn of_one(rules: &str, level: &str, progress: LevelProgress) -> Self {
        Self([(rules.into(), [(level.into(), progress)].into())].into())
    }

    pub fn level(&self, rules: &str, level: &str) -> LevelProgress {
        self.0.get(rules).and_then(|levels| levels.get(level)).copied().unwrap_or_default()
    }

    pub fn stars(&self, rules: &str) -> u32 {
        let levels = self.0.get(rules).into_iter().flat_map(BTreeMap::values);
        levels.fold(0, |sum, level| sum.saturating_add(level.stars))
    }
}

impl Document for AllProgress {
    const FORMAT: Format = Format { kind: "progress", version: 1, most_megabytes: 16 };
}

impl Keyed for AllProgress {
    fn rekey(&mut self, changes: &KeyChanges) {
        for (key, levels) in take_rekeyed(&mut self.0, changes) {
            self.merge(&Self([(key, levels)].into()));
        }
    }
}

impl Merge for AllProgress {
    fn merge(&mut self, later: &Self) {
        for (rules, levels) in &later.0 {
            let known = self.0.entry(rules.clone()).or_default();
            for (level, new) in levels {
                let old = known.entry(level.clone()).or_insert(*new);
                *old = LevelProgress {
                    won: old.won || new.won,
                    stars: old.stars.max(new.stars),
                    best: old.best.max(new.best),
                };
            }
        }
    }
}
