//! The framebuffer, and drawing one picture onto another.

use std::ops::Range;

use resvg::tiny_skia::{IntSize, Pixmap};

use super::blend::{self, Tint};
use super::prefetch::prefetch;
use super::{Color, Point, Rect};
use crate::fault::{Fault, Result};

/// Drawing goes downward, so the row that lies this far below is asked for.
const ROWS_AHEAD: usize = 4;

/// Rows of premultiplied `0xAARRGGBB` pixels. All drawing is clipped, so any coordinates are safe.
#[derive(Clone, Default)]
pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<u32>,
    clip: Rect,
    /// A row of working space, kept so that drawing does not allocate.
    scratch: Vec<u32>,
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(width: usize, height: usize) -> Self {
        Self::from_pixels(width, height, vec![0; width * height])
    }

    fn from_pixels(width: usize, height: usize, pixels: Vec<u32>) -> Self {
        Self { width, height, pixels, clip: Rect::new(0.0, 0.0, width as f32, height as f32), scratch: Vec::new() }
    }

    pub(super) fn from_pixmap(pixmap: &Pixmap) -> Self {
        let pixels = pixmap.pixels().iter().map(|p| u32::from_be_bytes([p.alpha(), p.red(), p.green(), p.blue()]));
        Self::from_pixels(pixmap.width() as usize, pixmap.height() as usize, pixels.collect())
    }

    /// A white picture whose opacity at each pixel's center is `coverage`, from 0 to 1.
    pub fn mask(width: usize, height: usize, coverage: impl Fn(Point) -> f32) -> Self {
        let mut canvas = Self::new(width, height);
        canvas.shade(canvas.bounds(), Tint::NONE, coverage);
        canvas
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        self.width = other.width;
        self.height = other.height;
        self.clip = other.bounds();
        self.pixels.clone_from(&other.pixels);
    }

    /// Replaces pixels by those in `rect` of `other`, moved by the whole numbers of `shift`. Both are of one size.
    pub fn copy_shifted(&mut self, other: &Self, rect: Rect, shift: Point) {
        let target = rect.intersect(other.bounds()).offset(shift.x, shift.y).round();
        let columns = self.columns(target.x, target.right());
        let start = (columns.start as f32 - shift.x) as usize;
        for y in self.rows(target.y, target.bottom()).filter(|_| !columns.is_empty()) {
            let source = &other.row((y as f32 - shift.y) as usize)[start..][..columns.len()];
            self.row_mut(y, columns.clone()).copy_from_slice(source);
        }
    }

    /// Runs `draw`, which cannot touch anything outside `rect`.
    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersect(rect.round());
        let result = draw(self);
        self.clip = outer;
        result
    }

    /// As [`Self::clipped`], but what is drawn fades out over so many rows at the top and at the bottom.
    pub fn clipped_softly(&mut self, rect: Rect, [top, bottom]: [f32; 2], draw: impl FnOnce(&mut Self)) {
        let columns = self.columns(rect.x, rect.right());
        let faded = |y: usize| {
            let middle = y as f32 + 0.5;
            1.0 - ((middle - rect.y) / top).min((rect.bottom() - middle) / bottom)
        };
        let edges = self.rows(rect.y, rect.bottom()).filter(|&y| faded(y) > 0.0);
        let before: Vec<_> = edges.map(|y| (y, self.row(y)[columns.clone()].to_vec())).collect();
        self.clipped(rect, draw);
        for (y, row) in before {
            blend::mix_row(self.row_mut(y, columns.clone()), &row, (faded(y) * 255.0) as u32);
        }
    }

    /// Makes all that is not clipped away transparent.
    pub fn erase(&mut self) {
        let columns = self.columns(0.0, self.width as f32);
        for y in self.rows(0.0, self.height as f32) {
            self.row_mut(y, columns.clone()).fill(0);
        }
    }

    /// The visible columns that the span from `left` to `right` touches.
    #[inline]
    pub(super) fn columns(&self, left: f32, right: f32) -> Range<usize> {
        visible(left, right, self.clip.x, self.clip.right(), self.width)
    }

    /// The visible rows that the span from `top` to `bottom` touches.
    #[inline]
    pub(super) fn rows(&self, top: f32, bottom: f32) -> Range<usize> {
        visible(top, bottom, self.clip.y, self.clip.bottom(), self.height)
    }

    #[inline]
    pub(super) fn row_mut(&mut self, y: usize, columns: Range<usize>) -> &mut [u32] {
        self.expect_below(y, &columns);
        &mut self.pixels[y * self.width..][columns]
    }

    #[inline(always)]
    fn expect_below(&self, y: usize, columns: &Range<usize>) {
        let start = (y + ROWS_AHEAD) * self.width;
        if let Some(below) = self.pixels.get(start + columns.start..start + columns.end) {
            prefetch(below);
        }
    }

    #[inline]
    pub(super) fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Paints part of a row, with the `coverage` of each pixel's center.
    #[inline]
    pub(super) fn shade_row(&mut self, y: usize, columns: Range<usize>, tint: Tint, coverage: impl Fn(f32) -> f32) {
        self.expect_below(y, &columns);
        self.scratch.resize(self.scratch.len().max(columns.len() + 3), 0);
        let groups = &mut self.scratch.as_chunks_mut::<4>().0[..columns.len().div_ceil(4)];
        let mut left = columns.start as f32;
        for group in groups {
            for (pixel, offset) in group.iter_mut().zip([0.5, 1.5, 2.5, 3.5]) {
                *pixel = blend::white(coverage(left + offset));
            }
            left += 4.0;
        }
        let row = &mut self.pixels[y * self.width..][columns];
        blend::draw_row(row, &self.scratch[..row.len()], tint);
    }

    /// Paints `rect`, with the `coverage` of each pixel's center.
    pub fn shade(&mut self, rect: Rect, tint: impl Into<Tint>, coverage: impl Fn(Point) -> f32) {
        let tint = tint.into();
        let columns = self.columns(rect.x, rect.right());
        for y in self.rows(rect.y, rect.bottom()) {
            self.shade_row(y, columns.clone(), tint, |x| coverage(Point::new(x, y as f32 + 0.5)));
        }
    }

    /// Paints `rect` with the color that `color` gives for each pixel's center.
    pub fn paint(&mut self, rect: Rect, color: impl Fn(Point) -> Color) {
        let columns = self.columns(rect.x, rect.right());
        for y in self.rows(rect.y, rect.bottom()) {
            self.scratch.clear();
            self.scratch.extend(columns.clone().map(|x| color(Point::new(x as f32 + 0.5, y as f32 + 0.5)).pixel()));
            blend::draw_row(&mut self.pixels[y * self.width..][columns.clone()], &self.scratch, Tint::NONE);
        }
    }

    /// Keeps of each pixel only the share that `coverage` gives for its center.
    pub fn trim(&mut self, coverage: impl Fn(Point) -> f32) {
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            let center = Point::new((index % self.width) as f32 + 0.5, (index / self.width) as f32 + 0.5);
            let share = coverage(center).clamp(0.0, 1.0);
            *pixel = u32::from_ne_bytes(pixel.to_ne_bytes().map(|channel| (f32::from(channel) * share) as u8));
        }
    }

    /// Paints `rect`, rounded to whole pixels.
    pub fn fill(&mut self, rect: Rect, tint: impl Into<Tint>) {
        let rect = rect.round();
        let pixel = tint.into().pixel(1.0);
        let columns = self.columns(rect.x, rect.right());
        for y in self.rows(rect.y, rect.bottom()) {
            blend::fill_row(self.row_mut(y, columns.clone()), pixel);
        }
    }

    /// Paints `rect` with a gradient from top to bottom.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.round_gradient(rect.round(), 0.0, top, bottom);
    }

    /// Draws `sprite` with its top left corner at the pixel nearest to `at`.
    pub fn blit(&mut self, sprite: &Sprite, at: Point, tint: impl Into<Tint>) {
        let tint = tint.into();
        if !tint.is_invisible() {
            self.blit_rows(sprite, at, |_| tint);
        }
    }

    /// Draws `sprite` at its own size, centered on `center`.
    pub fn stamp(&mut self, sprite: &Sprite, center: Point, tint: impl Into<Tint>) {
        self.blit(sprite, center - sprite.canvas.bounds().center(), tint);
    }

    /// Draws `sprite` with a tint for each row of this canvas.
    pub(super) fn blit_rows(&mut self, sprite: &Sprite, at: Point, tint: impl Fn(usize) -> Tint) {
        let Some(place) = sprite.canvas.placed(at) else { return };
        let columns = self.columns(place.x, place.right());
        let left = place.x as isize;
        let top = place.y as isize;
        for y in self.rows(place.y, place.bottom()) {
            let row = (y as isize - top) as usize;
            let inked = &sprite.inked[row];
            let start = (inked.start as isize + left).max(columns.start as isize);
            let end = (inked.end as isize + left).min(columns.end as isize);
            if start < end {
                let source = &sprite.canvas.row(row)[(start - left) as usize..(end - left) as usize];
                blend::draw_row(self.row_mut(y, start as usize..end as usize), source, tint(y));
            }
        }
    }

    /// Draws all of `other` with its top left corner at the pixel nearest to `at`.
    pub fn draw(&mut self, other: &Self, at: Point, tint: impl Into<Tint>) {
        let (Some(place), tint) = (other.placed(at), tint.into()) else { return };
        let columns = self.columns(place.x, place.right());
        if columns.is_empty() {
            return;
        }
        let skipped = (columns.start as isize - place.x as isize) as usize;
        for y in self.rows(place.y, place.bottom()) {
            let source = &other.row((y as isize - place.y as isize) as usize)[skipped..][..columns.len()];
            blend::draw_row(self.row_mut(y, columns.clone()), source, tint);
        }
    }

    /// Where this canvas would lie with its corner at `at`; nowhere if that is too far out for exact arithmetic.
    fn placed(&self, at: Point) -> Option<Rect> {
        const FURTHEST: f32 = 1e6;
        (at.x.abs() < FURTHEST && at.y.abs() < FURTHEST)
            .then(|| self.bounds().offset((at.x + 0.5).floor(), (at.y + 0.5).floor()))
    }

    /// A smooth copy at another size. Shrinking far and growing back makes a cheap blur.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        // Halving averages every pixel, where one long step would skip most of them.
        let mut next = Self::new(width.max(self.width.div_ceil(2)), height.max(self.height.div_ceil(2)));
        next.draw_scaled(self, next.bounds(), Tint::NONE);
        let done = next.width <= width.max(1) && next.height <= height.max(1);
        if done { next } else { next.resized(width, height) }
    }

    /// A copy that is turned a quarter clockwise.
    pub fn turned(&self) -> Self {
        let column = |x| (0..self.height).rev().map(move |y| self.row(y)[x]);
        Self::from_pixels(self.height, self.width, (0..self.width).flat_map(column).collect())
    }

    /// The opacity at a point, from 0 to 1.
    pub fn opacity_at(&self, at: Point) -> f32 {
        if self.bounds().contains(at) { (self.row(at.y as usize)[at.x as usize] >> 24) as f32 / 255.0 } else { 0.0 }
    }

    /// The bytes of a PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let bytes = self.pixels.iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect();
        IntSize::from_wh(self.width as u32, self.height as u32)
            .and_then(|size| Pixmap::from_vec(bytes, size))
            .ok_or_else(|| Fault::new("cannot write an empty picture"))?
            .encode_png()
            .map_err(|error| Fault::new(format!("cannot encode the picture: {error}")))
    }
}

