//! Plays with no window, and still asks scripts all that a window would, so that their faults show in tools too.

use super::Game;
use super::record::Session;
use crate::fault::Result;
use crate::world::Move;

pub trait Shown {
    fn shown(&self) -> &Game;
    fn begin(&mut self, played: &Move) -> Result<bool>;
    fn step(&mut self) -> Result<bool>;

    /// As [`Game::play`], with the move's area asked for first.
    fn play_shown(&mut self, played: &Move) -> Result<bool> {
        self.shown().area(played)?;
        let legal = self.begin(played)?;
        self.ask_for_panel()?;
        self.resolve_shown().map(|()| legal)
    }

    /// As [`Game::resolve`], with the panel asked for after each step.
    fn resolve_shown(&mut self) -> Result<()> {
        while !self.shown().is_at_rest() {
            self.step()?;
            self.ask_for_panel()?;
        }
        Ok(())
    }

    fn ask_for_panel(&self) -> Result<()> {
        self.shown().goals()?;
        self.shown().hud().map(drop)
    }
}

impl Shown for Game {
    fn shown(&self) -> &Game {
        self
    }

    fn begin(&mut self, played: &Move) -> Result<bool> {
        Game::begin(self, played)
    }

    fn step(&mut self) -> Result<bool> {
        Game::step(self)
    }
}

impl Shown for Session {
    fn shown(&self) -> &Game {
        self.game()
    }

    fn begin(&mut self, played: &Move) -> Result<bool> {
        Session::begin(self, played)
    }

    fn step(&mut self) -> Result<bool> {
        Session::step(self)
    }
}
