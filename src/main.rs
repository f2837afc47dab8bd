// A double click opens no console. `platform::terminal` finds the one that a command was typed in.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    gemwright::command_line()
}
