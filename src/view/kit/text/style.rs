//! How text looks.

use crate::view::kit::Color;

/// The distance between lines, as a share of the size.
const LINE_HEIGHT: f32 = 1.32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The font size in pixels.
    pub size: f32,
    pub color: Color,
    /// The color at the baseline, for a gradient.
    pub foot: Option<Color>,
    /// An outline, with a small drop shadow, that keeps text legible over anything.
    pub outline: Option<Color>,
    pub align: Align,
    pub bold: bool,
}

impl Style {
    /// Bold and centered.
    pub fn new(size: f32, color: Color) -> Self {
        Self { size, color, foot: None, outline: None, align: Align::Center, bold: true }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn regular(self) -> Self {
        Self { bold: false, ..self }
    }

    pub fn outlined(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    pub fn fading_to(self, foot: Color) -> Self {
        Self { foot: Some(foot), ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }
}
