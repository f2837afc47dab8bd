//! What can be painted on a board, and what one touch of it does.

use std::collections::BTreeSet;

use super::mirror::{Mirror, Reflection};
use super::plan::BoardPlan;
use crate::board::{
    CellSpec, Direction, GemId, GemSpec, KindId, Layer, Legend, Link, Next, PieceSpec, Pos, Seam, Tile,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A gem of any color, and nothing else.
    Plain,
    Hole,
    /// No piece, until one falls in.
    Empty,
    Gem(GemId),
    /// A piece, floor, cover or edge.
    Kind(KindId),
    Flow(Direction),
    /// Whether new pieces enter here.
    Source(bool),
    Exit,
    Portal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Pos),
    /// The cells on both sides of an edge, or the two ends of a portal.
    Pair(Pos, Pos),
}

/// A brush, and how it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub brush: Brush,
    /// For a kind, in place of its own.
    pub hp: Option<u8>,
    pub value: Option<i32>,
    pub mirror: Mirror,
    /// It spreads to the cells around that are just the same.
    pub fills: bool,
    /// It takes away the sort of thing that the brush paints.
    pub erases: bool,
}

impl Brush {
    pub fn is_edge(self, legend: &Legend) -> bool {
        matches!(self, Self::Kind(kind) if legend.kinds[kind.index()].layer == Layer::Edge)
    }

    /// In cells.
    pub fn size(self, legend: &Legend) -> [u8; 2] {
        if let Self::Kind(kind) = self { legend.kinds[kind.index()].traits.size() } else { [1, 1] }
    }
}

impl Stroke {
    pub fn of(brush: Brush) -> Self {
        Self { brush, hp: None, value: None, mirror: Mirror::None, fills: false, erases: false }
    }

    pub fn tile(&self, kind: KindId, legend: &Legend) -> Tile {
        let own = legend.tile(kind);
        Tile { kind, hp: self.hp.unwrap_or(own.hp), value: self.value.unwrap_or(own.value) }
    }

    /// Every cell that a touch at `pos` would change, for showing it beforehand.
    pub fn reach(&self, plan: &BoardPlan, pos: Pos) -> BTreeSet<Pos> {
        let [width, height] = self.size(plan.legend());
        let block = move |corner: Pos| (0..height).flat_map(move |y| (0..width).map(move |x| (corner, x, y)));
        let cells = self.touches(plan, pos).into_iter().flat_map(|(corner, _)| block(corner));
        let cells = cells.map(|(corner, x, y)| Pos::new(corner.x + x, corner.y + y));
        cells.filter(|&pos| plan.layout.contains(pos)).collect()
    }

    pub fn paint(&self, plan: &mut BoardPlan, target: Target) {
        match target {
            Target::Cell(pos) => {
                for (pos, reflection) in self.touches(plan, pos) {
                    self.paint_cell(plan, pos, reflection);
                }
            }
            Target::Pair(from, to) => {
                for reflection in self.mirror.reflections() {
                    let ends = reflection.cell(from, &plan.layout).zip(reflection.cell(to, &plan.layout));
                    if let Some((from, to)) = ends {
                        self.paint_pair(plan, from, to);
                    }
                }
            }
        }
    }

    fn size(&self, legend: &Legend) -> [u8; 2] {
        if self.erases { [1, 1] } else { self.brush.size(legend) }
    }

    /// The top left cell of each thing that is painted.
    fn touches(&self, plan: &BoardPlan, pos: Pos) -> Vec<(Pos, Reflection)> {
        let (layout, size @ [width, height]) = (&plan.layout, self.size(plan.legend()));
        let corners = match self.fills {
            true if size == [1, 1] => alike_around(plan, pos),
            // A big piece is pushed in from the rim.
            _ => [Pos::new(
                pos.x.min(layout.width.saturating_sub(width)),
                pos.y.min(layout.height.saturating_sub(height)),
            )]
            .into(),
        };
        let reflected = |reflection: Reflection| {
            corners.iter().filter_map(move |&corner| Some((reflection.block(corner, size, layout)?, reflection)))
        };
        self.mirror.reflections().flat_map(reflected).collect()
    }

