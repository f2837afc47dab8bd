//! Draws the effects that are not text.

use std::f32::consts::TAU;

use crate::view::scene::{Effect, EffectKind};
use crate::view::{Canvas, Color, Point, Rect, ScreenLayout, Sprite, Tint, ease, palette};

/// In cells per second squared.
const SHARD_GRAVITY: f32 = 17.0;
const SHARD_TURNS: usize = 12;
const SHARDS: [[(f32, f32); 3]; 4] = [
    [(0.0, -1.0), (0.62, 0.55), (-0.5, 0.7)],
    [(0.1, -0.9), (0.3, 0.6), (-0.36, 0.4)],
    [(-0.4, -0.45), (0.6, -0.1), (-0.2, 0.55)],
    [(0.0, -0.42), (0.36, 0.25), (-0.3, 0.3)],
];
const STAR_SIZES: usize = 10;

/// White sprites for one size of cell, which are tinted as they are drawn.
pub struct Atlas {
    pub cell: f32,
    /// Each shard at each of its turns.
    shards: Vec<Sprite>,
    /// Four-pointed, smallest first.
    stars: Vec<Sprite>,
    pub glow: Sprite,
    /// The light of a match, which reaches well past its piece.
    pub aura: Sprite,
    /// The light of an explosion.
    blaze: Sprite,
}

/// A square sprite whose `coverage` is given from -1 to 1 across it.
fn square(side: f32, coverage: impl Fn(Point) -> f32) -> Sprite {
    let side = side.ceil().max(1.0);
    Canvas::mask(side as usize, side as usize, |at| coverage(at * (2.0 / side) - Point::new(1.0, 1.0))).into()
}

fn shard(corners: [(f32, f32); 3], angle: f32, radius: f32) -> Sprite {
    let (sin, cos) = angle.sin_cos();
    let corners = corners.map(|(x, y)| Point::new(x * cos - y * sin, x * sin + y * cos));
    let sides = [0, 1, 2].map(|side| (corners[side], corners[(side + 1) % 3] - corners[side]));
    let side = (radius * 2.0).ceil().max(1.0) as usize;
    let mut canvas = Canvas::new(side, side);
    let depths = |at: Point| {
        let at = at * (1.0 / radius) - Point::new(1.0, 1.0);
        sides.map(|(from, along)| (along.x * (at.y - from.y) - along.y * (at.x - from.x)) / along.length() * radius)
    };
    let inside = |[a, b, c]: [f32; 3]| (a.min(b).min(c) + 0.5).min(1.0);
    canvas.shade(canvas.bounds(), Color::hex(0xa8a8a8), |at| inside(depths(at)));
    canvas.shade(canvas.bounds(), Color::WHITE, |at| {
        let [a, b, c] = depths(at);
        inside([a, b, c]).min(c - a.min(b) + 0.5)
    });
    canvas.into()
}

fn star(at: Point) -> f32 {
    let (x, y) = (at.x.abs(), at.y.abs());
    let ray = |along: f32, across: f32| (1.0 - along - across * 9.0).max(0.0) * (1.0 - along) * 1.6;
    ray(x, y).max(ray(y, x)) + (1.0 - at.length() * 1.8).max(0.0).powi(2)
}

impl Atlas {
    pub fn new(cell: f32) -> Self {
        let turns = |corners| (0..SHARD_TURNS).map(move |turn| (corners, turn as f32 / SHARD_TURNS as f32 * TAU));
        Self {
            cell,
            shards: SHARDS
                .into_iter()
                .flat_map(turns)
                .map(|(corners, angle)| shard(corners, angle, cell * 0.19))
                .collect(),
            stars: (1..=STAR_SIZES).map(|size| square(cell * 0.8 * size as f32 / STAR_SIZES as f32, star)).collect(),
            glow: square(cell * 1.4, |at| ease::smooth(1.0 - at.length())),
            aura: square(cell * 1.9, |at| ease::smooth((1.0 - at.length()) * 1.25)),
            blaze: square(cell * 3.6, |at| ease::smooth(1.0 - at.length()) * 1.25),
        }
    }

    /// A star of `size`, from 0 to 1.
    pub fn star(&self, size: f32) -> &Sprite {
        &self.stars[((size * STAR_SIZES as f32) as usize).min(STAR_SIZES - 1)]
    }

