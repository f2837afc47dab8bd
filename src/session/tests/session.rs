//! Recording, resuming, undoing and editing.

use super::*;
use crate::engine::{Script, Status};

fn texts(session: &Session) -> Vec<&str> {
    session.record().entries().map(|entry| &*entry.text).collect()
}

fn assert_resumes(session: &Session) {
    assert_eq!(state(&resumed(reread(session.record()))), state(session));
}

#[test]
fn in_mid_cascade_the_record_holds_the_rest_before() {
    let mut session = played(0);
    for _ in 0..10 {
        let before = state(&session);
        session.begin(&next_move(session.game())).unwrap();
        while !session.game().is_at_rest() {
            session.checkpoint().unwrap();
            assert_eq!(state(&resumed(reread(session.record()))), before);
            session.step().unwrap();
        }
        assert_resumes(&session);
    }
}

#[test]
fn moves_that_are_illegal_or_fail_are_not_recorded() {
    let fails_third = r#"rules.on("turn_end", "fail", function() assert(game.moves_made() < 3, "third") end)"#;
    let mut session = started(&busy(fails_third), &Start::seeded(1));
    play(&mut session, 2);
    assert!(!session.play(&Move::parse(session.game().rules(), "swap 1,1 5,5").unwrap()).unwrap());
    assert!(session.play(&next_move(session.game())).unwrap_err().message().contains("third"));
    assert_eq!(texts(&session).len(), 2);
    assert_resumes(&session);
}

#[test]
fn waits_merge_unless_one_ran_the_clock_out() {
    let reprieve = r#"
        rules.game { time = 1 }
        rules.on("verdict", "reprieve", function()
          if game.time_left() == 0 then game.add_time(1) return "playing" end
        end)"#;
    let mut session = started(&busy(reprieve), &Start::seeded(1));
    for millis in [300, 300, 700, 100, 100] {
        session.play(&Move::Wait(millis)).unwrap();
    }
    assert_eq!(texts(&session), ["wait 1300", "wait 200"]);
    assert_eq!((session.game().status(), session.game().world().time_left()), (Status::Playing, Some(800)));
    assert_resumes(&session);
    verify(reread(session.record())).unwrap();
}

#[test]
fn waits_too_long_to_add_up_stay_apart() {
    let mut session = started(&busy("rules.game { time = false }"), &Start::seeded(1));
    (0..2).for_each(|_| assert!(session.play(&Move::Wait(u32::MAX)).unwrap()));
    assert_eq!(texts(&session).len(), 2);
    assert_resumes(&session);
}

#[test]
fn undo_goes_all_the_way_back_and_redo_gets_the_same_refills_even_after_a_resume() {
    let mut session = played(0);
    let mut states = vec![state(&session)];
    for _ in 0..50 {
        play(&mut session, 1);
        states.push(state(&session));
    }
    let whole = session.record().clone();
    for expected in states.iter().rev().skip(1) {
        session.play(&Move::Wait(10)).unwrap();
        assert!(session.undo().unwrap());
        assert_eq!(state(&session), *expected);
    }
    assert!(!session.can_undo() && !session.undo().unwrap());

    let mut session = resumed(reread(session.record()));
    for expected in &states[1..] {
        session.play(&session.redo_move().unwrap()).unwrap();
        assert_eq!(state(&session), *expected);
    }
    assert_eq!((session.redo_move(), session.record()), (None, &whole));
}

#[test]
fn another_move_forgets_what_could_be_redone_but_a_wait_does_not() {
    let mut session = played(3);
    (0..2).for_each(|_| assert!(session.undo().unwrap()));
    session.play(&Move::Wait(10)).unwrap();
    let redo = session.redo_move().unwrap();
    let other = session.game().legal_moves().iter().find(|legal| **legal != redo).unwrap().clone();
    session.play(&other).unwrap();
    assert_eq!(session.redo_move(), None);
}

#[test]
fn undo_needs_the_rules_leave() {
    let mut session = started(&busy("rules.game { undo = false }"), &Start::seeded(1));
    play(&mut session, 1);
    assert!(!session.can_undo() && !session.undo().unwrap());
}

#[test]
fn undo_passes_edits_and_keeps_the_edited_rules() {
    let mut session = edited();
    let bundle = session.game().script().bundle();
    for _ in 0..8 {
        assert!(session.undo().unwrap());
        assert_resumes(&session);
        verify(reread(session.record())).unwrap();
    }
    assert_eq!(state(&session), state(&played(18)));
    assert!(session.game().script().bundle() == bundle && !session.record().is_ranked());
}

