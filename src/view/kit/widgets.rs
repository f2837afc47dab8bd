//! The look that every screen shares: backdrops, panels, buttons, bars and stars. This is the drawing half of
//! [`Kit`], whose caches are in `mod.rs`.
//!
//! `unit` is the window's scale, as [`Kit::unit`] gives it. A control takes its proportions from its own height.

use super::{Canvas, Color, Kit, Point, Rect, Style, Symbol, Tint};
use palette::*;

/// The interface's colours.
pub mod palette {
    use super::Color;

    pub const TEXT: Color = Color::hex(0xfdfaff);
    pub const MUTED: Color = Color::hex(0xc4bbe8);
    /// The darkest shade: outlines of text, and wells.
    pub const INK: Color = Color::hex(0x120a2a);
    pub const GOLD: Color = Color::hex(0xffcf5a);
    pub const PALE_GOLD: Color = Color::hex(0xfff4c8);
    pub const DARK_GOLD: Color = Color::hex(0xa5661c);
    pub const GLASS: Color = Color::hex(0x2c2060);
    pub const ACCENT: Color = Color::hex(0x6a55e0);
    /// The face of what a screen suggests, and the text on it.
    pub const AMBER: Color = Color::hex(0xf7ab2a);
    pub const ON_AMBER: Color = Color::hex(0x3a1a04);
    pub const GOOD: Color = Color::hex(0x5fe08a);
    pub const BAD: Color = Color::hex(0xff6670);
}

const SKY_TOP: Color = Color::hex(0x120d33);
const SKY_FOOT: Color = Color::hex(0x46246b);
const STARS_IN_THE_SKY: u32 = 160;
const DISABLED_FACE: Color = Color::hex(0x37315a);
const HIGH_CONTRAST_FACE: Color = Color::hex(0x1c1c28);
/// In units.
const PANEL_RADIUS: f32 = 18.0;
const WELL_RADIUS: f32 = 11.0;
/// A taller button keeps the corners and the lettering of one this tall, in units.
const TALLEST_BUTTON: f32 = 72.0;

/// What a button shows, and the state that it is in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Button<'a> {
    pub label: &'a str,
    pub symbol: Option<Symbol>,
    /// In place of the usual violet.
    pub color: Option<Color>,
    /// Gold: the action that a screen suggests, or one that is switched on.
    pub primary: bool,
    pub hovered: bool,
    pub pressed: bool,
    /// It has the keyboard.
    pub focused: bool,
    pub disabled: bool,
}

impl Style {
    /// Gold lettering, for titles and large numbers.
    pub fn heading(size: f32) -> Self {
        Self::new(size, PALE_GOLD).fading_to(Color::hex(0xffb42e)).outlined(Color::hex(0x35160a))
    }
}

impl Kit {
    /// The scale of the interface in a window: 1 at 1280×800, and 0.6 at 640×480.
    pub fn unit(window: Rect) -> f32 {
        // The least room that a screen needs, in units.
        const LONG_SIDE: f32 = 1060.0;
        const HEIGHT_WHEN_WIDE: f32 = 800.0;
        const WIDTH_WHEN_TALL: f32 = 640.0;
        if window.w >= window.h {
            (window.w / LONG_SIDE).min(window.h / HEIGHT_WHEN_WIDE)
        } else {
            (window.h / LONG_SIDE).min(window.w / WIDTH_WHEN_TALL)
        }
    }

    /// Fills the canvas with a picture, or with a night sky where there is none.
    pub fn backdrop(&mut self, canvas: &mut Canvas, path: Option<&str>) {
        let window = canvas.bounds();
        if self.high_contrast {
            return canvas.fill(window, Color::BLACK);
        }
        canvas.gradient(window, SKY_TOP, SKY_FOOT);
        if let Some(picture) = path.and_then(|path| self.pictures.backdrop(path, window)) {
            return canvas.draw(picture, Point::default(), Tint::NONE);
        }
        // Steps by irrational shares of the window scatter the stars evenly.
        for star in (0..STARS_IN_THE_SKY).map(|star| star as f32) {
            let at = Point::new((star * 0.754_878).fract() * window.w, (star * star * 0.569_84).fract() * window.h);
            let size = (star * 0.618_034).fract().powi(3);
            canvas.disc(at, (0.7 + 1.5 * size) * Self::unit(window), PALE_GOLD.alpha(0.3 + 0.6 * size));
        }
    }

