//! Undo and redo. The random stream goes back with the board, so a move played again gets the same refill.

use super::Session;
use super::record::{Line, Segment};
use crate::engine::Move;
use crate::fault::Result;

impl Session {
    pub fn can_undo(&self) -> bool {
        self.allows_undo() && self.record.last_move().is_some()
    }

    /// The move that was last undone. Playing it is what redoes it; playing any other forgets all that were undone.
    pub fn redo_move(&self) -> Option<Move> {
        Move::parse(self.driver.rules(), self.record.undone.last().filter(|_| self.allows_undo())?).ok()
    }

    fn allows_undo(&self) -> bool {
        self.driver.rules().undo && self.driver.is_at_rest()
    }

    /// Takes back the last move and the waits after it, and returns whether there was one. The events then announce
    /// the whole board. After a fault the game is as it was.
    pub fn undo(&mut self) -> Result<bool> {
        let Some((segment, index)) = self.record.last_move().filter(|_| self.allows_undo()) else { return Ok(false) };
        let before = self.driver.snapshot()?;
        let undone = if segment + 1 == self.record.segments.len() {
            self.undo_in_place(segment, index)
        } else {
            self.undo_past_edit(segment, index)
        };
        if undone.is_err() {
            self.driver.restore(&before)?;
        }
        undone.map(|()| true).map_err(|fault| fault.within("cannot undo"))
    }

    fn undo_in_place(&mut self, segment: usize, index: usize) -> Result<()> {
        self.record.reach(&mut self.driver, segment, index)?;
        self.apply(Line::Undo);
        Ok(())
    }

    /// The board goes back under the scripts of that time, and today's are then adopted again.
    fn undo_past_edit(&mut self, segment: usize, index: usize) -> Result<()> {
        let (old, scripts) = (&self.record.segments[segment], self.record.last_segment().scripts.clone());
        let mut past = old.open(old.scripts.load(None)?)?;
        self.record.reach(&mut past, segment, index)?;
        past.adopt(scripts.load(None)?)?;
        past.resolve()?;
        self.driver.go_to(&past.save()?)?;
        let resumed = Segment::starting(&self.driver, scripts, false)?;

        self.record.segments.truncate(segment + 1);
        self.apply(Line::Undo);
        self.record.segments.push(resumed);
        self.added = None;
        Ok(())
    }
}
