//! The cells of a board, and two byte planes that let searches test sixteen cells at a time.
//!
//! Rows are stored with one hole after each, so a shape that would wrap round an edge lands on a hole instead.

use std::ops::Index;

use wide::u8x16;

use super::cell_set::bits;
use super::census::Census;
use super::shape::MAX_SHAPE_SIDE;
use super::{Cell, CellSet, Direction, GemId, KindSet, MAX_SIDE, Piece, Pos, Traits};

/// How many cells one vector holds.
pub(super) const LANES: usize = 16;
/// Zeros on both sides of the hues, so that any shape can be read at any cell.
pub(super) const MARGIN: usize = MAX_SHAPE_SIDE * (MAX_SIDE as usize + 1) + 4 * LANES;
/// Gems beyond this many share hue bits, and what the hues show must be checked against the cells.
pub(super) const HUE_BITS: usize = 8;

/// Values of the motion plane.
pub(super) const OPEN: u8 = 0;
pub(super) const LOOSE: u8 = 1;
pub(super) const FIXED: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    cells: Vec<Cell>,
    /// One bit for the gem that each cell counts as, or all bits for a wild piece.
    hues: Vec<u8>,
    motion: Vec<u8>,
    census: Census,
    /// 2^16 / stride, rounded up: it turns an index into a row without dividing.
    reciprocal: u32,
}

impl Board {
    /// A board of empty cells.
    pub fn new(width: u8, height: u8) -> Self {
        let stride = usize::from(width) + 1;
        let len = (stride * usize::from(height)).next_multiple_of(LANES);
        let mut board = Self {
            width,
            height,
            cells: vec![Cell::HOLE; len],
            hues: vec![0; len + 2 * MARGIN],
            motion: vec![FIXED; len],
            census: Census::default(),
            reciprocal: (1u32 << 16).div_ceil(stride as u32),
        };
        board.positions().for_each(|pos| board.set(pos, Cell::default()));
        board
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    pub fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// Whether `pos` is on the board and no hole.
    pub fn has_cell(&self, pos: Pos) -> bool {
        !self[pos].hole
    }

    /// Every place, holes too, in reading order.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// The cells that pass `test`, in reading order.
    pub fn select(&self, mut test: impl FnMut(&Cell) -> bool) -> impl Iterator<Item = Pos> {
        self.cells.iter().enumerate().filter(move |(_, cell)| !cell.hole && test(cell)).map(|(at, _)| self.pos(at))
    }

    /// The cells that share a side with `pos`.
    pub fn neighbors(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        Direction::ALL.into_iter().filter_map(move |direction| pos.step(direction)).filter(|&next| self.has_cell(next))
    }

    /// The cells that share a side with any of `cells`, and are not among them.
    pub fn beside(&self, cells: &CellSet) -> CellSet {
        cells.iter().flat_map(|pos| self.neighbors(pos)).filter(|&pos| !cells.contains(pos)).collect()
    }

    /// `start` and all that it reaches through neighbours that count as `gem`.
    pub fn group(&self, start: Pos, gem: GemId) -> CellSet {
        let mut group: CellSet = [start].into_iter().collect();
        let mut frontier = vec![start];
        while let Some(pos) = frontier.pop() {
            for next in self.neighbors(pos) {
                if !group.contains(next) && self[next].piece.is_some_and(|piece| piece.counts_as(gem)) {
                    group.insert(next);
                    frontier.push(next);
                }
            }
        }
        group
    }

    /// The gem of the first piece among `cells` that can give one to a match.
    pub fn first_gem(&self, cells: &CellSet) -> Option<GemId> {
        cells.iter().find_map(|pos| self[pos].piece?.own_gem())
    }

    /// `pos` must be on the board.
    #[inline]
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        debug_assert!(self.contains(pos));
        let at = self.at(pos);
        self.census.note(&self.cells[at], -1);
        self.census.note(&cell, 1);
        self.cells[at] = cell;
        self.hues[MARGIN + at] = cell.piece.as_ref().map_or(0, hue);
        self.motion[at] = if cell.is_open() {
            OPEN
        } else if cell.is_free_to(Traits::FALLS) {
            LOOSE
        } else {
            FIXED
        };
    }

