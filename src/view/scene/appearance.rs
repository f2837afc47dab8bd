//! What tells one floor, piece or cover from another, to the eye.

use crate::board::{Cell, GemId, Layer, Tile, Traits};
use crate::rules::{Animation, Rgb, Rules};
use crate::view::Color;

/// A kind with no color of its own breaks into this.
const DUST: Color = Color::hex(0xc9c4d6);

/// All that decides how a floor, a piece or a cover looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub tile: Tile,
    pub gem: Option<GemId>,
}

impl Appearance {
    pub fn of(cell: &Cell, layer: Layer) -> Option<Self> {
        let gem = cell.piece.filter(|_| layer == Layer::Piece).and_then(|piece| piece.gem);
        Some(Self { tile: cell.tile(layer)?, gem })
    }

    /// The animations that it plays at rest.
    pub fn loops(self, rules: &Rules) -> impl Iterator<Item = &Animation> {
        let of_gem = self.gem.and_then(|gem| rules.gems.get(gem.index())).map(|gem| &gem.loops);
        let of_kind = rules.kinds.get(self.tile.kind.index()).map(|kind| &kind.loops);
        of_gem.into_iter().chain(of_kind).flatten().map(|&index| &rules.animations[index])
    }

    pub fn traits(self, rules: &Rules) -> Traits {
        rules.legend.kinds.get(self.tile.kind.index()).map(|kind| kind.traits).unwrap_or_default()
    }

    /// Ids may be stale for a moment while edited rules are adopted, so none is trusted here.
    pub fn color(self, rules: &Rules) -> Color {
        let kind = rules.kinds.get(self.tile.kind.index()).and_then(|kind| kind.color);
        gem_color(rules, self.gem).or(kind.map(Color::from)).unwrap_or(DUST)
    }
}

pub fn gem_color(rules: &Rules, gem: Option<GemId>) -> Option<Color> {
    Some(rules.gems.get(gem?.index())?.color.into())
}

impl From<Rgb> for Color {
    fn from(Rgb(r, g, b): Rgb) -> Self {
        Self { r, g, b, a: 255 }
    }
}
