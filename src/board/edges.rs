//! What lies between two cells. This is a part of [`Board`].

use super::{Board, CellSet, Direction, Pos, Tile, Tiling};
use crate::fault::{Fault, Result};

/// What an edge keeps from crossing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blocks(u8);

impl Blocks {
    /// Any move that the player makes across it.
    pub const SWAP: Self = Self(1);
    /// Slides too.
    pub const FALL: Self = Self(2);
    /// The hits beside a match too.
    pub const MATCH: Self = Self(4);
    pub const NAMES: [&str; 3] = ["swap", "fall", "match"];

    pub fn named<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let bits = names.filter_map(|name| Self::NAMES.iter().position(|&known| known == name));
        Self(bits.fold(0, |all, bit| all | 1 << bit))
    }

    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// The side that two cells share. The first lies to the left of the second, or straight above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seam(pub Pos, pub Pos);

impl Seam {
    pub fn between(a: Pos, b: Pos) -> Self {
        if (a.x, a.y) < (b.x, b.y) { Self(a, b) } else { Self(b, a) }
    }

    /// Which side of its first cell it is.
    pub fn side(self, tiling: Tiling) -> Direction {
        tiling.side_toward(self.0, self.1).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub seam: Seam,
    pub tile: Tile,
    /// A copy of its kind's, so that the grid needs no rules.
    pub blocks: Blocks,
}

impl Board {
    /// In the reading order of their first cells.
    #[inline]
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub fn edge(&self, seam: Seam) -> Option<&Edge> {
        self.edges.binary_search_by_key(&seam, |edge| edge.seam).ok().map(|index| &self.edges[index])
    }

    /// Both cells must be on the board.
    pub fn set_edge(&mut self, seam: Seam, edge: Option<Edge>) {
        let index = self.edges.partition_point(|other| other.seam < seam);
        if self.edge(seam).is_some() {
            self.census.note_tile(self.edges.remove(index).tile, -1);
        }
        if let Some(edge) = edge {
            self.census.note_tile(edge.tile, 1);
            self.edges.insert(index, edge);
        }
    }

    /// One side of a cell. It fails unless there is a cell on both sides of that.
    pub fn seam(&self, at: Pos, side: Direction) -> Result<Seam> {
        let beyond = self.tiling().step(at, side).filter(|&beyond| self.has_cell(beyond));
        let problem = match beyond {
            _ if !self.has_cell(at) => format!("the board has no cell {at}"),
            Some(beyond) => return Ok(Seam::between(at, beyond)),
            None => format!("the side `{}` of {at} is the rim of the board", side.name()),
        };
        Err(Fault::new(problem).help("an edge lies between two cells"))
    }

    /// Whether edges keep `what` from going between two cells that share a side or a corner.
    #[inline]
    pub fn stops(&self, a: Pos, b: Pos, what: Blocks) -> bool {
        !self.edges.is_empty() && self.is_walled_off(a, b, what)
    }

    /// A diagonal gets round the end of a wall, if there is a cell to go by.
    fn is_walled_off(&self, a: Pos, b: Pos, what: Blocks) -> bool {
        if self.tiling().touches(a, b, false) || !self.tiling().touches(a, b, true) {
            return self.has_wall(a, b, what);
        }
        let detours = [Pos::new(a.x, b.y), Pos::new(b.x, a.y)];
        let is_walled = |&by: &Pos| self.has_wall(a, by, what) || self.has_wall(by, b, what);
        detours.iter().any(is_walled) && detours.iter().all(|by| is_walled(by) || !self.has_cell(*by))
    }

    fn has_wall(&self, a: Pos, b: Pos, what: Blocks) -> bool {
        self.edge(Seam::between(a, b)).is_some_and(|edge| edge.blocks.has(what))
    }

    /// The first edge that blocks `what` and lies between two of `cells`.
    #[inline]
    pub fn wall_among(&self, cells: impl Iterator<Item = Pos>, what: Blocks) -> Option<Seam> {
        if self.edges.is_empty() {
            return None;
        }
        let cells: CellSet = cells.collect();
        let is_among = |edge: &&Edge| cells.contains(edge.seam.0) && cells.contains(edge.seam.1);
        self.edges.iter().filter(is_among).find(|edge| edge.blocks.has(what)).map(|edge| edge.seam)
    }

    /// The edges on any side of these cells.
    pub fn edges_of<'a>(&'a self, cells: &'a CellSet) -> impl Iterator<Item = Seam> + 'a {
        self.edges.iter().map(|edge| edge.seam).filter(|seam| cells.contains(seam.0) || cells.contains(seam.1))
    }
}
