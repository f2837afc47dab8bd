//! Runs the program in a scratch folder that is also its data folder.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub struct Scratch(TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gemwright"));
        command.args(args).current_dir(self.path()).env("GEMWRIGHT_HOME", self.path().join("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("GEMWRIGHT_LANGUAGE", "en");
        command
    }

    pub fn run(&self, args: &[&str]) -> Outcome {
        Outcome::of(self.command(args))
    }
}

impl Outcome {
    pub fn of(mut command: Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.err);
        for phrase in phrases {
            assert!(self.err.contains(phrase), "{phrase:?} is not in:\n{}", self.err);
        }
    }
}

/// The words of a command line, as a shell reads them. They are leaked, so that they can stand beside literals.
pub fn words(line: &str) -> Vec<&str> {
    shlex::split(line).unwrap().into_iter().map(|word| &*word.leak()).collect()
}
