//! Where pieces go: what scripts ask for ([`Routes`]), and that compiled for a board's holes and walls ([`Flow`]).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::block::{BLOCK, Mask};
use super::grid::Indexing;
use super::{Blocks, Board, Direction, Pos, Tiling};
use crate::fault::{Fault, Result};

/// Where a piece goes from a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Next {
    Toward(Direction),
    Portal(Pos),
    /// Pieces that can exit leave here, and others rest.
    Exit,
}

/// How one cell differs from what gravity gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub next: Option<Next>,
    pub source: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routes {
    pub gravity: Direction,
    pub slide: bool,
    /// Whether the first cell of each line is a source, unless another cell feeds it.
    pub refill: bool,
    pub links: BTreeMap<Pos, Link>,
}

impl Default for Routes {
    fn default() -> Self {
        Self { gravity: Direction::Down, slide: false, refill: true, links: BTreeMap::new() }
    }
}

impl Routes {
    /// Fails if pieces are sent a way that these cells have no side for.
    pub fn check_directions(&self, tiling: Tiling) -> Result<()> {
        if !tiling.directions().contains(&self.gravity) {
            return Err(Fault::new(format!(
                "gravity on a hex grid is \"down\" or \"up\", not {:?}",
                self.gravity.name()
            )));
        }
        for (pos, link) in &self.links {
            if let Some(Next::Toward(way)) = link.next {
                tiling.direction(way.name()).map_err(|fault| fault.within(format_args!("the route at {pos}")))?;
            }
        }
        Ok(())
    }
}

/// Cells are named by their index in the board's storage.
#[derive(Debug)]
pub struct Flow {
    indexing: Indexing,
    pub(super) next: Vec<Option<u16>>,
    /// Every cell, lane after lane. A lane is a chain of cells that feed each other, listed from its far end.
    pub(super) lanes: Vec<u16>,
    /// Each cell's index in `lanes`, and the index at which its lane ends.
    pub(super) place: Vec<(u16, u16)>,
    /// Steps `(from, to)` by which the end of one lane joins another.
    pub(super) junctions: Vec<(u16, u16)>,
    /// Diagonal steps `(from, to)`, those furthest upstream first.
    pub(super) slides: Vec<(u16, u16)>,
    /// No piece falls through more cells than this.
    pub longest_fall: usize,
    sources: Vec<Pos>,
    /// The sources again, block by block.
    pub(super) source_masks: Vec<Mask>,
    exits: Vec<Pos>,
}

impl Flow {
    pub fn new(board: &Board, routes: &Routes) -> Result<Self> {
        routes.check_directions(board.tiling())?;
        let at = |pos: Pos| board.at(pos) as u16;
        let cells: Vec<Pos> = board.select(|_| true).collect();
        let link = |pos: Pos| routes.links.get(&pos).copied().unwrap_or_default();

        let mut next = vec![None; board.span()];
        for &pos in &cells {
            next[board.at(pos)] = match link(pos).next.unwrap_or(Next::Toward(routes.gravity)) {
                Next::Toward(direction) => {
                    let is_walled = |to: Pos| board.stops(pos, to, Blocks::FALL);
                    first_cell(board, pos, direction).filter(|&to| !is_walled(to)).map(at)
                }
                Next::Portal(to) if board.has_cell(to) => Some(at(to)),
                Next::Portal(to) => {
                    let fault = Fault::new(format!("the portal at {pos} leads to {to}, which is no cell"));
                    return Err(fault.on_cells([pos.numbers()]));
                }
                Next::Exit => None,
            };
        }

        // Where several cells feed one, a portal goes first, or it would never get its turn.
        let (mut feeder, mut junctions) = (vec![None; board.span()], Vec::new());
        let mut portals_first = cells.clone();
        portals_first.sort_by_key(|&pos| !matches!(link(pos).next, Some(Next::Portal(_))));
        for from in portals_first.into_iter().map(at) {
            match next[usize::from(from)] {
                Some(to) if feeder[usize::from(to)].is_some() => junctions.push((from, to)),
                Some(to) => feeder[usize::from(to)] = Some(from),
                None => {}
            }
        }

        let (mut lanes, mut place) = (Vec::new(), vec![(0, 0); board.span()]);
        let ends = cells.iter().map(|&pos| at(pos)).filter(|&cell| next[usize::from(cell)].is_none());
        for end in ends.chain(junctions.iter().map(|&(from, _)| from)) {
            let start = lanes.len();
            lanes.extend(std::iter::successors(Some(end), |&cell| feeder[usize::from(cell)]));
            for (index, &cell) in lanes.iter().enumerate().skip(start) {
                place[usize::from(cell)] = (index as u16, lanes.len() as u16);
            }
        }

        let is_source = |&pos: &Pos| {
            let first_of_line = || first_cell(board, pos, routes.gravity.opposite()).is_none();
            link(pos).source.unwrap_or_else(|| routes.refill && feeder[board.at(pos)].is_none() && first_of_line())
        };
        let sources: Vec<Pos> = cells.iter().copied().filter(is_source).collect();
        let mut source_masks = vec![0; board.span() / BLOCK];
        for at in sources.iter().map(|&pos| board.at(pos)) {
            source_masks[at / BLOCK] |= 1 << (at % BLOCK);
        }
        Ok(Self {
            indexing: board.indexing(),
            longest_fall: if routes.links.is_empty() { board.width().max(board.height()).into() } else { cells.len() },
            sources,
            source_masks,
            exits: cells.iter().copied().filter(|&pos| link(pos).next == Some(Next::Exit)).collect(),
            slides: slides(board, routes, &next)?,
            next,
            lanes,
            place,
            junctions,
        })
    }

