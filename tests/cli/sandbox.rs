//! Strangers' mods, and mods as people save them.

use crate::program::{Outcome, Scratch, words};

/// The unit tests stop every runaway. Those that take memory are tried here too, where the process has little.
#[cfg(target_os = "linux")]
#[test]
fn runaways_are_stopped_within_a_gigabyte_of_address_space() {
    let cases = include_str!("../data/runaways.txt").lines().filter_map(|line| line.split_once(" | "));
    let greedy = cases.filter(|(cause, _)| ["memory", "stack overflow"].contains(cause));
    let through_the_api = [
        "while true do pcall(board.shuffle) end",
        "local t = {} for i = 1, 60 do t[i] = ('x'):rep(1e6) .. i end while true do t[#t + 1] = board.get(1, 1) end",
    ];
    for code in greedy.map(|(_, code)| code).chain(through_the_api) {
        let scratch = Scratch::new();
        scratch.write("evil.lua", format!("require 'plain' rules.on('start', 'evil', function()\n{code}\nend)"));
        let mut capped = std::process::Command::new("sh");
        capped.args(["-c", "ulimit -v 1048576 && exec \"$0\" run evil.lua", env!("CARGO_BIN_EXE_gemwright")]);
        capped.current_dir(scratch.path()).env("GEMWRIGHT_HOME", scratch.path());
        Outcome::of(capped).assert_fails(1, &["--> evil.lua:2"]);
    }
}

/// Each pass of the collector over the table frees one link, and all passes fall within one instruction.
#[test]
fn a_script_that_cannot_be_interrupted_ends_the_program_rather_than_hanging_it() {
    let evil = "require 'plain' local meta, first = {}, {} local links, last = setmetatable({}, meta), first
        local function grow() for _ = 1, 2e4 do links[last] = {} last = links[last] end end
        local function jam() meta.__mode = 'k' while first do local _ = ('x'):rep(1e6) end end
        rules.move('grow', { gesture = 'none', apply = grow }) rules.move('jam', { gesture = 'none', apply = jam })";
    let scratch = Scratch::new();
    scratch.write("evil.lua", evil);
    let command = format!("run evil.lua {} --move jam", "--move grow ".repeat(12));
    scratch.run(&words(&command)).assert_fails(1, &["evil.lua", "inside one instruction"]);
    // The simulator plays a copy of the scripts, which must still have their names.
    let each_turn = "rules.on('turn_end', 'a', function() (game.moves_made() <= 12 and grow or jam)() end)
        rules.remove('move', 'grow') rules.remove('move', 'jam')";
    scratch.write("evil.lua", format!("{evil} {each_turn}"));
    scratch.run(&words("sim plain --mod evil.lua --games 1")).assert_fails(1, &["evil.lua", "inside one instruction"]);
}

#[test]
fn a_mod_gives_the_same_game_however_it_was_saved() {
    let text =
        "-- café\nrequire 'plain'\nrules.on('score', 'é', function(_, points)\n  return points + #[[\né\n]]\nend)\n";
    let scratch = Scratch::new();
    let play = |file: &str, bytes: &[u8]| {
        scratch.write(file, bytes);
        let game = ["--board", "RRGB/GBRG/BGYR", "--refill", "YPO", "--move", "swap 3,1 3,2", "--json"];
        scratch.run(&[&["run", file], &game[..]].concat()).json()
    };
    let clean = play("clean.lua", text.as_bytes());
    assert_eq!(clean["score"], 33);
    let windows = text.replace('\n', "\r\n");
    let wide: Vec<u8> = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(play("Mes modèles/Mod Été.LUA", &wide), clean);
    assert_eq!(play("marked.lua", format!("\u{feff}{windows}").as_bytes()), clean);
    // Its accents cannot be read, so it plays alike only as long as no rule depends on one.
    let accents_in_names_only = windows.replace("[[\r\né", "[[\r\nee");
    assert_eq!(play("ansi.lua", &encoding_rs::WINDOWS_1252.encode(&accents_in_names_only).0)["score"], clean["score"]);
}

#[test]
fn a_checkouts_plain_runs_once_with_the_scripts_embedded_or_not() {
    let scratch = Scratch::new();
    scratch.write("top.lua", "require 'plain' print 'loaded'");
    let plain = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/plain.lua");
    for root in ["", env!("CARGO_MANIFEST_DIR")] {
        let mut command = scratch.command(&["run", plain, "--mod", "top.lua"]);
        command.env("GEMWRIGHT_ROOT", root);
        let outcome = Outcome::of(command);
        assert_eq!((outcome.status, outcome.err.as_str()), (Some(0), "loaded\n"));
    }
}

#[test]
fn scripts_are_read_from_the_root_only_if_it_holds_assets_too() {
    let scratch = Scratch::new();
    scratch.write("root/scripts/plain.lua", "error 'edited'");
    let run = || {
        let mut command = scratch.command(&["run", "plain"]);
        command.env("GEMWRIGHT_ROOT", scratch.path().join("root"));
        Outcome::of(command)
    };
    assert_eq!(run().status, Some(0));
    scratch.write("root/assets/icon.svg", "");
    run().assert_fails(1, &["edited", "scripts/plain.lua:1"]);
}

#[test]
fn an_installed_mod_is_found_by_name() {
    let scratch = Scratch::new();
    scratch.write("home/mods/tiny/init.lua", "require 'plain' rules.game { width = 4, height = 5 }");
    assert_eq!(scratch.run(&["run", "tiny", "--json"]).json()["board"].as_array().unwrap().len(), 5);
    assert!(scratch.run(&["run", "Tiny"]).err.contains("did you mean `tiny`? The case differs"));
}
