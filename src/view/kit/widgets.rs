//! The look that every screen shares: backdrops, panels, buttons, bars and stars. This is the drawing half of
//! [`Kit`], whose caches are in `mod.rs`.
//!
//! `unit` is the window's scale, as [`Kit::unit`] gives it. A control gives back the radius of its corners.

use super::{Canvas, Color, Kit, Point, Rect, Style, Symbol, Tint};
use palette::*;

/// The interface's colors.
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
const ROW_LIGHT: Color = Color::hex(0x8f7bff);
const CARD_FACE: Color = Color::hex(0x42318f);

// In units.
const PANEL_RADIUS: f32 = 18.0;
const WELL_RADIUS: f32 = 11.0;
const CARD_RADIUS: f32 = 16.0;
const CARD_GLOW: f32 = 80.0;
const RING_WIDTH: f32 = 2.6;
/// A taller button keeps the corners and the gloss of one this tall.
const TALLEST_BUTTON: f32 = 64.0;

/// Where the pointer and the keyboard are, for one control.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ControlState {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
}

/// How a button or a card looks.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// In place of the usual violet.
    pub color: Option<Color>,
    /// Gold: the action that a screen suggests, or one that is switched on.
    pub is_primary: bool,
    pub is_disabled: bool,
    pub state: ControlState,
}

impl Face {
    /// The color of text on such a button.
    pub fn ink(self) -> Color {
        match self {
            Self { is_disabled: true, .. } => MUTED,
            Self { is_primary: true, .. } => ON_AMBER,
            _ => TEXT,
        }
    }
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

    /// Dark glass with a metal rim.
    pub fn panel(&self, canvas: &mut Canvas, rect: Rect, unit: f32, glass: Color, metal: Color) {
        let rect = rect.round();
        let radius = PANEL_RADIUS * unit;
        if self.high_contrast {
            canvas.round_rect(rect, radius, Color::BLACK);
            return canvas.round_outline(rect, radius, (2.0 * unit).max(1.0), Color::WHITE);
        }
        let rim = (2.5 * unit).max(1.0);
        canvas.shadow(rect.offset(0.0, 6.0 * unit), radius, 16.0 * unit, INK.alpha(0.45));
        canvas.round_gradient(rect, radius, glass.brighter(1.3).alpha(0.92), glass.darker(0.35).alpha(0.94));
        canvas.round_rim(rect.inset(rim), radius - rim, rim, INK.alpha(0.35), INK.alpha(0.6));
        canvas.round_rim(rect, radius, rim, metal.lighter(0.45), metal.darker(0.35));
    }

    /// A recess in a panel, for a value or a row of a list.
    pub fn well(&self, canvas: &mut Canvas, rect: Rect, unit: f32, is_hovered: bool, is_selected: bool) -> f32 {
        let rect = rect.round();
        let radius = WELL_RADIUS * unit;
        let edge = Color::WHITE.alpha(if self.high_contrast { 0.6 } else { 0.14 });
        canvas.round_gradient(rect, radius, Color::BLACK.alpha(0.5), Color::BLACK.alpha(0.26));
        canvas.round_rim(rect, radius, unit.max(1.0), if self.high_contrast { edge } else { INK.alpha(0.6) }, edge);
        if is_hovered || is_selected {
            canvas.round_rect(rect, radius, ROW_LIGHT.alpha(if is_selected { 0.34 } else { 0.2 }));
        }
        if is_selected {
            canvas.round_outline(rect, radius, (2.0 * unit).max(1.0), GOLD);
        }
        radius
    }

    /// Marks what has the keyboard.
    pub fn focus_ring(&self, canvas: &mut Canvas, rect: Rect, radius: f32, unit: f32) {
        let width = (RING_WIDTH * unit).max(2.0);
        let reach = (1.8 * width).round();
        canvas.round_outline(rect.inset(-reach - 1.0), radius + reach + 1.0, width + 2.0, INK.alpha(0.7));
        canvas.round_outline(rect.inset(-reach), radius + reach, width, Color::WHITE);
    }

