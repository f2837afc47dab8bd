//! `gemwright.com`, which cmd.exe and PowerShell prefer to `gemwright.exe` when `gemwright` is typed.
//!
//! They do not wait for a program that has a window, so its output would come after their next prompt, and its exit
//! status would be lost. They do wait for this one, which waits for the game.

use std::process::{Command, exit};
use std::{env, io};

fn run_the_game() -> io::Result<Option<i32>> {
    let game = env::current_exe()?.with_extension("exe");
    Ok(Command::new(game).args(env::args_os().skip(1)).status()?.code())
}

fn main() {
    let status = run_the_game().unwrap_or_else(|error| {
        eprintln!("error: cannot start the gemwright.exe that should lie beside gemwright.com: {error}");
        None
    });
    exit(status.unwrap_or(1));
}
