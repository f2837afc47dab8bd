//! What a menu needs to know of a saved game.

use crate::session::Record;

/// A saved game, as a menu shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSummary {
    /// The key of the mod.
    pub rules: String,
    pub title: String,
    pub level: Option<String>,
    pub score: i64,
    pub moves: usize,
}

impl GameSummary {
    pub(super) fn of(record: &Record) -> Self {
        let about = record.about.clone();
        Self {
            rules: about.rules,
            title: about.title,
            level: about.level,
            score: record.score(),
            moves: record.moves(),
        }
    }
}
