//! Faceted jewels for gems that have only a color, and plain shapes for kinds that have no picture.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::fmt::Write;

use crate::board::Layer;
use crate::view::{Color, Point};

/// Gems beyond this many repeat a silhouette, with pips to tell them apart.
const SILHOUETTES: usize = 12;
/// From the top left.
const LIGHT: Point = Point::new(-0.55, -0.83);

/// A polygon about the origin whose corners lie at each of `radii` in turn, the first at the top.
fn radial(corners: usize, radii: &[f32]) -> Vec<Point> {
    let angle = |corner: usize| corner as f32 / corners as f32 * TAU - FRAC_PI_2;
    (0..corners).map(|corner| Point::polar(angle(corner), radii[corner % radii.len()])).collect()
}

/// The polygon whose right half is `half`, from top to bottom.
fn mirrored(half: &[(f32, f32)]) -> Vec<Point> {
    let left = half.iter().rev().filter(|(x, _)| *x > 0.0).map(|&(x, y)| (-x, y));
    half.iter().copied().chain(left).map(|(x, y)| Point::new(x, y)).collect()
}

/// An outline, clockwise within ±44. None is that of a shipped gem, since a mod may deal both.
fn silhouette(index: usize) -> Vec<Point> {
    match index % SILHOUETTES {
        0 => mirrored(&[(0., -23.), (12., -37.), (29., -37.), (42., -23.), (41., -2.), (24., 21.), (0., 42.)]),
        1 => radial(5, &[45.0]).into_iter().map(|corner| corner + Point::new(0.0, 3.0)).collect(),
        2 => mirrored(&[(16., -41.), (19., -19.), (41., -16.), (41., 16.), (19., 19.), (16., 41.)]),
        3 => mirrored(&[(0., -43.), (20., -27.), (30., 0.), (20., 27.), (0., 43.)]),
        4 => radial(12, &[45.0, 28.0]),
        5 => mirrored(&[(20., -34.), (25., -29.), (43., 27.), (38., 35.)]),
        6 => mirrored(&[(0., -42.), (18., -34.), (36., -34.), (35., 4.), (22., 27.), (0., 43.)]),
        7 => mirrored(&[(0., -27.), (39., -39.), (27., 0.), (39., 39.), (0., 27.)]),
        8 => mirrored(&[(26., -27.), (44., 0.), (26., 27.)]),
        9 => radial(16, &[45.0, 33.0]),
        10 => mirrored(&[(34., -40.), (35., -28.), (19., 0.), (35., 28.), (34., 40.)]),
        _ => mirrored(&[(0., -40.), (20., -35.), (33., -19.), (36., 2.), (36., 39.), (0., 30.)]),
    }
}

fn points(corners: &[Point]) -> String {
    corners.iter().map(|corner| format!("{:.1},{:.1} ", corner.x, corner.y)).collect()
}

fn document(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-50 -50 100 100' stroke-linejoin='round'>{body}</svg>")
}

/// The SVG of a jewel, whose shape follows from `index`.
pub fn jewel(index: usize, color: Color) -> String {
    cut(&silhouette(index), color, index / SILHOUETTES)
}

/// The SVG of a jewel that stands for any gem.
pub fn colorless() -> String {
    cut(&radial(8, &[43.0]), Color::hex(0x8c8c92), 0)
}