    pub fn draw(&self, canvas: &mut Canvas, effect: &Effect, layout: &ScreenLayout, reduced_motion: bool) {
        let Effect { at, color, age, .. } = *effect;
        let t = effect.progress();
        let center = layout.pixel(at);
        match effect.kind {
            EffectKind::Shard { velocity, variant, spin } => {
                let place = at + velocity * age + Point::new(0.0, SHARD_GRAVITY / 2.0 * age * age);
                let turn = (variant / SHARDS.len() % SHARD_TURNS) as f32 + spin * age * SHARD_TURNS as f32;
                let turn = (turn as isize).rem_euclid(SHARD_TURNS as isize) as usize;
                // A shard catches the light as it turns.
                let color = color.lighter(if turn.is_multiple_of(4) { 0.6 } else { 0.15 }).alpha(3.0 * (1.0 - t));
                canvas.stamp(&self.shards[variant % SHARDS.len() * SHARD_TURNS + turn], layout.pixel(place), color);
            }
            EffectKind::Spark { velocity } => {
                let place = layout.pixel(at + velocity * ease::out(t));
                canvas.stamp(self.star(0.62 * (1.0 - t * t)), place, Tint::light(color.lighter(0.55)));
            }
            EffectKind::Flash => {
                canvas.stamp(&self.glow, center, Tint::light(color.lighter(0.2).alpha(0.85 * (1.0 - t))))
            }
            EffectKind::Glint => canvas.stamp(self.star(ease::arch(t)), center, Tint::light(color)),
            EffectKind::Burst { radius } => {
                let core = if radius > 1.2 { &self.blaze } else { &self.glow };
                let radius = radius * layout.cell;
                let light = color.lighter(0.3);
                canvas.stamp(core, center, Tint::light(palette::PALE_GOLD.mix(color, t * 2.5).alpha(1.25 - t * 1.7)));
                let reach = layout.cell * ease::lerp(0.3, 0.1, t);
                canvas.soft_ring(center, radius * ease::out(t), reach, Tint::light(light.alpha(1.6 * (1.0 - t))));
            }
            EffectKind::Beam { to } | EffectKind::Bolt { to, .. } if reduced_motion => {
                canvas.line(center, layout.pixel(to), layout.cell * 0.06, color.alpha(0.6 * ease::arch(t)));
            }
            EffectKind::Beam { to } => self.ray(canvas, center, layout.pixel(to), color, t),
            EffectKind::Bolt { to, seed } => {
                self.bolt(canvas, [center, layout.pixel(to)], color, t, seed);
                canvas.stamp(self.star(1.2 - t), center, Tint::light(Color::WHITE));
            }
            EffectKind::Float { .. } | EffectKind::CallOut(_) | EffectKind::Token { .. } | EffectKind::Notable => {}
        }
    }

    fn ray(&self, canvas: &mut Canvas, from: Point, to: Point, color: Color, t: f32) {
        let head = from.lerp(to, ease::out(t * 3.0));
        let length = (head - from).length() + self.cell;
        let middle = from.lerp(head, 0.5);
        let swell = (t * 7.0).min(1.0) * (1.0 - t * t);
        for (width, color) in [(0.85, color.alpha(swell)), (0.26, Color::WHITE.alpha(swell * 1.5))] {
            let width = width * swell * self.cell;
            let (w, h) = if from.y == to.y { (length, width) } else { (width, length) };
            canvas.light_bar(Rect::around(middle, w, h), color);
        }
        canvas.stamp(self.star(1.0 - t), head, Tint::light(Color::WHITE));
    }

    /// Lightning, which takes a new way a few times in its life.
    fn bolt(&self, canvas: &mut Canvas, [from, to]: [Point; 2], color: Color, t: f32, seed: u32) {
        let along = to - from;
        let joints = (along.length() / self.cell * 1.3).clamp(2.0, 12.0) as u32;
        let sideways = Point::new(-along.y, along.x) * (0.2 * self.cell / along.length().max(1.0));
        let joint = |index: u32| {
            let noise = (seed ^ (index * 97 + (t * 6.0) as u32))
                .wrapping_mul(0x9e37_79b9)
                .rotate_left(13)
                .wrapping_mul(0x85eb_ca6b);
            let swing = if index == 0 || index == joints { 0.0 } else { (noise >> 24) as f32 / 128.0 - 1.0 };
            from.lerp(to, index as f32 / joints as f32) + sideways * swing
        };
        let strength = 2.0 * (1.0 - t);
        let reached = ((t * 4.0).min(1.0) * joints as f32).ceil() as u32;
        for index in 0..reached {
            let a = joint(index);
            let b = joint(index + 1);
            canvas.soft_line(a, b, self.cell * 0.11, Tint::light(color.lighter(0.2).alpha(strength)));
            canvas.line(a, b, self.cell * 0.026, Color::WHITE.alpha(strength));
        }
    }
}
