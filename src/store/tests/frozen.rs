//! A data folder that version 1 wrote must open for ever.

use super::*;
use crate::session::Session;
use crate::session::tests::resumed;
use crate::store::{LevelProgress, Score, Settings};

pub(super) fn frozen_home() -> TempDir {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/v1/home");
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
