//! Leaves a game and comes back to it: in memory, from a file, or under edited rules.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::board::Match;
use crate::engine::{Batch, Move, Phase, Random, SavedWorld, State, Status, Turn, World};
use crate::fault::Result;
use crate::rules::Rules;
use crate::script::Moment;

/// A game at rest, for the [`Game`] that it came from.
#[derive(Clone, Debug)]
pub struct Snapshot {
    moment: Moment,
    legal: Vec<Move>,
}

/// A game at rest, by names. It is part of the record format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub world: SavedWorld,
    pub state: State,
}

impl Game {
    pub fn snapshot(&self) -> Result<Snapshot> {
        Ok(Snapshot { moment: self.scripts.moment()?, legal: self.legal.clone() })
    }

    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.scripts.arm();
        self.legal.clone_from(&snapshot.legal);
        let restored = self.scripts.go_back_to(&snapshot.moment);
        self.scripts.world_mut().announce_all();
        restored
    }

    /// Replaces the random stream and drops the refill queue, so that a bot cannot see what is coming.
    pub fn reseed(&mut self, seed: u64) {
        let mut world = self.scripts.world_mut();
        world.random = Random::new(seed);
        world.refill.clear();
    }

    /// The board must be at rest.
    pub fn save(&self) -> Result<Saved> {
        let state = self.scripts.capture_state()?;
        Ok(Saved { world: self.world().save(), state })
    }

    pub fn arrive_at(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.restore(snapshot).and_then(|()| self.list_moves()).map_err(|fault| self.scripts.locate(fault))
    }

    pub fn carry_with_turn(&self, now: &Snapshot, new: &Self) -> Result<Snapshot> {
        let mut carried = self.carry(now, new)?;
        let turn = &mut carried.moment.world.turn;
        *turn = carried_turn(&now.moment.world.turn, self.rules(), new.rules());
        if turn.phase == Phase::Rest && now.moment.world.status == Status::Playing {
            turn.reset();
            turn.phase = Phase::Waves;
        }
        Ok(carried)
    }

    pub fn carry(&self, Snapshot { moment, .. }: &Snapshot, new: &Self) -> Result<Snapshot> {
        let world = World::load(new.rules().clone(), &moment.world.save())?;
        let state = moment.state.with_new_fields(self.scripts.default_state(), new.scripts.default_state());
        Ok(Snapshot { moment: Moment { world, state }, legal: Vec::new() })
    }
}

impl Snapshot {
    pub fn of_saved(rules: &std::sync::Arc<Rules>, saved: &Saved) -> Result<Self> {
        let world = World::load(rules.clone(), &saved.world)?;
        Ok(Self { moment: Moment { world, state: saved.state.clone() }, legal: Vec::new() })
    }
}

/// What is pending in a turn, with its ids looked up again by name.
fn carried_turn(turn: &Turn, old: &Rules, new: &Rules) -> Turn {
    let gem = |gem: Option<_>| new.find_gem(&old.gem(gem?).name).ok();
    let mut turn = turn.clone();
    for source in turn.batches.iter_mut().filter_map(|Batch { source, .. }| source.as_mut()) {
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
