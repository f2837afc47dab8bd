//! Bots play every shipped ruleset and level, and meet no fault. `GEMWRIGHT_SOAK_MOVES` sets how long.

use std::path::Path;

use serde_json::Value;

use crate::program::Scratch;

const SHORT_SOAK: u64 = 4000;

/// Every mod in `scripts/` and `scripts/examples/` that is a game.
fn rulesets() -> Vec<String> {
    let scripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts");
    let paths = [scripts.join("examples"), scripts].into_iter().flat_map(|folder| folder.read_dir().unwrap());
    let mods = paths.map(|entry| entry.unwrap().path()).filter(|path| path.is_file() || path.join("init.lua").exists());
    let mut names: Vec<String> = mods.map(|path| path.file_stem().unwrap().to_string_lossy().into()).collect();
    names.retain(|name| name != "menu");
    names.sort();
    names
}

#[test]
fn bots_meet_no_fault() {
    let wanted = std::env::var("GEMWRIGHT_SOAK_MOVES").map_or(SHORT_SOAK, |moves| moves.parse().unwrap());
    let (scratch, rulesets) = (Scratch::new(), rulesets());
    assert!(rulesets.len() >= 14, "{rulesets:?}");
    let (games, cap) = if wanted > SHORT_SOAK { (50, "1000") } else { (1, "40") };
    let (mut played, mut seed) = (0, 1);
    while played < wanted {
        for rules in &rulesets {
            let has_levels = gemwright::Rules::load([rules]).unwrap().levels().next().is_some();
            let (games, seed) = (games.to_string(), seed.to_string());
            // With stars, the boosters are played too.
            let mut args = vec!["sim", rules, "--bot", "random", "--stars", "100", "--json"];
            args.extend(["--games", &games, "--seed", &seed, "--moves", cap]);
            args.extend(has_levels.then_some(["--level", "all"]).into_iter().flatten());
            let reports = match scratch.run(&args).json() {
                Value::Array(levels) => levels,
                game => vec![game],
            };
            let moves: Vec<u64> = reports.iter().map(|report| report["moves"].as_u64().unwrap()).collect();
            assert!(moves.iter().all(|&moves| moves > 0), "{rules} has a level with no move");
            played += moves.iter().sum::<u64>();
        }
        seed += games;
    }
    println!("{played} moves");
}
