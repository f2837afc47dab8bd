//! What a player collects over many games: badges and statistics.

use super::{Rules, find};
use crate::fault::Result;
use crate::language::Phrase;

/// An honor that a game can award, and that the player keeps.
#[derive(Clone, Debug)]
pub struct Badge {
    pub name: String,
    pub title: Phrase,
    pub description: Phrase,
    /// A picture file.
    pub art: Option<String>,
    /// The shipped modes have it in common.
    pub is_shared: bool,
    pub milestone: Option<Milestone>,
}

/// What a statistic must reach for a badge to award itself.
#[derive(Clone, Copy, Debug)]
pub struct Milestone {
    /// An index into the rules' statistics.
    pub statistic: usize,
    pub need: i64,
}

/// A number in a profile that only grows, and that the player can look up.
#[derive(Clone, Debug)]
pub struct Statistic {
    pub name: String,
    pub title: Phrase,
    /// A picture file.
    pub icon: Option<String>,
    /// The name of the profile, and then the keys that lead to the number.
    pub path: Vec<String>,
    pub total: Total,
}

/// How the numbers of several modes make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Sum,
    Best,
}

impl Total {
    pub fn of(self, numbers: impl Iterator<Item = i64>) -> i64 {
        numbers.fold(0, if self == Self::Sum { i64::saturating_add } else { i64::max })
    }
}

impl Rules {
    pub fn find_badge(&self, name: &str) -> Result<usize> {
        find("badge", name, self.badges.iter().map(|badge| &badge.name))
    }

    pub fn find_statistic(&self, name: &str) -> Result<usize> {
        find("statistic", name, self.statistics.iter().map(|statistic| &statistic.name))
    }
}
