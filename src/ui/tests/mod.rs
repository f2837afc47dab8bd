//! Pages with no screen and no window.

mod items;
mod widgets;

use super::{Focus, Page, Reaction, Toolkit};
use crate::board::Direction;
use crate::files::Sources;
use crate::platform::{Command, Input};
use crate::view::{Canvas, Kit, Point, Rect};

const UP: Command = Command::Move(Direction::Up);
const DOWN: Command = Command::Move(Direction::Down);
const LEFT: Command = Command::Move(Direction::Left);
const RIGHT: Command = Command::Move(Direction::Right);

type Description<A> = dyn FnMut(&mut Page<A>);

/// A page, and a player at it.
struct Desk<A> {
    describe: Box<Description<A>>,
    focus: Focus<A>,
    toolkit: Toolkit,
    window: Rect,
}

impl<A: Clone + PartialEq> Desk<A> {
    fn new(describe: impl FnMut(&mut Page<A>) + 'static) -> Self {
        let toolkit = Toolkit::new(Kit::new(Sources::inline("test", "")));
        Self { describe: Box::new(describe), focus: Focus::new(), toolkit, window: Rect::new(0.0, 0.0, 640.0, 480.0) }
    }

    fn resize(&mut self, (width, height): (u16, u16)) {
        self.window = Rect::new(0.0, 0.0, width.into(), height.into());
        self.focus = Focus::new();
    }

    /// The text in view.
    fn look(&mut self) -> Vec<(String, Rect)> {
        let mut page = Page::new(self.window, &self.focus, &mut self.toolkit, None);
        (self.describe)(&mut page);
        let words = std::mem::take(&mut page.words);
        let outline = page.finish();
        self.focus.renew(outline);
        words
    }

    fn place_of(&mut self, text: &str) -> Option<Rect> {
        self.look().into_iter().find(|(words, _)| words == text).map(|(_, rect)| rect)
    }

    fn input(&mut self, input: Input) -> Reaction<A> {
        self.look();
        self.focus.by_keyboard = matches!(input, Input::Command(_));
        self.focus.react(input)
    }

    fn key(&mut self, command: Command) -> Reaction<A> {
        self.input(Input::Command(command))
    }

    fn click(&mut self, at: Point) -> Reaction<A> {
        self.input(Input::Press(at));
        self.input(Input::Release(at))
    }

    fn tip(&mut self) -> Option<String> {
        self.look();
        self.focus.tip().map(|tip| tip.text.english())
    }

    fn draw(&mut self) -> Canvas {
        self.look();
        let mut canvas = Canvas::new(self.window.w as usize, self.window.h as usize);
        let mut page = Page::new(self.window, &self.focus, &mut self.toolkit, Some(&mut canvas));
        (self.describe)(&mut page);
        page.show_tip();
        self.toolkit.caches.end_frame();
        canvas
    }
}
