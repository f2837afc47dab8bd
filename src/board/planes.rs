//! The two bytes that a board keeps beside each cell, and the edits that keep them true to it.
//!
//! A cell's *hue* has a bit for each gem that it counts as. Its *motion* says whether it is open, and how its piece
//! may move.

use super::block::{Block, Mask};
use super::census::Census;
use super::{Cell, KindId, Piece, Traits};

/// Gems beyond this many share hue bits, and what the hues show must be checked against the cells.
pub(super) const HUE_BITS: usize = 8;

// The bits of the motion plane.
pub(super) const OPEN: u8 = 0;
pub(super) const LOOSE: u8 = 1;
pub(super) const FIXED: u8 = 2;
/// The piece is of a kind of its own, or does not swap. Few are, so they are quick to go through.
pub(super) const UNUSUAL: u8 = 0x40;
pub(super) const SWAPPABLE: u8 = 0x80;

/// The storage of a board, for changing many cells in a row. Its parts have one length, so an index is checked once.
pub(super) struct Planes<'a> {
    pub cells: &'a mut [Cell],
    pub hues: &'a mut [u8],
    pub motion: &'a mut [u8],
    pub census: &'a mut Census,
}

impl Planes<'_> {
    #[inline(always)]
    pub fn motion(&self, at: usize) -> u8 {
        self.motion[at]
    }

    #[inline(always)]
    pub fn open_cells(&self, start: usize) -> Mask {
        Block::load(self.motion, start).zeros()
    }

    #[inline(always)]
    pub fn set_piece(&mut self, at: usize, piece: Option<Piece>) {
        let cell = &mut self.cells[at];
        if let Some(old) = &std::mem::replace(&mut cell.piece, piece) {
            self.census.note_piece(old, -1);
        }
        if let Some(new) = &piece {
            self.census.note_piece(new, 1);
        }
        self.hues[at] = piece.as_ref().map_or(0, hue);
        let own = piece.as_ref().map_or(OPEN, motion);
        let is_held = cell.hole || cell.cover.is_some() || cell.part_of.is_some();
        self.motion[at] = if is_held { FIXED | own & UNUSUAL } else { own };
    }

    /// Leaves open the cell that `piece` lies loose in.
    #[inline(always)]
    pub fn take(&mut self, at: usize, piece: &Piece) {
        self.cells[at].piece = None;
        self.hues[at] = 0;
        self.motion[at] = OPEN;
        self.census.note_piece(piece, -1);
    }

    /// Puts a piece in an open cell.
    #[inline(always)]
    pub fn fill(&mut self, at: usize, piece: Piece) {
        self.cells[at].piece = Some(piece);
        self.hues[at] = hue(&piece);
        self.motion[at] = motion(&piece);
        self.census.note_piece(&piece, 1);
    }

    /// Moves a loose piece to an open cell, and returns it.
    #[inline(always)]
    pub fn shift(&mut self, from: usize, to: usize) -> Option<Piece> {
        let piece = self.cells[from].piece.take();
        self.cells[to].piece = piece;
        self.hues[to] = std::mem::take(&mut self.hues[from]);
        self.motion[to] = std::mem::take(&mut self.motion[from]);
        piece
    }
}

#[inline(always)]
fn hue(piece: &Piece) -> u8 {
    if piece.is_wild() { u8::MAX } else { piece.gem.map_or(0, |gem| 1 << (gem.index() % HUE_BITS)) }
}

/// What the motion plane says of a piece that nothing covers.
#[inline(always)]
fn motion(piece: &Piece) -> u8 {
    let swaps = piece.traits.has(Traits::SWAPS);
    let falling = if piece.traits.falls_alone() { LOOSE } else { FIXED };
    falling | (u8::from(swaps) * SWAPPABLE) | (u8::from(piece.kind != KindId::GEM || !swaps) * UNUSUAL)
}
