//! The inner loops: rows of premultiplied pixels, four at a time.

use wide::bytemuck::cast;
use wide::{u8x16, u16x8, u32x4, u64x2};

use super::Color;

/// What each channel of a sprite is multiplied by as it is drawn, out of 256.
///
/// Since pixels are premultiplied, this one operation fades a sprite, colors a white one, or adds it as light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    red_blue: u32,
    alpha_green: u32,
}

impl Tint {
    /// Draws a sprite as it is.
    pub const NONE: Self = Self { red_blue: 0x0100_0100, alpha_green: 0x0100_0100 };

    pub fn opacity(opacity: f32) -> Self {
        Color::WHITE.alpha(opacity).into()
    }

    /// Adds a sprite to what lies under it, as light of this color.
    pub fn light(color: Color) -> Self {
        let tint = Self::from(color);
        Self { alpha_green: tint.alpha_green & 0xffff, ..tint }
    }

    #[inline]
    fn is_light(self) -> bool {
        self.alpha_green >> 16 == 0
    }

    pub(super) fn is_invisible(self) -> bool {
        self.red_blue | self.alpha_green == 0
    }

    /// A white pixel of this `coverage`, from 0 to 1, under the tint.
    #[inline]
    pub(super) fn pixel(self, coverage: f32) -> u32 {
        let level = white(coverage) & 0xff;
        (((self.red_blue * level) >> 8) & 0x00ff_00ff) | ((self.alpha_green * level) & 0xff00_ff00)
    }
}

impl From<Color> for Tint {
    fn from(color: Color) -> Self {
        let [a, r, g, b] = color.pixel().to_be_bytes().map(|level| u32::from(level) + u32::from(level > 0));
        Self { red_blue: r << 16 | b, alpha_green: a << 16 | g }
    }
}

#[inline(always)]
fn scale(pixels: u32x4, red_blue: u32x4, alpha_green: u32x4) -> u32x4 {
    let pairs: u16x8 = cast(pixels);
    let low = ((pairs & u16x8::splat(0x00ff)) * cast::<_, u16x8>(red_blue)) >> 8;
    let high = ((pairs >> 8) * cast::<_, u16x8>(alpha_green)) & u16x8::splat(0xff00);
    cast::<u16x8, _>(low | high)
}

#[inline(always)]
fn over(source: u32x4, target: u32x4) -> u32x4 {
    let rest: u32x4 = u32x4::splat(256) - (source >> 24);
    let rest = rest | (rest << 16);
    add(source, scale(target, rest, rest))
}

#[inline(always)]
fn add(a: u32x4, b: u32x4) -> u32x4 {
    cast(cast::<_, u8x16>(a).saturating_add(cast(b)))
}

/// A white pixel of this `coverage`, from 0 to 1.
#[inline(always)]
pub fn white(coverage: f32) -> u32 {
    // Adding 2²³ leaves the rounded number in the low bits. Unlike a cast, that compiles to vector instructions.
    let positive = if coverage > 0.0 { coverage } else { 0.0 };
    let level = ((if positive < 1.0 { positive } else { 1.0 }) * 255.0 + 8_388_608.0).to_bits() & 0xff;
    let pair = level | level << 8;
    pair | pair << 16
}

/// `weight` is the share of `to`, out of 256, in both halves of each lane.
#[inline(always)]
fn mix(from: u32x4, to: u32x4, weight: u32x4) -> u32x4 {
    let (from, to, weight): (u16x8, u16x8, u16x8) = (cast(from), cast(to), cast(weight));
    let rest = u16x8::splat(256) - weight;
    let mask = u16x8::splat(0x00ff);
    let low = ((from & mask) * rest + (to & mask) * weight) >> 8;
    let high = ((from >> 8) * rest + (to >> 8) * weight) & u16x8::splat(0xff00);
    cast::<u16x8, _>(low | high)
}

/// Replaces each pixel of `target` by `op(source, target)`. The rows are of one length.
#[inline(always)]
fn zip_rows(target: &mut [u32], source: &[u32], op: impl Fn(u32x4, u32x4) -> u32x4) {
    let (targets, target_tail) = target.as_chunks_mut::<4>();
    let (sources, source_tail) = source.as_chunks::<4>();
    for (target, source) in targets.iter_mut().zip(sources) {
        *target = cast(op(cast(*source), cast(*target)));
    }
    for (target, source) in target_tail.iter_mut().zip(source_tail) {
        *target = cast::<_, [u32; 4]>(op(u32x4::splat(*source), u32x4::splat(*target)))[0];
    }
}

