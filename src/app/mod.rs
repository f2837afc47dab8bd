//! The window, input, screens and live edits. It decides no rule: whatever changes a game is a move.
//!
//! `run` joins a `window` to the `stage`, which is a stack of `screens`. Only `window` knows minifb, so all the rest is
//! tested with no display.

mod input;
mod mode;
mod notices;
mod run;
mod screen;
mod screens;
mod shell;
mod sounds;
mod stage;
#[cfg(test)]
mod tests;
mod ui;
mod watch;
mod window;

use std::io::Write;
use std::path::Path;

use self::screens::{Play, Title, Viewer, open_game};
use self::shell::Shell;
use crate::engine::Start;
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::session::Record;

/// Is given the line of JSON that describes a board, each time that one becomes ready for input.
pub type Trace = Box<dyn FnMut(serde_json::Value)>;

/// What `play` goes straight into.
pub enum Opening {
    /// A new game. The function is given the seed and the stars that the player would have.
    New(Sources, Box<dyn FnOnce(u64, u32) -> Start>),
    /// The end of a record.
    From(Record),
}

/// Opens the window on the title screen, and returns when it is closed.
pub fn title() -> Result<()> {
    run::run(|shell| {
        shell.open(Title::default());
        Ok(())
    })
}

/// Opens the window on a game. Leaving the game leads to the title screen.
pub fn play(opening: Opening, trace: Option<Trace>) -> Result<()> {
    run::run(|shell| {
        shell.trace = trace;
        begin_play(opening, shell)
    })
}

/// Opens the window on a replay.
pub fn replay(record: Record) -> Result<()> {
    run::run(|shell| {
        let assets = shell.sources_of(&record.about.rules);
        shell.open(Viewer::new(record, assets.as_ref())?);
        Ok(())
    })
}

fn begin_play(opening: Opening, shell: &mut Shell) -> Result<()> {
    let play = match opening {
        Opening::New(sources, start) => {
            let (id, specs) = (sources.id(), sources.specs().iter().map(|spec| from_anywhere(spec)).collect());
            let play = Play::new(sources, |rules| start(Play::seed(rules), shell.store.stars(&id)))?;
            if shell.sources_of(&id).is_none() {
                shell.change_settings(|settings| settings.last_mods = specs);
            }
            play
        }
        Opening::From(record) => {
            let sources = shell.sources_of(&record.about.rules);
            Play::from_record(record, sources, shell)?
        }
    };
    shell.open(Title::default());
    open_game(Ok(play), shell);
    Ok(())
}

/// A mod's name, or its path in a form that does not depend on the current folder.
fn from_anywhere(spec: &str) -> String {
    Path::new(spec).canonicalize().map_or_else(|_| spec.to_owned(), |path| path.display().to_string())
}

/// Writes a fault to standard error, which may be closed.
fn report(fault: &Fault) {
    if cfg!(test) {
        // The test harness captures only this.
        eprintln!("{fault}");
    } else {
        let _ = writeln!(std::io::stderr(), "{fault}");
    }
}
