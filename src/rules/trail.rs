//! The endless chapter, whose levels are made when they are reached, and the places of all levels on the map.
//!
//! A game of the trail loads only its own level, after the others. So a level's *place* is not always its index.

use super::{Data, Level, Rules};
use crate::fault::{Fault, Result};

const ID_PREFIX: &str = "trail-";
/// As many as fit on a page of the map.
const MOST_RATES: usize = 12;
/// More than anyone can play. The map lists every level up to the furthest, so a mistyped id must not name billions.
const MOST_STEPS: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Trail {
    pub chapter: String,
    /// How often `greedy` is to win each level on a page of the map.
    pub win_rates: Vec<f64>,
}

impl Trail {
    pub(super) fn read(chapter: &str, rates: &[Data]) -> Result<Self> {
        if !(1..=MOST_RATES).contains(&rates.len()) {
            return Err(Fault::new(format!("give from 1 to {MOST_RATES} win rates, not {}", rates.len()))
                .help("one for each level on a page of the map, such as `{ 0.8, 0.7, 0.6, 0.4 }`"));
        }
        Ok(Self { chapter: chapter.into(), win_rates: rates.iter().filter_map(Data::number).collect() })
    }

    /// The id of its level after so many others.
    pub fn id(step: usize) -> String {
        format!("{ID_PREFIX}{}", step + 1)
    }

    /// How many of its levels come before the one with this id.
    pub fn step_of(id: &str) -> Option<usize> {
        let step = id.strip_prefix(ID_PREFIX)?.parse::<usize>().ok()?.checked_sub(1)?;
        (step < MOST_STEPS && Self::id(step) == id).then_some(step)
    }
}

impl Rules {
    /// Those that come before the trail.
    pub fn declared_levels(&self) -> &[Level] {
        let is_of_the_trail = |level: &&Level| self.trail.is_some() && Trail::step_of(&level.id).is_some();
        &self.levels[..self.levels.len() - self.levels.iter().rev().take_while(is_of_the_trail).count()]
    }

    /// Where a level stands on the map, from 0, even if it has yet to be made.
    pub fn place_of(&self, id: &str) -> Option<usize> {
        let declared = self.declared_levels().len();
        let on_trail = || Some(declared + Trail::step_of(id).filter(|_| self.trail.is_some())?);
        self.levels_by_id.get(id).copied().filter(|&index| index < declared).or_else(on_trail)
    }

    /// The id of the level in that place.
    pub fn id_at(&self, place: usize) -> Option<String> {
        let declared = self.declared_levels().get(place).map(|level| level.id.clone());
        declared.or_else(|| self.step_at(place).map(Trail::id))
    }

    /// How far along the trail a place is, if it is on it.
    pub fn step_at(&self, place: usize) -> Option<usize> {
        place.checked_sub(self.declared_levels().len()).filter(|&step| self.trail.is_some() && step < MOST_STEPS)
    }

    /// Each page of the trail passes through one of the earlier chapters again. This is that chapter's first level.
    pub fn revisited(&self, step: usize) -> Option<&Level> {
        let page = step / self.trail.as_ref()?.win_rates.len();
        let chapters = || self.declared_levels().chunk_by(|a, b| a.chapter == b.chapter);
        chapters().nth(page.checked_rem(chapters().count())?)?.first()
    }
}
