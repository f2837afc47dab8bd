//! Lays obstacles on a board, and refuses a figure that would not read as one.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::motif::Motif;
use super::obstacle::{Obstacle, Role};
use super::outline::{Distances, Frame, Outline};
use crate::board::{CellSpec, Direction, GemSpec, Layer, Layout, Link, Next, PieceSpec, Pos, Seam, Tile};
use crate::rules::Rules;

/// Whatever stops falls stays out of so many rows at the top, so that there is room to begin.
const OPEN_ROWS: i32 = 2;
/// A figure whose sides are those of the board gets few edges, or none.
const LEAST_EDGES: usize = 6;

/// Where an obstacle goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// With its reach.
    Own(Motif, i32),
    /// In another layer of the first obstacle's cells: the deepest, if those are enough.
    Shared,
    /// In the cells that touch the first obstacle's, at a side or a corner.
    Around,
    /// A floor in the first obstacle's cells, and around them.
    Beneath,
}

/// Cells, each with its depth in the figure.
pub type Depths = BTreeMap<Pos, i32>;

pub struct Worksheet<'a> {
    rules: &'a Rules,
    frame: Frame,
    pub layout: Layout,
    pub links: BTreeMap<Pos, Link>,
    /// Those of the first obstacle.
    first: Depths,
}

impl<'a> Worksheet<'a> {
    pub fn new(rules: &'a Rules, frame: Frame, outline: Outline) -> Self {
        let mut layout = rules.legend.random_layout(frame.width as u8, frame.height as u8);
        layout.tiling = frame.tiling;
        for pos in frame.positions().filter(|&pos| outline.is_hole(frame, pos)) {
            layout[pos] = CellSpec { hole: true, ..CellSpec::default() };
        }
        Self { rules, frame, layout, links: BTreeMap::new(), first: Depths::new() }
    }

    /// `strength` is from 0 to 3. Gives `None` if the figure does not suit this board, which is then spoilt.
    pub fn lay(&mut self, obstacle: &Obstacle, figure: Arrangement, strength: i32) -> Option<()> {
        let cells = self.cells_of(obstacle.role, figure)?;
        let area = self.layout.cells.iter().filter(|cell| !cell.hole).count();
        let is_in_proportion = share_of_board(obstacle.role).contains(&(100 * cells.len() / area));
        if cells.is_empty() || !is_in_proportion {
            return None;
        }
        self.put(obstacle, &cells, strength)?;
        (obstacle.role != Role::Fence || self.layout.edges.len() >= LEAST_EDGES).then_some(())?;
        if self.first.is_empty() {
            let is_big = |pos: &Pos| obstacle.role == Role::Big && !self.has_plain_gem(*pos);
            let covered = self.frame.positions().filter(|&pos| self.layout.has_cell(pos)).filter(is_big);
            self.first = covered.map(|pos| (pos, 1)).chain(cells).collect();
        }
        Some(())
    }

    fn cells_of(&self, role: Role, figure: Arrangement) -> Option<Depths> {
        let (wanted, least_intact): (Depths, usize) = match figure {
            Arrangement::Own(motif, reach) => {
                let depths = self.frame.positions().map(|pos| (pos, motif.depth(self.frame, self.place(pos), reach)));
                (depths.filter(|&(_, depth)| depth > 0).collect(), motif.least_intact())
            }
            Arrangement::Shared if matches!(role, Role::Carpet | Role::Fence) => (self.first.clone(), 100),
            Arrangement::Beneath => {
                let around = self.cells_of(role, Arrangement::Around)?;
                (self.first.keys().map(|&pos| (pos, 2)).chain(around).collect(), 100)
            }
            Arrangement::Shared => {
                (self.first.iter().filter(|(_, depth)| **depth > 1).map(|(&pos, _)| (pos, 1)).collect(), 100)
            }
            Arrangement::Around => {
                let is_beside = |pos: Pos| self.first.keys().any(|&own| self.frame.tiling.touches(own, pos, true));
                let cells =
                    self.frame.positions().filter(|pos| self.layout.has_cell(*pos) && !self.first.contains_key(pos));
                (cells.filter(|&pos| is_beside(pos)).map(|pos| (pos, 1)).collect(), 100)
            }
        };
        let may_overlap = matches!(figure, Arrangement::Shared | Arrangement::Beneath)
            || matches!(role, Role::Track { .. } | Role::Fence);
        let may_be_high = matches!(role, Role::Carpet | Role::Cargo | Role::Marked | Role::Track { .. });
        let mut cells = wanted.clone();
        cells.retain(|&pos, _| self.layout.has_cell(pos) && (may_be_high || self.place(pos).top >= OPEN_ROWS));
        let is_clear = may_overlap || cells.keys().all(|pos| !self.first.contains_key(pos));
        (is_clear && 100 * cells.len() >= least_intact * wanted.len()).then_some(cells)
    }

