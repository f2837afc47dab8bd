//! Finds a mod's faults before its players do: in its files, in seeded games, and in the shape of its levels.
//!
//! It prints nothing, and needs no window and no sound device.

mod assets;
mod games;
mod reach;

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::script::Ruleset;

/// Unless told otherwise, the levels share about this many games.
const GAMES: usize = 12;
/// One for each bot.
const LEAST_GAMES_A_LEVEL: usize = 2;

/// What a check looked at, and what it found.
#[derive(Default)]
pub struct Findings {
    /// What is wrong.
    pub faults: Vec<Fault>,
    /// What is likely a slip, but may be meant.
    pub warnings: Vec<Fault>,
    pub levels: usize,
    pub games: usize,
    pub moves: usize,
    /// The pictures and sounds that were decoded.
    pub files: usize,
    /// The pictures that scripts named only in play.
    icons: BTreeSet<String>,
    /// The sounds that scripts played.
    heard: BTreeSet<String>,
}

impl Findings {
    /// Many levels meet the same fault, and the first of them is enough.
    fn add_fault(&mut self, fault: Fault) {
        if !self.faults.iter().any(|known| known.is_same(&fault)) {
            self.faults.push(fault);
        }
    }

    fn absorb(&mut self, other: Self) {
        other.faults.into_iter().for_each(|fault| self.add_fault(fault));
        self.warnings.extend(other.warnings);
        self.icons.extend(other.icons);
        self.heard.extend(other.heard);
        self.games += other.games;
        self.moves += other.moves;
    }
}

/// Checks a stack of mods, with `games` games on each level. Scripts that do not load are the one fault that ends it.
pub fn check(sources: &Sources, games: Option<usize>) -> Result<Findings> {
    let rules = Ruleset::load(sources)?.rules().clone();
    let mut levels: Vec<Option<&str>> = rules.levels.iter().map(|level| Some(&*level.id)).collect();
    let mut findings = Findings { levels: levels.len(), ..Findings::default() };
    levels.extend(levels.is_empty().then_some(None));

    let games = games.unwrap_or((GAMES / levels.len()).max(LEAST_GAMES_A_LEVEL));
    let played: Vec<Findings> = levels.par_iter().map(|&level| games::play_level(sources, level, games)).collect();
    played.into_iter().for_each(|level| findings.absorb(level));
    assets::decode_all(sources, &rules, &mut findings);
    Ok(findings)
}
