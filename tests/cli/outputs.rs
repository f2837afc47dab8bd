//! No output replaces an input.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::program::{Scratch, words};

const MOD: &str = r#"
require "plain"
require "part"
rules.change("gem", "red", { art = "red" .. ".svg" })
local late_icon = "late.svg"
"#;

/// A folder with the mod `mod`, a record `game` of it, and a script that has nothing to do with either.
fn workshop() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("mod/init.lua", MOD);
    scratch.write("mod/part.lua", "rules.sound('ding', { file = 'di' .. 'ng.ogg' })");
    scratch.write("mod/ding.ogg", "a sound");
    scratch.write("mod/red.svg", include_str!("../../assets/gems/emerald.svg"));
    scratch.write("mod/late.svg", "a picture");
    scratch.write("Other.LUA", "-- weeks of work");
    scratch.run(&["run", "mod", "--save", "game"]).text();
    scratch
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        if entry.file_type().unwrap().is_dir() {
            files.extend(contents(&entry.path()));
        } else {
            files.insert(entry.path(), fs::read(entry.path()).unwrap_or_default());
        }
    }
    files
}

#[track_caller]
fn assert_refused(scratch: &Scratch, command: &str, victim: &str) {
    let before = contents(scratch.path());
    let outcome = scratch.run(&words(command));
    outcome.assert_fails(2, &[&format!("would replace {victim}, so nothing was written")]);
    assert_eq!(outcome.out, "");
    assert!(contents(scratch.path()) == before, "{command}");
}

#[test]
fn no_output_replaces_a_script() {
    let scratch = workshop();
    scratch.write("home/shared/0-0.gemscripts", "scripts");
    let sim = "sim mod --games 1 --moves 1 --html";
    for command in ["run mod --save", "run mod --save new --png", "replay game --gif", "replay game --save", sim] {
        for script in ["mod/init.lua", "mod/../mod/./part.lua", "Other.LUA", "home/shared/0-0.gemscripts"] {
            assert_refused(&scratch, &format!("{command} {script}"), "a script");
        }
    }
}

#[test]
fn no_output_replaces_a_picture_or_a_sound_of_the_mod() {
    let scratch = workshop();
    let sim = "sim plain --vs mod --games 1 --moves 1 --html";
    for command in ["run mod --png", "run mod --from game --save", "replay game --assets mod --gif", sim] {
        for file in ["mod/red.svg", "mod/ding.ogg"] {
            assert_refused(&scratch, &format!("{command} {file}"), "a file that the mod uses");
        }
    }
    assert_refused(&scratch, "run mod --png mod/late.svg", "a file that the mod uses");
}

#[test]
fn no_picture_replaces_the_record_being_read_and_no_output_another() {
    let scratch = workshop();
    assert_refused(&scratch, "replay game --gif ./game", "the record being read");
    assert_refused(&scratch, "run --from game --png mod/../game", "the record being read");
    assert_refused(&scratch, "run mod --save new --png mod/../new", "what `--save` writes");
    assert_refused(&scratch, "run mod --save game --png ./game", "what `--save` writes");
    assert_refused(&scratch, "replay game --gif new --save ./new", "what `--gif` writes");
}

#[cfg(unix)]
#[test]
fn links_do_not_hide_an_input() {
    let scratch = workshop();
    for (link, target) in [("soft", "Other.LUA"), ("folder", "mod"), ("to-game", "game"), ("dangling", "new")] {
        std::os::unix::fs::symlink(target, scratch.path().join(link)).unwrap();
    }
    for (link, target) in [("hard", "mod/part.lua"), ("hard-game", "game")] {
        fs::hard_link(scratch.path().join(target), scratch.path().join(link)).unwrap();
    }
    assert_refused(&scratch, "run mod --save soft", "a script");
    assert_refused(&scratch, "run mod --png hard", "a file that the mod uses");
    assert_refused(&scratch, "run mod --png folder/red.svg", "a file that the mod uses");
    assert_refused(&scratch, "replay game --gif to-game", "the record being read");
    assert_refused(&scratch, "replay to-game --gif hard-game", "the record being read");
    assert_refused(&scratch, "run mod --save dangling --png new", "what `--save` writes");

    scratch.run(&words("run --from to-game --move 'wait 1' --save to-game --png /dev/null")).text();
    assert!(scratch.path().join("to-game").is_symlink());
}

#[test]
fn earlier_outputs_are_replaced_even_in_the_mods_folder() {
    let scratch = workshop();
    // The script has "red" in quotes, which does not make this file one of its own.
    let mut saves = Vec::new();
    for seed in [1, 2] {
        scratch.run(&words(&format!("run mod --seed {seed} --save mod/red --png mod/shot.png"))).text();
        saves.push(fs::read(scratch.path().join("mod/red")).unwrap());
    }
    assert!(saves[0] != saves[1]);
}
