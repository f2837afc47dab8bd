//! Points and rectangles.

use std::ops::{Add, Mul, Sub};

/// A position or an offset.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The offset of `length` in the direction `angle`, in radians clockwise from the right.
    pub fn polar(angle: f32, length: f32) -> Self {
        Self::new(angle.cos() * length, angle.sin() * length)
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn lerp(self, other: Self, t: f32) -> Self {
        self + (other - self) * t
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle, in pixels. Its methods never give a negative size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w: w.max(0.0), h: h.max(0.0) }
    }

    /// The rectangle of this size whose center is `center`.
    pub fn around(center: Point, w: f32, h: f32) -> Self {
        Self::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn center(self) -> Point {
        Point::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Smaller by `by` on each side; a negative `by` grows it.
    pub fn inset(self, by: f32) -> Self {
        self.pad(by, by)
    }

    /// Smaller by `x` at the left and right, and by `y` at the top and bottom.
    pub fn pad(self, x: f32, y: f32) -> Self {
        Self::around(self.center(), (self.w - 2.0 * x).max(0.0), (self.h - 2.0 * y).max(0.0))
    }

    pub fn offset(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// Scaled about its center.
    pub fn scaled(self, factor: f32) -> Self {
        Self::around(self.center(), self.w * factor, self.h * factor)
    }

    /// With its edges on whole pixels, so that they are sharp.
    pub fn round(self) -> Self {
        let (x, y) = (self.x.round(), self.y.round());
        Self::new(x, y, self.right().round() - x, self.bottom().round() - y)
    }

    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    /// Moved as little as will bring it inside `room`.
    pub fn moved_into(self, room: Self) -> Self {
        let x = self.x.min(room.right() - self.w).max(room.x);
        let y = self.y.min(room.bottom() - self.h).max(room.y);
        Self { x, y, ..self }
    }

    /// Takes a strip off the top and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self::new(self.x, self.y, self.w, height.min(self.h));
        *self = Self::new(self.x, strip.bottom(), self.w, self.h - strip.h);
        strip
    }

    /// Takes a strip off the bottom and returns it.
    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.max(0.0).min(self.h);
        self.h -= height;
        Self::new(self.x, self.bottom(), self.w, height)
    }

    /// Takes a strip off the left and returns it.
    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.w), self.h);
        *self = Self::new(strip.right(), self.y, self.w - strip.w, self.h);
        strip
    }

    /// `count` equal parts from left to right, with `gap` between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.w + gap) / count as f32;
        (0..count).map(move |index| Self::new(self.x + step * index as f32, self.y, step - gap, self.h))
    }
}
