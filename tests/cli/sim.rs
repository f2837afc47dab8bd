use rayon::prelude::*;
use serde_json::{Value, json};

use crate::program::{Scratch, words};

const LEVELS: &str = r#"require "plain"
rules.goal("reds", { progress = function(goal) return game.cleared("gem", "red"), goal.count end })
rules.level("easy", { moves = 30, goals = { { "reds", count = 3 } } })
rules.level("hard", { moves = 2, goals = { { "reds", count = 500 } } })"#;

fn with_script(script: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("mod.lua", script);
    scratch
}

/// Checks that `command` fails with `message`, and so does the command that it gives, which is returned.
#[track_caller]
fn reproduced(scratch: &Scratch, command: &str, message: &str) -> String {
    let outcome = scratch.run(&words(command));
    outcome.assert_fails(1, &[message, "with seed", "--> mod.lua:", "reproduce: gemwright "]);
    let again = outcome.err.split("reproduce: gemwright ").nth(1).unwrap().trim();
    scratch.run(&words(again)).assert_fails(1, &[message]);
    again.into()
}

#[test]
fn json_has_the_documented_keys_whatever_the_threads() {
    let scratch = Scratch::new();
    let with_jobs = |jobs| scratch.run(&words(&format!("sim plain --games 70 --moves 10 --json --jobs {jobs}")));
    assert_eq!(with_jobs(1).err, "");
    let report = with_jobs(1).json();
    assert_eq!(report, with_jobs(3).json());
    assert_eq!([&report["games"], &report["moves"], &report["unfinished"]], [70, 700, 70]);
    for key in ["win_rate", "mean_score", "cleared_per_move", "waves_per_move", "legal_moves_per_move", "dead_boards"] {
        assert!(report[key].is_number(), "{key}");
    }
}

#[test]
fn all_levels_give_a_list_or_a_line_each() {
    let scratch = with_script(LEVELS);
    let reports = scratch.run(&words("sim mod.lua --level all --bot greedy --games 5 --json")).json();
    let rates: Vec<Value> = reports.as_array().unwrap().iter().map(|it| json!([it["level"], it["win_rate"]])).collect();
    assert_eq!(rates, [json!(["easy", 1.0]), json!(["hard", 0.0])]);
    let table = scratch.run(&words("sim mod.lua --level all --bot greedy --games 5 --target 0.8")).text();
    assert!(table.lines().any(|line| line.starts_with("easy") && line.contains("100.0% (56.6% to 100.0%)")), "{table}");
    assert!(table.contains("suggested limit"), "{table}");
}

#[test]
fn a_target_that_no_limit_can_meet_says_why() {
    let advice = |script: &str| {
        let scratch = with_script(&format!("require 'plain' {script}"));
        scratch.run(&words("sim mod.lua --games 10 --target 0.6")).text()
    };
    let winning = |when: &str| format!("rules.on('verdict', 'a', function() return {when} and 'won' end)");
    assert!(
        advice(&("rules.game { time = 3 }".to_owned() + &winning("game.time_left() == 0")))
            .contains("In the time that it has")
    );
    let by_limit =
        "rules.game { moves = 9 }".to_owned() + &winning("game.moves_made() == 3 and game.moves_left() == 6");
    assert!(advice(&by_limit).contains("3 gave 60.0% of wins, but as a limit they give 0.0%"));
}

