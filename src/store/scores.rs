//! High scores, which also say whose replays are kept: the best game and the latest, of each mod and level.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::{Document, Keyed, Merge, take_rekeyed};
use super::folder::file_stem;
use super::records::REPLAYS;
use crate::files::KeyChanges;
use crate::format::sheet::Format;

/// How many games a table keeps.
pub const PLACES: usize = 10;

/// A finished game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub score: i64,
    pub moves: usize,
    pub seed: u64,
    pub won: bool,
    pub stars: u32,
    /// Milliseconds since 1970.
    pub when: u64,
}

impl Score {
    /// A game that is finished twice, as when it is resumed after a kill, is listed once.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        (self.score, self.moves, self.seed) == (other.score, other.moves, other.seed)
    }
}

/// A finished game whose record is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The key of the mod.
    pub rules: String,
    pub title: String,
    pub level: Option<String>,
    pub score: Score,
    pub best: bool,
    pub latest: bool,
}

impl Replay {
    /// Where its record lies in the data folder.
    pub(super) fn file(&self) -> PathBuf {
        replay_file(&self.rules, self.level.as_deref(), &self.score)
    }
}

pub(super) fn replay_file(rules: &str, level: Option<&str>, score: &Score) -> PathBuf {
    let Score { score, moves, seed, .. } = score;
    let level = level.map(|level| file_stem(level) + "_").unwrap_or_default();
    [REPLAYS, &file_stem(rules), &format!("{level}{score}_{moves}_{seed}.gemrec")].iter().collect()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ranking {
    pub title: String,
    /// Best first.
    pub top: Vec<Score>,
    pub latest: Score,
}

/// By mod, then by level. A game with no level has the empty name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Scores(BTreeMap<String, BTreeMap<String, Ranking>>);

impl Scores {
    pub fn of_one(rules: &str, level: Option<&str>, table: Ranking) -> Self {
        Self([(rules.into(), [(level.unwrap_or_default().into(), table)].into())].into())
    }

    pub fn table(&self, rules: &str, level: Option<&str>) -> Option<&Ranking> {
        self.0.get(rules)?.get(level.unwrap_or_default())
    }

    /// Newest first.
    pub fn replays(&self) -> Vec<Replay> {
        let mut replays = Vec::new();
        for (rules, tables) in &self.0 {
            for (level, table) in tables {
                let replay = |score: Score, best, latest| Replay {
                    rules: rules.clone(),
                    title: table.title.clone(),
                    level: Some(level.clone()).filter(|level| !level.is_empty()),
                    score,
                    best,
                    latest,
                };
                let other_best = table.top.first().filter(|best| !best.is_same_game(&table.latest));
                replays.push(replay(table.latest, !table.top.is_empty() && other_best.is_none(), true));
                replays.extend(other_best.map(|&best| replay(best, true, false)));
            }
        }
        replays.sort_by_key(|replay| Reverse(replay.score.when));
        replays
    }
}

impl Document for Scores {
    const FORMAT: Format = Format { kind: "scores", version: 1, most_megabytes: 16 };
}

impl Keyed for Scores {
    fn rekey(&mut self, changes: &KeyChanges) {
        for (key, levels) in take_rekeyed(&mut self.0, changes) {
            self.merge(&Self([(key, levels)].into()));
        }
    }
}

impl Merge for Scores {
    fn merge(&mut self, later: &Self) {
        for (rules, tables) in &later.0 {
            for (level, table) in tables {
                let known = self.0.entry(rules.clone()).or_default();
                known.entry(level.clone()).or_default().merge(table, !level.is_empty());
            }
        }
    }
}

impl Ranking {
    fn merge(&mut self, later: &Self, is_level: bool) {
        if later.latest.when >= self.latest.when {
            self.latest = later.latest;
            self.title.clone_from(&later.title);
        }
        for score in later.top.iter().take(PLACES) {
            if !self.top.iter().any(|known| known.is_same_game(score)) {
                self.top.push(*score);
            }
        }
        // On a level any win beats any loss. Whoever reached a score first keeps the place.
        self.top.sort_by_key(|score| (is_level && !score.won, Reverse(score.score), score.when));
        self.top.truncate(PLACES);
    }
}
