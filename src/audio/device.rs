//! The sound card, which may be absent or may go at any time.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::Mixer;

const BUFFER_FRAMES: u32 = 1024;
const BLOCK_FRAMES: usize = 256;
/// A healthy device reports a few errors too. One is lost when, for this long, it takes no samples or does little but fail.
const CHECK_EVERY: Duration = Duration::from_secs(2);
const MOST_ERRORS: u32 = 150;

/// The mixer, as the sound thread and the device's own thread share it.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Device {
    _sink: MixerDeviceSink,
    /// Since the last check.
    errors: Arc<AtomicU32>,
    renders: u64,
    checked_at: Instant,
}

impl Device {
    pub fn open(mixer: &SharedMixer) -> Option<Self> {
        silence_alsa();
        let errors = Arc::new(AtomicU32::new(0));
        let counter = errors.clone();
        let calm_down = move |_| {
            counter.fetch_add(1, Ordering::Relaxed);
            silence_alsa();
            // A lost device reports errors in a tight loop.
            std::thread::sleep(Duration::from_millis(5));
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(calm_down);
        let mut sink = builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        let rate = sink.config().sample_rate();
        sink.mixer().add(Feed { mixer: mixer.clone(), rate, block: [[0.0; 2]; BLOCK_FRAMES], next: 0, blocks: 0 });
        Some(Self { _sink: sink, errors, renders: mixer.lock().renders, checked_at: Instant::now() })
    }

    pub fn is_alive(&mut self, mixer: &SharedMixer) -> bool {
        if self.checked_at.elapsed() < CHECK_EVERY {
            return true;
        }
        self.checked_at = Instant::now();
        let renders = mixer.lock().renders;
        std::mem::replace(&mut self.renders, renders) != renders && self.errors.swap(0, Ordering::Relaxed) < MOST_ERRORS
    }
}

/// ALSA prints eight lines about a missing card, and one for each write to a lost one. This sends what it says on the
/// calling thread to a buffer, and frees the buffer before.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

/// The mixer's endless output, a sample at a time.
struct Feed {
    mixer: SharedMixer,
    rate: SampleRate,
    block: [[f32; 2]; BLOCK_FRAMES],
    next: usize,
    /// Counts round and round.
    blocks: u8,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            // This is the only code of ours that is sure to run on the device's thread.
            if self.blocks == 0 {
                silence_alsa();
            }
            self.blocks = self.blocks.wrapping_add(1);
            self.mixer.lock().render(&mut self.block, self.rate.get());
        }
        let sample = self.block.as_flattened()[self.next];
        self.next = (self.next + 1) % (2 * BLOCK_FRAMES);
        Some(sample)
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
