//! The cells of a board, and two byte planes that let searches test a block of cells at a time.
//!
//! Rows are stored with one hole after each, so a shape that would wrap round an edge lands on a hole instead.

use std::ops::Index;

use super::block::{BLOCK, Block, Mask, cells_of};
use super::census::Census;
use super::shape::MAX_SHAPE_SIDE;
use super::{Cell, CellSet, Direction, GemId, KindId, KindSet, Layer, MAX_SIDE, Piece, Pos, Traits};

const MAX_STRIDE: usize = MAX_SIDE as usize + 1;
pub(super) const MAX_BLOCKS: usize = (MAX_STRIDE * MAX_SIDE as usize).div_ceil(BLOCK);
/// Zeros on both sides of the hues, so that any shape can be read at any cell.
pub(super) const MARGIN: usize = MAX_SHAPE_SIDE * MAX_STRIDE;
/// Gems beyond this many share hue bits, and what the hues show must be checked against the cells.
pub(super) const HUE_BITS: usize = 8;

/// The bits of the motion plane. An open cell has none.
pub(super) const LOOSE: u8 = 1;
pub(super) const FIXED: u8 = 2;
const SWAPPABLE: u8 = 0x80;

/// Turns an index into the storage back into a place, without dividing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Indexing {
    stride: u32,
    /// 2^16 / stride, rounded up.
    reciprocal: u32,
}

impl Indexing {
    #[inline(always)]
    pub fn pos(self, at: usize) -> Pos {
        let y = (at as u32 * self.reciprocal) >> 16;
        Pos::new((at as u32 - y * self.stride) as u8, y as u8)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    cells: Vec<Cell>,
    /// One bit for the gem that each cell counts as, or all bits for a wild piece.
    hues: Vec<u8>,
    motion: Vec<u8>,
    census: Census,
    indexing: Indexing,
}

impl Board {
    /// A board of empty cells.
    pub fn new(width: u8, height: u8) -> Self {
        let stride = usize::from(width) + 1;
        let len = (stride * usize::from(height)).next_multiple_of(BLOCK);
        let mut board = Self {
            width,
            height,
            cells: vec![Cell::HOLE; len],
            hues: vec![0; len + 2 * MARGIN],
            motion: vec![FIXED; len],
            census: Census::default(),
            indexing: Indexing { stride: stride as u32, reciprocal: (1u32 << 16).div_ceil(stride as u32) },
        };
        board.positions().for_each(|pos| board.set(pos, Cell::default()));
        board
    }

    /// As `clone_from`, but with no allocation for a board of the same size.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { width, height, cells, hues, motion, census, indexing } = other;
        self.width = *width;
        self.height = *height;
        self.cells.clone_from(cells);
        self.hues.clone_from(hues);
        self.motion.clone_from(motion);
        self.census.clone_from(census);
        self.indexing = *indexing;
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

    /// The place of `pos` among [`Self::positions`].
    pub fn reading_index(&self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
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

    /// Every cell, with holes among them.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells[..self.stride() * usize::from(self.height)].iter()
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
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let at = self.at(pos);
        for tile in [self.cells[at].floor, self.cells[at].cover].into_iter().flatten() {
            self.census.note_kind(tile.kind, -1);
        }
        [cell.floor, cell.cover].into_iter().flatten().for_each(|tile| self.census.note_kind(tile.kind, 1));
        self.cells[at] = Cell { piece: self.cells[at].piece, ..cell };
        self.set_piece(pos, cell.piece);
    }

    /// `pos` must be on the board.
    #[inline(always)]
    pub fn set_piece(&mut self, pos: Pos, piece: Option<Piece>) {
        debug_assert!(self.contains(pos));
        let at = self.at(pos);
        let cell = &mut self.cells[at];
        std::mem::replace(&mut cell.piece, piece).iter().for_each(|old| self.census.note_piece(old, -1));
        piece.iter().for_each(|new| self.census.note_piece(new, 1));
        self.hues[MARGIN + at] = piece.as_ref().map_or(0, hue);
        self.motion[at] = match piece {
            _ if cell.hole || cell.cover.is_some() => FIXED,
            None => 0,
            Some(Piece { traits, .. }) => {
                (if traits.has(Traits::FALLS) { LOOSE } else { FIXED })
                    | (u8::from(traits.has(Traits::SWAPS)) * SWAPPABLE)
            }
        };
    }

    /// Sets the hit points of what lies in a layer of the cell; at 0 it is gone.
    #[inline(always)]
    pub fn set_hp(&mut self, pos: Pos, layer: Layer, hp: u8) {
        if (layer, hp) == (Layer::Piece, 0) {
            return self.set_piece(pos, None);
        }
        let mut cell = self[pos];
        cell.set_hp(layer, hp);
        self.set(pos, cell);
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

    /// How many of this kind the board holds. It must not be that of ordinary pieces, which are not counted.
    pub fn count(&self, kind: KindId) -> usize {
        self.census.count(kind)
    }

    pub(super) fn wilds(&self) -> usize {
        self.census.wilds.into()
    }

    pub(super) fn stride(&self) -> usize {
        usize::from(self.width) + 1
    }

    /// The length of the storage, a whole number of blocks.
    pub(super) fn span(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn at(&self, pos: Pos) -> usize {
        usize::from(pos.y) * self.stride() + usize::from(pos.x)
    }

    pub(super) fn pos(&self, at: usize) -> Pos {
        self.indexing.pos(at)
    }

    pub(super) fn indexing(&self) -> Indexing {
        self.indexing
    }

    /// The index at which each block starts.
    #[inline(always)]
    pub(super) fn blocks(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.span() / BLOCK).map(|block| block * BLOCK)
    }

    /// The hues of the block from `at`, which counts from the start of the margin.
    #[inline(always)]
    pub(super) fn hues(&self, at: usize) -> Block {
        Block::load(&self.hues, at)
    }

    /// For each cell of a block, the gems that all cells at `offsets` from it count as.
    #[inline(always)]
    pub(super) fn shared_hues(&self, start: usize, offsets: &[usize]) -> Block {
        offsets.iter().fold(Block::FULL, |shared, offset| shared & self.hues(start + offset))
    }

    #[inline(always)]
    pub(super) fn swappable(&self, start: usize) -> Mask {
        Block::load(&self.motion, start).high_bits()
    }

    #[inline(always)]
    pub(super) fn open_cells(&self, start: usize) -> Mask {
        Block::load(&self.motion, start).zeros()
    }

    #[inline(always)]
    pub(super) fn motion(&self, at: usize) -> u8 {
        self.motion[at]
    }

    /// Calls `visit` with the index of each open cell.
    #[inline(always)]
    pub(super) fn for_each_open(&self, mut visit: impl FnMut(usize)) {
        self.blocks().for_each(|start| cells_of(self.open_cells(start)).for_each(|cell| visit(start + cell)));
    }

    #[inline]
    pub(super) fn has_room(&self) -> bool {
        self.blocks().any(|start| self.open_cells(start) != 0)
    }

    /// Moves a loose piece to an open cell.
    #[inline(always)]
    pub(super) fn shift(&mut self, from: usize, to: usize) {
        self.cells[to].piece = self.cells[from].piece.take();
        self.hues[MARGIN + to] = std::mem::take(&mut self.hues[MARGIN + from]);
        self.motion[to] = std::mem::take(&mut self.motion[from]);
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
