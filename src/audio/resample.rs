//! Decoded frames at the device's rate, through rodio's converter.

use std::num::NonZero;

use rodio::conversions::SampleRateConverter;
use rodio::{ChannelCount, SampleRate};

use super::decode::SoundFrame;

pub const STEREO: ChannelCount = NonZero::new(2).unwrap();

/// The converter multiplies the two rates, less their common factor, in 32 bits. So each is rounded to a multiple of
/// this, which all usual rates are. It detunes a sound of 44.1 kHz by half a cent at most.
const RATE_STEP: f64 = 25.0;

/// Left and right, from -1 to 1.
pub type Stereo = [f32; 2];

/// `samples`, which are left and right by turns, from one rate in frames a second to another.
pub fn resample<I: Iterator<Item = f32>>(samples: I, from: f64, to: u32) -> SampleRateConverter<I> {
    let rounded =
        |rate: f64| SampleRate::new(((rate / RATE_STEP).round() * RATE_STEP) as u32).unwrap_or(NonZero::<u32>::MIN);
    SampleRateConverter::new(samples, rounded(from), rounded(to.into()), STEREO)
}

/// The sample at `index`, counting left and right.
pub fn sample_at(frames: &[SoundFrame], index: usize) -> Option<f32> {
    frames.as_flattened().get(index).map(|&sample| f32::from(sample) / f32::from(i16::MAX))
}

pub fn next_frame(samples: &mut impl Iterator<Item = f32>) -> Option<Stereo> {
    Some([samples.next()?, samples.next()?])
}
