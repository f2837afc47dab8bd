//! The command line, with one file for each subcommand. It parses, calls and prints, and decides nothing itself.

mod check;
mod new;
mod options;
mod play;
mod replay;
mod run;
mod sim;
mod test;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::fault::{Fault, Result};

const EXAMPLES: &str = "\
Examples:
  gemwright                      open the title screen
  gemwright play plain           go straight into a game
  gemwright new my-mod           start a mod, then `gemwright play my-mod` and edit it as you play
  gemwright run plain --board RRGB/GBRG/BGYR --move \"swap 3,1 3,2\"
  gemwright sim journey --level all --bot greedy --html report.html

Exit status: 0 done; 1 a fault in a script, a file or a check; 2 wrong usage.";

/// A match-3 game whose rules are Lua scripts.
#[derive(Parser)]
#[command(name = "gemwright", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Run(run::Run),
    Replay(replay::Replay),
    Sim(sim::Sim),
    New(new::New),
    Check(check::Check),
    Test(test::Test),
    /// Print a completion script for a shell
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the `gemwright` program with the arguments of this process.
pub fn command_line() -> ExitCode {
    // Where no thread can be had, the program does without this.
    let _ = std::thread::Builder::new().spawn(|| {
        complain(crate::budget::watchdog::wait_for_stuck_script());
        std::process::exit(1)
    });
    let outcome = match Cli::parse().command {
        None => crate::app::title(),
        Some(Command::Play(play)) => play.execute(),
        Some(Command::Run(run)) => run.execute(),
        Some(Command::Replay(replay)) => replay.execute(),
        Some(Command::Sim(sim)) => sim.execute(),
        Some(Command::New(new)) => new.execute(),
        Some(Command::Check(check)) => check.execute(),
        Some(Command::Test(test)) => test.execute(),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gemwright", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
    };
    outcome.map_or_else(
        |fault| {
            complain(&fault);
            ExitCode::from(if fault.0.usage { 2 } else { 1 })
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Writes to standard output. A reader that has gone, such as `head`, is no fault.
fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()).and_then(|()| std::io::stdout().flush()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Fault::new(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, if that is open.
fn complain(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

fn warn(fault: &Fault) {
    complain(format_args!("{}\n", fault.to_string().replacen("error", "warning", 1)));
}

fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let json = serde_json::to_string(value).map_err(|error| Fault::new(format!("cannot write JSON: {error}")))?;
    print(&(json + "\n"))
}

/// Writes a file that the user asked for.
fn write_file(path: &std::path::Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).map_err(|error| Fault::new(format!("cannot write {}: {error}", path.display())))
}
