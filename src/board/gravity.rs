//! Moves pieces along a [`Flow`]. This is a part of [`Board`].

use super::block::{BLOCK, cells_of};
use super::cell::{Piece, Traits};
use super::cell_set::bits;
use super::flow::Flow;
use super::grid::Board;
use super::planes::{FIXED, LOOSE, OPEN, Planes};
use super::pos::{MAX_SIDE, Pos};

const WORD: usize = u32::BITS as usize;

impl Board {
    /// Lets every small piece fall straight as far as it can. `fell` is told of each piece, from where, and to where.
    #[inline]
    pub fn fall(&mut self, flow: &Flow, mut fell: impl FnMut(Piece, Pos, Pos)) {
        let (indexing, blocks) = (self.indexing(), self.blocks());
        let planes = &mut self.planes();
        let mut fell = |piece, from, to| fell(piece, indexing.pos(from), indexing.pos(to));
        loop {
            close_gaps(planes, blocks.clone(), flow, &mut fell);
            let Some((from, to)) = first_possible(|at| planes.motion(at), &flow.junctions) else { return };
            let landing = lowest_open(|at| planes.motion(at), flow, to);
            shift(planes, from, landing, &mut fell);
        }
    }

    /// The first source that has room, and where a piece that enters there would come to rest.
    pub fn vacancy(&self, flow: &Flow) -> Option<(Pos, Pos)> {
        let open_source =
            |(start, sources): (usize, &_)| Some(start + cells_of(self.open_cells(start) & sources).next()?);
        let source = self.blocks().zip(&flow.source_masks).find_map(open_source)?;
        Some((self.pos(source), self.pos(lowest_open(|at| self.motion(at), flow, source))))
    }

    /// Fills the sources in reading order, each completely before the next, with the pieces that `next` gives.
    /// `entered` is told of each piece, its source, and where it came to rest.
    #[inline]
    pub fn pour<E>(
        &mut self,
        flow: &Flow,
        mut next: impl FnMut() -> Result<Piece, E>,
        mut entered: impl FnMut(Piece, Pos, Pos),
    ) -> Result<(), E> {
        let indexing = self.indexing();
        let mut planes = self.planes();
        for (start, sources) in (0..).step_by(BLOCK).zip(&flow.source_masks).filter(|&(_, &sources)| sources != 0) {
            for source in cells_of(planes.open_cells(start) & sources).map(|cell| start + cell) {
                while planes.motion(source) == OPEN {
                    let piece = next()?;
                    let falls = piece.traits.has(Traits::FALLS);
                    let to = if falls { lowest_open(|at| planes.motion(at), flow, source) } else { source };
                    planes.fill(to, piece);
                    entered(piece, indexing.pos(source), indexing.pos(to));
                }
            }
        }
        Ok(())
    }

    /// Moves one piece a diagonal step, and returns it, from where, and to where.
    #[inline]
    pub fn slide(&mut self, flow: &Flow) -> Option<(Piece, Pos, Pos)> {
        if flow.slides.is_empty() || !self.has_room() {
            return None;
        }
        let (from, to) = first_possible(|at| self.motion(at), &flow.slides)?;
        Some((self.planes().shift(from, to)?, self.pos(from), self.pos(to)))
    }

    /// The cell of a piece that is about to leave by an exit.
    #[inline]
    pub fn leaving(&self, flow: &Flow) -> Option<Pos> {
        let is_uncovered = |pos: Pos| self[pos].cover.is_none();
        let can_leave = |&pos: &Pos| {
            self[pos]
                .piece
                .is_some_and(|it| it.traits.has(Traits::EXITS) && it.traits.cells_from(pos).all(is_uncovered))
        };
        flow.exits().iter().map(|&pos| self.anchor(pos)).find(can_leave)
    }

    /// Whether no piece can fall, slide, enter or leave.
    #[inline]
    pub fn is_still(&self, flow: &Flow) -> bool {
        !(self.has_room() && self.can_move(flow)) && self.leaving(flow).is_none()
    }

    fn can_move(&self, flow: &Flow) -> bool {
        let can_fall = |(at, next): (usize, &Option<u16>)| {
            next.is_some_and(|next| self.motion(at) & LOOSE != 0 && self.motion(next.into()) == OPEN)
        };
        flow.next.iter().enumerate().any(can_fall)
            || self.vacancy(flow).is_some()
            || first_possible(|at| self.motion(at), &flow.slides).is_some()
            || (self.has_big_pieces() && self.falling_big_piece(flow).is_some())
    }
}

/// Packs each lane that has a gap, starting at the gap furthest down it.
#[inline(always)]
fn close_gaps(
    planes: &mut Planes,
    blocks: impl Iterator<Item = usize>,
    flow: &Flow,
    fell: &mut impl FnMut(Piece, usize, usize),
) {
    // One bit for each open cell, in the order of the lanes, and one for each word of those that has any.
    let mut gaps = [0u32; MAX_SIDE as usize * MAX_SIDE as usize / WORD];
    let mut used = 0;
    for start in blocks {
        for cell in cells_of(planes.open_cells(start)) {
            let index = usize::from(flow.place[start + cell].0);
            gaps[index / WORD % WORD] |= 1 << (index % WORD);
            used |= 1 << (index / WORD % WORD);
        }
    }
    let mut packed_until = 0;
    for word in bits(used) {
        for gap in bits(gaps[word]).map(|bit| word * WORD + bit) {
            if gap >= packed_until {
                packed_until = flow.place[usize::from(flow.lanes[gap])].1.into();
                pack(planes, &flow.lanes[gap..packed_until], fell);
            }
        }
    }
}

#[inline(always)]
fn shift(planes: &mut Planes, from: usize, to: usize, fell: &mut impl FnMut(Piece, usize, usize)) {
    if let Some(piece) = planes.shift(from, to) {
        fell(piece, from, to);
    }
}

#[inline(always)]
fn pack(planes: &mut Planes, lane: &[u16], fell: &mut impl FnMut(Piece, usize, usize)) {
    let mut free = 0;
    for (index, &at) in lane.iter().enumerate() {
        match planes.motion(at.into()) & (LOOSE | FIXED) {
            LOOSE if free < index => {
                shift(planes, at.into(), lane[free].into(), fell);
                free += 1;
            }
            LOOSE | FIXED => free = index + 1,
            _ => {}
        }
    }
}

/// The first of some steps `(from, to)` that a piece can take. `motion` reads that plane.
#[inline(always)]
fn first_possible(motion: impl Fn(usize) -> u8, steps: &[(u16, u16)]) -> Option<(usize, usize)> {
    let mut steps = steps.iter().map(|&(from, to)| (usize::from(from), usize::from(to)));
    steps.find(|&(from, to)| motion(to) == OPEN && motion(from) & LOOSE != 0)
}

#[inline(always)]
fn lowest_open(motion: impl Fn(usize) -> u8, flow: &Flow, mut at: usize) -> usize {
    while let Some(next) = flow.next[at].map(usize::from).filter(|&next| motion(next) == OPEN) {
        at = next;
    }
    at
}
