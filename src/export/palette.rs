//! The colors of a GIF, and the way to them from a pixel.

use color_quant::NeuQuant;

use crate::view::Canvas;

/// The transparent index. It is given up from the middle of the palette, where it is missed least.
pub(super) const UNCHANGED: u8 = 128;
const PALETTE_SIZE: usize = 256;
/// The quantiser learns from one pixel in this many.
const SAMPLING: i32 = 3;
/// Colors are looked up by the top bits of red, green and blue, which name a small cube of the color space.
const KEPT_BITS: u32 = 5;
const DROPPED_BITS: u32 = u8::BITS - KEPT_BITS;
const CUBES: usize = 1 << (3 * KEPT_BITS);
/// What is added to each channel, by the row and the column of a pixel.
const DITHER: [[i8; 2]; 2] = [[-6, 2], [6, -2]];

/// One set of colors for many frames, so that what stands still keeps its indices and is not written again.
pub(super) struct GifPalette {
    /// Red, green and blue of each in turn.
    pub(super) colors: Vec<u8>,
    /// The nearest color for each cube.
    nearest: Vec<u8>,
}

impl GifPalette {
    pub(super) fn learn(canvas: &Canvas) -> Self {
        // Samples of every color leave room for the effects that are yet to come.
        let seen = canvas.pixels().iter().map(|&pixel| channels(pixel));
        let samples = seen.chain((0..CUBES).map(middle_of));
        let opaque: Vec<u8> = samples.flat_map(|[red, green, blue]| [red, green, blue, u8::MAX]).collect();
        let colors = NeuQuant::new(SAMPLING, PALETTE_SIZE, &opaque).color_map_rgb();
        let nearest = (0..CUBES).map(|cube| nearest_color(colors.as_chunks().0, middle_of(cube))).collect();
        Self { colors, nearest }
    }

    /// With an ordered dither, which unlike a diffused one is the same in every frame.
    pub(super) fn index(&self, pixel: u32, x: usize, y: usize) -> u8 {
        let nudge = DITHER[y % 2][x % 2];
        let [red, green, blue] =
            channels(pixel).map(|level| usize::from(level.saturating_add_signed(nudge) >> DROPPED_BITS));
        self.nearest[red << (2 * KEPT_BITS) | green << KEPT_BITS | blue]
    }
}

fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

fn middle_of(cube: usize) -> [u8; 3] {
    let half_a_side = 1 << (DROPPED_BITS - 1);
    [cube >> (2 * KEPT_BITS), cube >> KEPT_BITS, cube].map(|level| (level as u8) << DROPPED_BITS | half_a_side)
}

/// The quantiser's own search could answer with the transparent index.
fn nearest_color(colors: &[[u8; 3]], wanted: [u8; 3]) -> u8 {
    let error = |color: &[u8; 3]| -> u32 {
        color.iter().zip(wanted).map(|(have, want)| u32::from(have.abs_diff(want)).pow(2)).sum()
    };
    let usable = (0..=u8::MAX).zip(colors).filter(|&(index, _)| index != UNCHANGED);
    usable.min_by_key(|(_, color)| error(color)).map_or(0, |(index, _)| index)
}
