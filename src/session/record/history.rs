//! A record as plain data: what was played, with no game behind it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::texts::Texts;
use crate::date::Date;
use crate::engine::Profile;

/// How a game began.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    /// The key of the mod.
    pub rules: String,
    pub title: String,
    pub level: Option<String>,
    pub seed: u64,
    pub board: Option<String>,
    pub refill: Option<String>,
    pub stars: u32,
    #[serde(skip_serializing_if = "Date::is_default")]
    pub date: Date,
    /// As it was before the opening, defaults and all.
    #[serde(skip_serializing_if = "Profile::is_empty")]
    pub profile: Profile,
    /// Play went on from a file, where the same moves can be tried again and again.
    pub practice: bool,
    /// Only a game that has one leaves a profile and badges. It is random, and the data folder notes it as paid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticket: Option<u64>,
}

/// What a state is known by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub digest: u32,
    pub score: i64,
}

/// A move that was played, and the state that it led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub text: Box<str>,
    pub mark: Mark,
    /// The whole of that state, as JSON, so that getting there takes only the moves since.
    pub checkpoint: Option<Arc<str>>,
}

impl Entry {
    pub fn is_wait(&self) -> bool {
        self.waited().is_some()
    }

    fn waited(&self) -> Option<u32> {
        self.text.strip_prefix("wait ")?.parse().ok()
    }

    /// One wait that stands for `self` and then `next`, if both are waits and no checkpoint parts them.
    pub(in crate::session) fn merged(&self, next: &Self) -> Option<Self> {
        let total = self.waited().filter(|_| self.checkpoint.is_none())?.checked_add(next.waited()?)?;
        Some(Self { text: format!("wait {total}").into(), ..next.clone() })
    }
}

/// A stretch of play under one text of the scripts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment {
    pub scripts: Texts,
    /// The state that it starts from, as JSON.
    pub state: Arc<str>,
    pub mark: Mark,
    /// The move before, or the opening, cannot be played again: the scripts changed during it, or it failed.
    pub midway: bool,
    pub entries: Vec<Entry>,
}

/// Something that happened within a segment. A saved game grows by these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Move(Entry),
    Checkpoint(Arc<str>),
    Undo,
}

/// A whole game: enough to go on with it, undo it or watch it, with no other file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub about: About,
    /// Never empty.
    pub(in crate::session) segments: Vec<Segment>,
    /// The moves that can be redone, the next one last.
    pub(in crate::session) undone: Vec<Box<str>>,
}

impl Record {
    /// Every move in order, waits too.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.segments.iter().flat_map(|segment| &segment.entries)
    }

    /// How many moves were played, not counting waits.
    pub fn moves(&self) -> usize {
        self.entries().filter(|entry| !entry.is_wait()).count()
    }

    /// The state at the end.
    pub fn mark(&self) -> Mark {
        let last = self.last_segment();
        last.entries.last().map_or(last.mark, |entry| entry.mark)
    }

    pub fn score(&self) -> i64 {
        self.mark().score
    }

    /// Whether the game may enter the high scores: dealt from its seed, and played under one text of the scripts.
    pub fn is_ranked(&self) -> bool {
        let About { board, refill, practice, .. } = &self.about;
        !self.is_edited() && board.is_none() && refill.is_none() && !practice
    }

    /// Whether the scripts changed in the course of the game.
    pub fn is_edited(&self) -> bool {
        self.segments.len() > 1
    }

    pub(in crate::session) fn last_segment(&self) -> &Segment {
        self.segments.last().expect("a record has a segment")
    }

    pub(in crate::session) fn last_segment_mut(&mut self) -> &mut Segment {
        self.segments.last_mut().expect("a record has a segment")
    }

    /// The segment of the last move that is not a wait, and the move's place in it.
    pub(in crate::session) fn last_move(&self) -> Option<(usize, usize)> {
        let place = |segment: &Segment| segment.entries.iter().rposition(|entry| !entry.is_wait());
        self.segments.iter().enumerate().rev().find_map(|(number, segment)| Some((number, place(segment)?)))
    }

    /// Adds `line` to the last segment. Play and reading a file both come through here, so they cannot disagree.
    pub(in crate::session) fn apply(&mut self, line: Line) -> Result<(), &'static str> {
        let entries = &mut self.segments.last_mut().expect("a record has a segment").entries;
        match line {
            Line::Move(entry) => {
                if !entry.is_wait() {
                    let redone = self.undone.pop();
                    if redone.is_some_and(|redone| redone != entry.text) {
                        self.undone.clear();
                    }
                }
                if let Some(last) = entries.last_mut()
                    && let Some(merged) = last.merged(&entry)
                {
                    *last = merged;
                } else {
                    entries.push(entry);
                }
            }
            Line::Checkpoint(state) => {
                let last = entries.last_mut().ok_or("a checkpoint before any move")?;
                last.checkpoint = Some(state);
            }
            Line::Undo => {
                let last = entries.iter().rposition(|entry| !entry.is_wait()).ok_or("there is no move to undo")?;
                self.undone.push(entries[last].text.clone());
                entries.truncate(last);
            }
        }
        Ok(())
    }
}
