//! Puts the whole picture of a game together: the scene, and the panels over it.

use super::item_controls::ItemControls;
use super::panels::Panels;
use super::screen::screen;
use crate::rules::Theme;
use crate::ui::widgets::Widget;
use crate::ui::{Focus, Page, Toolkit};
use crate::view::{Canvas, Painter, Point, Rect, Scene, Tint};

#[derive(Default)]
pub struct SceneView {
    painter: Painter,
    /// A scene that does not fill the window is painted apart.
    picture: Canvas,
}

impl SceneView {
    /// Shows a scene in the whole of a page. With no `controls`, the scripts' items are only shown.
    pub fn show<A: Clone + PartialEq>(
        &mut self,
        page: &mut Page<A>,
        scene: &mut Scene,
        controls: Option<&ItemControls<A>>,
        toolbar: Option<Widget<A>>,
    ) {
        let window = page.window;
        page.paint(|canvas, kit| {
            if canvas.bounds() == window {
                return self.painter.draw(canvas, kit, scene.for_painting());
            }
            if self.picture.bounds() != window {
                self.picture = Canvas::new(window.w as usize, window.h as usize);
            }
            self.painter.draw(&mut self.picture, kit, scene.for_painting());
            canvas.draw(&self.picture, Point::default(), Tint::NONE);
        });
        if scene.marks.beside_a_card {
            return;
        }
        let layout = scene.layout(window);
        let goals: Vec<Rect> = Panels::new(scene, layout).show(page, controls, toolbar);
        page.paint(|canvas, kit| self.painter.draw_tokens(canvas, kit, scene, &layout, &goals));
    }

    /// Shows a game that nobody is playing, with its open screen.
    pub fn show_to_watch<A: Clone + PartialEq>(
        &mut self,
        page: &mut Page<A>,
        scene: &mut Scene,
        controls: Option<&ItemControls<A>>,
        note: Option<Widget<A>>,
    ) {
        self.show(page, scene, controls, note);
        if let Some(open) = scene.screen() {
            page.dim(scene.layout(page.window).board);
            screen(page, open, scene.rules(), controls, None);
        }
    }

    /// The same, with no window. It paints every pixel of `canvas`.
    pub fn draw(&mut self, canvas: &mut Canvas, toolkit: &mut Toolkit, scene: &mut Scene) {
        toolkit.kit.set_theme_fonts(Theme::fonts_of(scene.theme()));
        // Nothing presses them, but cards must look as they do to a player.
        let controls = ItemControls::new(|_| ());
        let focus = Focus::<()>::new();
        self.show_to_watch(
            &mut Page::new(canvas.bounds(), &focus, toolkit, Some(canvas)),
            scene,
            Some(&controls),
            None,
        );
        toolkit.caches.end_frame();
    }
}
