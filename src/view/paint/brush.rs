//! What every part of a frame is drawn with.

use super::art::Art;
use super::effects::Atlas;
use crate::rules::{Rgb, Theme};
use crate::view::scene::Scene;
use crate::view::{Canvas, Color, Kit, Rect, ScreenLayout, palette};

const USUAL_FRAME: Color = Color::hex(0xe2a93f);
const USUAL_TILE: Color = Color::hex(0x282052);

/// A theme's colors, with the usual ones where it gives none.
#[derive(Clone, Copy)]
pub struct Colors {
    pub frame: Color,
    pub panel: Color,
    pub tile: Color,
    pub accent: Color,
}

impl Colors {
    pub fn of(theme: Option<&Theme>) -> Self {
        let pick = |color: fn(&Theme) -> Option<Rgb>, usual| theme.and_then(color).map_or(usual, Color::from);
        Self {
            frame: pick(|theme| theme.frame, USUAL_FRAME),
            panel: pick(|theme| theme.panel, palette::GLASS),
            tile: pick(|theme| theme.tile, USUAL_TILE),
            accent: pick(|theme| theme.accent, palette::GOLD),
        }
    }
}

/// One frame's drawing: where, with what, and of what.
pub struct Brush<'a> {
    pub canvas: &'a mut Canvas,
    pub kit: &'a mut Kit,
    pub art: &'a mut Art,
    pub atlas: &'a Atlas,
    pub scene: &'a Scene,
    pub layout: ScreenLayout,
    pub colors: Colors,
}

impl Brush<'_> {
    /// Runs `draw`, which cannot touch anything outside `rect`.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Brush)) {
        let Self { canvas, kit, art, atlas, scene, layout, colors } = self;
        canvas.clipped(rect, |canvas| {
            draw(&mut Brush { canvas, kit, art, atlas, scene, layout: *layout, colors: *colors })
        });
    }
}