    /// A button with nothing on it.
    pub fn button(&self, canvas: &mut Canvas, rect: Rect, unit: f32, look: Face) -> f32 {
        let rect = rect.round();
        let height = rect.h.min(rect.w).min(TALLEST_BUTTON * unit);
        let radius = height * 0.28;
        let depth = (height * 0.06).round().max(1.0);
        let rim = (height * 0.03).max(1.0);
        let base = match look {
            Face { is_disabled: true, .. } => DISABLED_FACE,
            Face { is_primary: true, .. } => AMBER,
            _ if self.high_contrast => HIGH_CONTRAST_FACE,
            Face { color: Some(color), .. } => color.darker(0.3),
            _ => ACCENT,
        };
        let base = if look.state.hovered { base.lighter(0.16) } else { base };
        let face = Rect::new(rect.x, rect.y + if look.state.pressed { depth } else { 0.0 }, rect.w, rect.h - depth);
        canvas.shadow(rect.offset(0.0, depth), radius, depth * 2.0, INK.alpha(0.45));
        canvas.round_rect(Rect::new(rect.x, rect.y + depth, rect.w, face.h), radius, base.darker(0.55));
        canvas.round_gradient(face, radius, base.lighter(0.18), base.darker(0.2));
        if self.high_contrast {
            canvas.round_outline(face, radius, rim, if look.is_disabled { MUTED } else { Color::WHITE });
        } else if !look.is_disabled {
            let gloss = Rect { h: height * 0.44, ..face.inset(rim * 2.0) };
            canvas.round_gradient(gloss, radius - rim * 2.0, Color::WHITE.alpha(0.24), Color::WHITE.alpha(0.03));
            canvas.round_rim(face, radius, rim, base.lighter(0.6), base.lighter(0.08));
        }
        radius
    }

    /// A raised tile with nothing on it. One that can be used has a bright rim, and glows when it is pointed at.
    pub fn card(&self, canvas: &mut Canvas, rect: Rect, unit: f32, look: Face, is_usable: bool) -> f32 {
        let rect = rect.round();
        let radius = (CARD_RADIUS * unit).min(rect.h.min(rect.w) * 0.22);
        let rim = (2.2 * unit).max(1.0);
        let is_lit = look.state.hovered || look.state.focused || look.is_primary;
        let metal = match look.color {
            _ if look.is_primary => PALE_GOLD,
            Some(color) if !look.is_disabled => color.lighter(0.15),
            _ if is_usable => GOLD,
            _ => MUTED.darker(0.42),
        };
        if self.high_contrast {
            canvas.round_rect(rect, radius, if look.is_primary { DARK_GOLD } else { HIGH_CONTRAST_FACE });
            canvas.round_outline(rect, radius, rim, if is_usable { Color::WHITE } else { metal });
            return radius;
        }
        let face = match look.color {
            _ if look.is_disabled => DISABLED_FACE,
            _ if look.is_primary => DARK_GOLD,
            Some(color) => color.darker(0.45).mix(CARD_FACE, 0.3),
            None => CARD_FACE,
        };
        let face = if is_lit { face.brighter(1.2) } else { face };
        if is_lit {
            canvas.shadow(rect.inset(-unit), radius, 9.0 * unit, metal.alpha(0.6));
        } else {
            canvas.shadow(rect.offset(0.0, 3.0 * unit), radius, 6.0 * unit, INK.alpha(0.5));
        }
        canvas.round_gradient(rect, radius, face, face.darker(0.55));
        // A light behind the picture that an upright card has at its top.
        if rect.w < 1.5 * rect.h {
            let glow = (rect.w.min(rect.h) * 0.48).min(CARD_GLOW * unit);
            let light = Tint::light(face.brighter(2.0).alpha(0.35));
            canvas.soft_ring(Point::new(rect.center().x, rect.y + glow), 0.0, glow, light);
        }
        canvas.round_rim(rect, radius, rim, metal.lighter(0.35), metal.darker(0.35));
        radius
    }

    /// The part of a slider's place along which the middle of its knob moves.
    pub fn slider_track(rect: Rect) -> Rect {
        rect.pad(rect.h * 0.4, 0.0)
    }

    /// `share` is from 0 to 1.
    pub fn slider(&self, canvas: &mut Canvas, rect: Rect, share: f32) {
        let track = Self::slider_track(rect);
        self.bar(canvas, track.pad(0.0, rect.h * 0.26), share, GOLD);
        let center = Point::new(track.x + track.w * share, track.center().y);
        knob(canvas, center, rect.h * 0.4);
        canvas.disc(center, rect.h * 0.18, GOLD.darker(0.1));
    }

    pub fn switch(&self, canvas: &mut Canvas, rect: Rect, is_on: bool) {
        let rect = rect.round();
        let radius = rect.h / 2.0;
        let face = if is_on { AMBER } else { DISABLED_FACE };
        canvas.round_gradient(rect, radius, face.darker(0.25), face.lighter(0.12));
        canvas.round_outline(rect, radius, 1.0, Color::WHITE.alpha(if self.high_contrast { 0.9 } else { 0.3 }));
        let x = if is_on { rect.right() - radius } else { rect.x + radius };
        knob(canvas, Point::new(x, rect.center().y), radius * 0.76);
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

fn knob(canvas: &mut Canvas, center: Point, radius: f32) {
    canvas.disc(center + Point::new(0.0, radius * 0.1), radius * 1.14, INK.alpha(0.7));
    canvas.disc(center, radius, TEXT);
}
