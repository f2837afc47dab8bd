//! The board itself: its tiles, and a bevelled frame that follows its holes.

use super::border::{Border, borders};
use super::brush::Colors;
use crate::board::{Board, Pos};
use crate::view::{Canvas, Color, Point, Rect, ScreenLayout, Sprite, ease, palette};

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
            let Some(away) = border.away(at) else { return Color::WHITE.alpha(0.0) };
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
        draw_tile(canvas, pos, layout, colors, high_contrast);
    }
    for center in borders(board, layout).iter().filter(|_| !high_contrast).filter_map(|it| it.outer_corner(width * 0.5))
    {
        stud(canvas, center, width * 0.78, colors);
    }
}

fn draw_tile(canvas: &mut Canvas, pos: Pos, layout: &ScreenLayout, colors: &Colors, high_contrast: bool) {
    let (rect, cell) = (layout.cell_rect(pos), layout.cell);
    // It takes two shades to tell squares from their neighbors, and three for hexagons.
    let lightness = match layout.tiling.is_square() {
        true => f32::from((pos.x + pos.y + 1) % 2),
        false => f32::from((pos.y + 2 * (pos.x % 2)) % 3) / 2.0,
    };
    // The middle of the board is a little brighter, as if lit.
    let from_middle = (rect.center() - layout.board.center()).length() / layout.board.w.max(layout.board.h);
    let tile = colors.tile.darker(from_middle * 0.45);
    let ground =
        if high_contrast { Color::hex(0).mix(Color::hex(0x1e1e24), lightness) } else { tile.darker(0.55).alpha(0.88) };
    let glass = tile.brighter(1.55).alpha(if high_contrast { 0.0 } else { ease::lerp(0.26, 0.62, lightness) });
    let gap = (cell * 0.02).round();
    if layout.tiling.is_square() {
        canvas.fill(rect, ground);
        return canvas.round_gradient(rect.inset(gap), cell * 0.09, glass, glass.alpha(0.7));
    }
    let depth = |at: Point| layout.tiling.depth_inside((at - rect.center()) * cell.recip()) * cell;
    canvas.shade(rect.inset(-1.0), ground, |at| if depth(at) >= 0.0 { 1.0 } else { 0.0 });
    canvas
        .paint(rect, |at| glass.alpha((depth(at) - gap + 0.5).clamp(0.0, 1.0) * (1.0 - 0.3 * (at.y - rect.y) / cell)));
}

/// The light around a glowing board, as white sprites with their corners.
pub fn halo(board: &Board, layout: &ScreenLayout) -> Vec<(Sprite, Point)> {
    let reach = (layout.frame * 3.2).min(layout.cell);
    let tile = |border: Border| {
        let rect = border.near(reach);
        let corner = Point::new(rect.x, rect.y);
        let level = |at: Point| {
            border.away(corner + at).map_or(0.0, |away| (1.0 - away.length() / reach).max(0.0).powi(2) * 1.5)
        };
        (Canvas::mask(rect.w as usize, rect.h as usize, level).into(), corner)
    };
    borders(board, layout).into_iter().map(tile).collect()
}
