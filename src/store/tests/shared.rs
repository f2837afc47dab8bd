//! Scripts that the data folder's records share.

use std::thread;

use super::*;
use crate::engine::Start;
use crate::session::Session;
use crate::session::tests::{load, play, played, started};

fn game(seed: u64) -> Session {
    let mut session = started(&large(""), &Start::seeded(seed));
    play(&mut session, 2);
    session
}

fn on_level(level: usize, mut record: Record) -> Record {
    record.about.level = Some(level.to_string());
    record
}

fn shared_files(home: &TempDir) -> Vec<PathBuf> {
    files_ending(&home.path().join("shared"), "")
}

/// How many files in the data folder hold the large script.
fn copies_of_scripts(home: &TempDir) -> usize {
    let holds_it = |file: &PathBuf| fs::read_to_string(file).unwrap().contains(&padding());
    files_ending(home.path(), "").into_iter().filter(holds_it).count()
}

fn slot(home: &TempDir) -> PathBuf {
    files_ending(home.path(), ".1.gemrec").remove(0)
}

#[test]
fn saves_and_replays_hold_a_version_of_the_scripts_once_with_one_backup() {
    const LEVELS: usize = 12;
    let home = home();
    let mut store = open(&home);
    let record = game(1).record().clone();
    for level in 0..LEVELS {
        store.finish(&on_level(level, record.clone()), WON);
    }
    for seed in [2, 3] {
        store.autosave(&mut game(seed));
        store.flush();
    }
    drop(store);
    assert_eq!(files_ending(home.path(), ".gemrec").len(), LEVELS + ["slot", "previous"].len());
    assert_eq!(copies_of_scripts(&home), 2);

    let mut store = open(&home);
    assert_eq!(store.resume(&large("").key()).as_ref(), Some(game(3).record()));
    assert_eq!(store.replays().len(), LEVELS);
    for replay in store.replays() {
        let level = replay.level.as_ref().unwrap().parse().unwrap();
        assert_eq!(store.open_replay(&replay).unwrap(), on_level(level, record.clone()));
    }
    assert_eq!(notices(&mut store), [""; 0]);
}

#[test]
fn small_scripts_stay_in_their_record_which_keeps_version_1() {
    let home = home();
    let mut session = played(2);
    open(&home).autosave(&mut session);
    assert_eq!(fs::read_to_string(slot(&home)).unwrap(), session.record().to_sheet().text());
    assert_eq!(files_ending(home.path(), ".v1.bak").len(), 1);
    assert!(!home.path().join("shared").exists());
}

#[test]
fn a_save_that_shares_its_scripts_follows_moves_undo_and_edits_and_is_exported_whole() {
    let home = home();
    let mut store = open(&home);
    let mut session = game(1);
    for round in 0..9 {
        match round {
            2 => assert!(session.undo().unwrap()),
            4 | 7 => session.adopt(load(&large(&format!("-- {round}")))).unwrap(),
            _ => play(&mut session, 1),
        }
        session.resolve().unwrap();
        store.autosave(&mut session);
        store.flush();
        assert_eq!(Record::read(&slot(&home)).unwrap(), *session.record(), "round {round}");
    }
    assert!(fs::read_to_string(slot(&home)).unwrap().starts_with("gemwright record 2\n"));
    let export = home.path().join("export");
    Record::read(&slot(&home)).unwrap().write(&export).unwrap();
    assert_eq!(Record::parse(&fs::read(export).unwrap()), (Some(session.record().clone()), None));
}

#[test]
fn a_save_of_version_1_goes_on_as_version_2_and_leaves_no_old_backup() {
    let home = home();
    let mut session = game(1);
    open(&home).autosave(&mut session);
    let slot = slot(&home);
    fs::remove_dir_all(home.path().join("shared")).unwrap();
    fs::remove_file(files_ending(home.path(), ".v2.bak").remove(0)).unwrap();
    session.record().write(&slot.with_extension("gemrec.v1.bak")).unwrap();
    fs::write(&slot, "damaged").unwrap();

    let mut store = open(&home);
    assert_eq!(store.resume(&large("").key()).as_ref(), Some(session.record()));
    assert_eq!(notices(&mut store).len(), 1);
    assert_eq!(files_ending(&home.path().join("saves"), ".bak"), [slot.with_extension("gemrec.v2.bak")]);
    store.finish(session.record(), WON);
    drop(store);
    assert_eq!(open(&home).saved_games(), []);
}

#[test]
fn a_save_that_an_older_game_has_set_aside_comes_back_from_its_backup() {
    let home = home();
    let mut session = game(1);
    open(&home).autosave(&mut session);
    fs::rename(slot(&home), slot(&home).with_extension("gemrec.aside-1")).unwrap();
    assert_eq!(open(&home).saved_games().len(), 1);
    assert_eq!(open(&home).resume(&large("").key()).as_ref(), Some(session.record()));
}

#[test]
fn damaged_scripts_are_named_and_set_aside_and_their_backup_used() {
    let home = home();
    let mut session = game(1);
    open(&home).autosave(&mut session);
    for harm in HARMS {
        assert_set_aside(&files_ending(home.path(), ".gemscripts")[0], harm, || {
            assert_eq!(Record::read(&slot(&home)).unwrap(), *session.record());
            let mut store = open(&home);
            assert_eq!(store.resume(&large("").key()).as_ref(), Some(session.record()));
            notices(&mut store)
        });
    }
}

