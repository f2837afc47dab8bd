//! The room that is kept above and below the board for what a game shows.
//!
//! It is judged with no font, so that the board lies in the same place in every language, and in a game it only ever
//! grows, so that the board does not move to and fro. The items are fitted into it.

use crate::engine::{Item, ItemKind, Place, TextStyle};
use crate::rules::{GameKey, KeyBinding};

// In units.
/// A picture of `size = 1`.
pub const ITEM_CELL: f32 = 68.0;
pub const LARGEST_BAND_PICTURE: f32 = 170.0;
const TALLEST_BAND: f32 = 200.0;
const TALLEST_TRAY: f32 = 210.0;
const PADDING: f32 = 24.0;
const GAP: f32 = 7.0;
const LABEL: f32 = 38.0;
const BAR: f32 = 42.0;
const BUTTON: f32 = 48.0;
const LINE: f32 = 24.0;
const TITLE: f32 = 38.0;
const CARD_PADDING: f32 = 16.0;
/// The lines of the panel in a tall window.
const PANEL_TITLE: f32 = 60.0;
const PANEL_NUMBERS: f32 = 82.0;
const PANEL_PROGRESS: f32 = 66.0;

/// About as many letters as fill a band's line.
const LETTERS_IN_A_LINE: usize = 60;
const ITEMS_IN_A_TRAYS_LINE: usize = 3;

/// Heights are in units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bands {
    pub above: f32,
    pub below: f32,
    /// In a tall window, the panel lies above the board, and the items of the side lie in the tray below it.
    pub panel: f32,
    pub tray: f32,
    /// How many lines of buttons the game's keys take, in a wide window.
    pub key_lines: u8,
}

/// Which lines the panel has, beside its title.
pub struct PanelLines {
    pub numbers: bool,
    pub progress: bool,
}

impl Bands {
    pub fn grown_for(self, items: &[Item], panel: PanelLines, keys: &[KeyBinding]) -> Self {
        let lines = |place: Place| items.chunk_by(share_a_line).filter(move |line| line[0].place == place);
        let line_height = |line: &[Item]| side_by_side(line, LETTERS_IN_A_LINE) + GAP;
        let band = |place: Place| match lines(place).map(line_height).sum::<f32>() {
            0.0 => 0.0,
            height => (height - GAP + PADDING).min(TALLEST_BAND),
        };
        let tray: f32 = lines(Place::Side).flat_map(|line| line.chunks(ITEMS_IN_A_TRAYS_LINE)).map(line_height).sum();
        let line = |is_shown: bool, height: f32| if is_shown { height } else { 0.0 };
        let panel = PANEL_TITLE + line(panel.numbers, PANEL_NUMBERS) + line(panel.progress, PANEL_PROGRESS);
        Self {
            above: self.above.max(band(Place::Above)),
            below: self.below.max(band(Place::Below)),
            panel: self.panel.max(panel),
            tray: self.tray.max(line(tray > 0.0, tray + GAP).min(TALLEST_TRAY)),
            key_lines: key_lines(keys).count() as u8,
        }
    }

    /// All made lower alike, if need be, so that together they take no more than `height`.
    pub fn within(self, height: f32) -> Self {
        let share = (height / (self.above + self.below + self.panel + self.tray)).min(1.0);
        Self {
            above: self.above * share,
            below: self.below * share,
            panel: self.panel * share,
            tray: self.tray * share,
            ..self
        }
    }
}

/// The arrows have one line of buttons, and the other keys another.
pub fn key_lines(keys: &[KeyBinding]) -> impl Iterator<Item = &[KeyBinding]> {
    let is_arrow = |binding: &KeyBinding| matches!(binding.key, GameKey::Arrow(_));
    keys.chunk_by(move |a, b| is_arrow(a) == is_arrow(b))
}

/// Whether two top items of the hud go side by side, where there is width for that: those of one sort do.
pub fn share_a_line(first: &Item, second: &Item) -> bool {
    use ItemKind::{Bar, Button, Card, Label};
    let is_one_sort = matches!(
        (&first.kind, &second.kind),
        (Label { .. } | Bar { .. }, Label { .. } | Bar { .. })
            | (Button { .. }, Button { .. })
            | (Card { .. }, Card { .. })
    );
    is_one_sort && first.place == second.place
}

fn side_by_side(items: &[Item], letters: usize) -> f32 {
    let is_worded = |item: &&Item| !matches!(item.kind, ItemKind::Picture { .. } | ItemKind::Board { .. });
    let each = letters / items.iter().filter(is_worded).count().max(1);
    items.iter().map(|item| height(item, each.max(1))).fold(0.0, f32::max)
}

/// With so many `letters` in a line.
fn height(item: &Item, letters: usize) -> f32 {
    let stacked = |items: &[Item]| items.iter().map(|item| height(item, letters) + GAP).sum::<f32>() - GAP;
    match &item.kind {
        ItemKind::Label { .. } => LABEL,
        ItemKind::Bar { .. } => BAR,
        ItemKind::Button { detail, .. } => BUTTON + if detail.is_some() { LINE / 2.0 } else { 0.0 },
        ItemKind::Text { style: TextStyle::Title, .. } => TITLE,
        ItemKind::Text { text, .. } => LINE * text.english().chars().count().div_ceil(letters).max(1) as f32,
        ItemKind::Picture { size, .. } => (size * ITEM_CELL).min(LARGEST_BAND_PICTURE),
        ItemKind::Board { columns, cells, size } => size * ITEM_CELL * cells.len().div_ceil(*columns) as f32,
        ItemKind::Row(items) => side_by_side(items, letters),
        ItemKind::Column(items) => stacked(items),
        ItemKind::Grid { items, columns } => items.chunks(*columns).map(|line| side_by_side(line, letters) + GAP).sum(),
        ItemKind::Card { items, .. } => stacked(items) + CARD_PADDING,
    }
}
