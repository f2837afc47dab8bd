//! Fuzzes everything that a stranger's record reaches.

use super::shipped::shipped_games;
use super::*;
use crate::engine::Status;
use crate::format::sheet::{self, Sheet};
use crate::fuzzing::{fuzz, garble, pick, warp};
use crate::session::{FORMAT, Playback};

/// A few moves into each shipped ruleset, at up to four of its levels.
fn samples() -> Vec<Session> {
    let mut sessions = vec![edited()];
    for (sources, starts) in shipped_games() {
        for start in starts.iter().rev().step_by(starts.len().div_ceil(4)) {
            let mut session = started(&sources, start);
            for _ in 0..3 {
                let moves = usize::from(session.game().status() == Status::Playing);
                play(&mut session, moves);
            }
            sessions.push(session);
        }
    }
    sessions
}

fn exercise(game: &mut Driver) {
    for _ in 0..3 {
        let _ = (game.hud(), game.goals(), game.save(), game.play(&Move::Wait(1000)));
        if !game.legal_moves().is_empty() {
            let _ = game.play(&next_move(game));
        }
    }
    game.take_events();
}

#[test]
fn any_change_to_a_records_bytes_is_noticed_or_harmless() {
    let record = edited().record().clone();
    let text = record.to_sheet().text();
    fuzz(500, |random| {
        let mut bytes = text.clone().into_bytes();
        let at = random.index(bytes.len());
        match random.below(5) {
            0 => bytes.truncate(at),
            1 => bytes[at] = random.draw() as u8,
            2 => drop(bytes.drain(at..at + random.index(bytes.len() - at))),
            3 => bytes.insert(at, *pick(random, b"\r\n \0")),
            _ => bytes.insert(at + bytes[at..].iter().position(|&byte| byte == b'\n').unwrap(), b'\r'),
        }
        let (read, damage) = Record::parse(&bytes);
        assert!(damage.is_some() || read.as_ref() == Some(&record));
        damage.is_none()
    });
}

#[test]
fn a_record_with_its_checksums_repaired_is_refused_or_played() {
    let texts: Vec<String> = samples().iter().map(|session| session.record().to_sheet().text()).collect();
    fuzz(300, |random| {
        let text = if random.below(2) == 0 { &texts[0] } else { pick(random, &texts) };
        let mut lines: Vec<String> = sheet::parse(FORMAT, text.as_bytes()).0.into_iter().map(String::from).collect();
        let (at, other) = (random.index(lines.len()), random.index(lines.len()));
        match (random.below(10), lines[at].find('{')) {
            (0, _) => drop(lines.remove(at)),
            (1, _) => lines.insert(at, lines[other].clone()),
            (2, _) => lines.insert(at, (*pick(random, &["undo", "undone jump", "move 0 0 wait 5", ""])).into()),
            (3, _) => lines[at] = lines[at].replacen("segment", "midway", 1),
            (4, _) | (_, None) => lines[at] = garble(random, &lines[at]).replace('\n', " "),
            (_, Some(brace)) => {
                let mut value = serde_json::from_str(&lines[at][brace..]).unwrap();
                warp(random, &mut value);
                lines[at].replace_range(brace.., &value.to_string());
            }
        }
        let mut sheet = Sheet::new(FORMAT);
        lines.iter().for_each(|line| sheet.push(line));
        let Some(record) = Record::parse(sheet.text().as_bytes()).0 else { return false };

        if let Ok(mut playback) = Playback::new(record.clone(), None) {
            let _ = (playback.seek(random.index(30)), playback.advance(), playback.back(), playback.position());
        }
        if let Ok((mut session, _)) = Session::resume(record.clone(), None) {
            (0..4).for_each(|_| drop(session.undo()));
            let _ = session.redo_move().map(|redo| session.play(&redo));
            exercise(&mut session.driver);
        }
        verify(record).is_ok()
    });
}

/// Digests keep most warped states out of the test above, but a forger can mend those too.
#[test]
fn a_forged_state_is_refused_or_played() {
    let mut samples: Vec<(Saved, Session)> = samples().into_iter().map(|session| (state(&session), session)).collect();
    fuzz(2000, |random| {
        let index = random.index(samples.len());
        let (saved, session) = &mut samples[index];
        let mut value = serde_json::to_value(saved).unwrap();
        (0..=random.below(3)).for_each(|_| warp(random, &mut value));
        let game = &mut session.driver;
        let accepted = serde_json::from_value(value).is_ok_and(|forged| game.go_to(&forged).is_ok());
        if accepted {
            exercise(game);
        }
        accepted
    });
}

#[test]
fn a_garbled_board_is_refused_or_played_and_reads_back_as_written() {
    let mut samples: Vec<(String, Session)> = (samples().into_iter())
        .map(|session| {
            let rows = session.game().rules().legend.write_board(session.game().world().board());
            (rows.join("/"), session)
        })
        .collect();
    fuzz(3000, |random| {
        let index = random.index(samples.len());
        let (board, session) = &mut samples[index];
        let board =
            if random.below(3) == 0 { pick(random, &["RG/GR", "??/??", "?#?/.?.", "RRG/GBB"]) } else { &board[..] };
        let game = &mut session.driver;
        let mut lay = |board: String| {
            game.restart(&Start { board: Some(board), ..Start::seeded(1) }).ok()?;
            Some(game.rules().legend.write_board(game.world().board()).join("/"))
        };
        let Some(written) = lay(garble(random, board)) else { return false };
        assert_eq!(lay(written.clone()), Some(written));
        if game.resolve().is_ok() {
            exercise(game);
        }
        true
    });
}

#[test]
fn a_garbled_move_is_refused_or_judged_and_reads_back_as_written() {
    let mut samples: Vec<_> = samples().into_iter().map(|it| (it.game().snapshot().unwrap(), it)).collect();
    fuzz(10_000, |random| {
        let index = random.index(samples.len());
        let (snapshot, session) = &mut samples[index];
        let game = &mut session.driver;
        game.restore(snapshot).unwrap();
        game.take_events();
        let model = pick(random, &[game.legal_moves(), &[Move::Wait(1000)]].concat()).text(game.rules());
        let Ok(parsed) = Move::parse(game.rules(), &garble(random, &model)) else { return false };
        let text = parsed.text(game.rules());
        assert!(!text.contains(['\n', '\r']));
        assert_eq!(Move::parse(game.rules(), &text).as_ref(), Ok(&parsed));
        // The scripts are the shipped ones, so not even a fault will do.
        game.play(&parsed).unwrap();
        true
    });
}
