//! Counts what is on a board, so that rules about absent kinds cost nothing.

use super::{KindId, Piece, Tile};

/// A set of kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KindSet([u64; 4]);

impl KindSet {
    pub fn insert(&mut self, kind: KindId) {
        self.0[kind.index() / 64] |= 1 << (kind.index() % 64);
    }

    fn toggle(&mut self, kind: KindId) {
        self.0[kind.index() / 64] ^= 1 << (kind.index() % 64);
    }

    #[inline]
    pub fn contains(&self, kind: KindId) -> bool {
        self.0[kind.index() / 64] >> (kind.index() % 64) & 1 == 1
    }

    /// Lowest first.
    pub fn iter(&self) -> impl Iterator<Item = KindId> {
        let mut words = self.0;
        std::iter::from_fn(move || {
            let index = words.iter().position(|&word| word != 0)?;
            let bit = words[index].trailing_zeros() as usize;
            words[index] &= words[index] - 1;
            Some(KindId((index * 64 + bit) as u8))
        })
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
            set.insert(kind);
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
    pub big_pieces: u16,
    /// Of all floors, covers and edges.
    pub layers_hp: u32,
}

impl Default for Census {
    fn default() -> Self {
        Self { counts: [0; 256], present: [KindId::GEM].into_iter().collect(), wilds: 0, big_pieces: 0, layers_hp: 0 }
    }
}

impl Census {
    /// Adds a piece, or with -1 takes it away.
    #[inline(always)]
    pub fn note_piece(&mut self, piece: &Piece, change: i16) {
        self.wilds = self.wilds.wrapping_add_signed(change * i16::from(piece.is_wild()));
        if piece.kind != KindId::GEM {
            self.note_kind(piece.kind, change);
        }
    }

    pub fn count(&self, kind: KindId) -> usize {
        self.counts[kind.index()].into()
    }

    /// Adds a floor, a cover or an edge, or with -1 takes it away.
    pub fn note_tile(&mut self, tile: Tile, change: i16) {
        self.layers_hp = self.layers_hp.wrapping_add_signed(i32::from(change) * i32::from(tile.hp));
        self.note_kind(tile.kind, change);
    }

    fn note_kind(&mut self, kind: KindId, change: i16) {
        let count = &mut self.counts[kind.index()];
        let was_absent = *count == 0;
        *count = count.wrapping_add_signed(change);
        if was_absent || *count == 0 {
            self.present.toggle(kind);
        }
    }
}
