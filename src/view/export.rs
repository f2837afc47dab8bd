//! Pictures of a game for files: a still, and an animation.

use std::io::Write;

use super::{Canvas, Kit, Scene};
use crate::engine::Report;
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::rules::Theme;

const STILL_SIZE: (usize, usize) = (1280, 800);
const GIF_SIZE: (u16, u16) = (720, 480);
/// In hundredths of a second, as GIF counts.
const FRAME_DELAY: u16 = 4;

const PAUSE_AT_THE_START: u16 = 50;
const PAUSE_AT_THE_END: u16 = 150;
const FRAMES_BETWEEN_MOVES: usize = 6;
const FRAMES_TO_FADE: usize = 30;
/// The transparent index. It is given up from the middle of the palette, where it is missed least.
const UNCHANGED: u8 = 128;

/// The bytes of a PNG file that shows the game as it stands, and why any picture in it is a stand-in.
pub fn still(report: &Report, sources: &Sources) -> Result<(Vec<u8>, Vec<Fault>)> {
    if let Some(fault) = &report.panel_fault {
        return Err(fault.clone());
    }
    let (mut canvas, mut kit) = (Canvas::new(STILL_SIZE.0, STILL_SIZE.1), Kit::new(sources.clone()));
    Scene::without_window(report).draw(&mut canvas, &mut kit);
    Ok((canvas.png()?, kit.pictures.take_faults()))
}

/// Writes a game as a looping GIF, frame by frame as its events are fed.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    scene: Scene,
    kit: Kit,
    canvas: Canvas,
    /// The colours, and the theme that they were chosen for.
    palette: Option<(Palette, Option<Theme>)>,
    /// The picture so far, as indices into the palette.
    shown: Vec<u8>,
    /// Something has moved since the board last rested.
    has_moved: bool,
}

impl<W: Write> Gif<W> {
    /// Starts on the picture of `report`. Its events are not shown.
    pub fn new(writer: W, report: &Report, sources: &Sources) -> Result<Self> {
        if let Some(fault) = &report.panel_fault {
            return Err(fault.clone());
        }
        let (width, height) = GIF_SIZE;
        let mut encoder = gif::Encoder::new(writer, width, height, &[]).map_err(unwritten)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(unwritten)?;
        let (scene, canvas) = (Scene::without_window(report), Canvas::new(width.into(), height.into()));
        Ok(Self {
            encoder,
            scene,
            kit: Kit::new(sources.clone()),
            canvas,
            palette: None,
            shown: Vec::new(),
            has_moved: false,
        })
    }

    /// Writes the frames of what a report tells, and a pause if that ends a move.
    pub fn film(&mut self, report: &Report) -> Result<()> {
        if self.shown.is_empty() {
            self.frame(PAUSE_AT_THE_START)?;
        }
        self.scene.follow(report);
        while self.scene.is_busy() {
            self.has_moved = true;
            self.frame(FRAME_DELAY)?;
        }
        if report.world.is_at_rest() && std::mem::take(&mut self.has_moved) {
            for _ in 0..FRAMES_BETWEEN_MOVES {
                self.frame(FRAME_DELAY)?;
            }
        }
        Ok(())
    }

    /// Why any picture so far was a stand-in.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        self.kit.pictures.take_faults()
    }

    /// Lets the last effects fade, and ends the file.
    pub fn finish(mut self) -> Result<W> {
        (0..FRAMES_TO_FADE).try_for_each(|_| self.frame(FRAME_DELAY))?;
        self.frame(PAUSE_AT_THE_END)?;
        let mut writer = self.encoder.into_inner().map_err(unwritten)?;
        writer.flush().map_err(unwritten)?;
        Ok(writer)
    }

    /// Writes the pixels that have changed, and lets `delay` pass.
    fn frame(&mut self, delay: u16) -> Result<()> {
        self.scene.draw(&mut self.canvas, &mut self.kit);
        self.palette.take_if(|(_, theme)| theme.as_ref() != self.scene.theme());
        let (palette, _) = self.palette.get_or_insert_with(|| {
            self.shown = vec![UNCHANGED; self.canvas.pixels().len()];
            (Palette::learn(&self.canvas), self.scene.theme().cloned())
        });
        let width = self.canvas.width();
        let mut indices: Vec<u8> = (self.canvas.pixels().iter().zip(&mut self.shown).enumerate())
            .map(|(at, (&pixel, shown))| {
                let index = palette.index(pixel, at % width, at / width);
                if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
            })
            .collect();
        let changed = |row: &[u8]| row.iter().any(|&index| index != UNCHANGED);
        let top = indices.chunks(width).position(changed).unwrap_or(0);
        let bottom = indices.chunks(width).rposition(changed).unwrap_or(0) + 1;
        indices.truncate(bottom * width);
        let frame = gif::Frame {
            delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: GIF_SIZE.0,
            height: (bottom - top) as u16,
            palette: Some(palette.colors.as_flattened().to_vec()),
            buffer: indices[top * width..].into(),
            ..gif::Frame::default()
        };
        self.scene.advance(f32::from(FRAME_DELAY) / 100.0);
        self.encoder.write_frame(&frame).map_err(unwritten)
    }
}

fn unwritten(error: impl std::fmt::Display) -> Fault {
    Fault::new(format!("cannot write the animation: {error}"))
}

/// One set of colours for many frames, so that what stands still keeps its indices and is not written again.
struct Palette {
    colors: Vec<[u8; 3]>,
    /// The nearest colour for each of five bits of red, green and blue.
    nearest: Vec<u8>,
}

impl Palette {
    fn learn(canvas: &Canvas) -> Self {
        let middle_of = |cube: usize| [cube >> 10, cube >> 5, cube].map(|level| (level as u8 & 31) << 3 | 4);
        // Samples of every colour leave room for the effects that are yet to come.
        let samples = canvas.pixels().iter().map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8));
        let samples: Vec<[u8; 3]> = samples.chain((0..1 << 15).map(middle_of)).collect();
        let (rows, _) = samples.as_chunks::<256>();
        let learnt = gif::Frame::from_rgb_speed(256, rows.len() as u16, rows.as_flattened().as_flattened(), 3);
        let mut colors = learnt.palette.unwrap_or_default().as_chunks::<3>().0.to_vec();
        colors.resize(256, [0; 3]);
        let nearest = (0..1 << 15).map(middle_of).map(|wanted| {
            let error = |&index: &u8| -> u32 {
                colors[usize::from(index)]
                    .iter()
                    .zip(wanted)
                    .map(|(&have, want)| u32::from(have.abs_diff(want)).pow(2))
                    .sum()
            };
            (0..=u8::MAX).filter(|&index| index != UNCHANGED).min_by_key(error).unwrap_or(0)
        });
        Self { nearest: nearest.collect(), colors }
    }

    /// With an ordered dither, which unlike a diffused one is the same in every frame.
    fn index(&self, pixel: u32, x: usize, y: usize) -> u8 {
        let nudge = [[-6, 2], [6, -2]][y % 2][x % 2];
        let level = |shift: u32| usize::from(((pixel >> shift) as u8).saturating_add_signed(nudge) >> 3);
        self.nearest[level(16) << 10 | level(8) << 5 | level(0)]
    }
}
