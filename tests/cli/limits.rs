//! What is said near a limit and past it, and of what can never happen in a game.

use crate::program::{Outcome, Scratch, words};

/// Runs `command` with `script` as `mod.lua`.
fn with_mod(script: &str, command: &str) -> Outcome {
    let scratch = Scratch::new();
    scratch.write("mod.lua", script);
    scratch.run(&words(command))
}

/// The warnings of `check`, which must find no fault.
#[track_caller]
fn warnings_of(script: &str) -> String {
    let outcome = with_mod(script, "check mod.lua --games 2");
    assert_eq!(outcome.status, Some(0), "{}", outcome.err);
    outcome.err
}

#[test]
fn a_goal_that_cannot_move_is_named_with_its_reason() {
    for (level, expected) in [
        (
            "gems = { 'green', 'blue', 'yellow', 'purple', 'orange' }, goals = { { 'collect', gem = 'red', count = 9 } }",
            "goal 1 (Red): the gem \"red\" is never dealt",
        ),
        (
            "goals = { { 'score', points = 1e5 }, { 'clear', kind = 'frost', count = 3 } }",
            "goal 2 (Frost): no \"frost\" was ever on the board",
        ),
        ("goals = { { 'deliver', count = 1 } }", "goal 1 (Relics): no \"relic\" was ever on the board"),
        (
            "goals = { 'deliver' }, routes = {}, board = '? $ ? ?/? ? ? ?/? ? ? ?/? ? ? ?'",
            "\"relic\" leaves by an exit, and the board has none",
        ),
        (
            "goals = { { 'clear', kind = 'stone' } }, board = '? s ? ?/? ? ? ?/? ? ? ?/? ? ? ?'",
            "no \"stone\" was ever cleared",
        ),
        ("goals = { 'far' }", "goal 1 (far): in 10 games it never got past 0 of 1"),
    ] {
        let far = "rules.goal('far', { progress = function() return 0, 1 end })";
        let warnings = warnings_of(&format!("require 'default' {far}\nrules.game {{ moves = 4, {level} }}"));
        assert!(warnings.contains(expected) && warnings.contains("--> mod.lua:2"), "{warnings}");
        assert_eq!(warnings.matches("no bot advanced").count(), 1, "{warnings}");
    }
}

#[test]
fn a_cause_that_nothing_sends_is_named() {
    let with = |causes: &str, more: &str| {
        warnings_of(&format!(
            "require 'plain' rules.game {{ moves = 3 }}\nrules.piece('egg', {{ hit_by = {{ {causes} }} }})\n{more}"
        ))
    };
    let slip = with("'blats'", "");
    assert!(slip.contains("piece \"egg\" is `hit_by` \"blats\", but nothing sends"), "{slip}");
    assert!(slip.contains("--> mod.lua:2") && slip.contains("did you mean `blast`?"), "{slip}");
    // One is sent too seldom for bots to see, and the other under a name that is put together.
    let rare = "rules.on('turn_end', 'a', function() if game.score() < 0 then board.hit(1, 1, 'acid') end end)";
    let joined = "rules.on('turn_end', 'b', function() board.hit(1, 1, 'wave' .. game.wave() * 0) end)";
    assert_eq!(with("'acid', 'wave0'", &format!("{rare} {joined}")), "");
}

#[test]
fn a_limit_that_is_near_gets_a_warning() {
    let each_turn = |body: &str| {
        warnings_of(&format!(
            "require 'plain' rules.game {{ moves = 1 }} local state = rules.state('s', {{}})
            rules.on('turn_end', 'a', function() {body} end)"
        ))
    };
    let work = each_turn("for _ = 1, 15e6 do end");
    assert!(work.contains("a move used 30% of the limit of 50 million") && work.contains("reproduce: "), "{work}");
    assert!(each_turn("state.text = ('x'):rep(2 << 20)").contains("`rules.state` grew to 50% of the limit"));
    assert!(
        warnings_of("require 'plain' rules.game { moves = 1 } for _ = 1, 15e6 do end").contains("loading used 30%")
    );
    assert_eq!(each_turn("for _ = 1, 1e6 do end"), "");
}

#[test]
fn the_count_alone_decides_a_move_of_slow_instructions() {
    let sines = |count: &str| {
        let script =
            format!("require 'plain' rules.on('start', 'a', function() for i = 1, {count} do math.sin(i) end end)");
        with_mod(&script, "run mod.lua")
    };
    assert_eq!(sines("5e6").status, Some(0));
    sines("1e9").assert_fails(1, &["ran too long"]);
}

#[test]
fn an_endless_cascade_is_blamed_on_too_few_gems_unless_a_script_drives_it() {
    let few = "require 'default' rules.game { width = 16, height = 16, gems = { 'red', 'green', 'blue', 'yellow' } }";
    let outcome = with_mod(few, "sim mod.lua --games 1 --moves 30");
    outcome.assert_fails(1, &["too few gems for this board: with 4 on 16×16", "deal more gems"]);
    assert!(!outcome.err.contains("-->"), "{}", outcome.err);

    let stirring = "require 'plain' rules.on('after_refill', 'a', function() board.hit(1, 1) end)";
    with_mod(stirring, "sim mod.lua --games 1").assert_fails(1, &["a handler that always stirs", "--> mod.lua:1"]);
}

#[test]
fn a_budget_that_goes_on_judging_many_moves_says_so() {
    let on_large = |more: &str| {
        with_mod(&format!("require 'plain' rules.game {{ width = 32, height = 32 }} {more}"), "run mod.lua")
    };
    let modest = "function() for _ = 1, 4e5 do end end";
    on_large(&format!("rules.match('slow', {{ find = {modest} }})"))
        .assert_fails(1, &["`find` runs for every swap that is tried, which is 1984 times"]);
    on_large(&format!("rules.move('poke', {{ gesture = 'tap', apply = print, legal = {modest} }})"))
        .assert_fails(1, &["`legal` runs for every move", "a short `list`"]);
    on_large("rules.on('allow', 'a', function() while true do end end)").assert_fails(1, &["a loop that never ends"]);
}

#[test]
fn a_wrong_piece_or_route_says_what_is_so_and_what_to_do() {
    for (statement, phrases) in [
        ("board.set(1, 1, '#')", ["`#` is a hole", "give nil to leave the cell empty"]),
        ("board.set_floor(1, 1, '.')", ["`.` is an empty cell, not a floor", "give nil"]),
        ("board.set(1, 1, 'R~')", ["not a piece alone", "`board.set_floor`"]),
        ("board.route(1, 1, { next = 'north' })", ["`board.route`: `next` cannot be \"north\"", "or one cell such as"]),
        ("board.route(1, 1, { next = { { 1, 2 } } })", ["`next` is a table, but not one cell", "\"exit\""]),
        ("board.route(1, 1, { next = { 1, 9 } })", ["`next` leads to 1,9", "`next = \"exit\"`"]),
    ] {
        let script = format!("require 'default' rules.on('start', 'a', function()\n{statement}\nend)");
        with_mod(&script, "run mod.lua").assert_fails(1, &[phrases[0], phrases[1], "--> mod.lua:2"]);
    }
}
