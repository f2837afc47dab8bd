//! Sounds by name: from the game's rules, else from the menu's.

use std::collections::HashMap;
use std::rc::Rc;

use rand::seq::IndexedRandom;

use super::mode::{Mode, Skin};
use crate::audio::{Audio, AudioCommand, Clip, Tone, Volumes};
use crate::fault::Fault;
use crate::rules::{HOST_SOUNDS, Sound};
use crate::store::Settings;

const CACHE_BYTES: usize = 16 << 20;
/// Loudness is heard roughly as this root of the level.
const LOUDNESS_CURVE: f32 = 1.5;

pub struct Sounds {
    audio: Audio,
    mode: Rc<Mode>,
    menu: Rc<Mode>,
    /// Files by path. `None` marks one that has been reported.
    clips: HashMap<String, Option<Clip>>,
    /// The sound that loops.
    music: Option<Sound>,
    volumes: Option<Volumes>,

    faults: Vec<Fault>,
}

impl Sounds {
    pub fn new(audio: Audio, menu: Rc<Mode>) -> Self {
        Self { audio, mode: menu.clone(), menu, clips: HashMap::new(), music: None, volumes: None, faults: Vec::new() }
    }

    /// Reads every file again when it is next played.
    pub fn forget_files(&mut self) {
        self.clips.clear();
        self.music = None;
    }

    /// Takes sounds from `skin` from now on, and plays its music.
    pub fn follow(&mut self, skin: &Skin, menu: &Rc<Mode>, settings: &Settings) {
        self.mode = skin.mode.clone();
        self.menu = menu.clone();

        let level = |volume: f32| if settings.muted { 0.0 } else { volume.powf(LOUDNESS_CURVE) };
        let name = skin.theme().and_then(|theme| theme.music.clone());
        let music = name.or_else(|| menu.theme()?.music.clone()).and_then(|name| self.find(&name));
        let loudness = music.as_ref().map_or(1.0, |music| music.volume);
        let volumes =
            Volumes { effects: level(settings.effects_volume), music: level(settings.music_volume) * loudness };
        if self.volumes.replace(volumes) != Some(volumes) {
            self.audio.send(AudioCommand::Volumes(volumes));
        }
        let music = music.filter(|_| volumes.music > 0.0);
        if music != self.music {
            let clip = music.as_ref().and_then(|music| self.pick(music));
            self.audio.send(AudioCommand::Music(clip));
            self.music = music;
        }
    }

    pub fn play(&mut self, name: &'static str) {
        debug_assert!(HOST_SOUNDS.contains(&name));
        self.play_in_wave(name, 1, 0.0);
    }

    /// A name that nobody declared is silence. `pan` is from -1, left, to 1.
    pub fn play_in_wave(&mut self, name: &str, wave: u32, pan: f32) {
        const OCTAVE: f32 = 12.0;
        let Some(sound) = self.find(name) else { return };
        let semitones = (sound.pitch * wave.saturating_sub(1) as f32).clamp(-OCTAVE, OCTAVE);
        if let Some(clip) = self.pick(&sound) {
            self.audio
                .send(AudioCommand::Play(clip, Tone { volume: sound.volume, pitch: (semitones / OCTAVE).exp2(), pan }));
        }
    }

    /// Why sounds could not be played.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        self.faults.extend(self.audio.take_fault());
        std::mem::take(&mut self.faults)
    }

    fn find(&self, name: &str) -> Option<Sound> {
        self.mode.rules.sounds.iter().chain(&self.menu.rules.sounds).find(|sound| sound.name == name).cloned()
    }

    fn pick(&mut self, sound: &Sound) -> Option<Clip> {
        let path = sound.files.choose(&mut rand::rng())?;
        if !self.clips.contains_key(path) {
            if self.clips.values().flatten().map(|clip| clip.bytes.len()).sum::<usize>() > CACHE_BYTES {
                self.clips.clear();
            }
            let clip = match self.mode.sources.asset(path) {
                Ok(bytes) => Some(Clip { name: path[..].into(), bytes: bytes.into() }),
                Err(fault) => {
                    self.faults.push(fault);
                    None
                }
            };
            self.clips.insert(path.clone(), clip);
        }
        self.clips[path].clone()
    }
}