    fn paint_cell(&self, plan: &mut BoardPlan, pos: Pos, reflection: Reflection) {
        let kept = |value| Some(value).filter(|_| !self.erases);
        match self.brush {
            Brush::Hole if !self.erases => plan.set_cell(pos, CellSpec { hole: true, ..CellSpec::default() }),
            Brush::Hole => _ = plan.opened(pos),
            Brush::Plain => {
                plan.set_cell(pos, plan.plain_cell());
                *plan.link(pos) = Link::default();
            }
            _ if self.erases && plan.layout[pos].hole => {}
            Brush::Empty | Brush::Gem(_) if self.erases => plan.set_piece(pos, Some(plan.any_gem())),
            Brush::Empty => plan.set_piece(pos, None),
            Brush::Gem(gem) => {
                // A special keeps its kind, and takes the color.
                let special = plan.layout[pos].piece.filter(|piece| piece.gem != GemSpec::None);
                plan.set_piece(pos, Some(PieceSpec { gem: GemSpec::Gem(gem), ..special.unwrap_or(plan.any_gem()) }));
            }
            Brush::Kind(kind) => self.paint_kind(plan, pos, kind),
            Brush::Flow(way) => plan.link(pos).next = kept(Next::Toward(reflection.direction(way))),
            Brush::Exit => plan.link(pos).next = kept(Next::Exit),
            Brush::Source(is_source) => plan.link(pos).source = Some(is_source).filter(|_| !self.erases),
            Brush::Portal if self.erases => {
                for (&from, link) in &mut plan.links {
                    link.next.take_if(|next| matches!(*next, Next::Portal(to) if from == pos || to == pos));
                }
            }
            Brush::Portal => {}
        }
    }

    fn paint_kind(&self, plan: &mut BoardPlan, pos: Pos, kind: KindId) {
        let spec = &plan.legend().kinds[kind.index()];
        let tile = Some(self.tile(kind, plan.legend())).filter(|_| !self.erases);
        match (spec.layer, tile) {
            (Layer::Under, _) => plan.opened(pos).under = tile,
            (Layer::Floor, _) => plan.opened(pos).floor = tile,
            (Layer::Cover, _) => plan.opened(pos).cover = tile,
            (Layer::Piece, None) => plan.set_piece(pos, Some(plan.any_gem())),
            (Layer::Piece, Some(tile)) => {
                let gem = match plan.layout[pos].piece.map(|piece| piece.gem) {
                    _ if spec.gemless => GemSpec::None,
                    Some(GemSpec::Gem(gem)) => GemSpec::Gem(gem),
                    _ => GemSpec::Random,
                };
                plan.set_piece(pos, Some(PieceSpec { tile, gem }));
            }
            (Layer::Edge, None) => plan.layout.edges.retain(|edge| edge.seam.0 != pos && edge.seam.1 != pos),
            (Layer::Edge, Some(_)) => {}
        }
    }

    fn paint_pair(&self, plan: &mut BoardPlan, from: Pos, to: Pos) {
        match self.brush {
            Brush::Kind(kind) if self.brush.is_edge(plan.legend()) => {
                let tile = Some(self.tile(kind, plan.legend())).filter(|_| !self.erases);
                plan.set_edge(Seam::between(from, to), tile);
            }
            Brush::Portal => plan.link(from).next = Some(Next::Portal(to)),
            _ => {}
        }
    }
}

/// `start`, and all cells like it that can be reached from it without crossing an edge.
fn alike_around(plan: &BoardPlan, start: Pos) -> BTreeSet<Pos> {
    let layout = &plan.layout;
    let walls: BTreeSet<Seam> = layout.edges.iter().map(|edge| edge.seam).collect();
    let (mut found, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(pos) = waiting.pop() {
        for next in layout.tiling.directions().iter().filter_map(|&side| layout.tiling.step(pos, side)) {
            let is_alike = layout.contains(next) && layout[next] == layout[start];
            if is_alike && !walls.contains(&Seam::between(pos, next)) && found.insert(next) {
                waiting.push(next);
            }
        }
    }
    found
}
