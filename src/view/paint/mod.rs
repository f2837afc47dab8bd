//! Draws a scene. It keeps what is slow to draw from frame to frame, and changes nothing in the scene.

mod art;
mod board;
mod effects;
mod frame;
mod jewel;
mod marks;
mod panel;
mod slots;

use std::sync::Arc;

use art::Art;
pub use art::draw_icon;
use effects::Atlas;
pub(super) use slots::Slots;

use super::scene::Shape;
use super::{Canvas, Color, Kit, Layout, Point, Rect, Scene, Sprite, Tint, palette};
use crate::rules::{Rgb, Rules, Theme};

/// A theme's colours, with the usual ones where it gives none.
struct Colors {
    frame: Color,
    panel: Color,
    tile: Color,
    accent: Color,
}

impl Colors {
    fn of(theme: Option<&Theme>) -> Self {
        let pick = |color: fn(&Theme) -> Option<Rgb>, usual| theme.and_then(color).map_or(usual, Color::from);
        Self {
            frame: pick(|theme| theme.frame, Color::hex(0xe2a93f)),
            panel: pick(|theme| theme.panel, palette::GLASS),
            tile: pick(|theme| theme.tile, Color::hex(0x282052)),
            accent: pick(|theme| theme.accent, palette::GOLD),
        }
    }
}

/// All that the scenery depends on.
#[derive(PartialEq)]
struct Setting {
    layout: Layout,
    theme: Option<Theme>,
    holes: Vec<bool>,
    panel: Rect,
    pictures: u64,
    high_contrast: bool,
}

/// What stands still: the backdrop, the frame, the tiles and the empty panels.
struct Scenery {
    setting: Setting,
    canvas: Canvas,
    /// Made when the board first glows.
    halo: Option<Vec<(Sprite, Point)>>,
}

/// What depends on the rules and the size of a cell.
struct Props {
    rules: Arc<Rules>,
    pictures: u64,
    high_contrast: bool,
    art: Art,
    atlas: Atlas,
}

#[derive(Default)]
pub(super) struct Painter {
    scenery: Option<Scenery>,
    /// The scenery of the theme before, while it fades.
    old_scenery: Option<Canvas>,
    props: Option<Props>,
}

/// One frame's drawing: where, with what, and of what.
struct Brush<'a> {
    canvas: &'a mut Canvas,
    kit: &'a mut Kit,
    art: &'a mut Art,
    atlas: &'a Atlas,
    scene: &'a Scene,
    layout: Layout,
    colors: Colors,
}

impl Painter {
    pub fn draw(&mut self, canvas: &mut Canvas, kit: &mut Kit, scene: &Scene) {
        let (stage, mut layout, colors) = (&scene.stage, scene.layout(canvas.bounds()), Colors::of(scene.theme()));
        let slots = Slots::new(&layout, &scene.readout);
        let (pictures, high_contrast) = (kit.pictures.generation(), kit.high_contrast);

        let holes = stage.board.positions().map(|pos| stage.board[pos].hole).collect();
        let setting =
            Setting { layout, theme: scene.theme().cloned(), holes, panel: slots.panel, pictures, high_contrast };
        if let Some(old) = self.scenery.take_if(|scenery| scenery.setting != setting)
            && old.setting.theme != setting.theme
        {
            self.old_scenery = Some(old.canvas);
        }
        self.old_scenery.take_if(|old| stage.old_theme == 0.0 || old.bounds() != layout.window);
        let scenery = self.scenery.get_or_insert_with(|| Scenery::new(setting, kit, scene, &colors));
        self.props.take_if(|props| {
            let same =
                (props.pictures, props.high_contrast, props.atlas.cell) == (pictures, high_contrast, layout.cell);
            !(same && Arc::ptr_eq(&props.rules, &stage.rules))
        });
        let Props { art, atlas, .. } = self.props.get_or_insert_with(|| {
            let (art, atlas) = (Art::default(), Atlas::new(layout.cell));
            Props { rules: stage.rules.clone(), pictures, high_contrast, art, atlas }
        });

        canvas.copy_from(&scenery.canvas);
        if let Some(old) = &self.old_scenery {
            canvas.draw(old, Point::default(), Tint::opacity(stage.old_theme));
        }
        let shake = stage.effects.displacement() * layout.cell.max(60.0 * layout.unit);
        let shake = Point::new(shake.x.round(), shake.y.round());
        if shake != Point::default() {
            canvas.copy_shifted(&scenery.canvas, layout.board.inset(-layout.frame * 1.6), shake);
        }
        if let (color, strength @ 0.001..) = stage.glow {
            let throb = if scene.options.reduced_motion { 0.8 } else { 0.8 + 0.2 * (stage.clock * 9.0).sin() };
            for (sprite, corner) in scenery.halo.get_or_insert_with(|| frame::halo(&stage.board, &layout)) {
                canvas.blit(sprite, *corner + shake, color.alpha(strength * throb));
            }
        }
        layout.board = layout.board.offset(shake.x, shake.y);

        let mut brush = Brush { canvas, kit, art, atlas, scene, layout, colors };
        brush.panel(&slots);
        if !scene.marks.hidden {
            brush.board();
            brush.effects(&slots);
        }
    }
}

impl Scenery {
    fn new(setting: Setting, kit: &mut Kit, scene: &Scene, colors: &Colors) -> Self {
        let layout = setting.layout;
        let mut canvas = Canvas::new(layout.window.w as usize, layout.window.h as usize);
        kit.backdrop(&mut canvas, scene.theme().and_then(|theme| theme.backdrop.as_deref()));
        frame::draw(&mut canvas, &scene.stage.board, &layout, colors, kit.high_contrast);
        let has_tray = scene.has_toolbar || (layout.is_tall() && !scene.items().is_empty());
        for rect in [setting.panel].into_iter().chain(has_tray.then_some(layout.tray)) {
            kit.tinted_panel(&mut canvas, rect, layout.unit, colors.panel, colors.frame);
        }
        Self { setting, canvas, halo: None }
    }
}

impl Brush<'_> {
    fn effects(&mut self, slots: &Slots) {
        let (live, calm) = (&self.scene.stage.effects.live, self.scene.options.reduced_motion);
        live.iter().for_each(|effect| self.atlas.draw(self.canvas, effect, &self.layout, calm));
        live.iter().for_each(|effect| self.token(effect, slots));
        // Call-outs go last, so that floating points never hide them.
        let (call_outs, others): (Vec<_>, Vec<_>) =
            live.iter().partition(|effect| matches!(effect.shape, Shape::CallOut(_)));
        for effect in others.into_iter().chain(call_outs) {
            effects::draw_caption(self.canvas, &mut self.kit.fonts, effect, &self.layout, calm);
        }
    }
}
