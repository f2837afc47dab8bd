//! How fast `gemwright sim` and `check` are, as ratios within one run: `cargo bench --bench moves [-- WORD]`.
//!
//! Each row is measured several times, its two sides in turn, and the median is printed, so that a machine whose speed
//! drifts still gives fair figures. It fails if one is below what it must reach. The rows against the first release
//! need `GEMWRIGHT_REFERENCE`, the path of a build of it. With a word, only the rows that have it are measured.

mod program;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use program::Run;

const BASELINE_MOVES: u32 = 300_000;
/// What a uniformly random swap clears on 8×8 with six gems.
const KNOWN_CLEARED: f64 = 4.7445;
const PLAIN: &str = "plain --games 64 --moves 20000";
const CLASSIC: &str = "classic --games 4000 --moves 1000";
/// The journey as far as the first release has it. Cargo runs a benchmark in the package's folder.
const SIXTY_LEVELS: &str = "benches/moves/sixty_levels.lua";
/// The first release's `greedy` takes no longer on any level of the journey, and about as long on 32 and 60.
const SLOWEST_LEVEL: u32 = 40;

fn this_build() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_gemwright"))
}

fn speed(program: &Path, games: &str) -> f64 {
    Run::sim(program, &format!("{games} --jobs 1")).speed()
}

fn build_baseline(folder: &Path) -> PathBuf {
    let program = folder.join("baseline");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/moves/baseline.c");
    assert!(Command::new("cc").args(["-O2", source, "-o"]).arg(&program).status().unwrap().success());
    program
}

fn baseline_speed(baseline: &Path) -> f64 {
    let run = Run::of(baseline, &BASELINE_MOVES.to_string());
    let cleared = run.json().as_f64().unwrap() / f64::from(BASELINE_MOVES);
    assert!((cleared - KNOWN_CLEARED).abs() < 0.05, "the baseline clears {cleared} a move, so it plays another game");
    f64::from(BASELINE_MOVES) / run.processor_seconds
}

/// How many times as fast as the reference `greedy` plays the journey. Loading is left out, since with so few games
/// it would count for too much. Both must play the same games.
fn greedy_against(reference: &Path, flags: &str) -> f64 {
    let play = |program: &Path| {
        let games = format!("{SIXTY_LEVELS} --level all --bot greedy --jobs 1 {flags}");
        let whole = Run::sim(program, &games);
        let loading = Run::sim(program, &format!("{games} --moves 0"));
        (whole.processor_seconds - loading.processor_seconds, whole.by_level("mean_score"))
    };
    let (theirs, their_scores) = play(reference);
    let (ours, our_scores) = play(this_build());
    assert_eq!(our_scores, their_scores, "the two builds play different games");
    theirs / ours
}

