//! The sound thread: obeys commands, keeps the music decoded ahead, and keeps a device open.

use std::io::Write;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::command::{AudioCommand, Clip};
use super::decode::{self, Samples};
use super::device::Device;
use super::music::Music;
use super::output::SharedMixer;
use crate::fault::{Fault, Result};
use crate::files::MEGABYTE;

const WAKE_EVERY: Duration = Duration::from_millis(200);
const REOPEN_EVERY: Duration = Duration::from_secs(3);
const CACHE_BYTES: usize = 24 * MEGABYTE;

pub fn run(commands: &Receiver<AudioCommand>, faults: Sender<Fault>) {
    let mut player = ClipPlayer::new(faults);
    let mut device: Option<Device> = None;
    let mut next_try = Instant::now();
    let mut has_told = false;
    loop {
        let renders = player.mixer.lock().renders;
        device.take_if(|device| !device.health.is_good(renders, Instant::now()));
        if device.is_none() && Instant::now() >= next_try {
            device = Device::open(&player.mixer);
            next_try = Instant::now() + REOPEN_EVERY;
            if device.is_none() && !has_told {
                has_told = true;
                let _ = writeln!(std::io::stderr(), "note: there is no sound device, so the game is silent");
            }
        }
        player.top_up_music();
        match commands.recv_timeout(WAKE_EVERY) {
            Ok(command) => player.obey(command),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Everything between a command and the mixer.
pub struct ClipPlayer {
    pub mixer: SharedMixer,
    /// Decoded effects, the one played last at the end. `None` marks a file that has been reported.
    effects: Vec<(Clip, Option<Arc<Samples>>)>,
    /// The music that was asked for.
    music_clip: Option<Clip>,
    /// `None` too if the file has been reported.
    music: Option<Music>,
    faults: Sender<Fault>,
}

impl ClipPlayer {
    pub fn new(faults: Sender<Fault>) -> Self {
        Self { mixer: SharedMixer::default(), effects: Vec::new(), music_clip: None, music: None, faults }
    }

    pub fn obey(&mut self, command: AudioCommand) {
        match command {
            AudioCommand::Play(clip, tone) => {
                if let Some(samples) = self.effect(clip) {
                    self.mixer.lock().play(samples, tone);
                }
            }
            AudioCommand::Music(clip) => self.change_music(clip),
            AudioCommand::Volumes(volumes) => self.mixer.lock().volumes = volumes,
        }
    }

    fn effect(&mut self, clip: Clip) -> Option<Arc<Samples>> {
        let samples = match self.effects.iter().position(|(known, _)| known.is(&clip)) {
            Some(index) => self.effects.remove(index).1,
            None => self.reported(&clip, decode::effect(&clip.bytes)).map(Arc::new),
        };
        let size = |(clip, samples): &(Clip, Option<Arc<Samples>>)| {
            clip.bytes.len() + samples.as_ref().map_or(0, |samples| size_of_val(&samples.frames[..]))
        };
        while self.effects.iter().map(size).sum::<usize>() > CACHE_BYTES {
            self.effects.remove(0);
        }
        self.effects.push((clip, samples.clone()));
        samples
    }

    fn change_music(&mut self, clip: Option<Clip>) {
        if self.music_clip.as_ref().zip(clip.as_ref()).is_some_and(|(playing, clip)| playing.is(clip)) {
            return;
        }
        let rate = self.mixer.lock().rate();
        self.music = clip.as_ref().and_then(|clip| self.reported(clip, Music::open(&clip.bytes, rate)));
        self.music_clip = clip;
        self.mixer.lock().change_music(self.music.is_some());
    }

    pub fn top_up_music(&mut self) {
        let (Some(clip), Some(music)) = (&self.music_clip, self.music.take()) else { return };
        // The mixer is not held while decoding, since the device would wait for it.
        let rate = self.mixer.lock().rate();
        let wanted = self.mixer.lock().music_wanted();
        let mut music = music.at_rate(rate);
        if let Some(frames) = self.reported(clip, music.read(wanted)) {
            self.mixer.lock().feed_music(&frames);
            self.music = Some(music);
        }
    }

    fn reported<T>(&self, clip: &Clip, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.faults.send(fault.within(format!("cannot play `{}`", clip.name)))).ok()
    }
}