#[test]
fn an_edit_starts_a_segment_and_ends_ranking_but_a_reload_of_the_same_text_does_not() {
    let mut session = played(2);
    adopt(&mut session, "");
    adopt_midway(&mut session, "");
    assert!(session.record().is_ranked());
    assert_eq!(session.record(), played(3).record());

    for edit in ["-- one", "-- two", TRIPLE] {
        adopt(&mut session, edit);
    }
    assert!(session.record().segments.len() == 2 && !session.record().is_ranked());
    play(&mut session, 1);
    assert_resumes(&session);
}

#[test]
fn a_script_that_was_not_edited_is_stored_once() {
    let text = edited().record().to_sheet().text();
    assert_eq!(text.matches("The textbook game").count(), 1);
}

#[test]
fn an_edit_that_fails_the_move_under_way_stays_and_the_move_goes() {
    let mut session = played(2);
    let score = session.record().score();
    session.begin(&next_move(session.game())).unwrap();
    session.step().unwrap();
    session.adopt(load(&busy(r#"rules.on("turn_end", "fail", function() error("no") end)"#))).unwrap();
    session.resolve().unwrap_err();
    assert_eq!((texts(&session).len(), session.record().score(), session.record().segments.len()), (2, score, 2));
    assert_resumes(&session);
    verify(reread(session.record())).unwrap();
}

#[test]
fn a_game_whose_opening_failed_can_be_mended_and_played() {
    let broken = busy(r#"rules.on("start", "fail", function() error("no") end)"#);
    let mut session = Session::start(load(&broken), &Start::seeded(1)).unwrap();
    session.resolve().unwrap_err();
    adopt(&mut session, "");
    play(&mut session, 2);
    assert_resumes(&session);
    assert_eq!(verify(reread(session.record())).unwrap().turns.len(), 2);
}

#[test]
fn a_game_resumes_under_its_own_scripts_whatever_became_of_the_installed_ones() {
    for edit in ["", TRIPLE, r#"rules.remove("gem", "red") rules.game { width = 4 }"#, "not Lua"] {
        let (mut session, shortfall) = Session::resume(played(5).record().clone(), Some(&busy(edit))).unwrap();
        play(&mut session, 5);
        assert_eq!((session.record(), shortfall), (played(10).record(), None));
        assert_eq!(session.game().script().sources().key() == busy("").key(), edit.is_empty());
    }
}

#[test]
fn scripts_that_hide_state_resume_exactly_from_a_checkpoint_and_say_so_otherwise() {
    let hidden = r#"local n = 0 rules.on("turn_end", "count", function() n = n + 1 game.add_score(n) end)"#;
    let mut session = started(&busy(hidden), &Start::seeded(1));
    play(&mut session, 18);
    let (short, shortfall) = Session::resume(session.record().clone(), None).unwrap();
    assert!(shortfall.unwrap().message().starts_with("move 17 "));
    assert_eq!((short.record().moves(), short.record().score()), (16, short.game().world().score()));

    let before = state(&session);
    assert!(session.undo().unwrap_err().message().contains("cannot undo"));
    assert_eq!(state(&session), before);
    session.checkpoint().unwrap();
    assert_resumes(&session);
}

#[test]
fn a_heavy_move_is_stored_whole_so_that_undo_plays_nothing_again() {
    let heavy = r#"rules.on("turn_end", "think", function() for _ = 1, 2e6 do end end)"#;
    let mut session = started(&busy(heavy), &Start::seeded(1));
    play(&mut session, 3);
    let before = state(&session);
    play(&mut session, 1);
    let mut session = resumed(reread(session.record()));
    session.game().script().budget().take_peak();
    assert!(session.undo().unwrap());
    assert!(session.game().script().budget().take_peak().work < 100_000);
    assert_eq!(state(&session), before);
    assert!(played(10).record().entries().all(|entry| entry.checkpoint.is_none()));
}

#[test]
fn a_watcher_is_spared_a_cascade_that_would_never_end_and_shown_all_of_a_long_one() {
    let steps_of = |last_wave: &str| {
        let stirs = format!(
            r#"rules.on("after_refill", "stir", function(wave) if wave < {last_wave} then board.hit(1, 1) end end)"#
        );
        let (mut session, mut straight) =
            (started(&busy(&stirs), &Start::seeded(1)), started(&busy(&stirs), &Start::seeded(1)));
        let played = next_move(session.game());
        let outcome = straight.play(&played).map(drop);
        session.begin(&played).unwrap();
        let mut steps = 0;
        let stepped = loop {
            match session.step() {
                Ok(true) => steps += 1,
                ended => break ended.map(drop),
            }
        };
        assert_eq!(
            (stepped.clone(), session.record(), state(&session)),
            (outcome, straight.record(), state(&straight))
        );
        (steps, stepped.is_ok())
    };
    assert_eq!(steps_of("math.huge"), (3, false));
    assert!(matches!(steps_of("30"), (30.., true)));
}