/// Spearman's correlation: that of the ranks, where equal values share theirs.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    // Twice each rank's distance from the middle one.
    let ranks = |all: &[f64]| -> Vec<f64> {
        all.iter().map(|value| all.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum()).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (ranks(a), ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// Measures and prints rows.
struct Table {
    word: String,
    has_shortfall: bool,
}

impl Table {
    fn row(&mut self, name: &str, rounds: usize, least: Option<f64>, measure: impl Fn() -> f64) {
        if !name.contains(&self.word) {
            return;
        }
        let mut values: Vec<f64> = (0..rounds).map(|_| measure()).collect();
        values.sort_by(f64::total_cmp);
        let median = values[rounds / 2];
        let digits = if median < 1000.0 { 2 } else { 0 };
        let is_short = least.is_some_and(|least| median < least);
        let verdict = least.map(|least| format!("{least:>8}{}", if is_short { "  MISSED" } else { "" }));
        let (lowest, highest) = (values[0], values[rounds - 1]);
        println!(
            "{name:48}{median:>10.digits$}{lowest:>10.digits$}{highest:>10.digits$}{}",
            verdict.unwrap_or_default()
        );
        self.has_shortfall |= is_short;
    }

    fn against_baseline(&mut self, baseline: &Path) {
        let baseline_speed = || baseline_speed(baseline);
        self.row("baseline, moves a CPU second", 5, None, baseline_speed);
        for (name, games, least) in [("plain", PLAIN, 2.0), ("classic", CLASSIC, 0.6)] {
            self.row(&format!("{name}, moves a CPU second"), 5, None, || speed(this_build(), games));
            self.row(&format!("{name} / baseline"), 9, Some(least), || speed(this_build(), games) / baseline_speed());
        }
    }

    fn against_release(&mut self, reference: &Path) {
        for (name, games) in [("plain", PLAIN), ("classic", CLASSIC)] {
            let measure = || speed(this_build(), games) / speed(reference, games);
            self.row(&format!("{name} / first release"), 3, Some(1.0), measure);
        }
        self.row("greedy on the journey / first release", 3, Some(3.0), || greedy_against(reference, "--games 4"));
        self.row("greedy with 50 stars / first release", 3, Some(8.0), || {
            greedy_against(reference, "--games 1 --stars 50")
        });
        self.row("check journey / first release", 5, Some(3.0), || {
            let seconds = |program| Run::of(program, &format!("check {SIXTY_LEVELS}")).processor_seconds;
            seconds(reference) / seconds(this_build())
        });
        self.row("quick / first release's greedy, slowest level", 1, Some(15.0), || {
            let seconds = |program, bot| {
                let games = format!("journey --level {SLOWEST_LEVEL} --bot {bot} --games 400 --jobs 1");
                Run::sim(program, &games).processor_seconds
            };
            seconds(reference, "greedy") / seconds(this_build(), "quick")
        });
    }

    fn scaling(&mut self, folder: &Path) {
        let write = |name: String, script: String| {
            let path = folder.join(name);
            std::fs::write(&path, script).unwrap();
            path.display().to_string()
        };
        self.row("2 threads / 1, by wall time", 3, None, || {
            let seconds = |jobs| Run::sim(this_build(), &format!("{PLAIN} --jobs {jobs}")).wall_seconds;
            seconds(1) / seconds(2)
        });
        self.row("cost of a cleared piece, 26×26 / 8×8", 3, None, || {
            let cost = |side: u32, moves: u32| {
                let script = format!(
                    "require 'plain' rules.gem('white', {{}}) rules.game {{ width = {side}, height = {side} }}"
                );
                let rules = write(format!("side{side}.lua"), script);
                Run::sim(this_build(), &format!("{rules} --games 32 --moves {moves} --jobs 1")).cost_per_piece()
            };
            cost(26, 5_000) / cost(8, 20_000)
        });
        let level = "rules.level(n, { moves = 20, goals = { { 'collect', gem = 'red', count = 20 } } })";
        for (name, flags) in [("sim", "--level all --games 2 --bot greedy"), ("check", "--games 2")] {
            self.row(&format!("cost of {name}, 200 levels / 20"), 5, None, || {
                let seconds = |levels: u32| {
                    let rules = write(
                        format!("levels{levels}.lua"),
                        format!("require 'default' for n = 1, {levels} do {level} end"),
                    );
                    Run::of(this_build(), &format!("{name} {rules} {flags}")).processor_seconds
                };
                seconds(200) / seconds(20)
            });
        }
    }
}

fn main() -> ExitCode {
    let word = std::env::args().skip(1).find(|argument| !argument.starts_with("--")).unwrap_or_default();
    let mut table = Table { word, has_shortfall: false };
    println!("{:48}{:>10}{:>10}{:>10}{:>8}", "", "median", "least", "most", "must");
    let folder = tempfile::tempdir().unwrap();
    table.against_baseline(&build_baseline(folder.path()));
    match std::env::var_os("GEMWRIGHT_REFERENCE") {
        Some(reference) => table.against_release(&PathBuf::from(reference)),
        None => println!("(GEMWRIGHT_REFERENCE is not set, so the rows against the first release are left out)"),
    }
    table.row("rank correlation of quick with greedy", 1, Some(0.8), || {
        let rates = |flags| Run::sim(this_build(), &format!("journey --level all {flags}")).by_level("win_rate");
        rank_correlation(&rates("--bot quick --games 400"), &rates("--bot greedy --games 200"))
    });
    table.scaling(folder.path());
    if table.has_shortfall { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
