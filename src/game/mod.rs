//! Moves, the resolver, snapshots, records and fixtures. Nothing here draws, sounds or reads input.
//!
//! A [`Game`] is driven by [`Game::play`], or by [`Game::begin`] and then one [`Game::step`] for each wave.

mod command;
mod deal;
pub mod expect;
pub mod fixture;
mod judge;
pub mod record;
mod resolver;
mod saving;
mod shown;
mod start;
#[cfg(test)]
mod tests;
mod transcript;
mod wave;

use std::cell::Ref;
use std::rc::Rc;
use std::sync::Arc;

pub use command::{command_from, quoted};
pub use saving::{Saved, Snapshot};
pub use shown::Shown;
pub use start::Start;
pub use transcript::{Transcript, TurnReport};

use self::judge::Judge;
use crate::board::{Matches, Pos};
use crate::fault::Result;
use crate::files::{Bundle, Sources};
use crate::rules::Rules;
use crate::script::{GoalProgress, HudItem, Scripts};
use crate::world::{Event, Move, Phase, Sink, Status, World};

/// Scripts that have loaded, ready for one game at a time. It holds a Lua, so it stays on its thread.
pub struct Ruleset {
    scripts: Scripts,
    judge: Rc<Judge>,
}

impl Ruleset {
    pub fn load(sources: &Sources) -> Result<Self> {
        Self::load_with(sources, false)
    }

    /// For scripts that have been heard before: what they `print` is dropped.
    pub fn load_quietly(sources: &Sources) -> Result<Self> {
        Self::load_with(sources, true)
    }

    fn load_with(sources: &Sources, quiet: bool) -> Result<Self> {
        let judge = Rc::new(Judge::default());
        Ok(Self { scripts: Scripts::load(sources, judge.clone(), quiet)?, judge })
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.scripts.rules()
    }

    pub fn sources(&self) -> &Sources {
        self.scripts.sources()
    }

    pub fn bundle(&self) -> Bundle {
        self.scripts.bundle()
    }
}

pub struct Game {
    scripts: Scripts,
    judge: Rc<Judge>,
    /// Listed once each time that the board comes to rest.
    legal: Vec<Move>,
    /// The matches of the current wave.
    matches: Matches,
    /// Where a fault in the move under way goes back to.
    rollback: Option<Box<Snapshot>>,
}

impl Game {
    fn new(Ruleset { scripts, judge }: Ruleset) -> Self {
        scripts.set_strict(true);
        Self { scripts, judge, legal: Vec::new(), matches: Matches::default(), rollback: None }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.scripts.rules()
    }

    pub fn sources(&self) -> &Sources {
        self.scripts.sources()
    }

    pub fn bundle(&self) -> Bundle {
        self.scripts.bundle()
    }

    pub fn scripts(&self) -> &Scripts {
        &self.scripts
    }

    /// Let go of it before anything else is asked of the game.
    #[inline]
    pub fn world(&self) -> Ref<'_, World> {
        self.scripts.world()
    }

    #[inline]
    pub fn status(&self) -> Status {
        self.world().status
    }

    pub fn is_at_rest(&self) -> bool {
        self.world().turn.phase == Phase::Rest
    }

    /// In reading order. There are none while a move resolves, or when the game is over.
    #[inline]
    pub fn legal_moves(&self) -> &[Move] {
        &self.legal
    }

    /// Starts or stops collecting events.
    pub fn watch(&mut self, watched: bool) {
        self.scripts.world_mut().sink = Sink::new(watched);
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.scripts.world_mut().sink.take()
    }

    /// What scripts have printed since the last call.
    pub fn take_printed(&self) -> Vec<String> {
        self.scripts.take_printed()
    }

    pub fn hud(&self) -> Result<Vec<HudItem>> {
        self.for_show(Scripts::hud)
    }

    pub fn goals(&self) -> Result<Vec<GoalProgress>> {
        self.for_show(Scripts::goals)
    }

    /// The cells to light up while the player aims a move. There are none unless it is one of the legal moves.
    pub fn area(&self, aimed: &Move) -> Result<Vec<Pos>> {
        if self.legal.contains(aimed) { self.for_show(|scripts| scripts.area(aimed)) } else { Ok(Vec::new()) }
    }

    /// What is only shown must not spend the budget of a move, or the move would go differently in a window.
    fn for_show<T>(&self, ask: impl FnOnce(&Scripts) -> T) -> T {
        if self.is_at_rest() {
            self.scripts.arm();
        }
        self.scripts.aside(|| ask(&self.scripts))
    }

    /// Plays a move until the board rests. Returns whether it was legal. A fault rolls the move back.
    pub fn play(&mut self, played: &Move) -> Result<bool> {
        let legal = self.begin(played)?;
        self.resolve()?;
        Ok(legal)
    }

    /// Checks and applies a move, and leaves its waves to [`Self::step`]. Returns whether it was legal, which no
    /// move is unless the board is at rest.
    pub fn begin(&mut self, played: &Move) -> Result<bool> {
        if !self.is_at_rest() {
            return Ok(false);
        }
        self.scripts.arm();
        if let Some(why) = self.judge.refusal(&self.scripts, played).map_err(|fault| self.scripts.locate(fault))? {
            self.scripts.world_mut().sink.emit(|| Event::Refused(played.clone(), why));
            return Ok(false);
        }
        // The window waits on every frame, and only a wait that runs the clock out runs scripts.
        if !matches!(played, &Move::Wait(millis) if !self.world().runs_out(millis)) {
            self.rollback = Some(Box::new(self.snapshot()?));
        }
        let applied = self.apply_players(played);
        self.or_roll_back(applied).map(|()| true)
    }

    /// Resolves one wave, and returns true; or does all that happens at rest, and returns false. A fault rolls the
    /// move back, and leaves the board at rest.
    pub fn step(&mut self) -> Result<bool> {
        self.scripts.resume();
        let stepped = self.advance();
        // A state that cannot be saved is this move's fault, not the next one's.
        let checked =
            stepped.and_then(|more| if more { Ok(true) } else { self.scripts.capture_state().map(|_| false) });
        let more = self.or_roll_back(checked)?;
        if !more {
            self.rollback = None;
        }
        Ok(more)
    }

    /// Steps until the board rests.
    pub fn resolve(&mut self) -> Result<()> {
        while !self.is_at_rest() {
            self.step()?;
        }
        Ok(())
    }

    /// Plays a wait, or one of [`Self::legal_moves`], as fast as can be: it is not checked again, and after a fault
    /// the game is of no use until it is restored or restarted.
    #[inline]
    pub fn play_trusted(&mut self, played: &Move) -> Result<()> {
        self.scripts.arm();
        self.scripts.set_strict(false);
        let outcome = self.apply_players(played).and_then(|()| {
            while self.advance()? {}
            Ok(())
        });
        self.scripts.set_strict(true);
        outcome.map_err(|fault| self.scripts.locate(fault))
    }

    fn or_roll_back<T>(&mut self, outcome: Result<T>) -> Result<T> {
        outcome.map_err(|fault| {
            let fault = self.scripts.locate(fault);
            if let Some(snapshot) = self.rollback.take() {
                self.take_events();
                // Only a lack of memory can fail here, and the first fault is the one to tell.
                let _ = self.restore(&snapshot);
            }
            fault
        })
    }
}
