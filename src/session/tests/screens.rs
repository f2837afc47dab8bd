//! Screens, badges, reasons, the profile and the date in saves, undo, replays and edits.

use super::*;
use crate::engine::{Profile, Status};

/// Every other move opens a screen. The third purchase wins.
const FAIR: &str = r#"
local me = rules.profile("me", { bought = 0 })
rules.badge("buyer", {})
rules.move("buy", { gesture = "none", turn = false, legal = game.screen, apply = function()
  me.bought = me.bought + 1
  game.add_score(tonumber(game.date():sub(-2)))
  game.award("buyer")
  game.show(nil)
end })
rules.screen("stall", { draw = function() return { { button = "Buy", move = "buy" } } end })
rules.on("turn_end", "stall", function() game.show("stall") end)
rules.on("verdict", "enough", function() return me.bought == 7 and "won", { "Bought {count}", count = me.bought } end)
"#;

fn at_the_fair(moves: usize) -> Session {
    let profile = Profile::parse(r#"{"me": {"bought": 4}}"#).unwrap();
    let mut session = started(&busy(FAIR), &Start { profile, date: "2026-12-25".parse().unwrap(), ..Start::seeded(1) });
    play(&mut session, moves);
    session
}

/// The open screen, how many badges there are, and the profile.
fn standing(session: &Session) -> (Option<&str>, usize, String) {
    let world = session.game().world();
    (world.screen_name(), world.badges().count(), session.game().profile().unwrap().to_string())
}

#[test]
fn a_game_resumes_and_replays_the_same_at_every_move() {
    for moves in 0..=6 {
        let mut session = at_the_fair(moves);
        for _ in 0..2 {
            let again = resumed(reread(session.record()));
            assert_eq!((state(&again), standing(&again)), (state(&session), standing(&session)));
            assert_eq!(again.game().legal_moves(), session.game().legal_moves());
            assert_eq!(verify(reread(session.record())).unwrap().score, session.record().score());
            session.checkpoint().unwrap();
        }
    }
    let over = resumed(reread(at_the_fair(6).record()));
    let world = over.game().world();
    assert_eq!((world.status(), world.reason().unwrap().english()), (Status::Won, "Bought 7".into()));
}

#[test]
fn undo_opens_the_screen_again_and_takes_back_what_was_bought() {
    let mut session = at_the_fair(6);
    assert!(session.undo().unwrap());
    assert!(session.game().world().reason().is_none());
    for _ in 0..4 {
        assert!(session.undo().unwrap());
    }
    assert_eq!(standing(&session), (Some("stall"), 0, r#"{"me":{"bought":4}}"#.into()));
    assert!(session.undo().unwrap());
    assert_eq!(standing(&session).0, None);
}

#[test]
fn an_edit_keeps_the_screen_open_unless_it_takes_it_away() {
    let mut session = at_the_fair(3);
    adopt(&mut session, &format!("rules.screen('first', {{ draw = print }}) rules.badge('first', {{}}) {FAIR}"));
    assert_eq!(standing(&session), (Some("stall"), 1, r#"{"me":{"bought":5}}"#.into()));
    assert_eq!(session.game().world().badges().next(), Some("buyer"));
    adopt(&mut session, "");
    assert_eq!(standing(&session), (None, 0, "{}".into()));
    play(&mut session, 1);
    verify(reread(session.record())).unwrap();
}

#[test]
fn the_digest_tells_screens_and_badges_apart() {
    for change in ["game.show(nil)", "game.award('buyer')"] {
        let mut other = started(
            &busy(&format!("{FAIR} rules.on('turn_end', 'b', function() {change} end)")),
            &at_the_fair(0).record().start(),
        );
        play(&mut other, 1);
        assert_ne!(other.record().mark(), at_the_fair(1).record().mark(), "{change}");
    }
}
