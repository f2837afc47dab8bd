//! Rollback after a fault, and adoption of edited rules.

use super::{load, play, rested, rows};
use crate::engine::Start;
use crate::engine::{Move, Status};
use crate::session::Driver;

const SWAP: &str = "swap 3,1 3,2";

/// The swap clears three reds, and the refill makes a second wave of three yellows.
fn two_waves(script: &str) -> Driver {
    let start = Start { board: Some("RRGB/GBRG/BGYR".into()), refill: Some("YYYYPO".into()), ..Start::default() };
    rested(&format!("require 'plain'\n{script}"), &start)
}

fn adopt(game: &mut Driver, script: &str) -> crate::fault::Result<()> {
    game.adopt(load(&format!("require 'plain'\n{script}")))?;
    game.resolve()
}

#[test]
fn a_fault_in_any_handler_rolls_the_whole_move_back() {
    for event in ["score", "after_refill", "settled", "turn_end", "verdict"] {
        let mut game = two_waves(&format!(
            "local state = rules.state('s', {{ calls = 0, log = {{}} }})
            rules.on('{event}', 'bad', function()
              if game.score() == 0 then return end
              state.calls, state.log[1] = math.random(9), {{}}
              game.set('gem', 'red', {{ weight = 9 }})
              error('no good')
            end)"
        ));
        let (before, legal) = (game.save().unwrap(), game.legal_moves().to_vec());
        let fault = play(&mut game, SWAP).unwrap_err();
        assert!(fault.to_string().contains("test.lua:7"), "{fault}");
        assert_eq!((game.save().unwrap(), game.legal_moves(), game.is_at_rest()), (before, &legal[..], true));
    }
}

#[test]
fn tables_of_the_state_keep_their_identity_through_a_rollback() {
    let mut game = two_waves(
        "local state = rules.state('s', { inner = { n = 1 } })
        local inner = state.inner
        rules.on('start', 'share', function() state.a = { n = 2 } state.b = state.a end)
        rules.on('turn_end', 'check', function()
          assert(inner == state.inner and inner.n == 1 and state.a == state.b)
          inner.n, state.inner = 5, nil
        end)",
    );
    let before = game.snapshot().unwrap();
    for _ in 0..2 {
        assert!(play(&mut game, SWAP).unwrap());
        game.restore(&before).unwrap();
    }
}

#[test]
fn an_edit_between_waves_scores_the_next_wave() {
    let mut game = two_waves("");
    assert!(game.begin(&Move::parse(game.rules(), SWAP).unwrap()).unwrap() && game.step().unwrap());
    adopt(&mut game, "rules.change('score', 'base', function(clear) return 1000 * clear.wave end)").unwrap();
    assert_eq!((game.world().score(), &*rows(&game)[0]), (2030, "Y P O B"));
}

#[test]
fn a_fault_after_an_edit_between_waves_goes_back_to_before_the_move() {
    let mut game = two_waves("");
    assert!(game.begin(&Move::parse(game.rules(), SWAP).unwrap()).unwrap() && game.step().unwrap());
    adopt(&mut game, "rules.on('turn_end', 'bad', function() error('no good') end)").unwrap_err();
    assert_eq!((game.world().score(), &*rows(&game)[0], game.is_at_rest()), (0, "R R G B", true));
    assert!(!game.legal_moves().is_empty());
}

#[test]
fn an_edit_keeps_the_board_and_the_state_by_name() {
    let counter = |defaults: &str, points: &str| {
        format!(
            "local state = rules.state('s', {{ {defaults} }})
            rules.on('turn_end', 'count', function() state.turns, state.gone = state.turns + 1, nil end)
            rules.on('hud', 'show', function() return {{ {{ label = tostring({points}) }} }} end)"
        )
    };
    let mut game = two_waves(&counter("turns = 0, gone = 1", "0"));
    play(&mut game, SWAP).unwrap();
    let board = rows(&game);
    let reordered = "local red = rules.get('gem', 'red') rules.remove('gem', 'red') rules.gem('red', red)\n";
    let edited = counter("turns = 50, gone = 1, new = { 7 }", "state.turns + state.new[1] + (state.gone or 0)");
    adopt(&mut game, &format!("{reordered}{edited}")).unwrap();
    let items = game.hud().unwrap();
    assert_eq!((rows(&game), game.world().score(), &*items[0].phrases().next().unwrap().english()), (board, 90, "8"));
}

#[test]
fn a_gem_that_an_edit_removed_is_dealt_anew() {
    let mut game = rested("require 'plain'", &Start::default());
    adopt(&mut game, "rules.remove('gem', 'red')").unwrap();
    assert!(!rows(&game).concat().contains(['R', '.']) && game.status() == Status::Playing);
}

#[test]
fn an_edited_limit_changes_what_is_left() {
    let mut game = two_waves("rules.game { moves = 10 }");
    play(&mut game, SWAP).unwrap();
    adopt(&mut game, "rules.game { moves = 15 }").unwrap();
    assert_eq!(game.world().moves_left(), Some(14));
}
