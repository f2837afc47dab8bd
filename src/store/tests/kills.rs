//! Kills a process that is playing and saving, again and again.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use super::*;
use crate::engine::{Random, Start};
use crate::session::Session;
use crate::session::tests::{play, played, resumed, started, state};
use crate::store::Settings;

const KILLS: usize = 200;
/// Set in the process that is to be killed, which is this test run again.
const VICTIM_HOME: &str = "GEMWRIGHT_TEST_VICTIM_HOME";
const SAVED: &str = "saved move ";

fn saved_or_new(store: &mut Store) -> Session {
    store.resume(&large("").key()).map_or_else(|| started(&large(""), &Start::seeded(1)), resumed)
}

/// Plays for ever, and finishes games under ever new scripts, so that old ones are cleaned up.
///
/// It reports each move as it begins the next, so the move in flight is the one after the last report.
fn play_until_killed(home: PathBuf) -> ! {
    let mut store = Store::open(Some(home));
    let mut session = saved_or_new(&mut store);
    loop {
        let moves = session.record().moves();
        println!("\n{SAVED}{moves}");
        play(&mut session, 1);
        store.autosave(&mut session);
        if moves.is_multiple_of(8) {
            store.set_settings(Settings { muted: !store.settings().muted, ..Settings::default() });
            store.finish(&ended_under(moves, 0, moves as i64), WON);
        }
        store.flush();
    }
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_move_in_flight() {
    if let Some(home) = env::var_os(VICTIM_HOME) {
        play_until_killed(home.into());
    }
    let home = home();
    let mut straight = played(0);
    let mut random = Random::new(1);
    for kill in 0..KILLS {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]).env(VICTIM_HOME, home.path());
        let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut reports = lines.filter_map(|line| line.unwrap().strip_prefix(SAVED)?.parse::<usize>().ok());
        // After the first report the file is being written whole; after the second it is being added to.
        let seen = reports.nth(random.index(4).min(1)).expect("the victim died by itself");
        thread::sleep(Duration::from_micros(random.below(4000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let reported = reports.last().unwrap_or(seen);

        let mut store = open(&home);
        let session = saved_or_new(&mut store);
        let moves = session.record().moves();
        assert!((reported..=reported + 1).contains(&moves), "kill {kill}: {moves} moves, after {reported}");
        let behind = moves - straight.record().moves();
        play(&mut straight, behind);
        assert_eq!(state(&session), state(&straight), "kill {kill}");
        for replay in store.replays() {
            assert_eq!(store.open_replay(&replay).unwrap().score(), replay.score.score, "kill {kill}");
        }
        assert_eq!(notices(&mut store), [""; 0], "kill {kill}");
    }
    assert!(straight.record().moves() > KILLS / 2 && !top(&open(&home)).is_empty());

    // Any write clears its folder of drafts, and these go to every folder.
    let mut store = open(&home);
    store.autosave(&mut started(&large(""), &Start::seeded(2)));
    store.finish(&ended_under(usize::MAX, 0, i64::MAX), WON);
    drop(store);
    let drafts = files_ending(home.path(), ".draft");
    // A draft that is empty may be one that another copy has only just made, so it stays for some minutes.
    assert!(drafts.iter().all(|draft| draft.metadata().unwrap().len() == 0), "{drafts:?}");
}
