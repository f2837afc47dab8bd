//! Draws a picture at another size. Each of its rows is stretched once, and what is transparent is skipped.

use std::ops::Range;

use wide::bytemuck::cast_mut;

use super::blend::{RowMixer, Tint, Unpacked};
use super::{Canvas, Rect};

/// Columns are worked on, or skipped, in runs of so many groups of four.
const GROUPS: usize = 4;
const RUN: usize = 4 * GROUPS;
/// Weights are out of this.
const WHOLE: u32 = 256;

type Run = [Unpacked; GROUPS];
const BLANK: Run = [Unpacked::TRANSPARENT; GROUPS];

impl Canvas {
    /// Draws `source` stretched over `rect`, with bilinear filtering. Below half size it aliases: see [`Self::resized`].
    pub fn draw_scaled(&mut self, source: &Self, rect: Rect, tint: impl Into<Tint>) {
        let tint = tint.into();
        let (columns, rows) = (self.columns(rect.x, rect.right()), self.rows(rect.y, rect.bottom()));
        let drawable = rect.w >= 1.0 && rect.h >= 1.0 && rect.x.is_finite() && rect.y.is_finite();
        if !drawable || columns.is_empty() || rows.is_empty() || source.pixels().is_empty() || tint.is_invisible() {
            return;
        }
        let across = Axis::new(rect.x, rect.w, source.width());
        let down = Axis::new(rect.y, rect.h, source.height());
        let taps: Vec<Taps> = columns.clone().step_by(RUN).map(|first| Taps::new(across, first)).collect();
        let (mut upper, mut lower) = (StretchedRow::new(taps.len()), StretchedRow::new(taps.len()));
        for y in rows {
            let (index, weight) = down.place(y);
            if lower.index == Some(index) && upper.index != Some(index) {
                std::mem::swap(&mut upper, &mut lower);
            }
            upper.become_row(source, index, &taps);
            lower.become_row(source, (index + 1).min(source.height() - 1), &taps);
            draw_between(self.row_mut(y, columns.clone()), &upper, &lower, RowMixer::new(tint, weight));
        }
    }
}

fn draw_between(target: &mut [u32], upper: &StretchedRow, lower: &StretchedRow, mixer: RowMixer) {
    let inked = |index: usize| match [upper.run(index), lower.run(index)] {
        [None, None] => None,
        runs => Some(runs.map(|run| run.unwrap_or(&BLANK))),
    };
    let (runs, tail) = target.as_chunks_mut::<RUN>();
    for (index, run) in runs.iter_mut().enumerate() {
        if let Some([upper, lower]) = inked(index) {
            mixer.draw(cast_mut(run), upper, lower);
        }
    }
    if !tail.is_empty()
        && let Some([upper, lower]) = inked(runs.len())
    {
        let mut padded = [0; RUN];
        padded[..tail.len()].copy_from_slice(tail);
        mixer.draw(cast_mut(&mut padded), upper, lower);
        tail.copy_from_slice(&padded[..tail.len()]);
    }
}

/// How the columns, or the rows, of the canvas lie in the source.
#[derive(Clone, Copy)]
struct Axis {
    start: f32,
    step: f32,
    last: usize,
}

impl Axis {
    fn new(start: f32, length: f32, pixels: usize) -> Self {
        Self { start, step: pixels as f32 / length, last: pixels - 1 }
    }

    /// The pixel of the source before the middle of this one, and the weight of the next.
    #[inline]
    fn place(self, pixel: usize) -> (usize, u32) {
        let place = (pixel as f32 + 0.5 - self.start) * self.step - 0.5;
        let parts = ((place * WHOLE as f32) as u32).min(self.last as u32 * WHOLE);
        ((parts / WHOLE) as usize, parts % WHOLE)
    }
}

/// Where a run of columns reads each row of the source.
struct Taps {
    indices: [[u32; 4]; GROUPS],
    weights: [[u32; 4]; GROUPS],
    reach: Range<usize>,
}

