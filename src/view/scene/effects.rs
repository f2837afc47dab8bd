//! What flies about: shards, sparks, beams and floating text. Distances are in cells, and times in seconds.
//!
//! Each effect is a function of its age, so there is nothing to update from frame to frame.

use std::cell::OnceCell;
use std::f32::consts::TAU;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::view::{Color, Point, Sprite};
use crate::wording::grouped;

/// Text, with its picture once it has been drawn.
pub struct Caption {
    pub text: String,
    pub picture: OnceCell<Sprite>,
}

pub enum Shape {
    Shard {
        velocity: Point,
        variant: usize,
        spin: f32,
    },
    Spark {
        velocity: Point,
    },
    /// The light where a piece vanished.
    Flash,
    /// A twinkle on a piece at rest.
    Glint,
    /// A shock wave.
    Burst {
        radius: f32,
    },
    /// A shaft of light along a row or a column.
    Beam {
        to: Point,
    },
    /// Lightning.
    Bolt {
        to: Point,
        seed: u32,
    },
    /// Text that rises from a cell. `size` is the height of its letters, and `points` what it tells of, if any.
    Float {
        caption: Caption,
        size: f32,
        points: Option<i64>,
    },
    /// What was cleared, on its way to the goal that it counts for.
    Token {
        goal: usize,
    },
    /// Large text across the board.
    CallOut(Caption),
}

impl Shape {
    /// How long it lasts, and how many may show at once: a huge clear must cost no more than a large one.
    fn limits(&self) -> (f32, usize) {
        match self {
            Self::Shard { .. } => (0.7, 260),
            Self::Spark { .. } => (0.55, 110),
            Self::Flash => (0.24, 20),
            Self::Glint => (0.5, 4),
            Self::Burst { .. } => (0.4, 4),
            Self::Beam { .. } => (0.4, 12),
            Self::Bolt { .. } => (0.42, 20),
            Self::Float { .. } => (0.95, 14),
            Self::Token { .. } => (0.6, 16),
            Self::CallOut(_) => (1.15, 1),
        }
    }
}

pub struct Effect {
    pub shape: Shape,
    pub at: Point,
    pub color: Color,
    pub age: f32,
}

impl Effect {
    /// How much of its life has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.age / self.shape.limits().0
    }
}

const SHAKE_TIME: f32 = 0.36;

pub struct Effects {
    pub live: Vec<Effect>,
    /// Nothing flies, flashes or shakes.
    pub calm: bool,
    shake: f32,
    shake_left: f32,
    /// The view's own stream, which no game depends on.
    random: SplitMix64,
}

impl Effects {
    pub fn new() -> Self {
        Self { live: Vec::new(), calm: false, shake: 0.0, shake_left: 0.0, random: SplitMix64::seed_from_u64(0) }
    }

    pub fn is_active(&self) -> bool {
        !self.live.is_empty() || self.shake_left > 0.0
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shake_left -= seconds.min(self.shake_left);
        self.live.retain_mut(|effect| {
            effect.age += seconds;
            effect.progress() < 1.0
        });
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.random.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Adds an effect. Where there are too many of its sort, the oldest gives way.
    pub fn add(&mut self, shape: Shape, at: Point, color: Color) {
        if self.calm
            && !matches!(shape, Shape::Float { .. } | Shape::CallOut(_) | Shape::Beam { .. } | Shape::Bolt { .. })
        {
            return;
        }
        let alike = |effect: &Effect| std::mem::discriminant(&effect.shape) == std::mem::discriminant(&shape);
        if self.live.iter().filter(|effect| alike(effect)).count() >= shape.limits().1
            && let Some(oldest) = self.live.iter().position(alike)
        {
            self.live.remove(oldest);
        }
        self.live.push(Effect { shape, at, color, age: 0.0 });
    }

    pub fn shards(&mut self, at: Point, color: Color, count: usize) {
        for _ in 0..count {
            let outward = Point::polar(self.between(0.0, TAU), self.between(0.3, 1.0));
            let (variant, spin) = (self.random.next_u32() as usize, self.between(-3.0, 3.0));
            let velocity = outward * 3.6 + Point::new(0.0, -2.4);
            self.add(Shape::Shard { velocity, variant, spin }, at + outward * 0.26, color);
        }
    }

    /// Sparks that come to rest within `reach`.
    pub fn sparks(&mut self, at: Point, color: Color, count: usize, reach: f32) {
        for _ in 0..count {
            let velocity = Point::polar(self.between(0.0, TAU), self.between(0.4, 1.0) * reach);
            self.add(Shape::Spark { velocity }, at, color);
        }
    }

    pub fn bolt(&mut self, from: Point, to: Point, color: Color) {
        let seed = self.random.next_u32();
        self.add(Shape::Bolt { to, seed }, from, color);
    }

    /// Points that are earned close to others just earned join them, and other text steps aside, to stay legible.
    pub fn float(&mut self, text: &str, mut at: Point, size: f32, color: Color, points: Option<i64>) {
        for other in self.live.iter_mut().filter(|other| other.age < 0.25) {
            let (apart, Shape::Float { caption, size, points: sum }) = (other.at - at, &mut other.shape) else {
                continue;
            };
            match (sum, points) {
                (Some(sum), Some(points)) if apart.length() < 1.9 => {
                    *sum = sum.saturating_add(points);
                    (*caption, *size) = (grouped(*sum).into(), (*size + 0.05).min(0.75));
                    return;
                }
                _ if apart.x.abs() < 1.0 && apart.y.abs() < 0.45 => at.y = other.at.y + 0.5,
                _ => {}
            }
        }
        self.add(Shape::Float { caption: text.to_owned().into(), size, points }, at, color);
    }

    pub fn call_out(&mut self, text: &str, color: Color) {
        self.add(Shape::CallOut(text.to_owned().into()), Point::default(), color);
    }

    /// Shakes the board by up to `strength` cells, unless it is already shaking harder.
    pub fn shake(&mut self, strength: f32) {
        if !self.calm && strength >= self.shake * self.shake_left / SHAKE_TIME {
            (self.shake, self.shake_left) = (strength, SHAKE_TIME);
        }
    }

    /// How far the board is from its place.
    pub fn displacement(&self) -> Point {
        let left = self.shake_left;
        Point::new((left * 71.0).sin(), (left * 93.0).cos()) * (self.shake * left / SHAKE_TIME)
    }
}

impl From<String> for Caption {
    fn from(text: String) -> Self {
        Self { text, picture: OnceCell::new() }
    }
}
