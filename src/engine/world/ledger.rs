//! Changes to all but the board: the score, the limits, the rules in force and the random stream. This is a part of
//! [`World`].

use super::World;
use super::event::{Award, Event, Fx};
use super::moves::Move;
use super::random::Random;
use super::status::Status;
use crate::board::{CellSet, GemId, KindId, Match, MatchId, Pos};
use crate::fault::Result;
use crate::rules::{CallbackId, SwitchId, Weight};

impl World {
    /// Notes that a callback gave points. They count only once they are added.
    #[inline]
    pub(in crate::engine) fn credit(&mut self, by: CallbackId, points: i64) {
        self.credits[by.index()] = self.credits[by.index()].saturating_add(points);
    }

    #[inline]
    pub(in crate::engine) fn add_points(&mut self, points: i64, award: impl FnOnce() -> Award) {
        self.score = self.score.saturating_add(points);
        self.sink.emit(|| Event::Scored(award()));
    }

    /// Adds points that a callback gives outside the `score` chain.
    pub fn award(&mut self, by: CallbackId, points: i64, cells: Vec<Pos>) {
        self.credit(by, points);
        self.add_points(points, || Award { points, credits: vec![(by, points)], cause: None, for_match: false, cells });
    }

    /// A won game gets one more `settled`, for a bonus round. A screen that is open closes.
    pub(in crate::engine) fn decide(&mut self, status: Status) {
        self.status = status;
        self.set_screen(None);
        self.turn.owes_settled = status == Status::Won;
        self.sink.emit(|| Event::Decided(status));
    }

    /// Counts a move of the player's, if it takes a turn.
    #[inline]
    pub(in crate::engine) fn spend(&mut self, played: &Move) {
        if self.rules.takes_turn(played.rule()) {
            self.moves_made = self.moves_made.saturating_add(1);
            self.moves_left = self.moves_left.map(|left| left.saturating_sub(1));
        }
    }

    pub fn set_moves_left(&mut self, moves: u32) {
        self.moves_left = Some(moves);
        if self.status == Status::Won {
            self.show(|| Fx::MovesLeft(moves));
        }
    }

    pub fn set_time_left(&mut self, millis: u32) {
        self.time_left = Some(millis);
    }

    /// Takes on the limits, gems and gravity of another level. The score stays, and the board is the caller's to lay.
    pub(in crate::engine) fn enter_level(&mut self, level: usize) {
        let fresh = Self::new(self.rules.clone(), Some(level), 0);
        self.level = fresh.level;
        self.moves_left = fresh.moves_left;
        self.time_left = fresh.time_left;
        self.clock.reset_timers();
        self.tallies = fresh.tallies;
        self.tuning = fresh.tuning;
    }

    pub fn set_gem_weight(&mut self, gem: GemId, weight: Weight) {
        self.tuning.set_gem_weight(gem, weight);
    }

    pub fn set_kind_weight(&mut self, kind: KindId, weight: Weight) {
        self.tuning.set_kind_weight(kind, weight);
    }

    pub fn set_switch(&mut self, switch: SwitchId, on: bool) {
        if on != self.tuning.is_on(switch) {
            let matches_before = self.tuning.enabled_matches();
            self.tuning.set_switch(&self.rules, switch, on);
            // A match rule that comes into force may find matches at once.
            self.turn.stirred |= on && self.tuning.enabled_matches() != matches_before;
        }
    }

    /// Makes the cells a match of this rule in the next wave.
    pub fn force_match(&mut self, rule: MatchId, cells: CellSet) {
        self.turn.forced.push(Match { rule, gem: self.board.first_gem(&cells), cells, shape: cells });
        self.turn.stirred = true;
    }

    /// Queues a script's move, for when the current one is over.
    pub fn queue_reply(&mut self, reply: Move) -> Result<()> {
        self.turn.queue_reply(reply)
    }

    /// Passes an effect on to whoever watches.
    #[inline]
    pub fn show(&mut self, effect: impl FnOnce() -> Fx) {
        self.sink.emit(|| Event::Fx(effect()));
    }

    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// A gem, by weight.
    pub(in crate::engine) fn draw_gem(&mut self) -> Result<GemId> {
        self.tuning.draw_gem(&mut self.random)
    }

    /// Replaces the random stream, and drops the gems that were given to enter.
    pub(in crate::engine) fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed);
        self.refill.clear();
    }
}
