//! Counts what is on a board, so that rules about absent kinds cost nothing.

use super::{Cell, KindId, Layer};

/// A set of kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KindSet([u64; 4]);

impl KindSet {
    fn toggle(&mut self, kind: KindId) {
        self.0[kind.index() / 64] ^= 1 << (kind.index() % 64);
    }

    #[inline]
    pub fn contains(&self, kind: KindId) -> bool {
        self.0[kind.index() / 64] >> (kind.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |shared, (ours, theirs)| shared | ours & theirs) != 0
    }
}

impl FromIterator<KindId> for KindSet {
    fn from_iter<I: IntoIterator<Item = KindId>>(kinds: I) -> Self {
        let mut set = Self::default();
        for kind in kinds {
            if !set.contains(kind) {
                set.toggle(kind);
            }
        }
        set
    }
}

/// Ordinary pieces come and go too often to be counted, and are taken to be always there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Census {
    counts: [u16; 256],
    pub present: KindSet,
    pub wilds: u16,
}

impl Default for Census {
    fn default() -> Self {
        Self { counts: [0; 256], present: [KindId::GEM].into_iter().collect(), wilds: 0 }
    }
}

impl Census {
    /// Adds what a cell holds, or with -1 takes it away.
    #[inline]
    pub fn note(&mut self, cell: &Cell, change: i16) {
        let is_notable = cell.piece.is_some_and(|piece| piece.kind != KindId::GEM || piece.is_wild());
        if is_notable || cell.floor.is_some() || cell.cover.is_some() {
            self.count(cell, change);
        }
    }

    fn count(&mut self, cell: &Cell, change: i16) {
        if cell.piece.is_some_and(|piece| piece.is_wild()) {
            self.wilds = self.wilds.wrapping_add_signed(change);
        }
        for tile in Layer::ALL.into_iter().filter_map(|layer| cell.tile(layer)).filter(|tile| tile.kind != KindId::GEM)
        {
            let count = &mut self.counts[tile.kind.index()];
            let was_absent = *count == 0;
            *count = count.wrapping_add_signed(change);
            if was_absent || *count == 0 {
                self.present.toggle(tile.kind);
            }
        }
    }
}
