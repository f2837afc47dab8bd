//! Pictures of a game that need no window: a still, its board alone, and an animation.

mod animation;
mod palette;
#[cfg(test)]
mod tests;

pub use animation::Gif;

use crate::engine::Report;
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::language::LanguageTag;
use crate::rules::Theme;
use crate::ui::Toolkit;
use crate::ui::game::SceneView;
use crate::view::{Canvas, Kit, Painter, Scene, Tint};

const STILL_SIZE: (usize, usize) = (1280, 800);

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
