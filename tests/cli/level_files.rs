//! `rules.levels`: levels as files.

use crate::program::Scratch;

fn pack(levels: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("pack/init.lua", "require 'plain'\nrules.levels('levels')\n");
    std::fs::create_dir(scratch.path().join("pack/levels")).unwrap();
    for (name, text) in levels {
        scratch.write(&format!("pack/levels/{name}"), text);
    }
    scratch
}

#[test]
fn files_come_in_natural_order_and_others_are_left_out() {
    let names = ["10.lua", "2.lua", "b 10.lua", "B 9.LUA", "1.5.lua", "1.lua", "._3.lua", "notes.txt", "old/4.lua"];
    let scratch = pack(&names.map(|name| (name, "return { moves = 1 }")));
    let played = scratch.run(&["sim", "pack", "--level", "all", "--games", "1", "--json"]).json();
    let ids: Vec<_> = played.as_array().unwrap().iter().map(|level| level["level"].as_str().unwrap()).collect();
    assert_eq!(ids, ["1", "1.5", "2", "10", "B 9", "b 10"]);
}

#[test]
fn a_record_holds_the_files_and_what_they_require() {
    let scratch = pack(&[("1.lua", "return {}"), ("2.lua", "return { moves = require 'limit' }")]);
    scratch.write("pack/limit.lua", "return 17");
    scratch.run(&["run", "pack", "--level", "2", "--save", "game.rec"]).text();
    std::fs::remove_dir_all(scratch.path().join("pack")).unwrap();
    let resumed = scratch.run(&["run", "--from", "game.rec", "--json"]).json();
    assert_eq!((resumed["level"].as_str(), resumed["moves_left"].as_i64()), (Some("2"), Some(17)));
}

#[test]
fn an_error_names_the_file_and_the_line() {
    let cases = [
        ("-- A slip.\nreturn {\n  title = 'A',\n  movs = 3,\n}", "7.lua:4", "did you mean `moves`?"),
        ("return {\n  moves = 3,\n  gems = { 'rad' },\n}", "7.lua:3", "did you mean `red`?"),
        ("return {\n  moves = 3\n  time = 4\n}", "7.lua:", "expected"),
        ("\nlocal level = nil\nreturn level.size", "7.lua:3", "attempt to index"),
        ("local level = {}", "7.lua:1", "must end with `return { ... }`"),
        ("rules.levels('levels')", "7.lua:1", "cycle"),
    ];
    for (text, place, words) in cases {
        pack(&[("7.lua", text)]).run(&["run", "pack"]).assert_fails(1, &[place, words]);
    }
}

#[test]
fn an_empty_folder_declares_nothing_and_a_wrong_one_is_an_error() {
    let scratch = pack(&[]);
    assert!(scratch.run(&["run", "pack", "--json"]).json().get("level").is_none());
    let cases = [
        ("rules.levels('levles')", "did you mean `levels`?"),
        ("rules.levels('../pack/levels')", "outside the mod's folder"),
        ("rules.levels()", "argument 1 of `rules.levels` must be a string"),
        ("rules.levels('levels', { replase = true })", "did you mean `replace`?"),
        ("rules.on('start', 'late', function() rules.levels('levels') end)", "cannot be called in play"),
    ];
    for (line, words) in cases {
        scratch.write("pack/init.lua", format!("require 'plain'\n{line}"));
        scratch.run(&["run", "pack"]).assert_fails(1, &["init.lua:2", words]);
    }
}

#[test]
fn a_level_in_a_pack_gives_its_data_to_the_rules_below() {
    let scratch = pack(&[("1.lua", "return { moves = 9, data = { wind = { every = 3, 'down', 'left' } } }")]);
    scratch.write("pack/init.lua", "require 'journey'\nrules.levels('levels', { replace = true })");
    scratch.write("pack/tests/wind.lua", "return { expect = { moves_left = 9, shows = 'Wind: Down' } }");
    scratch.run(&["test", "pack"]).text();
}

#[test]
fn edit_leaves_alone_what_cannot_become_a_pack() {
    let scratch = pack(&[]);
    scratch.write("one.lua", "require 'plain'");
    let cases: [(&[&str], &str); 4] = [
        (&["edit", "one.lua"], "start a pack on its rules"),
        (&["edit", "journey"], "start a pack on its rules"),
        (&["edit", "pack", "--rules", "plain"], "a mod already"),
        (&["edit", "new", "--rules", "jurney"], "did you mean `journey`?"),
    ];
    for (arguments, reason) in cases {
        let stderr = String::from_utf8(scratch.command(arguments).output().unwrap().stderr).unwrap();
        assert!(stderr.contains(reason), "{arguments:?}: {stderr}");
    }
    assert!(["new", "journey", "pack/levels/01.lua"].iter().all(|path| !scratch.path().join(path).exists()));
}
