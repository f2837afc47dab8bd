//! Draws the effects that are text, each where it covers no other.
//!
//! The banner is placed first, and then the floating texts from the oldest on. Each takes the first of a few places in
//! which it stays clear of those before it for as long as it lives, and keeps that place while it can.

use crate::view::scene::{Caption, Effect, EffectKind};
use crate::view::{Canvas, Kit, Point, Rect, ScreenLayout, Sprite, Style, Tint, ease, palette};

/// Where floating text may go, from where it belongs, in its own widths and heights.
const STEPS_ASIDE: [Point; 11] = [
    Point::new(0.0, 0.0),
    Point::new(0.0, 1.0),
    Point::new(0.0, -1.0),
    Point::new(1.0, 0.0),
    Point::new(-1.0, 0.0),
    Point::new(0.0, 2.0),
    Point::new(0.0, -2.0),
    Point::new(1.0, 1.0),
    Point::new(-1.0, 1.0),
    Point::new(0.0, 3.0),
    Point::new(0.0, -3.0),
];
/// Where a banner may go, in heights of the board from its middle.
const BANNER_PLACES: [Point; 4] =
    [Point::new(0.0, -0.14), Point::new(0.0, 0.2), Point::new(0.0, -0.38), Point::new(0.0, 0.38)];
/// The seconds from now at which two texts must be apart.
const MOMENTS: [f32; 5] = [0.0, 0.1, 0.25, 0.5, 0.9];
/// In cells.
const RISE: f32 = 0.75;
/// In units: on a board of tiny cells, text is as large as if they had this size.
const LEAST_CELL: f32 = 56.0;
const BANNER_TEXT: f32 = 84.0;
/// How much a banner darkens what lies behind it, so that it can be read over any gems.
const BANNER_SHADE: f32 = 0.72;
/// Of a picture's height, what is bare above and below its letters.
const BARE_SHARE: f32 = 0.16;

#[derive(Clone, Copy)]
pub struct PlacedCaption<'a> {
    effect: &'a Effect,
    picture: &'a Sprite,
    /// Where its middle is at first, and how far that rises in its life, in pixels.
    start: Point,
    rise: f32,
    window: Rect,
    reduced_motion: bool,
}

/// Text for which there is no room is left out, until there is.
pub fn arrange<'a>(
    effects: &'a [Effect],
    kit: &mut Kit,
    layout: &ScreenLayout,
    reduced_motion: bool,
) -> Vec<PlacedCaption<'a>> {
    let widest = layout.board.w.max(480.0 * layout.unit).min(layout.window.w);
    let unplaced = |effect, picture, start| PlacedCaption {
        effect,
        picture,
        start,
        rise: 0.0,
        window: layout.window,
        reduced_motion,
    };
    let mut placed: Vec<PlacedCaption> = Vec::new();
    for effect in effects {
        let EffectKind::CallOut(caption) = &effect.kind else { continue };
        let style = Style::new((BANNER_TEXT * layout.unit).round(), palette::PALE_GOLD).fading_to(effect.color);
        let picture = lettering(caption, kit, style.outlined(effect.color.darker(0.8)), widest, BANNER_SHADE);
        let at = |place: Point| unplaced(effect, picture, layout.board.center() + place * layout.board.h);
        let notable = effects.iter().filter(|other| matches!(other.kind, EffectKind::Notable));
        let notable = notable.map(|other| Rect::around(layout.pixel(other.at), layout.cell, layout.cell));
        let hidden = |&place: &Point| notable.clone().filter(|&cell| overlap(cell, at(place).letters())).count();
        let place = caption.place.get().or_else(|| BANNER_PLACES.into_iter().min_by_key(hidden));
        caption.place.set(place);
        placed.extend(place.map(at));
    }
    let cell = layout.cell.max(LEAST_CELL * layout.unit);
    let rise = if reduced_motion { 0.0 } else { cell * RISE };
    for effect in effects {
        let EffectKind::Float { caption, size, .. } = &effect.kind else { continue };
        let color = effect.color;
        let style = Style::new((cell * size / 6.0).round() * 6.0, color.lighter(0.9)).fading_to(color.lighter(0.45));
        let picture = lettering(caption, kit, style.outlined(color.darker(0.8)), widest, 0.0);
        let bounds = picture.canvas().bounds();
        let at = |step: Point| {
            let aside = Point::new(step.x * bounds.w, step.y * bounds.h * (1.0 - BARE_SHARE));
            PlacedCaption { rise, ..unplaced(effect, picture, layout.pixel(effect.at) + aside) }
        };
        let is_free = |&step: &Point| !placed.iter().any(|other| other.meets(&at(step)));
        let step = caption.place.get().into_iter().chain(STEPS_ASIDE).find(is_free);
        caption.place.set(step);
        placed.extend(step.map(at));
    }
    placed
}

