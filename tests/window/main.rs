//! The real program in a real window. Each test starts its own Xvfb, so those are ignored unless asked for:
//!
//! ```text
//! cargo test --test window -- --ignored
//! ```
//!
//! They need `xvfb`, `xdotool`, `openbox` and `wmctrl`, and wait on the trace or the window's title, never on the clock.
#![cfg(target_os = "linux")]

mod desktop;
mod input;
mod live;
mod screens;
mod soak;
mod sound;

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
