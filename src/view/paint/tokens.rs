//! The icons of goals, on their way from the board to the panel.

use super::art::draw_icon;
use super::effects::Atlas;
use crate::view::scene::{EffectKind, Scene};
use crate::view::{Canvas, Color, Kit, Point, Rect, ScreenLayout, Tint, ease};

/// In cells.
const ARC_HEIGHT: f32 = 0.8;
const SPARKLE: f32 = 0.95;

/// `goals` are where the icon of each goal lies. With none, nothing flies.
pub fn draw(canvas: &mut Canvas, kit: &mut Kit, atlas: &Atlas, scene: &Scene, layout: &ScreenLayout, goals: &[Rect]) {
    for effect in &scene.stage.effects.live {
        let EffectKind::Token { goal } = effect.kind else { continue };
        let (Some(target), Some(progress)) = (goals.get(goal), scene.readout.goals.get(goal)) else { continue };
        let t = ease::smooth(effect.progress());
        let arc = Point::new(0.0, layout.cell * ARC_HEIGHT * ease::arch(t));
        let center = layout.pixel(effect.at).lerp(target.center(), t) + arc;
        canvas.stamp(atlas.star(SPARKLE), center, Tint::light(Color::WHITE));
        if let Some(icon) = &progress.icon {
            let side = target.w.min(target.h).round();
            draw_icon(canvas, kit, &scene.stage.rules, icon, Rect::around(center, side, side));
        }
    }
}
