//! Scripts that are edited, or fail, while the window is open.

use serde_json::{Value, json};

use crate::desktop::Desktop;

fn scoring(body: &str) -> String {
    format!("require 'plain'\nrules.change('score', 'base', function(clear)\n  {body}\nend)\n")
}

fn error(line: &Value) -> &str {
    line["error"].as_str().unwrap_or_default()
}

#[test]
#[ignore = "needs Xvfb"]
fn an_edit_keeps_the_game_and_a_broken_one_keeps_the_rules() {
    let desktop = Desktop::start();
    desktop.write("mine.lua", scoring("return 1"));
    let mut game = desktop.launch("play mine.lua --board RRGB/GBRG/BGYR --refill YPOPOY --trace");
    game.ready();
    game.click(&[(3, 1), (3, 2)]);
    let before = game.ready();
    assert_eq!(before["score"], 1);

    desktop.write("mine.lua", scoring("return 1000"));
    assert_eq!(game.ready(), before);

    desktop.write("mine.lua", scoring("return 5 +"));
    assert!(error(&game.ready()).contains("mine.lua:4"), "{}", game.line);
    game.click(&[(2, 2), (2, 3)]);
    let played = game.ready();
    assert!(played["score"] == 1001 && error(&played).contains("mine.lua:4"), "{played}");

    desktop.write("mine.lua", scoring("return 5"));
    let mended = game.ready();
    assert_eq!((&mended["error"], &mended["board"]), (&Value::Null, &played["board"]));
    game.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_fault_in_play_rolls_the_move_back_and_input_works_again() {
    let desktop = Desktop::start();
    desktop
        .write("mine.lua", scoring("print('scoring', clear.gem) return clear.gem == 'red' and error('no red') or 7"));
    let mut game = desktop.launch("play mine.lua --board RRGB/GBRG/GYBR/YGPO --refill YPO --trace");
    let before = game.ready();
    game.click(&[(3, 1), (3, 2)]);
    let failed = game.ready();
    assert!(["no red", "mine.lua:3", "gemwright run"].iter().all(|part| error(&failed).contains(part)), "{failed}");
    assert_eq!((&failed["board"], &failed["moves"]), (&before["board"], &json!([])));
    game.click(&[(1, 4), (2, 4)]);
    let played = game.ready();
    assert_eq!((&played["score"], &played["error"]), (&json!(7), &Value::Null));
    assert!(desktop.stderr().contains("scoring\tgreen"), "{}", desktop.stderr());
}
