//! Draws a picture turned and stretched, without making a copy of it first.

use super::blend::{self, Tint};
use super::{Canvas, Point, Rect, Sprite};

/// Places in a picture are counted in so many parts of a pixel.
const PARTS: f32 = 65536.0;
/// In pixels, each way.
const BLOCK: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Sampling {
    /// Several times as quick, and good enough for a soft light.
    Nearest,
    Smooth,
}

impl Canvas {
    /// Draws `sprite` stretched over `rect`, and then turned clockwise about its center by `angle` radians.
    pub fn draw_turned(&mut self, sprite: &Sprite, rect: Rect, angle: f32, tint: Tint, sampling: Sampling) {
        self.draw_part_turned(sprite.canvas(), sprite.ink(), rect, angle, tint, sampling);
    }

    /// A copy that is turned clockwise by `angle` radians about its center, on a canvas large enough to hold it.
    pub fn rotated(&self, angle: f32) -> Self {
        let own = self.bounds();
        let size = turned_size(own, angle);
        let mut turned = Self::new(size.x.ceil() as usize, size.y.ceil() as usize);
        let rect = Rect::around(turned.bounds().center(), own.w, own.h);
        turned.draw_part_turned(self, own, rect, angle, Tint::NONE, Sampling::Smooth);
        turned
    }

    /// `part` holds all of `source` that is not transparent.
    fn draw_part_turned(&mut self, source: &Self, part: Rect, rect: Rect, angle: f32, tint: Tint, sampling: Sampling) {
        let (whole, (sin, cos)) = (source.bounds(), angle.sin_cos());
        if !(rect.w >= 1.0 && rect.h >= 1.0) || part.is_empty() || tint.is_invisible() {
            return;
        }
        // How far a step to the right, and a step down, leads in the source.
        let across = Point::new(cos * whole.w / rect.w, -sin * whole.h / rect.h);
        let down = Point::new(sin * whole.w / rect.w, cos * whole.h / rect.h);
        let size = turned_size(rect, angle);
        let (reach, part) = (Rect::around(rect.center(), size.x, size.y), part.inset(-0.5));
        let mut sampled = Vec::new();
        let source = Source { pixels: source.pixels(), width: source.width() };
        // Where each pixel of the source covers a block of the canvas, one sample serves that block.
        let is_enlarged = across.length().max(down.length()) <= 1.0 / BLOCK as f32;
        let block = if sampling == Sampling::Nearest && is_enlarged { BLOCK } else { 1 };
        let (rows, half) = (self.rows(reach.y, reach.bottom()), block as f32 / 2.0);
        for top in rows.clone().step_by(block) {
            let at_left = whole.center() + down * (top as f32 + half - rect.center().y) - across * rect.center().x;
            let [from_x, to_x] = crossing(at_left.x, across.x, part.x, part.right());
            let [from_y, to_y] = crossing(at_left.y, across.y, part.y, part.bottom());
            // Blocks lie under each other, wherever a row begins.
            let left = (from_x.max(from_y).max(reach.x) / block as f32).floor() * block as f32;
            let columns = self.columns(left, to_x.min(to_y).min(reach.right()));
            let first = at_left + across * (columns.start as f32 + half);
            let [first, step] = [first, across * block as f32].map(|it| [(it.x * PARTS) as i64, (it.y * PARTS) as i64]);
            sampled.resize(sampled.len().max(columns.len() + BLOCK), 0);
            let row = &mut sampled[..columns.len().next_multiple_of(block)];
            let nearest = move |x: i64, y: i64| source.pixel_at(x >> 16, y >> 16);
            match sampling {
                Sampling::Nearest if is_enlarged => sample::<BLOCK>(row, first, step, nearest),
                Sampling::Nearest => sample::<1>(row, first, step, nearest),
                Sampling::Smooth => sample::<1>(row, first, step, move |x, y| source.blend_at(x, y)),
            }
            for y in top..(top + block).min(rows.end) {
                blend::draw_row(self.row_mut(y, columns.clone()), &row[..columns.len()], tint);
            }
        }
    }
}

