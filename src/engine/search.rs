//! The enabled match rules, compiled for the board.

use std::rc::Rc;

use super::world::World;
use crate::board::{Finder, MatchId};
use crate::rules::{CallbackId, Search};

/// Scripts switch between a few sets of match rules, and each is compiled once.
const MOST_KEPT: usize = 8;
/// The finder tests this many cells in the time of one Lua instruction.
const CELLS_AT_ONCE: usize = 16;

/// One set of match rules, for one board width.
pub struct Searcher {
    key: (u8, u64),
    pub finder: Finder,
    /// The rules that have a `find` function.
    pub scripted: Vec<(MatchId, CallbackId)>,
    /// What the finder costs for each cell, in the units of the budget.
    pub work: usize,
}

impl Searcher {
    #[cold]
    fn new(world: &World) -> Self {
        let rules = world.rules();
        let mut shapes = Vec::new();
        let mut groups = Vec::new();
        let mut scripted = Vec::new();
        for (id, rule) in (0..).map(MatchId).zip(&rules.matches).filter(|(_, rule)| world.is_on(rule.switch)) {
            match &rule.search {
                Search::Shapes(orientations) => shapes.extend(orientations.iter().map(|shape| (id, shape))),
                &Search::Group(least) => groups.push((id, least)),
                &Search::Find(callback) => scripted.push((id, callback)),
            }
        }
        let finder = Finder::new(world.board(), rules.gems.len(), &shapes, groups);
        Self { key: Self::key(world), work: finder.cost().div_ceil(CELLS_AT_ONCE), finder, scripted }
    }

    fn key(world: &World) -> (u8, u64) {
        (world.board().width(), world.enabled_matches())
    }
}

/// The sets that were used last.
#[derive(Default)]
pub struct Searches(Vec<Rc<Searcher>>);

impl Searches {
    #[inline]
    pub fn current(&mut self, world: &World) -> Rc<Searcher> {
        let key = Searcher::key(world);
        if let Some(known) = self.0.iter().find(|known| known.key == key) {
            return known.clone();
        }
        self.0.truncate(MOST_KEPT - 1);
        self.0.insert(0, Rc::new(Searcher::new(world)));
        self.0[0].clone()
    }
}
