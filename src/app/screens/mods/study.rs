//! Loads a mod and draws its board, on another thread, so that many or slow mods do not hold up the screen.

use crate::app::mode::Mode;
use crate::design::Job;
use crate::engine::Start;
use crate::export;
use crate::fault::Result;
use crate::files::ModsFolder;
use crate::script::Ruleset;
use crate::session::Driver;
use crate::sharing::{Tried, try_mod};
use crate::ui::widgets::Artwork;
use crate::view::Canvas;

/// What is to be found out about a mod.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub spec: String,
    /// The game that the player has put it on.
    pub base: Option<String>,
    /// Dealing and drawing take much longer than loading.
    pub wants_board: bool,
}

/// `P` is a picture: bare pixels on their way between threads, and then artwork.
pub struct Study<P = Artwork> {
    pub mode: Mode,
    /// The game that it was loaded on, which for an add-on need not have been asked for.
    pub base: Option<String>,
    pub has_own_title: bool,
    pub emblem: Option<P>,
    pub board: Option<P>,
}

impl Question {
    pub fn start(self, mods: ModsFolder) -> Job<Study<Canvas>> {
        Job::start(move |_| self.answer(&mods).map(Some))
    }

    pub fn answer(&self, mods: &ModsFolder) -> Result<Study<Canvas>> {
        let Tried { ruleset, base } = try_mod(mods, &self.spec, self.base.as_deref())?;
        let mode = Mode::of(&ruleset);
        let (has_own_title, emblem) = (!ruleset.lacks_own_title(), mode.emblem_pixels());
        // A fault in the deal shows when the game is played, with all that helps to mend it.
        let board = self.wants_board.then(|| first_board(ruleset).ok()).flatten();
        Ok(Study { mode, base, has_own_title, emblem, board })
    }
}

impl Study<Canvas> {
    pub fn for_the_screen(self) -> Study {
        let Self { mode, base, has_own_title, emblem, board } = self;
        let [emblem, board] = [emblem, board].map(|pixels| pixels.map(Artwork::drawn));
        Study { mode, base, has_own_title, emblem, board }
    }
}

fn first_board(ruleset: Ruleset) -> Result<Canvas> {
    let sources = ruleset.sources().clone();
    let mut game = Driver::start(ruleset, &Start::seeded(1))?;
    game.resolve()?;
    Ok(export::board_alone(&game.report(), &sources))
}
