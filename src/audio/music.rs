//! A file as a loop with no gap, decoded a piece at a time.

use std::sync::Arc;

use rodio::conversions::SampleRateConverter;

use super::decode::{self, SoundFrame, SoundStream};
use super::resample::{Stereo, next_frame, resample, sample_at};
use crate::fault::{Fault, Result};

/// Frames that are decoded at once. A shorter file is decoded only once.
const PIECE_FRAMES: usize = 1 << 15;

pub struct Music {
    samples: SampleRateConverter<EndlessSamples>,
    /// The frames a second that it gives.
    rate: u32,
}

impl Music {
    /// The file, to be played at `rate` frames a second.
    pub fn open(bytes: &Arc<[u8]>, rate: u32) -> Result<Self> {
        let (stream, piece) = first_piece(bytes)?;
        let is_whole = piece.len() < PIECE_FRAMES;
        let samples = EndlessSamples { bytes: bytes.clone(), stream, piece, is_whole, next: 0, fault: None };
        Ok(Self::of(samples, rate))
    }

    /// Goes on from the same place at `rate`.
    pub fn at_rate(self, rate: u32) -> Self {
        if rate == self.rate { self } else { Self::of(self.samples.into_inner(), rate) }
    }

    fn of(samples: EndlessSamples, rate: u32) -> Self {
        let own_rate = samples.stream.rate.into();
        Self { samples: resample(samples, own_rate, rate), rate }
    }

    /// The next `count` frames.
    pub fn read(&mut self, count: usize) -> Result<Vec<Stereo>> {
        let frames = std::iter::from_fn(|| next_frame(&mut self.samples)).take(count).collect();
        self.samples.inner().fault.clone().map_or(Ok(frames), Err)
    }
}

fn first_piece(bytes: &Arc<[u8]>) -> Result<(SoundStream, Vec<SoundFrame>)> {
    let mut stream = SoundStream::open(bytes)?;
    let piece = stream.read(PIECE_FRAMES)?;
    if piece.is_empty() { Err(decode::empty()) } else { Ok((stream, piece)) }
}

/// A file's samples, over and over. They end only with a fault.
struct EndlessSamples {
    bytes: Arc<[u8]>,
    stream: SoundStream,
    piece: Vec<SoundFrame>,
    /// Whether `piece` is all of the file.
    is_whole: bool,
    /// The place of the next sample in `piece`.
    next: usize,
    fault: Option<Fault>,
}

impl EndlessSamples {
    fn next_piece(&mut self) -> Result<()> {
        self.next = 0;
        if self.is_whole {
            return Ok(());
        }
        self.piece = self.stream.read(PIECE_FRAMES)?;
        if self.piece.is_empty() {
            (self.stream, self.piece) = first_piece(&self.bytes)?;
        }
        Ok(())
    }
}

impl Iterator for EndlessSamples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == self.piece.as_flattened().len() && self.fault.is_none() {
            self.fault = self.next_piece().err();
        }
        let sample = sample_at(&self.piece, self.next).filter(|_| self.fault.is_none())?;
        self.next += 1;
        Some(sample)
    }
}
