//! The surroundings of a board, in pieces that each know the cells near them. The frame is drawn from these.

use crate::board::{Board, Pos};
use crate::view::{Point, Rect, ScreenLayout};

/// A cell-sized square that the frame runs through.
pub struct Border<'a> {
    board: &'a Board,
    layout: &'a ScreenLayout,
    rect: Rect,
    /// Those on the rim that lie within a cell of it.
    cells: Vec<Rect>,
}

impl Border<'_> {
    /// The shortest way from any cell to a pixel, unless that lies in one.
    pub fn away(&self, at: Point) -> Option<Point> {
        let (tiling, cell) = (self.layout.tiling, self.layout.cell);
        let squared = |way: &Point| way.dot(*way);
        let shorter = |a: &Point, b: &Point| squared(a).total_cmp(&squared(b));
        if tiling.is_square() {
            let from = |it: &Rect| at - Point::new(at.x.clamp(it.x, it.right()), at.y.clamp(it.y, it.bottom()));
            return self.cells.iter().map(from).min_by(shorter);
        }
        if self.board.cell_at(self.layout.in_cells(at)).is_some() {
            return None;
        }
        let nearest = self.cells.iter().map(|it| at - it.center()).min_by(shorter)?;
        Some(tiling.way_out(nearest * cell.recip()) * cell)
    }

    /// The part of it that lies within `reach` of a cell.
    pub fn near(&self, reach: f32) -> Rect {
        let parts = self.cells.iter().map(|cell| cell.inset(-reach.ceil()).round().intersect(self.rect));
        let union = |a: Rect, b: Rect| {
            let (x, y) = (a.x.min(b.x), a.y.min(b.y));
            Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
        };
        parts.filter(|part| !part.is_empty()).reduce(union).unwrap_or_default()
    }

    /// The point that lies `outside` an outer corner of a frame of squares, where it touches a single cell.
    pub fn outer_corner(&self, outside: f32) -> Option<Point> {
        let [cell] = self.cells[..] else { return None };
        let toward = self.rect.center() - cell.center();
        let is_corner = self.layout.tiling.is_square() && toward.x.abs().min(toward.y.abs()) > 0.5;
        is_corner.then(|| cell.center() + toward * (0.5 + outside / self.layout.cell))
    }
}

pub fn borders<'a>(board: &'a Board, layout: &'a ScreenLayout) -> Vec<Border<'a>> {
    let is_square = layout.tiling.is_square();
    let is_on_the_rim = |&pos: &Pos| is_square || board.neighbors(pos).count() < layout.tiling.directions().len();
    let rim: Vec<Rect> = board.select(|_| true).filter(is_on_the_rim).map(|pos| layout.cell_rect(pos)).collect();
    let [columns, rows] = [board.extent().x, board.extent().y].map(|cells| cells.ceil() as i16);
    let middles =
        (-1..=rows).flat_map(|y| (-1..=columns).map(move |x| Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5)));
    let border = |middle: Point| {
        let rect = Rect::around(layout.pixel(middle), layout.cell, layout.cell);
        let is_near = |cell: &&Rect| !cell.intersect(rect.inset(0.5 - layout.cell)).is_empty();
        Border { board, layout, rect, cells: rim.iter().filter(is_near).copied().collect() }
    };
    let uncovered = middles.filter(|&middle| !is_square || board.cell_at(middle).is_none());
    uncovered.map(border).filter(|border| !border.cells.is_empty()).collect()
}
