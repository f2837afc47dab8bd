//! Moves, the resolver, snapshots, records and fixtures. Nothing here draws, sounds or reads input.
//!
//! A [`Game`] is driven by [`Game::play`], or by [`Game::begin`] and then one [`Game::step`] for each wave.

mod deal;
mod judge;
mod report;
mod resolver;
mod saving;
mod start;
#[cfg(test)]
mod tests;
mod wave;
mod world;

use std::cell::Ref;
use std::rc::Rc;
use std::sync::Arc;

pub use crate::script::{GoalProgress, HudItem, HudKind, Icon, Placed};
pub use report::Report;
pub use saving::{Saved, Snapshot};
pub use start::Start;
pub use world::*;

use self::judge::Judge;
use crate::board::{Matches, Pos};
use crate::fault::Result;
use crate::files::{Bundle, Sources};
use crate::rules::Rules;
use crate::script::Scripts;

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

    pub fn read_table(&self, file: &str, text: &str) -> Result<crate::rules::Fields> {
        self.scripts.read_table(file, text)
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
}

impl Game {
    pub fn new(Ruleset { scripts, judge }: Ruleset) -> Self {
        scripts.set_strict(true);
        Self { scripts, judge, legal: Vec::new(), matches: Matches::default() }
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

    pub fn hud(&mut self) -> Result<Vec<HudItem>> {
        self.for_show(Scripts::hud)
    }

    pub fn goals(&mut self) -> Result<Vec<GoalProgress>> {
        self.for_show(Scripts::goals)
    }

    /// The cells to light up while the player aims a move. There are none unless it is one of the legal moves.
    pub fn area(&mut self, aimed: &Move) -> Result<Vec<Pos>> {
        if self.legal.contains(aimed) { self.for_show(|scripts| scripts.area(aimed)) } else { Ok(Vec::new()) }
    }

    /// What is only shown must not spend the budget of a move, or the move would go differently in a window.
    fn for_show<T>(&self, ask: impl FnOnce(&Scripts) -> T) -> T {
        if self.is_at_rest() {
            self.scripts.arm();
        }
        self.scripts.aside(|| ask(&self.scripts))
    }

    pub fn is_watched(&self) -> bool {
        self.world().sink.is_watched()
    }
    pub fn announce_all(&mut self) {
        self.scripts.world_mut().announce_all()
    }
    pub fn state(&self) -> Result<State> {
        self.scripts.capture_state()
    }
    pub fn check_panel(&mut self) -> Result<()> {
        self.goals()?;
        self.hud().map(drop)
    }

    pub fn admit(&mut self, played: &Move) -> Result<bool> {
        self.scripts.arm();
        if let Some(why) = self.judge.refusal(&self.scripts, played).map_err(|fault| self.scripts.locate(fault))? {
            self.scripts.world_mut().sink.emit(|| Event::Refused(played.clone(), why));
            return Ok(false);
        }
        Ok(true)
    }

    pub fn apply(&mut self, played: &Move) -> Result<()> {
        self.apply_players(played).map_err(|fault| self.scripts.locate(fault))
    }

    pub fn advance(&mut self) -> Result<bool> {
        self.scripts.resume();
        let stepped = self.run_wave();
        let checked =
            stepped.and_then(|more| if more { Ok(true) } else { self.scripts.capture_state().map(|_| false) });
        checked.map_err(|fault| self.scripts.locate(fault))
    }

    /// Plays a wait, or one of [`Self::legal_moves`], as fast as can be: it is not checked again, and after a fault
    /// the game is of no use until it is restored or restarted.
    #[inline]
    pub fn play_trusted(&mut self, played: &Move) -> Result<()> {
        self.scripts.arm();
        self.scripts.set_strict(false);
        let outcome = self.apply_players(played).and_then(|()| {
            while self.run_wave()? {}
            Ok(())
        });
        self.scripts.set_strict(true);
        outcome.map_err(|fault| self.scripts.locate(fault))
    }
}
