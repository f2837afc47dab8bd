//! The order of a turn: the move, its waves, and what happens at rest.

use std::mem::take;

use super::Game;
use crate::engine::{Event, Move, Phase, Status};
use crate::fault::{Fault, Result};
use crate::rules::Hook;

impl Game {
    /// Applies a legal move of the player's.
    #[inline]
    pub(super) fn apply_players(&mut self, played: &Move) -> Result<()> {
        let mut world = self.scripts.world_mut();
        world.turn.reset();
        if let &Move::Wait(millis) = played {
            if world.runs_out(millis) {
                world.turn.phase = Phase::Verdict;
            }
            world.time_left = world.time_left.map(|left| left.saturating_sub(millis));
            return Ok(());
        }
        world.spend(played);
        drop(world);
        self.apply_any(played)
    }

    #[inline]
    fn apply_any(&mut self, played: &Move) -> Result<()> {
        self.legal.clear();
        let mut world = self.scripts.world_mut();
        world.sink.emit(|| Event::Move(played.clone()));
        let takes_turn = world.rules.takes_turn(played.rule());
        let turn = &mut world.turn;
        (turn.phase, turn.wave, turn.recovered) = (Phase::Waves, 0, false);
        (turn.owes_settled, turn.owes_turn_end) = (true, takes_turn);
        turn.moved.clear();
        turn.moved.extend(played.cells().iter().rev());
        drop(world);
        self.judge.apply(&self.scripts, played)
    }

    /// Goes on until one wave has run, and returns true; or until the board rests, and returns false.
    #[inline]
    pub(super) fn run_wave(&mut self) -> Result<bool> {
        loop {
            let phase = self.world().turn.phase;
            let next = match phase {
                Phase::Rest => return Ok(false),
                Phase::Start => self.open().map(|()| Phase::Waves)?,
                Phase::Waves if self.wave()? => return Ok(true),
                Phase::Waves => Phase::Settled,
                Phase::Settled => {
                    let owed = take(&mut self.scripts.world_mut().turn.owes_settled);
                    self.run_if(owed, Hook::Settled, Phase::TurnEnd)?
                }
                Phase::TurnEnd => {
                    let owed = take(&mut self.scripts.world_mut().turn.owes_turn_end);
                    self.run_if(owed, Hook::TurnEnd, Phase::Verdict)?
                }
                Phase::Verdict => self.verdict()?,
                Phase::Finish => self.finish()?,
            };
            self.scripts.world_mut().turn.phase = next;
        }
    }

    /// Runs an event if it is `owed`. Whatever that stirs up resolves before the turn goes on to `next`.
    #[inline]
    fn run_if(&mut self, owed: bool, hook: Hook, next: Phase) -> Result<Phase> {
        if owed {
            self.scripts.announce(hook)?;
        }
        Ok(self.unless_stirred(next))
    }

    fn unless_stirred(&self, next: Phase) -> Phase {
        if self.world().turn.stirred { Phase::Waves } else { next }
    }

    fn verdict(&mut self) -> Result<Phase> {
        if self.status() != Status::Playing {
            return Ok(Phase::Finish);
        }
        let spent = self.world().moves_left == Some(0) || self.world().time_left == Some(0);
        let by_goals = match self.scripts.goals_met()? {
            true => Status::Won,
            false if spent => Status::Lost,
            false => Status::Playing,
        };
        match self.scripts.verdict(by_goals)? {
            Status::Playing if self.world().turn.stirred => self.scripts.charge(VERDICT_WORK).map(|()| Phase::Waves),
            Status::Playing => self.go_on(),
            decided => Ok(self.decide(decided)),
        }
    }

    /// A won game gets one more `settled`, for a bonus round.
    fn decide(&mut self, status: Status) -> Phase {
        self.legal.clear();
        let mut world = self.scripts.world_mut();
        (world.status, world.turn.owes_settled) = (status, status == Status::Won);
        world.sink.emit(|| Event::Decided(status));
        Phase::Waves
    }

    /// Plays a script's reply if one waits, or else makes sure that the player has a move.
    fn go_on(&mut self) -> Result<Phase> {
        let reply = self.scripts.world_mut().turn.replies.pop_front();
        if let Some(reply) = reply {
            if let Some(why) = self.judge.refusal(&self.scripts, &reply)? {
                let (text, why) = (reply.text(self.rules()), why.text(self.rules()));
                return Err(Fault::new(format!(
                    "`game.play` was given `{text}`, which is illegal when its turn comes: {why}"
                ))
                .help("it is played after the current move is over, so choose it in `turn_end` or `settled`"));
            }
            return self.apply_any(&reply).map(|()| Phase::Waves);
        }
        self.list_moves()?;
        if self.legal.iter().any(|legal| self.rules().takes_turn(legal.rule())) {
            return Ok(Phase::Rest);
        }
        self.legal.clear();
        let mut world = self.scripts.world_mut();
        if std::mem::replace(&mut world.turn.recovered, true) {
            drop(world);
            return Ok(self.decide(Status::Lost));
        }
        world.turn.dead_board = true;
        world.sink.emit(|| Event::DeadBoard);
        drop(world);
        self.run_if(true, Hook::DeadBoard, Phase::Verdict)
    }

    #[inline]
    pub(super) fn list_moves(&mut self) -> Result<()> {
        self.judge.list(&self.scripts, &mut self.legal)
    }

    fn finish(&mut self) -> Result<Phase> {
        self.scripts.finish(self.status())?;
        let turn = &mut self.scripts.world_mut().turn;
        turn.batches.clear();
        turn.forced.clear();
        turn.replies.clear();
        Ok(Phase::Rest)
    }
}

/// A `verdict` handler that stirs the board every time runs no wave, so only the budget can stop it.
const VERDICT_WORK: usize = 10_000;
