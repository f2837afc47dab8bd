//! Where cells lie in the picture. Points are measured from the board's corner, in the height of a cell.

use super::Point;
use crate::board::{Board, Corner, Direction, Pos, Seam, Tiling, Traits};

/// From one column of hexagons to the next: the sine of 60°.
const HEX_PITCH: f32 = 0.866_025_4;
/// From the middle of any cell to each of its sides.
const TO_A_SIDE: f32 = 0.5;

/// The way to the next cell in a direction, of length 1.
pub fn heading(direction: Direction) -> Point {
    let (x, y) = direction.delta();
    let (x, y) = (f32::from(x), f32::from(y));
    if x * y == 0.0 { Point::new(x, y) } else { Point::new(x * HEX_PITCH, y * 0.5) }
}

impl Tiling {
    fn pitch(self) -> f32 {
        if self.is_square() { 1.0 } else { HEX_PITCH }
    }

    pub fn cell_width(self) -> f32 {
        self.pitch().recip()
    }

    pub fn side_length(self) -> f32 {
        if self.is_square() { 1.0 } else { self.cell_width() / 2.0 }
    }

    /// The width and height of so many columns and rows.
    pub fn extent(self, [columns, rows]: [u8; 2]) -> Point {
        let zigzag = if columns > 1 && !self.is_square() { 0.5 } else { 0.0 };
        Point::new((f32::from(columns) - 1.0) * self.pitch() + self.cell_width(), f32::from(rows) + zigzag)
    }

    #[inline]
    pub fn center_of(self, pos: Pos) -> Point {
        self.locate([pos.x.into(), pos.y.into()])
    }

    /// The point of a column and a row that need not be whole.
    #[inline]
    pub fn locate(self, [x, y]: [f32; 2]) -> Point {
        if self.is_square() {
            return Point::new(x + 0.5, y + 0.5);
        }
        let lowered = 1.0 - (x.rem_euclid(2.0) - 1.0).abs();
        Point::new(x * HEX_PITCH + self.cell_width() / 2.0, y + 0.5 + lowered / 2.0)
    }

    /// The place that a point lies in. It may be past the board's end.
    pub fn place_at(self, point: Point) -> Option<Pos> {
        let in_column = |x: f32| [x, (point.y - self.locate([x, 0.0]).y + 0.5).floor()];
        let [x, y] = if self.is_square() {
            in_column(point.x.floor())
        } else {
            let left = ((point.x - self.cell_width() / 2.0) / HEX_PITCH).floor();
            let [left, right] = [left, left + 1.0].map(in_column);
            let distance = |place| (self.locate(place) - point).length();
            if distance(left) < distance(right) { left } else { right }
        };
        (x >= 0.0 && y >= 0.0).then(|| Pos::new(x as u8, y as u8))
    }

    /// From the middle of a big piece's top left cell, which is at `anchor`, to the middle of the piece.
    pub fn to_middle(self, anchor: Point, traits: Traits) -> Point {
        if !traits.is_big() {
            return Point::default();
        }
        let [columns, rows] = traits.size();
        let cells = traits.cells_from(Pos::new(self.place_at(anchor).map_or(0, |pos| pos.x), 0));
        let first = cells.clone().next().map(|pos| self.center_of(pos)).unwrap_or_default();
        cells.fold(Point::default(), |sum, pos| sum + (self.center_of(pos) - first)) * f32::from(columns * rows).recip()
    }

    pub fn corner_point(self, Corner { top, is_leftward }: Corner) -> Point {
        let across = self.side_length() / if is_leftward { -2.0 } else { 2.0 };
        self.center_of(top) + Point::new(across, TO_A_SIDE)
    }

    pub fn seam_point(self, seam: Seam) -> Point {
        self.center_of(seam.0).lerp(self.center_of(seam.1), 0.5)
    }

    /// The side that a way leads most nearly through. Of two, it is the one further left or right.
    pub fn nearest_direction(self, way: Point) -> Direction {
        let nearness = |&direction: &Direction| (heading(direction).dot(way), heading(direction).x.abs());
        let nearer = |a: Direction, b: Direction| if nearness(&b) > nearness(&a) { b } else { a };
        self.directions().iter().copied().reduce(nearer).unwrap_or_default()
    }

    /// How far inside a cell a point lies that is `offset` from its middle. Outside, it is negative.
    #[inline]
    pub fn depth_inside(self, offset: Point) -> f32 {
        let (x, y) = (offset.x.abs(), offset.y.abs());
        TO_A_SIDE - y.max(if self.is_square() { x } else { x * HEX_PITCH + y / 2.0 })
    }

    /// The shortest way from a cell to a point outside it that is `offset` from its middle.
    pub fn way_out(self, offset: Point) -> Point {
        let out = heading(self.nearest_direction(offset));
        let (along, half) = (Point::new(-out.y, out.x), self.side_length() / 2.0);
        offset - out * TO_A_SIDE - along * along.dot(offset).clamp(-half, half)
    }

    /// The two ends of one side of a cell, from its middle.
    pub fn side_ends(self, side: Direction) -> [Point; 2] {
        let out = heading(side);
        [-0.5, 0.5].map(|end| out * TO_A_SIDE + Point::new(-out.y, out.x) * (end * self.side_length()))
    }
}

impl Board {
    #[inline]
    pub fn center_of(&self, pos: Pos) -> Point {
        self.tiling().center_of(pos)
    }

    pub fn extent(&self) -> Point {
        self.tiling().extent([self.width(), self.height()])
    }

    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        self.tiling().place_at(point).filter(|&pos| self.has_cell(pos))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_agrees_with_the_tiling() {
        for tiling in [Tiling::Square, Tiling::Hex] {
            for pos in Board::tiled(tiling, 5, 5).positions() {
                let center = tiling.center_of(pos);
                for &side in tiling.directions() {
                    assert_eq!(tiling.nearest_direction(heading(side)), side);
                    assert_eq!(tiling.place_at(center + heading(side) * 0.49), Some(pos));
                    assert_eq!(tiling.place_at(center + heading(side) * 0.51), tiling.step(pos, side));
                    assert!((tiling.way_out(heading(side) * 0.7) - heading(side) * 0.2).length() < 1e-5);
                    for end in tiling.side_ends(side) {
                        assert!(tiling.depth_inside(end).abs() < 1e-5);
                        assert_eq!(tiling.place_at(center + end * 0.98), Some(pos));
                    }
                }
                for (corner, cells) in tiling.corners_below(pos).filter_map(|it| Some((it, tiling.around(it)?))) {
                    let sum = cells.iter().fold(Point::default(), |sum, &pos| sum + tiling.center_of(pos));
                    assert!((sum * (cells.len() as f32).recip() - tiling.corner_point(corner)).length() < 1e-5);
                }
            }
        }
    }
}
