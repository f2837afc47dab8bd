//! Every shipped ruleset survives being saved.

use super::*;
use crate::engine::Status;
use crate::files::{examples, shipped_mods};
use crate::harness::Transcript;

/// Every game among the shipped scripts, and the start of each of its levels.
pub fn shipped_games() -> Vec<(Sources, Vec<Start>)> {
    let game = |spec: String| {
        let sources = Sources::locate(&[spec]).unwrap();
        let rules = load(&sources).rules().clone();
        let levels: Vec<_> = rules.levels.iter().map(|level| Some(level.id.clone())).collect();
        let levels = if levels.is_empty() { vec![None] } else { levels };
        // Stars bring boosters, which are moves too.
        let start = |level| Start { level, stars: 100, ..Start::seeded(7) };
        // A script with no gems only dresses the menus.
        (!rules.gems.is_empty()).then(|| (sources, levels.into_iter().map(start).collect()))
    };
    shipped_mods().into_iter().chain(examples()).filter_map(|listed| game(listed.spec)).collect()
}

/// Plays one game straight, and another that is written out and loaded into a fresh Lua after every move.
fn compare(sources: &Sources, start: &Start, moves: usize) {
    let what = format!("{:?} at level {:?}", sources.specs(), start.level);
    let mut straight = Driver::start(load(sources), start).unwrap();
    let mut transcript = Transcript::default();
    straight.resolve().unwrap();
    transcript.opening(&mut straight);
    let mut session = started(sources, start);

    for number in 1..=moves {
        if straight.status() != Status::Playing {
            break;
        }
        let waits = straight.world().time_left().is_some() && number % 2 == 0;
        let played = if waits { Move::Wait(4321) } else { next_move(&straight) };
        assert!(straight.play(&played).unwrap() && session.play(&played).unwrap(), "{what}, move {number}");
        let text = played.text(straight.rules());
        transcript.turn(&mut straight, text, true);

        // By turns as after quitting, and as after a kill, which leaves moves to replay.
        if number % 4 < 2 {
            session.checkpoint().unwrap();
        }
        session = resumed(reread(session.record()));
        assert_eq!(state(&session), straight.save().unwrap(), "{what}, move {number}");
        assert_eq!(session.game().legal_moves(), straight.legal_moves(), "{what}, move {number}");
    }
    transcript.close(&mut straight).unwrap();
    let verified = verify(session.record().clone()).unwrap();
    assert_eq!(serde_json::to_value(verified).unwrap(), serde_json::to_value(transcript).unwrap(), "{what}");
}

#[test]
fn a_game_reloaded_after_each_move_equals_the_one_played_straight() {
    const MOVES: usize = 40;
    const MOVES_AT_LATER_LEVELS: usize = 3;
    let games = shipped_games();
    assert!(games.iter().any(|(sources, _)| sources.key() == "plain"));
    for (sources, starts) in games {
        compare(&sources, &starts[0], MOVES);
        starts[1..].iter().for_each(|start| compare(&sources, start, MOVES_AT_LATER_LEVELS));
    }
    compare(&busy(""), &Start::seeded(7), MOVES);
}