impl Taps {
    fn new(across: Axis, first: usize) -> Self {
        let (mut indices, mut weights) = ([[0; 4]; GROUPS], [[0; 4]; GROUPS]);
        for column in 0..RUN {
            let (index, weight) = match across.place(first + column) {
                // The last pixel has no next one.
                (index, _) if index == across.last => (index.saturating_sub(1), WHOLE),
                place => place,
            };
            indices.as_flattened_mut()[column] = index as u32;
            weights.as_flattened_mut()[column] = weight << 16 | weight;
        }
        Self { indices, weights, reach: indices[0][0] as usize..indices[GROUPS - 1][3] as usize + 2 }
    }
}

struct StretchedRow {
    /// Which row of the source it is.
    index: Option<usize>,
    runs: Vec<Run>,
    /// The other runs hold what an earlier row left there.
    is_inked: Vec<bool>,
}

impl StretchedRow {
    fn new(runs: usize) -> Self {
        Self { index: None, runs: vec![BLANK; runs], is_inked: vec![false; runs] }
    }

    #[inline(always)]
    fn run(&self, index: usize) -> Option<&Run> {
        self.is_inked[index].then(|| &self.runs[index])
    }

    #[inline]
    fn become_row(&mut self, source: &Canvas, index: usize, taps: &[Taps]) {
        if self.index.replace(index) != Some(index) {
            match *source.row(index) {
                [only] => self.stretch(&[only, only], taps),
                ref row => self.stretch(row, taps),
            }
        }
    }

    fn stretch(&mut self, row: &[u32], taps: &[Taps]) {
        for ((run, is_inked), taps) in self.runs.iter_mut().zip(&mut self.is_inked).zip(taps) {
            let read = &row[taps.reach.clone()];
            *is_inked = read[0] != 0 || read.iter().fold(0, |all, pixel| all | pixel) != 0;
            if *is_inked {
                for (group, pixels) in run.iter_mut().enumerate() {
                    *pixels = Unpacked::sampled(row, taps.indices[group], taps.weights[group]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{Color, Point};

    /// The slow and obvious way, for a picture whose channels are all alike.
    fn level_at(picture: &Canvas, rect: Rect, at: Point) -> f32 {
        let bounds = picture.bounds();
        let x = ((at.x - rect.x) * bounds.w / rect.w - 0.5).clamp(0.0, bounds.w - 1.0);
        let y = ((at.y - rect.y) * bounds.h / rect.h - 0.5).clamp(0.0, bounds.h - 1.0);
        let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(right, down)| {
            let corner = Point::new(x.floor() + right, y.floor() + down);
            picture.opacity_at(corner) * (1.0 - (corner.x - x).abs()) * (1.0 - (corner.y - y).abs())
        });
        255.0 * corners.iter().sum::<f32>()
    }

    #[test]
    fn stretching_is_bilinear_at_any_size_and_loses_no_lone_pixel() {
        const ROUNDING: f32 = 5.0;
        let specks = |at: Point| f32::from((at.x as usize * 7 + at.y as usize * 13).is_multiple_of(31));
        let rects =
            [Rect::new(3.0, 2.0, 93.0, 50.0), Rect::new(-20.0, -9.0, 170.0, 90.0), Rect::new(5.0, 5.0, 21.0, 12.0)];
        for (width, height) in [(37, 19), (1, 9), (9, 1), (2, 2)] {
            let picture = Canvas::mask(width, height, specks);
            for (rect, tint) in rects.into_iter().flat_map(|it| [(it, Tint::NONE), (it, Tint::light(Color::WHITE))]) {
                let mut canvas = Canvas::new(100, 60);
                canvas.draw_scaled(&picture, rect, tint);
                for (index, pixel) in canvas.pixels().iter().enumerate() {
                    let at = Point::new((index % 100) as f32 + 0.5, (index / 100) as f32 + 0.5);
                    let expected = if rect.contains(at) { level_at(&picture, rect, at) } else { 0.0 };
                    assert!(((pixel & 0xff) as f32 - expected).abs() < ROUNDING, "{width}×{height} at {at:?}");
                }
            }
        }
    }
}
