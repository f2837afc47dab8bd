//! Cues to sound. The only user of rodio; it knows nothing of games or windows.
//!
//! Opening the device and decoding happen on a thread of their own, so no call here ever waits.

mod command;
mod decode;
mod device;
mod mixer;
mod music;
mod output;
mod resample;
mod worker;

use std::sync::mpsc::{self, Receiver, Sender};

use crate::fault::Fault;

pub use command::{AudioCommand, Clip, Tone, Volumes};
pub use decode::{check_music, check_sound};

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
