//! Pictures of a game that need no window: a still, its board alone, and an animation.

use std::io::Write;

use color_quant::NeuQuant;

use crate::engine::Report;
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::language::LanguageTag;
use crate::rules::Theme;
use crate::ui::Toolkit;
use crate::ui::game::SceneView;
use crate::view::{Canvas, Kit, Painter, Scene, Tint};

const STILL_SIZE: (usize, usize) = (1280, 800);
const GIF_SIZE: (u16, u16) = (720, 480);
/// In hundredths of a second, as GIF counts.
const FRAME_DELAY: u16 = 4;
const DELAYS_IN_A_SECOND: f32 = 100.0;

const PAUSE_AT_THE_START: u16 = 50;
const PAUSE_ON_A_SCREEN: u16 = 120;
const PAUSE_AT_THE_END: u16 = 150;
const FRAMES_BETWEEN_MOVES: usize = 6;
const FRAMES_TO_FADE: usize = 30;
/// The transparent index. It is given up from the middle of the palette, where it is missed least.
const UNCHANGED: u8 = 128;

/// The bytes of a PNG file that shows the game as it stands, and why any picture in it is a stand-in.
pub fn still(report: &Report, sources: &Sources, language: &LanguageTag) -> Result<(Vec<u8>, Vec<Fault>)> {
    if let Some(fault) = &report.panel_fault {
        return Err(fault.clone());
    }
    let mut canvas = Canvas::new(STILL_SIZE.0, STILL_SIZE.1);
    let mut toolkit = Toolkit::new(Kit::speaking(sources, language));
    SceneView::default().draw(&mut canvas, &mut toolkit, &mut Scene::at_rest(report));
    Ok((canvas.png()?, toolkit.kit.take_faults()))
}

/// A square picture of the board and its frame, with a little of the backdrop.
pub fn board_alone(report: &Report, sources: &Sources) -> Canvas {
    const WINDOW: (usize, usize) = (800, 560);
    let mut canvas = Canvas::new(WINDOW.0, WINDOW.1);
    let mut scene = Scene::at_rest(report);
    let mut kit = Kit::new(sources.clone());
    kit.set_theme_fonts(Theme::fonts_of(scene.theme()));
    Painter::default().draw(&mut canvas, &mut kit, scene.for_painting());

    let layout = scene.layout(canvas.bounds());
    let side = (layout.board.w.max(layout.board.h) + 3.0 * layout.frame).min(canvas.bounds().h);
    let mut picture = Canvas::new(side as usize, side as usize);
    let (middle, radius) = (picture.bounds().center(), side / 24.0);
    picture.draw(&canvas, middle - layout.board.center(), Tint::NONE);
    picture.trim(|at| {
        let past_corner = |offset: f32| (offset.abs() - side / 2.0 + radius).max(0.0);
        (radius + 0.5 - past_corner(at.x - middle.x).hypot(past_corner(at.y - middle.y))).clamp(0.0, 1.0)
    });
    picture
}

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

const PALETTE_SIZE: usize = 256;
/// The quantiser learns from one pixel in this many.
const SAMPLING: i32 = 3;
/// Colors are looked up by the top bits of red, green and blue, which name a small cube of the color space.
const KEPT_BITS: u32 = 5;
const DROPPED_BITS: u32 = u8::BITS - KEPT_BITS;
const CUBES: usize = 1 << (3 * KEPT_BITS);
/// What is added to each channel, by the row and the column of a pixel.
const DITHER: [[i8; 2]; 2] = [[-6, 2], [6, -2]];

/// One set of colors for many frames, so that what stands still keeps its indices and is not written again.
struct GifPalette {
    /// Red, green and blue of each in turn.
    colors: Vec<u8>,
    /// The nearest color for each cube.
    nearest: Vec<u8>,
}

impl GifPalette {
    fn learn(canvas: &Canvas) -> Self {
        // Samples of every color leave room for the effects that are yet to come.
        let seen = canvas.pixels().iter().map(|&pixel| channels(pixel));
        let samples = seen.chain((0..CUBES).map(middle_of));
        let opaque: Vec<u8> = samples.flat_map(|[red, green, blue]| [red, green, blue, u8::MAX]).collect();
        let colors = NeuQuant::new(SAMPLING, PALETTE_SIZE, &opaque).color_map_rgb();
        let nearest = (0..CUBES).map(|cube| nearest_color(colors.as_chunks().0, middle_of(cube))).collect();
        Self { colors, nearest }
    }

