//! A board on the drawing table: its cells, edges and routes, which stay a board whatever is changed.

use std::collections::BTreeMap;

use crate::board::{CellSpec, GemSpec, KindId, Layout, Legend, Link, Next, PieceSpec, Pos, Seam, Tile, Tiling, Traits};
use crate::design::Draft;
use crate::fault::Result;
use crate::rules::Rules;

pub struct BoardPlan<'a> {
    rules: &'a Rules,
    pub layout: Layout,
    pub links: BTreeMap<Pos, Link>,
}

impl<'a> BoardPlan<'a> {
    pub fn of(draft: &Draft, rules: &'a Rules) -> Self {
        Self { rules, layout: draft.layout().clone(), links: draft.setup().routes.links.clone() }
    }

    /// `draft` with this board.
    pub fn applied_to(mut self, draft: &Draft) -> Result<Draft> {
        self.drop_loose_ends();
        draft.with_board(self.rules, &self.layout, &self.links)
    }

    pub fn legend(&self) -> &'a Legend {
        &self.rules.legend
    }

    pub fn any_gem(&self) -> PieceSpec {
        PieceSpec { tile: self.legend().tile(KindId::GEM), gem: GemSpec::Random }
    }

    pub fn plain_cell(&self) -> CellSpec {
        CellSpec { piece: Some(self.any_gem()), ..CellSpec::default() }
    }

    fn traits(&self, tile: Tile) -> Traits {
        self.legend().kinds[tile.kind.index()].traits
    }

    /// The top left cell and the traits of the big piece that lies on `pos`.
    fn big_piece(&self, pos: Pos) -> Option<(Pos, Traits)> {
        let cell = self.layout.has_cell(pos).then(|| self.layout[pos])?;
        if !cell.is_part && !self.traits(cell.piece?.tile).is_big() {
            return None;
        }
        let pieces = self.layout.positions().filter_map(|at| Some((at, self.traits(self.layout[at].piece?.tile))));
        pieces.filter(|(_, traits)| traits.is_big()).find(|(at, traits)| traits.cells_from(*at).any(|part| part == pos))
    }

    /// Turns the big piece that lies on `pos` into gems.
    fn break_up(&mut self, pos: Pos) {
        let Some((anchor, traits)) = self.big_piece(pos) else { return };
        for part in traits.cells_from(anchor) {
            self.layout[part] = CellSpec { piece: Some(self.any_gem()), is_part: false, ..self.layout[part] };
        }
    }

    pub fn set_cell(&mut self, pos: Pos, cell: CellSpec) {
        self.break_up(pos);
        self.layout[pos] = cell;
    }

    /// The cell, to be changed. A hole becomes a plain one first.
    pub fn opened(&mut self, pos: Pos) -> &mut CellSpec {
        if self.layout[pos].hole {
            self.layout[pos] = self.plain_cell();
        }
        &mut self.layout[pos]
    }

    /// A big piece takes the place of whatever is in its way, and is left out if it would reach past the rim.
    pub fn set_piece(&mut self, pos: Pos, piece: Option<PieceSpec>) {
        let cells = piece.map(|piece| self.traits(piece.tile)).unwrap_or_default().cells_from(pos);
        if !cells.clone().all(|part| self.layout.contains(part)) {
            return;
        }
        for part in cells.clone() {
            self.break_up(part);
        }
        for part in cells.clone() {
            let cell = self.opened(part);
            cell.is_part = part != pos;
            cell.piece = piece.filter(|_| part == pos);
        }
        let is_inside = |pos: Pos| cells.clone().any(|part| part == pos);
        self.layout.edges.retain(|edge| !(is_inside(edge.seam.0) && is_inside(edge.seam.1)));
    }

    /// Nothing can lie inside a big piece.
    pub fn set_edge(&mut self, seam: Seam, tile: Option<Tile>) {
        let is_inside = self.big_piece(seam.0).is_some_and(|big| Some(big) == self.big_piece(seam.1));
        let new = tile.filter(|_| !is_inside).map(|tile| self.legend().edge(seam, tile));
        // An edge that stays as it is keeps its place in the list, so that the file does.
        if new.is_none_or(|new| !self.layout.edges.contains(&new)) {
            self.layout.edges.retain(|edge| edge.seam != seam);
            self.layout.edges.extend(new);
        }
    }

    pub fn link(&mut self, pos: Pos) -> &mut Link {
        self.links.entry(pos).or_default()
    }

    /// Cuts at the right and the foot, or adds plain cells there.
    pub fn resize(&mut self, width: u8, height: u8) {
        let mut resized = self.legend().random_layout(width, height);
        for cut in self.layout.positions().filter(|&pos| !resized.contains(pos)) {
            self.break_up(cut);
        }
        for kept in resized.positions().filter(|&pos| self.layout.contains(pos)) {
            resized[kept] = self.layout[kept];
        }
        self.layout = Layout { width, height, cells: resized.cells, ..self.layout.clone() };
    }

    pub fn regrid(&mut self, tiling: Tiling) {
        self.layout.tiling = tiling;
    }

    /// Takes away the edges and routes whose cells or sides are gone.
    fn drop_loose_ends(&mut self) {
        let (layout, tiling) = (self.layout.clone(), self.layout.tiling);
        let is_seam = |Seam(a, b)| layout.has_cell(a) && layout.has_cell(b) && tiling.side_toward(a, b).is_some();
        self.layout.edges.retain(|edge| is_seam(edge.seam));
        self.links.retain(|&pos, link| {
            link.next.take_if(|next| match *next {
                Next::Toward(way) => !tiling.directions().contains(&way),
                Next::Portal(to) => to == pos || !layout.has_cell(to),
                Next::Exit => false,
            });
            layout.has_cell(pos) && *link != Link::default()
        });
    }
}
