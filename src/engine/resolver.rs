//! The order of a turn: the move, its waves, and what happens at rest.

use std::mem::take;

use super::context::Context;
use super::exchange::Argument;
use super::goals::{self, GoalCount};
use super::world::{Event, Move, Phase, Status};
use super::{handlers, legality, listing, screens, verdict, waiting, wave};
use crate::board::{GemId, Matches};
use crate::fault::{Fault, Result};
use crate::rules::Hook;

/// A `verdict` handler that stirs the board every time runs no wave, so only the budget can stop it.
const VERDICT_WORK: usize = 10_000;
/// With enough gems, no cascade of matches comes near this many waves.
const ENDLESS_CASCADE: u32 = 40;

/// What the resolver works out, kept between turns for its memory's sake.
#[derive(Default)]
pub struct Workspace {
    /// Listed once each time that the board comes to rest.
    pub legal: Vec<Move>,
    pub matches: Matches,
    /// As they stood at the last verdict.
    pub goals: Vec<GoalCount>,
}

pub struct Resolver<'a> {
    pub cx: Context<'a>,
    pub work: &'a mut Workspace,
    /// A bot that only tries a move needs to know that another is left, and not which.
    lists_moves: bool,
    /// What [`Context::changes`] said when the goals were counted.
    counted_at: Option<u64>,
}

impl<'a> Resolver<'a> {
    #[inline]
    pub fn new(cx: Context<'a>, work: &'a mut Workspace) -> Self {
        Self { cx, work, lists_moves: true, counted_at: None }
    }

    /// Applies a legal move of the player's.
    #[inline]
    pub fn apply_players(&mut self, played: &Move) -> Result<()> {
        let world = &mut *self.cx.world;
        world.turn_mut().reset();
        if let &Move::Wait(millis) = played {
            waiting::begin(world, millis);
            return Ok(());
        }
        world.spend(played);
        self.apply(played)
    }

    #[inline]
    fn apply(&mut self, played: &Move) -> Result<()> {
        self.work.legal.clear();
        self.cx.world.announce(|| Event::Move(played.clone()));
        self.cx.world.turn_mut().begin(played, self.cx.rules.takes_turn(played.rule()));
        legality::carry_out(&mut self.cx, played)
    }

    /// Goes on until the board rests.
    #[inline]
    pub fn run_to_rest(&mut self) -> Result<()> {
        while self.advance()? {}
        Ok(())
    }

    /// Plays a move for its outcome alone: no moves are listed, and the goals are counted if the game goes on.
    pub fn try_out(&mut self, played: &Move) -> Result<()> {
        self.lists_moves = false;
        self.apply_players(played)?;
        self.run_to_rest()?;
        if self.cx.world.status() == Status::Playing && self.counted_at != Some(self.cx.changes()) {
            goals::count(&mut self.cx, &mut self.work.goals)?;
        }
        Ok(())
    }

    /// Goes on until one wave or one firing is over, and returns true; or until the board rests, and returns false.
    pub fn advance(&mut self) -> Result<bool> {
        loop {
            let phase = self.cx.world.turn().phase;
            let next = match phase {
                Phase::Rest => return Ok(false),
                Phase::Start => self.open()?,
                Phase::Clock => waiting::go_on(&mut self.cx, &mut self.work.legal)?,
                Phase::Waves if wave::run(&mut self.cx, &mut self.work.matches)? => return Ok(true),
                Phase::Waves => Phase::Settled,
                Phase::Settled => {
                    let owed = take(&mut self.cx.world.turn_mut().owes_settled);
                    self.run_if(owed, Hook::Settled, Phase::TurnEnd)?
                }
                Phase::TurnEnd => {
                    let owed = take(&mut self.cx.world.turn_mut().owes_turn_end);
                    self.run_if(owed, Hook::TurnEnd, Phase::Verdict)?
                }
                Phase::Verdict => self.verdict()?,
                Phase::Finish => self.finish()?,
            };
            self.cx.world.turn_mut().phase = next;
            if next == Phase::Clock {
                return Ok(true);
            }
        }
    }

    fn open(&mut self) -> Result<Phase> {
        self.cx.budget.arm();
        handlers::notify(&mut self.cx, Hook::Start, &[])?;
        Ok(Phase::Waves)
    }

    /// Runs an event if it is `owed`. Whatever that stirs up resolves before the turn goes on to `next`.
    #[inline]
    fn run_if(&mut self, owed: bool, hook: Hook, next: Phase) -> Result<Phase> {
        if owed {
            handlers::notify(&mut self.cx, hook, &[])?;
        }
        Ok(if self.cx.world.turn().stirred { Phase::Waves } else { next })
    }

