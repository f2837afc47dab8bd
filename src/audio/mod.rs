//! Cues to sound. The only user of rodio; it knows nothing of games or windows.
//!
//! Opening the device and decoding happen on a thread of their own, so no call here ever waits.

mod decode;
mod device;
mod mixer;
mod music;
mod output;
mod resample;
mod worker;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::fault::Fault;

pub use self::AudioCommand as Command;
pub use decode::{check_music, check_sound};

/// The contents of a WAV or OGG file. A copy of a clip is decoded only once.
#[derive(Clone)]
pub struct Clip {
    /// For error messages.
    pub name: Arc<str>,
    pub bytes: Arc<[u8]>,
}

impl Clip {
    fn is(&self, other: &Clip) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes) || self.bytes == other.bytes
    }
}

/// How one effect is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub volume: f32,
    /// A factor on the frequency.
    pub pitch: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

/// The player's volumes, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

/// What the sound thread is asked to do.
pub enum AudioCommand {
    Play(Clip, Tone),
    /// Loops a track, fading from the one before. The track that is playing already goes on undisturbed.
    Music(Option<Clip>),
    Volumes(Volumes),
}

/// The way to the sound thread, which ends when this is dropped.
pub struct Audio {
    commands: Sender<AudioCommand>,
    faults: Receiver<Fault>,
}

/// The other end of an [`Audio`]. Until it is started, no device is touched.
pub struct SoundThread {
    pub commands: Receiver<AudioCommand>,
    faults: Sender<Fault>,
}

impl SoundThread {
    /// Plays on the default device, whenever there is one.
    pub fn start(self) {
        // Without the thread, commands go nowhere and the game is silent.
        let _ =
            std::thread::Builder::new().name("sound".into()).spawn(move || worker::run(&self.commands, self.faults));
    }
}

impl Audio {
    pub fn prepare() -> (Self, SoundThread) {
        let (commands, inbox) = mpsc::channel();
        let (outbox, faults) = mpsc::channel();
        (Self { commands, faults }, SoundThread { commands: inbox, faults: outbox })
    }

    pub fn send(&self, command: AudioCommand) {
        let _ = self.commands.send(command);
    }

    /// A clip that could not be played. Each is reported once.
    pub fn take_fault(&self) -> Option<Fault> {
        self.faults.try_recv().ok()
    }
}

#[cfg(test)]
mod tests;
