//! Short messages that lie over any screen for a while, and never take a click.

use crate::fault::Fault;
use crate::view::palette::{BAD, GOLD, INK, TEXT};
use crate::view::{Canvas, Kit, Point, Rect, Style};

const MOST_SHOWN: usize = 3;
const MOST_WAITING: usize = 20;
const LONGEST: usize = 400;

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
        if self.add(fault.message(), true) {
            super::report(fault);
        }
    }

    fn add(&mut self, text: &str, is_warning: bool) -> bool {
        let text: String = text.chars().take(LONGEST).collect();
        if self.queue.len() == MOST_WAITING || self.queue.iter().any(|notice| notice.text == text) {
            return false;
        }
        let seconds_left = if is_warning { 5.0 } else { 1.5 } + text.len() as f32 / 20.0;
        self.queue.push(Notice { text, is_warning, seconds_left });
        self.changed = true;
        true
    }

    /// Returns whether they must be drawn again.
    pub fn tick(&mut self, seconds: f32) -> bool {
        let before = self.queue.len();
        self.queue.iter_mut().take(MOST_SHOWN).for_each(|notice| notice.seconds_left -= seconds);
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
        let (style, margin) = (Style::new(20.0 * unit, TEXT).regular(), 12.0 * unit);
        let widest = (window.w - 6.0 * margin).min(860.0 * unit);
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
