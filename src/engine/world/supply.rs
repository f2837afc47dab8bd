//! Makes new pieces.

use std::collections::VecDeque;

use super::random::Random;
use super::tuning::Tuning;
use crate::board::{GemId, GemSpec, KindId, Piece, PieceId, Tile};
use crate::fault::{Fault, Result};
use crate::rules::{Patch, Rules};

/// The parts of a world that new pieces come from. They leave its board free to be changed meanwhile.
pub struct Supply<'a> {
    pub rules: &'a Rules,
    pub tuning: &'a Tuning,
    pub random: &'a mut Random,
    /// The gems that enter next, before any are drawn.
    pub given: &'a mut VecDeque<GemId>,
    pub next_id: &'a mut PieceId,
}

impl Supply<'_> {
    #[inline(always)]
    fn take_id(&mut self) -> PieceId {
        std::mem::replace(self.next_id, self.next_id.checked_add(1).unwrap_or(PieceId::MIN))
    }

    pub fn new_piece(&mut self, tile: Tile, gem: Option<GemId>) -> Piece {
        self.rules.legend.piece(self.take_id(), tile, gem)
    }

    /// A new piece as `patch` describes it. Where it names no gem the piece gets `gem`, or else a random one if it
    /// is ordinary.
    pub fn piece_from(&mut self, patch: &Patch, old: Option<Tile>, gem: Option<GemId>) -> Result<Piece> {
        let ordinary = self.rules.legend.tile(KindId::GEM);
        let tile = self.rules.patched(old.or(Some(ordinary)), patch).unwrap_or(ordinary);
        let gem = match (patch.gem, gem) {
            (Some(GemSpec::Gem(gem)), _) | (None, Some(gem)) => Some(gem),
            (Some(GemSpec::None), _) if tile.kind == KindId::GEM => {
                return Err(Fault::new("an ordinary piece must have a gem").help("give it a `kind`, or a `gem`"));
            }
            (Some(GemSpec::None), _) => None,
            (None, None) if tile.kind != KindId::GEM => None,
            (Some(GemSpec::Random), _) | (None, None) => Some(self.tuning.draw_gem(self.random)?),
        };
        Ok(self.new_piece(tile, gem))
    }

    /// A piece that enters. It gets a random gem, unless `patch` or its kind says otherwise.
    #[inline(never)]
    pub fn spawned(&mut self, patch: &Patch) -> Result<Piece> {
        let spec = patch.kind.map(|kind| (kind, &self.rules.legend.kinds[kind.index()]));
        if let Some((kind, _)) = spec.filter(|(_, spec)| spec.traits.is_big()) {
            return Err(Fault::new(format!(
                "`{}` is a big piece, and cannot enter by one cell",
                self.rules.kind(kind).name
            ))
            .help("put it on the board with `board.set`"));
        }
        let gemless = spec.is_some_and(|(_, spec)| spec.gemless);
        let gem = patch.gem.or((!gemless).then_some(GemSpec::Random));
        self.piece_from(&Patch { gem, ..*patch }, None, None)
    }

    /// Gives the pieces that enter when no script chooses them.
    #[inline(always)]
    pub fn drawing(&mut self) -> impl FnMut() -> Result<Piece> {
        let legend = &self.rules.legend;
        let ordinary = legend.piece(PieceId::MIN, legend.tile(KindId::GEM), None);
        #[inline(always)]
        move || {
            let (kind, gem) = match self.given.pop_front() {
                Some(gem) => (KindId::GEM, Some(gem)),
                None => self.tuning.draw_piece(self.random)?,
            };
            match gem {
                Some(_) => Ok(Piece { id: self.take_id(), gem, ..ordinary }),
                None => self.spawned(&Patch { kind: Some(kind), ..Patch::default() }),
            }
        }
    }
}
