//! Reads the pictures that scripts name in play.

use super::context::Context;
use crate::board::{Cell, GemSpec, KindId, Layer, PieceId};
use crate::fault::{Result, Site};
use crate::rules::{Data, Icon, Rules};

const PICTURE_ENDINGS: [&str; 4] = [".svg", ".png", ".jpg", ".jpeg"];

impl Icon {
    /// Reads a picture's path, the name of a gem or kind, or a cell in notation. `site` is in the script that wrote it.
    pub fn read(cx: &Context, text: &str, site: Option<&Site>) -> Result<Self> {
        let rules = cx.rules;
        let ending = text.rfind('.').map_or("", |dot| &text[dot..]);
        if PICTURE_ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending)) {
            return cx.script().find_picture(text, site).map(Self::Picture);
        }
        // A tag looks like the first kind that has it.
        let is_gem = rules.gem_called(text).is_some();
        let named = rules.kinds.iter().find(|kind| kind.name == text);
        let kind = named.or_else(|| rules.kinds.iter().find(|kind| !is_gem && kind.answers_to(text)));
        let (name, layer) = kind.map_or((text, Layer::Piece), |kind| (&kind.name, kind.layer.sort()));
        Ok(match Self::of_patch(rules, layer, &Data::Text(name.into()))? {
            Self::Cell(cell) if kind.is_some() => Self::Kind(cell),
            icon => icon,
        })
    }

    /// Reads a piece, floor or cover as `board.set` takes it.
    pub(super) fn of_patch(rules: &Rules, layer: Layer, given: &Data) -> Result<Self> {
        let patch = rules.read_patch(layer, given)?;
        let tile = rules.patched(Some(rules.legend.tile(KindId::GEM)), &patch);
        let gem = if let Some(GemSpec::Gem(gem)) = patch.gem { Some(gem) } else { None };
        Ok(Self::Cell(match layer {
            Layer::Under | Layer::Floor => Cell { floor: tile, ..Cell::default() },
            // An edge is shown as it would be if it lay across the middle of a cell.
            Layer::Cover | Layer::Edge => Cell { cover: tile, ..Cell::default() },
            Layer::Piece => {
                Cell { piece: tile.map(|tile| rules.legend.piece(PieceId::MIN, tile, gem)), ..Cell::default() }
            }
        }))
    }
}
