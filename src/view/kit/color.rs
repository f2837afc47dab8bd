//! Colors with straight alpha.

/// An sRGB color and its opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0);

    /// The opaque color `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self { r: (rgb >> 16) as u8, g: (rgb >> 8) as u8, b: rgb as u8, a: 255 }
    }

    /// The same color with its opacity multiplied by `opacity`.
    pub const fn alpha(self, opacity: f32) -> Self {
        Self { a: (self.a as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// The color `t` of the way to `other`.
    pub fn mix(self, other: Self, t: f32) -> Self {
        let t = t.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * t + 0.5) as u8;
        Self { r: mix(self.r, other.r), g: mix(self.g, other.g), b: mix(self.b, other.b), a: mix(self.a, other.a) }
    }

    pub fn lighter(self, amount: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::WHITE }, amount)
    }

    pub fn darker(self, amount: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::BLACK }, amount)
    }

    /// With each channel multiplied by `factor`, which unlike mixing with white keeps the color as vivid.
    pub fn brighter(self, factor: f32) -> Self {
        let [r, g, b] = [self.r, self.g, self.b].map(|channel| (f32::from(channel) * factor) as u8);
        Self { r, g, b, ..self }
    }

    /// The premultiplied `0xAARRGGBB` that a canvas stores.
    pub fn pixel(self) -> u32 {
        let scale = |channel: u8| ((u32::from(channel) * u32::from(self.a) + 127) / 255) as u8;
        u32::from_be_bytes([self.a, scale(self.r), scale(self.g), scale(self.b)])
    }
}

/// `#rrggbb`, as SVG takes it.
impl std::fmt::Display for Color {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)
    }
}
