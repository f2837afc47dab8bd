//! Profiles and badges: paid once, merged, and whole after damage or a kill.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use serde_json::{Value, json};

use super::*;
use crate::engine::{Random, Start, Status};
use crate::session::Session;
use crate::session::tests::{play, resumed, started};

/// Each of its two moves earns a coin. `owned` notes the stars that a game began with, which stand for its number.
fn purse() -> Sources {
    busy(
        r#"
local me = rules.profile("me", { coins = 0, games = 0, owned = {}, untouched = "default" })
rules.game { moves = 2 }
rules.badge("mover", {})
rules.on("turn_end", "earn", function() me.coins = me.coins + 1 game.award("mover") end)
rules.on("finish", "count", function() me.games = me.games + 1 me.owned["n" .. game.stars()] = true end)"#,
    )
}

fn begin(store: &mut Store, number: u32) -> Session {
    let profile = store.profile(&purse().key(), None).unwrap();
    let mut session = started(&purse(), &Start { profile, stars: number, ..Start::seeded(1) });
    session.set_ticket(number.into());
    session
}

/// As the window ends a game.
fn finish(store: &mut Store, session: &mut Session) {
    while session.game().status() == Status::Playing {
        play(session, 1);
    }
    store.write_back(session);
    store.finish(session.record(), WON);
}

fn play_game(store: &mut Store, number: u32) {
    let mut session = begin(store, number);
    finish(store, &mut session);
}

fn me(store: &mut Store) -> Value {
    json!(store.profile(&purse().key(), None).unwrap())["me"].take()
}

#[test]
fn only_what_games_changed_is_kept_and_the_next_starts_from_it() {
    let home = home();
    play_game(&mut open(&home), 1);
    play_game(&mut open(&home), 2);
    assert_eq!(me(&mut open(&home)), json!({ "coins": 4, "games": 2, "owned": { "n1": true, "n2": true } }));
    let mut homeless = Store::open(None);
    play_game(&mut homeless, 1);
    assert_eq!(me(&mut homeless)["coins"], 2);
}

#[test]
fn a_game_that_ends_again_pays_nothing_more_in_this_run_or_the_next() {
    let home = home();
    let mut store = open(&home);
    let mut first = begin(&mut store, 1);
    finish(&mut store, &mut first);
    play_game(&mut store, 2);
    assert!(first.undo().unwrap());
    store.autosave(&mut first);
    drop(store);

    let mut store = open(&home);
    let mut again = resumed(store.resume(&purse().key()).unwrap());
    finish(&mut store, &mut again);
    assert_eq!(me(&mut store)["coins"], 4);
}

#[test]
fn a_game_with_no_ticket_or_from_a_file_leaves_nothing() {
    let home = home();
    let mut store = open(&home);
    finish(&mut store, &mut started(&purse(), &Start::seeded(1)));
    let mut record = begin(&mut store, 1).record().clone();
    record.about.practice = true;
    finish(&mut store, &mut resumed(record));
    assert_eq!((me(&mut store), store.profiles.badge(&purse().key(), "mover")), (Value::Null, None));
}

#[test]
fn a_badge_is_kept_before_its_game_ends_and_is_new_only_once() {
    let home = home();
    let mut store = open(&home);
    let mut session = begin(&mut store, 1);
    play(&mut session, 1);
    store.autosave(&mut session);
    assert_eq!(store.take_new_badges().len(), 1);
    drop(store);
    let mut store = open(&home);
    assert_eq!(
        (store.profiles.badge(&purse().key(), "mover"), me(&mut store)),
        (Some(Default::default()), Value::Null)
    );
    finish(&mut store, &mut session);
    assert_eq!((store.take_new_badges().len(), me(&mut store)["coins"].take()), (0, json!(2)));
}

