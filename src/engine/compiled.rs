//! The enabled match rules and the routes, compiled for the board. Those that were used last are kept.

use std::rc::Rc;
use std::sync::Arc;

use super::world::World;
use crate::board::{Board, Finder, Flow, MatchId, Routes, Swaps, Tiling};
use crate::fault::Result;
use crate::rules::{CallbackId, Search};

/// Scripts switch between a few sets of match rules or routes, and each is compiled once.
const MOST_KEPT: usize = 8;
/// The finder tests this many cells in the time of one Lua instruction.
const CELLS_AT_ONCE: usize = 16;

/// One set of match rules, for one board width and tiling.
pub struct Searcher {
    key: (u8, Tiling, u64),
    pub finder: Finder,
    /// The rules that have a `find` function.
    pub scripted: Vec<(MatchId, CallbackId)>,
    /// What the finder costs for each cell, in the units of the budget.
    pub work: usize,
}

impl Searcher {
    fn new(world: &World) -> Self {
        let (rules, tiling) = (world.rules(), world.board().tiling());
        let mut shapes = Vec::new();
        let mut groups = Vec::new();
        let mut scripted = Vec::new();
        for (id, rule) in (0..).map(MatchId).zip(&rules.matches).filter(|(_, rule)| world.is_on(rule.switch)) {
            match &rule.search {
                Search::Shape(shape) => shapes.extend(shape.orientations(tiling).into_iter().map(|shape| (id, shape))),
                Search::Never => {}
                &Search::Group(least) => groups.push((id, least)),
                &Search::Find(callback) => scripted.push((id, callback)),
            }
        }
        let finder = Finder::new(world.board(), rules.gems.len(), shapes, groups);
        Self { key: Self::key(world), work: finder.cost().div_ceil(CELLS_AT_ONCE), finder, scripted }
    }

    fn key(world: &World) -> (u8, Tiling, u64) {
        (world.board().width(), world.board().tiling(), world.enabled_matches())
    }
}

#[derive(Default)]
pub struct Compiled {
    searchers: Vec<Rc<Searcher>>,
    /// Each with the routes and the board that it was compiled from.
    flows: Vec<(Routes, Board, Arc<Flow>)>,
    /// Room for listing moves in.
    pub swaps: Swaps,
}

impl Compiled {
    #[inline(always)]
    pub fn searcher(&mut self, world: &World) -> Rc<Searcher> {
        let key = Searcher::key(world);
        match self.searchers.iter().find(|known| known.key == key) {
            Some(known) => known.clone(),
            None => self.new_searcher(world),
        }
    }

    #[cold]
    fn new_searcher(&mut self, world: &World) -> Rc<Searcher> {
        self.searchers.truncate(MOST_KEPT - 1);
        self.searchers.insert_mut(0, Rc::new(Searcher::new(world))).clone()
    }

    /// The flow of the world's routes. It fails if they form a ring.
    #[cold]
    pub fn flow(&mut self, world: &World) -> Result<Arc<Flow>> {
        let (routes, board) = (world.routes(), world.board());
        if let Some((.., flow)) = self.flows.iter().find(|known| known.0 == *routes && known.1.has_outline_of(board)) {
            return Ok(flow.clone());
        }
        let flow = Arc::new(Flow::new(board, routes)?);
        self.flows.truncate(MOST_KEPT - 1);
        self.flows.insert(0, (routes.clone(), board.clone(), flow.clone()));
        Ok(flow)
    }
}
