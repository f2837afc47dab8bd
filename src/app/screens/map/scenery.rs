//! Paints a map: its picture, its road, the disc of each level, and the token that stands for the player.

use super::route::{Route, length, spread};
use crate::view::palette::{ACCENT, AMBER, DARK_GOLD, GOLD, INK, MUTED, ON_AMBER, PALE_GOLD, TEXT};
use crate::view::{Canvas, Color, ControlState, Kit, Point, Rect, Style, Symbol, Tint, ease};

const LOCKED_FACE: Color = Color::hex(0x3a3360);

// In units.
/// The width of a level's disc.
pub const STOP: f32 = 80.0;
const STAR: f32 = 32.0;
/// The radius of the token's head, how far that lies above its tip, and the tip above the middle of its level.
const TOKEN_HEAD: f32 = 29.0;
const TOKEN_HEIGHT: f32 = 46.0;
const TOKEN_LIFT: f32 = 34.0;
const ROAD_DOT_GAP: f32 = 19.0;
/// Widths and colors, from the road's edge to its middle.
const ROAD_STROKES: [(f32, Color); 3] = [(32.0, Color::hex(0x4a2a12)), (27.0, DARK_GOLD), (20.0, Color::hex(0xf6e3b4))];

/// Where it leaves part of the window bare, the backdrop shows, darkened.
pub fn picture(canvas: &mut Canvas, kit: &mut Kit, path: &str, place: Rect, unit: f32) {
    let place = place.round();
    let Some(sprite) = kit.pictures.get(path, place.w, place.h).filter(|_| !kit.high_contrast) else { return };
    if place.intersect(canvas.bounds()) != canvas.bounds() {
        canvas.fill(canvas.bounds(), INK.alpha(0.7));
        canvas.shadow(place, 0.0, 24.0 * unit, INK);
        canvas.round_outline(place.inset(-3.0 * unit), 4.0 * unit, 3.0 * unit, DARK_GOLD);
    }
    canvas.draw_scaled(sprite.canvas(), place, Tint::NONE);
}

/// Its dots are lit as far as the level `reached`.
pub fn road(canvas: &mut Canvas, route: &Route, reached: Option<usize>, unit: f32) {
    for (width, color) in ROAD_STROKES {
        for pair in route.road.windows(2) {
            canvas.line(pair[0], pair[1], width * unit, color);
        }
    }
    let dots = spread(&route.road, (length(&route.road) / (ROAD_DOT_GAP * unit).max(1.0)) as usize);
    let nearest = |stop: Point| (0..dots.len()).min_by_key(|&dot| (dots[dot] - stop).length() as u32);
    let last_lit = reached.and_then(|level| nearest(route.stops[level]));
    for (index, &dot) in dots.iter().enumerate() {
        canvas.disc(dot, 4.5 * unit, if Some(index) <= last_lit { ACCENT } else { DARK_GOLD.alpha(0.35) });
    }
}

/// A pin with the mode's picture in it.
pub struct PlayerToken<'a> {
    pub picture: &'a str,
    pub place: Point,
    /// How far it has jumped, in units.
    pub hop: f32,
    /// It grows from 0 to 1 as it comes onto a page.
    pub scale: f32,
}

impl PlayerToken<'_> {
    pub fn head(&self, unit: f32) -> Rect {
        let side = 2.0 * TOKEN_HEAD * unit * self.scale;
        Rect::around(self.tip(unit) - Point::new(0.0, TOKEN_HEIGHT * unit * self.scale), side, side)
    }

    fn tip(&self, unit: f32) -> Point {
        self.place - Point::new(0.0, (TOKEN_LIFT + self.hop) * unit)
    }

    pub fn paint(&self, canvas: &mut Canvas, kit: &mut Kit, unit: f32) {
        let head = self.head(unit);
        let tip = self.tip(unit);
        let size = unit * self.scale;
        canvas.shadow(head.offset(0.0, 5.0 * size), head.w / 2.0, 8.0 * size, INK.alpha(0.5));
        for (margin, color) in [(2.5 * size, INK), (0.0, Color::WHITE)] {
            let bounds = head.union(Rect::around(tip, 0.0, 0.0)).inset(-2.0 * margin - 1.0);
            canvas.shade(bounds, color, |at| {
                let in_head = head.w / 2.0 - (at - head.center()).length();
                let in_point =
                    ((tip.y - at.y) * 0.63 - (at.x - tip.x).abs() * 0.78).min(at.y - head.center().y - head.h * 0.2);
                (in_head.max(in_point) + margin + 0.5).clamp(0.0, 1.0)
            });
        }
        // One size of picture serves while it grows.
        let side = 2.0 * (TOKEN_HEAD - 2.0) * unit;
        if let Some(sprite) = kit.pictures.get(self.picture, side, side) {
            let bounds = sprite.canvas().bounds();
            let place = Rect::around(head.center(), bounds.w, bounds.h).scaled(self.scale);
            canvas.draw_scaled(sprite.canvas(), place, Tint::NONE);
        }
    }
}

