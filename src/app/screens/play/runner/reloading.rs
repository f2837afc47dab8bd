//! Takes up the edits that are saved during a game. This is a part of [`Runner`].

use super::Runner;
use crate::app::shell::Shell;
use crate::language::tr;

impl Runner {
    /// Loads what was saved. Pictures and sounds change at once; rules wait for `adopt_edits`.
    pub(super) fn follow_edits(&mut self, shell: &mut Shell) {
        let Some(saved) = self.edits.poll() else { return };
        shell.assets_are_stale |= saved.assets;
        // A missing picture is a fault of loading, which its arrival mends.
        if saved.scripts || self.faults.has_failed_load() {
            self.faults.forget_load();
            self.faults.forget_move();
            if let Err(fault) = self.edits.load(&self.attempt.mode.sources, self.attempt.session.game()) {
                self.faults.fail_load(fault);
            }
        }
        self.state.recheck();
        self.pacing.redraw();
    }

    pub(super) fn adopt_edits(&mut self, shell: &mut Shell) {
        let is_at_rest = self.attempt.game().is_at_rest();
        let is_between_waves = if is_at_rest { !self.scene.is_busy() } else { self.state.is_after_refill() };
        if !is_between_waves {
            return;
        }
        let Some(ruleset) = self.edits.take_pending() else { return };
        self.lock();
        let first_board = self.attempt.game().world().setup().layout.clone();
        if let Err(fault) = self.attempt.session.adopt(ruleset) {
            return self.faults.fail_load(fault);
        }
        self.attempt.renew_mode();
        self.controls.disarm();
        if is_at_rest {
            self.snap();
        } else {
            self.show_events();
        }
        if first_board == self.attempt.game().world().setup().layout {
            shell.notices.say(tr!("Rules reloaded"));
        } else {
            self.edits.has_new_board = true;
            shell.notices.say(tr!("Rules reloaded. F5 starts over on the new board"));
        }
    }
}
