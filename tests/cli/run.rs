//! `gemwright run`.

use serde_json::{Value, json};

use crate::program::{Outcome, Scratch};

const EXAMPLE: &[&str] = &["run", "plain", "--board", "RRGB/GBRG/BGYR", "--refill", "YPO", "--move", "swap 3,1 3,2"];

fn with(args: &[&'static str], more: &[&'static str]) -> Vec<&'static str> {
    [args, more].concat()
}

#[test]
fn json_has_the_documented_form() {
    let board = json!(["Y P O B", "G B G G", "B G Y R"]);
    let matches = json!([{ "rule": "line", "gem": "red", "cells": [[1, 1], [2, 1], [3, 1]], "points": 30 }]);
    let expected = json!({
        "board": board, "score": 30, "status": "playing", "legal_moves": ["swap 1,2 2,2", "swap 2,2 2,3"],
        "opening": { "waves": [], "dead_board": false },
        "turns": [{
            "move": "swap 3,1 3,2", "legal": true, "dead_board": false, "by_handler": { "base": 30 },
            "waves": [{ "matches": matches, "cleared": 3, "board": board }],
        }],
    });
    assert_eq!(Scratch::new().run(&with(EXAMPLE, &["--json"])).json(), expected);
}

#[test]
fn text_says_which_handler_gave_which_points() {
    let scratch = Scratch::new();
    scratch.write("double.lua", r#"rules.on("score", "double", function(_, points) return points * 2 end)"#);
    let text = scratch.run(&with(EXAMPLE, &["--mod", "double.lua"])).text();
    assert!(text.contains("line of 3 red at 1,1 2,1 3,1: 60 points (base +30, double +30)"), "{text}");
}

#[test]
fn the_embedded_scripts_play_the_same_game() {
    let scratch = Scratch::new();
    let mut embedded = scratch.command(EXAMPLE);
    embedded.env_remove("GEMWRIGHT_ROOT");
    assert_eq!(Outcome::of(embedded).text(), scratch.run(EXAMPLE).text());
}

#[test]
fn all_points_sum_to_the_score() {
    fn sum(value: &Value) -> i64 {
        match value {
            Value::Array(items) => items.iter().map(sum).sum(),
            Value::Object(fields) => value["points"].as_i64().unwrap_or(0) + fields.values().map(sum).sum::<i64>(),
            _ => 0,
        }
    }
    let scratch = Scratch::new();
    let script = r#"
        rules.on("start", "gift", function() game.add_score(1) end)
        rules.on("after_refill", "more", function(wave)
          game.add_score(1000)
          if wave == 1 then board.hit(4, 3) end
        end)"#;
    scratch.write("extra.lua", script);
    let report = scratch.run(&with(EXAMPLE, &["--mod", "extra.lua", "--json"])).json();
    assert!(report["score"].as_i64().unwrap() >= 2051);
    assert_eq!(report["score"], sum(&report));
}

#[test]
fn the_seed_decides_the_deal() {
    let deal = |seed| Scratch::new().run(&["run", "plain", "--seed", seed, "--json"]).json()["board"].clone();
    assert_eq!(deal("7"), deal("7"));
    assert_ne!(deal("7"), deal("8"));
}

#[test]
fn an_illegal_move_is_no_failure() {
    for illegal in ["swap 1,1 2,1", "swap 1,1 3,2", "swap 4,1 5,1", "swap 2,2 2,2"] {
        let report = Scratch::new().run(&with(&EXAMPLE[..4], &["--move", illegal, "--json"])).json();
        assert_eq!((&report["turns"][0]["legal"], &report["board"][0]), (&json!(false), &json!("R R G B")));
    }
}

#[test]
fn wrong_usage_names_the_cause_and_the_place() {
    let cases: &[(&[&str], &[&str])] = &[
        (&["--board", "RRG/GB"], &["row 2 has 2 cells", "row 1 has 3"]),
        (&["--board", "RRG/GZB"], &["cell 2,2", "`Z`"]),
        (&["--board", "R"], &["2×2", "1×1"]),
        (&["--refill", "RZ"], &["refill, gem 2", "`Z`"]),
        (&["--move", "swpa 1,1 1,2"], &["did you mean `swap`"]),
        (&["--move", "swap 1,1"], &["two cells"]),
        (&["--move", "swap 1,x 1,2"], &["`1,x` is not a cell"]),
        (&["--move", "wait soon"], &["milliseconds"]),
        (&["--level", "3"], &["unknown level `3`"]),
        (&["--seed", "many"], &["--seed"]),
    ];
    for (args, phrases) in cases {
        Scratch::new().run(&with(&["run", "plain"], args)).assert_fails(2, phrases);
    }
}

#[test]
fn a_fault_in_play_gives_the_line_and_a_command() {
    let scratch = Scratch::new();
    scratch.write("bad.lua", "rules.on('score', 'bad', function(clear)\n  return clear.size + nil\nend)");
    let command =
        "gemwright run plain --mod bad.lua --seed 1 --board RRGB/GBRG/BGYR --refill YPO --move 'swap 3,1 3,2'";
    scratch.run(&with(EXAMPLE, &["--mod", "bad.lua"])).assert_fails(1, &["bad.lua:2", "clear.size + nil", command]);
}

#[test]
fn an_illegal_move_comes_with_its_reason() {
    let scratch = Scratch::new();
    scratch.write(
        "mod.lua",
        "require 'default' rules.on('allow', 'no_corner', function(move) return move.cells[1].x < 4 end)
         rules.move('off', { gesture = 'none', apply = print, enabled = false })
         rules.move('pick', { gesture = 'tap', apply = print, list = function() end })",
    );
    for (played, reason) in [
        ("swap 1,1 1,2", "it makes no match"),
        ("swap 1,1 3,1", "each cell must be beside the one before"),
        ("swap 1,3 1,4", "a cell is a hole, or outside the board"),
        ("swap 1,3 2,3", "a cell is empty or covered, or its piece does not swap"),
        ("swap 4,1 4,2", "allow handler \"no_corner\" refuses it"),
        ("off", "its rule is not enabled"),
        ("pick 1,1", "its rule's `list` does not give it"),
    ] {
        let told = scratch.run(&["run", "mod.lua", "--board", "RRGB/GBRG/sGYR", "--move", played]).text();
        assert!(told.contains(&format!("(illegal: nothing changed)\n  {reason}")), "{told}");
    }
}

#[test]
fn a_picture_that_cannot_be_drawn_is_a_warning() {
    let scratch = Scratch::new();
    scratch.write("mod/init.lua", "require 'plain' rules.change('gem', 'red', { art = 'bad.png' })");
    scratch.write("mod/bad.png", "junk");
    scratch.run(&["run", "mod", "--png", "out.png"]).assert_fails(0, &["warning: ", "bad.png"]);
}