#[inline]
fn visible(from: f32, to: f32, clip_from: f32, clip_to: f32, size: usize) -> Range<usize> {
    if from.is_nan() || to.is_nan() {
        return 0..0;
    }
    let to = to.min(clip_to);
    let end = (to as usize).saturating_add(usize::from(to as i32 as f32 != to && to > 0.0)).min(size);
    (from.max(clip_from) as usize).min(end)..end
}

/// A finished picture that knows where its rows are transparent, which makes it faster to draw.
pub struct Sprite {
    canvas: Canvas,
    inked: Vec<Range<u32>>,
}

impl Sprite {
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// The smallest rectangle that holds all that is not transparent.
    pub(super) fn ink(&self) -> Rect {
        let rows = self.inked.iter().enumerate().filter(|(_, inked)| !inked.is_empty());
        let rows = rows.map(|(y, inked)| Rect::new(inked.start as f32, y as f32, inked.len() as f32, 1.0));
        rows.reduce(Rect::union).unwrap_or_default()
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.canvas.pixels[..]) + size_of_val(&self.inked[..]) + size_of::<Self>()
    }
}

impl From<Canvas> for Sprite {
    fn from(mut canvas: Canvas) -> Self {
        let inked = |y| {
            let row = canvas.row(y);
            let start = row.iter().position(|&pixel| pixel != 0).unwrap_or(0);
            let end = row.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
            // Whole groups of four keep the blend on its fast path.
            let length = (end - start).next_multiple_of(4).min(row.len());
            let start = start.min(row.len() - length);
            start as u32..(start + length) as u32
        };
        let inked = (0..canvas.height).map(inked).collect();
        canvas.scratch = Vec::new();
        Self { canvas, inked }
    }
}
