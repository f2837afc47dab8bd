//! Settings, scores, progress and replays.

use std::thread;

use super::*;
use crate::store::{LevelProgress, Settings};

fn quiet() -> Settings {
    Settings { music_volume: 0.1, high_contrast: true, window_size: Some((800, 600)), ..Settings::default() }
}

fn filled_home() -> TempDir {
    let home = home();
    let mut store = open(&home);
    store.set_settings(quiet());
    store.finish(&ended(1, 500), WON);
    home
}

fn assert_filled(store: &Store) {
    assert_eq!(*store.settings(), quiet());
    assert_eq!(top(store), [500]);
    assert_eq!(store.progress("demo", "one"), LevelProgress { won: true, stars: 2, best: 500 });
}

#[test]
fn everything_outlasts_the_store() {
    let home = filled_home();
    let mut store = open(&home);
    assert_filled(&store);
    assert_eq!(store.open_replay(&store.replays()[0]).unwrap(), ended(1, 500));
    assert_eq!(notices(&mut store), [""; 0]);
}

#[test]
fn settings_that_would_break_the_game_are_brought_within_limits() {
    let mut store = Store::open(None);
    store.set_settings(Settings {
        music_volume: f32::NAN,
        animation_speed: 0.0,
        window_size: Some((0, !0)),
        ..quiet()
    });
    let limited = Settings { music_volume: 0.5, animation_speed: 0.25, window_size: Some((200, 8192)), ..quiet() };
    assert_eq!(*store.settings(), limited);
}

#[test]
fn ten_scores_are_kept_with_the_replays_of_the_best_and_the_latest() {
    let home = home();
    let mut store = open(&home);
    let mut places = Vec::new();
    for (seed, score) in [50, 90, 70, 70, 20, 30, 40, 60, 80, 25, 26, 10].into_iter().enumerate() {
        places.push(store.finish(&ended(seed as u64, score), WON));
        store.flush();
    }
    assert_eq!(places[..4], [Some(0), Some(0), Some(1), Some(2)]);
    assert_eq!(places[11], None);
    assert_eq!(top(&store), [90, 80, 70, 70, 60, 50, 40, 30, 26, 25]);
    let listed: Vec<_> = store.replays().iter().map(|it| (it.score.score, it.best, it.latest)).collect();
    assert_eq!(listed, [(10, false, true), (90, true, false)]);
    assert_eq!(files_ending(home.path(), ".gemrec").len(), 2);
    assert_eq!(store.open_replay(&store.replays()[1]).unwrap(), ended(1, 90));
}

#[test]
fn a_worse_try_takes_no_progress_away_and_a_game_counts_once() {
    let home = filled_home();
    let mut store = open(&home);
    store.finish(&ended(2, 700), Outcome::default());
    store.finish(&ended(1, 500), WON);
    assert_eq!(store.progress("demo", "one"), LevelProgress { won: true, stars: 2, best: 500 });
    assert_eq!((store.stars("demo"), top(&store)), (2, vec![500, 700]));
}

#[test]
fn a_practice_game_has_a_replay_but_no_high_score() {
    let home = filled_home();
    let mut store = open(&home);
    let mut record = ended(2, 900);
    record.about.practice = true;
    assert_eq!(store.finish(&record, WON), None);
    assert_filled(&store);
    assert_eq!(store.open_replay(&store.replays()[0]).unwrap(), record);
}

#[test]
fn a_bad_file_is_named_and_set_aside_and_its_backup_used() {
    let home = filled_home();
    for name in ["settings.dat", "scores.dat", "progress.dat", "scores.dat.v1.bak"] {
        for harm in HARMS {
            assert_set_aside(&home.path().join(name), harm, || {
                let mut store = open(&home);
                assert_filled(&store);
                notices(&mut store)
            });
        }
    }
    assert_eq!(notices(&mut open(&home)), [""; 0]);
}

#[test]
fn a_bad_replay_is_named_and_set_aside_and_its_backup_used() {
    let home = filled_home();
    for harm in HARMS {
        assert_set_aside(&files_ending(home.path(), ".gemrec")[0], harm, || {
            let mut store = open(&home);
            assert_eq!(store.open_replay(&store.replays()[0]).unwrap(), ended(1, 500));
            notices(&mut store)
        });
    }
}

