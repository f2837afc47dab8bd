//! How a game begins.

use std::collections::VecDeque;
use std::sync::Arc;

use super::context::Script;
use super::profile::Profile;
use super::world::World;
use crate::board::Layout;
use crate::date::Date;
use crate::fault::{Fault, Result};
use crate::files::decode;
use crate::rules::Rules;

/// What decides a game, besides its rules and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    /// With none, rules that have levels start at their first.
    pub level: Option<String>,
    pub seed: u64,
    /// In notation. It replaces the cells of the rules' board, and keeps its grid and edges.
    pub board: Option<String>,
    /// The symbols of the first gems to enter.
    pub refill: Option<String>,
    /// The stars that the player has earned with these rules.
    pub stars: u32,
    pub date: Date,
    /// What the player's earlier games left. Tables that the rules do not declare are ignored.
    pub profile: Profile,
}

impl Start {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// A world with no pieces yet, and the layout to deal on it.
    pub(super) fn prepare(&self, rules: &Arc<Rules>) -> Result<(World, Arc<Layout>)> {
        let first = (!rules.levels.is_empty()).then_some(0);
        let level = self.level.as_deref().map(|id| rules.find_level(id)).transpose()?.or(first);
        let mut refill = VecDeque::new();
        let symbols = self.refill.iter().flat_map(|refill| refill.chars()).filter(|symbol| !symbol.is_whitespace());
        for (number, symbol) in (1..).zip(symbols) {
            let place = |fault: Fault| fault.within(format_args!("in the refill, gem {number}"));
            refill.push_back(rules.legend.gem(symbol).map_err(place)?);
        }
        let layout = match &self.board {
            None => rules.setup_of(level).layout.clone(),
            Some(board) => {
                let parsed = rules.legend.parse_board(&decode(board.as_bytes()));
                let Layout { tiling, edges, .. } = Layout::clone(&rules.setup_of(level).layout);
                let layout = parsed.map(|parsed| Layout { tiling, edges, ..parsed });
                let checked = layout.and_then(|layout| layout.check(&rules.legend).map(|()| layout));
                Arc::new(checked.map_err(|fault| fault.within("in the board"))?)
            }
        };
        Ok((World::new(rules.clone(), level, self.seed).given(self.stars, self.date, refill), layout))
    }

    /// Gives the scripts the state that a game begins with.
    #[inline]
    pub(super) fn reset_state(&self, script: &impl Script) -> Result<()> {
        let defaults = script.default_state();
        if self.profile.is_empty() {
            return script.restore_state(defaults);
        }
        let state = script.profile_in(defaults)?.overlaid(&self.profile, defaults);
        script.profile_in(&state).map_err(|fault| fault.within("in the profile that the game starts from").usage())?;
        script.restore_state(&state)
    }
}
