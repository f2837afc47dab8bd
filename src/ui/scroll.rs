//! The parts of a page that scroll. Lengths are in pixels.

use crate::view::{Point, Rect};

/// In units: content is drawn this far outside its viewport, which leaves room for the ring of the keyboard.
const BLEED: f32 = 10.0;
/// In units: the bar's distance from the viewport, its width, and the least length of its thumb.
const BAR_GAP: f32 = 5.0;
const BAR_WIDTH: f32 = 6.0;
const SHORTEST_THUMB: f32 = 28.0;
/// In units.
const STEP: f32 = 70.0;
/// A page turn keeps a little in view.
const PAGE_SHARE: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
pub struct ScrollArea {
    pub name: &'static str,
    pub viewport: Rect,
    /// How far it can scroll, and how far it has.
    pub overflow: f32,
    pub offset: f32,
    pub unit: f32,
}

impl ScrollArea {
    pub fn clip(&self) -> Rect {
        self.viewport.inset(-BLEED * self.unit).round()
    }

    pub fn can_scroll(&self, by: f32) -> bool {
        if by < 0.0 { self.offset > 0.0 } else { self.offset < self.overflow }
    }

    pub fn scroll(&mut self, by: f32) {
        self.offset = (self.offset + by).round().clamp(0.0, self.overflow);
    }

    /// For an arrow, or a notch of the wheel.
    pub fn step(&self) -> f32 {
        (STEP * self.unit).min(self.page())
    }

    pub fn page(&self) -> f32 {
        self.viewport.h * PAGE_SHARE
    }

    /// How far to scroll to show `rect` and a little around it, or its top if it is too tall.
    pub fn distance_to(&self, rect: Rect) -> f32 {
        let margin = ((self.viewport.h - rect.h) / 2.0).clamp(0.0, self.step() / 2.0);
        let below = (rect.bottom() + margin - self.viewport.bottom()).max(0.0);
        below.min(rect.y - margin - self.viewport.y)
    }

    pub fn bar(&self) -> Rect {
        Rect { x: self.viewport.right() + BAR_GAP * self.unit, w: BAR_WIDTH * self.unit, ..self.viewport }
    }

    /// Whether a press there takes hold of the bar, which is easier to hit than it looks.
    pub fn is_on_bar(&self, at: Point) -> bool {
        self.overflow > 0.0 && self.bar().pad(-BAR_GAP * self.unit, 0.0).contains(at)
    }

    pub fn thumb(&self) -> Rect {
        let bar = self.bar();
        let length = (bar.h * bar.h / (bar.h + self.overflow)).max(SHORTEST_THUMB * self.unit).min(bar.h);
        Rect { y: bar.y + (bar.h - length) * self.offset / self.overflow.max(1.0), h: length, ..bar }
    }

    /// Brings the middle of the thumb to `y`.
    pub fn drag_to(&mut self, y: f32) {
        let thumb = self.thumb();
        self.scroll((y - thumb.center().y) * self.overflow / (self.viewport.h - thumb.h).max(1.0));
    }
}
