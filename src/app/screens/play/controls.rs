//! The player's hold on the board: where the pointer is, what is taken, and which button waits for its cells.

use super::hand::{Hand, Offer, Playable};
use crate::board::Pos;
use crate::engine::Move;
use crate::rules::{Gesture, MoveId};
use crate::script::Game;
use crate::view::{Point, ScreenLayout};

#[derive(Default)]
pub struct BoardControls {
    pub hand: Hand,
    /// In pixels, once it has been seen.
    pub pointer: Option<Point>,
    /// A button's move, which waits for its cells.
    armed: Option<Move>,
}

impl BoardControls {
    pub fn armed(&self) -> Option<&Move> {
        self.armed.as_ref()
    }

    /// Pressing the armed button again disarms it.
    pub fn toggle_armed(&mut self, action: Move) {
        self.hand.cancel();
        self.armed = if self.armed.as_ref() == Some(&action) { None } else { Some(action) };
    }

    pub fn disarm(&mut self) {
        self.armed = None;
    }

    /// Lets go of what is taken, or else of the armed button. Returns whether there was either.
    pub fn let_go(&mut self) -> bool {
        self.hand.cancel() || self.armed.take().is_some()
    }

    /// The moves that gestures make: that of an armed button, or else all that need no arming.
    pub fn offers(&self, game: &Game) -> Vec<Offer> {
        let rules = game.rules();
        let offer = |start: Move| {
            let rule = &rules.moves[usize::from(start.rule()?.0)];
            let is_offered = game.world().is_on(rule.switch) && (self.armed.is_some() || !rule.armed);
            is_offered.then_some(Offer { start, gesture: rule.gesture, diagonal: rule.diagonal })
        };
        if let Some(armed) = &self.armed {
            return offer(armed.clone()).into_iter().collect();
        }
        let all = (0..rules.moves.len()).map(|index| Move::new(MoveId(index as u8), Vec::new(), Vec::new()));
        all.filter_map(offer).collect()
    }

    /// The place under the pointer, which may be a hole.
    pub fn pointed(&self, layout: &ScreenLayout) -> Option<Pos> {
        layout.cell_at(self.pointer?)
    }

    pub fn hovered(&self, layout: &ScreenLayout, game: &Game) -> Option<Pos> {
        self.pointed(layout).filter(|&pos| game.world().board().has_cell(pos))
    }

    /// The legal tap on a cell.
    pub fn tap_on(&self, cell: Pos, game: &Game) -> Option<Move> {
        let world = game.world();
        let playable = Playable { board: world.board(), offers: self.offers(game), legal: game.legal_moves() };
        playable.listed(Gesture::Tap, &[cell])
    }

    /// Moves the cursor to the nearest cell, if the board has shrunk or has a hole there.
    pub fn keep_cursor_on_the_board(&mut self, game: &Game) {
        let cursor = self.hand.cursor;
        let distance = |pos: &Pos| pos.x.abs_diff(cursor.x) + pos.y.abs_diff(cursor.y);
        self.hand.cursor = game.world().board().select(|_| true).min_by_key(distance).unwrap_or_default();
    }
}
