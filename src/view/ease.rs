//! Easing curves. Each takes progress from 0 to 1 and clamps what lies outside.

/// The value that lies `t` of the way from `from` to `to`.
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Starts and ends gently.
pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Starts fast and slows down.
pub fn out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// Passes 1 by a tenth, and comes back to it.
pub fn overshoot(t: f32) -> f32 {
    let rest = t.clamp(0.0, 1.0) - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// Rises from 0 to 1 at the middle, and falls back to 0.
pub fn arch(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    4.0 * t * (1.0 - t)
}
