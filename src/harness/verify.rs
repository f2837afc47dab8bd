//! Plays a record from its deal to its end, and tells what happened.

use super::transcript::Transcript;
use super::turn_report::{AwardReport, TurnReport};
use crate::fault::Result;
use crate::script::Game;
use crate::session::{Playback, Progress, Record};

/// What `run` would have printed for this game. A fault names the first move that differs from the record.
pub fn verify(record: Record) -> Result<Transcript> {
    let mut playback = Playback::new(record, None)?;
    let mut transcript = Transcript::default();
    if playback.play_opening().map_err(|fault| fault.within("the opening differs from the record"))? {
        transcript.opening(playback.game_mut());
    } else {
        transcript.resumed(playback.game_mut());
    }
    // The move that has been begun and is not yet in the transcript.
    let mut unfinished = None;
    loop {
        let text = playback.next_entry().map(|entry| entry.text.to_string());
        let score = playback.game().world().score();
        match playback.advance()? {
            Progress::Resolving => {
                unfinished.get_or_insert((text, score));
            }
            Progress::Rest => {
                unfinished = None;
                transcript.turn(playback.game_mut(), text.unwrap_or_default(), true);
            }
            Progress::Edited => {
                let (text, score) = unfinished.take().unwrap_or((text, score));
                transcript.edited(playback.game_mut(), text, score);
            }
            Progress::End => break,
        }
    }
    transcript.close(playback.game_mut())?;
    Ok(transcript)
}

impl Transcript {
    /// Stands for the opening of a game that goes on from a saved state.
    pub fn resumed(&mut self, game: &mut Game) {
        self.opening(game);
        self.opening.carry("record", game.world().score());
    }

    /// Notes a jump to edited scripts from a game at `score`, in the course of the move `during` if there was one.
    fn edited(&mut self, game: &mut Game, during: Option<String>, score: i64) {
        let is_turn = during.is_some();
        // Noted as a turn in any case, since its events bring the new board.
        self.turn(game, during.unwrap_or_default(), true);
        if !is_turn {
            self.turns.pop();
        }
        let gained = game.world().score().saturating_sub(score);
        self.turns.last_mut().unwrap_or(&mut self.opening).carry("edit", gained);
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
