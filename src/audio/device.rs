//! The sound card, which may be absent or may go at any time.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::Mixer;

const BUFFER_FRAMES: u32 = 1024;
const BLOCK_FRAMES: usize = 256;
/// Error reports do not tell a healthy device from a lost one. Taking no samples for this long does.
const LONGEST_STALL: Duration = Duration::from_secs(2);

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
    renders: u64,
    rendered_at: Instant,
}

impl Device {
    pub fn open(mixer: &SharedMixer) -> Option<Self> {
        // ALSA would print eight lines about a missing card.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        // A lost device reports errors in a tight loop.
        let calm_down = |_| std::thread::sleep(Duration::from_millis(5));
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(calm_down);
        let mut sink = builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        let rate = sink.config().sample_rate();
        sink.mixer().add(Feed { mixer: mixer.clone(), rate, block: [[0.0; 2]; BLOCK_FRAMES], next: 0 });
        Some(Self { _sink: sink, renders: 0, rendered_at: Instant::now() })
    }

    pub fn is_alive(&mut self, mixer: &SharedMixer) -> bool {
        let renders = mixer.lock().renders;
        if std::mem::replace(&mut self.renders, renders) != renders {
            self.rendered_at = Instant::now();
        }
        self.rendered_at.elapsed() < LONGEST_STALL
    }
}

/// The mixer's endless output, a sample at a time.
struct Feed {
    mixer: SharedMixer,
    rate: SampleRate,
    block: [[f32; 2]; BLOCK_FRAMES],
    next: usize,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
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
