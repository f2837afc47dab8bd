//! The charts of a game's pieces and of its combos, from what its rules declare. Lengths are in units.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::mode::Mode;
use crate::board::{Cell, GemId, KindId, KindSet, Layer, PieceId};
use crate::engine::Icon;
use crate::language::{Phrase, tr};
use crate::rules::{Combo, Rules};
use crate::ui::widgets::*;
use crate::view::palette::{GOLD, PALE_GOLD};

const PICTURE: f32 = 62.0;
const GEM_PICTURE: f32 = 50.0;

/// A line of a chart.
struct Entry<A> {
    name: Phrase,
    line: Widget<A>,
}

/// The gems, and then each kind that has a description. Those `in_view` come first, as they are what the player wonders
/// about.
pub fn pieces<A>(modes: &[Rc<Mode>], in_view: &KindSet) -> Vec<Widget<A>> {
    let rules = &modes[0].rules;
    let gem = |gem: usize| {
        column([sample(rules, KindId::GEM, gem, GEM_PICTURE), strong(&rules.gems[gem].title, SMALL)]).gap(0.0).growing()
    };
    let lines = chart(modes, |rules| piece_entries(rules, in_view));
    let gems = (!lines.is_empty()).then(|| tiles((0..rules.gems.len()).map(gem)).in_well().padded(10.0, 6.0));
    gems.into_iter().chain(lines).collect()
}

pub fn combos<A>(modes: &[Rc<Mode>]) -> Vec<Widget<A>> {
    let lines = chart(modes, combo_entries);
    let advice = (!lines.is_empty()).then(|| muted(tr!("Swap these with each other. They need no match."), MEDIUM));
    advice.into_iter().chain(lines).collect()
}

/// All entries of the first mode, and then what each other one adds, under its name.
fn chart<A>(modes: &[Rc<Mode>], entries_of: impl Fn(&Arc<Rules>) -> Vec<Entry<A>>) -> Vec<Widget<A>> {
    let mut known = Vec::new();
    let mut lines = Vec::new();
    for (index, mode) in modes.iter().enumerate() {
        let mut entries = entries_of(&mode.rules);
        entries.retain(|entry| !known.contains(&entry.name));
        if index > 0 && !entries.is_empty() {
            lines.push(heading(&mode.rules.title, LARGER));
        }
        for Entry { name, line } in entries {
            known.push(name);
            lines.push(line);
        }
    }
    lines
}

fn piece_entries<A>(rules: &Arc<Rules>, in_view: &KindSet) -> Vec<Entry<A>> {
    let kinds = (0..=u8::MAX).map(KindId).zip(&rules.kinds);
    let mut described: Vec<_> =
        kinds.filter_map(|(id, kind)| Some((id, &kind.title, kind.description.as_ref()?))).collect();
    described.sort_by_key(|&(kind, ..)| !in_view.contains(kind));
    let entry = |(gem, (kind, title, text)): (usize, (KindId, &Phrase, &String))| {
        Entry::new([sample(rules, kind, gem, PICTURE)], title.clone(), text.into())
    };
    described.into_iter().enumerate().map(entry).collect()
}

/// Each combo that has a description, with the first kind that will do for either side. Those of the kinds that were
/// declared first, which tend to be the simplest, come first.
fn combo_entries<A>(rules: &Arc<Rules>) -> Vec<Entry<A>> {
    let described = |combo: &Combo| {
        let kinds = [combo.pair[0].iter().next()?, combo.pair[1].iter().next()?];
        Some((kinds, combo.titles.clone(), combo.description.clone()?))
    };
    let mut combos: Vec<_> = rules.combos.iter().filter_map(described).collect();
    combos.sort_by_key(|([first, second], ..)| (first.index().max(second.index()), first.index().min(second.index())));
    let entry = |(gem, (kinds, [first, second], text)): (usize, ([KindId; 2], [Phrase; 2], Phrase))| {
        let plus = strong(Phrase::verbatim("+"), LARGER).colored(GOLD);
        let pictures = [sample(rules, kinds[0], gem, PICTURE), plus, sample(rules, kinds[1], gem + 1, PICTURE)];
        Entry::new(pictures, tr!("{first} + {second}", first = first, second = second), text)
    };
    combos.into_iter().enumerate().map(entry).collect()
}

impl<A> Entry<A> {
    fn new(pictures: impl IntoIterator<Item = Widget<A>>, name: Phrase, text: Phrase) -> Self {
        let words = column([strong(&name, MEDIUM).colored(PALE_GOLD).left(), body(text, SMALL).left()]).gap(-2.0);
        Self { name, line: row([row(pictures).gap(2.0), words.growing()]).gap(14.0).in_well().padded(10.0, 5.0) }
    }
}

fn sample<A>(rules: &Arc<Rules>, kind: KindId, gem: usize, side: f32) -> Widget<A> {
    icon(&Icon::Cell(cell_of(rules, kind, gem)), rules, side)
}

/// A kind as it looks on the board, on one of the gems if it needs one.
pub fn cell_of(rules: &Rules, kind: KindId, gem: usize) -> Cell {
    let tile = rules.legend.tile(kind);
    let mut cell = Cell::default();
    let gem = gem.checked_rem(rules.gems.len()).map(GemId::new).filter(|_| !rules.legend.kinds[kind.index()].gemless);
    match rules.kind(kind).layer {
        Layer::Piece => cell.piece = Some(rules.legend.piece(PieceId::MIN, tile, gem)),
        Layer::Under | Layer::Floor => cell.floor = Some(tile),
        Layer::Cover | Layer::Edge => cell.cover = Some(tile),
    }
    cell
}
