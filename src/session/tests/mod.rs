//! Records against real games, and the helpers that the store's tests share.

mod fuzz;
mod playback;
mod screens;
mod session;
mod shipped;

pub use shipped::shipped_games;

use super::{Driver, Record, Session};
use crate::engine::{Move, Random};
use crate::engine::{Saved, Start};
use crate::files::Sources;
use crate::harness::verify;
use crate::script::{Game, Ruleset};

/// Has all that a record must carry: a clock, nested script state, draws from the stream, and rules changed in play.
const BUSY: &str = r##"
require "plain"
rules.game { undo = true, time = 100000 }
local state = rules.state("busy", { luck = 0.5, recent = {} })
rules.gem("white", { symbol = "W", color = "#ffffff", weight = 0 })
rules.on("turn_end", "remember", function()
  state.luck = state.luck / 3 + math.random()
  state.recent[math.random(4)] = { note = "é\n" .. math.random(99) }
  game.set("gem", "white", { weight = state.luck })
end)
"##;

/// An edit that shows in the score of every match.
const TRIPLE: &str = r#"rules.on("score", "triple", function(_, points) return points * 3 end)"#;

/// The mod above, with `edit` at the end of its file.
pub fn busy(edit: &str) -> Sources {
    Sources::inline("busy.lua", &format!("{BUSY}{edit}"))
}

pub fn load(sources: &Sources) -> Ruleset {
    Ruleset::load(sources).unwrap()
}

pub fn started(sources: &Sources, start: &Start) -> Session {
    let mut session = Session::start(load(sources), start).unwrap();
    session.resolve().unwrap();
    session
}

/// A legal move that depends only on the state of the game.
pub fn next_move(game: &Game) -> Move {
    let legal = game.legal_moves();
    legal[Random::new(game.world().next_random() ^ u64::from(game.world().moves_made())).index(legal.len())].clone()
}

pub fn play(session: &mut Session, moves: usize) {
    for _ in 0..moves {
        assert!(session.play(&next_move(session.game())).unwrap());
        session.game_mut().take_events();
    }
}

pub fn played(moves: usize) -> Session {
    let mut session = started(&busy(""), &Start::seeded(1));
    play(&mut session, moves);
    session
}

pub fn state(session: &Session) -> Saved {
    session.game().save().unwrap()
}

pub fn resumed(record: Record) -> Session {
    let (session, shortfall) = Session::resume(record, None).unwrap();
    assert_eq!(shortfall, None);
    session
}

/// The record as a file would bring it back.
fn reread(record: &Record) -> Record {
    let (read, damage) = Record::parse(record.to_sheet().text().as_bytes());
    assert_eq!((read.as_ref(), damage), (Some(record), None));
    read.unwrap()
}

fn adopt(session: &mut Session, edit: &str) {
    session.adopt(load(&busy(edit))).unwrap();
    session.resolve().unwrap();
}

/// Plays a move whose first wave is under the old rules, and the rest under the edited ones.
fn adopt_midway(session: &mut Session, edit: &str) {
    assert!(session.begin(&next_move(session.game())).unwrap());
    assert!(session.step().unwrap());
    adopt(session, edit);
}

/// Moves and waits in three segments, of which the last began in mid-cascade.
pub fn edited() -> Session {
    let mut session = played(20);
    session.play(&Move::Wait(250)).unwrap();
    adopt(&mut session, TRIPLE);
    play(&mut session, 3);
    adopt_midway(&mut session, "-- back to single points");
    play(&mut session, 2);
    session
}
