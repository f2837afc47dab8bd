//! Anti-aliased shapes, each painted from the distance of a pixel to its edge.

use super::{Canvas, Color, Point, Rect, Tint, blend};
use crate::view::ease;

impl Canvas {
    /// Paints a rounded rectangle. `profile` turns the distance outside its edge into coverage, and must not vary
    /// further than `reach` from the edge: the middle of each row is then one plain fill.
    fn rounded(
        &mut self,
        rect: Rect,
        radius: f32,
        reach: f32,
        tint: impl Fn(f32) -> Tint,
        profile: impl Fn(f32) -> f32,
    ) {
        if rect.w <= 0.0 || rect.h <= 0.0 {
            return;
        }
        let center = rect.center();
        let outer = rect.inset(-reach);
        let radius = radius.min(rect.w.min(rect.h) / 2.0).max(0.0);
        let all = self.columns(outer.x, outer.right());
        for y in self.rows(outer.y, outer.bottom()) {
            let middle = y as f32 + 0.5;
            let dy = (middle - center.y).abs() - rect.h / 2.0 + radius;
            let coverage = |x: f32| {
                let dx = (x - center.x).abs() - rect.w / 2.0 + radius;
                profile(Point::new(dx.max(0.0), dy.max(0.0)).length() + dx.max(dy).min(0.0) - radius)
            };
            let side = if dy > 0.0 { radius } else { reach } + 1.0;
            let flat = self.columns(rect.x + side, rect.right() - side);
            let flat = if flat.is_empty() { all.end..all.end } else { flat };
            let tint = tint((middle - rect.y) / rect.h);
            self.shade_row(y, all.start..flat.start, tint, coverage);
            self.shade_row(y, flat.end..all.end, tint, coverage);
            blend::fill_row(self.row_mut(y, flat), tint.pixel(coverage(center.x)));
        }
    }

    pub fn round_rect(&mut self, rect: Rect, radius: f32, tint: impl Into<Tint>) {
        let tint = tint.into();
        self.rounded(rect, radius, 0.5, |_| tint, |distance| 0.5 - distance);
    }

    /// A rounded rectangle with a gradient from top to bottom.
    pub fn round_gradient(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        self.rounded(rect, radius, 0.5, |t| top.mix(bottom, t).into(), |distance| 0.5 - distance);
    }

    /// A line of `width` just inside the edge of a rounded rectangle.
    pub fn round_outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.round_rim(rect, radius, width, color, color);
    }

    /// An outline with a gradient from top to bottom.
    pub fn round_rim(&mut self, rect: Rect, radius: f32, width: f32, top: Color, bottom: Color) {
        let profile = |distance: f32| (0.5 - distance).min(distance + width + 0.5).min(width);
        self.rounded(rect, radius, width.max(0.0) + 0.5, |t| top.mix(bottom, t).into(), profile);
    }

    /// A rounded rectangle whose edge fades over `blur` on each side: a shadow, or with [`Tint::light`] a glow.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, tint: impl Into<Tint>) {
        let tint = tint.into();
        let blur = blur.max(0.5);
        self.rounded(rect, radius + blur / 2.0, blur, |_| tint, |distance| ease::smooth(0.5 - distance / blur / 2.0));
    }

    /// Adds light that is brightest along the middle of `rect`, and fades to its long sides and at its ends.
    pub fn light_bar(&mut self, rect: Rect, color: Color) {
        let center = rect.center();
        let fade = (rect.w.min(rect.h) / 2.0).max(0.5);
        let level = |offset: f32, size: f32| ease::smooth((size / 2.0 - offset.abs()) / fade);
        let columns = self.columns(rect.x, rect.right());
        let row: Vec<u32> =
            columns.clone().map(|x| Tint::NONE.pixel(level(x as f32 + 0.5 - center.x, rect.w))).collect();
        for y in self.rows(rect.y, rect.bottom()) {
            let tint = Tint::light(color.alpha(level(y as f32 + 0.5 - center.y, rect.h)));
            blend::draw_row(self.row_mut(y, columns.clone()), &row, tint);
        }
    }

    pub fn disc(&mut self, center: Point, radius: f32, tint: impl Into<Tint>) {
        self.round_rect(Rect::around(center, radius * 2.0, radius * 2.0), radius, tint);
    }

    /// A circle drawn with a line of `width`.
    pub fn ring(&mut self, center: Point, radius: f32, width: f32, tint: impl Into<Tint>) {
        self.annulus(center, radius, width / 2.0 + 0.5, tint.into(), |off| (width / 2.0 + 0.5 - off).min(width));
    }

    /// A circle that fades to nothing at `reach` on either side of it.
    pub fn soft_ring(&mut self, center: Point, radius: f32, reach: f32, tint: impl Into<Tint>) {
        let per_pixel = 1.0 / reach.max(0.5);
        self.annulus(center, radius, reach, tint.into(), |off| (1.0 - off * per_pixel).max(0.0).powi(2));
    }

    fn annulus(&mut self, center: Point, radius: f32, reach: f32, tint: Tint, profile: impl Fn(f32) -> f32) {
        let outer = radius + reach;
        let inner = (radius - reach).max(0.0);
        for y in self.rows(center.y - outer, center.y + outer) {
            let dy = y as f32 + 0.5 - center.y;
            let half_chord = |radius: f32| (radius * radius - dy * dy).max(0.0).sqrt();
            let left = self.columns(center.x - half_chord(outer), center.x - half_chord(inner));
            let right = self.columns(center.x + half_chord(inner), center.x + half_chord(outer));
            let right = right.start.max(left.end).min(right.end)..right.end;
            for columns in [left, right] {
                self.shade_row(y, columns, tint, |x| profile((Point::new(x - center.x, dy).length() - radius).abs()));
            }
        }
    }

    /// A straight line with round ends.
    pub fn line(&mut self, from: Point, to: Point, width: f32, tint: impl Into<Tint>) {
        self.capsule(from, to, width / 2.0 + 0.5, tint.into(), |off| (width / 2.0 + 0.5 - off).min(width));
    }

    /// A line that fades to nothing at `reach` on either side of it.
    pub fn soft_line(&mut self, from: Point, to: Point, reach: f32, tint: impl Into<Tint>) {
        let per_pixel = 1.0 / reach.max(0.5);
        self.capsule(from, to, reach, tint.into(), |off| (1.0 - off * per_pixel).max(0.0).powi(2));
    }

    fn capsule(&mut self, from: Point, to: Point, reach: f32, tint: Tint, profile: impl Fn(f32) -> f32) {
        let along = to - from;
        let per_length = 1.0 / (along.x * along.x + along.y * along.y).max(1e-6);
        for y in self.rows(from.y.min(to.y) - reach, from.y.max(to.y) + reach) {
            let dy = y as f32 + 0.5 - from.y;
            // Only the part of the line within reach of this row can touch it.
            let x_at = |dy: f32| from.x + along.x * (dy / along.y).clamp(0.0, 1.0);
            let (a, b) = if along.y.abs() < 1e-3 { (from.x, to.x) } else { (x_at(dy - reach), x_at(dy + reach)) };
            self.shade_row(y, self.columns(a.min(b) - reach, a.max(b) + reach), tint, |x| {
                let offset = Point::new(x - from.x, dy);
                let t = ((offset.x * along.x + offset.y * along.y) * per_length).clamp(0.0, 1.0);
                profile((offset - along * t).length())
            });
        }
    }
}
