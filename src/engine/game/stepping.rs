//! The steps of play, for a driver. This is a part of [`Engine`].

use super::Engine;
use crate::engine::context::{Audit, Context, Script};
use crate::engine::resolver::Resolver;
use crate::engine::start::Start;
use crate::engine::world::{Event, Move, Phase};
use crate::engine::{deal, screens};
use crate::fault::Result;

impl<S: Script> Engine<S> {
    /// Starts again with a board that is dealt, and at rest before its opening. A level, board or refill that does
    /// not fit the rules is a fault of usage.
    pub fn deal(&mut self, start: &Start) -> Result<()> {
        let was_watched = self.world.is_watched();
        let layout = self.prepare(start)?;
        let laid = self.resolve(Audit::Idle, |resolver| deal::lay(&mut resolver.cx, &layout));
        self.world.watch(was_watched);
        laid
    }

    /// Makes the opening the next thing to [`Self::advance`] through.
    pub fn begin_opening(&mut self) {
        let turn = self.world.turn_mut();
        turn.phase = Phase::Start;
        turn.owes_settled = true;
        self.world.announce_all();
    }

    /// Starts the budget of a move, and returns whether the move is legal. If not, an event says why.
    pub fn admit(&mut self, played: &Move) -> Result<bool> {
        self.script.budget().arm();
        let refusal = self.resolve(Audit::Idle, |resolver| {
            // What the last move added up to says nothing about this one.
            resolver.cx.world.turn_mut().totals = Default::default();
            screens::refusal(&mut resolver.cx, played)
        })?;
        let Some(why) = refusal else { return Ok(true) };
        self.world.announce(|| Event::Refused(played.clone(), why));
        Ok(false)
    }

    /// Applies a move that has been admitted, and leaves its waves to [`Self::advance`].
    pub fn apply(&mut self, played: &Move) -> Result<()> {
        self.resolve(Audit::Idle, |resolver| resolver.apply_players(played))
    }

    /// Resolves one wave or the rest of a firing, and returns true; or does all that happens at rest, and returns
    /// false.
    pub fn advance(&mut self) -> Result<bool> {
        self.script.budget().resume();
        self.resolve(Audit::Idle, |resolver| {
            let ran_a_wave = resolver.advance()?;
            if !ran_a_wave {
                resolver.cx.budget.note_peak();
                // A state that cannot be saved is this move's fault, not the next one's.
                let script = resolver.cx.script();
                script.profile_in(&script.capture_state()?)?;
            }
            Ok(ran_a_wave)
        })
    }

    /// Plays the rest of the move unseen, and fails now if it would be stopped for never ending.
    pub fn foresee_runaway(&mut self) -> Result<()> {
        let now = self.snapshot()?;
        let runaway = self.unseen(&now, |game| {
            let cx = Context::new(&game.script, &mut game.world, &mut game.compiled, Audit::Idle);
            let mut resolver = Resolver::new(cx, &mut game.work);
            resolver.cx.budget.refunding(|| {
                let fault = resolver.run_to_rest().err().filter(|_| resolver.ran_away());
                Ok(fault.map(|fault| resolver.explain(fault)))
            })
        })?;
        runaway.map_or(Ok(()), Err)
    }
}