fn cut(outline: &[Point], color: Color, pips: usize) -> String {
    let table: Vec<Point> = outline.iter().map(|&corner| corner * 0.56).collect();
    let rim = points(outline);
    let top = points(&table);
    let edge = color.darker(0.68);
    let mut svg = format!(
        "<linearGradient id='table' x2='.7' y2='1'><stop stop-color='{}'/><stop offset='.48' stop-color='{}'/>\
         <stop offset='.5' stop-color='{color}'/><stop offset='1' stop-color='{}'/></linearGradient>\
         <polygon points='{rim}' transform='translate(0 3)' stroke='#000' stroke-width='4' opacity='.35'/>\
         <polygon points='{rim}' fill='{color}' stroke='{edge}' stroke-width='4'/>",
        color.lighter(0.55),
        color.lighter(0.2),
        color.lighter(0.15),
    );
    for side in 0..outline.len() {
        let next = (side + 1) % outline.len();
        let from = outline[side];
        let to = outline[next];
        let middle = from.lerp(to, 0.5);
        let along = to - from;
        let lit = (along.y * LIGHT.x - along.x * LIGHT.y) / along.length();
        let facets = [
            ([from, middle, table[side]], 0.14),
            ([table[side], middle, table[next]], -0.08),
            ([middle, to, table[next]], -0.24),
        ];
        for (corners, tilt) in facets {
            let light = lit * 0.46 + tilt;
            let fill = if light > 0.0 { color.lighter(light) } else { color.darker(-light * 0.8) };
            let _ =
                write!(svg, "<polygon points='{}' fill='{fill}' stroke='{fill}' stroke-width='.4'/>", points(&corners));
        }
    }
    let _ = write!(
        svg,
        "<polygon points='{top}' fill='url(#table)' stroke='#fff' stroke-opacity='.55'/>\
         <polygon points='{rim}' fill='none' stroke='#fff' stroke-opacity='.25'/>\
         <path d='M-13-24l1.5 7.5L-4-15l-7.5 1.5L-13-6l-1.5-7.5L-22-15l7.5-1.5z' fill='#fff'/>"
    );
    for pip in radial(pips, &[if pips > 1 { 10.0 } else { 0.0 }]) {
        let _ =
            write!(svg, "<circle cx='{}' cy='{}' r='5' fill='{edge}' stroke='#fff' stroke-width='1.5'/>", pip.x, pip.y);
    }
    document(&svg)
}

/// The SVG of a kind that has no picture. On a gem it is a badge, whose shape follows from `index`.
pub fn plain(layer: Layer, on_gem: bool, index: usize, color: Color) -> String {
    let light = color.lighter(0.45);
    let dark = color.darker(0.6);
    let bars = "d='M-42-42H42V42H-42zM-42-20L-20-42M42-20L20-42M-42 20L-20 42M42 20L20 42' fill='none'";
    document(&match layer {
        Layer::Edge => format!(
            "<rect x='-48' y='-8' width='96' height='16' rx='7' fill='{light}' stroke='{dark}' stroke-width='3'/>"
        ),
        Layer::Under | Layer::Floor => format!(
            "<rect x='-47' y='-47' width='94' height='94' rx='9' fill='{color}' fill-opacity='.55' stroke='{light}' \
             stroke-width='3'/>"
        ),
        Layer::Cover => {
            format!("<path {bars} stroke='{dark}' stroke-width='10'/><path {bars} stroke='{light}' stroke-width='5'/>")
        }
        Layer::Piece if on_gem => format!(
            "<circle r='43' fill='none' stroke='{dark}' stroke-width='7'/>\
             <circle r='43' fill='none' stroke='{light}' stroke-width='3.5'/>\
             <polygon points='{}' transform='scale(.45)' fill='{light}' stroke='{dark}' stroke-width='8'/>",
            points(&silhouette(index))
        ),
        Layer::Piece => format!(
            "<linearGradient id='face' x2='0' y2='1'><stop stop-color='{light}'/><stop offset='1' stop-color='{color}'/>\
             </linearGradient><rect x='-42' y='-39' width='84' height='84' rx='16' fill='{dark}'/>\
             <rect x='-42' y='-43' width='84' height='82' rx='16' fill='url(#face)' stroke='{dark}' stroke-width='3'/>\
             <polygon points='{}' transform='scale(.62)' fill='{dark}' opacity='.35'/>",
            points(&silhouette(index))
        ),
    })
}
