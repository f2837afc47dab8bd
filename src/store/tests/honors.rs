//! Statistics, and the badges that the shipped modes share.

use super::*;
use crate::engine::Start;
use crate::session::Session;
use crate::session::tests::{play, started};
use crate::store::Scope;

const COUNTING: &str = r#"
local me = rules.profile("me", { moves = 0, longest = 0 })
rules.statistic("moves", { from = "me.moves" })
rules.statistic("longest", { from = "me.longest", total = "best" })
rules.badge("first", { shared = true })
rules.badge("five_anywhere", { statistic = "moves", need = 5, shared = true })
rules.badge("five_here", { statistic = "moves", need = 5 })
rules.on("turn_end", "count", function()
  me.moves = me.moves + 1
  me.longest = math.max(me.longest, game.moves_made())
  game.award("first")
end)"#;

/// A game that is filed under `key`, and is put away after so many moves. Also gives the badges that were new.
fn visit(store: &mut Store, key: &str, moves: usize) -> (Session, Vec<String>) {
    let profile = store.profile(key, None).unwrap();
    let mut session = started(&busy(COUNTING).known_as(key), &Start { profile, ..Start::seeded(1) });
    session.set_ticket(rand::random());
    for _ in 0..moves {
        play(&mut session, 1);
        store.autosave(&mut session);
    }
    store.put_away(&mut session);
    (session, store.take_new_badges().into_iter().map(|badge| badge.name).collect())
}

#[test]
fn the_shipped_modes_pool_their_statistics_and_shared_badges_and_other_mods_do_not() {
    let home = home();
    let mut store = open(&home);
    assert_eq!(visit(&mut store, "zen", 3).1, ["first"]);
    assert_eq!(visit(&mut store, "stranger", 4).1, ["first"]);
    let (session, new) = visit(&mut store, "classic", 2);
    assert_eq!(new, ["five_anywhere"]);
    drop(store);

    let store = open(&home);
    let rules = session.game().rules();
    let numbers = |scope, key| [0, 1].map(|index| store.statistic(scope, key, &rules.statistics[index]));
    assert_eq!(numbers(Scope::Shared, "blitz"), [5, 3]);
    assert_eq!(numbers(Scope::Own, "classic"), [2, 2]);
    assert_eq!(numbers(Scope::Shared, "stranger"), [4, 4]);
    let earned = |key| [0, 1, 2].map(|index| store.badge(key, &rules.badges[index]).is_some());
    assert_eq!([earned("blitz"), earned("stranger")], [[true, true, false], [true, false, false]]);
}

#[test]
fn a_game_counts_once_however_often_it_is_put_away() {
    let home = home();
    let mut store = open(&home);
    let (mut session, _) = visit(&mut store, "zen", 3);
    store.put_away(&mut session);
    store.write_back(&session);
    let (session, new) = visit(&mut store, "zen", 2);
    assert_eq!(new, ["five_anywhere", "five_here"]);
    assert_eq!(store.statistic(Scope::Own, "zen", &session.game().rules().statistics[0]), 5);
}
