//! What scripts show, as lines of English that a fixture can expect and `run` can print.

use crate::board::Cell;
use crate::engine::{Icon, Item, ItemKind, OpenScreen};
use crate::language::Phrase;
use crate::rules::Rules;

pub fn screen_lines(rules: &Rules, screen: &OpenScreen) -> Vec<String> {
    screen.title.iter().map(Phrase::english).chain(item_lines(rules, &screen.items)).collect()
}

/// In reading order, with what each item copies, and its tip, after what it shows by itself.
pub fn item_lines(rules: &Rules, items: &[Item]) -> Vec<String> {
    let with_tip = |item: &Item| {
        let unseen = item.copied().into_iter().chain(&item.tip).map(Phrase::english);
        own_lines(rules, item).into_iter().chain(unseen).collect::<Vec<_>>()
    };
    Item::all(items).flat_map(with_tip).collect()
}

fn own_lines(rules: &Rules, item: &Item) -> Vec<String> {
    let row = |cells: &[Cell]| cells.iter().map(|cell| rules.legend.write_cell(cell)).collect::<Vec<_>>().join(" ");
    let line = match &item.kind {
        ItemKind::Bar { text, value: Some(value), .. } if value.is_empty() => text.english(),
        ItemKind::Label { text, value: Some(value), .. } | ItemKind::Bar { text, value: Some(value), .. } => {
            format!("{}: {}", text.english(), value.english())
        }
        ItemKind::Bar { text, have, need, .. } => format!("{}: {have}/{need}", text.english()),
        ItemKind::Picture { icon: Icon::Picture(path), .. } => path.clone(),
        ItemKind::Picture { icon: Icon::Cell(cell) | Icon::Kind(cell), .. } => rules.legend.write_cell(cell),
        ItemKind::Board { columns, cells, .. } => cells.chunks(*columns).map(row).collect::<Vec<_>>().join("/"),
        _ => return item.phrases().map(Phrase::english).collect(),
    };
    vec![line]
}