/// Draws `source` over `target`.
#[inline]
pub fn draw_row(target: &mut [u32], source: &[u32], tint: Tint) {
    let red_blue = u32x4::splat(tint.red_blue);
    let alpha_green = u32x4::splat(tint.alpha_green);
    if tint == Tint::NONE {
        zip_rows(target, source, over);
    } else if tint.is_light() {
        zip_rows(target, source, |source, target| add(scale(source, red_blue, alpha_green), target));
    } else {
        zip_rows(target, source, |source, target| over(scale(source, red_blue, alpha_green), target));
    }
}

/// Draws one premultiplied pixel over all of `target`.
pub fn fill_row(target: &mut [u32], pixel: u32) {
    if pixel >> 24 == 255 {
        target.fill(pixel);
    } else if pixel != 0 {
        let source = u32x4::splat(pixel);
        let (targets, tail) = target.as_chunks_mut::<4>();
        for target in targets {
            *target = cast(over(source, cast(*target)));
        }
        for target in tail {
            *target = cast::<_, [u32; 4]>(over(source, u32x4::splat(*target)))[0];
        }
    }
}

/// Moves `target` towards `source` by `weight` out of 256.
pub fn mix_row(target: &mut [u32], source: &[u32], weight: u32) {
    let weight = u32x4::splat(weight << 16 | weight);
    zip_rows(target, source, |source, target| mix(target, source, weight));
}

/// Four pixels with sixteen bits for each channel, as they are multiplied.
#[derive(Clone, Copy)]
pub struct Unpacked {
    red_blue: u16x8,
    alpha_green: u16x8,
}

impl Unpacked {
    pub const TRANSPARENT: Self = Self { red_blue: u16x8::ZERO, alpha_green: u16x8::ZERO };

    #[inline(always)]
    fn of(pixels: u16x8) -> Self {
        Self { red_blue: pixels & u16x8::splat(0x00ff), alpha_green: pixels >> 8 }
    }

    fn splat(tint: Tint) -> Self {
        Self { red_blue: cast(u32x4::splat(tint.red_blue)), alpha_green: cast(u32x4::splat(tint.alpha_green)) }
    }

    /// Four pixels that each lie between the one of `row` at an index and the next. `weights` are those of the next,
    /// out of 256, in both halves.
    #[inline(always)]
    pub fn sampled(row: &[u32], indices: [u32; 4], weights: [u32; 4]) -> Self {
        let pair = |lane: usize| {
            let index = indices[lane] as usize;
            let pair = &row[index..index + 2];
            u64::from(pair[0]) | u64::from(pair[1]) << 32
        };
        let (even, odd) = (u64x2::from_array([pair(0), pair(2)]), u64x2::from_array([pair(1), pair(3)]));
        let low_half = u64x2::splat(u32::MAX.into());
        let left = Self::of(cast((even & low_half) | (odd << 32)));
        let right = Self::of(cast((even >> 32) | (odd & !low_half)));
        let weight: u16x8 = cast(weights);
        let rest = u16x8::splat(256) - weight;
        Self {
            red_blue: (left.red_blue * rest + right.red_blue * weight) >> 8,
            alpha_green: (left.alpha_green * rest + right.alpha_green * weight) >> 8,
        }
    }
}

/// Mixes two rows, tints them and draws them, all in one step.
#[derive(Clone, Copy)]
pub struct RowMixer {
    upper: Unpacked,
    lower: Unpacked,
    is_light: bool,
}

impl RowMixer {
    /// `weight` is that of the lower row, out of 256.
    #[inline]
    pub fn new(tint: Tint, weight: u32) -> Self {
        let (whole, weight) = (Unpacked::splat(tint), u16x8::splat(weight.min(255) as u16));
        let lower =
            Unpacked { red_blue: (whole.red_blue * weight) >> 8, alpha_green: (whole.alpha_green * weight) >> 8 };
        let upper =
            Unpacked { red_blue: whole.red_blue - lower.red_blue, alpha_green: whole.alpha_green - lower.alpha_green };
        Self { upper, lower, is_light: tint.is_light() }
    }

    #[inline(always)]
    pub fn draw<const N: usize>(&self, target: &mut [[u32; 4]; N], upper: &[Unpacked; N], lower: &[Unpacked; N]) {
        let mixed = |index: usize| {
            let (upper, lower) = (upper[index], lower[index]);
            let low = upper.red_blue * self.upper.red_blue + lower.red_blue * self.lower.red_blue;
            let high = upper.alpha_green * self.upper.alpha_green + lower.alpha_green * self.lower.alpha_green;
            cast::<u16x8, u32x4>((low >> 8) | (high & u16x8::splat(0xff00)))
        };
        if self.is_light {
            for (index, target) in target.iter_mut().enumerate() {
                *target = cast(add(mixed(index), cast(*target)));
            }
        } else {
            for (index, target) in target.iter_mut().enumerate() {
                *target = cast(over(mixed(index), cast(*target)));
            }
        }
    }
}
