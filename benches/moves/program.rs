//! Runs a build of the real program, start-up and sandbox included, and times it. It needs a POSIX shell.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

pub struct Run {
    output: String,
    pub processor_seconds: f64,
    pub wall_seconds: f64,
}

impl Run {
    pub fn of(program: &Path, arguments: &str) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", r#""$0" "$@" && times"#]).arg(program).args(arguments.split_whitespace());
        // Each build is to play its own scripts.
        command.env_remove("GEMWRIGHT_ROOT");
        let started = Instant::now();
        let output = command.output().unwrap();
        let wall_seconds = started.elapsed().as_secs_f64();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

        let output = String::from_utf8(output.stdout).unwrap();
        // The last line of `times` is the user and the system time of the shell's children, such as `0m1.25s 0m0.01s`.
        let seconds = |time: &str| {
            let (minutes, seconds) = time.trim_end_matches('s').split_once('m').unwrap();
            60.0 * minutes.parse::<f64>().unwrap() + seconds.replace(',', ".").parse::<f64>().unwrap()
        };
        let processor_seconds = output.lines().last().unwrap().split_whitespace().map(seconds).sum();
        Self { output, processor_seconds, wall_seconds }
    }

    pub fn sim(program: &Path, arguments: &str) -> Self {
        Self::of(program, &format!("sim --json {arguments}"))
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(self.output.lines().next().unwrap()).unwrap()
    }

    /// One figure of each level.
    pub fn by_level(&self, key: &str) -> Vec<f64> {
        self.json().as_array().unwrap().iter().map(|level| level[key].as_f64().unwrap()).collect()
    }

    /// In moves a CPU second.
    pub fn speed(&self) -> f64 {
        self.json()["moves"].as_f64().unwrap() / self.processor_seconds
    }

    pub fn cost_per_piece(&self) -> f64 {
        1.0 / (self.speed() * self.json()["cleared_per_move"].as_f64().unwrap())
    }
}
