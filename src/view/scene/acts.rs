//! Scripts' animations and flights, as they play.

use crate::board::{Pos, Tiling};
use crate::engine::Flight;
use crate::rules::{Animation, Ease, Keyframe, Rules};
use crate::view::{Point, ease};

/// Where there are more of either, the oldest gives way.
const MOST_AT_ONCE: usize = 160;
/// A flight bows to one side by this share of its length, and grows by this share at its height.
const BOW: f32 = 0.18;
const GROWTH: f32 = 0.3;

/// One run of an animation at a cell.
pub struct Act {
    /// An index into the rules' animations.
    pub animation: usize,
    pub at: Pos,
    pub age: f32,
}

pub struct Flier {
    pub flight: Flight,
    pub age: f32,
    pub time: f32,
}

impl Flier {
    /// Where it is, and its size.
    pub fn place(&self, tiling: Tiling) -> (Point, f32) {
        let (from, to) = (tiling.center_of(self.flight.from), tiling.center_of(self.flight.to));
        let t = ease::smooth(self.age / self.time);
        let way = to - from;
        let upward = if way.x >= 0.0 { Point::new(way.y, -way.x) } else { Point::new(-way.y, way.x) };
        (from.lerp(to, t) + upward * (BOW * ease::arch(t)), 1.0 + GROWTH * ease::arch(t))
    }
}

#[derive(Default)]
pub struct Acts {
    pub playing: Vec<Act>,
    pub flying: Vec<Flier>,
}

impl Acts {
    pub fn is_moving(&self) -> bool {
        !self.playing.is_empty() || !self.flying.is_empty()
    }

    pub fn advance(&mut self, seconds: f32, rules: &Rules) {
        self.playing.retain_mut(|act| {
            act.age += seconds;
            rules.animations.get(act.animation).is_some_and(|animation| act.age < animation.seconds)
        });
        self.flying.retain_mut(|flier| {
            flier.age += seconds;
            flier.age < flier.time
        });
    }

    pub fn play(&mut self, act: Act) {
        self.playing.drain(..(self.playing.len() + 1).saturating_sub(MOST_AT_ONCE));
        self.playing.push(act);
    }

    /// Ends the acts that move the piece in a cell, and gives the frame that they have brought it to.
    pub fn release_piece(&mut self, pos: Pos, rules: &Rules) -> Keyframe {
        let mut frame = Keyframe::AT_REST;
        self.playing.retain(|act| {
            let moves_it = rules.animations.get(act.animation).filter(|it| act.at == pos && it.picture.is_none());
            if let Some(animation) = moves_it {
                frame = combined(frame, frame_at(animation, act.age));
            }
            moves_it.is_none()
        });
        frame
    }

    pub fn fly(&mut self, flier: Flier) {
        if flier.age < flier.time {
            self.flying.drain(..(self.flying.len() + 1).saturating_sub(MOST_AT_ONCE));
            self.flying.push(flier);
        }
    }
}

/// The frame `seconds` into an animation that goes round and round.
pub fn frame_at(animation: &Animation, seconds: f32) -> Keyframe {
    let now = (seconds / animation.seconds).fract();
    let next = animation.frames.partition_point(|&(at, _)| at <= now);
    let (from_time, from) = animation.frames[next.saturating_sub(1)];
    let Some(&(to_time, to)) = animation.frames.get(next).filter(|_| next > 0) else { return from };
    let t = (now - from_time) / (to_time - from_time);
    let eased = match animation.ease {
        Ease::Smooth => ease::smooth(t),
        Ease::Linear => t,
        Ease::In => 1.0 - ease::out(1.0 - t),
        Ease::Out => ease::out(t),
    };
    between(from, to, eased)
}

pub fn between(from: Keyframe, to: Keyframe, t: f32) -> Keyframe {
    let both = |from: [f32; 2], to: [f32; 2]| [0, 1].map(|axis| ease::lerp(from[axis], to[axis], t));
    Keyframe {
        offset: both(from.offset, to.offset),
        size: both(from.size, to.size),
        turn: ease::lerp(from.turn, to.turn, t),
        opacity: ease::lerp(from.opacity, to.opacity, t),
    }
}

/// One frame on top of another.
pub fn combined(a: Keyframe, b: Keyframe) -> Keyframe {
    Keyframe {
        offset: [0, 1].map(|axis| a.offset[axis] + b.offset[axis]),
        size: [0, 1].map(|axis| a.size[axis] * b.size[axis]),
        turn: a.turn + b.turn,
        opacity: a.opacity * b.opacity,
    }
}
