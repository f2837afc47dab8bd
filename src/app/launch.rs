//! The ways into the window.

use super::run::run;
use super::screen::Navigation;
use super::screens::{Editor, Play, Title, Viewer, open_game};
use super::shell::{Shell, Trace};
use crate::engine::Start;
use crate::fault::Result;
use crate::files::Sources;
use crate::rules::Rules;
use crate::session::Record;

pub type StartFromFlags = dyn FnOnce(&Rules, Start) -> Result<Start>;

/// What `play` goes straight into.
pub enum Opening {
    /// A new game. The function is given how it would begin from a menu.
    New(Sources, Box<StartFromFlags>),
    /// The end of a record.
    From(Record),
}

/// Opens the window on the title screen, and returns when it is closed.
pub fn title() -> Result<()> {
    run(|_| Ok(Navigation::open(Title::default())))
}

/// Opens the window on a game. Leaving the game leads to the title screen.
pub fn play(opening: Opening, trace: Option<Trace>) -> Result<()> {
    run(|shell| {
        shell.trace = trace;
        begin_play(opening, shell)
    })
}

/// Opens the window on the level editor. Leaving that leads to the title screen.
pub fn edit(sources: Sources) -> Result<()> {
    run(|_| Ok(Navigation::open(Editor::open(sources)?).over(Title::default())))
}

/// Opens the window on a replay.
pub fn replay(record: Record) -> Result<()> {
    run(|shell| {
        let assets = shell.assets_for(&record);
        Ok(Navigation::open(Viewer::new(record, assets.as_ref())?))
    })
}

pub(super) fn begin_play(opening: Opening, shell: &mut Shell) -> Result<Navigation> {
    let play = match opening {
        Opening::New(sources, start) => {
            shell.store.follow_new_ids([&sources]);
            let play = Play::new(sources.clone(), &mut shell.store, start)?;
            shell.remember(&sources);
            play
        }
        Opening::From(record) => Play::from_file(record, shell)?,
    };
    Ok(open_game(play).over(Title::default()))
}
