//! The tap that the player points at, and the cells that it would act on.

use crate::board::Pos;
use crate::engine::Move;
use crate::fault::Result;
use crate::script::Game;

#[derive(Default)]
pub struct Aim {
    tap: Option<Move>,
    area: Vec<Pos>,
}

impl Aim {
    /// Asks the scripts, if this is another tap than before. Returns whether it is.
    pub fn point_at(&mut self, tap: Option<Move>, game: &mut Game) -> Result<bool> {
        if tap == self.tap {
            return Ok(false);
        }
        *self = Self { tap, area: Vec::new() };
        if let Some(tap) = &self.tap {
            self.area = game.show(tap)?.lit;
        }
        Ok(true)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn area(&self) -> &[Pos] {
        &self.area
    }
}
