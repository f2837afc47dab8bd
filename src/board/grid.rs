//! The cells of a board, with the byte `planes` that let searches test a block of cells at a time.
//!
//! Rows are stored with one hole after each, so a shape that would wrap round an edge lands on a hole instead.
//! `big`, `edges`, `gravity`, `shift` and `swaps` are the other parts of [`Board`].

use std::ops::Index;

use super::block::{BLOCK, Block, Mask, cells_of};
use super::census::Census;
use super::planes::{FIXED, OPEN, Planes, SWAPPABLE, UNUSUAL};
use super::shape::MAX_SHAPE_SIDE;
use super::{Blocks, Cell, CellSet, Edge, GemId, KindId, KindSet, Layer, MAX_SIDE, Piece, Pos, Seam, Tiling};

const MAX_STRIDE: usize = MAX_SIDE as usize + 1;
/// Zeros on both sides of the hues, so that any shape can be read at any cell.
pub(super) const MARGIN: usize = MAX_SHAPE_SIDE * MAX_STRIDE;

/// Turns an index into the storage back into a place, without dividing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    #[inline(always)]
    pub fn at(self, pos: Pos) -> usize {
        usize::from(pos.y) * self.stride as usize + usize::from(pos.x)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    tiling: Tiling,
    cells: Vec<Cell>,
    /// In order, to be searched.
    pub(super) edges: Vec<Edge>,
    /// One bit for the gem that each cell counts as, or all bits for a wild piece.
    hues: Vec<u8>,
    motion: Vec<u8>,
    pub(super) census: Census,
    indexing: Indexing,
}

impl Board {
    /// A board of empty squares.
    pub fn new(width: u8, height: u8) -> Self {
        Self::tiled(Tiling::Square, width, height)
    }

    pub fn tiled(tiling: Tiling, width: u8, height: u8) -> Self {
        let stride = usize::from(width) + 1;
        let len = (stride * usize::from(height)).next_multiple_of(BLOCK);
        let mut board = Self {
            width,
            height,
            tiling,
            edges: Vec::new(),
            cells: vec![Cell::HOLE; len],
            hues: vec![0; len + 2 * MARGIN],
            motion: vec![FIXED; len],
            census: Census::default(),
            indexing: Indexing { stride: stride as u32, reciprocal: (1u32 << 16).div_ceil(stride as u32) },
        };
        for row in (0..usize::from(height)).map(|y| y * stride..y * stride + usize::from(width)) {
            board.cells[row.clone()].fill(Cell::default());
            board.motion[row].fill(OPEN);
        }
        board
    }

    /// As `clone_from`, but with no allocation for a board of the same size.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { width, height, tiling, cells, edges, hues, motion, census, indexing } = other;
        self.width = *width;
        self.height = *height;
        self.tiling = *tiling;
        self.cells.clone_from(cells);
        self.edges.clone_from(edges);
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

    #[inline]
    pub fn tiling(&self) -> Tiling {
        self.tiling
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

    /// Whether the two have one size and tiling, and the same holes and edges that stop what falls.
    pub fn has_outline_of(&self, other: &Self) -> bool {
        fn walls(board: &Board) -> impl Iterator<Item = Seam> {
            board.edges.iter().filter(|edge| edge.blocks.has(Blocks::FALL)).map(|edge| edge.seam)
        }
        let has_same_holes = || self.cells.iter().zip(&other.cells).all(|(ours, theirs)| ours.hole == theirs.hole);
        (self.width, self.height, self.tiling) == (other.width, other.height, other.tiling)
            && has_same_holes()
            && walls(self).eq(walls(other))
    }

    /// Every cell, with holes among them.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter()
    }

    /// The pieces that are of a kind of their own or do not swap, in reading order.
    #[inline]
    pub fn unusual_pieces(&self) -> impl Iterator<Item = (Pos, &Piece)> {
        let in_block = |start| cells_of(Block::load(&self.motion, start).second_bits()).map(move |cell| start + cell);
        self.blocks().flat_map(in_block).filter_map(|at| Some((self.pos(at), self.cells[at].piece.as_ref()?)))
    }

    /// False only if none of [`Self::unusual_pieces`] lies beside `pos`.
    #[inline]
    pub fn may_touch_unusual(&self, pos: Pos) -> bool {
        let (at, stride) = (self.at(pos), self.stride());
        let beside = [at.wrapping_sub(stride), at.wrapping_sub(1), at + 1, at + stride];
        let motions = beside.into_iter().filter_map(|at| self.motion.get(at)).fold(0, |all, motion| all | motion);
        motions & UNUSUAL != 0 || !self.tiling.is_square()
    }

    /// The hit points of all floors, covers and edges.
    pub fn layers_hp(&self) -> u32 {
        self.census.layers_hp
    }

    /// The cells that pass `test`, in reading order.
    pub fn select(&self, mut test: impl FnMut(&Cell) -> bool) -> impl Iterator<Item = Pos> {
        self.cells.iter().enumerate().filter(move |(_, cell)| !cell.hole && test(cell)).map(|(at, _)| self.pos(at))
    }

    /// The cells that share a side with `pos`.
    pub fn neighbors(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let steps = self.tiling.directions().iter().filter_map(move |&direction| self.tiling.step(pos, direction));
        steps.filter(|&next| self.has_cell(next))
    }

    /// The same, less those that an edge keeps matches from.
    pub fn open_neighbors(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.neighbors(pos).filter(move |&next| !self.stops(pos, next, Blocks::MATCH))
    }