    /// Where new pieces enter, in reading order.
    pub fn sources(&self) -> &[Pos] {
        &self.sources
    }

    pub fn exits(&self) -> &[Pos] {
        &self.exits
    }

    /// The cell that a piece at `pos` falls to.
    pub fn next(&self, pos: Pos) -> Option<Pos> {
        self.next[self.indexing.at(pos)].map(|at| self.indexing.pos(at.into()))
    }

    /// The cells that a piece passes as it falls from `from` to `to`, both included.
    pub fn path(&self, from: Pos, to: Pos) -> Vec<Pos> {
        std::iter::successors(Some(from), |&pos| self.next(pos).filter(|_| pos != to)).collect()
    }

    /// Each cell, and how many lie upstream of it in its lane.
    pub fn depths(&self) -> impl Iterator<Item = (Pos, u16)> {
        self.lanes.iter().map(|&at| {
            let (index, end) = self.place[usize::from(at)];
            (self.indexing.pos(at.into()), end - index - 1)
        })
    }

    /// The diagonal steps `(from, to)` that pieces may take.
    pub fn slides(&self) -> impl Iterator<Item = (Pos, Pos)> {
        self.slides.iter().map(|&(from, to)| (self.indexing.pos(from.into()), self.indexing.pos(to.into())))
    }
}

/// The first cell past `pos` in `direction`: pieces fall through holes.
fn first_cell(board: &Board, pos: Pos, direction: Direction) -> Option<Pos> {
    let step = |&pos: &Pos| board.tiling().step(pos, direction);
    let line = std::iter::successors(step(&pos), step);
    line.take_while(|&pos| board.contains(pos)).find(|&pos| board.has_cell(pos))
}

/// The diagonal steps, without any that portals or bends would turn into a loop. Fails if `next` itself loops.
///
/// Cells are ranked so that every step leads to a lower rank, which is why gravity always ends.
fn slides(board: &Board, routes: &Routes, next: &[Option<u16>]) -> Result<Vec<(u16, u16)>> {
    let diagonals = |pos: Pos| {
        let is_open = move |&to: &Pos| routes.slide && board.has_cell(to) && !board.stops(pos, to, Blocks::FALL);
        board.tiling().slides(pos, routes.gravity).into_iter().flatten().filter(is_open).map(|to| board.at(to))
    };
    let mut waiting: Vec<Pos> = board.select(|_| true).collect();
    waiting.sort_by_key(|&pos| -board.tiling().depth(pos, routes.gravity));

    let (mut ranked, mut steps) = (vec![false; board.span()], Vec::new());
    let mut stuck = false;
    while let Some(&first) = waiting.first() {
        let before = waiting.len();
        let was_stuck = stuck;
        waiting.retain(|&pos| {
            let from = board.at(pos);
            let ready = next[from].is_none_or(|to| ranked[usize::from(to)])
                && (std::mem::take(&mut stuck) || diagonals(pos).all(|to| ranked[to]));
            if ready {
                steps.extend(diagonals(pos).filter(|&to| ranked[to]).map(|to| (from as u16, to as u16)));
                ranked[from] = true;
            }
            !ready
        });
        stuck = waiting.len() == before;
        if stuck && was_stuck {
            let on_ring = (0..board.span()).fold(board.at(first), |at, _| next[at].map_or(at, usize::from));
            let onward = |&at: &usize| next[at].map(usize::from).filter(|&to| to != on_ring);
            let ring = std::iter::successors(Some(on_ring), onward).take(board.span());
            return Err(Fault::new(format!("pieces would fall in a ring for ever, through {}", board.pos(on_ring)))
                .on_cells(ring.map(|at| board.pos(at).numbers()))
                .help("a portal or a bend leads back to a cell that feeds it"));
        }
    }
    steps.reverse();
    Ok(steps)
}
