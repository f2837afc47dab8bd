//! A game as a looping GIF.

use std::io::Write;

use super::palette::{GifPalette, UNCHANGED};
use crate::engine::Report;
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::language::LanguageTag;
use crate::rules::Theme;
use crate::ui::Toolkit;
use crate::ui::game::SceneView;
use crate::view::{Canvas, Kit, Scene};

const GIF_SIZE: (u16, u16) = (720, 480);
/// In hundredths of a second, as GIF counts.
const FRAME_DELAY: u16 = 4;
const DELAYS_IN_A_SECOND: f32 = 100.0;

const PAUSE_AT_THE_START: u16 = 50;
const PAUSE_ON_A_SCREEN: u16 = 120;
const PAUSE_AT_THE_END: u16 = 150;
const FRAMES_BETWEEN_MOVES: usize = 6;
const FRAMES_TO_FADE: usize = 30;

/// Writes a game as a looping GIF, frame by frame as its events are fed.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    scene: Scene,
    view: SceneView,
    toolkit: Toolkit,
    canvas: Canvas,
    /// The colors, and the theme that they were chosen for.
    palette: Option<(GifPalette, Option<Theme>)>,
    /// The picture so far, as indices into the palette.
    shown: Vec<u8>,
    /// Something has moved since the board last rested.
    has_moved: bool,
}

impl<W: Write> Gif<W> {
    /// Starts on the picture of `report`. Its events are not shown.
    pub fn new(writer: W, report: &Report, sources: &Sources, language: &LanguageTag) -> Result<Self> {
        if let Some(fault) = &report.panel_fault {
            return Err(fault.clone());
        }
        let (width, height) = GIF_SIZE;
        let mut encoder = gif::Encoder::new(writer, width, height, &[]).map_err(unwritten)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(unwritten)?;
        let scene = Scene::at_rest(report);
        let canvas = Canvas::new(width.into(), height.into());
        Ok(Self {
            encoder,
            scene,
            view: SceneView::default(),
            toolkit: Toolkit::new(Kit::speaking(sources, language)),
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
        if report.world.is_at_rest() && self.scene.screen().is_some() {
            self.frame(PAUSE_ON_A_SCREEN)?;
        }
        Ok(())
    }

    /// Why any picture so far was a stand-in.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        self.toolkit.kit.take_faults()
    }

    /// Lets the last effects fade, and ends the file.
    pub fn finish(mut self) -> Result<W> {
        for _ in 0..FRAMES_TO_FADE {
            self.frame(FRAME_DELAY)?;
        }
        self.frame(PAUSE_AT_THE_END)?;
        let mut writer = self.encoder.into_inner().map_err(unwritten)?;
        writer.flush().map_err(unwritten)?;
        Ok(writer)
    }

    /// Writes the pixels that have changed, and lets `delay` pass.
    fn frame(&mut self, delay: u16) -> Result<()> {
        self.view.draw(&mut self.canvas, &mut self.toolkit, &mut self.scene);
        self.palette.take_if(|(_, theme)| theme.as_ref() != self.scene.theme());
        let (palette, _) = self.palette.get_or_insert_with(|| {
            self.shown = vec![UNCHANGED; self.canvas.pixels().len()];
            (GifPalette::learn(&self.canvas), self.scene.theme().cloned())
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
            palette: Some(palette.colors.clone()),
            buffer: indices[top * width..].into(),
            ..gif::Frame::default()
        };
        self.scene.advance(f32::from(FRAME_DELAY) / DELAYS_IN_A_SECOND);
        self.encoder.write_frame(&frame).map_err(unwritten)
    }
}

fn unwritten(error: impl std::fmt::Display) -> Fault {
    Fault::new(format!("cannot write the animation: {error}"))
}
