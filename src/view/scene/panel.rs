//! Where each thing on the panels goes.

use super::readout::Readout;
use crate::engine::{Item, ItemKind};
use crate::view::layout::PADDING;

use crate::view::{Rect, ScreenLayout};

const GAP: f32 = 8.0;
/// About as many letters as fill a line of the panel.
const LETTERS_IN_A_LINE: usize = 28;
/// At most, in a tall window.
const GOALS_IN_A_ROW: usize = 4;
const ITEMS_IN_A_ROW: usize = 3;
/// How many times as wide as its neighbours the score is.
const SCORE_WIDTH: f32 = 2.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelPart {
    Title,
    Score,
    Stars,
    Moves,
    Time,
    Wave,
    Goal(usize),
    Item(usize),
    Hint,
}

pub struct PanelLayout {
    /// The panel, as large as its contents need.
    pub panel: Rect,
    /// Each with its scale, which is the window's unless the panel is crowded.
    pub placed: Vec<(PanelPart, Rect, f32)>,
}

impl PanelLayout {
    pub fn new(layout: &ScreenLayout, readout: &Readout) -> Self {
        let unit = layout.unit;
        let padding = PADDING * layout.unit;
        let counters =
            [readout.moves.map(|_| PanelPart::Moves), readout.seconds.map(|_| PanelPart::Time), Some(PanelPart::Wave)];
        let counters = counters.into_iter().flatten();
        let stars = (!readout.stars.is_empty()).then_some(PanelPart::Stars);
        let goals = (0..readout.goals.len()).map(PanelPart::Goal);
        let mut parts = Self { panel: layout.panel, placed: Vec::new() };
        let mut rows = vec![vec![PanelPart::Title]];
        if layout.is_tall() {
            rows.push([PanelPart::Score].into_iter().chain(counters).collect());
            rows.extend(goals.chain(stars).collect::<Vec<_>>().chunks(GOALS_IN_A_ROW).map(<[_]>::to_vec));
            let mut tray = layout.tray.inset(padding);
            tray.cut_bottom(layout.toolbar.h + GAP * unit);
            parts.stack(&item_rows(&readout.items, true), readout, tray, unit);
        } else {
            let mut counters: Vec<PanelPart> = counters.collect();
            // The wave count alone does not deserve a row.
            let beside_score = if counters.len() == 1 { counters.pop() } else { None };
            rows.push([PanelPart::Score].into_iter().chain(beside_score).collect());
            rows.extend(stars.map(|stars| vec![stars]).into_iter().chain((!counters.is_empty()).then_some(counters)));
            rows.extend(goals.map(|goal| vec![goal]).chain(item_rows(&readout.items, false)));
            let spare =
                layout.panel.h - 2.0 * padding - unit * heights(&rows, readout).map(|row| row + GAP).sum::<f32>();
            if !readout.hint.is_empty() && spare >= height(PanelPart::Hint, readout) * unit {
                rows.push(vec![PanelPart::Hint]);
            }
        }
        let used = parts.stack(&rows, readout, layout.panel.inset(padding), unit);
        let height = (used + 2.0 * padding).round().min(layout.panel.h);
        // A tall window keeps the panel against the board.
        let shift = if layout.is_tall() { layout.panel.h - height } else { 0.0 };
        let in_panel = rows.iter().map(Vec::len).sum();
        for (_, rect, _) in parts.placed.iter_mut().rev().take(in_panel) {
            rect.y += shift;
        }
        parts.panel = Rect { h: height, ..layout.panel.offset(0.0, shift) };
        parts
    }

    pub fn item_rect(&self, index: usize) -> Option<Rect> {
        self.placed.iter().find(|(part, ..)| *part == PanelPart::Item(index)).map(|(_, rect, _)| *rect)
    }

    /// Places rows from the top of `room`, shrinking them if need be. Returns the height used.
    fn stack(&mut self, rows: &[Vec<PanelPart>], readout: &Readout, mut room: Rect, unit: f32) -> f32 {
        let needed = (heights(rows, readout).map(|row| row + GAP).sum::<f32>() - GAP).max(1.0);
        let scale = unit.min(room.h / needed);
        for (row, height) in rows.iter().zip(heights(rows, readout)) {
            let mut strip = room.cut_top(height * scale);
            room.cut_top(GAP * scale);
            let share = |part: &PanelPart| if *part == PanelPart::Score { SCORE_WIDTH } else { 1.0 };
            let width = (strip.w - GAP * scale * (row.len() as f32 - 1.0)) / row.iter().map(share).sum::<f32>();
            for part in row {
                self.placed.push((*part, strip.cut_left(width * share(part)).round(), scale));
                strip.cut_left(GAP * scale);
            }
        }
        needed * scale
    }
}

/// Items share a row with those of their own sort, where there is width for it.
fn item_rows(items: &[Item], wide: bool) -> Vec<Vec<PanelPart>> {
    let is_button = |item: &Item| matches!(item.kind, ItemKind::Button { .. });
    let mut rows = Vec::new();
    let mut first = 0;
    for run in items.chunk_by(|a, b| wide && is_button(a) == is_button(b)) {
        let parts: Vec<PanelPart> = (first..first + run.len()).map(PanelPart::Item).collect();
        // Four make two rows of two, rather than three and one.
        rows.extend(parts.chunks(run.len().div_ceil(run.len().div_ceil(ITEMS_IN_A_ROW))).map(<[_]>::to_vec));
        first += run.len();
    }
    rows
}

fn heights<'a>(rows: &'a [Vec<PanelPart>], readout: &'a Readout) -> impl Iterator<Item = f32> {
    rows.iter().map(|row| row.iter().map(|&part| height(part, readout)).fold(0.0, f32::max))
}

/// In units.
fn height(part: PanelPart, readout: &Readout) -> f32 {
    let lines = |text: &str, most: usize| text.chars().count().div_ceil(LETTERS_IN_A_LINE).clamp(1, most) as f32;
    match part {
        PanelPart::Title if readout.chapter.is_empty() => 40.0,
        PanelPart::Title => 54.0,
        PanelPart::Score | PanelPart::Moves | PanelPart::Time | PanelPart::Wave => 76.0,
        PanelPart::Stars => 36.0,
        PanelPart::Goal(_) => 58.0,
        PanelPart::Hint => 22.0 * (lines(&readout.hint, 5) + 0.6),
        PanelPart::Item(index) => match &readout.items[index].kind {
            ItemKind::Label { value: None, text, .. } => 8.0 + 22.0 * lines(&text.english(), 4),
            ItemKind::Label { .. } => 30.0,
            ItemKind::Bar { .. } => 42.0,
            ItemKind::Button { detail: Some(detail), .. } => 42.0 + 18.0 * lines(&detail.english(), 3),
            _ => 50.0,
        },
    }
}
