//! Starts a game.

use super::Game;
use crate::board::Layout;
use crate::engine::{Phase, World};
use crate::fault::{Fault, Result};
use crate::files::decode;
use crate::rules::{Hook, Rules};
use crate::script::Referee;

/// What decides a game, besides its rules and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    /// With none, rules that have levels start at their first.
    pub level: Option<String>,
    pub seed: u64,
    /// In notation. It replaces the board of the rules, and its size.
    pub board: Option<String>,
    /// The symbols of the first gems to enter.
    pub refill: Option<String>,
    /// The stars that the player has earned with these rules.
    pub stars: u32,
}

impl Start {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    fn world(&self, rules: &std::sync::Arc<Rules>) -> Result<(World, Option<Layout>)> {
        let first = (!rules.levels.is_empty()).then_some(0);
        let level = self.level.as_deref().map(|id| rules.find_level(id)).transpose()?.or(first);
        let mut world = World::new(rules.clone(), level, self.seed);
        world.stars = self.stars;
        let symbols = self.refill.iter().flat_map(|refill| refill.chars()).filter(|symbol| !symbol.is_whitespace());
        for (number, symbol) in (1..).zip(symbols) {
            let place = |fault: Fault| fault.within(format_args!("in the refill, gem {number}"));
            world.refill.push_back(rules.legend.gem(symbol).map_err(place)?);
        }
        let layout = self.board.as_ref().map(|board| rules.legend.parse_board(&decode(board.as_bytes()))).transpose();
        Ok((world, layout.map_err(|fault| fault.within("in the board"))?))
    }
}

impl Game {
    pub fn deal(&mut self, start: &Start) -> Result<()> {
        let (world, layout) = start.world(self.rules()).map_err(Fault::usage)?;
        let watched = self.world().sink.is_watched();
        let layout = layout.map_or_else(|| world.setup().layout.clone(), std::sync::Arc::new);
        *self.scripts.world_mut() = world;
        self.legal.clear();
        self.scripts.arm();
        self.scripts.restore_state(self.scripts.default_state())?;
        self.judge.lay(&self.scripts, &layout).map_err(|fault| self.scripts.locate(fault))?;
        self.watch(watched);
        Ok(())
    }

    pub fn begin_opening(&mut self) {
        let mut world = self.scripts.world_mut();
        (world.turn.phase, world.turn.owes_settled) = (Phase::Start, true);
        world.announce_all();
    }

    pub(super) fn open(&mut self) -> Result<()> {
        self.scripts.arm();
        self.scripts.announce(Hook::Start)
    }
}