#[test]
fn a_record_whose_scripts_are_lost_says_so_once_and_waits_for_them() {
    let home = home();
    let mut old = game(1);
    open(&home).autosave(&mut old);
    let scripts = shared_files(&home)[0].strip_prefix(home.path()).unwrap().display().to_string();
    fs::remove_dir_all(home.path().join("shared")).unwrap();

    let mut store = open(&home);
    assert_eq!((store.saved_games(), store.resume(&large("").key())), (vec![], None));
    let said = notices(&mut store);
    assert!(said.len() == 1 && said[0].contains(&scripts) && said[0].contains("missing"), "{said:?}");

    store.autosave(&mut game(2));
    assert_eq!(notices(&mut store), [""; 0]);
    assert_eq!(Record::read(&files_ending(home.path(), ".previous.gemrec")[0]).unwrap(), *old.record());
}

#[test]
fn a_record_whose_scripts_stay_lost_is_set_aside_and_not_overwritten() {
    let home = home();
    let mut session = game(1);
    open(&home).autosave(&mut session);
    let old = fs::read(slot(&home)).unwrap();
    fs::remove_dir_all(home.path().join("shared")).unwrap();

    let mut edited = started(&large("-- edited").known_as(&large("").key()), &Start::seeded(2));
    let mut store = open(&home);
    store.autosave(&mut edited);
    let said = notices(&mut store);
    assert!(said.len() == 2 && said[0].contains("its scripts are lost"), "{said:?}");
    assert_eq!(fs::read(slot(&home).with_extension("gemrec.aside-1")).unwrap(), old);
    assert_eq!(Record::read(&slot(&home)).unwrap(), *edited.record());
}

#[test]
fn scripts_that_are_deleted_during_play_come_back_with_the_next_move() {
    let home = home();
    let mut store = open(&home);
    let mut session = game(1);
    store.autosave(&mut session);
    store.flush();
    fs::remove_dir_all(home.path().join("shared")).unwrap();
    play(&mut session, 1);
    store.autosave(&mut session);
    assert_eq!(notices(&mut store), [""; 0]);
    assert_eq!(Record::read(&slot(&home)).unwrap(), *session.record());
}

#[test]
fn scripts_that_cannot_be_shared_are_saved_in_the_record() {
    let other_scripts = |home: &TempDir| {
        let name = game(1).record().first_scripts().name();
        fs::create_dir(home.path().join("shared")).unwrap();
        let text = ended_under(1, 1, 1).first_scripts().to_sheet().text();
        fs::write(home.path().join(format!("shared/{name}.gemscripts")), text).unwrap();
    };
    let no_folder = |home: &TempDir| fs::write(home.path().join("shared"), "not a folder").unwrap();
    for obstruct in [other_scripts, no_folder] {
        let home = home();
        obstruct(&home);
        let mut session = game(1);
        open(&home).autosave(&mut session);
        assert_eq!(Record::parse(&fs::read(slot(&home)).unwrap()), (Some(session.record().clone()), None));
    }
}

#[test]
fn scripts_go_when_no_file_among_the_records_refers_to_them() {
    let home = home();
    open(&home).finish(&ended_under(1, 1, 10), WON);
    let by_hand = home.path().join("replays/favourite");
    let text = fs::read_to_string(&files_ending(home.path(), ".gemrec")[0]).unwrap();
    let wide: Vec<u8> = format!("\u{feff}\n{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&by_hand, wide).unwrap();

    let mut store = open(&home);
    for version in 2..6 {
        store.finish(&ended_under(version, 1, 10 * version as i64), WON);
        store.flush();
        assert_eq!(shared_files(&home).len(), 4, "the first version and the last, each with its backup");
    }
    drop(store);
    assert_eq!(Record::read(&by_hand).unwrap(), ended_under(1, 1, 10));

    fs::remove_file(by_hand).unwrap();
    open(&home).finish(&ended_under(5, 2, 5), WON);
    assert_eq!(shared_files(&home).len(), 2);
}

#[cfg(unix)]
#[test]
fn no_scripts_go_while_a_record_cannot_be_read() {
    let home = home();
    open(&home).finish(&ended_under(1, 1, 10), WON);
    std::os::unix::fs::symlink("on-a-disk-that-is-away", home.path().join("replays/more")).unwrap();
    open(&home).finish(&ended_under(2, 1, 20), WON);
    assert_eq!(shared_files(&home).len(), 4);
}

#[test]
fn copies_that_run_at_once_do_not_clean_up_each_others_scripts() {
    const COPIES: usize = 3;
    const ROUNDS: usize = 8;
    let home = home();
    let play_rounds = |copy: usize| {
        let mut store = open(&home);
        for round in 0..ROUNDS {
            let sources = large(&format!("-- {copy} {round}")).known_as("large");
            let mut session = started(&sources, &Start::seeded(1));
            store.autosave(&mut session);
            store.finish(&on_level(copy, ended_under(round, 1, round as i64)), WON);
            assert_eq!(notices(&mut store), [""; 0]);
        }
    };
    thread::scope(|scope| {
        for copy in 0..COPIES {
            scope.spawn(move || play_rounds(copy));
        }
    });
    let records = files_ending(home.path(), ".gemrec");
    assert!(records.len() > COPIES);
    let names: std::collections::HashSet<String> =
        records.iter().map(|file| Record::read(file).unwrap().first_scripts().name()).collect();
    assert_eq!(shared_files(&home).len(), 2 * names.len());
}
