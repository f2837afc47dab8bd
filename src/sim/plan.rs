//! What bots are to play.

use std::sync::Arc;

use super::bot::Bot;
use super::workers::PortableScripts;
use crate::engine::Start;
use crate::rules::{Rules, Setup};
use crate::script::Ruleset;

/// The moves that a game with no limit of its own gets.
const ENDLESS_MOVES: u64 = 1000;
/// Scripts may add moves, and some moves take no turn, so a game gets this many times its limit as well.
pub(super) const LEEWAY: u64 = 4;

/// Games of one level for a bot to play.
#[derive(Clone, Debug)]
pub struct Plan {
    pub rules: Arc<Rules>,
    /// The mods, as they were named.
    pub specs: Vec<String>,
    pub scripts: PortableScripts,
    /// That of the first game. Each later game has the next seed.
    pub start: Start,
    pub bot: Bot,
    pub games: u64,
    /// A game stops unfinished after this many moves. The default lets any game with a limit reach it.
    pub cap: Option<u64>,
    pub limit: Limit,
    /// Whether to count where pieces are cleared, which needs events and so is slower.
    pub heat: bool,
}

/// The moves that a game is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Declared,
    Set(u32),
    /// One more whenever the last is about to be spent.
    Lifted,
}

impl Limit {
    pub(super) fn of(self, setup: &Setup) -> Option<u32> {
        if let Self::Set(moves) = self { Some(moves) } else { setup.moves }
    }
}

impl Plan {
    pub fn new(ruleset: &Ruleset, start: Start, bot: Bot, games: u64) -> Self {
        Self {
            rules: ruleset.rules().clone(),
            specs: ruleset.sources().specs().to_vec(),
            scripts: PortableScripts::of(ruleset),
            start,
            bot,
            games,
            cap: None,
            limit: Limit::Declared,
            heat: false,
        }
    }

    pub(super) fn level(&self) -> Option<usize> {
        match &self.start.level {
            Some(id) => self.rules.find_level(id).ok(),
            None => (!self.rules.levels.is_empty()).then_some(0),
        }
    }

    pub(super) fn start_of(&self, game: u64) -> Start {
        Start { seed: self.start.seed.wrapping_add(game), ..self.start.clone() }
    }

    pub(super) fn most_moves(&self) -> u64 {
        let (setup, bot_wait) = (self.rules.setup_of(self.level()), self.rules.bot_wait);
        let own = self.limit.of(setup).or(setup.time.map(|millis| millis / bot_wait.max(1)));
        self.cap.unwrap_or(ENDLESS_MOVES + LEEWAY * u64::from(own.unwrap_or(0)))
    }
}
