//! Steps a game one wave at a time, and takes a move back if a script fails in it.

use std::ops::{Deref, DerefMut};

use crate::engine::{Move, Saved, Snapshot, Start};
use crate::fault::Result;
use crate::script::{Game, Ruleset};

/// A watched game, and the way back to its last rest. Drive it with [`Self::play`], or with [`Self::begin`] and then
/// one [`Self::step`] for each wave.
pub struct Driver {
    game: Game,
    /// Where a fault in the move under way goes back to.
    rollback: Option<Box<Snapshot>>,
}

impl Driver {
    /// A game that has yet to be started or resumed.
    pub fn new(ruleset: Ruleset) -> Self {
        let mut game = Game::new(ruleset);
        game.watch(true);
        Self { game, rollback: None }
    }

    /// A game whose board is dealt. The opening is still to come, through [`Self::step`] or [`Self::resolve`]. A level,
    /// board or refill that does not fit the rules is a fault of usage.
    pub fn start(ruleset: Ruleset, start: &Start) -> Result<Self> {
        let mut driver = Self::new(ruleset);
        driver.restart(start)?;
        Ok(driver)
    }

    /// Starts again with the same Lua, which is much quicker than loading it.
    pub fn restart(&mut self, start: &Start) -> Result<()> {
        self.game.deal(start)?;
        self.keep_rollback()?;
        self.game.begin_opening();
        Ok(())
    }

    /// A game at rest, as it was saved.
    pub fn resume(ruleset: Ruleset, saved: &Saved) -> Result<Self> {
        let mut driver = Self::new(ruleset);
        driver.go_to(saved)?;
        Ok(driver)
    }

    /// Becomes a game that was saved under the same rules. After a fault it is as it was.
    pub fn go_to(&mut self, saved: &Saved) -> Result<()> {
        let target = Snapshot::of_saved(self.game.rules(), saved)?;
        self.keep_rollback()?;
        let arrived = self.game.arrive_at(&target);
        self.or_roll_back(arrived)?;
        self.rollback = None;
        Ok(())
    }

    /// Goes on under edited rules, at rest or between two waves. The new rules may see matches that the old did
    /// not, so step until the board rests. Events that were not taken are dropped, since ids change their meaning.
    /// After a fault the old rules stay.
    pub fn adopt(&mut self, ruleset: Ruleset) -> Result<()> {
        let mut edited = Game::new(ruleset);
        edited.watch(self.game.world().is_watched());
        let now = self.game.snapshot()?;
        let last_rest = self.rollback.as_deref().unwrap_or(&now);
        edited.arrive_at(&last_rest.carried(self.game.script(), edited.script())?)?;
        let rollback = edited.snapshot()?;

        edited.take_events();
        edited.restore(&now.carried_with_turn(self.game.script(), edited.script())?)?;
        *self = Self { game: edited, rollback: Some(Box::new(rollback)) };
        Ok(())
    }

    /// Checks and applies a move, and leaves its waves to [`Self::step`]. Returns whether it was legal, which no
    /// move is unless the board is at rest.
    pub fn begin(&mut self, played: &Move) -> Result<bool> {
        if !self.game.is_at_rest() || !self.game.admit(played)? {
            return Ok(false);
        }
        // The window waits on every frame, and only a wait that reaches a timer or the time limit runs scripts.
        let runs_scripts = match played {
            &Move::Wait(millis) => self.game.world().reaches_alarm(millis),
            _ => true,
        };
        if runs_scripts {
            self.keep_rollback()?;
        }
        let applied = self.game.apply(played);
        self.or_roll_back(applied)?;
        Ok(true)
    }

    /// Resolves one wave, and returns true; or does all that happens at rest, and returns false. A fault rolls the
    /// move back, and leaves the board at rest.
    pub fn step(&mut self) -> Result<bool> {
        let advanced = self.game.advance();
        let ran_a_wave = self.or_roll_back(advanced)?;
        if !ran_a_wave {
            self.rollback = None;
        }
        Ok(ran_a_wave)
    }

    /// As [`Self::step`], for a watcher who waits for each wave to be shown: a cascade that would never end is
    /// stopped early.
    pub fn step_with_foresight(&mut self) -> Result<bool> {
        /// Nearly all cascades are shorter, and so never run twice.
        const WAVES_BEFORE_FORESIGHT: u32 = 4;
        let ran_a_wave = self.step()?;
        if ran_a_wave && self.game.world().turn().totals.waves == WAVES_BEFORE_FORESIGHT {
            let foreseen = self.game.foresee_runaway();
            self.or_roll_back(foreseen)?;
        }
        Ok(ran_a_wave)
    }

    /// Steps until the board rests.
    pub fn resolve(&mut self) -> Result<()> {
        self.step_to_rest(|_| Ok(()))
    }

    /// As [`Self::resolve`], but it asks scripts all that a window would, so that their faults show in tools too.
    pub fn resolve_shown(&mut self) -> Result<()> {
        self.step_to_rest(Game::check_panel)
    }

    fn step_to_rest(&mut self, after_each: impl Fn(&mut Game) -> Result<()>) -> Result<()> {
        while !self.game.is_at_rest() {
            self.step()?;
            after_each(&mut self.game)?;
        }
        Ok(())
    }

    /// Plays a move until the board rests. Returns whether it was legal.
    pub fn play(&mut self, played: &Move) -> Result<bool> {
        let legal = self.begin(played)?;
        self.resolve()?;
        Ok(legal)
    }

    /// As [`Self::play`], but it asks scripts all that a window would, starting with what the move shows.
    pub fn play_shown(&mut self, played: &Move) -> Result<bool> {
        self.game.show(played)?;
        let legal = self.begin(played)?;
        self.game.check_panel()?;
        self.resolve_shown()?;
        Ok(legal)
    }

    fn keep_rollback(&mut self) -> Result<()> {
        self.rollback = Some(Box::new(self.game.snapshot()?));
        Ok(())
    }

    fn or_roll_back<T>(&mut self, outcome: Result<T>) -> Result<T> {
        if outcome.is_err()
            && let Some(snapshot) = self.rollback.take()
        {
            self.game.take_events();
            // Only a lack of memory can fail here, and the first fault is the one to tell.
            let _ = self.game.restore(&snapshot);
        }
        outcome
    }
}

impl Deref for Driver {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl DerefMut for Driver {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}
