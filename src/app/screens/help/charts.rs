//! The charts of a game's pieces and of its combos, from what its rules declare. Lengths are in units.

use std::sync::Arc;

use crate::board::{Cell, GemId, KindId, Layer, PieceId};
use crate::engine::Icon;
use crate::language::{Phrase, tr};
use crate::rules::{Combo, Rules};
use crate::ui::widgets::*;
use crate::view::palette::{GOLD, PALE_GOLD};

const PICTURE: f32 = 62.0;
const GEM_PICTURE: f32 = 50.0;

/// The gems, and then each kind that has a description.
pub fn pieces<A>(rules: &Arc<Rules>) -> Vec<Widget<A>> {
    let kinds = (0..=u8::MAX).map(KindId).zip(&rules.kinds);
    let described = kinds.filter_map(|(id, kind)| Some((id, &kind.title, kind.description.as_ref()?)));
    let entry = |(gem, (kind, title, text)): (usize, (KindId, &Phrase, &String))| {
        line([sample(rules, kind, gem, PICTURE)], title.clone(), text.into())
    };
    let gem = |gem: usize| {
        column([sample(rules, KindId::GEM, gem, GEM_PICTURE), strong(&rules.gems[gem].title, SMALL)]).gap(0.0).growing()
    };
    let entries: Vec<_> = described.enumerate().map(entry).collect();
    let gems = (!entries.is_empty()).then(|| tiles((0..rules.gems.len()).map(gem)).in_well().padded(10.0, 6.0));
    gems.into_iter().chain(entries).collect()
}

/// Each combo that has a description, with the first kind that will do for either side. Those of the kinds that were
/// declared first, which tend to be the simplest, come first.
pub fn combos<A>(rules: &Arc<Rules>) -> Vec<Widget<A>> {
    let described = |combo: &Combo| {
        let kinds = [combo.pair[0].iter().next()?, combo.pair[1].iter().next()?];
        Some((kinds, combo.titles.clone(), combo.description.clone()?))
    };
    let mut combos: Vec<_> = rules.combos.iter().filter_map(described).collect();
    combos.sort_by_key(|([first, second], ..)| (first.index().max(second.index()), first.index().min(second.index())));
    let entry = |(gem, (kinds, [first, second], text)): (usize, ([KindId; 2], [Phrase; 2], Phrase))| {
        let plus = strong(Phrase::verbatim("+"), LARGER).colored(GOLD);
        let pictures = [sample(rules, kinds[0], gem, PICTURE), plus, sample(rules, kinds[1], gem + 1, PICTURE)];
        line(pictures, tr!("{first} + {second}", first = first, second = second), text)
    };
    let entries: Vec<_> = combos.into_iter().enumerate().map(entry).collect();
    let advice = (!entries.is_empty()).then(|| muted(tr!("Swap these with each other. They need no match."), MEDIUM));
    advice.into_iter().chain(entries).collect()
}

fn line<A>(pictures: impl IntoIterator<Item = Widget<A>>, name: Phrase, text: Phrase) -> Widget<A> {
    let words = column([strong(name, MEDIUM).colored(PALE_GOLD).left(), body(text, SMALL).left()]).gap(-2.0);
    row([row(pictures).gap(2.0), words.growing()]).gap(14.0).in_well().padded(10.0, 5.0)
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
