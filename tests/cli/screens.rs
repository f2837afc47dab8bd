//! Screens, profiles and dates on the command line.

use serde_json::json;

use crate::program::{Outcome, Scratch, words};

const FAIR: &str = r#"require "plain"
local me = rules.profile("me", { coins = 0 })
rules.game { moves = 5, seed = "date" }
rules.badge("rich", { title = "Rich" })
rules.move("take", { gesture = "none", turn = false, legal = game.screen, apply = function()
  me.coins = me.coins + 1
  me.day = game.date()
  game.add_score(me.coins)
  game.show(nil)
end })
rules.screen("gift", { title = "A gift", draw = function() return { { button = "Take it", move = "take" } } end })
rules.on("start", "gift", function() game.show("gift") end)
rules.on("verdict", "rich", function()
  if me.coins > 9 and not game.screen() then
    game.award("rich")
    return "won", "You are rich"
  end
end)
"#;

/// Runs a command line beside `fair.lua`, which has `more` at its end.
fn run_in(scratch: &Scratch, more: &str, line: &str) -> Outcome {
    scratch.write("fair.lua", format!("{FAIR}{more}"));
    scratch.run(&words(line))
}

fn run(more: &str, line: &str) -> Outcome {
    run_in(&Scratch::new(), more, line)
}

#[test]
fn json_has_the_screen_the_reason_the_badges_and_the_profile_only_where_they_exist() {
    let keys =
        |game: serde_json::Value| ["screen", "shows", "reason", "badges", "profile"].map(|key| game.get(key).cloned());
    let [screen, shows, profile] =
        [json!("gift"), json!(["A gift", "Take it"]), json!({ "me": { "coins": 0 } })].map(Some);
    assert_eq!(keys(run("", "run fair.lua --json").json()), [screen, shows, None, Some(json!([])), profile]);
    assert_eq!(keys(run("", "run plain --json").json()), [None, None, None, None, None]);
    assert!(run("", "run fair.lua").text().contains("screen: gift\n  A gift\n  Take it\nlegal moves: take\n"));
}

#[test]
fn a_record_holds_the_profile_and_the_date_that_it_began_with() {
    let scratch = Scratch::new();
    let file = scratch.write("me.json", "\u{feff}{\r\n  \"me\": { \"coins\": 9 }\r\n}");
    let line = "run fair.lua --profile me.json --date 2026-12-25 --move take --json --save game.gemrec";
    let game = run_in(&scratch, "", line).json();
    assert_eq!(game["profile"], json!({ "me": { "coins": 10, "day": "2026-12-25" } }));
    assert_eq!((&game["reason"], &game["badges"]), (&json!("You are rich"), &json!(["rich"])));
    assert!(std::fs::read_to_string(&file).unwrap().contains("9 }"));
    std::fs::remove_file(file).unwrap();
    assert_eq!(scratch.run(&words("replay game.gemrec --json")).json(), game);
    assert!(!scratch.path().join("home").exists());
}

#[test]
fn the_date_is_the_seed_of_rules_that_ask_for_that() {
    let board = |flags: &str| run("", &format!("run fair.lua --json {flags}")).json()["board"].take();
    assert_eq!(board("--date 1970-01-08"), board("--seed 7"));
    assert_eq!(board("--date 1970-01-08 --seed 1"), board(""));
    assert_ne!(board("--seed 7"), board(""));
}

#[test]
fn every_game_of_a_bot_starts_from_the_given_profile() {
    let summary = run("", r#"sim fair.lua --games 20 --json --profile '{"me": {"coins": 9}}'"#).json();
    assert_eq!((&summary["win_rate"], &summary["mean_score"]), (&json!(1.0), &json!(10.0)), "{summary}");
}

#[test]
fn a_bad_profile_or_date_is_named() {
    let scratch = Scratch::new();
    scratch.write("cut.json", "{\n\"me\": {");
    scratch.write("flat.json", r#"{"coins": 3}"#);
    scratch.write("deep.json", format!(r#"{{"me": {}{}}}"#, "[".repeat(20), "]".repeat(20)));
    scratch.write("me.json", "{}");
    for (flags, phrases) in [
        ("--profile cut.json", &["cut.json", "line 2"][..]),
        ("--profile flat.json", &["flat.json", "a table for each name"]),
        ("--profile deep.json", &["16 tables deep"]),
        ("--profile none.json", &["none.json"]),
        ("--profile me.json --save me.json", &["the profile being read"]),
        ("--date 2026-02-30", &["2026-02-30", "is not a day"]),
    ] {
        run_in(&scratch, "", &format!("run fair.lua {flags}")).assert_fails(2, phrases);
    }
    run("", r#"run fair.lua --profile '{"mee": {}}'"#).assert_fails(0, &["warning", "did you mean `me`?"]);
}

#[test]
fn a_fault_that_only_a_returning_player_meets_is_found_and_reproduced() {
    let scratch = Scratch::new();
    let slip = "rules.on('turn_end', 'slip', function() assert(me.coins < 2, 'too many coins') end)";
    let checked = run_in(&scratch, slip, "check fair.lua --games 2");
    checked.assert_fails(1, &["too many coins", "--date 2000-01-02 --profile"]);
    let command = checked.err.lines().find_map(|line| line.strip_prefix("reproduce: gemwright ")).unwrap();
    scratch.run(&words(command)).assert_fails(1, &["too many coins"]);
}

#[test]
fn check_draws_screens_that_no_bot_opens_and_every_page() {
    let check = |more: &str| run(more, "check fair.lua --games 2");
    check("rules.screen('vault', { draw = function() return { { text = me.gold + 1 } } end })")
        .assert_fails(1, &["no bot got to screen \"vault\"", "fair.lua:19"]);
    check("rules.screen('log', { menu = 'Log', draw = function() return { { text = me.day and {} or '' } } end })")
        .assert_fails(1, &["screen \"log\"", "item 1"]);
    check("rules.on('result', 'slip', function() return { { bar = 7 } } end)").assert_fails(1, &["result handler"]);

    let scratch = Scratch::new();
    scratch.write("torn.svg", "<svg");
    for names_it in [
        "rules.screen('vault', { draw = function() return { { row = { { picture = 'torn.svg' } } } } end })",
        "rules.badge('torn', { art = 'torn.svg' })",
    ] {
        run_in(&scratch, names_it, "check fair.lua --games 1").assert_fails(1, &["torn.svg"]);
    }
    // This one can be drawn only once the game has opened it.
    let timely = "local late = rules.state('late')
        rules.screen('late', { draw = function() return { { button = late.offer.name, move = 'take' } } end })
        rules.on('turn_end', 'late', function() late.offer = { name = 'Hat' } game.show('late') end)";
    assert!(check(timely).text().ends_with("no faults\n"));
    // A fault that a bot meets on opening it is told once.
    let broken = check(&timely.replace("late.offer =", "late.other ="));
    broken.assert_fails(1, &["field 'offer'"]);
    assert!(!broken.err.contains("no bot got to"), "{}", broken.err);
}