#[test]
fn two_copies_that_play_at_once_lose_none_of_each_others_fields() {
    const GAMES: u32 = 15;
    let home = home();
    let mut idle = open(&home);
    thread::scope(|scope| {
        for copy in 0..2 {
            let mut store = open(&home);
            scope.spawn(move || (0..GAMES).for_each(|game| play_game(&mut store, copy * GAMES + game)));
        }
    });
    assert_eq!(me(&mut idle)["owned"].as_object().unwrap().len(), 2 * GAMES as usize);
    assert_eq!(notices(&mut idle), [""; 0]);
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_and_its_second_copy_used() {
    let home = home();
    play_game(&mut open(&home), 1);
    for harm in HARMS {
        assert_set_aside(&home.path().join("profiles.dat"), harm, || {
            let mut store = open(&home);
            assert_eq!(me(&mut store)["coins"], 2);
            notices(&mut store)
        });
    }
}

#[test]
#[cfg(unix)]
fn a_payout_that_cannot_be_written_waits_and_keeps_its_save() {
    let home = home();
    let mut store = open(&home);
    let mut session = begin(&mut store, 1);
    store.autosave(&mut session);
    store.flush();
    // A link to itself cannot be read, and what cannot be read is never replaced.
    let blockers = ["profiles.dat", "profiles.dat.v1.bak"].map(|name| home.path().join(name));
    for path in &blockers {
        std::os::unix::fs::symlink(path, path).unwrap();
    }
    finish(&mut store, &mut session);
    assert!(notices(&mut store)[0].contains("Cannot save"));
    assert_eq!(files_ending(&home.path().join("saves"), ".gemrec").len(), 1);
    assert_eq!((me(&mut store)["coins"].take(), open(&home).profile(&purse().key(), None)), (json!(2), None));

    for path in &blockers {
        fs::remove_file(path).unwrap();
    }
    drop(store);
    assert_eq!(me(&mut open(&home))["coins"], 2);
    assert_eq!(files_ending(&home.path().join("saves"), ".gemrec").len(), 0);
}

#[test]
fn a_released_data_folder_keeps_its_stars_and_scores_when_it_gains_a_profile() {
    let home = frozen::frozen_home();
    let kept = |store: &Store| (store.stars("plain"), store.high_scores("plain", Some("one")).to_vec());
    let before = kept(&open(&home));
    play_game(&mut open(&home), 1);
    assert_eq!((before.0, before.1.len()), (2, 2));
    assert_eq!(kept(&open(&home)), before);
}

/// Set in the process that is to be killed, which is the test below run again.
const VICTIM_HOME: &str = "GEMWRIGHT_TEST_PROFILE_VICTIM_HOME";
const SAVED: &str = "saved game ";

fn games_paid(store: &mut Store) -> u32 {
    me(store)["games"].as_u64().unwrap_or(0) as u32
}

/// Reports each game once the disk has it, and then ends it.
fn earn_until_killed(home: PathBuf) -> ! {
    let mut store = Store::open(Some(home));
    loop {
        let number = games_paid(&mut store) + 1;
        let mut session = store.resume(&purse().key()).map_or_else(|| begin(&mut store, number), resumed);
        store.autosave(&mut session);
        store.flush();
        println!("\n{SAVED}{}", session.record().about.stars);
        finish(&mut store, &mut session);
    }
}

#[test]
fn after_a_kill_each_game_has_paid_once_or_can_still_be_resumed() {
    const KILLS: usize = 60;
    if let Some(home) = env::var_os(VICTIM_HOME) {
        earn_until_killed(home.into());
    }
    let home = home();
    let mut random = Random::new(1);
    for kill in 0..KILLS {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]).env(VICTIM_HOME, home.path());
        let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut reports = lines.filter_map(|line| line.unwrap().strip_prefix(SAVED)?.parse::<u32>().ok());
        let seen = reports.nth(random.index(2)).expect("the victim died by itself");
        thread::sleep(Duration::from_micros(random.below(8000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let reported = reports.last().unwrap_or(seen);

        let mut store = open(&home);
        let games = games_paid(&mut store);
        let saved = store.resume(&purse().key()).map(|record| record.about.stars);
        assert!(games == reported || (games + 1, saved) == (reported, Some(reported)), "kill {kill}: {games} paid");
        let me = me(&mut store);
        let owned = me["owned"].as_object().map_or(0, |owned| owned.len() as u32);
        assert_eq!((me["coins"].as_u64().unwrap_or(0) as u32, owned), (2 * games, games), "kill {kill}");
        assert_eq!(notices(&mut store), [""; 0], "kill {kill}");
    }
    assert!(games_paid(&mut open(&home)) > KILLS as u32 / 4);
}
