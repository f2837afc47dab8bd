//! The room that is kept above and below the board for the scripts' items.
//!
//! It is judged with no font, so that the board lies in the same place in every language, and in a game it only ever
//! grows, so that the board does not move to and fro. The items are fitted into it.

use crate::engine::{Item, ItemKind, Place, TextStyle};

// In units.
/// A picture of `size = 1`.
pub const ITEM_CELL: f32 = 68.0;
pub const LARGEST_BAND_PICTURE: f32 = 170.0;
const TALLEST_BAND: f32 = 200.0;
const PADDING: f32 = 24.0;
const GAP: f32 = 7.0;
const LABEL: f32 = 38.0;
const BAR: f32 = 42.0;
const BUTTON: f32 = 48.0;
const LINE: f32 = 24.0;
const TITLE: f32 = 38.0;
const CARD_PADDING: f32 = 16.0;

/// About as many letters as fill a band's line.
const LETTERS_IN_A_LINE: usize = 60;

/// Heights are in units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bands {
    pub above: f32,
    pub below: f32,
    /// Something has been put at the side.
    pub has_side: bool,
}

impl Bands {
    pub fn grown_for(self, items: &[Item]) -> Self {
        let needed = |place: Place| {
            let lines = items.chunk_by(share_a_line).filter(|line| line[0].place == place);
            let height: f32 = lines.map(|line| side_by_side(line, LETTERS_IN_A_LINE) + GAP).sum();
            if height > 0.0 { (height - GAP + PADDING).min(TALLEST_BAND) } else { 0.0 }
        };
        Self {
            above: self.above.max(needed(Place::Above)),
            below: self.below.max(needed(Place::Below)),
            has_side: self.has_side || items.iter().any(|item| item.place == Place::Side),
        }
    }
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