/// Fills `row`, `WIDTH` pixels at a time, with what `read` gives at places that are `step` apart. On its own, the loop
/// fits in the registers.
#[inline(never)]
fn sample<const WIDTH: usize>(
    row: &mut [u32],
    [mut x, mut y]: [i64; 2],
    step: [i64; 2],
    read: impl Fn(i64, i64) -> u32,
) {
    for pixels in row.as_chunks_mut::<WIDTH>().0 {
        *pixels = [read(x, y); WIDTH];
        x = x.wrapping_add(step[0]);
        y = y.wrapping_add(step[1]);
    }
}

#[derive(Clone, Copy)]
struct Source<'a> {
    pixels: &'a [u32],
    width: usize,
}

impl Source<'_> {
    /// Outside the picture, pixels are transparent.
    #[inline(always)]
    fn pixel_at(self, x: i64, y: i64) -> u32 {
        let index = (y as usize).wrapping_mul(self.width).wrapping_add(x as usize);
        self.pixels.get(index).filter(|_| (x as usize) < self.width).copied().unwrap_or(0)
    }

    /// A blend of the four pixels around a place, which is in [`PARTS`].
    #[inline(always)]
    fn blend_at(self, x: i64, y: i64) -> u32 {
        const HALF_A_PIXEL: i64 = PARTS as i64 / 2;
        let (x, y) = (x - HALF_A_PIXEL, y - HALF_A_PIXEL);
        let (left, top) = (x >> 16, y >> 16);
        let in_row = |row| mix(self.pixel_at(left, row), self.pixel_at(left + 1, row), (x >> 8) as u32 & 0xff);
        mix(in_row(top), in_row(top + 1), (y >> 8) as u32 & 0xff)
    }
}

/// `weight` is that of `to`, out of 256. Two channels are worked on at a time.
#[inline(always)]
fn mix(from: u32, to: u32, weight: u32) -> u32 {
    const TWO_CHANNELS: u32 = 0x00ff_00ff;
    let mixed = |shift: u32| (from >> shift & TWO_CHANNELS) * (256 - weight) + (to >> shift & TWO_CHANNELS) * weight;
    (mixed(0) >> 8 & TWO_CHANNELS) | (mixed(8) & !TWO_CHANNELS)
}

fn turned_size(rect: Rect, angle: f32) -> Point {
    let (sin, cos) = angle.sin_cos();
    Point::new(rect.w * cos.abs() + rect.h * sin.abs(), rect.w * sin.abs() + rect.h * cos.abs())
}

/// After how many steps from `start` one is first between `low` and `high`, and last.
fn crossing(start: f32, step: f32, low: f32, high: f32) -> [f32; 2] {
    const LEAST_STEP: f32 = 1e-6;
    let step = if step.abs() < LEAST_STEP { LEAST_STEP } else { step };
    let (a, b) = ((low - start) / step, (high - start) / step);
    [a.min(b), a.max(b)]
}

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_2;

    use super::*;
    use crate::view::Color;

    #[test]
    fn a_quarter_turn_gives_the_pixels_of_a_turned_copy_and_any_place_is_safe() {
        let mut picture = Canvas::new(6, 4);
        picture.fill(Rect::new(1.0, 0.0, 4.0, 3.0), Color::hex(0x4080c0));
        picture.fill(Rect::new(1.0, 0.0, 1.0, 1.0), Color::WHITE);
        let (expected, sprite) = (picture.turned(), Sprite::from(picture));
        let mut canvas = Canvas::new(4, 6);
        canvas.draw_turned(&sprite, Rect::new(-1.0, 1.0, 6.0, 4.0), FRAC_PI_2, Tint::NONE, Sampling::Nearest);
        assert_eq!(canvas.pixels(), expected.pixels());
        let (mut plain, mut turned) = (Canvas::new(12, 8), Canvas::new(12, 8));
        for (index, &pixel) in sprite.canvas().pixels().iter().enumerate() {
            let (x, y) = (2 * (index % 6), 2 * (index / 6));
            (y..y + 2).for_each(|y| plain.row_mut(y, x..x + 2).fill(pixel));
        }
        turned.draw_turned(&sprite, plain.bounds(), 0.0, Tint::NONE, Sampling::Nearest);
        assert_eq!(turned.pixels(), plain.pixels());
        for far in [-1e9, 1e9, f32::INFINITY, f32::NAN] {
            canvas.draw_turned(&sprite, Rect::new(far, 0.0, 6.0, 4.0), 1.0, Tint::NONE, Sampling::Smooth);
        }
        assert_eq!(canvas.pixels(), expected.pixels());
    }
}
