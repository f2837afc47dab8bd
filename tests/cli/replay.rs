//! `run --save`, `run --from` and `replay`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use serde_json::{Map, Value};

use crate::program::Scratch;

const MOD: &str = r#"
require "plain"
local state = rules.state("count", { turns = 0 })
rules.on("turn_end", "count", function()
  state.turns = state.turns + 1
  game.add_score(state.turns * math.random(9))
end)
"#;

fn with_moves<'a>(args: &[&'a str], moves: &'a [String]) -> Vec<&'a str> {
    args.iter().copied().chain(moves.iter().flat_map(|text| ["--move", text])).collect()
}

/// A folder with `mine.lua`, and a record `game` of four moves in it; those moves; and what `run --json` printed.
fn recorded() -> (Scratch, Vec<String>, Value) {
    let scratch = Scratch::new();
    scratch.write("mine.lua", MOD);
    let mut moves = Vec::new();
    loop {
        let result = scratch.run(&with_moves(&["run", "mine.lua", "--json", "--save", "game"], &moves)).json();
        if moves.len() == 4 {
            return (scratch, moves, result);
        }
        moves.push(result["legal_moves"][0].as_str().unwrap().to_owned());
    }
}

#[test]
fn a_record_replays_as_it_was_run_without_its_mod() {
    let (scratch, _, result) = recorded();
    fs::remove_file(scratch.path().join("mine.lua")).unwrap();
    assert_eq!(scratch.run(&["replay", "game", "--json"]).json(), result);
}

#[test]
fn a_record_keeps_a_given_board_its_refill_and_its_opening() {
    let scratch = Scratch::new();
    let args = ["run", "plain", "--board", "RRRB/GBRG/BGYR", "--refill", "YPO", "--json", "--save", "game"];
    let result = scratch.run(&args).json();
    assert_eq!(result["opening"]["waves"][0]["cleared"], 3);
    assert_eq!(scratch.run(&["replay", "game", "--json"]).json(), result);
}

#[test]
fn going_on_from_a_record_equals_playing_straight() {
    let (scratch, moves, result) = recorded();
    scratch.run(&with_moves(&["run", "mine.lua", "--save", "half"], &moves[..2])).text();
    scratch.write("mine.lua", "the mod has changed since");
    let rest = scratch.run(&with_moves(&["run", "--from", "half", "--save", "half", "--json"], &moves[2..])).json();
    for key in ["board", "score", "status", "legal_moves"] {
        assert_eq!(rest[key], result[key]);
    }
    assert_eq!(rest["turns"].as_array().unwrap()[..], result["turns"].as_array().unwrap()[2..]);
    assert_eq!(scratch.run(&["replay", "half", "--json"]).json(), result);
}

