fn main() -> std::process::ExitCode {
    gemwright::command_line()
}
