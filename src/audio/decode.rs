//! WAV and OGG files to stereo frames, within limits.

use std::borrow::Cow;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rodio::{Decoder, Source};

use crate::fault::{Fault, Result};
use crate::files::MEGABYTE;

const MOST_MEGABYTES: usize = 16;
const LONGEST_EFFECT_SECONDS: usize = 20;
const RATES: std::ops::RangeInclusive<u32> = 4_000..=192_000;

/// Left and right. Sixteen bits halve the memory that decoded effects take.
pub type SoundFrame = [i16; 2];

/// An effect, decoded whole.
pub struct Samples {
    pub frames: Vec<SoundFrame>,
    pub rate: u32,
}

/// A file that is decoded piece by piece.
pub struct SoundStream<Bytes: AsRef<[u8]> = Arc<[u8]>> {
    decoder: Decoder<Cursor<Bytes>>,
    stereo: bool,
    /// How many more frames are the file's own. What the decoder gives after them is padding.
    frames_left: usize,
    pub rate: u32,
}

impl<Bytes: AsRef<[u8]> + Clone + Send + Sync + 'static> SoundStream<Bytes> {
    pub fn open(file: &Bytes) -> Result<Self> {
        let bytes = file.as_ref();
        if bytes.len() > MOST_MEGABYTES * MEGABYTE {
            return Err(Fault::new(format!("the file is larger than {MOST_MEGABYTES} MB")));
        }
        // The decoder would otherwise search the whole file for something that looks like sound.
        if !bytes.starts_with(b"RIFF") && !bytes.starts_with(b"OggS") {
            return Err(Fault::new("the file is not WAV or OGG").help("save it as PCM WAV or as Ogg Vorbis"));
        }
        // The decoder's panic would be caught, but not before it was printed.
        if has_rate_of_zero(bytes) {
            return Err(damaged());
        }
        let decoder = guarded(|| Decoder::new(Cursor::new(file.clone())))?.map_err(|_| damaged())?;
        let channels = guarded(|| decoder.channels().get())?;
        if channels > 2 {
            return Err(Fault::new(format!("the sound has {channels} channels")).help("save it as mono or stereo"));
        }
        let rate = guarded(|| decoder.sample_rate().get())?;
        if !RATES.contains(&rate) {
            let (least, most) = RATES.into_inner();
            return Err(Fault::new(format!("the sample rate is {rate} Hz, outside {least} to {most}")));
        }
        Ok(Self { decoder, stereo: channels == 2, frames_left: ogg_length(bytes).unwrap_or(usize::MAX), rate })
    }

    /// The next `most` frames, or fewer at the end.
    pub fn read(&mut self, most: usize) -> Result<Vec<SoundFrame>> {
        let narrow = |sample: f32| (sample * f32::from(i16::MAX)) as i16;
        let next = || {
            let left = narrow(self.decoder.next()?);
            Some([left, if self.stereo { narrow(self.decoder.next()?) } else { left }])
        };
        let frames: Vec<_> = guarded(|| std::iter::from_fn(next).take(most.min(self.frames_left)).collect())?;
        self.frames_left -= frames.len();
        Ok(frames)
    }
}

/// Whether this is a WAV file with a sample rate of 0.
fn has_rate_of_zero(bytes: &[u8]) -> bool {
    const BYTES_SEARCHED: usize = 4_096;
    /// The format chunk, up to the end of the rate.
    const FORMAT_BYTES: usize = 16;
    let mut chunks = bytes.array_windows::<FORMAT_BYTES>().take(BYTES_SEARCHED);
    chunks.find(|chunk| chunk.starts_with(b"fmt ")).is_some_and(|chunk| chunk.ends_with(&0u32.to_le_bytes()))
}

/// The frames in an Ogg Vorbis file, as its last page states them.
///
/// Vorbis pads the last block, which would be a gap in a loop. rodio can cut the padding if it is told the file's size,
/// but not where all the sound fits in one page, as that of most effects and short loops does.
fn ogg_length(bytes: &[u8]) -> Option<usize> {
    const POSITION: std::ops::Range<usize> = 6..14;
    const STREAM_ID: std::ops::Range<usize> = 14..18;
    const FIRST_PACKET: usize = 28;
    const VORBIS: &[u8] = b"\x01vorbis";
    if !bytes.starts_with(b"OggS") {
        return None;
    }
    let mut heads = bytes.windows(FIRST_PACKET + VORBIS.len()).filter(|head| head.starts_with(b"OggS\0"));
    let first = heads.find(|head| head.ends_with(VORBIS))?;
    let mut heads = bytes.windows(STREAM_ID.end).filter(|head| head.starts_with(b"OggS\0"));
    let last = heads.rfind(|head| head[STREAM_ID] == first[STREAM_ID])?;
    let frames = i64::from_le_bytes(last[POSITION].try_into().ok()?);
    usize::try_from(frames).ok().filter(|&frames| frames > 0)
}

pub fn effect(bytes: &Arc<[u8]>) -> Result<Samples> {
    let mut stream = SoundStream::open(bytes)?;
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
pub fn check_music(bytes: Cow<'static, [u8]>) -> Result<()> {
    if SoundStream::open(&bytes)?.read(1)?.is_empty() { Err(empty()) } else { Ok(()) }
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
