//! The sound card, which may be absent, may go at any time, or may stop being the default.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

use super::output::SharedMixer;

const BUFFER_FRAMES: u32 = 1024;
/// A healthy device reports a few errors too. One is lost when, for this long, it takes no samples or does little but
/// fail.
pub const CHECK_EVERY: Duration = Duration::from_secs(2);
pub const MOST_ERRORS: u32 = 150;
/// A lost device reports errors in a tight loop.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(5);
const SILENCE_ALSA_EVERY: Duration = Duration::from_secs(1);

pub struct Device {
    _sink: MixerDeviceSink,
    pub health: DeviceHealth,
}

impl Device {
    /// Plays the mixer on the system's default device.
    pub fn open(mixer: &SharedMixer) -> Option<Self> {
        silence_alsa();
        let health = DeviceHealth::new(mixer.lock().renders, Instant::now());
        let errors = health.errors.clone();
        let on_error = move |error: cpal::Error| {
            errors.note(error.kind());
            silence_alsa();
            std::thread::sleep(PAUSE_AFTER_ERROR);
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error);
        let mut sink = builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        let signal = mixer.connect(sink.config().sample_rate(), sink.config().channel_count());
        // Only the signal is sure to be run on the device's thread.
        sink.mixer().add(signal.periodic_access(SILENCE_ALSA_EVERY, |_| silence_alsa()));
        Some(Self { _sink: sink, health })
    }
}

/// What the device's own thread has reported.
#[derive(Default)]
pub struct DeviceErrors {
    /// Since the last check.
    count: AtomicU32,
    must_reopen: AtomicBool,
}

impl DeviceErrors {
    pub fn note(&self, error: ErrorKind) {
        self.count.fetch_add(1, Ordering::Relaxed);
        // Windows says this once when the default device changes, and plays on with the old one. macOS and the sound
        // servers of Linux move the stream themselves.
        if error == ErrorKind::StreamInvalidated {
            self.must_reopen.store(true, Ordering::Relaxed);
        }
    }
}

/// Tells when a device should be dropped, and the default one opened in its place.
pub struct DeviceHealth {
    pub errors: Arc<DeviceErrors>,
    /// The mixer's count at the last check.
    renders: u64,
    checked_at: Instant,
}

impl DeviceHealth {
    pub fn new(renders: u64, now: Instant) -> Self {
        Self { errors: Arc::default(), renders, checked_at: now }
    }

    pub fn is_good(&mut self, renders: u64, now: Instant) -> bool {
        if self.errors.must_reopen.load(Ordering::Relaxed) {
            return false;
        }
        if now - self.checked_at < CHECK_EVERY {
            return true;
        }
        let takes_samples = renders != self.renders;
        self.renders = renders;
        self.checked_at = now;
        takes_samples && self.errors.count.swap(0, Ordering::Relaxed) < MOST_ERRORS
    }
}

/// ALSA prints eight lines about a missing card, and one for each write to a lost one. This sends what it says on the
/// calling thread to a buffer, and frees the buffer before.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}
