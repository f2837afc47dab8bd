//! `gemwright generate`, and the endless chapters that use it.

use std::fs;

use crate::program::{Scratch, words};

/// Small, so that bots are quick, and with a kind, a goal and a picture of its own.
const POND: &str = "
require 'plain'
rules.game { width = 6, height = 6, gems = { 'red', 'green', 'blue', 'yellow', 'purple' } }
rules.floor('algae', { symbol = '~', art = 'algae.svg', description = 'Match on it.' })
rules.goal('skim', { progress = function()
  local gone = game.cleared('kind', 'algae')
  return gone, gone + board.count('algae')
end })
rules.goal('net', { fields = { 'gem', 'count' }, progress = function(goal)
  return game.cleared('gem', goal.gem), goal.count
end })
";

fn with_pond(more: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("pond/init.lua", format!("{POND}{more}"));
    scratch.write("pond/algae.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><circle r='4'/></svg>");
    scratch
}

fn win_rates(scratch: &Scratch, command: &str) -> Vec<f64> {
    let played = scratch.run(&words(command)).json();
    played.as_array().unwrap().iter().map(|level| level["win_rate"].as_f64().unwrap()).collect()
}

#[test]
fn a_pack_follows_its_curve_on_fresh_seeds_and_passes_check_without_the_mod() {
    let scratch = with_pond("");
    scratch.run(&words("generate pond --count 3 --target 0.9..0.4 --out pack")).text();
    fs::remove_dir_all(scratch.path().join("pond")).unwrap();
    let checked = scratch.run(&words("check pack"));
    assert_eq!((checked.status, &*checked.err), (Some(0), ""));

    let greedy = win_rates(&scratch, "sim pack --level all --bot greedy --json");
    let random = win_rates(&scratch, "sim pack --level all --games 200 --json");
    assert_eq!(greedy.len(), 3);
    for ((wanted, greedy), random) in [0.9, 0.65, 0.4].into_iter().zip(greedy).zip(random) {
        assert!((greedy - wanted).abs() <= 0.15 && random < greedy, "{wanted} {greedy} {random}");
    }
    let first = fs::read_to_string(scratch.path().join("pack/levels/1.lua")).unwrap();
    assert!(
        ["\"skim\"", "?~", "hint = \"Match on it.\"", "stars = "].iter().all(|part| first.contains(part)),
        "{first}"
    );
}

#[test]
fn a_seed_gives_the_same_level_on_any_number_of_threads() {
    let scratch = with_pond("");
    let level = |folder: &str, flags: &str| {
        scratch.run(&words(&format!("generate pond --count 1 --out {folder} {flags}"))).text();
        fs::read_to_string(scratch.path().join(folder).join("levels/1.lua")).unwrap()
    };
    let first = level("a", "--seed 5 --jobs 1");
    assert_eq!(first, level("b", "--seed 5 --jobs 3"));
    assert_ne!(first, level("c", "--seed 6"));
}

#[test]
fn rules_that_need_their_own_board_keep_it() {
    let scratch = with_pond(
        "rules.game { board = '??????/??????/??????/??????/??????/?????#' }
        rules.on('start', 'corner', function() assert(#board.cells() == 35) end)",
    );
    scratch.run(&words("generate pond --count 1 --out pack")).text();
    let level = fs::read_to_string(scratch.path().join("pack/levels/1.lua")).unwrap();
    assert!(level.contains("\"net\"") && !level.contains("board"), "{level}");
}

#[test]
fn what_cannot_be_done_is_said_and_leaves_nothing_behind() {
    let scratch = Scratch::new();
    scratch.write("taken/init.lua", "mine");
    scratch.write("vain.lua", "require 'plain' rules.goal('never', { progress = function() return 0, 1 end })");
    scratch.write("faulty.lua", "require 'plain' rules.on('turn_end', 'slip', function() error('a slip') end)");
    let cases = [
        ("plain --out taken", 1, "already exists"),
        ("vain.lua --out pack", 1, "no bot could advance any goal"),
        ("faulty.lua --out pack", 1, "a slip"),
        ("plain --target 1.5 --out pack", 2, "--target"),
        ("plain --count 0 --out pack", 2, "--count"),
    ];
    for (arguments, status, phrase) in cases {
        scratch.run(&words(&format!("generate {arguments}"))).assert_fails(status, &[phrase]);
        assert!(!scratch.path().join("pack").exists(), "{arguments}");
    }
    assert_eq!(fs::read_to_string(scratch.path().join("taken/init.lua")).unwrap(), "mine");
}

#[test]
fn a_level_of_an_endless_chapter_is_always_the_same_and_its_record_stands_alone() {
    let scratch = with_pond("rules.level(1, { moves = 5 }) rules.chapter('Beyond', { endless = { 0.9, 0.4 } })");
    assert_eq!(scratch.run(&words("check pond")).err, "");
    let opened = scratch.run(&words("run pond --level trail-4 --json")).json();
    let first_move = opened["legal_moves"][0].as_str().unwrap();
    let played =
        scratch.run(&words(&format!("run pond --level trail-4 --move '{first_move}' --save game --json"))).json();
    assert_eq!(played["moves_left"].as_i64().unwrap() + 1, opened["moves_left"]);
    let rate = scratch.run(&words("sim pond --level trail-4 --bot greedy --json")).json()["win_rate"].as_f64().unwrap();
    assert!((rate - 0.4).abs() <= 0.15, "{rate}");

    scratch.run(&words("run pond --level trail-0")).assert_fails(2, &["trail-0"]);
    fs::remove_dir_all(scratch.path().join("pond")).unwrap();
    let replayed = scratch.run(&words("replay game --json")).json();
    assert_eq!((&replayed["level"], &replayed["board"]), (&"trail-4".into(), &played["board"]));
}

#[test]
fn an_endless_chapter_that_cannot_be_is_an_error() {
    let cases = [
        ("rules.chapter('A', { endless = { 0.5 } })", "these rules have none"),
        ("rules.level(1, {}) rules.chapter('A', { endless = {} })", "from 1 to 12 win rates"),
        ("rules.level(1, {}) rules.chapter('A', { endless = { 50 } })", "endless"),
        (
            "rules.level(1, {}) for _, it in ipairs { 'A', 'B' } do rules.chapter(it, { endless = { 1 } }) end",
            "already",
        ),
    ];
    let scratch = Scratch::new();
    for (line, phrase) in cases {
        scratch.write("mod.lua", format!("require 'plain'\n{line}"));
        scratch.run(&words("run mod.lua")).assert_fails(1, &["mod.lua:2", phrase]);
    }
}
