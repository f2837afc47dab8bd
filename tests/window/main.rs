//! The real program in a real window. Each test starts its own Xvfb, so those are ignored unless asked for:
//!
//! ```text
//! cargo test --test window -- --ignored
//! ```
//!
//! They need Debian's `xvfb`, `xdotool`, `openbox`, `wmctrl`, `x11-xkb-utils` and `x11-utils`.
//! They wait on the trace or the window's title, never on the clock.
#![cfg(target_os = "linux")]

mod desktop;
mod editor;
mod gestures;
mod input;
mod keyboards;
mod live;
mod manners;
mod screens;
mod soak;
mod sound;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
#[ignore = "needs Xvfb"]
fn the_game_opens_as_the_only_client_of_a_server() {
    let desktop = desktop::Desktop::with(desktop::SCREEN, &[]);
    let mut command = desktop.command(env!("CARGO_BIN_EXE_gemwright"));
    let mut game = desktop::Process::spawn(command.args(["play", "plain", "--trace"]).stdout(Stdio::piped()));
    let line = BufReader::new(game.0.stdout.take().unwrap()).lines().next();
    assert!(line.is_some_and(|line| line.unwrap().contains("legal_moves")));
}

#[test]
fn with_no_display_the_game_says_so_and_points_to_run() {
    let home = tempfile::tempdir().unwrap();
    for arguments in [&["play", "plain"][..], &[]] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gemwright"));
        let output = command.args(arguments).env_remove("DISPLAY").env("GEMWRIGHT_HOME", home.path()).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{stderr}");
        assert!(stderr.contains("no display") && stderr.contains("gemwright run"), "{stderr}");
    }
}