fn overlap(a: Rect, b: Rect) -> bool {
    !a.intersect(b).is_empty()
}

impl PlacedCaption<'_> {
    /// Where its picture will lie in so many seconds, at full size.
    fn rect_in(&self, seconds: f32) -> Rect {
        let bounds = self.picture.canvas().bounds();
        let risen = self.rise * ease::out(self.effect.progress_in(seconds));
        Rect::around(self.start - Point::new(0.0, risen), bounds.w, bounds.h).moved_into(self.window)
    }

    fn letters_in(&self, seconds: f32) -> Rect {
        let rect = self.rect_in(seconds);
        rect.pad(0.0, rect.h * BARE_SHARE)
    }

    /// What its letters cover now.
    pub fn letters(&self) -> Rect {
        self.letters_in(0.0)
    }

    fn meets(&self, other: &Self) -> bool {
        let both_live = |&seconds: &f32| self.effect.progress_in(seconds).max(other.effect.progress_in(seconds)) < 1.0;
        MOMENTS.into_iter().filter(both_live).any(|then| overlap(self.letters_in(then), other.letters_in(then)))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let t = self.effect.progress();
        let scale = ease::lerp(0.4, 1.0, ease::overshoot(t * 5.0));
        let tint = Tint::opacity((t * 14.0).min(4.0 * (1.0 - t)));
        let rect = self.rect_in(0.0);
        if self.reduced_motion || scale == 1.0 {
            canvas.stamp(self.picture, rect.center(), tint);
        } else {
            canvas.draw_scaled(self.picture.canvas(), rect.scaled(scale), tint);
        }
    }
}

/// Text that would have to shrink a lot to fit on one line takes several.
fn lettering<'a>(caption: &'a Caption, kit: &mut Kit, style: Style, widest: f32, shade: f32) -> &'a Sprite {
    const WRAPPED_SHARE: f32 = 0.6;
    const MOST_LINES: usize = 3;
    caption.picture.get_or_init(|| {
        let margin = style.size * 0.15 + 2.0;
        let text = kit.say(&caption.text);
        let width = (kit.fonts.width(&text, style) + 2.0 * margin + 1.0).min(widest).floor();
        let wrapped = Style { size: style.size * WRAPPED_SHARE, ..style };
        let lines = kit.fonts.wrap(&text, width - 2.0 * margin, wrapped).len().clamp(1, MOST_LINES);
        let inner_height = if lines == 1 { style.line_height() } else { lines as f32 * wrapped.line_height() };
        let mut canvas = Canvas::new(width as usize, (inner_height + 2.0 * margin).ceil() as usize);
        let room = canvas.bounds().inset(margin);
        if shade > 0.0 {
            canvas.shadow(room, margin, margin, palette::INK.alpha(shade));
        }
        if lines == 1 {
            kit.fonts.line(&mut canvas, &text, room, style);
        } else {
            kit.fonts.paragraph(&mut canvas, &text, room, wrapped);
        }
        canvas.into()
    })
}