    /// Dark glass with a gold rim.
    pub fn panel(&self, canvas: &mut Canvas, rect: Rect, unit: f32) {
        self.tinted_panel(canvas, rect, unit, GLASS, GOLD);
    }

    /// A panel in a theme's colours.
    pub fn tinted_panel(&self, canvas: &mut Canvas, rect: Rect, unit: f32, glass: Color, metal: Color) {
        let rect = rect.round();
        let radius = PANEL_RADIUS * unit;
        if self.high_contrast {
            canvas.round_rect(rect, radius, Color::BLACK);
            return canvas.round_outline(rect, radius, (2.0 * unit).max(1.0), Color::WHITE);
        }
        let rim = (2.5 * unit).max(1.0);
        canvas.shadow(rect.offset(0.0, 6.0 * unit), radius, 16.0 * unit, INK.alpha(0.45));
        canvas.round_gradient(rect, radius, glass.brighter(1.3).alpha(0.9), glass.darker(0.35).alpha(0.92));
        canvas.round_rim(rect.inset(rim), radius - rim, rim, INK.alpha(0.35), INK.alpha(0.6));
        canvas.round_rim(rect, radius, rim, metal.lighter(0.45), metal.darker(0.35));
    }

    /// A recess in a panel, for a value or a row of a list.
    pub fn well(&self, canvas: &mut Canvas, rect: Rect, unit: f32) {
        let rect = rect.round();
        let radius = WELL_RADIUS * unit;
        let edge = Color::WHITE.alpha(if self.high_contrast { 0.6 } else { 0.14 });
        canvas.round_gradient(rect, radius, Color::BLACK.alpha(0.5), Color::BLACK.alpha(0.26));
        canvas.round_rim(rect, radius, unit.max(1.0), if self.high_contrast { edge } else { INK.alpha(0.6) }, edge);
    }

    /// Marks what has the keyboard.
    pub fn focus_ring(&self, canvas: &mut Canvas, rect: Rect, radius: f32) {
        let width = (rect.h.min(rect.w) * 0.05).clamp(2.0, 5.0);
        canvas.round_outline(rect.inset(-2.0 * width - 1.0), radius + 2.0 * width + 1.0, width + 2.0, INK.alpha(0.7));
        canvas.round_outline(rect.inset(-2.0 * width), radius + 2.0 * width, width, Color::WHITE);
    }

