//! Short messages that lie over any screen for a while, and never take a click.

use std::io::Write;

use crate::fault::Fault;
use crate::view::palette::{BAD, GOLD, INK, TEXT};
use crate::view::{Canvas, Kit, Point, Rect, Style};

const MOST_SHOWN: usize = 3;
const MOST_WAITING: usize = 20;
/// In characters.
const LONGEST: usize = 400;
/// A notice stays for one of these, and for as long as it takes to read.
const REMARK_SECONDS: f32 = 1.5;
const WARNING_SECONDS: f32 = 5.0;
const LETTERS_A_SECOND: f32 = 20.0;
/// In units.
const TEXT_SIZE: f32 = 20.0;
const MARGIN: f32 = 12.0;
const WIDEST: f32 = 860.0;

/// Writes a fault to standard error, which may be closed.
pub fn report(fault: &Fault) {
    if cfg!(test) {
        // The test harness captures only this.
        eprintln!("{fault}");
    } else {
        let _ = writeln!(std::io::stderr(), "{fault}");
    }
}

struct Notice {
    text: String,
    is_warning: bool,
    seconds_left: f32,
}

#[derive(Default)]
pub struct Notices {
    /// The first few are shown, and the rest wait their turn.
    queue: Vec<Notice>,
    changed: bool,
}

impl Notices {
    /// Replaces what was last said this way.
    pub fn say(&mut self, text: &str) {
        self.queue.retain(|notice| notice.is_warning);
        self.add(text, false);
    }

    /// Also writes the whole report to standard error.
    pub fn warn(&mut self, fault: &Fault) {
        let help = fault.0.help.as_ref().map(|help| format!(": {help}")).unwrap_or_default();
        if self.add(&format!("{}{help}", fault.message()), true) {
            report(fault);
        }
    }

    fn add(&mut self, text: &str, is_warning: bool) -> bool {
        let text: String = text.chars().take(LONGEST).collect();
        if self.queue.len() == MOST_WAITING || self.queue.iter().any(|notice| notice.text == text) {
            return false;
        }
        let least = if is_warning { WARNING_SECONDS } else { REMARK_SECONDS };
        let seconds_left = least + text.len() as f32 / LETTERS_A_SECOND;
        self.queue.push(Notice { text, is_warning, seconds_left });
        self.changed = true;
        true
    }

    /// Returns whether they must be drawn again.
    pub fn tick(&mut self, seconds: f32) -> bool {
        let before = self.queue.len();
        for notice in self.queue.iter_mut().take(MOST_SHOWN) {
            notice.seconds_left -= seconds;
        }
        self.queue.retain(|notice| notice.seconds_left > 0.0);
        std::mem::take(&mut self.changed) || self.queue.len() != before
    }

    #[cfg(test)]
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.queue.iter().map(|notice| notice.text.as_str())
    }

    pub fn draw(&self, canvas: &mut Canvas, kit: &mut Kit) {
        let window = canvas.bounds();
        let unit = Kit::unit(window);
        let style = Style::new(TEXT_SIZE * unit, TEXT).regular();
        let margin = MARGIN * unit;
        let widest = (window.w - 6.0 * margin).min(WIDEST * unit);
        let mut top = margin / 2.0;
        for notice in self.queue.iter().take(MOST_SHOWN) {
            let lines = kit.fonts.wrap(&notice.text, widest, style);
            let width = lines.iter().map(|line| kit.fonts.width(line, style)).fold(0.0, f32::max) + 2.0;
            let height = lines.len() as f32 * style.line_height() + 1.0;
            let text = Rect::around(Point::new(window.center().x, top + (margin + height) / 2.0), width, height);
            let plate = text.pad(-2.0 * margin, -margin / 2.0).round();
            canvas.round_rect(plate, margin * 1.5, INK.alpha(0.94));
            canvas.round_outline(
                plate,
                margin * 1.5,
                (2.0 * unit).max(1.0),
                if notice.is_warning { BAD } else { GOLD },
            );
            kit.fonts.paragraph(canvas, &notice.text, text, style);
            top = plate.bottom() + margin / 2.0;
        }
    }
}
