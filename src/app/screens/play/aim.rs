//! What scripts show of the move that the player is making or pointing at.

use crate::board::{Board, Pos};
use crate::engine::{Carried, Move, Overlay};
use crate::fault::Result;
use crate::rules::Gesture;
use crate::script::Game;

/// The scripts are asked again only for another move, or when the game has gone on.
#[derive(Default)]
pub struct Aim {
    aimed: Option<Move>,
    shown: Overlay,
}

impl Aim {
    pub fn point_at(&mut self, aimed: Option<Move>, game: &mut Game) -> Result<&Overlay> {
        if aimed != self.aimed {
            *self = Self { aimed, shown: Overlay::default() };
            if let Some(aimed) = &self.aimed {
                self.shown = game.show(aimed)?;
                let rule = aimed.rule().map(|rule| game.rules().move_rule(rule));
                if rule.is_some_and(|rule| rule.gesture == Gesture::Drag && rule.show.is_none()) {
                    self.shown.carried = turned_line(game.world().board(), aimed).unwrap_or_default();
                }
            }
        }
        Ok(&self.shown)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

/// The pieces of a drag's line, each where it would be if the line were a ring.
fn turned_line(board: &Board, drag: &Move) -> Option<Vec<Carried>> {
    let line = board.line_through(*drag.cells().first()?, drag.direction()?);
    let steps = drag.steps()?;
    let ahead = line.iter().cycle().skip(steps.checked_rem(line.len())?);
    let carried =
        |(&from, to): (_, &Pos)| Some(Carried { id: board[from].piece?.id, from, to: [to.x.into(), to.y.into()] });
    Some(line.iter().zip(ahead).filter_map(carried).collect())
}
