//! What the rest of the program asks of the sound thread.

use std::sync::Arc;

/// The contents of a WAV or OGG file. A copy of a clip is decoded only once.
#[derive(Clone)]
pub struct Clip {
    /// For error messages.
    pub name: Arc<str>,
    pub bytes: Arc<[u8]>,
}

impl Clip {
    pub(super) fn is(&self, other: &Clip) -> bool {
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
