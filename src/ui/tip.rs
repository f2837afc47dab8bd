//! What a control says when it is pointed at, and where.

use super::basics::{body, column};
use super::node::Surface;
use super::widget::Widget;
use crate::language::Phrase;
use crate::view::palette::{INK, PALE_GOLD};
use crate::view::{Point, Rect};

// In units.
const TEXT_SIZE: f32 = 19.0;
const GAP: f32 = 8.0;
const WIDEST: f32 = 400.0;

pub struct Tip<'a> {
    pub text: &'a Phrase,
    /// What it is about.
    pub subject: Rect,
    /// The panel that holds the subject. The keyboard's tip stays for as long as the player thinks, so it keeps off it.
    pub frame: Option<Rect>,
}

impl Tip<'_> {
    pub fn widget<A>(&self) -> Widget<A> {
        let plate = Surface::Plate { fill: INK, rim: PALE_GOLD.alpha(0.8) };
        column([body(self.text, TEXT_SIZE)]).on_surface(plate).padded(16.0, 8.0).widest(WIDEST)
    }

    /// Where its middle goes, if it is this tall: below what it keeps off, or else above.
    pub fn center(&self, height: f32, room: Rect, unit: f32) -> Point {
        let reach = GAP * unit + height / 2.0;
        let mut sides =
            self.frame.iter().chain([&self.subject]).flat_map(|rect| [rect.bottom() + reach, rect.y - reach]);
        let fits = |&y: &f32| y - height / 2.0 >= room.y && y + height / 2.0 <= room.bottom();
        Point::new(self.subject.center().x, sides.find(fits).unwrap_or(room.bottom()))
    }
}
