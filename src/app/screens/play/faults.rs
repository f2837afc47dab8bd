//! The errors of a game's scripts, and the plate that shows one over the foot of the window.

use super::action::PlayAction;
use crate::app::notices::report;
use crate::fault::Fault;
use crate::platform::Command;
use crate::ui::Page;
use crate::view::palette::{BAD, GOLD, MUTED, TEXT};
use crate::view::{Canvas, Color, Kit, Rect, Style};

/// On screen. Standard error gets all of a report.
const MOST_LINES: usize = 9;
/// The help and the command come last, and are kept when lines are left out.
const LAST_LINES: usize = 2;
const LONGEST_LINE: usize = 240;
const PLATE: Color = Color::hex(0x22060e).alpha(0.92);
/// In units.
const TEXT_SIZE: f32 = 18.0;
const MARGIN: f32 = 12.0;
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
        let lines = self.lines(&error);
        let unit = page.unit;
        let window = page.window;
        page.name(&error, window);
        page.paint(|canvas, kit| draw_plate(canvas, kit, &lines, window, unit));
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
        let kept = match (&self.in_move, &self.in_load) {
            (Some(_), _) => "The move was taken back.",
            (None, Some(_)) => "The last good rules play on.",
            (None, None) => "The game plays on.",
        };
        lines.push(format!("{kept} Save the script to try again. E folds this away."));
        lines
    }
}

fn draw_plate(canvas: &mut Canvas, kit: &mut Kit, lines: &[String], window: Rect, unit: f32) {
    let plain = Style::new((TEXT_SIZE * unit).max(SMALLEST_TEXT), TEXT).regular().left();
    let margin = MARGIN * unit;
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let style = match index {
            0 => Style::new(plain.size * 1.1, BAD.lighter(0.55)).left(),
            _ if index + 1 == lines.len() => Style { color: MUTED, ..plain },
            _ if line.starts_with("help:") => Style { color: GOLD, ..plain },
            _ => plain,
        };
        for row in kit.fonts.wrap(line, window.w - 4.0 * margin, style) {
            rows.push((row, style));
        }
    }
    let height = rows.len() as f32 * plain.line_height() + 2.0 * margin;
    let mut plate = Rect::new(window.x, window.bottom() - height, window.w, height).round();
    canvas.fill(plate, PLATE);
    canvas.fill(plate.cut_top((3.0 * unit).max(2.0)), BAD);
    let mut room = plate.pad(2.0 * margin, margin * 0.8);
    for (row, style) in rows {
        kit.fonts.line(canvas, row, room.cut_top(plain.line_height()), style);
    }
}
