//! What moves on the result card, and for a new chapter. Each is drawn from the seconds since it began.

use std::f32::consts::{PI, TAU};

use crate::view::palette::GOLD;
use crate::view::{Canvas, Color, Kit, Point, Rect, Tint, ease};

/// From one star to the next.
pub const STAR_SECONDS: f32 = 0.35;
pub const CONFETTI_SECONDS: f32 = 3.0;
const STAR_GROWTH_SECONDS: f32 = 0.3;
const STAR_FLASH_SECONDS: f32 = 0.7;
const CONFETTI_SCRAPS: usize = 140;

/// The stars that were earned fly in one after another.
pub fn stars(canvas: &mut Canvas, kit: &mut Kit, row: Rect, earned: u32, of: usize, age: f32) {
    for star in 0..of {
        let from_middle = star as f32 - (of - 1) as f32 / 2.0;
        let side = row.h * (0.9 - 0.18 * from_middle.abs());
        let center = row.center() + Point::new(from_middle * row.h * 0.86, from_middle.abs() * row.h * 0.1);
        let place = Rect::around(center, side, side);
        kit.picture(canvas, "icons/star_empty.svg", place, Tint::NONE);
        let since = age - (star + 1) as f32 * STAR_SECONDS;
        let sprite = kit.pictures.get("icons/star.svg", side, side).filter(|_| star < earned as usize && since > 0.0);
        if let Some(sprite) = sprite {
            let flash = 1.0 - ease::out(since / STAR_FLASH_SECONDS);
            canvas.soft_ring(center, 0.0, side * (0.7 + flash * 0.5), Tint::light(GOLD.alpha(0.3 + 0.6 * flash)));
            canvas.draw_scaled(sprite.canvas(), place.scaled(ease::overshoot(since / STAR_GROWTH_SECONDS)), Tint::NONE);
        }
    }
}

/// Two fountains from the bottom corners. Each scrap's flight follows from its number and the time.
pub fn confetti(canvas: &mut Canvas, age: f32, unit: f32) {
    const COLORS: [u32; 5] = [0xffcf5a, 0xff6680, 0x5fe08a, 0x62b8ff, 0xd48cff];
    if age >= CONFETTI_SECONDS {
        return;
    }
    let window = canvas.bounds();
    let fade = ((CONFETTI_SECONDS - age) * 2.0).min(1.0);
    for scrap in 0..CONFETTI_SCRAPS {
        // Multiples of irrational numbers spread evenly.
        let [aim, force, spin] = [0.618_034, 0.414_214, 0.732_051].map(|step: f32| (scrap as f32 * step).fract());
        let time = (age - spin * 0.35).max(0.0);
        let flown =
            Point::polar(-PI * (0.24 + 0.24 * aim), window.h * (0.5 + 0.75 * force) * (1.0 - (-3.0 * time).exp()));
        let x = if scrap % 2 == 0 { flown.x } else { window.w - flown.x };
        let center = Point::new(x, window.h + flown.y + window.h * 0.09 * time * time + 10.0 * unit);
        let turn = (time * (1.0 + spin) + force) * TAU;
        let half = Point::polar(turn, 6.0 * unit);
        let color = Color::hex(COLORS[scrap % COLORS.len()]).alpha(fade);
        canvas.line(center - half, center + half, (5.0 + 3.0 * (turn * 1.7).sin()) * unit, color);
    }
}
