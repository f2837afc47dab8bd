//! What a cell holds: floors, a piece and a cover.

use std::num::{NonZeroU8, NonZeroU32};

use super::Pos;

/// Of a big piece, in cells.
pub const MAX_PIECE_SIDE: u8 = 4;

/// A gem, by its place among the declared ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GemId(NonZeroU8);

impl GemId {
    pub fn new(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

/// A kind of piece, floor or cover, by its place among the declared ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindId(pub u8);

impl KindId {
    /// The kind of ordinary pieces.
    pub const GEM: Self = Self(0);

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Follows a piece wherever it moves.
pub type PieceId = NonZeroU32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// A floor that lies below the floor.
    Under,
    Floor,
    Piece,
    Cover,
    /// It lies between cells, and in none.
    Edge,
}

impl Layer {
    /// Those of a cell, from the lowest up.
    pub const ALL: [Self; 4] = [Self::Under, Self::Floor, Self::Piece, Self::Cover];
    /// The same, in the order of the notation.
    pub const AS_WRITTEN: [Self; 4] = [Self::Piece, Self::Under, Self::Floor, Self::Cover];

    /// To scripts, both floors are one sort.
    pub fn sort(self) -> Self {
        if self == Self::Under { Self::Floor } else { self }
    }

    pub fn name(self) -> &'static str {
        ["floor", "floor", "piece", "cover", "edge"][self as usize]
    }

    pub fn with_article(self) -> &'static str {
        ["a floor", "a floor", "a piece", "a cover", "an edge"][self as usize]
    }
}

/// What the grid must know of a piece's kind. Each piece carries a copy, so the grid needs no rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits(u8);

impl Traits {
    pub const FALLS: Self = Self(1);
    pub const SWAPS: Self = Self(2);
    pub const WILD: Self = Self(4);
    pub const EXITS: Self = Self(8);
    /// Two bits each for the width and the height, less one.
    const SIZE: u8 = 0xf0;

    /// Each side is from 1 to [`MAX_PIECE_SIDE`].
    pub fn sized(self, [width, height]: [u8; 2]) -> Self {
        Self(self.0 | (width - 1) << 4 | (height - 1) << 6)
    }

    pub fn size(self) -> [u8; 2] {
        [(self.0 >> 4 & 3) + 1, (self.0 >> 6) + 1]
    }

    #[inline(always)]
    pub fn is_big(self) -> bool {
        self.0 & Self::SIZE != 0
    }

    /// Whether it falls with no regard for other cells.
    #[inline(always)]
    pub(super) fn falls_alone(self) -> bool {
        self.0 & (Self::SIZE | Self::FALLS.0) == Self::FALLS.0
    }

    pub fn with(self, other: Self, wanted: bool) -> Self {
        if wanted { Self(self.0 | other.0) } else { self }
    }

    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub id: PieceId,
    pub value: i32,
    pub kind: KindId,
    pub gem: Option<GemId>,
    pub hp: u8,
    pub traits: Traits,
}

impl Piece {
    pub fn is_wild(&self) -> bool {
        self.traits.has(Traits::WILD)
    }

    pub fn counts_as(&self, gem: GemId) -> bool {
        self.gem == Some(gem) || self.is_wild()
    }

    /// The gem that this piece can give to a match. A wild piece only follows others.
    pub fn own_gem(&self) -> Option<GemId> {
        self.gem.filter(|_| !self.is_wild())
    }

    /// What a piece has in common with floors and covers.
    pub fn tile(&self) -> Tile {
        Tile { kind: self.kind, hp: self.hp, value: self.value }
    }
}

/// A floor, a cover or an edge. It is packed because bots copy boards all the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub struct Tile {
    pub kind: KindId,
    pub hp: u8,
    pub value: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub piece: Option<Piece>,
    /// The top left cell of the big piece that reaches over this one, which so has no `piece` of its own.
    pub part_of: Option<Pos>,
    pub under: Option<Tile>,
    pub floor: Option<Tile>,
    pub cover: Option<Tile>,
    /// A hole holds nothing.
    pub hole: bool,
}

impl Cell {
    pub const HOLE: Self = Self { piece: None, part_of: None, under: None, floor: None, cover: None, hole: true };

    pub fn tile(&self, layer: Layer) -> Option<Tile> {
        match layer {
            Layer::Under => self.under,
            Layer::Floor => self.floor,
            Layer::Piece => self.piece.as_ref().map(Piece::tile),
            Layer::Cover => self.cover,
            Layer::Edge => None,
        }
    }

    /// The layer of the highest floor, or where a first one would lie.
    pub fn top_floor(&self) -> Layer {
        if self.floor.is_none() && self.under.is_some() { Layer::Under } else { Layer::Floor }
    }

    /// Sets the hit points of what lies in `layer`; at 0 it is gone.
    pub fn set_hp(&mut self, layer: Layer, hp: u8) {
        let worn = |tile: Option<Tile>| tile.filter(|_| hp > 0).map(|tile| Tile { hp, ..tile });
        match layer {
            Layer::Under => self.under = worn(self.under),
            Layer::Floor => self.floor = worn(self.floor),
            Layer::Piece => self.piece = self.piece.filter(|_| hp > 0).map(|piece| Piece { hp, ..piece }),
            Layer::Cover => self.cover = worn(self.cover),
            Layer::Edge => {}
        }
    }

    /// Whether it holds a piece, or a part of one.
    pub fn is_taken(&self) -> bool {
        self.piece.is_some() || self.part_of.is_some()
    }

    /// Whether a piece could come to rest here.
    pub fn is_open(&self) -> bool {
        !self.hole && !self.is_taken() && self.cover.is_none()
    }

    /// Whether the piece has the trait, and no cover holds it.
    pub fn is_free_to(&self, wanted: Traits) -> bool {
        self.cover.is_none() && self.piece.is_some_and(|piece| piece.traits.has(wanted))
    }
}
