//! Watching and verifying.

use serde_json::Value;

use super::*;
use crate::session::{Playback, Progress};

fn advance_to_rest(playback: &mut Playback) -> Progress {
    loop {
        match playback.advance().unwrap() {
            Progress::Resolving => {}
            other => return other,
        }
    }
}

#[test]
fn seeking_and_going_back_agree_with_playing_through() {
    let session = edited();
    let mut playback = Playback::new(reread(session.record()), None).unwrap();
    // The state in which each move is begun, and last of all the end.
    let mut states = vec![playback.game().save().unwrap()];
    while advance_to_rest(&mut playback) != Progress::End {
        states.truncate(playback.position());
        states.push(playback.game().save().unwrap());
    }
    assert_eq!((states.len(), states.last()), (session.record().moves() + 1, Some(&state(&session))));

    for position in (0..states.len() - 1).rev() {
        playback.back().unwrap();
        assert_eq!((playback.position(), &playback.game().save().unwrap()), (position, &states[position]));
    }
    playback.seek(usize::MAX).unwrap();
    assert_eq!(playback.advance(), Ok(Progress::End));

    playback.seek(7).unwrap();
    playback.advance().unwrap();
    playback.back().unwrap();
    assert_eq!(playback.game().save().unwrap(), states[7]);
}

fn points(value: &Value) -> i64 {
    match value {
        Value::Array(items) => items.iter().map(points).sum(),
        Value::Object(map) => map.values().map(points).chain(map.get("points").and_then(Value::as_i64)).sum(),
        _ => 0,
    }
}

#[test]
fn the_points_of_an_edited_game_sum_to_its_score() {
    let record = edited().record().clone();
    let transcript = verify(record.clone()).unwrap();
    assert_eq!((transcript.score, transcript.turns.len()), (record.score(), record.entries().count()));
    assert_eq!(points(&serde_json::to_value(transcript).unwrap()), record.score());
}

#[test]
fn verifying_names_the_first_move_that_differs() {
    type Change = fn(&mut Record);
    let changes: [(Change, &str); 6] = [
        (|record| record.segments[0].entries[4].mark.score += 1, "move 5 "),
        (|record| record.segments[0].entries[17].mark.digest ^= 1, "move 18 "),
        (|record| record.segments[0].entries[2].text = "swap 1,1 8,8".into(), "move 3 "),
        (|record| record.segments[1].entries[1].text = "jump".into(), "move 23 "),
        (|record| record.segments[1].scripts = record.segments[0].scripts.clone(), "move 22 "),
        (|record| record.about.seed += 1, "the opening"),
    ];
    for (change, expected) in changes {
        let mut record = edited().record().clone();
        change(&mut record);
        let fault = verify(reread(&record)).unwrap_err();
        assert!(fault.message().starts_with(expected), "{fault}");
    }
}
