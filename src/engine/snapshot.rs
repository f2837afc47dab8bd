//! A game at one moment: in memory, by names for a file, and carried over to edited rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::context::Script;
use super::world::{Move, Phase, SavedWorld, State, Status, Turn, World};
use crate::board::Match;
use crate::fault::Result;
use crate::rules::Rules;

/// A game at one moment, under the rules that it came from.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(super) world: World,
    pub(super) state: State,
    pub(super) legal: Vec<Move>,
}

/// A game at rest, by names. It is part of the record format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub world: SavedWorld,
    pub state: State,
}

impl Snapshot {
    /// It lists no moves.
    pub fn of_saved(rules: &Arc<Rules>, saved: &Saved) -> Result<Self> {
        Ok(Self { world: World::load(rules.clone(), &saved.world)?, state: saved.state.clone(), legal: Vec::new() })
    }

    /// This moment of a game under `old`, at rest under `new`. It lists no moves.
    pub fn carried(&self, old: &impl Script, new: &impl Script) -> Result<Self> {
        let world = World::load(new.rules().clone(), &self.world.save())?;
        let state = self.state.with_new_fields(old.default_state(), new.default_state());
        Ok(Self { world, state, legal: Vec::new() })
    }

    /// As [`Self::carried`], with what is pending in the turn. A board at rest is searched again, since the new rules
    /// may see matches that the old did not.
    pub fn carried_with_turn(&self, old: &impl Script, new: &impl Script) -> Result<Self> {
        let mut carried = self.carried(old, new)?;
        let turn = carried.world.turn_mut();
        *turn = carried_turn(self.world.turn(), old.rules(), new.rules());
        if turn.phase == Phase::Rest && self.world.status() == Status::Playing {
            turn.reset();
            turn.phase = Phase::Waves;
        }
        Ok(carried)
    }
}

/// What is pending in a turn, with its ids looked up again by name.
fn carried_turn(turn: &Turn, old: &Rules, new: &Rules) -> Turn {
    let gem = |gem: Option<_>| new.find_gem(&old.gem(gem?).name).ok();
    let mut turn = turn.clone();
    for source in turn.batches.iter_mut().filter_map(|batch| batch.source.as_mut()) {
        source.gem = gem(source.gem);
        source.kind = source.kind.and_then(|kind| new.find_kind(None, &old.kind(kind).name).ok());
    }
    let forced = |found: &Match| {
        Some(Match { rule: new.find_match(&old.match_rule(found.rule).name).ok()?, gem: gem(found.gem), ..*found })
    };
    turn.forced = turn.forced.iter().filter_map(forced).collect();
    turn.replies = turn.replies.iter().filter_map(|reply| Move::parse(new, &reply.text(old)).ok()).collect();
    turn.last_stirred_by = None;
    turn
}
