//! What needs no window: records, numbers, pictures, paths and the shell.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value};

use crate::desktop::Desktop;
use crate::wine::{Wine, shipped, text_of, with_drive};

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
const GAME: [&str; 6] = ["--board", "RRGB/GBRG/BGYR", "--refill", "YPO", "--move", "swap 3,1 3,2"];

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
#[ignore = "needs Wine"]
fn frozen_records_give_their_results() {
    let desktop = Desktop::start();
    let wine = Wine::start(&desktop);
    let mut played = 0;
    for folder in fs::read_dir(Path::new(CHECKOUT).join("tests/frozen")).unwrap().map(|it| it.unwrap().path()) {
        let Ok(results) = fs::read(folder.join("results.json")) else { continue };
        for (name, expected) in serde_json::from_slice::<Map<_, _>>(&results).unwrap() {
            let record = folder.join(&name);
            let output = text_of(wine.run(&["replay", &with_drive(&record), "--json"]));
            for (key, value) in expected.as_object().unwrap() {
                assert_eq!(&json(&output)[key], value, "`{key}` of {name}");
            }
            assert!(output == text_of(wine.run_on_linux(&["replay", record.to_str().unwrap(), "--json"])), "{name}");
            played += 1;
        }
    }
    assert!(played > 0);
}

#[test]
#[ignore = "needs Wine"]
fn numbers_have_the_pinned_bits_and_a_record_of_floats_travels_both_ways() {
    const FLOATS: &str = "require 'plain'
        local state = rules.state('floats', { kept = {} })
        rules.on('turn_end', 'floats', function()
          for n = 1, 3000 do
            local x = math.random() * 100
            state.kept[n] = { x ^ 1.1, math.sin(x), math.exp(x), math.log(x), math.atan(x, 7), x .. 0 / 0 }
          end
        end)";
    let desktop = Desktop::start();
    let wine = Wine::start(&desktop);
    let pinned = fs::read(Path::new(CHECKOUT).join("tests/fixtures/api/numbers_are_the_same_everywhere.lua"));
    desktop.write("floats/tests/pinned.lua", pinned.unwrap());
    desktop.write("floats/init.lua", FLOATS);
    assert!(text_of(wine.run(&["test", "floats"])).contains("1 fixture passed"));

    let play = |file| [&["run", "floats", "--save", file][..], &GAME].concat();
    text_of(wine.run(&play("windows.gemrec")));
    text_of(wine.run_on_linux(&play("linux.gemrec")));
    let on_linux = text_of(wine.run_on_linux(&["replay", "windows.gemrec", "--json"]));
    assert_eq!(text_of(wine.run(&["replay", "linux.gemrec", "--json"])), on_linux);
}

#[test]
#[ignore = "needs Wine"]
fn a_picture_is_the_same_as_on_linux() {
    let desktop = Desktop::start();
    let wine = Wine::start(&desktop);
    let draw = |file| ["run", "journey", "--level", "25", "--seed", "3", "--png", file];
    text_of(wine.run(&draw("windows.png")));
    text_of(wine.run_on_linux(&draw("linux.png")));
    assert!(fs::read(desktop.path("windows.png")).unwrap() == fs::read(desktop.path("linux.png")).unwrap());
}

#[test]
#[ignore = "needs Wine"]
fn cmd_takes_the_command_that_reproduces_a_fault() {
    let desktop = Desktop::start();
    let wine = Wine::start(&desktop);
    let failing = "require 'plain'
        local profile = rules.profile('me', { name = '' })
        rules.on('turn_end', 'slip', function() error('slipped with ' .. profile.name) end)";
    desktop.write("my mods/slip.lua", failing);
    let script = with_drive(&desktop.path("my mods/slip.lua"));
    let fault = wine.run(&[&["run", &script, "--profile", r#"{"me":{"name":"a|b & $c"}}"#][..], &GAME].concat());
    let report = String::from_utf8(fault.stderr).unwrap();
    assert!(report.contains("slipped with a|b & $c") && report.contains(&script), "{report}");

    let again = wine.shell(report.lines().find_map(|line| line.strip_prefix("reproduce: ")).unwrap());
    assert_eq!((again.status.code(), String::from_utf8(again.stderr).unwrap()), (Some(1), report));
}

#[test]
#[ignore = "needs Wine"]
fn output_follows_a_redirection() {
    let desktop = Desktop::start();
    let wine = Wine::start(&desktop);
    for program in ["gemwright.com", "gemwright.exe"] {
        text_of(wine.shell(&format!("{program} run plain --seed 1 --json > {program}.json")));
        assert_eq!(json(&fs::read_to_string(desktop.path(&format!("{program}.json"))).unwrap())["score"], 0);
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_mod_is_made_tested_and_checked_by_paths_with_backslashes() {
    let desktop = Desktop::start();
    let wine = Wine::start(&desktop);
    let folder = with_drive(&desktop.path("größe 2/mint"));
    assert!(text_of(wine.run(&["new", &folder])).contains(&format!("gemwright play \"{folder}\"")));
    for spelling in [&folder, r".\größe 2\mint\", "größe 2/mint", r"GRÖßE 2\MINT\init.lua"] {
        assert!(text_of(wine.run(&["test", spelling])).contains("passed"), "{spelling}");
    }
    text_of(wine.run(&["check", &folder]));

    // Windows would find it, and Linux would not.
    desktop.write("cased/init.lua", "require 'Parts.gems'");
    desktop.write("cased/parts/gems.lua", "require 'plain'");
    let refusal = String::from_utf8(wine.run(&["run", "cased"]).stderr).unwrap();
    assert!(refusal.contains("The case differs") && refusal.contains(r"cased\init.lua:1"), "{refusal}");
}

#[test]
#[ignore = "needs Wine"]
fn a_mod_that_is_packed_on_one_system_installs_on_the_other() {
    let desktop = Desktop::start();
    let wine = Wine::start(&desktop);
    desktop.write("mint/init.lua", "require 'parts.gems'");
    desktop.write("mint/parts/gems.lua", "require 'plain'");
    text_of(wine.run(&["pack", r".\mint", "--out", "windows.zip"]));
    text_of(wine.run_on_linux(&["install", "windows.zip"]));

    desktop.write("mint/parts/gems.lua", "require 'plain' rules.on('start', 'gift', function() game.add_score(7) end)");
    text_of(wine.run_on_linux(&["pack", "mint", "--out", "linux.zip"]));
    fs::remove_dir_all(desktop.path("mint")).unwrap();
    text_of(wine.run(&["install", &with_drive(&desktop.path("linux.zip"))]));
    assert_eq!(json(&text_of(wine.run(&["run", "mint", "--json"])))["score"], 7);
}

#[test]
#[ignore = "needs Wine"]
fn the_game_asks_for_no_console_and_for_a_stack_as_large_as_on_linux() {
    let desktop = Desktop::start();
    let headers = |name| {
        let listing = desktop.command("x86_64-w64-mingw32-objdump").arg("-p").arg(shipped(name)).output();
        text_of(listing.unwrap()).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert!(headers("gemwright.com").contains("(Windows CUI)"));
    let game = headers("gemwright.exe");
    assert!(game.contains("(Windows GUI)") && game.contains("SizeOfStackReserve 0000000000800000"));
}