    fn verdict(&mut self) -> Result<Phase> {
        if self.cx.world.status() != Status::Playing {
            return Ok(Phase::Finish);
        }
        self.cx.world.note_cascade();
        goals::count(&mut self.cx, &mut self.work.goals)?;
        self.counted_at = Some(self.cx.changes());
        let (world, goals) = (&self.cx.world, &self.work.goals);
        let by_goals = if !goals.is_empty() && goals.iter().all(GoalCount::is_met) {
            Status::Won
        } else if verdict::is_spent(world) {
            Status::Lost
        } else {
            Status::Playing
        };
        match verdict::overrule(&mut self.cx, by_goals)? {
            Status::Playing if self.cx.world.turn().stirred => self.cx.charge(VERDICT_WORK).map(|()| Phase::Waves),
            Status::Playing => self.go_on(),
            decided => Ok(self.decide(decided)),
        }
    }

    fn decide(&mut self, status: Status) -> Phase {
        self.work.legal.clear();
        self.cx.world.decide(status);
        Phase::Waves
    }

    /// Plays a script's reply if one waits, or else makes sure that the player has a move.
    fn go_on(&mut self) -> Result<Phase> {
        if let Some(reply) = self.cx.world.turn_mut().replies.pop_front() {
            return self.reply(&reply);
        }
        if let Some(screen) = self.cx.world.screen() {
            // The clock stops, so what is left of a wait is dropped.
            self.cx.world.turn_mut().wait = None;
            return screens::offer(&mut self.cx, screen, &mut self.work.legal).map(|()| Phase::Rest);
        }
        if self.has_turn()? {
            return Ok(waiting::after_rest(self.cx.world));
        }
        // Time may yet bring a move.
        let may_be_mended = !self.cx.world.turn().recovered && handlers::any_is_due(&self.cx, Hook::DeadBoard);
        if self.cx.world.until_any_firing().is_some() && !may_be_mended {
            return Ok(waiting::after_rest(self.cx.world));
        }
        self.work.legal.clear();
        let turn = self.cx.world.turn_mut();
        if turn.recovered {
            return Ok(self.decide(Status::Lost));
        }
        turn.recovered = true;
        turn.totals.dead_board = true;
        self.cx.world.announce(|| Event::DeadBoard);
        self.run_if(true, Hook::DeadBoard, Phase::Verdict)
    }

    fn reply(&mut self, reply: &Move) -> Result<Phase> {
        if let Some(why) = legality::refusal(&mut self.cx, reply)? {
            let (text, why) = (reply.text(self.cx.rules), why.text(self.cx.rules));
            let message = format!("`game.play` was given `{text}`, which is illegal when its turn comes: {why}");
            let help = "it is played after the current move is over, so choose it in `turn_end` or `settled`";
            return Err(Fault::new(message).help(help));
        }
        self.apply(reply)?;
        Ok(Phase::Waves)
    }

    #[inline]
    fn has_turn(&mut self) -> Result<bool> {
        if !self.lists_moves {
            return listing::has_turn(&mut self.cx);
        }
        listing::list(&mut self.cx, &mut self.work.legal)?;
        Ok(self.work.legal.iter().any(|legal| self.cx.rules.takes_turn(legal.rule())))
    }

    fn finish(&mut self) -> Result<Phase> {
        let status = self.cx.world.status();
        handlers::notify(&mut self.cx, Hook::Finish, &[Argument::Text(status.name())])?;
        let turn = self.cx.world.turn_mut();
        turn.batches.clear();
        turn.forced.clear();
        turn.replies.clear();
        turn.wait = None;
        Ok(Phase::Rest)
    }

    /// Whether the move has been stopped for going on too long, rather than by a slip in a script.
    pub fn ran_away(&self) -> bool {
        self.cx.world.turn().totals.is_past_limits() || self.cx.budget.is_spent()
    }

    /// Says where a fault lies, and names the true cause of a cascade that would not end.
    #[cold]
    pub fn explain(&self, fault: Fault) -> Fault {
        let world = &self.cx.world;
        let totals = world.turn().totals;
        // Pieces were cleared, new ones were drawn by chance, and nearly every time they matched again.
        let is_chance = totals.matched_waves >= ENDLESS_CASCADE
            && totals.waves - totals.matched_waves <= totals.waves / 10
            && totals.cleared >= 2 * totals.waves
            && !handlers::any_is_due(&self.cx, Hook::Spawn)
            && world.routes().refill;
        if !(is_chance && self.ran_away()) {
            return self.cx.locate(fault);
        }
        let gems = (0..self.cx.rules.gems.len()).filter(|&gem| world.is_dealt(GemId::new(gem))).count();
        let (width, height) = (world.board().width(), world.board().height());
        let message = format!(
            "too few gems for this board: with {gems} on {width}×{height}, new pieces keep matching, and the board did \
             not come to rest within {} waves",
            totals.waves - 1
        );
        Fault::new(message).within(self.cx.script().name()).help("deal more gems, or make the board smaller")
    }
}