#[test]
fn rules_given_beside_a_record_are_adopted_and_a_fault_names_the_record() {
    let (scratch, _, result) = recorded();
    scratch.write("mine.lua", format!(r#"{MOD} rules.on("turn_end", "fail", function() error("edited") end)"#));
    let args = ["run", "mine.lua", "--from", "game", "--move", result["legal_moves"][0].as_str().unwrap()];
    scratch.run(&args).assert_fails(1, &["edited", "gemwright run mine.lua --from game --move"]);
}

#[test]
fn from_takes_the_place_of_the_rules_and_the_start() {
    let scratch = Scratch::new();
    scratch.run(&["run"]).assert_fails(2, &["RULES"]);
    scratch.run(&["run", "--from", "game", "--seed", "2"]).assert_fails(2, &["--seed"]);
    scratch.run(&["run", "--from", "game", "--mod", "plain"]).assert_fails(2, &["RULES"]);
}

#[test]
fn a_bad_record_is_named_with_the_cause_and_left_alone() {
    let (scratch, moves, _) = recorded();
    let text = fs::read_to_string(scratch.path().join("game")).unwrap();
    let without_last_line = &text[..=text.trim_end().rfind('\n').unwrap()];
    let third = text.lines().filter(|line| line[8..].starts_with(" move ")).nth(2).unwrap();
    let cases: [(String, &[&str]); 6] = [
        (text[..text.len() / 2].into(), &["truncated"]),
        (without_last_line.into(), &["truncated"]),
        (text.replace(third, &third.replace(&moves[2], "swap 8,7 8,8")), &["altered", "move 3"]),
        (text.replacen("record 1", "record 3", 1), &["newer", "version 3"]),
        (text.clone() + &" ".repeat(64 << 20), &["too large", "64 MB"]),
        (MOD.into(), &["not a Gemwright record"]),
    ];
    for (bad, cause) in cases {
        let path = scratch.write("bad.gemrec", &bad);
        let phrases = [cause, &["bad.gemrec"]].concat();
        scratch.run(&["replay", "bad.gemrec", "--json"]).assert_fails(1, &phrases);
        scratch.run(&["run", "--from", "bad.gemrec", "--save", "bad.gemrec"]).assert_fails(1, &phrases);
        assert!(fs::read_to_string(path).unwrap() == bad);
    }
    scratch.run(&["replay", "absent", "--json"]).assert_fails(1, &["cannot read absent"]);
    scratch.run(&["replay", ".", "--json"]).assert_fails(1, &["not a file"]);
    scratch.run(&["run", "plain", "--save", "no/such/folder"]).assert_fails(1, &["cannot write no/such/folder"]);
}

#[test]
fn a_record_that_has_travelled_opens_as_the_same_record() {
    let (scratch, ..) = recorded();
    let text = fs::read_to_string(scratch.path().join("game")).unwrap();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for travelled in [
        text.trim_end().into(),
        text.replace('\n', "  \n").into_bytes(),
        format!("\n{text}").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ] {
        scratch.write("travelled", travelled);
        scratch.run(&["replay", "travelled", "--save", "copy"]).text();
        assert!(fs::read_to_string(scratch.path().join("copy")).unwrap() == text);
    }
    scratch.write("travelled", format!("\n{}", text.replacen("\"seed\":", "\n\"seed\":", 1)));
    scratch.run(&["replay", "travelled", "--json"]).assert_fails(1, &["line 4 is broken in two"]);
}

/// A file with this title and these lines, as docs/formats.md describes it.
fn framed(title: &str, lines: &[&str]) -> String {
    let count = format!("lines {:010} done\n", lines.len());
    let checksum = crc32fast::hash(format!("{title}\n{count}").as_bytes());
    let body: String = lines.iter().map(|line| format!("00000000 {line}\n")).collect();
    repaired(&format!("{title}\n{checksum:08x} {count}{body}"))
}

/// The record `text` as the data folder keeps it, and the name and the text of its shared scripts.
fn split(text: &str) -> (String, String, String) {
    let lines = text.lines().skip(2).map(|line| &line[9..]);
    let scripts: Vec<&str> = lines.clone().filter_map(|line| line.strip_prefix("script ")).collect();
    let name = format!("{:08x}-{}", crc32fast::hash(scripts.join("\n").as_bytes()), scripts.concat().len());
    let reference = format!("shared {name}");
    let rest: Vec<&str> = [&*reference].into_iter().chain(lines.filter(|line| !line.starts_with("script "))).collect();
    (framed("gemwright record 2", &rest), format!("shared/{name}.gemscripts"), framed("gemwright scripts 1", &scripts))
}

#[test]
fn a_record_from_a_data_folder_finds_its_scripts_and_is_exported_whole() {
    let (scratch, _, result) = recorded();
    let whole = fs::read_to_string(scratch.path().join("game")).unwrap();
    let (record, name, scripts) = split(&whole);
    scratch.write("copied", &record);
    scratch.run(&["replay", "copied", "--json"]).assert_fails(1, &["copied", &name, "is missing", "--save"]);

    for (file, folder) in [("old/replays/mine/a", "old"), ("old/saves/a", "old"), ("copied", "home")] {
        scratch.write(file, &record);
        scratch.write(&format!("{folder}/{name}"), &scripts);
        assert_eq!(scratch.run(&["replay", file, "--json"]).json(), result);
        for export in [&["replay", file][..], &["run", "--from", file]] {
            scratch.run(&[export, &["--save", "export"]].concat()).text();
            assert!(fs::read_to_string(scratch.path().join("export")).unwrap() == whole);
        }
    }

    scratch.write(&format!("home/{name}"), scripts.replace("turns", "turnz"));
    scratch.run(&["replay", "copied", "--json"]).assert_fails(1, &["copied", &name, "has been altered"]);
    scratch.write(&format!("home/{name}.v1.bak"), &scripts);
    assert_eq!(scratch.run(&["replay", "copied", "--json"]).json(), result);

    scratch.write("forged", framed("gemwright record 2", &["shared ../../mine.lua"]));
    scratch.run(&["replay", "forged", "--json"]).assert_fails(1, &["line 3", "not the name of shared scripts"]);
}

#[test]
fn a_picture_of_a_record_says_that_its_mod_is_not_installed_and_the_advice_works() {
    let scratch = Scratch::new();
    scratch.write("mint/init.lua", "rules.change('gem', 'red', { art = 'own.svg' })");
    scratch.write("mint/own.svg", include_str!("../../assets/gems/emerald.svg"));
    scratch.run(&["run", "plain", "--mod", "mint", "--save", "game", "--png", "played.png"]).text();
    let film = ["replay", "game", "--gif", "out.gif"];
    let still = ["run", "--from", "game", "--png", "out.png"];
    let said = "warning: the record's mod (`mint`) is not installed";
    scratch.run(&film).assert_fails(0, &[said, "home/mods", "--assets"]);
    scratch.run(&still).assert_fails(0, &[said, "home/mods", "RULES"]);

    let read = |name: &str| fs::read(scratch.path().join(name)).unwrap();
    let plain_shapes = read("out.gif");
    assert_eq!(scratch.run(&[&film[..], &["--assets", "mint"]].concat()).err, "");
    let with_pictures = read("out.gif");
    assert!(with_pictures != plain_shapes);

    fs::create_dir_all(scratch.path().join("home/mods")).unwrap();
    fs::rename(scratch.path().join("mint"), scratch.path().join("home/mods/mint")).unwrap();
    assert_eq!(scratch.run(&film).err + &scratch.run(&still).err, "");
    assert!(read("out.gif") == with_pictures && read("out.png") == read("played.png"));
}

/// `text` with the checksums that docs/formats.md describes.
fn repaired(text: &str) -> String {
    let mut lines = text.split_inclusive('\n');
    let mut summed = lines.next().unwrap().to_owned();
    let head = summed.clone() + lines.next().unwrap();
    lines.fold(head, |file, line| {
        summed.push_str(&line[9..]);
        format!("{file}{:08x} {}", crc32fast::hash(summed.as_bytes()), &line[9..])
    })
}

#[test]
fn a_forged_record_stays_in_the_sandbox_and_its_first_wrong_move_is_named() {
    let (scratch, moves, _) = recorded();
    let text = fs::read_to_string(scratch.path().join("game")).unwrap();
    let forge = |code: &str| {
        scratch.write("forged", repaired(&text.replace("game.add_score(", &format!("{code} game.add_score("))));
        scratch.run(&["replay", "forged", "--json"])
    };
    forge("").json();
    forge("if state.turns > 2 then game.add_score(1) end").assert_fails(1, &["forged", "move 3", &moves[2], "score"]);
    forge("io.open('escaped', 'w')").assert_fails(1, &["move 1", "mine.lua"]);
    assert!(!scratch.path().join("escaped").exists());
}

/// The number of frames in a GIF, and how many of them differ.
fn frames(bytes: &[u8]) -> (usize, usize) {
    let decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    let frames: Vec<Vec<u8>> = decoder.into_iter().map(|frame| frame.unwrap().buffer.into_owned()).collect();
    (frames.len(), frames.iter().collect::<HashSet<_>>().len())
}

#[test]
fn a_gif_shows_the_last_moves_and_is_written_only_for_a_sound_record() {
    let (scratch, _, result) = recorded();
    let film = |last| {
        let outcome = scratch.run(&["replay", "game", "--gif", "game.gif", "--last", last, "--json"]);
        assert!(outcome.err.contains("of 4 moves"), "{}", outcome.err);
        assert_eq!(outcome.json(), result);
        frames(&fs::read(scratch.path().join("game.gif")).unwrap())
    };
    let still = film("0");
    let moving = film("1");
    assert!(moving.0 > still.0 + 10 && moving.1 > still.1 + 10, "{still:?}, {moving:?}");

    let text = fs::read_to_string(scratch.path().join("game")).unwrap();
    scratch.write("forged", repaired(&text.replace("math.random(9)", "1000")));
    scratch.run(&["replay", "forged", "--gif", "forged.gif"]).assert_fails(1, &["move 1"]);
    assert!(!scratch.path().join("forged.gif").exists());
}

#[test]
fn records_of_version_1_still_give_their_results() {
    assert_frozen_results("v1");
}

#[test]
fn records_of_version_2_still_give_their_results() {
    assert_frozen_results("v2");
}

#[test]
fn zips_of_version_2_still_play_and_install() {
    let scratch = Scratch::new();
    let frozen = |name: &str| format!("{}/tests/frozen/v2/{name}", env!("CARGO_MANIFEST_DIR"));
    for name in ["ramparts", "waggle"] {
        assert!(scratch.run(&["test", &frozen(&format!("{name}.zip"))]).text().contains("passed"));
        scratch.run(&["install", &frozen(&format!("{name}.zip"))]).text();
        let drawn = scratch.run(&["run", "--from", &frozen(&format!("{name}.gemrec")), "--png", "picture.png"]);
        assert_eq!((drawn.status, &*drawn.err), (Some(0), ""));
    }
    let won = scratch.run(&["run", &frozen("frost.zip"), "--move", "swap 3,1 3,2", "--json"]).json();
    assert_eq!(won["status"], "won");
    assert!(scratch.run(&["install", &frozen("gentle.zip")]).text().contains("play puzzle --mod gentle"));
}

fn assert_frozen_results(version: &str) {
    let scratch = Scratch::new();
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(version);
    let expected: Map<_, _> = serde_json::from_slice(&fs::read(frozen.join("results.json")).unwrap()).unwrap();
    assert!(!expected.is_empty());
    for (name, expected) in expected {
        let file = frozen.join(&name).display().to_string();
        for args in [&["replay", &file, "--json"][..], &["run", "--from", &file, "--json"]] {
            let result = scratch.run(args).json();
            for key in ["board", "score", "status", "legal_moves"] {
                assert_eq!(result[key], expected[key], "`{key}` of {args:?}");
            }
        }
    }
}
