//! WAV and OGG files to stereo frames, within limits.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rodio::{Decoder, Source};

use crate::fault::{Fault, Result};

const MOST_MEGABYTES: usize = 16;
const LONGEST_EFFECT_SECONDS: usize = 20;
const RATES: std::ops::RangeInclusive<u32> = 4_000..=192_000;

/// Left and right. Sixteen bits halve the memory that decoded effects take.
pub type Frame = [i16; 2];

/// An effect, decoded whole.
pub struct Samples {
    pub frames: Vec<Frame>,
    pub rate: u32,
}

/// A file that is decoded piece by piece.
pub struct Stream {
    decoder: Decoder<Cursor<Arc<[u8]>>>,
    stereo: bool,
    pub rate: u32,
}

impl Stream {
    pub fn open(bytes: &Arc<[u8]>) -> Result<Self> {
        if bytes.len() > MOST_MEGABYTES << 20 {
            return Err(Fault::new(format!("the file is larger than {MOST_MEGABYTES} MB")));
        }
        // The decoder would otherwise search the whole file for something that looks like sound.
        if !bytes.starts_with(b"RIFF") && !bytes.starts_with(b"OggS") {
            return Err(Fault::new("the file is not WAV or OGG").help("save it as PCM WAV or as Ogg Vorbis"));
        }
        // With a sample rate of 0 the decoder's panic would be caught, but not before it was printed.
        let format = bytes.array_windows::<16>().take(4096).find(|chunk| chunk.starts_with(b"fmt "));
        if format.is_some_and(|chunk| chunk.ends_with(&[0; 4])) {
            return Err(damaged());
        }
        let decoder = guarded(|| Decoder::new(Cursor::new(bytes.clone())))?.map_err(|_| damaged())?;
        let (channels, rate) = guarded(|| (decoder.channels().get(), decoder.sample_rate().get()))?;
        if channels > 2 {
            return Err(Fault::new(format!("the sound has {channels} channels")).help("save it as mono or stereo"));
        }
        if !RATES.contains(&rate) {
            let (least, most) = RATES.into_inner();
            return Err(Fault::new(format!("the sample rate is {rate} Hz, outside {least} to {most}")));
        }
        Ok(Self { decoder, stereo: channels == 2, rate })
    }

    /// The next `most` frames, or fewer at the end.
    pub fn read(&mut self, most: usize) -> Result<Vec<Frame>> {
        let narrow = |sample: f32| (sample * f32::from(i16::MAX)) as i16;
        let next = || {
            let left = narrow(self.decoder.next()?);
            Some([left, if self.stereo { narrow(self.decoder.next()?) } else { left }])
        };
        guarded(|| std::iter::from_fn(next).take(most).collect())
    }
}

pub fn effect(bytes: &Arc<[u8]>) -> Result<Samples> {
    let mut stream = Stream::open(bytes)?;
    let most = LONGEST_EFFECT_SECONDS * stream.rate as usize;
    let mut frames = stream.read(most + 1)?;
    if frames.len() > most {
        return Err(Fault::new(format!("the sound is longer than {LONGEST_EFFECT_SECONDS} seconds"))
            .help("only a theme's `music` may be longer"));
    }
    if frames.is_empty() {
        return Err(empty());
    }
    frames.shrink_to_fit();
    Ok(Samples { frames, rate: stream.rate })
}

/// Whether a file can be played as an effect.
pub fn check_sound(bytes: &[u8]) -> Result<()> {
    effect(&bytes.into()).map(drop)
}

/// Whether a file can be played as music, which may be of any length.
pub fn check_music(bytes: &[u8]) -> Result<()> {
    if Stream::open(&bytes.into())?.read(1)?.is_empty() { Err(empty()) } else { Ok(()) }
}

pub fn empty() -> Fault {
    Fault::new("the file holds no sound")
}

fn damaged() -> Fault {
    Fault::new("the file is damaged, or is not PCM WAV or Ogg Vorbis")
}

/// The decoder panics on some damaged headers.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| damaged())
}
