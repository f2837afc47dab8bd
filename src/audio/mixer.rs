//! Sums effects and music into one signal. Needs no device.

use std::collections::VecDeque;
use std::sync::Arc;

use rodio::conversions::SampleRateConverter;

use super::command::{Tone, Volumes};
use super::decode::Samples;
use super::resample::{Stereo, next_frame, resample, sample_at};

const MOST_VOICES: usize = 32;
const LOUDEST_TONE: f32 = 4.0;
/// Two octaves down, and two up.
const LOWEST_PITCH: f32 = 0.25;
const HIGHEST_PITCH: f32 = 4.0;
/// Until a device says what it wants.
const USUAL_RATE: u32 = 48_000;
/// Music at full volume, relative to effects at full volume.
const MUSIC_LEVEL: f32 = 0.6;
/// The share of the music that loud effects push away.
const DUCK: f32 = 0.35;
const DUCK_RELEASE_SECONDS: f32 = 0.25;
/// Keeps a decaying peak out of the subnormal numbers, which are slow.
const LEAST_PEAK: f32 = 1e-6;
const FADE_SECONDS: f32 = 0.7;
const VOLUME_GLIDE_SECONDS: f32 = 0.02;
const SILENCE: Stereo = [0.0; 2];

/// An effect that is playing.
struct Voice {
    sound: SampleRateConverter<EffectSamples>,
    pitch: f32,
    gain: Stereo,
    has_started: bool,
}

struct EffectSamples {
    samples: Arc<Samples>,
    next: usize,
}

/// Music that is decoded a little ahead.
#[derive(Default)]
struct MusicQueue {
    ahead: VecDeque<Stereo>,
    /// From 0, faded out, to 1.
    level: f32,
}

pub struct Mixer {
    /// Frames a second.
    rate: u32,
    voices: Vec<Voice>,
    music: Option<MusicQueue>,
    /// The music before, which plays out what it had ahead while it fades.
    leaving: Option<MusicQueue>,
    pub volumes: Volumes,
    /// Follows `volumes` smoothly, since a jump would click.
    heard: Volumes,
    effects_peak: f32,
    /// Counts the calls of `render`. It stands still when the device has gone.
    pub renders: u64,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            rate: USUAL_RATE,
            voices: Vec::new(),
            music: None,
            leaving: None,
            volumes: Volumes::default(),
            heard: Volumes::default(),
            effects_peak: 0.0,
            renders: 0,
        }
    }
}

impl Mixer {
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Starts afresh for a new device. What was waiting to be played is stale by now, and was made for the old rate.
    pub fn restart(&mut self, rate: u32) {
        self.rate = rate;
        self.voices.clear();
        self.leaving = None;
        if let Some(music) = &mut self.music {
            *music = MusicQueue::default();
        }
    }

    pub fn play(&mut self, samples: Arc<Samples>, tone: Tone) {
        let sane = |value: f32, least: f32, most: f32| if value.is_nan() { 0.0f32 } else { value }.clamp(least, most);
        let volume = sane(tone.volume, 0.0, LOUDEST_TONE);
        let pan = sane(tone.pan, -1.0, 1.0);
        let pitch = sane(tone.pitch, LOWEST_PITCH, HIGHEST_PITCH);
        // Copies that start together would only add up to one loud copy.
        let is_copy = |voice: &Voice| Arc::ptr_eq(&voice.sound.inner().samples, &samples) && voice.pitch == pitch;
        if self.voices.iter().any(|voice| !voice.has_started && is_copy(voice)) {
            return;
        }
        if self.voices.len() == MOST_VOICES {
            self.voices.remove(0);
        }
        let speed = f64::from(samples.rate) * f64::from(pitch);
        let sound = resample(EffectSamples { samples, next: 0 }, speed, self.rate);
        let gain = [volume * (1.0 - pan).min(1.0), volume * (1.0 + pan).min(1.0)];
        self.voices.push(Voice { sound, pitch, gain, has_started: false });
    }

    /// Fades the music out and, if `has_next`, fades in whatever is fed from now on.
    pub fn change_music(&mut self, has_next: bool) {
        if let Some(playing) = self.music.take() {
            self.leaving = Some(playing);
        }
        self.music = has_next.then(MusicQueue::default);
    }

    /// How many frames would bring the music to a second ahead.
    pub fn music_wanted(&self) -> usize {
        self.music.as_ref().map_or(0, |music| (self.rate as usize).saturating_sub(music.ahead.len()))
    }

    pub fn feed_music(&mut self, frames: &[Stereo]) {
        if let Some(music) = &mut self.music {
            music.ahead.extend(frames);
        }
    }

    /// Fills `out` with the next frames. They may be too loud for a device.
    pub fn render(&mut self, out: &mut [Stereo]) {
        self.renders += 1;
        out.fill(SILENCE);
        self.voices.retain_mut(|voice| voice.add_to(out));
        let per_frame = |seconds: f32| 1.0 / (seconds * self.rate as f32);
        let fade = per_frame(FADE_SECONDS);
        let glide = per_frame(VOLUME_GLIDE_SECONDS);
        let release = 1.0 - per_frame(DUCK_RELEASE_SECONDS);
        for frame in out {
            self.heard.effects += (self.volumes.effects - self.heard.effects).clamp(-glide, glide);
            self.heard.music += (self.volumes.music - self.heard.music).clamp(-glide, glide);
            let effects = frame.map(|sample| sample * self.heard.effects);
            let loudness = effects[0].abs().max(effects[1].abs());
            self.effects_peak = (self.effects_peak * release).max(loudness).max(LEAST_PEAK);
            let music_gain = self.heard.music * MUSIC_LEVEL * (1.0 - DUCK * self.effects_peak.min(1.0));
            let coming = self.music.as_mut().map_or(SILENCE, |music| music.next(fade));
            let going = self.leaving.as_mut().map_or(SILENCE, |music| music.next(-fade));
            *frame = [0, 1].map(|side| effects[side] + (coming[side] + going[side]) * music_gain);
        }
        self.leaving.take_if(|music| music.level == 0.0 || music.ahead.is_empty());
    }
}

impl Voice {
    /// Returns whether there is more to play.
    fn add_to(&mut self, out: &mut [Stereo]) -> bool {
        self.has_started = true;
        for frame in out {
            let Some([left, right]) = next_frame(&mut self.sound) else { return false };
            frame[0] += left * self.gain[0];
            frame[1] += right * self.gain[1];
        }
        true
    }
}

impl Iterator for EffectSamples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = sample_at(&self.samples.frames, self.next)?;
        self.next += 1;
        Some(sample)
    }
}

impl MusicQueue {
    /// The next frame, with the level moved by `fade`.
    fn next(&mut self, fade: f32) -> Stereo {
        let Some(frame) = self.ahead.pop_front() else { return SILENCE };
        self.level = (self.level + fade).clamp(0.0, 1.0);
        frame.map(|sample| sample * self.level)
    }
}