    /// With an ordered dither, which unlike a diffused one is the same in every frame.
    fn index(&self, pixel: u32, x: usize, y: usize) -> u8 {
        let nudge = DITHER[y % 2][x % 2];
        let [red, green, blue] =
            channels(pixel).map(|level| usize::from(level.saturating_add_signed(nudge) >> DROPPED_BITS));
        self.nearest[red << (2 * KEPT_BITS) | green << KEPT_BITS | blue]
    }
}

fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

fn middle_of(cube: usize) -> [u8; 3] {
    let half_a_side = 1 << (DROPPED_BITS - 1);
    [cube >> (2 * KEPT_BITS), cube >> KEPT_BITS, cube].map(|level| (level as u8) << DROPPED_BITS | half_a_side)
}

/// The quantiser's own search could answer with the transparent index.
fn nearest_color(colors: &[[u8; 3]], wanted: [u8; 3]) -> u8 {
    let error = |color: &[u8; 3]| -> u32 {
        color.iter().zip(wanted).map(|(have, want)| u32::from(have.abs_diff(want)).pow(2)).sum()
    };
    let usable = (0..=u8::MAX).zip(colors).filter(|&(index, _)| index != UNCHANGED);
    usable.min_by_key(|(_, color)| error(color)).map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Move, Start};
    use crate::script::Ruleset;
    use crate::session::Driver;

    #[test]
    fn a_still_shows_the_hud_and_the_open_screen() {
        let has_green = |script: &str| {
            let script = format!("require 'plain' rules.move('go', {{ gesture = 'none', apply = print }}) {script}");
            let sources = Sources::inline(
                "test",
                &script.replace(
                    "ITEMS",
                    "{ { text = 'WIDE', style = 'heading', color = '#00ff00' }, { button = 'Go', move = 'go' } }",
                ),
            );
            let mut game = Driver::start(Ruleset::load(&sources).unwrap(), &Start::seeded(1)).unwrap();
            game.resolve().unwrap();
            let (png, _) = still(&game.report(), &sources, &LanguageTag::ENGLISH).unwrap();
            let pixels = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap().take();
            // Text is a quarter lighter than its color.
            pixels.as_chunks().0.contains(&[0x40, 0xff, 0x40, 0xff])
        };
        let screen = "rules.screen('it', { draw = function() return ITEMS end })";
        assert!(!has_green(screen));
        assert!(has_green(&format!("{screen} rules.on('start', 'show', function() game.show('it') end)")));
        assert!(has_green("rules.on('hud', 'mine', function() return ITEMS end)"));
    }

    #[test]
    fn a_gif_ends_on_the_picture_of_the_game() {
        let sources = Sources::inline("test", "require 'plain'");
        let start = Start { board: Some("GBYP/YPGB/BGRG/RRGO".into()), refill: Some("OYP".into()), ..Start::seeded(1) };
        let mut game = Driver::start(Ruleset::load(&sources).unwrap(), &start).unwrap();
        game.resolve().unwrap();
        let mut gif = Gif::new(Vec::new(), &game.report(), &sources, &LanguageTag::ENGLISH).unwrap();
        game.begin(&Move::parse(game.rules(), "swap 3,3 3,4").unwrap()).unwrap();
        game.resolve().unwrap();
        gif.film(&game.report()).unwrap();
        let bytes = gif.finish().unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        let width = usize::from(decoder.width());
        let height = usize::from(decoder.height());
        let mut screen = vec![[0; 4]; width * height];
        let mut frames = 0;
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let pixels = screen[usize::from(frame.top) * width..].iter_mut().zip(frame.buffer.as_chunks::<4>().0);
            for (old, new) in pixels.filter(|(_, new)| new[3] > 0) {
                *old = *new;
            }
            frames += 1;
        }
        let mut expected = Canvas::new(width, height);
        SceneView::default().draw(
            &mut expected,
            &mut Toolkit::new(Kit::new(sources)),
            &mut Scene::at_rest(&game.report()),
        );
        let is_far =
            |(got, want): &(&[u8; 4], &u32)| got.iter().zip(&want.to_be_bytes()[1..]).any(|(a, b)| a.abs_diff(*b) > 60);
        assert!(screen.iter().zip(expected.pixels()).filter(is_far).count() < width * height / 500);
        assert!(frames > 30 && bytes.len() < frames * width * height / 8, "{frames} frames in {} bytes", bytes.len());
    }
}
