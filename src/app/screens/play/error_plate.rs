//! Shows a script's error over the foot of the window.

use super::controls::Action;
use super::live::Live;
use crate::app::ui::Page;
use crate::fault::Fault;
use crate::view::palette::{BAD, GOLD, MUTED, TEXT};
use crate::view::{Color, Rect, Style};

/// On screen. Standard error gets all of a report.
const MOST_LINES: usize = 9;
const LONGEST_LINE: usize = 240;

impl Live {
    /// It takes no clicks, so the game under it stays playable.
    pub fn show_error(&self, page: &mut Page<Action>) {
        let Some(report) = self.error().map(Fault::to_string) else { return };
        let (unit, window) = (page.unit, page.window);
        let shortened = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line.to_owned(),
        };
        let mut lines: Vec<String> = report.lines().map(shortened).collect();
        if lines.len() > MOST_LINES {
            // The help and the command come last.
            lines.splice(MOST_LINES - 3..lines.len() - 2, ["  …".to_owned()]);
        }
        lines.truncate(if self.folded { 1 } else { MOST_LINES });
        let kept = match (&self.play_fault, &self.load_fault) {
            (Some(_), _) => "The move was taken back.",
            (None, Some(_)) => "The last good rules play on.",
            (None, None) => "The game plays on.",
        };
        let note = format!("{kept} Save the script to try again. E folds this away.");
        lines.extend((!self.folded).then_some(note));
        page.name(&report, window);
        page.paint(|canvas, kit| {
            let (plain, margin) = (Style::new((18.0 * unit).max(12.0), TEXT).regular().left(), 12.0 * unit);
            let style = |index: usize, line: &str| match index {
                0 => Style::new(plain.size * 1.1, BAD.lighter(0.55)).left(),
                _ if index + 1 == lines.len() => Style::new(plain.size, MUTED).regular().left(),
                _ if line.starts_with("help:") => Style::new(plain.size, GOLD).regular().left(),
                _ => plain,
            };
            let mut rows = Vec::new();
            for (index, line) in lines.iter().enumerate() {
                let wrapped = kit.fonts.wrap(line, window.w - 4.0 * margin, style(index, line));
                rows.extend(wrapped.into_iter().map(|row| (row, style(index, line))));
            }
            let height = rows.len() as f32 * plain.line_height() + 2.0 * margin;
            let mut plate = Rect::new(window.x, window.bottom() - height, window.w, height).round();
            canvas.fill(plate, Color::hex(0x22060e).alpha(0.92));
            canvas.fill(plate.cut_top((3.0 * unit).max(2.0)), BAD);
            let mut room = plate.pad(2.0 * margin, margin * 0.8);
            rows.into_iter()
                .for_each(|(row, style)| kit.fonts.line(canvas, row, room.cut_top(plain.line_height()), style));
        });
    }
}
