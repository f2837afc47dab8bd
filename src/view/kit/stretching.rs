//! The rows of a picture that is drawn much larger than it is. Stretching a row is the slow part, so it is done once.

use super::blend;

/// Places are counted in 65,536ths of a pixel.
pub struct StretchedRows<'a> {
    pixels: &'a [u32],
    width: usize,
    start: u32,
    step: u32,
    /// A row of the source, with a copy of its edge pixel at each end.
    padded: Vec<u32>,
    /// The index of the upper of two stretched rows.
    upper: Option<usize>,
    pair: [Vec<u32>; 2],
    mixed: Vec<u32>,
}

impl<'a> StretchedRows<'a> {
    /// `pixels` are rows of `width`. Each gives at least `length` samples, at `start` and every `step` after it.
    pub fn new(pixels: &'a [u32], width: usize, length: usize, start: u32, step: u32) -> Self {
        let row = vec![0; length.next_multiple_of(4)];
        Self {
            pixels,
            width,
            start,
            step,
            padded: Vec::new(),
            upper: None,
            pair: [row.clone(), row.clone()],
            mixed: row,
        }
    }

    /// The row that lies `down` from the middle of the first. Going downwards is quickest.
    pub fn at(&mut self, down: u32) -> &[u32] {
        let upper = (down >> 16) as usize;
        if self.upper != Some(upper) {
            if self.upper.is_none_or(|before| before + 1 != upper) {
                self.take_in(upper);
            }
            self.take_in(upper + 1);
            self.upper = Some(upper);
        }
        self.mixed.copy_from_slice(&self.pair[0]);
        blend::mix_row(&mut self.mixed, &self.pair[1], (down >> 8) & 0xff);
        &self.mixed
    }

    /// Makes a row of the source the lower of the pair.
    fn take_in(&mut self, index: usize) {
        let row = &self.pixels[(index * self.width).min(self.pixels.len() - self.width)..][..self.width];
        self.padded.clear();
        self.padded.push(row[0]);
        self.padded.extend_from_slice(row);
        self.padded.push(row[self.width - 1]);
        self.pair.swap(0, 1);
        blend::resample_row(&mut self.pair[1], &self.padded, self.start, self.step);
    }
}
