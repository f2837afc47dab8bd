//! Follows the player's hand from frame to frame, and offers hints when it is idle. This is a part of [`Runner`].

use super::Runner;
use crate::app::screens::play::intent::Intent;
use crate::app::shell::Shell;
use crate::rules::MoveRule;
use crate::view::{Aiming, Grasp};

impl Runner {
    /// Does what a hand that is held does as time passes, and shows what it aims at.
    pub(super) fn follow_hand(&mut self, seconds: f32, shell: &mut Shell) {
        self.controls.follow_pieces(self.scene.board());
        let rows_risen = self.scene.take_rows_risen();
        if self.controls.hand.taken.is_empty() {
            self.controls.hand.cursor.y = self.controls.hand.cursor.y.saturating_sub(rows_risen);
        }
        if !self.takes_gestures() {
            return self.scene.aim(Aiming::default());
        }
        if let Some(repeated) = self.controls.keys.repeat(seconds, self.attempt.game().rules()) {
            self.repeat_key(&repeated, shell);
        }
        let (timed_out, is_timing) = {
            let playable = self.controls.playable(self.attempt.game(), &self.scene);
            (self.controls.hand.hold(seconds, &playable), self.controls.hand.path_time(&playable).is_some())
        };
        if let Some(path) = timed_out {
            self.play_intent(Intent::on(self.scene.board(), path), shell);
        } else if is_timing {
            self.pacing.redraw();
        }
        self.take_aim(shell);
    }

    fn take_aim(&mut self, shell: &Shell) {
        let game = self.attempt.game();
        if !game.rules().moves.iter().any(MoveRule::is_shown_when_aimed) {
            return;
        }
        let pointer = self.controls.pointer_in_cells(&self.scene.layout(shell.window), shell.by_keyboard);
        let in_hand = self.controls.hand.aimed(pointer, &self.controls.playable(game, &self.scene));
        let located =
            |(seen, grasp)| Some((Intent::on(self.scene.board(), seen).move_on(game.world().board())?, grasp));
        // A hint's own cells say all of a move that has any.
        let hinted = self.hint.shown().filter(|hint| hint.cells().is_empty() && hint.direction().is_none());
        let (aimed, grasp) = in_hand.and_then(located).or(hinted.map(|hint| (hint.clone(), Grasp::None))).unzip();
        match self.aim.point_at(aimed, self.attempt.session.game_mut()).cloned() {
            Ok(shown) => {
                if grasp.is_some_and(|grasp| grasp != Grasp::None) {
                    self.scene.hurry_to(&shown.carried.iter().map(|carried| carried.from).collect::<Vec<_>>());
                }
                self.scene.aim(Aiming { shown, grasp: grasp.unwrap_or_default() });
            }
            Err(fault) => self.show_panel_fault(Some(fault)),
        }
    }

    pub(super) fn offer_hints(&mut self, seconds: f32, shell: &mut Shell) {
        if self.scene.is_busy() || self.controls.hand.is_gripping() {
            self.pacing.end_idling();
        }
        if !self.state.is_ready() {
            return;
        }
        let is_hint_due = self.pacing.idle_for(seconds);
        let is_choosing = self.controls.armed().is_some() || self.attempt.game().world().screen().is_some();
        let is_wanted = shell.store.settings().idle_hints && self.attempt.game().rules().idle_hints;
        if is_hint_due && is_wanted && !is_choosing && !self.scene.has_pointed_move() {
            self.ask_for_hint(shell);
        }
        if self.hint.poll(self.attempt.game()) {
            self.pacing.redraw();
        }
    }
}