    /// The open neighbors of any of `cells` that are not among them.
    #[inline]
    pub fn beside(&self, cells: &CellSet) -> CellSet {
        if !self.is_plain_squares() {
            return cells.iter().flat_map(|pos| self.open_neighbors(pos)).filter(|&pos| !cells.contains(pos)).collect();
        }
        let mut beside = cells.outline();
        beside.retain(|pos| self.has_cell(pos));
        beside
    }

    /// Whether the cells are squares with nothing between them, for which there are quicker ways.
    #[inline(always)]
    pub(super) fn is_plain_squares(&self) -> bool {
        self.tiling == Tiling::Square && self.edges.is_empty()
    }

    #[inline(always)]
    pub fn has_big_pieces(&self) -> bool {
        self.census.big_pieces > 0
    }

    /// `start` and all that it reaches through open neighbors that count as `gem`.
    pub fn group(&self, start: Pos, gem: GemId) -> CellSet {
        let mut group: CellSet = [start].into_iter().collect();
        let mut frontier = vec![start];
        while let Some(pos) = frontier.pop() {
            for next in self.open_neighbors(pos) {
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
        self.set_piece(pos, None);
        let at = self.at(pos);
        let old = std::mem::replace(&mut self.cells[at], Cell { piece: None, ..cell });
        for (cell, change) in [(old, -1), (cell, 1)] {
            for tile in [cell.under, cell.floor, cell.cover].into_iter().flatten() {
                self.census.note_tile(tile, change);
            }
        }
        self.set_piece(pos, cell.piece);
    }

    /// `pos` must be on the board. A big piece takes its other cells along as it comes and goes.
    #[inline(always)]
    pub fn set_piece(&mut self, pos: Pos, piece: Option<Piece>) {
        debug_assert!(self.contains(pos));
        let at = self.at(pos);
        let old = self.cells[at].piece;
        self.planes().set_piece(at, piece);
        for (piece, is_claimed) in [(old, false), (piece, true)] {
            if let Some(big) = piece.filter(|piece| piece.traits.is_big()) {
                self.claim(pos, big.traits, is_claimed);
            }
        }
    }

    pub(super) fn set_part_of(&mut self, pos: Pos, anchor: Option<Pos>) {
        let at = self.at(pos);
        self.cells[at].part_of = anchor;
        let piece = self.cells[at].piece;
        self.planes().set_piece(at, piece);
    }

    /// Takes away the piece at `pos` if it is an ordinary one with one hit point, alone in its cell.
    #[inline(always)]
    pub fn take_bare_piece(&mut self, pos: Pos) -> Option<Piece> {
        let (at, is_inside) = (self.at(pos), self.contains(pos));
        let mut planes = self.planes();
        match planes.cells.get(at) {
            Some(&Cell {
                piece: Some(piece @ Piece { kind: KindId::GEM, hp: 1, .. }),
                under: None,
                floor: None,
                cover: None,
                ..
            }) if is_inside => {
                planes.take(at, &piece);
                Some(piece)
            }
            _ => None,
        }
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

    #[inline]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        let (at_a, at_b) = (self[a].piece, self[b].piece);
        let (index_a, index_b) = (self.at(a), self.at(b));
        // Pieces that are free to swap take all that the planes say of them along.
        if self.contains(a) && self.contains(b) && self.motion[index_a] & self.motion[index_b] & SWAPPABLE != 0 {
            self.cells[index_a].piece = at_b;
            self.cells[index_b].piece = at_a;
            self.hues.swap(MARGIN + index_a, MARGIN + index_b);
            self.motion.swap(index_a, index_b);
            return;
        }
        self.set_piece(a, at_b);
        self.set_piece(b, at_a);
    }

    /// Lifts every piece from its `from`, then puts each down on its `to`.
    pub fn rearrange(&mut self, steps: &[(Pos, Pos)]) {
        let lifted: Vec<_> = steps.iter().map(|&(from, _)| self[from].piece).collect();
        for &(from, _) in steps {
            self.set_piece(from, None);
        }
        for (&(_, to), piece) in steps.iter().zip(lifted) {
            self.set_piece(to, piece);
        }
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
        self.indexing.at(pos)
    }

    pub(super) fn pos(&self, at: usize) -> Pos {
        self.indexing.pos(at)
    }

    pub(super) fn indexing(&self) -> Indexing {
        self.indexing
    }

    /// The index at which each block starts.
    #[inline(always)]
    pub(super) fn blocks(&self) -> impl Iterator<Item = usize> + Clone + use<> {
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
        // Lines of three are what is sought most, so they and their parts do without a loop.
        let hues = |offset| self.hues(start + offset);
        match *offsets {
            [a, b] => hues(a) & hues(b),
            [a, b, c] => hues(a) & hues(b) & hues(c),
            _ => offsets.iter().fold(Block::FULL, |shared, &offset| shared & hues(offset)),
        }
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

    /// The gems that the cell at `at` counts as, where `at` counts from the start of the margin.
    #[inline(always)]
    pub(super) fn hue(&self, at: usize) -> u8 {
        self.hues[at]
    }

    #[inline]
    pub(super) fn has_room(&self) -> bool {
        self.blocks().any(|start| self.open_cells(start) != 0)
    }

    #[inline(always)]
    pub(super) fn planes(&mut self) -> Planes<'_> {
        let span = self.cells.len();
        Planes {
            cells: &mut self.cells,
            hues: &mut self.hues[MARGIN..][..span],
            motion: &mut self.motion[..span],
            census: &mut self.census,
        }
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
