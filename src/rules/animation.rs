//! Animations by keyframes.

#[derive(Clone, Debug)]
pub struct Animation {
    pub name: String,
    /// With none, it moves the piece itself.
    pub picture: Option<String>,
    pub seconds: f32,
    /// Never empty. Each has its share of the time, from 0 to 1, and these never fall.
    pub frames: Vec<(f32, Keyframe)>,
    pub ease: Ease,
    /// The picture lies under the piece.
    pub is_under: bool,
    /// The picture adds its light to what is behind it.
    pub is_light: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keyframe {
    /// From the center of the cell, in cells.
    pub offset: [f32; 2],
    /// The width and the height, in cells.
    pub size: [f32; 2],
    /// Clockwise, in degrees.
    pub turn: f32,
    pub opacity: f32,
}

impl Keyframe {
    pub const AT_REST: Self = Self { offset: [0.0; 2], size: [1.0; 2], turn: 0.0, opacity: 1.0 };
}

/// The pace from one keyframe to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ease {
    #[default]
    Smooth,
    Linear,
    In,
    Out,
}

impl Ease {
    pub const ALL: [Self; 4] = [Self::Smooth, Self::Linear, Self::In, Self::Out];
    pub const NAMES: [&str; 4] = ["smooth", "linear", "in", "out"];
}
