//! Moves pieces along a [`Flow`].

use super::block::{BLOCK, cells_of};
use super::cell_set::bits;
use super::grid::{FIXED, LOOSE};
use super::{Board, Flow, MAX_SIDE, Pos, Traits};

impl Board {
    /// Lets every piece fall straight as far as it can. `fell` is told of each piece once it has moved.
    pub fn fall(&mut self, flow: &Flow, mut fell: impl FnMut(&Self, Pos, Pos)) {
        let mut shift = |board: &mut Self, from: usize, to: usize| {
            board.shift(from, to);
            fell(board, board.pos(from), board.pos(to));
        };
        loop {
            self.close_gaps(flow, &mut shift);
            let Some((from, to)) = self.first_possible(&flow.junctions) else { return };
            shift(self, from, self.lowest_open(flow, to));
        }
    }

    /// Packs each lane that has a gap, starting at the gap furthest down it.
    fn close_gaps(&mut self, flow: &Flow, shift: &mut impl FnMut(&mut Self, usize, usize)) {
        let (mut gaps, mut used) = ([0u32; MAX_SIDE as usize], 0);
        self.for_each_open(|at| {
            let index = usize::from(flow.place[at].0);
            gaps[index / 32] |= 1 << (index % 32);
            used |= 1 << (index / 32);
        });
        let mut packed_until = 0;
        for word in bits(used) {
            for gap in bits(gaps[word]).map(|bit| word * 32 + bit) {
                if gap >= packed_until {
                    packed_until = flow.place[usize::from(flow.lanes[gap])].1.into();
                    self.pack(&flow.lanes[gap..packed_until], shift);
                }
            }
        }
    }

    fn pack(&mut self, lane: &[u16], shift: &mut impl FnMut(&mut Self, usize, usize)) {
        let mut free = 0;
        for (index, &at) in lane.iter().enumerate() {
            match self.motion(at.into()) & (LOOSE | FIXED) {
                LOOSE if free < index => {
                    shift(self, at.into(), lane[free].into());
                    free += 1;
                }
                LOOSE | FIXED => free = index + 1,
                _ => {}
            }
        }
    }

    fn is_open_at(&self, at: usize) -> bool {
        self.motion(at) == 0
    }

    fn is_loose_at(&self, at: usize) -> bool {
        self.motion(at) & LOOSE != 0
    }

    fn first_possible(&self, steps: &[(u16, u16)]) -> Option<(usize, usize)> {
        let mut steps = steps.iter().map(|&(from, to)| (usize::from(from), usize::from(to)));
        steps.find(|&(from, to)| self.is_open_at(to) && self.is_loose_at(from))
    }

    fn lowest_open(&self, flow: &Flow, mut at: usize) -> usize {
        while let Some(next) = flow.next[at].map(usize::from).filter(|&next| self.is_open_at(next)) {
            at = next;
        }
        at
    }

    /// The first source that has room, and where a piece that enters there would come to rest.
    #[inline(always)]
    pub fn vacancy(&self, flow: &Flow) -> Option<(Pos, Pos)> {
        let open_source =
            |(start, sources): (usize, &_)| Some(start + cells_of(self.open_cells(start) & sources).next()?);
        let source =
            (0..).step_by(BLOCK).zip(&flow.source_masks).filter(|&(_, &sources)| sources != 0).find_map(open_source)?;
        Some((self.pos(source), self.pos(self.lowest_open(flow, source))))
    }

    /// Moves one piece a diagonal step, and returns the step.
    pub fn slide(&mut self, flow: &Flow) -> Option<(Pos, Pos)> {
        let (from, to) =
            self.first_possible(if flow.slides.is_empty() || !self.has_room() { &[] } else { &flow.slides })?;
        self.shift(from, to);
        Some((self.pos(from), self.pos(to)))
    }

    /// An exit at which a piece is about to leave.
    pub fn leaving(&self, flow: &Flow) -> Option<Pos> {
        flow.exits().iter().copied().find(|&pos| self[pos].is_free_to(Traits::EXITS))
    }

    /// Whether no piece can fall, slide, enter or leave.
    pub fn is_still(&self, flow: &Flow) -> bool {
        let can_fall = |(at, next): (usize, &Option<u16>)| {
            next.is_some_and(|next| self.is_loose_at(at) && self.is_open_at(next.into()))
        };
        let can_move = || {
            flow.next.iter().enumerate().any(can_fall)
                || self.vacancy(flow).is_some()
                || self.first_possible(&flow.slides).is_some()
        };
        !(self.has_room() && can_move()) && self.leaving(flow).is_none()
    }
}
