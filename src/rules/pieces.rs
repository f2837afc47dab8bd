//! Gems, and the kinds of pieces, floors, covers and edges.

use std::sync::Arc;

use super::{CallbackId, Data, Rgb, Rules, schema};
use crate::board::{GemSpec, KindId, Layer, Tile};
use crate::fault::{Fault, Result};
use crate::language::Phrase;

/// A weight in millionths, so that drawing needs no floating point.
pub type Weight = u64;

#[derive(Clone, Debug)]
pub struct Gem {
    pub name: String,
    /// What the player calls it.
    pub title: Phrase,
    pub color: Rgb,
    pub art: Option<String>,
    /// Text on its pieces, unless their kind has its own.
    pub label: Option<String>,
    /// Indices into the rules' animations, which its pieces play at rest.
    pub loops: Vec<usize>,
    pub weight: Weight,
}

/// The symbol, traits and default hit points of a kind are in the [`Legend`](crate::board::Legend).
#[derive(Clone, Debug)]
pub struct Kind {
    pub name: String,
    /// What the player calls it.
    pub title: Phrase,
    pub layer: Layer,
    /// A line for the help screen.
    pub description: Option<String>,
    /// Pictures for 1, 2, ... hit points. They are drawn over the gem, if the piece has one.
    pub art: Vec<String>,
    pub color: Option<Rgb>,
    /// Text on it, in which `{value}` and `{hp}` stand for those numbers.
    pub label: Option<String>,
    /// Indices into the rules' animations, which it plays at rest.
    pub loops: Vec<usize>,
    pub weight: Weight,
    /// `None` is every cause but [`Cause::Neighbor`].
    pub hit_by: Option<Vec<Cause>>,
    pub tags: Vec<String>,
    /// Played when it is cleared or exits.
    pub sound: Option<String>,
    /// Played when it loses a hit point and stays.
    pub hit_sound: Option<String>,
    pub on_hit: Option<CallbackId>,
    pub on_clear: Option<CallbackId>,
    pub on_exit: Option<CallbackId>,
}

impl Kind {
    pub fn is_hit_by(&self, cause: &Cause) -> bool {
        self.hit_by.as_ref().map_or(!matches!(cause, Cause::Neighbor), |causes| causes.contains(cause))
    }

    pub fn answers_to(&self, name: &str) -> bool {
        self.name == name || self.tags.iter().any(|tag| tag == name)
    }

    pub fn art_for(&self, hp: u8) -> Option<&str> {
        self.art.get(usize::from(hp).saturating_sub(1)).or(self.art.last()).map(String::as_str)
    }
}

/// Why a cell is hit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Match,
    Neighbor,
    Blast,
    Other(Arc<str>),
}

impl Cause {
    pub fn named(name: &str) -> Self {
        let known = [Self::Match, Self::Neighbor, Self::Blast].into_iter().find(|cause| cause.name() == name);
        known.unwrap_or_else(|| Self::Other(name.into()))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Match => "match",
            Self::Neighbor => "neighbor",
            Self::Blast => "blast",
            Self::Other(name) => name,
        }
    }
}

/// A piece, floor or cover as a script asks for it. What is left out is taken from what was there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub kind: Option<KindId>,
    pub gem: Option<GemSpec>,
    pub hp: Option<u8>,
    pub value: Option<i32>,
}

impl Patch {
    fn whole(tile: Tile, gem: Option<GemSpec>) -> Self {
        Self { kind: Some(tile.kind), gem, hp: Some(tile.hp), value: Some(tile.value) }
    }
}