    #[inline]
    pub fn set_piece(&mut self, pos: Pos, piece: Option<Piece>) {
        self.set(pos, Cell { piece, ..self[pos] });
    }

    pub fn swap(&mut self, a: Pos, b: Pos) {
        let (at_a, at_b) = (self[a].piece, self[b].piece);
        self.set_piece(a, at_b);
        self.set_piece(b, at_a);
    }

    /// Lifts every piece from its `from`, then puts each down on its `to`.
    pub fn rearrange(&mut self, steps: &[(Pos, Pos)]) {
        let lifted: Vec<_> = steps.iter().map(|&(from, _)| self[from].piece).collect();
        steps.iter().for_each(|&(from, _)| self.set_piece(from, None));
        steps.iter().zip(lifted).for_each(|(&(_, to), piece)| self.set_piece(to, piece));
    }

    /// Whether the board may hold any of these kinds. For all but ordinary pieces, whether it does.
    #[inline]
    pub fn may_hold(&self, kinds: &KindSet) -> bool {
        self.census.present.intersects(kinds)
    }

    pub(super) fn has_wilds(&self) -> bool {
        self.census.wilds > 0
    }

    pub(super) fn stride(&self) -> usize {
        usize::from(self.width) + 1
    }

    /// The length of the storage, a whole number of vectors.
    pub(super) fn span(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn at(&self, pos: Pos) -> usize {
        usize::from(pos.y) * self.stride() + usize::from(pos.x)
    }

    pub(super) fn pos(&self, at: usize) -> Pos {
        let y = (at * self.reciprocal as usize) >> 16;
        Pos::new((at - y * self.stride()) as u8, y as u8)
    }

    /// The hues of the sixteen cells from `at`, which counts from the start of the margin.
    #[inline(always)]
    pub(super) fn hues(&self, at: usize) -> u8x16 {
        vector(&self.hues[at..at + LANES])
    }

    pub(super) fn motion(&self, at: usize) -> u8 {
        self.motion[at]
    }

    /// Calls `visit` with the index of each open cell.
    pub(super) fn for_each_open(&self, mut visit: impl FnMut(usize)) {
        for (chunk, motion) in self.motion.chunks_exact(LANES).enumerate() {
            bits(zero_lanes(vector(motion))).for_each(|lane| visit(chunk * LANES + lane));
        }
    }

    /// Whether any cell is open.
    #[inline]
    pub(super) fn has_room(&self) -> bool {
        zero_lanes(self.motion.chunks_exact(LANES).fold(u8x16::MAX, |least, motion| least.min(vector(motion)))) != 0
    }

    /// Moves a loose piece to an open cell.
    #[inline]
    pub(super) fn shift(&mut self, from: usize, to: usize) {
        self.cells[to].piece = self.cells[from].piece.take();
        self.hues[MARGIN + to] = std::mem::take(&mut self.hues[MARGIN + from]);
        (self.motion[from], self.motion[to]) = (OPEN, LOOSE);
    }
}

/// A place outside the board reads as a hole.
impl Index<Pos> for Board {
    type Output = Cell;

    #[inline]
    fn index(&self, pos: Pos) -> &Cell {
        if self.contains(pos) { &self.cells[self.at(pos)] } else { &Cell::HOLE }
    }
}

fn hue(piece: &Piece) -> u8 {
    if piece.is_wild() { u8::MAX } else { piece.gem.map_or(0, |gem| 1 << (gem.index() % HUE_BITS)) }
}

#[inline(always)]
fn vector(bytes: &[u8]) -> u8x16 {
    u8x16::new(bytes.try_into().expect("a slice of one vector"))
}

#[inline(always)]
fn zero_lanes(vector: u8x16) -> u32 {
    vector.simd_eq(u8x16::ZERO).to_bitmask()
}

/// The lanes that are not zero.
#[inline(always)]
pub(super) fn lit_lanes(vector: u8x16) -> impl Iterator<Item = usize> {
    bits(!zero_lanes(vector) & 0xffff)
}