/// The ring that spreads from a level as it opens. `progress` is from 0 to 1.
pub fn unlocking(canvas: &mut Canvas, center: Point, progress: f32, unit: f32) {
    let radius = STOP * unit * (0.5 + ease::out(progress));
    canvas.soft_ring(center, radius, 22.0 * unit, Tint::light(PALE_GOLD.alpha(1.0 - progress)));
}

pub struct LevelDisc {
    pub center: Point,
    pub unit: f32,
    pub is_open: bool,
    pub is_next: bool,
    /// How many it has earned, and of how many, if it has been won.
    pub stars: Option<(usize, usize)>,
    pub state: ControlState,
}

impl LevelDisc {
    fn radius(&self) -> f32 {
        let is_large = self.state.hovered || self.is_next;
        STOP * self.unit * if self.is_open { 0.5 } else { 0.42 } * if is_large { 1.12 } else { 1.0 }
    }

    fn disc(&self) -> Rect {
        Rect::around(self.center, 2.0 * self.radius(), 2.0 * self.radius())
    }

    /// The place and the style of its number.
    pub fn lettering(&self) -> (Rect, Style) {
        let ink = match self {
            Self { is_open: false, .. } => MUTED,
            Self { is_next: true, .. } => ON_AMBER,
            _ => TEXT,
        };
        (self.disc().inset(8.0 * self.unit), Style::new(self.radius() * 0.85, ink))
    }

    pub fn paint(&self, canvas: &mut Canvas, kit: &mut Kit) {
        let Self { center, unit, .. } = *self;
        let radius = self.radius();
        let disc = self.disc();
        let (face, rim_top, rim_foot) = match self {
            Self { is_open: false, .. } => (LOCKED_FACE, MUTED.darker(0.2), MUTED.darker(0.6)),
            Self { is_next: true, .. } => (AMBER, Color::WHITE, GOLD),
            _ => (ACCENT, PALE_GOLD, DARK_GOLD),
        };
        if self.is_next {
            canvas.soft_ring(center, radius, radius * 0.8, Tint::light(GOLD.alpha(0.7)));
        }
        canvas.shadow(disc.offset(0.0, 6.0 * unit), radius, 8.0 * unit, INK.alpha(0.6));
        canvas.round_gradient(disc, radius, face.lighter(0.3), face.darker(0.35));
        let gloss = Rect { h: radius * 0.8, ..disc.pad(radius * 0.4, radius * 0.17) };
        canvas.round_gradient(gloss, radius * 0.4, Color::WHITE.alpha(0.3), Color::WHITE.alpha(0.0));
        canvas.round_rim(disc, radius, 4.5 * unit, rim_top, rim_foot);
        if self.state.focused {
            kit.focus_ring(canvas, disc, radius, 1.4 * unit);
        }
        if !self.is_open {
            let badge = center + Point::new(radius, radius) * 0.72;
            canvas.disc(badge, 15.0 * unit, INK);
            kit.symbol(canvas, Symbol::Lock, Rect::around(badge, 19.0 * unit, 19.0 * unit), PALE_GOLD);
        }
        if let Some((earned, of)) = self.stars {
            let row = Rect::around(center + Point::new(0.0, radius + 6.0 * unit), STAR * unit * of as f32, STAR * unit);
            for (index, place) in row.columns(of, 0.0).enumerate() {
                kit.star(canvas, place, index < earned);
            }
        }
    }
}
