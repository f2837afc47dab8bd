//! Lists the swaps that complete a shape, without trying them.

use wide::u8x16;

use super::grid::{LANES, MARGIN, lit_lanes};
use super::{Board, CellSet, Direction, Finder, Pos, Shape, Traits};

/// A shape with one cell missing: where the rest is in place, a gem that arrives in that cell completes it.
#[derive(Debug)]
pub(super) struct Probe {
    /// Where the rest lies in the hue plane, when the missing cell is the first cell.
    rest: Vec<usize>,
    /// For each direction, all ones unless the neighbour there is part of the shape and so cannot be spared.
    spare: [u8x16; 4],
}

impl Probe {
    pub(super) fn all_of(shape: &Shape, stride: usize) -> impl Iterator<Item = Self> {
        shape.cells().iter().map(move |&(y, x)| {
            let rest = shape.cells().iter().filter(|&&cell| cell != (y, x));
            let spare = |direction: Direction| {
                let (dx, dy) = direction.delta();
                if shape.cells().contains(&(y + dy, x + dx)) { u8x16::ZERO } else { u8x16::MAX }
            };
            Self {
                rest: rest.map(|&(other_y, other_x)| plane_offset(other_x - x, other_y - y, stride)).collect(),
                spare: Direction::ALL.map(spare),
            }
        })
    }
}

fn plane_offset(dx: i8, dy: i8, stride: usize) -> usize {
    MARGIN.wrapping_add_signed(isize::from(dy) * stride as isize + isize::from(dx))
}

/// A set of swaps between neighbours, each kept under its upper or left cell.
#[derive(Clone, Debug, Default)]
pub struct Swaps {
    firsts: CellSet,
    rightward: CellSet,
    downward: CellSet,
}

impl Swaps {
    /// Adds the swap of two neighbours, if both hold pieces that are free to swap.
    #[inline]
    pub fn offer(&mut self, board: &Board, a: Pos, b: Pos) {
        if board.can_swap(a, b) {
            let first = a.min(b);
            self.firsts.insert(first);
            if a.y == b.y { &mut self.rightward } else { &mut self.downward }.insert(first);
        }
    }

    /// Calls `visit` with each swap, in reading order.
    pub fn for_each(&self, mut visit: impl FnMut(Pos, Pos)) {
        for first in self.firsts.iter() {
            if self.rightward.contains(first) {
                visit(first, Pos::new(first.x + 1, first.y));
            }
            if self.downward.contains(first) {
                visit(first, Pos::new(first.x, first.y + 1));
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
    /// The swaps that put either piece in a match. The board must hold no match, and is left as it was.
    pub fn swaps(&self, board: &mut Board) -> Swaps {
        let mut candidates = Swaps::default();
        if self.has_groups() {
            for a in board.positions() {
                board.neighbors(a).for_each(|b| candidates.offer(board, a, b));
            }
        } else {
            self.probe(board, &mut candidates);
            if self.exact && !board.has_wilds() {
                return candidates;
            }
        }
        let mut proven = Swaps::default();
        candidates.for_each(|a, b| {
            board.swap(a, b);
            if self.matches_at(board, a) || self.matches_at(board, b) {
                proven.offer(board, a, b);
            }
            board.swap(a, b);
        });
        proven
    }

    fn probe(&self, board: &Board, swaps: &mut Swaps) {
        let stride = board.stride();
        for start in (0..board.span()).step_by(LANES) {
            // For each side, the gems that would complete a shape by arriving from there.
            let mut wanted = [u8x16::ZERO; 4];
            for probe in &self.probes {
                let shared = probe.rest.iter().fold(u8x16::MAX, |shared, offset| shared & board.hues(start + offset));
                wanted = std::array::from_fn(|side| wanted[side] | shared & probe.spare[side]);
            }
            for (direction, wanted) in Direction::ALL.into_iter().zip(wanted) {
                let (dx, dy) = direction.delta();
                for lane in lit_lanes(wanted & board.hues(start + plane_offset(dx, dy, stride))) {
                    let pos = board.pos(start + lane);
                    if let Some(neighbor) = pos.step(direction) {
                        swaps.offer(board, pos, neighbor);
                    }
                }
            }
        }
    }
}
