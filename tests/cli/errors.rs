//! What a modder is told when a script is wrong.

use crate::program::{Outcome, Scratch, words};

const GAME: [&str; 6] = ["--board", "RRGB/GBRG/BGYR", "--refill", "YPO", "--move", "swap 3,1 3,2"];

/// Plays one match under `script`, whose first line is line 2 of `mod/init.lua`.
fn run_in(scratch: &Scratch, script: &str) -> Outcome {
    scratch.write("mod/init.lua", format!("require 'plain'\n{script}"));
    scratch.run(&[&["run", "mod"], &GAME[..]].concat())
}

/// The error must blame and quote the line that is marked `-- here`.
#[track_caller]
fn assert_blames(script: &str, phrases: &[&str]) {
    let outcome = run_in(&Scratch::new(), script);
    let (number, line) = (2..).zip(script.lines()).find(|(_, line)| line.ends_with("-- here")).unwrap();
    outcome.assert_fails(1, &[&format!("--> mod/init.lua:{number}\n"), &format!("{number} | {}\n", line.trim())]);
    outcome.assert_fails(1, phrases);
    assert_eq!(outcome.out, "");
}

fn in_play(statement: &str) -> String {
    format!("rules.on('turn_end', 'slip', function()\n  {statement} -- here\nend)")
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    for (script, name, meant) in [
        ("rules.gem('mint', { colour = '#fff' }) -- here", "unknown field `colour` in gem \"mint\"", "color"),
        ("rules.on('after_refil', 'a', print) -- here", "unknown event `after_refil`", "after_refill"),
        ("rules.game { gems = { 'red', 'gren' } } -- here", "unknown gem `gren`", "green"),
        ("rules.match('a', { group = 4, makes = 'bom' }) -- here\nrules.piece('bomb', {})", "`bom`", "bomb"),
        ("rules.gem('mint', { art = 'gems/rubby.svg' }) -- here", "file `gems/rubby.svg`", "gems/ruby.svg"),
        ("require 'default.strip' -- here", "module `default.strip`", "default.stripe"),
        ("rules.change('score', 'bass', print) -- here", "unknown score handler `bass`", "base"),
        ("rules.move('a', { gesture = 'tapp' }) -- here", "`tapp` for `gesture`", "tap"),
        ("rules.on('score', 'a', function(clear)\n  return clear.sise -- here\nend)", "`sise` in a clear", "size"),
        (&in_play("board.with_gem('redd')"), "unknown gem `redd`", "red"),
        (&in_play("board.count('gems')"), "`gems`", "gem"),
        (&in_play("board.hitt(1, 1)"), "unknown function `hitt` in `board`", "hit"),
        (&in_play("board.set(1, 1, 'rde')"), "`rde`", "red"),
        (&in_play("bord.deal()"), "`bord`", "board"),
    ] {
        assert_blames(script, &[name, &format!("help: did you mean `{meant}`?")]);
    }
}

#[test]
fn a_field_is_blamed_on_its_own_line() {
    assert_blames("rules.gem('mint', {\n  symbol = 'M',\n  colour = '#fff', -- here\n})", &["`colour`"]);
    assert_blames("rules.match('a', {\n  group = 4,\n  makes = 'nothing', -- here\n})", &["`nothing`"]);
}

#[test]
fn a_slip_in_a_goal_blames_the_level_that_lists_it() {
    let level =
        |goal: &str| format!("require 'default.goals'\nrules.level(3, {{\n  goals = {{ {goal} }}, -- here\n}})");
    assert_blames(&level("{ 'collect', gem = 'redd', count = 3 }"), &["level \"3\"", "did you mean `red`?"]);
    assert_blames(&level("{ 'collect', gem = 'red', cuont = 3 }"), &["level \"3\"", "`count`"]);
}

#[test]
fn a_function_that_is_taken_for_a_value_gets_help() {
    assert_blames(&in_play("if game.score > 1 then end"), &["help: ", "()"]);
    assert_blames(&in_play("game.score = 5"), &["`game` cannot be changed", "game.add_score"]);
}

#[test]
fn a_wrong_type_says_which_field_or_argument() {
    assert_blames(
        "rules.gem('mint', { weight = '2' }) -- here",
        &["`weight` in gem \"mint\" must be a number", "but is the string \"2\""],
    );
    assert_blames("rules.game { stars = { 1, 'two' } } -- here", &["item 2 of `stars` in rules.game must be a whole"]);
    assert_blames(&in_play("game.add_score({})"), &["argument 1 of `game.add_score` must be a number, but is a table"]);
    assert_blames(&in_play("board.get({ 1.5, 2 })"), &["argument 1 of `board.get` must be a cell", "whole numbers"]);
    assert_blames(&in_play("board:hit(1, 1)"), &["a dot, not a colon"]);
}

#[test]
fn a_bad_board_says_which_level_and_which_row_or_cell() {
    assert_blames(
        "rules.level(7, { board = 'RGB/RG' }) -- here",
        &["level \"7\"", "row 2 has 2 cells, but row 1 has 3"],
    );
    assert_blames("rules.game { board = 'RGB/RQB' } -- here", &["cell 2,2", "`Q`"]);
}

