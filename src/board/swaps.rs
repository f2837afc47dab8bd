//! Lists the swaps that complete a shape, without trying them.

use super::block::{BLOCK, Block, Mask, WHOLE};
use super::grid::{Indexing, MARGIN};
use super::{Blocks, Board, Direction, Finder, Pos, Shape, Traits};

/// A shape with one cell missing: where the rest is in place, a gem that arrives in that cell completes it.
#[derive(Debug)]
pub(super) struct Probe {
    /// Where the rest lies in the hue plane, when the missing cell is the first cell.
    rest: Vec<usize>,
    /// For each direction, whether the gem may come from there: not from the shape itself.
    sides: [bool; 4],
}

impl Probe {
    pub(super) fn all_of(shape: &Shape, stride: usize) -> impl Iterator<Item = Self> {
        shape.cells().iter().map(move |&(y, x)| {
            let rest = shape.cells().iter().filter(|&&cell| cell != (y, x));
            let mut sides = [false; 4];
            for side in Direction::STRAIGHT {
                sides[side as usize] = !shape.cells().contains(&(y + side.delta().1, x + side.delta().0));
            }
            Self {
                rest: rest.map(|&(other_y, other_x)| plane_offset((other_x - x, other_y - y), stride)).collect(),
                sides,
            }
        })
    }
}

#[inline(always)]
fn plane_offset((dx, dy): (i8, i8), stride: usize) -> usize {
    MARGIN.wrapping_add_signed(isize::from(dy) * stride as isize + isize::from(dx))
}

/// A set of swaps between neighbors, each kept under its upper or left cell. It is made once, and filled many times.
#[derive(Clone, Debug, Default)]
pub struct Swaps {
    /// For each block, the cells that swap to the right, and those that swap downward.
    masks: Vec<[Mask; 2]>,
    indexing: Indexing,
    /// Among hexagons, the swaps are listed here instead, in order.
    pairs: Vec<[Pos; 2]>,
}

impl Swaps {
    #[inline(always)]
    fn fit(&mut self, board: &Board) {
        self.masks.resize(board.span() / BLOCK, [0; 2]);
        self.indexing = board.indexing();
        self.pairs.clear();
    }

    fn clear(&mut self) {
        self.masks.fill([0; 2]);
        self.pairs.clear();
    }

    /// Adds the swap of two neighbors, if both hold pieces that are free to swap, and no edge is in the way.
    pub fn offer(&mut self, board: &Board, a: Pos, b: Pos) {
        let pair = [a.min(b), a.max(b)];
        if !board.can_swap(a, b) || board.stops(a, b, Blocks::SWAP) {
            return;
        }
        if board.tiling().is_square() {
            let at = board.at(pair[0]);
            self.masks[at / BLOCK][usize::from(a.x == b.x)] |= 1 << (at % BLOCK);
        } else if let Err(index) = self.pairs.binary_search(&pair) {
            self.pairs.insert(index, pair);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.masks.iter().all(|&[right, down]| right | down == 0) && self.pairs.is_empty()
    }

    /// Calls `visit` with each swap, in reading order.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Pos, Pos)) {
        for &[a, b] in &self.pairs {
            visit(a, b);
        }
        for (start, &[right, down]) in (0..).step_by(BLOCK).zip(&self.masks) {
            for skipped in [0, u64::BITS] {
                let (mut right, mut down) = ((right >> skipped) as u64, (down >> skipped) as u64);
                // Which way the next swap goes cannot be predicted, so it is computed rather than branched on.
                while right | down != 0 {
                    let cell = (right | down) & (right | down).wrapping_neg();
                    let rightward = right & cell;
                    right ^= rightward;
                    down ^= cell ^ rightward;
                    let first = self.indexing.pos(start + (skipped + cell.trailing_zeros()) as usize);
                    visit(first, Pos::new(first.x + u8::from(rightward != 0), first.y + u8::from(rightward == 0)));
                }
            }
        }
    }
}

impl Board {
    #[inline]
    pub fn can_swap(&self, a: Pos, b: Pos) -> bool {
        self[a].is_free_to(Traits::SWAPS) && self[b].is_free_to(Traits::SWAPS)
    }
}

impl Finder {
    /// Replaces `swaps` with those that put either piece in a match. The board must hold no match.
    #[inline]
    pub fn find_swaps(&self, board: &Board, swaps: &mut Swaps) {
        swaps.fit(board);
        if self.has_groups() || !board.tiling().is_square() {
            swaps.clear();
            for a in board.positions() {
                for b in board.neighbors(a).filter(|&b| a < b) {
                    swaps.offer(board, a, b);
                }
            }
        } else {
            self.probe(board, swaps);
        }
        if self.has_groups() || !self.is_exact_on(board) {
            self.keep_proven(board, swaps);
        }
    }

    /// Tries each swap on a copy of the board.
    fn keep_proven(&self, board: &Board, swaps: &mut Swaps) {
        let (mut board, unproven) = (board.clone(), swaps.clone());
        swaps.clear();
        unproven.for_each(|a, b| {
            board.swap(a, b);
            if self.matches_at(&board, a) || self.matches_at(&board, b) {
                swaps.offer(&board, a, b);
            }
            board.swap(a, b);
        });
    }

    fn probe(&self, board: &Board, swaps: &mut Swaps) {
        let stride = board.stride();
        // A swap's second cell may lie in the next block, so the blocks are taken last first.
        let mut later = [0; 3];
        for block in (0..swaps.masks.len()).rev() {
            let start = block * BLOCK;
            // For each side, the gems that would complete a shape by arriving from there.
            let mut wanted = [Block::ZERO; 4];
            for probe in &self.probes {
                let shared = board.shared_hues(start, &probe.rest);
                for (wanted, is_open) in wanted.iter_mut().zip(probe.sides) {
                    if is_open {
                        *wanted = *wanted | shared;
                    }
                }
            }
            let gains = |side: Direction| {
                (wanted[side as usize] & board.hues(start + plane_offset(side.delta(), stride))).nonzeros()
            };
            let here = [gains(Direction::Left), gains(Direction::Up), board.swappable(start)];
            let [from_left, from_above, free]: [Mask; 3] =
                std::array::from_fn(|index| here[index] | later[index] << BLOCK);
            let right = (gains(Direction::Right) | from_left >> 1) & free & free >> 1;
            let down = (gains(Direction::Down) | from_above >> stride) & free & free >> stride;
            swaps.masks[block] = [right & WHOLE, down & WHOLE];
            later = here;
        }
    }
}
