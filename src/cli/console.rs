//! What the commands print and write.

use std::io::Write;

use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::script::Ruleset;

/// Writes to standard output. A reader that has gone, such as `head`, is no fault.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()).and_then(|()| std::io::stdout().flush()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Fault::new(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, if that is open.
pub fn complain(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// Says why the program ends, even to a player who started it with no terminal.
pub fn give_up(why: impl std::fmt::Display) {
    complain(&why);
    crate::platform::terminal::show_if_absent(&why.to_string());
}

pub fn warn(fault: &Fault) {
    complain(format_args!("{}\n", fault.to_string().replacen("error", "warning", 1)));
}

/// Prints the warnings about the files that have been read for `sources`.
pub fn warn_about(sources: &Sources) {
    for warning in sources.take_warnings() {
        warn(&warning);
    }
}

/// Loads the scripts. Warnings about their files are printed even if that fails, since they may say why.
pub fn load(sources: &Sources) -> Result<Ruleset> {
    let loaded = Ruleset::load(sources);
    warn_about(sources);
    loaded
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let json = serde_json::to_string(value).map_err(|error| Fault::new(format!("cannot write JSON: {error}")))?;
    print(&(json + "\n"))
}

/// Writes a file that the user asked for.
pub fn write_file(path: &std::path::Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).map_err(|error| Fault::new(format!("cannot write {}: {error}", path.display())))
}
