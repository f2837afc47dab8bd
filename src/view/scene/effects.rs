//! What flies about: shards, sparks, beams and floating text. Distances are in cells, and times in seconds.
//!
//! Each effect is a function of its age, so there is nothing to update from frame to frame.

use std::cell::{Cell, OnceCell};
use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::language::Phrase;
use crate::view::{Color, Point, Sprite};

/// Text, with its picture once it has been drawn.
pub struct Caption {
    pub text: Phrase,
    pub picture: OnceCell<Sprite>,
    /// Which of the places that it may take it had when it was last drawn.
    pub place: Cell<Option<Point>>,
}

pub enum EffectKind {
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
    /// Nothing to see: a script has drawn the eye to this place, so a call-out keeps clear of it.
    Notable,
}

impl EffectKind {
    /// How long it lasts.
    fn life(&self) -> f32 {
        match self {
            Self::Shard { .. } => 0.7,
            Self::Spark { .. } => 0.55,
            Self::Flash => 0.24,
            Self::Glint | Self::Notable => 0.5,
            Self::Burst { .. } | Self::Beam { .. } => 0.4,
            Self::Bolt { .. } => 0.42,
            Self::Float { .. } => 0.95,
            Self::Token { .. } => 0.6,
            Self::CallOut(_) => 1.15,
        }
    }

    /// A huge clear must cost no more than a large one.
    fn most_at_once(&self) -> usize {
        match self {
            Self::Shard { .. } => 260,
            Self::Spark { .. } => 110,
            Self::Flash | Self::Bolt { .. } => 20,
            Self::Glint | Self::Burst { .. } => 4,
            Self::Beam { .. } | Self::Notable => 12,
            Self::Float { .. } => 14,
            Self::Token { .. } => 16,
            Self::CallOut(_) => 1,
        }
    }
}

/// A spray of sparks, which come to rest within `reach`.
#[derive(Clone, Copy)]
pub struct Sparks {
    pub count: usize,
    pub reach: f32,
}

pub struct Effect {
    pub kind: EffectKind,
    pub at: Point,
    pub color: Color,
    pub age: f32,
}

impl Effect {
    /// How much of its life has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress_in(0.0)
    }

    pub fn progress_in(&self, seconds: f32) -> f32 {
        (self.age + seconds) / self.kind.life()
    }
}

/// Fixed, so that a game's GIF is the same each time.
const SEED: u64 = 0;
const SHAKE_TIME: f32 = 0.36;
/// In radians a second. They share no beat, so that the board does not move along a line.
const SHAKE_RATES: Point = Point::new(71.0, 93.0);
/// The slowest shard and spark, as shares of the fastest.
const SLOWEST_SHARD: f32 = 0.3;
const SLOWEST_SPARK: f32 = 0.4;
const SHARD_SPEED: f32 = 3.6;
/// Shards are thrown up as well as out.
const SHARD_LIFT: Point = Point::new(0.0, -2.4);
/// They start up to this far from the center of their piece.
const SHARD_SPREAD: f32 = 0.26;
/// In turns a second.
const FASTEST_SPIN: f32 = 3.0;
/// Floating text that is younger than this can still be joined.
const FRESH_TEXT: f32 = 0.25;
/// Points join others within this distance, which grow by a step, up to a limit.
const JOINING_DISTANCE: f32 = 1.9;
const JOINING_GROWTH: f32 = 0.05;
const LARGEST_POINTS: f32 = 0.75;

pub struct Effects {
    pub live: Vec<Effect>,
    /// Nothing flies, flashes or shakes.
    pub reduced_motion: bool,
    shake: f32,
    shake_left: f32,
    /// The view's own stream, which no game depends on.
    random: Xoshiro256PlusPlus,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            live: Vec::new(),
            reduced_motion: false,
            shake: 0.0,
            shake_left: 0.0,
            random: Xoshiro256PlusPlus::seed_from_u64(SEED),
        }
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
        low + (high - low) * self.random.random::<f32>()
    }

    /// Adds an effect. Where there are too many of its sort, the oldest gives way.
    pub fn add(&mut self, kind: EffectKind, at: Point, color: Color) {
        if self.reduced_motion
            && !matches!(
                kind,
                EffectKind::Float { .. }
                    | EffectKind::CallOut(_)
                    | EffectKind::Beam { .. }
                    | EffectKind::Bolt { .. }
                    | EffectKind::Notable
            )
        {
            return;
        }
        let alike = |effect: &Effect| std::mem::discriminant(&effect.kind) == std::mem::discriminant(&kind);
        if self.live.iter().filter(|effect| alike(effect)).count() >= kind.most_at_once()
            && let Some(oldest) = self.live.iter().position(alike)
        {
            self.live.remove(oldest);
        }
        self.live.push(Effect { kind, at, color, age: 0.0 });
    }

    pub fn shards(&mut self, at: Point, color: Color, count: usize) {
        for _ in 0..count {
            let outward = Point::polar(self.between(0.0, TAU), self.between(SLOWEST_SHARD, 1.0));
            let variant = self.random.random::<u32>() as usize;
            let spin = self.between(-FASTEST_SPIN, FASTEST_SPIN);
            let velocity = outward * SHARD_SPEED + SHARD_LIFT;
            self.add(EffectKind::Shard { velocity, variant, spin }, at + outward * SHARD_SPREAD, color);
        }
    }

    pub fn sparks(&mut self, at: Point, color: Color, Sparks { count, reach }: Sparks) {
        for _ in 0..count {
            let velocity = Point::polar(self.between(0.0, TAU), self.between(SLOWEST_SPARK, 1.0) * reach);
            self.add(EffectKind::Spark { velocity }, at, color);
        }
    }

    pub fn bolt(&mut self, from: Point, to: Point, color: Color) {
        let seed = self.random.random::<u32>();
        self.add(EffectKind::Bolt { to, seed }, from, color);
    }

    /// Points that are earned close to others just earned join them, to stay legible.
    pub fn float(&mut self, text: Phrase, at: Point, size: f32, color: Color, points: Option<i64>) {
        let is_near = |other: &&mut Effect| other.age < FRESH_TEXT && (other.at - at).length() < JOINING_DISTANCE;
        for other in self.live.iter_mut().filter(is_near) {
            if let (EffectKind::Float { caption, size, points: Some(sum) }, Some(points)) = (&mut other.kind, points) {
                *sum = sum.saturating_add(points);
                *caption = Caption { place: caption.place.clone(), ..Phrase::from(*sum).into() };
                *size = (*size + JOINING_GROWTH).min(LARGEST_POINTS);
                return;
            }
        }
        self.add(EffectKind::Float { caption: text.into(), size, points }, at, color);
    }

    pub fn call_out(&mut self, text: Phrase, color: Color) {
        self.add(EffectKind::CallOut(text.into()), Point::default(), color);
    }

    /// Shakes the board by up to `strength` cells, unless it is already shaking harder.
    pub fn shake(&mut self, strength: f32) {
        if !self.reduced_motion && strength >= self.shake * self.shake_left / SHAKE_TIME {
            self.shake = strength;
            self.shake_left = SHAKE_TIME;
        }
    }

    /// How far the board is from its place.
    pub fn displacement(&self) -> Point {
        let left = self.shake_left;
        Point::new((left * SHAKE_RATES.x).sin(), (left * SHAKE_RATES.y).cos()) * (self.shake * left / SHAKE_TIME)
    }
}

impl From<Phrase> for Caption {
    fn from(text: Phrase) -> Self {
        Self { text, picture: OnceCell::new(), place: Cell::new(None) }
    }
}
