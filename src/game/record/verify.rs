//! Plays a record from its deal to its end, and tells what happened.

use super::cursor::{Cursor, Progress};
use super::history::Record;
use crate::fault::Result;
use crate::game::transcript::AwardReport;
use crate::game::{Game, Transcript, TurnReport};

impl Record {
    /// What `run` would have printed for this game. A fault names the first move that differs from the record.
    pub fn verify(self) -> Result<Transcript> {
        let (start, first) = (self.start(), self.segments[0].clone());
        let mut cursor = Cursor::new(self, None)?;
        let mut transcript = Transcript::default();
        let game = cursor.game_mut();
        if first.midway {
            transcript.resumed(game);
        } else {
            let opened = game.restart(&start).and_then(|()| game.resolve()).and_then(|()| first.mark.check(game));
            opened.map_err(|fault| fault.within("the opening differs from the record"))?;
            transcript.opening(game);
        }
        // The move that has been begun and is not yet in the transcript.
        let mut unfinished = None;
        loop {
            let (text, score) = (cursor.next_entry().map(|entry| entry.text.to_string()), cursor.game().world().score);
            match cursor.advance()? {
                Progress::Resolving => drop(unfinished.get_or_insert((text, score))),
                Progress::Rest => {
                    unfinished = None;
                    transcript.turn(cursor.game_mut(), text.unwrap_or_default(), true);
                }
                Progress::Edited => {
                    let (text, score) = unfinished.take().unwrap_or((text, score));
                    transcript.edited(cursor.game_mut(), text, score);
                }
                Progress::End => break,
            }
        }
        transcript.close(cursor.game())?;
        Ok(transcript)
    }
}

impl Transcript {
    /// Stands for the opening of a game that goes on from a saved state.
    pub fn resumed(&mut self, game: &mut Game) {
        self.opening(game);
        self.opening.carry("record", game.world().score);
    }

    /// Notes a jump to edited scripts from a game at `score`, in the course of the move `during` if there was one.
    fn edited(&mut self, game: &mut Game, during: Option<String>, score: i64) {
        let is_turn = during.is_some();
        // Noted as a turn in any case, since its events bring the new board.
        self.turn(game, during.unwrap_or_default(), true);
        if !is_turn {
            self.turns.pop();
        }
        self.turns.last_mut().unwrap_or(&mut self.opening).carry("edit", game.world().score.saturating_sub(score));
    }
}

impl TurnReport {
    /// Lists points whose waves are not shown, so that all points still sum to the score.
    fn carry(&mut self, cause: &str, points: i64) {
        if points != 0 {
            self.awards.push(AwardReport { cause: cause.into(), cells: Vec::new(), points });
        }
    }
}