/// Sooner or later the allocation that fails is one that the host makes, between two calls into the script.
#[test]
fn a_mod_that_slowly_fills_its_memory_ends_with_an_error() {
    let hoard = "require 'plain' local ballast, kept, count = {}, {}, 0
        for i = 1, 1e5 do kept[i] = false end
        rules.on('turn_end', 'fill', function() ballast[#ballast + 1] = #ballast < 62 and ('x'):rep(1e3):rep(1e3) or nil end)
        rules.on('allow', 'keep', function(move) count = count + 1 kept[count] = move end)";
    let outcome = with_script(hoard).run(&words("sim mod.lua --games 1 --moves 1000000"));
    outcome.assert_fails(1, &["mod.lua", "too much memory"]);
}

#[test]
fn mods_and_stars_reach_the_game() {
    let scratch = with_script("rules.on('start', 'gift', function() game.add_score(game.stars()) end)");
    let report = scratch.run(&words("sim plain --mod mod.lua --stars 7 --moves 0 --games 2 --json")).json();
    assert_eq!(report["mean_score"], 7.0);
}

#[test]
fn two_versions_are_compared_on_the_same_seeds() {
    let scratch = with_script("rules.on('turn_end', 'tip', function() game.add_score(1) end)");
    let command = "sim plain --vs plain --vs mod.lua --games 8 --moves 5";
    let report = scratch.run(&words(&format!("{command} --json"))).json();
    assert_eq!(report["vs"]["mean_score_difference_interval"], json!([5.0, 5.0]));
    assert_eq!(report["vs"]["moves_by_waves"], report["moves_by_waves"]);
    assert!(scratch.run(&words(command)).text().contains("+5 (+5 to +5)"));
}

#[test]
fn scripts_print_once_while_loading_and_never_in_play() {
    let scratch = with_script("print('loaded') rules.on('turn_end', 'talk', function() print('moved') end)");
    assert_eq!(scratch.run(&words("sim plain --mod mod.lua --games 4 --moves 2")).err, "loaded\n");
}

#[test]
fn a_fault_comes_with_a_command_that_meets_it_again() {
    let failing = |test: &str| {
        let handler = format!("rules.on('score', 'bad', function(clear) if {test} then error('broken') end end)");
        with_script(&format!(
            "require 'plain' local calls = 0\nlocal function count() calls = calls + 1 return calls end\n{handler}"
        ))
    };
    let again = reproduced(&failing("clear.wave == 4"), "sim mod.lua --games 50 --moves 10 --seed 40", "broken");
    assert!(again.starts_with("run mod.lua --seed ") && again.contains("--move"), "{again}");

    let again = reproduced(&failing("game.moves_made() == 2"), "sim mod.lua --bot search", "broken");
    assert!(again.starts_with("run "), "{again}");
    // Its cause is a refill that the bot made up.
    let again = reproduced(&failing("clear.wave == 7"), "sim mod.lua --bot greedy --moves 150", "broken");
    assert!(again.starts_with("sim ") && again.contains("--games 1 "), "{again}");

    let again = reproduced(&failing("game.moves_made() == 300"), "sim mod.lua --games 3", "broken");
    assert_eq!(again, "sim mod.lua --seed 1 --bot random --games 1");
    // No game alone meets it.
    let again = reproduced(&failing("count() == 20"), "sim mod.lua --games 640 --moves 1", "broken");
    assert_eq!(again, "sim mod.lua --seed 1 --bot random --games 640 --moves 1");
}

#[test]
fn wrong_usage_names_its_cause() {
    let scratch = with_script(LEVELS);
    for (flags, phrase) in [
        ("--bot gredy", "greedy"),
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        ("--target 60", "such as 0.6"),
        ("--level esy", "did you mean `easy`"),
        ("--level hard --vs plain", "--vs"),
        ("--board RG/B", "board"),
    ] {
        scratch.run(&words(&format!("sim mod.lua {flags}"))).assert_fails(2, &[phrase]);
    }
    let outcome = scratch.run(&words("sim mod.lua --games 1 --html missing/report.html"));
    outcome.assert_fails(1, &["cannot write missing/report.html"]);
    assert!(outcome.out.contains("win rate"), "the results are not lost");
}

#[test]
fn the_page_stands_alone_and_a_mods_text_stays_text() {
    let scratch = with_script(&format!(
        r#"{LEVELS} local text = "<em a=\"b\">&\27"
        rules.level("<em>", {{ title = text, chapter = text, moves = 3 }})
        rules.on("score", text, function(_, points) return points + 1 end)"#
    ));
    for level in ["all", "<em>"] {
        let command = format!("sim mod.lua --level {level} --games 3 --vs mod.lua --target 0.5 --html page.html");
        assert!(!scratch.run(&words(&command)).text().contains('\x1b'));
        let page = std::fs::read_to_string(scratch.path().join("page.html")).unwrap();
        assert!(page.contains("&lt;em a=&quot;b&quot;&gt;&amp;") && page.contains("aria-label=\"Heat map\""));
        assert_eq!(page.contains("Difficulty curve"), level == "all");
        for unwanted in ["<em", "<script", "src=", "url(", "://", "NaN"] {
            assert!(!page.contains(unwanted), "{unwanted}");
        }
    }
}

#[test]
fn every_bot_plays_every_shipped_game() {
    const MODES: [&str; 7] = ["classic", "blitz", "mine", "flutter", "zen", "daily", "journey"];
    let scratch = Scratch::new();
    let examples = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/examples")).unwrap();
    let examples = examples.map(|file| file.unwrap().path().file_stem().unwrap().to_string_lossy().into_owned());
    for rules in examples.chain(MODES.map(String::from)) {
        for (bot, moves) in [("random", 8), ("greedy", 2), ("search", 1)] {
            let command = format!("sim {rules} --bot {bot} --games 1 --moves {moves} --stars 200 --json");
            let report = scratch.run(&words(&command)).json();
            assert!(report["moves"] == moves || report["unfinished"] == 0, "{command}: {report}");
        }
    }
}

#[test]
fn greedy_wins_every_level_of_the_journey() {
    let scratch = Scratch::new();
    let levels = scratch.run(&words("sim journey --level all --games 1 --moves 0 --json")).json();
    let levels: Vec<&str> = levels.as_array().unwrap().iter().map(|it| it["level"].as_str().unwrap()).collect();
    assert_eq!(levels.len(), 100);
    let wins = |level: &str, seed| {
        let command = format!("sim journey --level {level} --bot greedy --games 1 --seed {seed} --json");
        scratch.run(&words(&command)).json()["wins"] == 1
    };
    let unbeaten: Vec<&str> = levels.into_par_iter().filter(|level| !(1..=60).any(|seed| wins(level, seed))).collect();
    assert_eq!(unbeaten, [""; 0]);
}

#[test]
fn a_curve_gives_each_level_its_own_target_and_needs_them_all() {
    let scratch = with_script(LEVELS);
    let command = "sim mod.lua --bot quick --games 20 --json --target 0.9..0.4";
    let reports = scratch.run(&words(&format!("{command} --level all"))).json();
    assert_eq!([&reports[0]["target"]["wanted"], &reports[1]["target"]["wanted"]], [0.9, 0.4]);
    assert_eq!([&reports[0]["moves_in_best_games"], &reports[1]["moves_in_best_games"]], [&json!(1), &Value::Null]);
    scratch.run(&words(command)).assert_fails(2, &["--level all"]);
}
