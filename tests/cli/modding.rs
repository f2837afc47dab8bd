//! `new` and `test`.

use std::fs;
use std::path::Path;

use crate::program::{Outcome, Scratch};

/// As an installed binary runs: with only what is embedded in it.
fn installed(scratch: &Scratch, args: &[&str]) -> Outcome {
    let mut command = scratch.command(args);
    command.env_remove("GEMWRIGHT_ROOT");
    Outcome::of(command)
}

fn fixture(score: u32) -> String {
    format!(
        "return {{ board = 'RRGB/GBRG/BGYR', refill = 'YPO', moves = 'swap 3,1 3,2', expect = {{ score = {score} }} }}"
    )
}

#[test]
fn a_new_mod_passes_its_fixture_and_the_check() {
    let scratch = Scratch::new();
    let folder = "mods/glace d'été";
    let said = installed(&scratch, &["new", folder]).text();
    assert!(said.contains("gemwright play \"mods/glace d'été\""), "{said}");
    assert_eq!(installed(&scratch, &["test", folder]).text(), "ok     nova.lua\n1 fixture passed\n");
    assert!(installed(&scratch, &["check", folder, "--games", "2"]).text().ends_with("no faults\n"));

    let read = |name: &str| fs::read_to_string(scratch.path().join(folder).join(name)).unwrap();
    assert!(read("init.lua").contains("title = \"Glace d été\""));
    let settings: serde_json::Value = serde_json::from_str(&read(".luarc.json")).unwrap();
    let library = settings["workspace.library"][0].as_str().unwrap();
    assert!(read(&format!("{library}/gemwright.lua")).contains("function board.hit("));
}

#[test]
fn new_writes_nothing_if_any_file_is_in_the_way() {
    for taken in ["init.lua", "tests/nova.lua", ".luarc.json"] {
        let scratch = Scratch::new();
        let path = scratch.write(&format!("mod/{taken}"), "mine");
        scratch.run(&["new", "mod"]).assert_fails(1, &[taken, "already exists"]);
        assert_eq!(fs::read_to_string(path).unwrap(), "mine");
        assert_eq!(fs::read_dir(scratch.path().join("mod")).unwrap().count(), 1);
    }
}

#[test]
fn new_takes_a_folder_with_other_files_but_not_a_file() {
    let scratch = Scratch::new();
    let notes = scratch.write("mod/notes.txt", "mine");
    scratch.run(&["new", "mod"]).text();
    scratch.run(&["new", "mod/notes.txt"]).assert_fails(1, &["cannot write", "notes.txt"]);
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}

#[test]
fn test_runs_every_fixture_and_says_what_differed() {
    let scratch = Scratch::new();
    scratch.write("mod/init.lua", "require 'plain'");
    scratch.write("mod/tests/a_wrong.lua", fixture(31));
    scratch.write("mod/tests/deep/right.LUA", fixture(30));
    scratch.write("mod/tests/mods/helper.lua", "error('not a fixture')");
    let outcome = scratch.run(&["test", "mod"]);
    outcome.assert_fails(1, &["mod/tests/a_wrong.lua failed", "score: expected 31, got 30", "1 of 2 fixtures failed"]);
    assert_eq!(outcome.out, "FAILED a_wrong.lua\nok     deep/right.LUA\n");

    assert_eq!(scratch.run(&["test", "mod", "deep"]).text(), "ok     deep/right.LUA\n1 fixture passed\n");
    for alone in [&["test", "mod/tests/a_wrong.lua"][..], &["test", "mod", "tests/a_wrong.lua"]] {
        scratch.run(alone).assert_fails(1, &["1 of 1 fixture failed"]);
    }
    scratch.run(&["test", "mod", "nowhere"]).assert_fails(2, &["no fixture of mod has \"nowhere\""]);
}

#[test]
fn a_fixture_names_each_part_of_the_state_and_the_goals_that_differs() {
    let scratch = Scratch::new();
    scratch.write("mod/init.lua", "require 'plain' rules.state('bag', { gold = 2, items = { 'key', 'map' } })");
    scratch.write(
        "mod/tests/a.lua",
        "return { expect = { goals = '1/2', state = { bag = { gold = 3, items = { 'key' }, gems = 0 }, box = {} } } }",
    );
    let differences = [
        "goals: expected [\"1/2\"], got []",
        "state bag.gold: expected 3, got 2",
        "state bag.items[2]: expected nil, got the string \"map\"",
        "state bag.gems: expected 0, got nil",
        "unknown state `box` in `expect.state`\nhelp: the choices are `bag`",
    ];
    scratch.run(&["test", "mod"]).assert_fails(1, &differences);
}

#[test]
fn a_shipped_fixture_is_run_by_its_path() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/journey/bonus_pays.lua");
    assert!(Scratch::new().run(&["test", path]).text().ends_with("1 fixture passed\n"));
}

#[test]
fn test_says_so_when_there_are_no_fixtures() {
    let scratch = Scratch::new();
    scratch.write("mod/init.lua", "require 'plain'");
    assert_eq!(scratch.run(&["test", "mod"]).text(), "mod has no fixtures: there is no .lua file in mod/tests\n");
}

#[test]
fn test_reports_a_mod_that_does_not_load_once() {
    let scratch = Scratch::new();
    scratch.write("mod/init.lua", "error('broken')");
    scratch.run(&["test", "mod"]).assert_fails(1, &["broken"]);
    scratch.write("mod/tests/a.lua", fixture(30));
    scratch.write("mod/tests/b.lua", fixture(30));
    let outcome = scratch.run(&["test", "mod"]);
    outcome.assert_fails(1, &["--> mod/init.lua:1"]);
    assert_eq!(outcome.err.matches("error:").count(), 1, "{}", outcome.err);
}

#[test]
fn an_installed_binary_runs_the_same_shipped_fixtures_as_a_checkout() {
    let scratch = Scratch::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let shipped = crate::check::shipped();
    let tested: Vec<_> = shipped.iter().filter(|name| root.join("tests/fixtures").join(name).is_dir()).collect();
    assert!(tested.contains(&&"plain".to_owned()));
    for name in tested {
        let report = installed(&scratch, &["test", name]).text();
        assert!(report.ends_with(" passed\n"), "{report}");
        assert_eq!(report, scratch.run(&["test", name]).text());
    }
}

#[test]
fn each_file_that_is_not_utf_8_is_used_and_warned_of_once() {
    let scratch = Scratch::new();
    scratch.write("mod/init.lua", b"require 'plain' -- caf\xe9");
    scratch.write("mod/tests/a.lua", [fixture(30).as_bytes(), b" -- \xcf\xf0"].concat());
    scratch.write("mod/tests/b.lua", fixture(30).replace("board", "rules = 'mods/other.lua', board"));
    scratch.write("mod/tests/c.lua", fixture(30));
    scratch.write("mod/tests/mods/other.lua", b"require 'plain' -- \xff");
    let outcome = scratch.run(&["test", "mod"]);
    outcome.assert_fails(0, &["`mod/init.lua` is not UTF-8", "`mod/tests/a.lua` is not", "mods/other.lua` is not"]);
    assert_eq!(outcome.err.matches("help: save it as UTF-8").count(), 3, "{}", outcome.err);
    scratch.run(&["run", "mod"]).assert_fails(0, &["warning: `mod/init.lua` is not UTF-8", "save it as UTF-8"]);

    let unmarked: Vec<u8> = "require 'plain'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    scratch.write("mod/init.lua", unmarked);
    scratch.run(&["run", "mod"]).assert_fails(1, &["`mod/init.lua` is not UTF-8", "save it as UTF-8"]);
}
