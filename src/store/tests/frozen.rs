//! A data folder that a release wrote must open for ever.

use super::*;
use crate::files::{ModsFolder, Placement, spec_of};
use crate::session::Session;
use crate::session::tests::resumed;
use crate::store::{LevelProgress, Score, Settings};

pub(super) fn frozen_home() -> TempDir {
    home_of_version("v1")
}

fn home_of_version(version: &str) -> TempDir {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(version).join("home");
    let home = home();
    for file in files_ending(&frozen, "") {
        let copy = home.path().join(file.strip_prefix(&frozen).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    home
}

/// Of the progress file only the second copy is left.
#[test]
fn version_1_settings_scores_and_replays_open() {
    let home = frozen_home();
    let mut store = open(&home);
    let Settings { effects_volume, music_volume, muted, animation_speed, window_size, .. } = *store.settings();
    assert_eq!((effects_volume, music_volume, muted, animation_speed), (0.3, 0.1, true, 2.0));
    let Settings { reduced_motion, high_contrast, idle_hints, fullscreen, .. } = *store.settings();
    assert_eq!((reduced_motion, high_contrast, idle_hints, fullscreen), (true, true, false, true));
    assert_eq!(window_size, Some((800, 600)));

    let game = |it: &Score| (it.score, it.moves, it.seed, it.won, it.stars);
    let top: Vec<_> = store.high_scores("plain", Some("one")).iter().map(game).collect();
    assert_eq!(top, [(220, 5, 1, true, 2), (60, 2, 2, false, 0)]);
    assert_eq!(store.progress("plain", "one"), LevelProgress { won: true, stars: 2, best: 220 });
    assert_eq!(store.replays().len(), 2);
    for replay in store.replays() {
        assert_eq!(crate::harness::verify(store.open_replay(&replay).unwrap()).unwrap().score, replay.score.score);
    }
    assert_eq!(notices(&mut store), [""; 0]);
}

/// The save was killed in the middle of a write, after moves, waits and two undos.
#[test]
fn a_version_1_save_resumes() {
    let home = frozen_home();
    let mut store = open(&home);
    let saved = store.saved_games().remove(0);
    let mut session = resumed(store.resume(&saved.rules).unwrap());
    let standing = |session: &Session| (session.game().world().score(), session.game().world().time_left());
    assert_eq!((saved.moves, standing(&session)), (18, (940, Some(99_995_000))));
    while let Some(redo) = session.redo_move() {
        session.play(&redo).unwrap();
    }
    assert_eq!((session.record().moves(), session.record().score()), (20, 1000));
    assert_eq!(notices(&mut store), [""; 0]);
}

/// Its records share their scripts, and its mods were installed and have ids.
#[test]
fn version_2_profiles_saves_and_installed_mods_open() {
    const FROST: &str = "@frost-efed67";
    let home = home_of_version("v2");
    let mut store = open(&home);
    assert_eq!((store.settings().play_ahead, store.settings().language.as_deref()), (false, Some("en")));
    assert_eq!(store.progress(FROST, "01"), LevelProgress { won: true, stars: 2, best: 630 });
    let profile = serde_json::json!(store.profile("@purse", None));
    assert_eq!(profile, serde_json::json!({ "me": { "coins": 3, "found": ["ruby"] } }));
    assert_eq!(store.profiles.badge("@purse", "first"), "2026-12-30".parse().ok());
    assert_eq!(store.profiles.statistic("@purse", "coins"), 3);
    let replayed = |replay| crate::harness::verify(store.open_replay(&replay).unwrap()).unwrap().score;
    assert_eq!(open(&home).replays().into_iter().map(replayed).collect::<Vec<_>>(), [30, 630]);
    let saved = resumed(store.resume(FROST).unwrap());
    assert_eq!((saved.record().moves(), saved.game().world().score()), (1, 30));
    assert_eq!(notices(&mut store), [""; 0]);

    // Its receipt still shows that the player has not edited it.
    let (mods, newer) = (ModsFolder::in_home(store.home()), home.path().join("newer.lua"));
    fs::write(&newer, "rules.game { id = 'frost-efed67' }").unwrap();
    let installed = mods.install(&mods.locate(&[spec_of(newer)]).unwrap(), |_, _| Ok(())).unwrap();
    assert!(matches!(installed.placement, Placement::Replaced(_)), "{:?}", installed.placement);
}
