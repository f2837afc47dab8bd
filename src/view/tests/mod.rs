//! Real games, played through a scene.

mod captions;
mod looks;
mod timing;

use super::{Canvas, Kit, Painter, Scene};
use crate::engine::Move;
use crate::engine::Start;
use crate::files::{self, Sources};
use crate::script::Ruleset;
use crate::session::Driver;

const FRAME: f32 = 1.0 / 60.0;

fn shipped() -> impl Iterator<Item = Sources> {
    let all = files::shipped_mods().into_iter().chain(files::examples());
    // The menu's script declares no game.
    all.filter(|listed| listed.name != "menu").map(|listed| Sources::locate(&[listed.spec]).unwrap())
}

/// A game and its scene, driven as a window drives them.
struct Show {
    game: Driver,
    scene: Scene,
    painter: Painter,
    kit: Kit,
    time: f32,
}

impl Show {
    fn start(sources: &Sources, start: &Start) -> Self {
        let game = Driver::start(Ruleset::load(sources).unwrap(), start).unwrap();
        let scene = Scene::new(game.world());
        let mut show = Self { game, scene, painter: Painter::default(), kit: Kit::new(sources.clone()), time: 0.0 };
        show.run(FRAME, |_| {});
        while show.scene.stage.is_moving() {
            show.scene.advance(FRAME);
        }
        show.scene.take_cues();
        show
    }

    /// `plain` with more Lua on top, on a board of its own.
    fn plain(lua: &str, board: &str, refill: &str) -> Self {
        let start = Start { board: Some(board.into()), refill: Some(refill.into()), ..Start::seeded(1) };
        Self::start(&Sources::inline("test", &format!("require 'plain'\n{lua}")), &start)
    }

    fn begin(&mut self, text: &str) {
        self.game.begin(&Move::parse(self.game.rules(), text).unwrap()).unwrap();
    }

    /// Plays until the scene and the game both rest, and calls `watch` after each frame. Time starts from 0.
    fn run(&mut self, frame: f32, mut watch: impl FnMut(&mut Self)) {
        self.time = 0.0;
        loop {
            let report = self.game.report();
            assert_eq!(report.panel_fault, None);
            self.scene.follow(&report);
            while self.scene.is_busy() {
                self.scene.advance(frame);
                self.time += frame;
                watch(self);
            }
            if self.game.is_at_rest() {
                return;
            }
            self.game.step().unwrap();
        }
    }

    fn picture(&mut self, width: usize, height: usize) -> Canvas {
        let mut canvas = Canvas::new(width, height);
        self.painter.draw(&mut canvas, &mut self.kit, self.scene.for_painting());
        canvas
    }
}