#[test]
fn a_file_that_goes_bad_during_play_is_not_overwritten_either() {
    for harm in HARMS {
        let home = filled_home();
        let mut store = open(&home);
        assert_set_aside(&home.path().join("scores.dat"), harm, || {
            store.finish(&ended(2, 100), WON);
            notices(&mut store)
        });
        assert_eq!(top(&open(&home)), [500, 100]);
    }
}

#[test]
fn with_both_copies_bad_the_game_starts_afresh_and_keeps_them() {
    let home = filled_home();
    fs::write(home.path().join("settings.dat"), "volume=11").unwrap();
    fs::write(home.path().join("settings.dat.v1.bak"), [0xff; 99]).unwrap();
    let mut store = open(&home);
    assert_eq!(*store.settings(), Settings::default());
    assert_eq!(notices(&mut store).len(), 2);
    assert_eq!(files_ending(home.path(), ".aside-1").len(), 2);
}

#[test]
fn a_disk_that_fails_is_reported_once_and_gets_everything_when_it_recovers() {
    let outer = home();
    let blocked = outer.path().join("data");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut store = Store::open(Some(blocked.clone()));
    store.set_settings(quiet());
    let said = notices(&mut store);
    assert!(said.len() == 1 && said[0].contains("Cannot save"), "{said:?}");
    store.finish(&ended(1, 500), WON);
    assert_eq!(notices(&mut store), [""; 0]);
    assert_filled(&store);

    fs::remove_file(&blocked).unwrap();
    drop(store);
    let mut store = Store::open(Some(blocked));
    assert_filled(&store);
    assert_eq!(store.open_replay(&store.replays()[0]).unwrap(), ended(1, 500));
}

#[test]
fn copies_that_run_at_once_lose_nothing_of_each_others() {
    const COPIES: u64 = 4;
    const GAMES: u64 = 6;
    let home = home();
    let stores: Vec<_> = (0..COPIES).map(|_| open(&home)).collect();
    thread::scope(|scope| {
        for (copy, mut store) in (0..).zip(stores) {
            scope.spawn(move || {
                store.set_settings(Settings { muted: copy == 0, fullscreen: copy == 1, ..Settings::default() });
                for game in 0..GAMES {
                    let mut record = ended(copy, copy as i64);
                    record.about.level = Some(game.to_string());
                    store.finish(&record, WON);
                    assert_eq!(notices(&mut store), [""; 0]);
                }
            });
        }
    });
    let mut store = open(&home);
    assert!(store.settings().muted && store.settings().fullscreen);
    for game in 0..GAMES {
        let scores: Vec<_> = store.high_scores("demo", Some(&game.to_string())).iter().map(|it| it.score).collect();
        assert_eq!(scores, [3, 2, 1, 0]);
    }
    assert_eq!(store.stars("demo"), 2 * GAMES as u32);
    for replay in store.replays() {
        assert_eq!(store.open_replay(&replay).unwrap().score(), replay.score.score);
    }
}

#[test]
fn on_a_level_a_win_beats_a_loss_of_any_score() {
    let mut store = Store::open(None);
    store.finish(&ended(1, 900), Outcome::default());
    assert_eq!(store.finish(&ended(2, 700), WON), Some(0));
    assert_eq!((top(&store), store.progress("demo", "one").best), (vec![700, 900], 700));
}

#[cfg(unix)]
#[test]
fn a_copy_that_cannot_be_read_does_not_hide_the_other() {
    for name in ["progress.dat", "progress.dat.v1.bak"] {
        let home = filled_home();
        // A link to itself fails for any user, which permissions do not.
        fs::remove_file(home.path().join(name)).unwrap();
        std::os::unix::fs::symlink(name, home.path().join(name)).unwrap();
        let mut store = open(&home);
        assert_filled(&store);
        let said = notices(&mut store);
        assert!(said.len() == 1 && said[0].contains(&format!("{name} cannot be read")), "{said:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_only_copy_that_cannot_be_read_is_named_and_left_alone() {
    let home = home();
    let name = "progress.dat.v1.bak";
    std::os::unix::fs::symlink(name, home.path().join(name)).unwrap();
    let said = notices(&mut open(&home));
    assert!(said.iter().any(|notice| notice.contains(&format!("{name} cannot be read"))), "{said:?}");
    assert!(home.path().join(name).is_symlink());
}
