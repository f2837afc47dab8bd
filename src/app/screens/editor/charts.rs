//! Draws the bots' findings. Rates are from 0 to 1.

use crate::board::{Pos, Tiling};
use crate::language::Phrase;
use crate::sim::Estimate;
use crate::view::palette::{ACCENT, AMBER, GOLD, INK, MUTED, PALE_GOLD};
use crate::view::{Canvas, Color, Kit, Point, Rect, Style};

/// In units.
const LABEL: f32 = 14.0;
const PADDING: f32 = 5.0;
const WIDEST_BAR: f32 = 26.0;

const BAR: Color = Color::hex(0x8f7cf5);

pub struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    pub kit: &'a mut Kit,
    pub unit: f32,
}

impl Pen<'_> {
    /// Where between 0 and 1 the true rate lies.
    pub fn interval(&mut self, rect: Rect, estimate: Option<Estimate>) {
        let track = rect.pad(0.0, rect.h / 4.0);
        self.canvas.round_rect(track, track.h / 2.0, INK.alpha(0.7));
        let Some(estimate) = estimate else { return };
        let x_of = |rate: f64| track.x + track.w * rate as f32;
        let [low, high] = estimate.interval().map(x_of);
        self.canvas.round_rect(Rect { x: low, w: high - low, ..track }, track.h / 2.0, BAR);
        self.canvas.disc(Point::new(x_of(estimate.win_rate()), track.center().y), rect.h / 2.0, GOLD);
    }

    /// `rates` are those with 1, 2, ... moves.
    pub fn by_limit(&mut self, rect: Rect, rates: &[f64], limit: Option<u32>, wanted: f64) {
        let rates: Vec<Option<f64>> = rates.iter().copied().map(Some).collect();
        let plot = self.bars(rect, &rates, limit.map(|limit| limit as usize - 1));
        let y = plot.bottom() - plot.h * wanted as f32;
        self.canvas.line(Point::new(plot.x, y), Point::new(plot.right(), y), self.unit.max(1.0), PALE_GOLD.alpha(0.55));
    }

    pub fn curve(&mut self, rect: Rect, rates: &[Option<f64>], current: usize) {
        self.bars(rect, rates, Some(current));
    }

    /// Numbers the first, the last and the one that stands out. Returns where the bars lie.
    fn bars(&mut self, rect: Rect, rates: &[Option<f64>], marked: Option<usize>) -> Rect {
        let mut plot = self.plate(rect);
        let labels = plot.cut_bottom(LABEL * self.unit);
        let pitch = (plot.w / rates.len().max(1) as f32).min(WIDEST_BAR * self.unit);
        let x_of = |index: usize| plot.x + pitch * (index as f32 + 0.5);
        // Of more bars than pixels, one in so many is enough.
        let stride = (pitch.recip().ceil() as usize).max(1);
        for index in (0..rates.len()).step_by(stride).chain(marked) {
            let Some(&Some(rate)) = rates.get(index) else { continue };
            let (width, height) = ((pitch * 0.8).max(1.0), (plot.h * rate as f32).max(self.unit));
            let bar = Rect::new(x_of(index) - width / 2.0, plot.bottom() - height, width, height);
            self.canvas.round_rect(bar, 0.0, if Some(index) == marked { GOLD } else { BAR });
        }
        let room = 2.0 * LABEL * self.unit;
        let is_clear = |index: &usize| marked.is_none_or(|marked| (x_of(marked) - x_of(*index)).abs() > room * 0.7);
        let ends = [0, rates.len().saturating_sub(1)].into_iter().filter(is_clear).map(|index| (index, MUTED));
        for (index, color) in ends.chain(marked.map(|index| (index, GOLD))).filter(|(index, _)| *index < rates.len()) {
            let place = Rect::around(Point::new(x_of(index), labels.center().y + 2.0 * self.unit), room, labels.h);
            let number = self.kit.say(&Phrase::from(index + 1));
            self.kit.fonts.line(self.canvas, &number, place.moved_into(rect), Style::new(LABEL * self.unit, color));
        }
        plot
    }

    /// `rows` count the pieces that were cleared in each cell.
    pub fn heat(&mut self, rect: Rect, rows: &[Vec<Option<u64>>], tiling: Tiling) {
        let plot = self.plate(rect);
        let extent = tiling.extent([rows.first().map_or(1, Vec::len) as u8, rows.len().max(1) as u8]);
        let cell = (plot.w / extent.x).min(plot.h / extent.y);
        let corner = plot.center() - extent * (cell / 2.0);
        let most = rows.iter().flatten().flatten().max().map_or(1, |&most| most.max(1));
        for (y, row) in (0..).zip(rows) {
            for (x, count) in (0..).zip(row).filter_map(|(x, count)| Some((x, (*count)?))) {
                let place = Rect::around(corner + tiling.center_of(Pos::new(x, y)) * cell, cell * 0.9, cell * 0.9);
                let radius = cell * if tiling.is_square() { 0.12 } else { 0.45 };
                self.canvas.round_rect(place, radius, warmth(count as f32 / most as f32));
            }
        }
    }

    /// Returns the room on it.
    fn plate(&mut self, rect: Rect) -> Rect {
        self.canvas.round_rect(rect.round(), PADDING * self.unit, INK.alpha(0.55));
        rect.inset(PADDING * self.unit)
    }
}

/// It gets lighter all the way, so that it reads without telling colors apart.
fn warmth(share: f32) -> Color {
    ACCENT
        .darker(0.55)
        .mix(Color::hex(0xd6457a), share * 2.5)
        .mix(AMBER, share * 2.5 - 1.0)
        .mix(PALE_GOLD, share * 5.0 - 4.0)
}