    fn place(&self, pos: Pos) -> Distances {
        self.frame.place(pos)
    }

    /// Puts it in these cells, whatever they look like. Gives `None` where there is no room.
    pub fn put(&mut self, obstacle: &Obstacle, cells: &Depths, strength: i32) -> Option<()> {
        for (&pos, &depth) in cells {
            let tile = obstacle.tile(self.rules, depth, strength);
            match self.rules.kind(obstacle.kind).layer {
                Layer::Under => self.layout[pos].under.replace(tile).is_none().then_some(())?,
                Layer::Floor => self.layout[pos].floor.replace(tile).is_none().then_some(())?,
                Layer::Cover => self.layout[pos].cover = self.has_plain_gem(pos).then_some(Some(tile))?,
                Layer::Piece => self.put_piece(pos, tile)?,
                Layer::Edge => self.put_edges(pos, tile, cells),
            }
        }
        if obstacle.role == Role::Cargo {
            self.open_exits();
        }
        self.layout.check(&self.rules.legend).ok()
    }

    fn has_plain_gem(&self, pos: Pos) -> bool {
        let is_plain = |piece: PieceSpec| piece.tile.kind == crate::board::KindId::GEM;
        self.layout.has_cell(pos) && self.layout[pos].cover.is_none() && self.layout[pos].piece.is_some_and(is_plain)
    }

    /// A big piece reaches up from `pos`, and towards the middle.
    fn put_piece(&mut self, pos: Pos, tile: Tile) -> Option<()> {
        let spec = &self.rules.legend.kinds[tile.kind.index()];
        let [width, height] = spec.traits.size().map(|side| side as i8);
        let is_on_the_right = 2 * i32::from(pos.x) >= self.frame.width;
        let anchor = pos.offset(if is_on_the_right { 1 - width } else { 0 }, 1 - height)?;
        for (dx, dy) in (0..height).flat_map(|dy| (0..width).map(move |dx| (dx, dy))) {
            let part = anchor.offset(dx, dy).filter(|&part| self.has_plain_gem(part))?;
            self.layout[part].piece = None;
            self.layout[part].is_part = part != anchor;
        }
        let gem = if spec.gemless || spec.traits.is_big() { GemSpec::None } else { GemSpec::Random };
        self.layout[anchor].piece = Some(PieceSpec { tile, gem });
        Some(())
    }

    /// Edges run along the sides of a figure. One that breaks closes its top and its bottom too.
    fn put_edges(&mut self, pos: Pos, tile: Tile, cells: &Depths) {
        let breaks = self.rules.kind(tile.kind).hit_by.as_ref().is_some_and(|causes| !causes.is_empty());
        let sides = self.frame.tiling.directions().iter().filter(|side| breaks || side.is_level());
        for beside in sides.filter_map(|&side| self.frame.tiling.step(pos, side)) {
            if self.layout.has_cell(beside) && !cells.contains_key(&beside) {
                self.layout.edges.push(self.rules.legend.edge(Seam::between(pos, beside), tile));
            }
        }
    }

    /// At the foot of each column.
    fn open_exits(&mut self) {
        let is_foot = |&pos: &Pos| {
            let mut below =
                std::iter::successors(Some(pos), |&pos| self.frame.tiling.step(pos, Direction::Down)).skip(1);
            !below.by_ref().take(self.frame.height as usize).any(|below| self.layout.has_cell(below))
        };
        let feet = self.frame.positions().filter(|&pos| self.layout.has_cell(pos)).filter(is_foot);
        self.links = feet.map(|pos| (pos, Link { next: Some(Next::Exit), source: None })).collect();
    }
}

/// The percentage of a board's cells that a figure may take.
fn share_of_board(role: Role) -> RangeInclusive<usize> {
    match role {
        Role::Carpet => 18..=58,
        Role::Block => 10..=34,
        Role::Lock => 10..=28,
        Role::Fence => 7..=34,
        Role::Track { .. } => 7..=25,
        Role::Post | Role::Big | Role::Cargo | Role::Marked => 1..=10,
    }
}
