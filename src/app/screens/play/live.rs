//! Edits that are saved during a game, and the errors of its scripts.

use super::Play;
use crate::app::mode::Mode;
use crate::app::shell::Shell;
use crate::app::watch::Watcher;
use crate::fault::Fault;
use crate::files::Sources;
use crate::script::Ruleset;

#[derive(Default)]
pub struct Live {
    watcher: Watcher,
    /// Edited rules that wait for the next refill.
    pending: Option<Ruleset>,
    /// A wave has just ended, so edited rules may be adopted.
    pub after_refill: bool,
    /// Stays until the scripts load again.
    pub load_fault: Option<Fault>,
    /// Stays until the next move, or the next edit.
    pub play_fault: Option<Fault>,
    /// From the scripts that only show things: the side panel, and the area of a tap.
    pub panel_fault: Option<Fault>,
    /// The error shows only its first line, to leave the board in view.
    pub folded: bool,
    /// An edit has changed the board that the game starts from, which only starting over can show.
    pub has_new_board: bool,
}

impl Live {
    /// Called before loading, so that a save made during the load is not missed.
    pub fn watching(sources: &Sources) -> Self {
        Self { watcher: Watcher::new(sources.watched()), ..Self::default() }
    }

    pub fn watch_more(&mut self, sources: &Sources) {
        self.watcher.also(sources.watched());
    }

    pub fn error(&self) -> Option<&Fault> {
        self.play_fault.as_ref().or(self.load_fault.as_ref()).or(self.panel_fault.as_ref())
    }

    pub fn fail(&mut self, fault: Fault) {
        (self.play_fault, self.folded) = (Some(fault), false);
    }

    fn refuse(&mut self, fault: Fault) {
        crate::app::report(&fault);
        (self.load_fault, self.pending, self.folded) = (Some(fault), None, false);
    }
}

impl Play {
    /// Loads what was saved. Pictures and sounds change at once; rules wait for `adopt_edits`.
    pub(super) fn follow_edits(&mut self, seconds: f32, shell: &mut Shell) {
        let Some(edits) = self.live.watcher.poll(seconds) else { return };
        shell.assets_are_stale |= edits.assets;
        // A missing picture is a fault of loading, which its arrival mends.
        if edits.scripts || self.live.load_fault.is_some() {
            let loaded = Ruleset::load(&self.mode.sources);
            self.live.watch_more(&self.mode.sources);
            (self.live.load_fault, self.live.play_fault) = (None, None);
            match loaded {
                // A save that changes nothing must not cost the game its place in the high scores.
                Ok(ruleset) => {
                    self.live.pending = Some(ruleset).filter(|new| new.bundle() != self.game().script().bundle())
                }
                Err(fault) => self.live.refuse(fault),
            }
        }
        (self.ready, self.stale) = (false, true);
    }

    pub(super) fn adopt_edits(&mut self, shell: &mut Shell) {
        let at_rest = self.game().is_at_rest();
        let is_time = at_rest || self.live.after_refill;
        let Some(ruleset) = self.live.pending.take_if(|_| is_time) else { return };
        self.lock();
        let declared = self.game().world().setup().layout.clone();
        if let Err(fault) = self.session.adopt(ruleset) {
            return self.live.refuse(fault);
        }
        (self.mode, self.armed) = (Mode::new(self.mode.sources.clone(), self.game().rules().clone()), None);
        if at_rest {
            self.snap()
        } else {
            self.show_events()
        }
        let differs = declared != self.game().world().setup().layout;
        self.live.has_new_board |= differs;
        shell.notices.say(if differs { "Rules reloaded. F5 starts over on the new board" } else { "Rules reloaded" });
    }
}
