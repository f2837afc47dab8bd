//! The bots' path: no record, no way back, and no proof that readers only read. This is a part of [`Engine`].

use super::Engine;
use crate::board::{Matches, Pos};
use crate::engine::context::{Audit, Context, Script};
use crate::engine::goals::{self, GoalCount};
use crate::engine::resolver::Resolver;
use crate::engine::snapshot::Snapshot;
use crate::engine::world::{Move, Placed, World};
use crate::engine::{combos, handlers, legality, listing};
use crate::fault::Result;
use crate::rules::Cause;

impl<S: Script> Engine<S> {
    /// Plays a wait, or one of [`Self::legal_moves`], without checking it again.
    #[inline]
    pub fn play_trusted(&mut self, played: &Move) -> Result<()> {
        self.script.budget().arm();
        self.resolve(Audit::Waived, |resolver| {
            resolver.apply_players(played)?;
            resolver.run_to_rest()
        })
    }

    /// Goes to `from`, and plays a move that is legal there, with `seed` for the random stream and no given refill.
    /// No moves are listed afterwards. Returns the goals' counts, which mean nothing if the game is over.
    pub fn try_move(&mut self, from: &Snapshot, played: &Move, seed: u64) -> Result<(&World, &[GoalCount])> {
        self.restore_unlisted(from)?;
        self.world.reseed(seed);
        self.resolve(Audit::Waived, |resolver| resolver.try_out(played))?;
        Ok((&self.world, &self.work.goals))
    }

    /// Lists the moves that [`Self::try_move`] did not.
    pub fn list_moves(&mut self) -> Result<()> {
        self.resolve(Audit::Waived, |resolver| listing::list(&mut resolver.cx, &mut resolver.work.legal))
    }

    /// The goals' counts, without the cost of their labels and icons.
    pub fn count_goals(&mut self) -> Result<Vec<GoalCount>> {
        self.script.budget().arm();
        let mut counts = Vec::new();
        self.resolve(Audit::Waived, |resolver| goals::count(&mut resolver.cx, &mut counts))?;
        Ok(counts)
    }

    /// Replaces `matches` with those that a legal move would make at once. Returns whether it is a combo.
    pub fn preview(&mut self, candidate: &Move, matches: &mut Matches) -> Result<bool> {
        self.script.budget().arm();
        matches.clear();
        self.resolve(Audit::Waived, |Resolver { cx, .. }| {
            let Some(rule) = candidate.rule().map(|rule| cx.rules.move_rule(rule)) else { return Ok(false) };
            legality::matches_after(cx, rule, candidate, matches)?;
            let is_combo = |&[a, b]: &[Pos; 2]| combos::combo_at(cx.rules, cx.world, a, b).is_some();
            Ok(rule.is_native_swap() && candidate.cells().as_array().is_some_and(is_combo))
        })
    }

    /// Whether the `on_hit` of what lies there turns a hit of this cause away. It is asked in a trial.
    pub fn shrugs_off(&mut self, target: Placed, cause: &Cause) -> bool {
        let Some(on_hit) = self.rules().kind(target.tile.kind).on_hit else { return false };
        self.script.budget().arm();
        let ask = |cx: &mut Context| handlers::react(cx, on_hit, target, cause, None);
        self.resolve(Audit::Waived, |resolver| resolver.cx.trial(ask)) == Ok(false)
    }

    /// Replaces the random stream and drops the given refill, so that a bot cannot see what is coming.
    pub fn reseed(&mut self, seed: u64) {
        self.world.reseed(seed);
    }

    /// Overrules the rules' limit, to see how a game would go under another.
    pub fn set_moves_left(&mut self, moves: u32) {
        self.world.set_moves_left(moves);
    }

    /// Runs `attempt` with no events and no prints, and then puts the game back. It is given the game as it was.
    pub fn look_ahead<T>(&mut self, attempt: impl FnOnce(&mut Self, &Snapshot) -> Result<T>) -> Result<T> {
        self.script.budget().arm();
        let now = self.snapshot()?;
        self.unseen(&now, |game| attempt(game, &now))
    }
}
