//! The mix as a device takes it: a sample at a time, in the device's channels, and never clipping.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rodio::source::LimitSettings;
use rodio::{ChannelCount, SampleRate, Source};

use super::mixer::Mixer;
use super::resample::{STEREO, Stereo};

/// Frames that are mixed at once.
const BLOCK_FRAMES: usize = 200;

/// In decibels. With any attack at all, as in rodio's presets, the start of a loud mix would clip.
const LIMIT: LimitSettings =
    LimitSettings { threshold: -0.5, knee_width: 1.0, attack: Duration::ZERO, release: Duration::from_millis(250) };

/// The mixer, as the sound thread and the device's own thread share it.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Restarts the mixer for a device, and gives the endless signal that the device is to play.
    pub fn connect(&self, rate: SampleRate, channels: ChannelCount) -> impl Source + Send + use<> {
        self.lock().restart(rate.get());
        let block = [[0.0; 2]; BLOCK_FRAMES];
        MixedSamples { mixer: self.clone(), rate, channels: channels.min(STEREO), block, next: 0 }.limit(LIMIT)
    }
}

struct MixedSamples {
    mixer: SharedMixer,
    rate: SampleRate,
    /// One or two. rodio would make mono by dropping the right channel.
    channels: ChannelCount,
    block: [Stereo; BLOCK_FRAMES],
    /// The place of the next sample among those that the block gives.
    next: usize,
}

impl Iterator for MixedSamples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            self.mixer.lock().render(&mut self.block);
        }
        let sample = if self.channels == STEREO {
            self.block.as_flattened()[self.next]
        } else {
            let [left, right] = self.block[self.next];
            left.midpoint(right)
        };
        self.next = (self.next + 1) % (BLOCK_FRAMES * usize::from(self.channels.get()));
        Some(sample)
    }
}

impl Source for MixedSamples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
