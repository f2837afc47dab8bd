//! Edits that are saved during a game.

use crate::app::watch::{Edits, Watcher};
use crate::fault::Result;
use crate::files::Sources;
use crate::script::{Game, Ruleset};

#[derive(Default)]
pub struct LiveEdits {
    watcher: Watcher,
    /// Edited rules that wait for the next refill.
    pending: Option<Ruleset>,
    /// An edit has changed the board that the game starts from, which only starting over can show.
    pub has_new_board: bool,
}

impl LiveEdits {
    /// Called before loading, so that a save made during the load is not missed.
    pub fn watching(sources: &Sources) -> Self {
        Self { watcher: Watcher::new(sources.watched()), ..Self::default() }
    }

    /// Called after loading, which may have asked for more files.
    pub fn watch_more(&mut self, sources: &Sources) {
        self.watcher.also(sources.watched());
    }

    pub fn poll(&mut self) -> Option<Edits> {
        self.watcher.poll()
    }

    /// Loads the scripts as they now are, for `game` to adopt.
    pub fn load(&mut self, sources: &Sources, game: &Game) -> Result<()> {
        self.pending = None;
        let loaded = Ruleset::load(sources);
        self.watch_more(sources);
        // A save that changes nothing must not cost the game its place in the high scores.
        self.pending = Some(loaded?).filter(|ruleset| !ruleset.bundle().has_scripts_of(&game.script().bundle()));
        Ok(())
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn take_pending(&mut self) -> Option<Ruleset> {
        self.pending.take()
    }
}
