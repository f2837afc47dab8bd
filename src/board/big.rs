//! Pieces that lie on several cells. This is a part of [`Board`].
//!
//! Such a piece is held by its top left cell alone, its *anchor*, so whatever goes through the pieces meets it once.
//! Its other cells name the anchor.

use std::collections::BTreeMap;

use super::{Blocks, Board, Flow, Piece, Pos, Traits};
use crate::fault::{Fault, Result};

impl Traits {
    /// The cells that a piece takes up from its anchor, in reading order.
    pub fn cells_from(self, anchor: Pos) -> impl Iterator<Item = Pos> + Clone {
        let [width, height] = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(anchor.x + x, anchor.y + y)))
    }
}

impl Board {
    /// The cell that holds whatever piece lies on `pos`.
    #[inline]
    pub fn anchor(&self, pos: Pos) -> Pos {
        self[pos].part_of.unwrap_or(pos)
    }

    /// The big piece that lies on `pos`, with its anchor.
    pub fn big_piece(&self, pos: Pos) -> Option<(Pos, Piece)> {
        let anchor = self.anchor(pos);
        Some((anchor, self[anchor].piece.filter(|piece| piece.traits.is_big())?))
    }

    /// Fails unless a big piece could lie here, in place of small ones and of any that has this anchor.
    pub fn check_room(&self, anchor: Pos, traits: Traits) -> Result<()> {
        let [width, height] = traits.size();
        let fault = |problem: String| Err(Fault::new(format!("the {width}×{height} piece at {anchor} {problem}")));
        for pos in traits.cells_from(anchor) {
            match self.big_piece(pos) {
                _ if !self.contains(pos) => return fault(format!("reaches {pos}, which is outside the board")),
                _ if !self.has_cell(pos) => return fault(format!("lies on the hole at {pos}")),
                Some((other, _)) if other != anchor => return fault(format!("overlaps another at {pos}")),
                _ => {}
            }
        }
        match self.wall_among(traits.cells_from(anchor), Blocks::FALL) {
            Some(seam) => fault(format!("is cut by the edge between {} and {}", seam.0, seam.1)),
            None => Ok(()),
        }
    }

    /// Whether a new piece could be put here without taking any away.
    pub fn has_room_for(&self, anchor: Pos, traits: Traits) -> bool {
        let is_open = traits.cells_from(anchor).all(|pos| self[pos].is_open());
        is_open && (!traits.is_big() || self.check_room(anchor, traits).is_ok())
    }

    /// Fails if carrying the contents of cells `(from, to)` would cut a big piece. What has no `to` is gone.
    pub fn check_whole(&self, steps: &BTreeMap<Pos, Option<Pos>>) -> Result<()> {
        for (&from, &to) in steps {
            let Some((anchor, piece)) = self.big_piece(from) else { continue };
            let way = |from: Pos, to: Pos| (i16::from(to.x) - i16::from(from.x), i16::from(to.y) - i16::from(from.y));
            let way_of = |pos: Pos| steps.get(&pos).map(|to| to.map(|to| way(pos, to)));
            let cells = piece.traits.cells_from(anchor);
            let is_rigid = cells.clone().all(|pos| way_of(pos) == way_of(from));
            if !is_rigid || to.is_some() && self.wall_among(cells.filter_map(|pos| steps[&pos]), Blocks::FALL).is_some()
            {
                return Err(Fault::new(format!("that would cut the big piece at {anchor}"))
                    .help("move all its cells the same way, or none"));
            }
        }
        Ok(())
    }

    /// The first big piece that can fall, and the anchor that it would have one step on.
    pub(super) fn falling_big_piece(&self, flow: &Flow) -> Option<(Pos, Pos)> {
        let big = self.unusual_pieces().filter(|(_, piece)| piece.traits.is_big());
        big.filter_map(|(anchor, piece)| Some((anchor, self.big_step(flow, anchor, piece.traits)?))).next()
    }

    /// It falls only if all its cells go the same way to a neighbor, so never through a hole or a portal.
    fn big_step(&self, flow: &Flow, anchor: Pos, traits: Traits) -> Option<Pos> {
        let to =
            flow.next(anchor).filter(|&to| traits.has(Traits::FALLS) && self.tiling().touches(anchor, to, false))?;
        let can_go = |(from, to): (Pos, Pos)| {
            let is_free = self[to].is_open() || self.anchor(to) == anchor;
            is_free && self[from].cover.is_none() && flow.next(from) == Some(to)
        };
        let is_whole = self.wall_among(traits.cells_from(to), Blocks::FALL).is_none();
        (is_whole && traits.cells_from(anchor).zip(traits.cells_from(to)).all(can_go)).then_some(to)
    }

    /// Lets one big piece fall as far as it can, and returns it, from where, and to where.
    pub fn fall_big(&mut self, flow: &Flow) -> Option<(Piece, Pos, Pos)> {
        let (from, mut to) = self.falling_big_piece(flow)?;
        let piece = self[from].piece?;
        self.rearrange(&[(from, to)]);
        while let Some(next) = self.big_step(flow, to, piece.traits) {
            self.rearrange(&[(to, next)]);
            to = next;
        }
        Some((piece, from, to))
    }

    /// Marks the other cells of a big piece as its own, or with false lets go of them.
    #[cold]
    pub(super) fn claim(&mut self, anchor: Pos, traits: Traits, is_claimed: bool) {
        self.census.big_pieces = self.census.big_pieces.wrapping_add_signed(if is_claimed { 1 } else { -1 });
        for pos in traits.cells_from(anchor).skip(1) {
            if self.contains(pos) && (is_claimed || self[pos].part_of == Some(anchor)) {
                self.set_part_of(pos, is_claimed.then_some(anchor));
            }
        }
    }
}
