//! The move that is suggested to the player.

use crate::engine::Move;
use crate::script::Game;

#[derive(Default)]
pub enum Hint {
    #[default]
    None,
    /// The answer that [`Self::poll`] will find.
    Asked(Option<Move>),
    Shown(Move),
}

impl Hint {
    /// Starts to look for a move, unless that has been done for this board.
    pub fn ask(&mut self, game: &mut Game) {
        if matches!(self, Self::None) {
            *self = Self::Asked(crate::sim::hint(game));
        }
    }

    /// Called on every frame in which the board is ready. Returns whether a move has just been found.
    pub fn poll(&mut self) -> bool {
        let Self::Asked(answer) = self else { return false };
        *self = answer.take().map_or(Self::None, Self::Shown);
        self.shown().is_some()
    }

    /// The board is about to change, so neither the move that is shown nor one still to come is wanted.
    pub fn cancel(&mut self) {
        *self = Self::None;
    }

    pub fn shown(&self) -> Option<&Move> {
        if let Self::Shown(suggested) = self { Some(suggested) } else { None }
    }
}
