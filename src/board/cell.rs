//! What a cell holds: a floor, a piece and a cover.

use std::num::{NonZeroU8, NonZeroU32};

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
    Floor,
    Piece,
    Cover,
}

impl Layer {
    pub const ALL: [Self; 3] = [Self::Floor, Self::Piece, Self::Cover];

    pub fn name(self) -> &'static str {
        ["floor", "piece", "cover"][self as usize]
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

/// A floor or a cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub kind: KindId,
    pub hp: u8,
    pub value: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub piece: Option<Piece>,
    pub floor: Option<Tile>,
    pub cover: Option<Tile>,
    /// A hole holds nothing.
    pub hole: bool,
}

impl Cell {
    pub const HOLE: Self = Self { piece: None, floor: None, cover: None, hole: true };

    pub fn tile(&self, layer: Layer) -> Option<Tile> {
        match layer {
            Layer::Floor => self.floor,
            Layer::Piece => self.piece.as_ref().map(Piece::tile),
            Layer::Cover => self.cover,
        }
    }

    /// Sets the hit points of what lies in `layer`; at 0 it is gone.
    pub fn set_hp(&mut self, layer: Layer, hp: u8) {
        let worn = |tile: Option<Tile>| tile.filter(|_| hp > 0).map(|tile| Tile { hp, ..tile });
        match layer {
            Layer::Floor => self.floor = worn(self.floor),
            Layer::Piece => self.piece = self.piece.filter(|_| hp > 0).map(|piece| Piece { hp, ..piece }),
            Layer::Cover => self.cover = worn(self.cover),
        }
    }

    /// Whether a piece could come to rest here.
    pub fn is_open(&self) -> bool {
        !self.hole && self.piece.is_none() && self.cover.is_none()
    }

    /// Whether the piece has the trait, and no cover holds it.
    pub fn is_free_to(&self, wanted: Traits) -> bool {
        self.cover.is_none() && self.piece.is_some_and(|piece| piece.traits.has(wanted))
    }
}
