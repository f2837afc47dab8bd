//! `check`: each thing that it must find, and what it must leave alone.

use std::path::Path;

use crate::program::{Outcome, Scratch};

/// The names of the shipped games and examples.
pub fn shipped() -> Vec<String> {
    let scripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts");
    let entries = [scripts.join("examples"), scripts].into_iter().filter_map(|folder| folder.read_dir().ok()).flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    let mods = paths.filter(|path| path.is_file() && path.extension().is_some() || path.join("init.lua").exists());
    // `menu` is the look of the menus, and no game.
    mods.map(|path| path.file_stem().unwrap().display().to_string()).filter(|name| name != "menu").collect()
}

/// Checks `script`, whose first line is line 2 of `mod/init.lua`.
fn check_in(scratch: &Scratch, script: &str) -> Outcome {
    scratch.write("mod/init.lua", format!("require 'plain' rules.game {{ moves = 20 }}\n{script}"));
    scratch.run(&["check", "mod", "--games", "2"])
}

fn check(script: &str) -> Outcome {
    check_in(&Scratch::new(), script)
}

#[track_caller]
fn assert_clean(outcome: Outcome) {
    assert_eq!(outcome.err, "");
    assert!(outcome.text().ends_with("no faults\n"));
}

#[test]
fn no_shipped_game_raises_an_alarm() {
    let names = shipped();
    assert!(names.contains(&"classic".into()), "{names:?}");
    for name in names {
        println!("{name}");
        assert_clean(Scratch::new().run(&["check", &name, "--games", "1"]));
    }
}

#[test]
fn a_fault_is_found_wherever_play_can_meet_it() {
    for script in [
        "rules.on('hud', 'a', function() assert(game.moves_made() < 9, 'slip') end)",
        "rules.goal('a', { progress = function() return 0, 1 end, label = function() error('slip') end })
         rules.game { goals = { 'a' } }",
        "rules.level(1, {}) rules.level(2, {})
         rules.on('start', 'a', function() assert(game.level() == '1', 'slip') end)",
        "rules.level(1, {}) rules.on('start', 'a', function() assert(game.stars() == 0, 'slip') end)",
        "rules.game { time = 3 } rules.on('finish', 'a', function() assert(game.time_left() > 0, 'slip') end)",
        "rules.game { moves = false, time = 999 } rules.on('finish', 'a', function() error('slip') end)",
        "rules.game { moves = 130 } rules.on('finish', 'a', function() error('slip') end)",
        "rules.on('hud', 'a', function() assert(game.wave() == 0, 'slip') end)",
        "rules.move('poke', { gesture = 'tap', apply = type, area = function(move) assert(move.text ~= 'poke 8,8', 'slip') end })",
        "rules.move('pick', { gesture = 'none', legal = function(move) return move.args[1] == 2 end,
           apply = function() error('slip') end })
         rules.on('hud', 'a', function() return { { button = 'Pick', move = 'pick 2' } } end)",
    ] {
        let scratch = Scratch::new();
        let outcome = check_in(&scratch, script);
        outcome.assert_fails(1, &[": slip\n  --> mod/init.lua:", "found 1 fault"]);
        let command = outcome.err.lines().find_map(|line| line.strip_prefix("reproduce: gemwright ")).unwrap();
        scratch.run(&crate::program::words(command)).assert_fails(1, &[": slip\n"]);
    }
}

#[test]
fn a_fault_that_every_level_meets_is_told_once() {
    let outcome =
        check("for id = 1, 3 do rules.level(id, {}) end rules.on('start', 'a', function() error('slip') end)");
    outcome.assert_fails(1, &["--level 1", "found 1 fault"]);
}

#[test]
fn every_picture_and_sound_is_decoded() {
    let scratch = Scratch::new();
    let files = ["gem.svg", "kind.png", "icon.svg", "back.svg", "hud.svg", "beep.wav", "tune.ogg"];
    files.iter().for_each(|file| drop(scratch.write(&format!("mod/{file}"), "not what its name says")));
    let script = "rules.change('gem', 'red', { art = 'gem.svg' }) rules.floor('a', { art = { 'kind.png' } })
        rules.game { icon = 'icon.svg' } rules.theme('a', { backdrop = 'back.svg', music = 'tune' })
        rules.sound('beep', { file = 'beep.wav' }) rules.sound('tune', { file = 'tune.ogg' })
        rules.on('hud', 'a', function() return { { label = 'a', icon = 'hud.svg' } } end)";
    check_in(&scratch, script).assert_fails(1, &[&files[..], &["found 7 faults"]].concat());
}

#[test]
fn a_long_sound_is_a_fault_only_where_it_is_played_as_an_effect() {
    let declared = |name: &str| format!("rules.sound('{name}', {{ file = 'music/wander.ogg' }})");
    assert_clean(check(&declared("spare")));
    for script in [
        declared("won"),
        declared("a") + "rules.floor('a', { hit_sound = 'a' })",
        declared("a") + "rules.on('finish', 'a', function() fx.sound('a') end)",
    ] {
        check(&script).assert_fails(1, &["`music/wander.ogg`: the sound is longer than"]);
    }
}

