//! The sound thread: obeys commands, keeps the music decoded ahead, and keeps a device open.

use std::io::Write;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::decode::{self, Samples, Stream};
use super::device::{Device, SharedMixer};
use super::{Clip, Command};
use crate::fault::{Fault, Result};

const WAKE_EVERY: Duration = Duration::from_millis(200);
const REOPEN_EVERY: Duration = Duration::from_secs(3);
const CACHE_BYTES: usize = 24 << 20;

pub fn run(commands: &Receiver<Command>, faults: Sender<Fault>) {
    let mut desk = Desk::new(faults);
    let mut device: Option<Device> = None;
    let mut next_try = Instant::now();
    let mut told = false;
    loop {
        device.take_if(|device| !device.is_alive(&desk.mixer));
        if device.is_none() && Instant::now() >= next_try {
            desk.mixer.lock().stop_effects();
            device = Device::open(&desk.mixer);
            next_try = Instant::now() + REOPEN_EVERY;
            if device.is_none() && !std::mem::replace(&mut told, true) {
                let _ = writeln!(std::io::stderr(), "note: there is no sound device, so the game is silent");
            }
        }
        match commands.recv_timeout(WAKE_EVERY) {
            Ok(command) => desk.obey(command),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        desk.top_up_music();
    }
}

/// Everything between a command and the mixer.
pub struct Desk {
    pub mixer: SharedMixer,
    /// Decoded effects, the one played last at the end. `None` marks a file that has been reported.
    effects: Vec<(Clip, Option<Arc<Samples>>)>,
    /// The stream is `None` once the file has been reported.
    music: Option<(Clip, Option<Stream>)>,
    faults: Sender<Fault>,
}

impl Desk {
    pub fn new(faults: Sender<Fault>) -> Self {
        Self { mixer: SharedMixer::default(), effects: Vec::new(), music: None, faults }
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Play(clip, tone) => {
                if let Some(samples) = self.effect(clip) {
                    self.mixer.lock().play(samples, tone);
                }
            }
            Command::Music(clip) => self.change_music(clip),
            Command::Volumes(volumes) => self.mixer.lock().volumes = volumes,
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
        if self.music.as_ref().zip(clip.as_ref()).is_some_and(|((playing, _), clip)| playing.is(clip)) {
            return;
        }
        let stream = clip.as_ref().and_then(|clip| self.reported(clip, Stream::open(&clip.bytes)));
        self.mixer.lock().change_track(stream.as_ref().map(|stream| stream.rate));
        self.music = clip.map(|clip| (clip, stream));
    }

    pub fn top_up_music(&mut self) {
        let Some((clip, Some(mut stream))) = self.music.as_mut().map(|(clip, stream)| (clip.clone(), stream.take()))
        else {
            return;
        };
        let fed = self.feed(&clip, &mut stream);
        let stream = self.reported(&clip, fed).map(|()| stream);
        self.music = Some((clip, stream));
    }

    fn feed(&self, clip: &Clip, stream: &mut Stream) -> Result<()> {
        let wanted = self.mixer.lock().music_wanted();
        let mut frames = stream.read(wanted)?;
        if frames.len() < wanted {
            *stream = Stream::open(&clip.bytes)?;
            let start = stream.read(wanted - frames.len())?;
            if start.is_empty() {
                return Err(decode::empty());
            }
            frames.extend(start);
        }
        self.mixer.lock().feed_music(&frames);
        Ok(())
    }

    fn reported<T>(&self, clip: &Clip, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.faults.send(fault.within(format!("cannot play `{}`", clip.name)))).ok()
    }
}
