//! Sums effects and music into one signal that never clips. Needs no device.

use std::collections::VecDeque;
use std::sync::Arc;

use super::decode::{Frame, Samples};
use super::{Tone, Volumes};

/// No sample that leaves the mixer is louder.
pub const CEILING: f32 = 0.95;
const MOST_VOICES: usize = 32;
/// Music at full volume, relative to effects at full volume.
const MUSIC_LEVEL: f32 = 0.6;
/// The share of the music that loud effects push away.
const DUCK: f32 = 0.35;
const FADE_SECONDS: f32 = 0.7;
const RELEASE_SECONDS: f32 = 0.25;
const VOLUME_GLIDE_SECONDS: f32 = 0.02;

type Stereo = [f32; 2];

struct Voice {
    samples: Arc<Samples>,
    position: f64,
    /// Frames of the sample per second.
    speed: f64,
    gain: Stereo,
}

/// Music that is decoded a little ahead.
struct Track {
    ahead: VecDeque<Frame>,
    rate: u32,
    position: f64,
    fade: f32,
}

#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    track: Option<Track>,
    /// The track before, which plays out what it had ahead while it fades.
    leaving: Option<Track>,
    pub volumes: Volumes,
    /// Follows `volumes` smoothly, since a jump would click.
    heard: Volumes,
    effects_peak: f32,
    peak: f32,
    /// Counts the calls of `render`. It stands still when the device has gone.
    pub renders: u64,
}

impl Mixer {
    pub fn play(&mut self, samples: Arc<Samples>, tone: Tone) {
        let sane = |value: f32, least: f32, most: f32| if value.is_nan() { 0.0f32 } else { value }.clamp(least, most);
        let (volume, pan) = (sane(tone.volume, 0.0, 4.0), sane(tone.pan, -1.0, 1.0));
        let speed = f64::from(samples.rate) * f64::from(sane(tone.pitch, 0.25, 4.0));
        // Copies that start together would only add up to one loud copy.
        let is_twin = |voice: &Voice| Arc::ptr_eq(&voice.samples, &samples) && voice.position == 0.0;
        if self.voices.iter().any(|voice| is_twin(voice) && voice.speed == speed) {
            return;
        }
        if self.voices.len() == MOST_VOICES {
            self.voices.remove(0);
        }
        let gain = [volume * (1.0 - pan).min(1.0), volume * (1.0 + pan).min(1.0)];
        self.voices.push(Voice { samples, position: 0.0, speed, gain });
    }

    pub fn stop_effects(&mut self) {
        self.voices.clear();
    }

    /// Fades the music out, and fades in whatever is fed from now on, at `rate`.
    pub fn change_track(&mut self, rate: Option<u32>) {
        let next = rate.map(|rate| Track { ahead: VecDeque::new(), rate, position: 0.0, fade: 0.0 });
        self.leaving = std::mem::replace(&mut self.track, next).or(self.leaving.take());
    }

    /// How many frames of music would bring the track to a second ahead.
    pub fn music_wanted(&self) -> usize {
        self.track.as_ref().map_or(0, |track| (track.rate as usize).saturating_sub(track.ahead.len()))
    }

    pub fn feed_music(&mut self, frames: &[Frame]) {
        if let Some(track) = &mut self.track {
            track.ahead.extend(frames);
        }
    }

    /// Fills `out` with the next frames, `rate` to the second.
    pub fn render(&mut self, out: &mut [Stereo], rate: u32) {
        self.renders += 1;
        out.fill([0.0; 2]);
        self.voices.retain_mut(|voice| voice.add_to(out, rate));
        let per_frame = |seconds: f32| 1.0 / (seconds * rate as f32);
        let (fade, glide) = (per_frame(FADE_SECONDS), per_frame(VOLUME_GLIDE_SECONDS));
        let release = 1.0 - per_frame(RELEASE_SECONDS);
        // The floor keeps a decaying peak out of the subnormal numbers, which are slow.
        let follow = |peak: f32, [left, right]: Stereo| (peak * release).max(left.abs()).max(right.abs()).max(1e-6);
        for frame in out {
            self.heard.effects += (self.volumes.effects - self.heard.effects).clamp(-glide, glide);
            self.heard.music += (self.volumes.music - self.heard.music).clamp(-glide, glide);
            let effects = frame.map(|sample| sample * self.heard.effects);
            self.effects_peak = follow(self.effects_peak, effects);
            let music_gain = self.heard.music * MUSIC_LEVEL * (1.0 - DUCK * self.effects_peak.min(1.0));
            let coming = self.track.as_mut().map_or([0.0; 2], |track| track.next(rate, fade));
            let going = self.leaving.as_mut().map_or([0.0; 2], |track| track.next(rate, -fade));
            let sum = [0, 1].map(|side| effects[side] + (coming[side] + going[side]) * music_gain);
            self.peak = follow(self.peak, sum);
            let limit = CEILING / self.peak.max(CEILING);
            *frame = sum.map(|sample| (sample * limit).clamp(-CEILING, CEILING));
        }
        self.leaving.take_if(|track| track.fade == 0.0 || track.ahead.len() < 2);
    }
}

impl Voice {
    /// Returns whether there is more to play.
    fn add_to(&mut self, out: &mut [Stereo], rate: u32) -> bool {
        let step = self.speed / f64::from(rate);
        for frame in out {
            let index = self.position as usize;
            let Some(&[from, to]) = self.samples.frames.get(index..index + 2) else { return false };
            let [left, right] = between(from, to, self.position - index as f64);
            *frame = [frame[0] + left * self.gain[0], frame[1] + right * self.gain[1]];
            self.position += step;
        }
        true
    }
}

impl Track {
    fn next(&mut self, rate: u32, fade: f32) -> Stereo {
        while self.position >= 1.0 && self.ahead.pop_front().is_some() {
            self.position -= 1.0;
        }
        let (Some(&from), Some(&to)) = (self.ahead.front(), self.ahead.get(1)) else { return [0.0; 2] };
        let frame = between(from, to, self.position);
        self.position += f64::from(self.rate) / f64::from(rate);
        self.fade = (self.fade + fade).clamp(0.0, 1.0);
        frame.map(|sample| sample * self.fade)
    }
}

fn between(from: Frame, to: Frame, share: f64) -> Stereo {
    [0, 1].map(|side| {
        let (from, to) = (f32::from(from[side]), f32::from(to[side]));
        (from + (to - from) * share as f32) / f32::from(i16::MAX)
    })
}