    /// Draws a button, and returns the style of its label, for a caller that adds more to it.
    pub fn button(&mut self, canvas: &mut Canvas, rect: Rect, button: Button) -> Style {
        let rect = rect.round();
        let height = rect.h.min(rect.w).min(TALLEST_BUTTON * Self::unit(canvas.bounds()));
        let radius = height * 0.28;
        let depth = (height * 0.06).round().max(1.0);
        let rim = (height * 0.03).max(1.0);
        let (base, ink) = match button {
            Button { disabled: true, .. } => (DISABLED_FACE, MUTED),
            Button { primary: true, .. } => (AMBER, ON_AMBER),
            _ if self.high_contrast => (HIGH_CONTRAST_FACE, Color::WHITE),
            Button { color: Some(color), .. } => (color.darker(0.3), TEXT),
            _ => (ACCENT, TEXT),
        };
        let base = if button.hovered && !button.disabled { base.lighter(0.16) } else { base };
        let face = Rect::new(rect.x, rect.y + if button.pressed { depth } else { 0.0 }, rect.w, rect.h - depth);
        canvas.shadow(rect.offset(0.0, depth), radius, depth * 2.0, INK.alpha(0.45));
        canvas.round_rect(Rect::new(rect.x, rect.y + depth, rect.w, face.h), radius, base.darker(0.55));
        canvas.round_gradient(face, radius, base.lighter(0.18), base.darker(0.2));
        if self.high_contrast {
            canvas.round_outline(face, radius, rim, if button.disabled { ink } else { Color::WHITE });
        } else if !button.disabled {
            let gloss = Rect { h: height * 0.44, ..face.inset(rim * 2.0) };
            canvas.round_gradient(gloss, radius - rim * 2.0, Color::WHITE.alpha(0.24), Color::WHITE.alpha(0.03));
            canvas.round_rim(face, radius, rim, base.lighter(0.6), base.lighter(0.08));
        }
        if button.focused {
            self.focus_ring(canvas, rect, radius);
        }
        let style = Style::new(height * 0.4, ink);
        let mut room = face.pad(height * 0.22, 0.0);
        if let Some(symbol) = button.symbol {
            let side = height * 0.5;
            let label = self.fonts.width(button.label, style);
            let gap = if button.label.is_empty() { 0.0 } else { side * 0.3 };
            room = room.pad(((room.w - side - gap - label) / 2.0).max(0.0), 0.0);
            self.symbol(canvas, symbol, Rect::around(room.cut_left(side).center(), side, side), ink);
            room.cut_left(gap);
        }
        self.fonts.line(canvas, button.label, room, style);
        style
    }

    /// A bar that is filled to `share`, from 0 to 1.
    pub fn bar(&self, canvas: &mut Canvas, rect: Rect, share: f32, color: Color) {
        let radius = rect.h / 2.0;
        let rect = rect.round();
        canvas.round_rect(rect, radius, INK.alpha(0.8));
        canvas.round_outline(rect, radius, 1.0, Color::WHITE.alpha(if self.high_contrast { 0.9 } else { 0.3 }));
        if share > 0.0 {
            let track = rect.inset((rect.h * 0.14).round().max(1.0));
            let filled = Rect { w: (track.w * share.min(1.0)).max(track.h.min(track.w)), ..track };
            canvas.round_gradient(filled, radius, color.lighter(0.3), color.darker(0.22));
            let gloss = Rect { h: filled.h * 0.35, ..filled.pad(filled.h * 0.3, filled.h * 0.1) };
            canvas.round_rect(gloss, radius, Color::WHITE.alpha(0.3));
        }
    }

    /// Draws a symbol in the largest square that fits in `rect`.
    pub fn symbol(&mut self, canvas: &mut Canvas, symbol: Symbol, rect: Rect, color: Color) {
        if let Some(sprite) = self.pictures.drawn(&format!("{symbol:?}"), rect.w.min(rect.h), || symbol.svg()) {
            canvas.stamp(&sprite, rect.center(), color);
        }
    }

    /// A gold star, or the dark place for one.
    pub fn star(&mut self, canvas: &mut Canvas, rect: Rect, earned: bool) {
        let (rim, top, foot) = if earned {
            (Color::hex(0x6b3508), PALE_GOLD, Color::hex(0xff9d14))
        } else {
            (MUTED.darker(0.3), INK, Color::hex(0x2c2158))
        };
        self.symbol(canvas, Symbol::Star, rect, rim);
        let side = rect.w.min(rect.h);
        if let Some(sprite) = self.pictures.drawn("Star", side * 0.8, || Symbol::Star.svg()) {
            let place = Rect::around(rect.center(), sprite.canvas().bounds().w, sprite.canvas().bounds().h);
            let tint = |y: usize| top.mix(foot, (y as f32 - place.y) / place.h * 1.2).into();
            canvas.blit_rows(&sprite, Point::new(place.x, place.y + side * 0.006), tint);
        }
    }

    /// Draws a picture as large as fits in `rect`. Says whether it could.
    pub fn picture(&mut self, canvas: &mut Canvas, path: &str, rect: Rect, tint: impl Into<Tint>) -> bool {
        let Some(sprite) = self.pictures.get(path, rect.w, rect.h) else { return false };
        canvas.stamp(&sprite, rect.center(), tint);
        true
    }
}
