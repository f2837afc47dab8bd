//! The small pictures beside goals and in the side panel.

use super::context::Context;
use crate::board::{Cell, GemSpec, Layer, PieceId};
use crate::fault::Result;
use crate::rules::Data;

const PICTURE_ENDINGS: [&str; 4] = [".svg", ".png", ".jpg", ".jpeg"];

#[derive(Clone, Debug, PartialEq)]
pub enum Icon {
    Picture(String),
    /// A gem, piece, floor or cover, drawn as on the board.
    Cell(Cell),
}

impl Icon {
    /// Reads a picture's path, the name of a gem or kind, or a cell in notation.
    pub(super) fn read(cx: &Context, text: &str) -> Result<Self> {
        let rules = cx.rules;
        let ending = text.rfind('.').map_or("", |dot| &text[dot..]);
        if PICTURE_ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending)) {
            return cx.script().check_picture(text).map(|()| Self::Picture(text.into()));
        }
        // A tag looks like the first kind that has it.
        let is_gem = rules.gem_called(text).is_some();
        let named = rules.kinds.iter().find(|kind| kind.name == text);
        let kind = named.or_else(|| rules.kinds.iter().find(|kind| !is_gem && kind.answers_to(text)));
        let (name, layer) = kind.map_or((text, Layer::Piece), |kind| (&kind.name, kind.layer));
        let patch = rules.read_patch(layer, &Data::Text(name.into()))?;
        let tile = rules.patched(None, &patch);
        let gem = if let Some(GemSpec::Gem(gem)) = patch.gem { Some(gem) } else { None };
        Ok(Self::Cell(match layer {
            Layer::Floor => Cell { floor: tile, ..Cell::default() },
            Layer::Cover => Cell { cover: tile, ..Cell::default() },
            Layer::Piece => {
                Cell { piece: tile.map(|tile| rules.legend.piece(PieceId::MIN, tile, gem)), ..Cell::default() }
            }
        }))
    }
}
