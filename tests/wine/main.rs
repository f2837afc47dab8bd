//! The Windows archive under Wine, held against the Linux program. `.ci/windows` sets them up and runs them.
#![cfg(target_os = "linux")]

mod commands;
#[allow(dead_code)] // some of it is only for the window tests
#[path = "../window/desktop.rs"]
mod desktop;
mod window;
mod wine;
