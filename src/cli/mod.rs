//! The command line, with one file for each subcommand. It parses, calls and prints, and decides nothing itself.

mod check;
mod console;
mod edit;
mod generate;
mod install;
mod new;
mod options;
mod outputs;
mod pack;
mod pictures;
mod play;
mod replay;
mod run;
mod sim;
mod strings;
mod test;

use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::console::{give_up, print};
use crate::harness::as_meant;
use crate::platform::terminal;

/// The exit status after a fault in a script, a file or a check.
const FAULT: u8 = 1;
const WRONG_USAGE: u8 = 2;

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
    command: Option<Request>,
}

#[derive(Subcommand)]
enum Request {
    Play(play::PlayArgs),
    Run(run::RunArgs),
    Replay(replay::ReplayArgs),
    Sim(sim::SimArgs),
    New(new::NewArgs),
    Edit(edit::EditArgs),
    Generate(generate::GenerateArgs),
    Check(check::CheckArgs),
    Test(test::TestArgs),
    Pack(pack::PackArgs),
    Install(install::InstallArgs),
    Strings(strings::StringsArgs),
    /// Print a completion script for a shell
    Completions {
        shell: clap_complete::Shell,
    },
}

/// A flag's value may start with one dash, as in `--level -1`. Flags take such values only on a second try, so that
/// `--save --json` is still a value left out, and no file's name.
fn parse() -> Result<Cli, clap::Error> {
    let has_one_dash = |error: &clap::Error| {
        let word = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        error.kind() == ErrorKind::UnknownArgument && !word.starts_with("--")
    };
    let take_dashes = |arg: Arg| {
        let is_flag_with_value = !arg.is_positional() && arg.get_action().takes_values();
        if is_flag_with_value { arg.allow_hyphen_values(true) } else { arg }
    };
    let arguments = || std::env::args_os().map(as_meant);
    match Cli::try_parse_from(arguments()) {
        Err(error) if has_one_dash(&error) => {
            let lenient = Cli::command().mut_subcommands(|command| command.mut_args(take_dashes));
            Cli::from_arg_matches(&lenient.try_get_matches_from(arguments())?)
        }
        parsed => parsed,
    }
}

/// Ends the program with clap's message, which may also be the help that was asked for.
fn refuse(error: &clap::Error) -> ! {
    if error.use_stderr() {
        terminal::show_if_absent(&error.to_string());
    }
    error.exit()
}

/// Runs the `gemwright` program with the arguments of this process.
pub fn command_line() -> ExitCode {
    terminal::join();
    // Where no thread can be had, the program does without this.
    let _ = std::thread::Builder::new().spawn(|| {
        give_up(crate::budget::watchdog::wait_for_stuck_script());
        std::process::exit(FAULT.into())
    });
    let outcome = match parse().unwrap_or_else(|error| refuse(&error)).command {
        None => crate::app::title(),
        Some(Request::Play(play)) => play.execute(),
        Some(Request::Run(run)) => run.execute(),
        Some(Request::Replay(replay)) => replay.execute(),
        Some(Request::Sim(sim)) => sim.execute(),
        Some(Request::New(new)) => new.execute(),
        Some(Request::Edit(edit)) => edit.execute(),
        Some(Request::Generate(generate)) => generate.execute(),
        Some(Request::Check(check)) => check.execute(),
        Some(Request::Test(test)) => test.execute(),
        Some(Request::Pack(pack)) => pack.execute(),
        Some(Request::Install(install)) => install.execute(),
        Some(Request::Strings(strings)) => strings.execute(),
        Some(Request::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gemwright", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            give_up(&fault);
            ExitCode::from(if fault.0.usage { WRONG_USAGE } else { FAULT })
        }
    }
}
