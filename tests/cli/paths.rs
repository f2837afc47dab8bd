//! Files from a Mac, paths that are not UTF-8, and values that start with a dash.

use crate::program::{Outcome, Scratch, words};

const FAILING: &str = "require 'plain'
    rules.level(1, {})
    rules.level(-1, {})
    rules.on('turn_end', 'slip', function() error('in level ' .. game.level()) end)";
const GAME: &str = "--board RRGB/GBRG/BGYR --refill YPO --move 'swap 3,1 3,2'";
const FIXTURE: &str =
    "return { board = 'RRGB/GBRG/BGYR', refill = 'YPO', moves = 'swap 3,1 3,2', expect = { score = 30 } }";

fn command_in(outcome: &Outcome) -> &str {
    let command = outcome.err.lines().find_map(|line| line.strip_prefix("reproduce: gemwright "));
    command.unwrap_or_else(|| panic!("{}", outcome.err))
}

#[test]
fn what_a_mac_adds_to_a_folder_is_no_fixture() {
    let scratch = Scratch::new();
    scratch.write("mod/init.lua", "require 'plain'");
    scratch.write("mod/tests/a.lua", FIXTURE);
    scratch.write("mod/tests/._a.lua", b"\0\x05\x16\x07");
    scratch.write("mod/tests/__MACOSX/a.lua", b"\0\x05\x16\x07");
    assert_eq!(scratch.run(&["test", "mod"]).text(), "ok     a.lua\n1 fixture passed\n");
}

#[test]
fn a_path_is_found_however_its_accents_are_typed() {
    let scratch = Scratch::new();
    scratch.write("cafe\u{301}/init.lua", "require 'plain'");
    scratch.write("cafe\u{301}/tests/e\u{301}.lua", FIXTURE.replace("board", "rules = 'mods/\u{e0}.lua', board"));
    scratch.write("cafe\u{301}/tests/mods/a\u{300}.lua", "require 'plain'");
    for args in ["test caf\u{e9}", "test caf\u{e9} \u{e9}", "test caf\u{e9}/tests/\u{e9}.lua"] {
        assert!(scratch.run(&words(args)).text().ends_with("1 fixture passed\n"), "{args}");
    }
    let played = scratch.run(&words("run caf\u{e9} --json --save e\u{301}")).json();
    assert_eq!(scratch.run(&words("replay \u{e9} --json")).json(), played);
}

#[test]
fn values_may_start_with_a_dash_and_the_command_for_a_fault_meets_it_again() {
    let scratch = Scratch::new();
    for file in ["-path.lua", "home/mods/-installed.lua"] {
        scratch.write(file, FAILING);
    }
    scratch.run(&words("run --level -1 --save -game -- -path.lua")).text();
    for rules in [
        "--level -1 -- -path.lua",
        "--level=-1 -- -installed",
        "plain --mod -path.lua --level -1",
        "plain --mod -installed --level -1",
    ] {
        let first = scratch.run(&words(&format!("run {GAME} {rules}")));
        first.assert_fails(1, &["in level -1", "--level=-1"]);
        scratch.run(&words(command_in(&first))).assert_fails(1, &["in level -1"]);
    }
    let legal = scratch.run(&words("replay ./-game --json")).json()["legal_moves"][0].clone();
    let first = scratch.run(&words(&format!("run --from -game --move {legal}")));
    scratch.run(&words(command_in(&first))).assert_fails(1, &["in level -1"]);

    assert!(scratch.run(&words("new -- -new")).text().contains("gemwright play ./-new "));
}

#[test]
fn a_flag_is_not_taken_for_a_value_that_was_left_out() {
    let scratch = Scratch::new();
    scratch.run(&words("run plain --save --json")).assert_fails(2, &["--save"]);
    scratch.run(&words("run plain --save --jsno")).assert_fails(2, &["--jsno"]);
    scratch.run(&words("run plain -x")).assert_fails(2, &["'-x'"]);
    assert_eq!(std::fs::read_dir(scratch.path()).unwrap().count(), 0);
}

/// Other systems do not store such names.
#[cfg(target_os = "linux")]
#[test]
fn a_path_need_not_be_utf_8() {
    let scratch = Scratch::new();
    let shell = |line: &str| {
        let mut command = std::process::Command::new("sh");
        command.arg("-c").arg(format!(r#"odd=$(printf 'caf\351'); gemwright() {{ "$0" "$@"; }}; {line}"#));
        command.arg(env!("CARGO_BIN_EXE_gemwright")).current_dir(scratch.path());
        command.env("GEMWRIGHT_HOME", scratch.path().join("home"));
        Outcome::of(command)
    };
    let advice = shell("gemwright new $odd").text();
    let test = advice.lines().find(|line| line.contains("gemwright test")).unwrap();
    for line in [test, "gemwright test $odd/tests/nova.lua"] {
        assert!(shell(line).text().ends_with("1 fixture passed\n"));
    }
    let played = shell("gemwright run $odd --json --save $odd.gemrec").json();
    assert_eq!(shell("gemwright replay $odd.gemrec --json").json(), played);

    scratch.write("failing.lua", FAILING);
    let first = shell(&format!("mv failing.lua $odd/$odd.lua; gemwright run plain --mod $odd/$odd.lua {GAME}"));
    first.assert_fails(1, &["in level 1", "caf\u{fffd}/caf\u{fffd}.lua:4"]);
    shell(&format!("gemwright {}", command_in(&first))).assert_fails(1, &["in level 1"]);

    let installed = "export GEMWRIGHT_HOME=$odd; mkdir $odd/mods; cp $odd/init.lua $odd/mods/mine.lua";
    assert_eq!(shell(&format!("{installed}; gemwright run mine --json")).json(), played);
}
