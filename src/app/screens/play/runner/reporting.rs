//! Tells the scene, the inspector and the trace how the game stands. This is a part of [`Runner`].

use serde_json::json;

use super::Runner;
use crate::app::screens::play::attempt::Attempt;
use crate::app::shell::Shell;
use crate::engine::{Report, Status};
use crate::fault::Fault;

impl Runner {
    pub(super) fn show_events(&mut self) {
        let report = self.report();
        self.show(report);
    }

    /// With the clock as the player has it.
    pub(super) fn report(&mut self) -> Report {
        let game = self.attempt.session.game_mut();
        let unspent = if game.status() == Status::Playing { self.clock.unspent() } else { 0 };
        game.as_of(unspent, |game| game.report())
    }

    pub(super) fn show(&mut self, report: Report) {
        self.aim.clear();
        self.scene.follow(&report);
        self.log.note_events(&report.events, self.attempt.game().rules());
        self.note_output(report);
    }

    /// Shows the game as it stands, with no animation.
    pub(super) fn snap(&mut self) {
        let report = self.report();
        self.scene.snap_to(&report);
        self.note_output(report);
    }

    fn note_output(&mut self, report: Report) {
        self.log.note_printed(self.attempt.game().script().take_printed());
        self.show_panel_fault(report.panel_fault);
    }

    pub(super) fn show_panel_fault(&mut self, fault: Option<Fault>) {
        if self.faults.set_panel(fault) {
            self.pacing.redraw();
        }
    }

    /// The game has gone back to before the move already. This shows that, and why.
    pub(super) fn roll_back(&mut self, fault: Fault) {
        let Attempt { session, mode, .. } = &self.attempt;
        self.show_fault(crate::harness::with_command(fault, session, self.fault_file.as_deref(), mode.sources.specs()));
    }

    pub(super) fn show_fault(&mut self, fault: Fault) {
        self.faults.fail_move(fault);
        self.clock.forget();
        self.lock();
        self.snap();
    }

    /// The line that `play --trace` prints.
    pub(super) fn trace(&self, shell: &mut Shell) {
        let Some(trace) = &mut shell.trace else { return };
        let layout = self.scene.layout(shell.window);
        let game = self.attempt.game();
        let world = game.world();
        let rules = game.rules();
        trace(json!({
            "board": rules.legend.write_board(world.board()),
            "score": world.score(),
            "status": world.status(),
            "screen": world.screen_name(),
            "legal_moves": game.legal_moves().iter().map(|legal| legal.text(rules)).collect::<Vec<_>>(),
            "moves": self.attempt.session.record().entries().map(|entry| &*entry.text).collect::<Vec<_>>(),
            "error": self.faults.shown().map(Fault::to_string),
            "view": { "x": layout.board.x as i64, "y": layout.board.y as i64, "cell": layout.cell as i64 },
        }));
    }
}
