//! The errors of a game's scripts, and the plate that shows one over the foot of the window.

use super::action::PlayAction;
use crate::app::notices::report;
use crate::fault::Fault;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::{BAD, GOLD, MUTED};
use crate::view::{Color, Point};

/// On screen. Standard error gets all of a report.
const MOST_LINES: usize = 9;
/// The help and the command come last, and are kept when lines are left out.
const LAST_LINES: usize = 2;
const LONGEST_LINE: usize = 240;
const PLATE: Color = Color::hex(0x22060e).alpha(0.92);
/// In units.
const TEXT_SIZE: f32 = 18.0;
const MARGIN: f32 = 6.0;
/// In pixels.
const SMALLEST_TEXT: f32 = 12.0;

/// Each is also written to standard error, when it is new.
#[derive(Default)]
pub struct ScriptFaults {
    /// Stays until the next move, or the next edit.
    in_move: Option<Fault>,
    /// Stays until the scripts load again.
    in_load: Option<Fault>,
    /// From the scripts that only show things: the side panel, and the area of a tap.
    in_panel: Option<Fault>,
    /// The error shows only its first line, to leave the board in view.
    is_folded: bool,
}

impl ScriptFaults {
    pub fn shown(&self) -> Option<&Fault> {
        self.in_move.as_ref().or(self.in_load.as_ref()).or(self.in_panel.as_ref())
    }

    pub fn fail_move(&mut self, fault: Fault) {
        if self.in_move.as_ref().is_none_or(|shown| shown.message() != fault.message()) {
            report(&fault);
        }
        self.in_move = Some(fault);
        self.is_folded = false;
    }

    pub fn has_failed_move(&self) -> bool {
        self.in_move.is_some()
    }

    pub fn forget_move(&mut self) {
        self.in_move = None;
    }

    pub fn fail_load(&mut self, fault: Fault) {
        report(&fault);
        self.in_load = Some(fault);
        self.is_folded = false;
    }

    pub fn has_failed_load(&self) -> bool {
        self.in_load.is_some()
    }

    pub fn forget_load(&mut self) {
        self.in_load = None;
    }

    pub fn has_failed_panel(&self) -> bool {
        self.in_panel.is_some()
    }

    /// Returns whether that is a change.
    pub fn set_panel(&mut self, fault: Option<Fault>) -> bool {
        if fault == self.in_panel {
            return false;
        }
        if let Some(fault) = &fault {
            report(fault);
        }
        self.in_panel = fault;
        true
    }

    pub fn toggle_fold(&mut self) {
        self.is_folded = !self.is_folded;
    }

    /// The plate takes no clicks, so the game under it stays playable.
    pub fn describe(&self, page: &mut Page<PlayAction>) {
        page.shortcut(Command::FoldError, PlayAction::FoldError);
        let Some(error) = self.shown().map(Fault::to_string) else { return };
        let size = TEXT_SIZE.max(SMALLEST_TEXT / page.unit);
        let line = |(index, line): (usize, String)| match index {
            0 => strong(Phrase::verbatim(line), size * 1.1).fitting(TextFit::Wraps).colored(BAD.lighter(0.55)).left(),
            _ if line.starts_with("help:") => body(Phrase::verbatim(line), size).colored(GOLD).left(),
            _ => body(Phrase::verbatim(line), size).left(),
        };
        let advice = (!self.is_folded).then(|| body(self.advice(), size).colored(MUTED).left());
        let lines = column(self.lines(&error).into_iter().enumerate().map(line)).with(advice).gap(0.0);
        let plate = lines.on_surface(Surface::Plate { fill: PLATE, rim: BAD }).padded(20.0, 12.0).width(f32::INFINITY);
        let room = page.window.inset(MARGIN * page.unit);
        let placed = page.place("fault", room, Point::new(room.center().x, room.bottom()), plate);
        page.describe(&Phrase::verbatim(error), placed.rect);
    }

    fn advice(&self) -> Phrase {
        let kept = match (&self.in_move, &self.in_load) {
            (Some(_), _) => tr!("The move was taken back."),
            (None, Some(_)) => tr!("The last good rules play on."),
            (None, None) => tr!("The game plays on."),
        };
        Phrase::joined(" ", [kept, tr!("Save the script to try again. E folds this away.")])
    }

    fn lines(&self, error: &str) -> Vec<String> {
        let shortened = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line.to_owned(),
        };
        let mut lines: Vec<String> = error.lines().map(shortened).collect();
        if self.is_folded {
            lines.truncate(1);
            return lines;
        }
        if lines.len() > MOST_LINES {
            lines.splice(MOST_LINES - LAST_LINES - 1..lines.len() - LAST_LINES, ["  …".to_owned()]);
        }
        lines
    }
}