#[test]
fn a_variable_that_changes_in_play_is_named_with_its_line() {
    let outcome = check(
        "local state = rules.state('a', { moves = 0 })
         local limit, count = 3, 0
         local seen = { gems = {} }
         local function note(gem) seen.gems[gem] = true end
         rules.on('score', 'a', function(clear) note(clear.gem) state.moves = limit end)
         rules.on('turn_end', 'a', function() count = (count + 1) % 2 end)",
    );
    let told = |name: &str, line: u32| {
        format!(
            "`{name}` in mod/init.lua changes in play, but is kept outside `rules.state`\n  --> mod/init.lua:{line}"
        )
    };
    outcome.assert_fails(1, &[&told("count", 3), &told("seen", 4), "found 2 faults"]);
}

#[test]
fn state_that_no_variable_shows_is_found_by_resuming() {
    let outcome = check(
        "local next_bonus = coroutine.wrap(function() for bonus = 1, math.huge do coroutine.yield(bonus) end end)
         rules.on('turn_end', 'a', function() game.add_score(next_bonus()) end)",
    );
    outcome.assert_fails(1, &["a saved and resumed game goes differently", "found 1 fault"]);
}

#[test]
fn variables_that_a_save_does_not_need_are_left_alone() {
    assert_clean(check(
        "local state = rules.state('a', { deck = { 1, 2 } })
         local deck, POINTS, pending = state.deck, { red = 5 }, 0
         rules.on('score', 'a', function(clear) pending = pending + (POINTS[clear.gem] or 0) end)
         rules.on('turn_end', 'a', function() deck[#deck + 1], pending = { pending }, 0 end)",
    ));
    assert_clean(check(
        "local judged rules.on('allow', 'a', function(move) judged = move return #judged.cells > 0 end)",
    ));
}

#[test]
fn unreachable_cells_are_a_warning_that_names_them() {
    let level = |board: &str| check(&format!("require 'default.stone' rules.level('cave', {{ board = '{board}' }})"));
    let sealed = level("?????/?????/?????/?sss?/?s.s?");
    sealed.assert_fails(0, &["warning: level \"cave\": unreachable cells: no new piece can get to 3,5\n"]);
    assert!(sealed.out.ends_with("no faults, 2 warnings\n"), "{}", sealed.out);
    level("????#?/????##/????##/????##").assert_fails(0, &["no match can include 6,1,"]);
}

#[test]
fn cells_that_play_can_reach_are_left_alone() {
    const WALL: &str =
        "rules.piece('wall', { symbol = 'w', gemless = true, falls = false, swaps = false, hit_by = {} })
        rules.game { board = '?????/?????/?????/wwwww/?????' }";
    check(WALL).assert_fails(0, &["no new piece can get to 1,5 2,5 3,5 4,5 5,5"]);
    for way_in in [
        "rules.change('piece', 'wall', { hit_by = { 'blast' }, on_hit = function() end })",
        "rules.game { refill = false }",
        "rules.game { routes = { { at = { { 1, 5 }, { 2, 5 }, { 3, 5 }, { 4, 5 }, { 5, 5 } }, source = true } } }",
        "rules.on('turn_end', 'a', function() game.set('game', { gravity = 'left' }) end)",
        "rules.on('turn_end', 'a', function() board.clear(board.with_kind('wall')) end)",
    ] {
        assert_clean(check(&format!("{WALL} {way_in}")));
    }
    assert_clean(check("require 'default.stripe' rules.game { board = '????#?/????##/????##/????##' }"));
    assert_clean(check("require 'default.stone' rules.game { board = '?????/?????/??s??/?????/?????' }"));
}

#[test]
fn a_level_that_ends_before_its_first_move_is_a_warning() {
    check("rules.level(1, { board = 'RG/GR' })").assert_fails(0, &["level \"1\": every game was over before"]);
}

#[test]
fn an_armed_move_with_no_button_is_a_warning() {
    const DRILL: &str = "rules.move('drill', { gesture = 'tap', armed = true, apply = type })";
    check(DRILL).assert_fails(0, &["no button arms the move `drill`"]);
    assert_clean(check(&format!(
        "{DRILL} rules.on('hud', 'a', function() return {{ {{ button = 'a', move = 'drill' }} }} end)"
    )));
}

#[test]
fn a_chapter_that_no_level_is_in_gets_a_warning() {
    let levels = "rules.level(1, { chapter = 'Coast' })";
    assert_clean(check(&format!("{levels} rules.chapter('Coast', {{ road = false }})")));
    let err = check(&format!("{levels} rules.chapter('Cost', {{}})")).err;
    assert!(err.contains("no level is in the chapter \"Cost\""), "{err}");
}
