//! The move that is suggested to the player.

use crate::engine::Move;
use crate::script::Game;
use crate::sim::Adviser;

#[derive(Default)]
pub struct Hint {
    adviser: Adviser,
    shown: Option<Move>,
}

impl Hint {
    /// Starts to look for a move, unless that has been done for this board.
    pub fn ask(&mut self, game: &Game) {
        if self.shown.is_none() && !self.adviser.is_seeking() {
            self.adviser.ask(game);
        }
    }

    /// Called on every frame in which the board is ready. Returns whether a move has just been found.
    pub fn poll(&mut self, game: &Game) -> bool {
        // A timer may have changed the rules since.
        self.shown.take_if(|shown| !game.lists(shown));
        let Some(found) = self.adviser.take_hint(game) else { return false };
        self.shown = Some(found);
        true
    }

    /// The board is about to change, so neither the move that is shown nor one still to come is wanted.
    pub fn cancel(&mut self) {
        self.adviser.cancel();
        self.shown = None;
    }

    pub fn shown(&self) -> Option<&Move> {
        self.shown.as_ref()
    }
}
