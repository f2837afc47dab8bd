//! The player's hold on the board: where the pointer is, what is taken, and which button waits for its cells.

use super::hand::Hand;
use super::intent::{Intent, Targets};
use super::keys::HeldKeys;
use super::playable::{Offer, Playable};
use crate::board::{Board, Pos};
use crate::engine::Move;
use crate::rules::{MoveId, MoveRule};
use crate::script::Game;
use crate::view::{Point, Scene, ScreenLayout};

#[derive(Default)]
pub struct BoardControls {
    pub hand: Hand,
    /// The pieces in the cells that the hand has taken.
    held: Targets,
    pub keys: HeldKeys,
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
    fn offers(&self, game: &Game) -> Vec<Offer> {
        let rules = game.rules();
        let offer = |start: Move| {
            let &MoveRule { gesture, diagonal, revisit, seconds, switch, armed, .. } = rules.move_rule(start.rule()?);
            let is_offered = game.world().is_on(switch) && (self.armed.is_some() || !armed);
            is_offered.then_some(Offer { start, gesture, diagonal, revisit, seconds })
        };
        if let Some(armed) = &self.armed {
            return offer(armed.clone()).into_iter().collect();
        }
        let all = (0..rules.moves.len()).map(|index| Move::new(MoveId(index as u8), Vec::new(), Vec::new()));
        all.filter_map(offer).collect()
    }

    /// What can be played on the board that the scene shows.
    pub fn playable<'a>(&self, game: &'a Game, scene: &'a Scene) -> Playable<'a> {
        let is_legal = |seen: &Move| {
            Intent::on(scene.board(), seen.clone()).move_on(game.world().board()).is_some_and(|it| game.lists(&it))
        };
        Playable {
            board: scene.board(),
            rise: scene.rise(),
            drawn_at: Box::new(|pos| scene.drawn_at(pos)),
            offers: self.offers(game),
            is_legal: Box::new(is_legal),
        }
    }

    /// Where the pointer is, in cells, unless the keyboard is in use.
    pub fn pointer_in_cells(&self, layout: &ScreenLayout, by_keyboard: bool) -> Option<Point> {
        const NOWHERE: Point = Point::new(-1.0, -1.0);
        (!by_keyboard).then(|| self.pointer.map_or(NOWHERE, |pixel| layout.in_cells(pixel)))
    }

    /// The place under the pointer, which may be a hole.
    pub fn pointed(&self, layout: &ScreenLayout) -> Option<Pos> {
        layout.cell_at(self.pointer?)
    }

    /// Notes which pieces the hand holds now.
    pub fn note_taken(&mut self, board: &Board) {
        self.held = Targets::on(board, &self.hand.taken);
    }

    /// Keeps hold of the pieces as they move. It lets go if one is gone, or a path has come apart.
    pub fn follow_pieces(&mut self, board: &Board) {
        if self.hand.taken.is_empty() {
            return;
        }
        let is_whole = |cells: &Vec<Pos>| cells.array_windows().all(|[a, b]| board.tiling().touches(*a, *b, true));
        match self.held.find_on(board).filter(is_whole) {
            Some(cells) => self.hand.follow(cells),
            None => _ = self.hand.cancel(),
        }
    }

    /// Moves the cursor to the nearest cell, if the board has shrunk or has a hole there.
    pub fn keep_cursor_on_the_board(&mut self, game: &Game) {
        let cursor = self.hand.cursor;
        let distance = |pos: &Pos| pos.x.abs_diff(cursor.x) + pos.y.abs_diff(cursor.y);
        self.hand.cursor = game.world().board().select(|_| true).min_by_key(distance).unwrap_or_default();
    }
}