#[test]
fn a_clash_names_both_places() {
    assert_blames(
        "rules.piece('bomb', { symbol = '*' })\nrules.floor('snow', { symbol = '*' }) -- here",
        &["floor \"snow\"", "`*` is already the symbol of piece \"bomb\" (mod/init.lua:2)"],
    );
    assert_blames("rules.gem('rose', { symbol = 'R' }) -- here", &["gem \"red\" (scripts/plain.lua:"]);
    assert_blames(
        "rules.on('score', 'base', print) -- here",
        &["already defined at scripts/plain.lua:", "rules.change"],
    );
}

#[test]
fn a_score_that_is_no_number_names_its_handler() {
    for (result, shown) in [("'ten'", "the string \"ten\""), ("{}", "a table"), ("0 / 0", "nan"), ("1 / 0", "inf")] {
        let script = format!("rules.on('score', 'bonus', function() -- here\n  return {result}\nend)");
        assert_blames(&script, &["score handler \"bonus\" must return a number", shown]);
    }
}

#[test]
fn a_syntax_error_in_a_module_blames_that_module() {
    let scratch = Scratch::new();
    scratch.write("mod/parts/gems.lua", "local a = 1\nif a != 2 then end");
    let outcome = run_in(&scratch, "require 'parts.gems'");
    outcome.assert_fails(1, &["--> mod/parts/gems.lua:2", "2 | if a != 2 then end", "`~=`"]);
    assert!(!outcome.err.contains("reproduce"), "{}", outcome.err);
}

#[test]
fn a_fault_inside_a_shipped_module_blames_the_mod_that_called_it() {
    let script = format!("local stripe = require 'default.stripe'\n{}", in_play("stripe.clear_row('top')"));
    assert_blames(&script, &["traceback:\n  scripts/default/stripe.lua:"]);
}

#[test]
fn a_traceback_holds_only_a_few_lines_of_scripts() {
    let script = "local ping, pong
        function ping(depth) return depth > 50 and error('too deep') or 1 + pong(depth + 1) end
        function pong(depth) return 1 + ping(depth + 1) end
        rules.on('turn_end', 'dive', function() ping(1) end)";
    let outcome = run_in(&Scratch::new(), script);
    outcome.assert_fails(1, &["error: too deep\n  --> mod/init.lua:3"]);
    let frames = outcome.err.lines().skip_while(|&line| line != "traceback:").skip(1);
    let frames: Vec<&str> = frames.map_while(|line| line.strip_prefix("  ")).collect();
    assert!(frames.len() <= 8 && frames.contains(&"..."), "{frames:?}");
    assert!(frames.iter().all(|frame| *frame == "..." || frame.starts_with("mod/init.lua:")), "{frames:?}");
    assert_eq!((frames[0], frames[frames.len() - 1]), ("mod/init.lua:3 in function 'ping'", "mod/init.lua:5"));
}

#[test]
fn the_command_given_for_a_fault_in_play_meets_it_again() {
    let scratch = Scratch::new();
    scratch.write("my mod.lua", "rules.on('turn_end', 'a', function() assert(game.moves_made() < 5, 'fifth') end)");
    for subcommand in ["sim", "check"] {
        let first = scratch.run(&[subcommand, "plain", "--mod", "my mod.lua"]);
        first.assert_fails(1, &["fifth", "--> my mod.lua:1"]);
        let command = first.err.lines().find_map(|line| line.strip_prefix("reproduce: gemwright ")).unwrap();
        let args = words(command);
        assert_eq!((args[0], command.matches("--move").count()), ("run", 5), "{command}");
        scratch.run(&args).assert_fails(1, &["error: fifth", command]);
        scratch.run(&args[..args.len() - 2]).text();
    }
}

#[test]
fn a_fault_in_play_rolls_the_move_back_and_the_game_goes_on() {
    let script = "require 'plain'
        local state = rules.state('state', { matches = 0 })
        rules.on('score', 'count', function(clear)
          state.matches = state.matches + 1
          return 100 * state.matches
        end)
        rules.on('turn_end', 'slip', function() assert(game.cleared('gem', 'red') == 0, 'no reds') end)";
    let scratch = Scratch::new();
    scratch.write("mod/init.lua", script);
    let fixture = "return { board = 'RRGB/GBRG/BBYB', refill = 'YPO', moves = 'swap 3,1 3,2',
        expect = { error = 'no reds', board = 'RRGB/GBRG/BBYB', score = 0 } }";
    scratch.write("mod/tests/back.lua", fixture);
    assert!(scratch.run(&["test", "mod"]).text().ends_with("1 fixture passed\n"));

    // A command ends at its first fault, so playing on takes the library.
    let start = gemwright::Start::with_seed(1).board("RRGB/GBRG/BBYB").refill("YPO");
    let mut game = gemwright::Game::start(gemwright::Rules::from_script("mod", script).unwrap(), &start).unwrap();
    assert_eq!(game.play("swap 3,1 3,2").unwrap_err().message(), "no reds");
    assert!(game.play("swap 3,3 4,3").unwrap());
    assert_eq!((game.score(), &*game.board()[0]), (100, "Y P O B"));
}
