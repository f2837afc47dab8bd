//! Games in progress.

use super::*;
use crate::engine::Move;
use crate::engine::Start;
use crate::session::Session;
use crate::session::tests::{busy, edited, load, next_move, play, played, resumed, started, state};

fn rules() -> String {
    busy("").key()
}

fn play_saving(store: &mut Store, session: &mut Session, moves: usize) {
    for _ in 0..moves {
        play(session, 1);
        store.autosave(session);
        store.flush();
    }
}

fn slot(home: &TempDir) -> PathBuf {
    files_ending(home.path(), ".1.gemrec").remove(0)
}

#[test]
fn the_file_follows_the_game_through_moves_waits_undo_and_edits() {
    let home = home();
    let mut store = open(&home);
    let mut session = played(0);
    for round in 0..60 {
        match round % 12 {
            3 | 4 | 9 => {
                for _ in 0..3 {
                    assert!(session.play(&Move::Wait(16)).unwrap());
                }
            }
            6 | 7 => assert!(session.undo().unwrap()),
            5 if round > 40 => session.adopt(load(&busy(&format!("-- {round}")))).unwrap(),
            _ => play(&mut session, 1),
        }
        session.resolve().unwrap();
        store.autosave(&mut session);
        store.flush();
        assert_eq!(Record::read(&slot(&home)).unwrap(), *session.record(), "round {round}");
    }
    assert_eq!(notices(&mut store), [""; 0]);
}

#[test]
fn saving_a_move_only_adds_to_the_file() {
    let home = home();
    let mut store = open(&home);
    let mut session = played(100);
    play_saving(&mut store, &mut session, 1);
    // A link would be left behind by a file that was written anew.
    let link = home.path().join("link");
    fs::hard_link(slot(&home), &link).unwrap();
    let before = link.metadata().unwrap().len();
    play_saving(&mut store, &mut session, 1);
    assert!((1..60).contains(&(link.metadata().unwrap().len() - before)));
}

#[test]
fn quitting_at_any_wave_finishes_the_move() {
    for waves in 0..3 {
        let home = home();
        let mut session = played(4);
        session.begin(&next_move(session.game())).unwrap();
        for _ in 0..waves {
            session.step().unwrap();
        }
        open(&home).put_away(&mut session);

        let mut store = open(&home);
        let listed: Vec<_> = store.saved_games().into_iter().map(|game| (game.rules, game.moves, game.score)).collect();
        assert_eq!(listed, [(rules(), 5, played(5).record().score())]);
        assert_eq!(state(&resumed(store.resume(&rules()).unwrap())), state(&played(5)));
    }
}

#[test]
fn a_finished_game_is_no_longer_offered() {
    let home = home();
    let mut store = open(&home);
    let mut session = played(0);
    play_saving(&mut store, &mut session, 2);
    store.finish(session.record(), WON);
    store.put_away(&mut session);
    assert_eq!((store.resume(&rules()), store.saved_games()), (None, vec![]));
    assert_eq!(store.open_replay(&store.replays()[0]).unwrap().moves(), 2);

    // Unless it is taken up again.
    session.undo().unwrap();
    store.autosave(&mut session);
    drop(store);
    assert_eq!(open(&home).resume(&rules()).as_ref(), Some(session.record()));
}

#[test]
fn a_new_game_keeps_the_one_that_it_replaces() {
    let home = home();
    let mut old = edited();
    let mut new = started(&busy(""), &Start::seeded(2));
    open(&home).autosave(&mut old);
    open(&home).autosave(&mut new);
    assert_eq!(open(&home).resume(&rules()).as_ref(), Some(new.record()));
    assert_eq!(Record::read(&files_ending(home.path(), ".previous.gemrec")[0]).unwrap(), *old.record());
}

#[test]
fn sessions_that_take_turns_do_not_mix() {
    let home = home();
    let mut store = open(&home);
    let mut sessions = [played(1), started(&busy(""), &Start::seeded(2))];
    for turn in 0..4 {
        play_saving(&mut store, &mut sessions[turn % 2], 2);
        assert_eq!(Record::read(&slot(&home)).unwrap(), *sessions[turn % 2].record());
    }
}

#[test]
fn a_bad_save_is_named_and_set_aside_and_no_move_is_lost() {
    let home = home();
    let mut session = played(0);
    play_saving(&mut open(&home), &mut session, 20);
    for harm in HARMS {
        assert_set_aside(&slot(&home), harm, || {
            let mut store = open(&home);
            assert_eq!(store.saved_games().len(), 1);
            assert_eq!(store.resume(&rules()).as_ref(), Some(session.record()));
            notices(&mut store)
        });
        assert_set_aside(&slot(&home), harm, || {
            let mut store = open(&home);
            store.autosave(&mut session);
            notices(&mut store)
        });
    }
}

#[test]
fn a_save_that_goes_bad_during_play_is_not_written_over() {
    for harm in HARMS.into_iter().filter(|(cause, _)| !["altered", "newer"].contains(cause)) {
        let home = home();
        let mut store = open(&home);
        let mut session = played(0);
        play_saving(&mut store, &mut session, 2);
        assert_set_aside(&slot(&home), harm, || {
            play_saving(&mut store, &mut session, 1);
            notices(&mut store)
        });
        assert_eq!(Record::read(&slot(&home)).unwrap(), *session.record());
    }
}

#[test]
fn with_both_copies_cut_short_the_moves_before_the_cut_are_kept() {
    let home = home();
    let mut session = played(0);
    play_saving(&mut open(&home), &mut session, 20);
    for path in [slot(&home), files_ending(home.path(), ".bak").remove(0)] {
        edit(&path, |bytes| bytes.truncate(bytes.len() - 5));
    }
    let mut store = open(&home);
    assert_eq!(state(&resumed(store.resume(&rules()).unwrap())), state(&played(19)));
    assert_eq!(notices(&mut store).len(), 2);
}

#[test]
fn two_copies_playing_one_mod_each_keep_their_game() {
    let home = home();
    let mut copies = [(open(&home), played(0)), (open(&home), started(&busy(""), &Start::seeded(2)))];
    for turn in 0..6 {
        let (store, session) = &mut copies[turn % 2];
        play_saving(store, session, 1);
    }
    assert_eq!(open(&home).saved_games(), [], "a game that is being played is not offered to a third");
    let mut left = copies.map(|(_, session)| session.record().clone()).to_vec();

    let mut store = open(&home);
    while let Some(record) = store.resume(&rules()) {
        left.remove(left.iter().position(|kept| *kept == record).unwrap());
        store.finish(&record, WON);
    }
    assert_eq!(left, []);
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_and_is_saved_when_it_can_be() {
    let home = home();
    let blocked = home.path().join("saves");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut store = open(&home);
    let mut session = played(0);
    play_saving(&mut store, &mut session, 3);
    let said = notices(&mut store);
    assert!(said.len() == 1 && said[0].contains("Cannot save"), "{said:?}");
    assert_eq!((store.saved_games().len(), store.resume(&rules()).as_ref()), (1, Some(session.record())));

    fs::remove_file(blocked).unwrap();
    play_saving(&mut store, &mut session, 1);
    assert_eq!(Record::read(&slot(&home)).unwrap(), *session.record());
}
