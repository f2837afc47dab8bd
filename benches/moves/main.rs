//! How fast `gemwright sim` plays, as ratios within one run: `cargo bench --bench moves`. It needs a POSIX shell.
//!
//! The real program is measured, start-up and sandbox included. Each round runs every case once, and the median
//! of the rounds' ratios is printed, so that a machine whose speed drifts still gives fair figures.

mod baseline;

use std::process::Command;
use std::time::Instant;

use baseline::Baseline;
use cpu_time::ThreadTime;

const ROUNDS: usize = 5;
const BASELINE_MOVES: u32 = 300_000;

struct Run {
    moves: f64,
    pieces: f64,
    processor_seconds: f64,
    wall_seconds: f64,
}

impl Run {
    fn speed(&self) -> f64 {
        self.moves / self.processor_seconds
    }

    fn cost_per_piece(&self) -> f64 {
        self.processor_seconds / self.pieces
    }
}

fn simulate(rules: &str, games: u32, moves: u32, jobs: u32) -> Run {
    let script = format!(r#""$0" sim "$1" --bot random --games {games} --moves {moves} --jobs {jobs} --json && times"#);
    let started = Instant::now();
    let output = Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_gemwright"), rules]).output().unwrap();
    let wall_seconds = started.elapsed().as_secs_f64();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let text = String::from_utf8(output.stdout).unwrap();
    let (json, times) = text.split_at(text.rfind('}').unwrap() + 1);
    let report: serde_json::Value = serde_json::from_str(json).unwrap();
    let moves = report["moves"].as_f64().unwrap();
    // The last line of `times` is the user and the system time of the shell's children, such as `0m1.25s 0m0.01s`.
    let seconds = |time: &str| {
        let (minutes, seconds) = time.trim_end_matches('s').split_once('m').unwrap();
        60.0 * minutes.parse::<f64>().unwrap() + seconds.replace(',', ".").parse::<f64>().unwrap()
    };
    let processor_seconds = times.lines().last().unwrap().split_whitespace().map(seconds).sum();
    Run { moves, pieces: moves * report["cleared_per_move"].as_f64().unwrap(), processor_seconds, wall_seconds }
}

fn baseline_speed() -> f64 {
    let (mut game, started) = (Baseline::new(), ThreadTime::now());
    (0..BASELINE_MOVES).for_each(|_| game.play());
    let speed = f64::from(BASELINE_MOVES) / started.elapsed().as_secs_f64();
    let cleared = game.cleared as f64 / f64::from(BASELINE_MOVES);
    assert!((cleared - 4.7445).abs() < 0.05, "the baseline clears {cleared} pieces a move, so it plays another game");
    speed
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let [small, large] = [8, 26].map(|side| {
        let path = folder.path().join(format!("seven{side}.lua"));
        let script =
            format!("require 'plain' rules.gem('white', {{}}) rules.game {{ width = {side}, height = {side} }}");
        std::fs::write(&path, script).unwrap();
        path.display().to_string()
    });
    let round = |_| {
        let (baseline, plain, classic) =
            (baseline_speed(), simulate("plain", 64, 20_000, 1), simulate("classic", 2000, 1000, 1));
        [
            ("baseline, moves a CPU second", baseline),
            ("plain, moves a CPU second", plain.speed()),
            ("classic, moves a CPU second", classic.speed()),
            ("plain / baseline", plain.speed() / baseline),
            ("classic / baseline", classic.speed() / baseline),
            ("2 threads / 1, by wall time", plain.wall_seconds / simulate("plain", 64, 20_000, 2).wall_seconds),
            (
                "cost of a cleared piece, 26×26 / 8×8",
                simulate(&large, 32, 5000, 1).cost_per_piece() / simulate(&small, 32, 20_000, 1).cost_per_piece(),
            ),
        ]
    };
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    println!("{:40}{:>12}{:>12}{:>12}", "", "median", "least", "most");
    for (row, (name, _)) in rounds[0].iter().enumerate() {
        let mut values: Vec<f64> = rounds.iter().map(|round| round[row].1).collect();
        values.sort_by(f64::total_cmp);
        let digits = if values[0] < 100.0 { 2 } else { 0 };
        println!(
            "{name:40}{:>12.digits$}{:>12.digits$}{:>12.digits$}",
            values[ROUNDS / 2],
            values[0],
            values[ROUNDS - 1]
        );
    }
}
