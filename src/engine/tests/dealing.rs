//! Deals, shuffles, weights and the random stream.

use super::{rested, rows};
use crate::engine::Start;
use crate::engine::{Event, Random, Status};

const PLAIN: &str = "require 'plain'";

/// Stored games depend on these values. The first two are those of the reference xoshiro256++, seeded by SplitMix64.
#[test]
fn the_random_stream_is_pinned() {
    let mut random = Random::new(0);
    assert_eq!([random.draw(), random.draw()], [5987356902031041503, 7051070477665621255]);
    assert_eq!([random.below(6), random.below(1000)], [2, 11]);
}

#[test]
fn a_deal_has_a_move_and_no_match() {
    let many_gems =
        "require 'plain' for n = 1, 20 do rules.gem('gem' .. n, {}) end rules.game { width = 4, height = 3 }";
    let three_gems = "require 'plain' rules.game { gems = { 'red', 'green', 'blue' }, width = 20, height = 20 }";
    let groups = "require 'plain' rules.match('group', { group = 3 })";
    for (script, deals) in [(PLAIN, 10_000), (many_gems, 300), (three_gems, 50), (groups, 50)] {
        let mut game = rested(script, &Start::default());
        for seed in 0..deals {
            game.restart(&Start::seeded(seed)).unwrap();
            game.resolve().unwrap();
            let (turn, has_move) = (game.world().turn().totals, !game.legal_moves().is_empty());
            assert!(turn.waves == 0 && !turn.dead_board && has_move, "seed {seed}: {:?}", rows(&game));
        }
    }
}

#[test]
fn a_deal_leaves_the_refill_alone() {
    let game = rested(PLAIN, &Start { refill: Some("RGB".into()), ..Start::default() });
    let saved = serde_json::to_value(game.save().unwrap()).unwrap();
    assert_eq!(saved["world"]["refill"], serde_json::json!(["red", "green", "blue"]));
}

#[test]
fn a_board_that_can_have_no_move_is_lost() {
    let game = rested("require 'plain' rules.game { width = 2, height = 2 }", &Start::default());
    assert_eq!((game.status(), game.world().score()), (Status::Lost, 0));
}

#[test]
fn a_shuffle_keeps_its_pieces() {
    let script = "require 'plain' rules.change('dead_board', 'recover', function() board.shuffle() end)";
    for seed in 0..200 {
        let game = rested(script, &Start { board: Some("RGB/GBR/BRG".into()), ..Start::seeded(seed) });
        let mut gems: Vec<char> = rows(&game).concat().replace(' ', "").chars().collect();
        gems.sort_unstable();
        assert_eq!((String::from_iter(gems), game.world().turn().totals.waves), ("BBBGGGRRR".into(), 0));
        assert!(!game.legal_moves().is_empty());
    }
}

#[test]
fn new_gems_are_drawn_by_weight() {
    let script = "rules.gem('a', { weight = 3 }) rules.gem('b', { weight = 0 }) rules.gem('c', { weight = 0.5 })
        rules.piece('odd', { weight = 0.5, gemless = true })";
    let mut counts = [0; 4];
    for seed in 0..10 {
        let mut game =
            rested(script, &Start { board: Some(vec![".".repeat(32); 32].join("/")), ..Start::seeded(seed) });
        for event in game.take_events() {
            if let Event::Entered { piece, .. } = event {
                counts[piece.gem.map_or(3, |gem| gem.index())] += 1;
            }
        }
    }
    // Of 10,240 draws: each bound is about four standard deviations.
    let near = |count: i32, expected: i32, bound| (count - expected).abs() <= bound;
    assert!(near(counts[0], 7680, 175) && counts[1] == 0 && near(counts[2], 1280, 135), "{counts:?}");
    assert_eq!(counts.iter().sum::<i32>(), 10_240);
}
