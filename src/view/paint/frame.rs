//! The board itself: its tiles, and a bevelled frame that follows its holes.

use super::brush::Colors;
use crate::board::{Board, Pos};
use crate::view::layout::center_of;
use crate::view::{Canvas, Color, Point, Rect, ScreenLayout, Sprite, ease, palette};

/// A cell-sized square that is no cell but touches some: the frame runs through it.
struct Border {
    rect: Rect,
    cells: Vec<Rect>,
}

impl Border {
    /// The shortest way from any cell to `at`.
    fn away(&self, at: Point) -> Point {
        let from = |cell: &Rect| at - Point::new(at.x.clamp(cell.x, cell.right()), at.y.clamp(cell.y, cell.bottom()));
        let squared = |way: &Point| way.x * way.x + way.y * way.y;
        self.cells.iter().map(from).min_by(|a, b| squared(a).total_cmp(&squared(b))).unwrap_or_default()
    }

    /// The part of it that lies within `reach` of a cell.
    fn near(&self, reach: f32) -> Rect {
        let parts = self.cells.iter().map(|cell| cell.inset(-reach.ceil()).intersect(self.rect));
        let union = |a: Rect, b: Rect| {
            let (x, y) = (a.x.min(b.x), a.y.min(b.y));
            Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
        };
        parts.reduce(union).unwrap_or_default()
    }
}

fn borders(board: &Board, layout: &ScreenLayout) -> Vec<Border> {
    let cell = |x: i64, y: i64| Pos::from_numbers(x, y).filter(|&pos| board.has_cell(pos));
    let columns = i64::from(board.width());
    let rows = i64::from(board.height());
    let places = (0..=rows + 1).flat_map(|y| (0..=columns + 1).map(move |x| (x, y)));
    let border = |(x, y): (i64, i64)| {
        let around = (-1..=1).flat_map(|dy| (-1..=1).filter_map(move |dx| cell(x + dx, y + dy)));
        let center = layout.pixel(Point::new(x as f32 - 0.5, y as f32 - 0.5));
        Border {
            rect: Rect::around(center, layout.cell, layout.cell),
            cells: around.map(|pos| layout.cell_rect(pos)).collect(),
        }
    };
    places.filter(|&(x, y)| cell(x, y).is_none()).map(border).filter(|border| !border.cells.is_empty()).collect()
}

/// Polished metal, at `across` from its inner edge (0) to its outer edge (1), which faces `outward`.
fn metal(color: Color, across: f32, outward: Point, sheen: f32) -> Color {
    let lit = -0.45 * outward.x - 0.89 * outward.y;
    let slope = (2.0 * across - 1.0).powi(3) + 0.35 * (2.0 * across - 1.0);
    let groove = (1.0 - (across - 0.36).abs() * 11.0).max(0.0);
    let ridge = (1.0 - (across - 0.62).abs() * 5.0).max(0.0);
    let light = lit * slope * 0.6 + sheen + ridge * 0.3 - groove * 0.6 - 0.08;
    if light > 0.0 { color.mix(color.lighter(0.85), light) } else { color.mix(color.darker(0.8), -light) }
}

/// A round setting with a polished stone in it.
fn stud(canvas: &mut Canvas, center: Point, radius: f32, colors: &Colors) {
    let circle = |share: f32| Rect::around(center, 2.0 * radius * share, 2.0 * radius * share);
    let stone = colors.tile.brighter(3.2);
    canvas.disc(center, radius + 1.0, colors.frame.darker(0.75));
    canvas.round_gradient(circle(1.0), radius, colors.frame.lighter(0.7), colors.frame.darker(0.4));
    canvas.disc(center, radius * 0.7, colors.frame.darker(0.7));
    canvas.round_gradient(circle(0.6), radius, stone.darker(0.4), stone.lighter(0.3));
    canvas.disc(center - Point::new(0.2, 0.24) * radius, radius * 0.17, Color::WHITE.alpha(0.9));
}

pub fn draw(canvas: &mut Canvas, board: &Board, layout: &ScreenLayout, colors: &Colors, high_contrast: bool) {
    let width = layout.frame;
    let lip = width * 0.2;
    let shade = (width * 2.4).min(layout.cell);
    for border in borders(board, layout) {
        canvas.paint(border.near(shade), |at| {
            let away = border.away(at);
            let distance = away.length().max(0.01);
            let shadow = palette::INK.alpha(0.55 * ease::smooth((shade - distance) / (shade - width * 0.4)));
            if distance > width + 0.5 {
                return shadow;
            }
            let sheen = 0.16 * ((at.x + at.y * 1.3) / layout.unit / 95.0).sin();
            let face = metal(colors.frame, (distance - lip) / (width - lip), away * (1.0 / distance), sheen);
            let face = if high_contrast { Color::WHITE } else { face };
            let edge = colors.frame.darker(0.75);
            palette::INK
                .mix(face, distance - lip + 0.5)
                .mix(edge, distance - width + 1.6)
                .mix(shadow, distance - width + 0.5)
        });
    }
    for pos in board.select(|_| true) {
        let rect = layout.cell_rect(pos);
        let light = (pos.x + pos.y).is_multiple_of(2);
        if high_contrast {
            canvas.fill(rect, Color::hex(if light { 0x1e1e24 } else { 0x000000 }));
            continue;
        }
        // The middle of the board is a little brighter, as if lit.
        let from_middle =
            (layout.pixel(center_of(pos)) - layout.board.center()).length() / layout.board.w.max(layout.board.h);
        let tile = colors.tile.darker(from_middle * 0.45);
        canvas.fill(rect, tile.darker(0.55).alpha(0.88));
        let inner = rect.inset((layout.cell * 0.02).round());
        let glass = tile.brighter(1.55).alpha(if light { 0.62 } else { 0.26 });
        canvas.round_gradient(inner, layout.cell * 0.09, glass, glass.alpha(0.7));
    }
    for border in borders(board, layout).iter().filter(|_| !high_contrast) {
        // Only a square that touches a single cell, by its corner, is an outer corner of the frame.
        if let [cell] = border.cells[..]
            && let toward = border.rect.center() - cell.center()
            && toward.x.abs().min(toward.y.abs()) > 0.5
        {
            stud(canvas, cell.center() + toward * (0.5 + width * 0.5 / layout.cell), width * 0.78, colors);
        }
    }
}

/// The light around a glowing board, as white sprites with their corners.
pub fn halo(board: &Board, layout: &ScreenLayout) -> Vec<(Sprite, Point)> {
    let reach = (layout.frame * 3.2).min(layout.cell);
    let tile = |border: Border| {
        let rect = border.near(reach);
        let corner = Point::new(rect.x, rect.y);
        let level = |at: Point| (1.0 - border.away(corner + at).length() / reach).max(0.0).powi(2) * 1.5;
        (Canvas::mask(rect.w as usize, rect.h as usize, level).into(), corner)
    };
    borders(board, layout).into_iter().map(tile).collect()
}
