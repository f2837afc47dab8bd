//! Leaves a game and comes back to it: in memory, from a file, or under edited rules.

use serde::{Deserialize, Serialize};

use super::{Game, Ruleset};
use crate::board::Match;
use crate::fault::Result;
use crate::rules::Rules;
use crate::script::Moment;
use crate::world::{Batch, Move, Phase, Random, SavedWorld, State, Status, Turn, World};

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

    /// A watched game at rest, as it was saved.
    pub fn resume(ruleset: Ruleset, saved: &Saved) -> Result<Self> {
        let mut game = Self::new(ruleset);
        game.watch(true);
        game.go_to(saved)?;
        Ok(game)
    }

    /// Becomes a game that was saved under the same rules. After a fault it is as it was.
    pub fn go_to(&mut self, saved: &Saved) -> Result<()> {
        let world = World::load(self.rules().clone(), &saved.world)?;
        self.rollback = Some(Box::new(self.snapshot()?));
        let moment = Moment { world, state: saved.state.clone() };
        let loaded = self.restore(&Snapshot { moment, legal: Vec::new() }).and_then(|()| self.list_moves());
        self.or_roll_back(loaded)?;
        self.rollback = None;
        Ok(())
    }

    /// Goes on under edited rules, at rest or between two waves. The new rules may see matches that the old did
    /// not, so step until the board rests. Events that were not taken are dropped, since ids change their meaning.
    /// After a fault the old rules stay.
    pub fn adopt(&mut self, ruleset: Ruleset) -> Result<()> {
        let mut new = Self::new(ruleset);
        new.watch(self.world().sink.is_watched());
        let now = self.scripts.moment()?;
        let before = self.rollback.as_ref().map_or(&now, |snapshot| &snapshot.moment);
        new.restore(&self.carried(before, &new)?)?;
        new.list_moves()?;
        let rollback = new.snapshot()?;

        let mut carried = self.carried(&now, &new)?;
        let turn = &mut carried.moment.world.turn;
        *turn = carried_turn(&now.world.turn, self.rules(), new.rules());
        if turn.phase == Phase::Rest && now.world.status == Status::Playing {
            turn.reset();
            turn.phase = Phase::Waves;
        }
        new.take_events();
        new.restore(&carried)?;
        new.rollback = Some(Box::new(rollback));
        *self = new;
        Ok(())
    }

    /// A moment of this game, at rest under the rules of `new`.
    fn carried(&self, moment: &Moment, new: &Self) -> Result<Snapshot> {
        let world = World::load(new.rules().clone(), &moment.world.save())?;
        let state = moment.state.with_new_fields(self.scripts.default_state(), new.scripts.default_state());
        Ok(Snapshot { moment: Moment { world, state }, legal: Vec::new() })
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
