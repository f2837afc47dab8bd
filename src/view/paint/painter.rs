//! Puts a frame together, from the backdrop up.

use std::sync::Arc;

use super::art::Art;
use super::brush::{Brush, Colors};
use super::effects::Atlas;
use super::{captions, figures, frame, tokens};
use crate::board::Tiling;
use crate::rules::{Rules, Theme};
use crate::view::scene::Scene;
use crate::view::{Canvas, Kit, Point, Rect, ScreenLayout, Sprite, Tint};

/// A board of tiny cells shakes as if they were this many units wide.
const LEAST_SHAKEN_CELL: f32 = 60.0;
/// What shakes with the board, in widths of its frame: the frame and its shadow.
const SHAKEN_MARGIN: f32 = 1.6;
const FAINTEST_GLOW: f32 = 0.001;
/// The glow swings about this strength, by so much, at so many radians a second.
const THROB_MIDDLE: f32 = 0.8;
const THROB_SWING: f32 = 0.2;
const THROB_RATE: f32 = 9.0;

/// All that the scenery depends on.
#[derive(PartialEq)]
struct SceneryKey {
    layout: ScreenLayout,
    theme: Option<Theme>,
    holes: Vec<bool>,
    pictures: u64,
    high_contrast: bool,
}

/// What stands still: the backdrop, the frame and the tiles.
struct Scenery {
    key: SceneryKey,
    canvas: Canvas,
    /// Made in the first frame that has time to spare, or else when the board first glows.
    halo: Option<Vec<(Sprite, Point)>>,
}

/// What depends on the rules and the size and shape of a cell.
struct Sprites {
    rules: Arc<Rules>,
    pictures: u64,
    high_contrast: bool,
    tiling: Tiling,
    art: Art,
    atlas: Atlas,
}

/// Draws one scene, frame after frame.
#[derive(Default)]
pub struct Painter {
    scenery: Option<Scenery>,
    /// The scenery of the theme before, while it fades.
    old_scenery: Option<Canvas>,
    sprites: Option<Sprites>,
}

impl Painter {
    /// Paints every pixel of `canvas`, with no panels.
    pub fn draw(&mut self, canvas: &mut Canvas, kit: &mut Kit, scene: &Scene) {
        let stage = &scene.stage;
        let mut layout = scene.layout(canvas.bounds());
        let colors = Colors::of(scene.theme());
        let pictures = kit.pictures.generation();
        let high_contrast = kit.high_contrast;

        let holes = stage.board.positions().map(|pos| stage.board[pos].hole).collect();
        let key = SceneryKey { layout, theme: scene.theme().cloned(), holes, pictures, high_contrast };
        if let Some(old) = self.scenery.take_if(|scenery| scenery.key != key)
            && old.key.theme != key.theme
        {
            self.old_scenery = Some(old.canvas);
        }
        self.old_scenery.take_if(|old| stage.old_theme == 0.0 || old.bounds() != layout.window);
        if let Some(scenery) = self.scenery.as_mut().filter(|_| stage.effects.live.is_empty()) {
            scenery.halo.get_or_insert_with(|| frame::halo(&stage.board, &layout));
        }
        let scenery = self.scenery.get_or_insert_with(|| Scenery::new(key, kit, scene, &colors));
        self.sprites.take_if(|sprites| {
            let same =
                (sprites.pictures, sprites.high_contrast, sprites.atlas.cell) == (pictures, high_contrast, layout.cell);
            !(same && sprites.tiling == layout.tiling && Arc::ptr_eq(&sprites.rules, &stage.rules))
        });
        let Sprites { art, atlas, .. } = self.sprites.get_or_insert_with(|| {
            figures::prepare_animations(kit, &stage.rules, layout.cell);
            let art = Art::default();
            let atlas = Atlas::new(layout.cell);
            Sprites { rules: stage.rules.clone(), pictures, high_contrast, tiling: layout.tiling, art, atlas }
        });

        canvas.copy_from(&scenery.canvas);
        if let Some(old) = &self.old_scenery {
            canvas.draw(old, Point::default(), Tint::opacity(stage.old_theme));
        }
        let shake = stage.effects.displacement() * layout.cell.max(LEAST_SHAKEN_CELL * layout.unit);
        let shake = Point::new(shake.x.round(), shake.y.round());
        if shake != Point::default() {
            canvas.copy_shifted(&scenery.canvas, layout.board.inset(-layout.frame * SHAKEN_MARGIN), shake);
        }
        if stage.glow_strength >= FAINTEST_GLOW {
            let swing = if scene.options.reduced_motion { 0.0 } else { (stage.clock * THROB_RATE).sin() };
            let color = stage.glow_color.alpha(stage.glow_strength * (THROB_MIDDLE + THROB_SWING * swing));
            for (sprite, corner) in scenery.halo.get_or_insert_with(|| frame::halo(&stage.board, &layout)) {
                canvas.blit(sprite, *corner + shake, color);
            }
        }
        layout.board = layout.board.offset(shake.x, shake.y);

        let mut brush = Brush { canvas, kit, art, atlas, scene, layout, colors };
        if !scene.marks.hidden {
            brush.board();
            brush.effects();
        }
    }

    /// Draws what flies to the goals, over the panels. `goals` are where their icons lie.
    pub fn draw_tokens(
        &self,
        canvas: &mut Canvas,
        kit: &mut Kit,
        scene: &Scene,
        layout: &ScreenLayout,
        goals: &[Rect],
    ) {
        if let Some(sprites) = self.sprites.as_ref().filter(|_| !scene.marks.hidden) {
            tokens::draw(canvas, kit, &sprites.atlas, scene, layout, goals);
        }
    }
}

impl Scenery {
    fn new(key: SceneryKey, kit: &mut Kit, scene: &Scene, colors: &Colors) -> Self {
        let layout = key.layout;
        let mut canvas = Canvas::new(layout.window.w as usize, layout.window.h as usize);
        kit.backdrop(&mut canvas, scene.theme().and_then(|theme| theme.backdrop.as_deref()));
        frame::draw(&mut canvas, &scene.stage.board, &layout, colors, kit.high_contrast);
        Self { key, canvas, halo: None }
    }
}

impl Brush<'_> {
    fn effects(&mut self) {
        let live = &self.scene.stage.effects.live;
        let reduced_motion = self.scene.options.reduced_motion;
        for effect in live {
            self.atlas.draw(self.canvas, effect, &self.layout, reduced_motion);
        }
        for placed in captions::arrange(live, self.kit, &self.layout, reduced_motion) {
            placed.draw(self.canvas);
        }
    }
}
