//! Where each thing on the panels goes.

use crate::engine::{HudItem, HudKind};
use crate::view::layout::PADDING;
use crate::view::scene::Readout;
use crate::view::{Layout, Rect};

const GAP: f32 = 8.0;
/// About as many letters as fill a line of the panel.
const LETTERS_IN_A_LINE: usize = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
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

pub struct Slots {
    /// The panel, as large as its contents need.
    pub panel: Rect,
    /// Each with its scale, which is the window's unless the panel is crowded.
    pub placed: Vec<(Slot, Rect, f32)>,
}

impl Slots {
    pub fn new(layout: &Layout, readout: &Readout) -> Self {
        let (unit, padding) = (layout.unit, PADDING * layout.unit);
        let counters = [readout.moves.map(|_| Slot::Moves), readout.seconds.map(|_| Slot::Time), Some(Slot::Wave)];
        let counters = counters.into_iter().flatten();
        let stars = (!readout.stars.is_empty()).then_some(Slot::Stars);
        let goals = (0..readout.goals.len()).map(Slot::Goal);
        let mut slots = Self { panel: layout.panel, placed: Vec::new() };
        let mut rows = vec![vec![Slot::Title]];
        if layout.is_tall() {
            rows.push([Slot::Score].into_iter().chain(counters).collect());
            rows.extend(goals.chain(stars).collect::<Vec<_>>().chunks(4).map(<[_]>::to_vec));
            let mut tray = layout.tray.inset(padding);
            tray.cut_bottom(layout.toolbar.h + GAP * unit);
            slots.stack(&item_rows(&readout.items, true), readout, tray, unit);
        } else {
            let mut counters: Vec<Slot> = counters.collect();
            // The wave count alone does not deserve a row.
            let beside_score = if counters.len() == 1 { counters.pop() } else { None };
            rows.push([Slot::Score].into_iter().chain(beside_score).collect());
            rows.extend(stars.map(|stars| vec![stars]).into_iter().chain((!counters.is_empty()).then_some(counters)));
            rows.extend(goals.map(|goal| vec![goal]).chain(item_rows(&readout.items, false)));
            let spare =
                layout.panel.h - 2.0 * padding - unit * heights(&rows, readout).map(|row| row + GAP).sum::<f32>();
            if !readout.hint.is_empty() && spare >= height(Slot::Hint, readout) * unit {
                rows.push(vec![Slot::Hint]);
            }
        }
        let used = slots.stack(&rows, readout, layout.panel.inset(padding), unit);
        let height = (used + 2.0 * padding).round().min(layout.panel.h);
        // A tall window keeps the panel against the board.
        let shift = if layout.is_tall() { layout.panel.h - height } else { 0.0 };
        let in_panel = rows.iter().map(Vec::len).sum();
        slots.placed.iter_mut().rev().take(in_panel).for_each(|(_, rect, _)| rect.y += shift);
        slots.panel = Rect { h: height, ..layout.panel.offset(0.0, shift) };
        slots
    }

    pub fn item_rect(&self, index: usize) -> Option<Rect> {
        self.placed.iter().find(|(slot, ..)| *slot == Slot::Item(index)).map(|(_, rect, _)| *rect)
    }

    /// Places rows from the top of `room`, shrinking them if need be. Returns the height used.
    fn stack(&mut self, rows: &[Vec<Slot>], readout: &Readout, mut room: Rect, unit: f32) -> f32 {
        let needed = (heights(rows, readout).map(|row| row + GAP).sum::<f32>() - GAP).max(1.0);
        let scale = unit.min(room.h / needed);
        for (row, height) in rows.iter().zip(heights(rows, readout)) {
            let mut strip = room.cut_top(height * scale);
            room.cut_top(GAP * scale);
            let share = |slot: &Slot| if *slot == Slot::Score { 2.1 } else { 1.0 };
            let width = (strip.w - GAP * scale * (row.len() as f32 - 1.0)) / row.iter().map(share).sum::<f32>();
            for slot in row {
                self.placed.push((*slot, strip.cut_left(width * share(slot)).round(), scale));
                strip.cut_left(GAP * scale);
            }
        }
        needed * scale
    }
}

/// Items share a row with those of their own sort, where there is width for it.
fn item_rows(items: &[HudItem], wide: bool) -> Vec<Vec<Slot>> {
    let is_button = |item: &HudItem| matches!(item.kind, HudKind::Button { .. });
    let (mut rows, mut first) = (Vec::new(), 0);
    for run in items.chunk_by(|a, b| wide && is_button(a) == is_button(b)) {
        let slots: Vec<Slot> = (first..first + run.len()).map(Slot::Item).collect();
        // Four make two rows of two, rather than three and one.
        rows.extend(slots.chunks(run.len().div_ceil(run.len().div_ceil(3))).map(<[_]>::to_vec));
        first += run.len();
    }
    rows
}

fn heights<'a>(rows: &'a [Vec<Slot>], readout: &'a Readout) -> impl Iterator<Item = f32> {
    rows.iter().map(|row| row.iter().map(|&slot| height(slot, readout)).fold(0.0, f32::max))
}

/// In units.
fn height(slot: Slot, readout: &Readout) -> f32 {
    let lines = |text: &str, most: usize| text.chars().count().div_ceil(LETTERS_IN_A_LINE).clamp(1, most) as f32;
    match slot {
        Slot::Title if readout.chapter.is_empty() => 40.0,
        Slot::Title => 54.0,
        Slot::Score | Slot::Moves | Slot::Time | Slot::Wave => 76.0,
        Slot::Stars => 36.0,
        Slot::Goal(_) => 58.0,
        Slot::Hint => 22.0 * (lines(&readout.hint, 5) + 0.6),
        Slot::Item(index) => match &readout.items[index].kind {
            HudKind::Label { value: None } => 8.0 + 22.0 * lines(&readout.items[index].text, 4),
            HudKind::Label { .. } => 30.0,
            HudKind::Bar { .. } => 42.0,
            HudKind::Button { detail: Some(detail), .. } => 42.0 + 18.0 * lines(detail, 3),
            HudKind::Button { .. } => 50.0,
        },
    }
}