impl Rules {
    /// Reads a table of fields, or a string: a kind's name, a gem's name, or one cell of notation.
    pub fn read_patch(&self, layer: Layer, data: &Data) -> Result<Patch> {
        let fields = match data {
            Data::Text(text) => return self.named_patch(layer, text),
            Data::Table(fields) => fields,
            _ => {
                return Err(Fault::new(format!(
                    "{} is a string or a table, not {}",
                    layer.with_article(),
                    data.describe()
                )));
            }
        };
        schema::check(schema::PATCH, fields, &|| format!("the {}", layer.name()))?;
        let gem = |gem: &Data| match gem.text() {
            None => Ok(GemSpec::None),
            Some("?") => Ok(GemSpec::Random),
            Some(name) => self.find_gem(name).map(GemSpec::Gem),
        };
        Ok(Patch {
            kind: fields.text("kind").map(|name| self.find_kind(Some(layer), name)).transpose()?,
            gem: fields.get("gem").map(gem).transpose()?,
            hp: fields.int("hp").map(|hp| hp as u8),
            value: fields.int("value").map(|value| value as i32),
        })
    }

    fn named_patch(&self, layer: Layer, text: &str) -> Result<Patch> {
        if let Some(index) = self.kinds.iter().position(|kind| kind.name == text && kind.layer.sort() == layer) {
            return Ok(Patch::whole(self.legend.tile(KindId(index as u8)), None));
        }
        if let (Layer::Piece, Some(gem)) = (layer, self.gem_called(text)) {
            return Ok(Patch::whole(self.legend.tile(KindId::GEM), Some(GemSpec::Gem(gem))));
        }
        if layer == Layer::Edge {
            return Err(self.unknown_name(layer, text));
        }
        let is_word = text.len() > 2 && text.starts_with(|first: char| first.is_ascii_lowercase());
        let parsed = self.legend.parse_cell(text);
        let cell = parsed.map_err(|fault| if is_word { self.unknown_name(layer, text) } else { fault })?;
        let what = layer.name();
        match (layer, cell.piece, cell.floor.or(cell.under), cell.cover) {
            _ if cell.is_part => Err(Fault::new(format!("`=` is a part of a big piece, not a {what}"))
                .help("set the piece in its top left cell, and it takes the others by itself")),
            _ if cell.floor.and(cell.under).is_some() => {
                Err(Fault::new(format!("`{text}` has two floors")).help("set each by itself"))
            }
            (Layer::Piece, Some(piece), None, None) => Ok(Patch::whole(piece.tile, Some(piece.gem))),
            (Layer::Floor, None, Some(tile), None) | (Layer::Cover, None, None, Some(tile)) => {
                Ok(Patch::whole(tile, None))
            }
            _ if cell.hole => Err(Fault::new(format!("`#` is a hole, not a {what}, and holes cannot change in play"))
                .help(
                    "give nil to leave the cell empty, put a piece that does not fall there, or `board.load` a level",
                )),
            (_, None, None, None) => {
                Err(Fault::new(format!("`{text}` is an empty cell, not a {what}"))
                    .help(format!("give nil for no {what}")))
            }
            _ => Err(Fault::new(format!("`{text}` is not a {what} alone"))
                .help("each layer is set by itself, with `board.set`, `board.set_floor` and `board.set_cover`")),
        }
    }

    /// The fault for a word that names nothing in `layer`.
    fn unknown_name(&self, layer: Layer, name: &str) -> Fault {
        let is_kind = self.kinds.iter().any(|kind| kind.name == name);
        match self.find_kind(Some(layer), name) {
            Err(fault) if is_kind || layer != Layer::Piece => fault,
            _ => {
                let kinds = self.kinds.iter().filter(|kind| kind.layer.sort() == layer).map(|kind| &kind.name);
                Fault::unknown("kind or gem", name, "", kinds.chain(self.gems.iter().map(|gem| &gem.name)))
            }
        }
    }

    /// `patch` laid over `old`. A change of kind resets the hit points and the value.
    pub fn patched(&self, old: Option<Tile>, patch: &Patch) -> Option<Tile> {
        let kept = old.filter(|old| patch.kind.is_none_or(|kind| kind == old.kind));
        let base = kept.or(patch.kind.map(|kind| self.legend.tile(kind)))?;
        Some(Tile { kind: base.kind, hp: patch.hp.unwrap_or(base.hp), value: patch.value.unwrap_or(base.value) })
    }

    /// A weight as a script gives it.
    pub fn weight(weight: f64) -> Weight {
        const MILLIONTHS: f64 = 1e6;
        (weight * MILLIONTHS).ceil() as Weight
    }
}
