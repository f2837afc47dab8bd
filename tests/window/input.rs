//! Clicks, drags and keys reach the game, all of them, and only when they should.

use serde_json::{Value, json};

use crate::desktop::{Desktop, Game};

const PLAIN: &str = "plain --seed 7";

#[track_caller]
fn assert_same_as_run(desktop: &Desktop, line: &Value) {
    let run = desktop.run(PLAIN, line);
    for key in ["board", "score", "status", "legal_moves"] {
        assert_eq!(line[key], run[key], "{key}");
    }
}

fn start(desktop: &Desktop) -> Game<'_> {
    let mut game = desktop.launch(&format!("play {PLAIN} --trace"));
    game.ready();
    game
}

#[test]
#[ignore = "needs Xvfb"]
fn quick_clicks_drags_and_key_taps_play_the_same_game_as_run() {
    let desktop = Desktop::start();
    let mut game = start(&desktop);
    assert!(game.title().contains("Gemwright"));
    let mut meant = Vec::new();
    for turn in 0..12 {
        let [from, to] = game.legal_move(turn)[..] else { panic!("a swap has two cells") };
        match turn % 3 {
            0 => game.click(&[from, to]),
            1 => game.act(&format!("{} mousedown 1 {} mouseup 1", game.to(from), game.to(to))),
            _ => {
                let way =
                    "Left Up ".repeat(8) + &"Right ".repeat(from.0 as usize - 1) + &"Down ".repeat(from.1 as usize - 1);
                game.keys(&format!("{way} space {}", if to.0 > from.0 { "Right" } else { "Down" }));
            }
        }
        meant.push(format!("swap {},{} {},{}", from.0, from.1, to.0, to.1));
        assert_eq!(game.ready()["moves"], json!(meant));
    }
    assert_same_as_run(&desktop, &game.line);
    game.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_refused_swap_is_traced_and_changes_nothing() {
    let desktop = Desktop::start();
    let mut game = desktop.launch("play plain --board RRGB/GBRG/BGYR --refill YPO --trace");
    let before = game.ready();
    let keys: Vec<&String> = before.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["board", "score", "status", "screen", "legal_moves", "moves", "error", "view"]);
    game.click(&[(1, 3), (2, 3)]);
    assert_eq!(game.ready(), before);
    // A far gem is selected instead, and the selected one is let go: neither is a move.
    game.click(&[(1, 1), (4, 3), (4, 3), (3, 2), (3, 1)]);
    let after = game.ready();
    assert_eq!((&after["board"], &after["score"]), (&json!(["Y P O B", "G B G G", "B G Y R"]), &json!(30)));
}

#[test]
#[ignore = "needs Xvfb"]
fn clicking_through_a_cascade_changes_nothing() {
    let desktop = Desktop::start();
    let mut game = start(&desktop);
    let first = game.line["legal_moves"][0].clone();
    // Stepping holds the cascade, so that every click falls within it however slow the machine is.
    game.keys("F4");
    game.shows("Plain (stepping)");
    game.click(&game.legal_move(0));
    let everywhere: Vec<_> = (1..=8).flat_map(|y| (1..=8).map(move |x| (x, y))).collect();
    game.click(&everywhere);
    game.keys("F4");
    assert_eq!(game.ready()["moves"], json!([first]));
    assert_same_as_run(&desktop, &game.line);

    // Unheld, some clicks make moves. The game is still the one that those moves give with no window.
    while game.line["moves"].as_array().unwrap().len() < 5 {
        game.click(&game.legal_move(0));
        game.catch_up();
    }
    assert_same_as_run(&desktop, &game.line);
}
