//! The result of a game.

use std::f32::consts::{PI, TAU};

use super::Play;
use super::controls::{Action, UNDO_KEYS};
use super::dialogs::GOALS;
use crate::app::input::Key;
use crate::app::shell::Shell;
use crate::app::ui::Page;
use crate::store::Outcome;
use crate::view::palette::{GOLD, PALE_GOLD};
use crate::view::{Button, Canvas, Color, Point, Rect, Style, Tint, ease};
use crate::wording::grouped;

/// The last board stays in view for this long.
const DELAY: f32 = 0.5;
/// Buttons work once the result has been shown for `GUARD`, and the player has been still for `STILL`. So no click or
/// key that was meant for the board can dismiss it, however long the player goes on.
const GUARD: f32 = 1.0;
const STILL: f32 = 0.35;
const STAR_SECONDS: f32 = 0.35;
const COUNT_SECONDS: f32 = 1.0;
const CONFETTI_SECONDS: f32 = 3.0;

pub struct Ending {
    pub outcome: Outcome,
    /// In the high scores, from 0.
    place: Option<usize>,
    /// Seconds since it was first shown.
    age: f32,
    still: f32,
    /// It is a win, or the best score of a game that is played for its score alone.
    is_happy: bool,
    takes_input: bool,
}

impl Ending {
    pub fn new(outcome: Outcome, place: Option<usize>, has_goals: bool) -> Self {
        let is_happy = outcome.won || (place == Some(0) && !has_goals);
        Self { outcome, place, is_happy, age: -DELAY, still: 0.0, takes_input: false }
    }

    pub fn is_shown(&self) -> bool {
        self.age >= 0.0
    }

    /// Notes a click or a key, and says whether it must be ignored.
    pub fn is_stray(&mut self) -> bool {
        self.still = 0.0;
        !self.takes_input
    }

    /// Returns whether it must be drawn again.
    pub fn tick(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        let (before, took_input) = (self.age, self.takes_input);
        (self.age, self.still) = (self.age + seconds, self.still + seconds);
        self.takes_input |= self.age >= GUARD && self.still >= STILL;
        let passes = |moment: f32| before < moment && moment <= self.age;
        if passes(0.0) {
            shell.sounds.play(if self.is_happy { "won" } else { "lost" });
        }
        for star in (1..=self.outcome.stars).filter(|&star| passes(star as f32 * STAR_SECONDS)) {
            shell.sounds.play_in_wave("star", star, 0.0);
        }
        before < CONFETTI_SECONDS || took_input != self.takes_input
    }
}

impl Play {
    pub(super) fn next_level(&self) -> Option<usize> {
        self.level().map(|level| level + 1).filter(|&next| next < self.mode.rules.levels.len())
    }

    fn verdict(&self, won: bool) -> &'static str {
        let world = self.game().world();
        match won {
            true if self.level().is_some() => "Level complete!",
            true if world.time_left() == Some(0) => "Time is up",
            true => "Well played!",
            false if world.time_left() == Some(0) => "Time is up",
            false if world.moves_left() == Some(0) => "Out of moves",
            false => "Game over",
        }
    }

    pub(super) fn result(&self, page: &mut Page<Action>, shell: &Shell, ending: &Ending) {
        if !ending.is_shown() {
            return;
        }
        let (unit, Outcome { won, stars }) = (page.unit, ending.outcome);
        let age = if shell.store.settings().reduced_motion { f32::INFINITY } else { ending.age };
        let goals = if won || self.level().is_none() { &[] } else { self.scene.goals() };
        let middle = if stars > 0 {
            160.0
        } else if goals.is_empty() {
            0.0
        } else {
            GOALS + 10.0
        };
        page.dim(self.scene.layout(page.window).board);
        if ending.is_happy {
            page.paint(|canvas, _| confetti(canvas, age, unit));
        }
        let mut room = page.panel(self.verdict(won), 600.0, 444.0 + middle);
        page.text(&self.title(), room.cut_top(30.0 * unit).offset(0.0, -10.0 * unit), page.aside(22.0));
        let row = room.cut_top(middle * unit);
        if stars > 0 {
            star_row(page, row, stars, self.game().world().setup().stars.len().max(1), age);
        } else {
            self.goal_row(page, row, goals, true);
        }

        let (score, about) = (self.game().world().score(), &self.session.record().about);
        let counted = if age >= COUNT_SECONDS { score } else { (score as f32 * ease::out(age / COUNT_SECONDS)) as i64 };
        page.text(&grouped(counted), room.cut_top(84.0 * unit), Style::heading(70.0 * unit));
        let best =
            shell.store.high_scores(&about.rules, about.level.as_deref()).first().map(|best| grouped(best.score));
        let standing = match (ending.place, best) {
            _ if !self.session.record().is_ranked() => {
                "Not ranked: the board was given, or the rules were edited".into()
            }
            (Some(0), _) if ending.is_happy => "A new best score!".into(),
            (Some(place @ 1..), Some(best)) => format!("Number {} in your scores   ·   Best {best}", place + 1),
            (_, best) => best.map_or_else(String::new, |best| format!("Best {best}")),
        };
        page.text(&standing, room.cut_top(36.0 * unit), Style::new(22.0 * unit, PALE_GOLD).regular());
        self.ways_on(page, room, ending);
    }

    fn ways_on(&self, page: &mut Page<Action>, mut room: Rect, ending: &Ending) {
        let (unit, won, has_level) = (page.unit, ending.outcome.won, self.level().is_some());
        let leave = (if has_level { "Map" } else { "Menu" }, Action::Leave);
        let again = (if has_level && !won { "Try again" } else { "Play again" }, Action::Restart);
        let mut others = vec![leave, ("Watch replay", Action::Watch)];
        let first = match self.next_level() {
            Some(_) if won => ("Next level", Action::NextLevel),
            None if won && has_level => others.remove(0),
            _ => again,
        };
        if first != again {
            others.push(again);
        } else if self.session.can_undo() && !won {
            others.push(("Undo", Action::Undo));
            UNDO_KEYS.into_iter().for_each(|key| page.shortcut(key, Action::Undo));
        }
        let look = |label, primary| Button { label, primary, disabled: !ending.takes_input, ..Button::default() };
        let lower = room.cut_bottom(54.0 * unit);
        room.cut_bottom(14.0 * unit);
        page.button_like(room.cut_bottom(66.0 * unit), look(first.0, true), first.1);
        page.suggest(first.1);
        for (place, (label, action)) in lower.columns(others.len(), 12.0 * unit).zip(others) {
            page.button_like(place, look(label, false), action);
        }
        page.shortcut(Key::Escape, Action::Leave);
    }
}

/// The stars that were earned fly in one after another.
fn star_row(page: &mut Page<Action>, row: Rect, earned: u32, of: usize, age: f32) {
    page.name(&format!("{earned} of {of} stars"), row);
    page.paint(|canvas, kit| {
        for star in 0..of {
            let from_middle = star as f32 - (of - 1) as f32 / 2.0;
            let side = row.h * (0.9 - 0.18 * from_middle.abs());
            let center = row.center() + Point::new(from_middle * row.h * 0.86, from_middle.abs() * row.h * 0.1);
            let place = Rect::around(center, side, side);
            kit.picture(canvas, "icons/star_empty.svg", place, Tint::NONE);
            let since = age - (star + 1) as f32 * STAR_SECONDS;
            let sprite =
                kit.pictures.get("icons/star.svg", side, side).filter(|_| star < earned as usize && since > 0.0);
            if let Some(sprite) = sprite {
                let flash = 1.0 - ease::out(since / 0.7);
                canvas.soft_ring(center, 0.0, side * (0.7 + flash * 0.5), Tint::light(GOLD.alpha(0.3 + 0.6 * flash)));
                canvas.draw_scaled(sprite.canvas(), place.scaled(ease::overshoot(since / 0.3)), Tint::NONE);
            }
        }
    });
}

/// Two fountains from the bottom corners. Each scrap's flight follows from its number and the time.
fn confetti(canvas: &mut Canvas, age: f32, unit: f32) {
    const COLORS: [u32; 5] = [0xffcf5a, 0xff6680, 0x5fe08a, 0x62b8ff, 0xd48cff];
    if age >= CONFETTI_SECONDS {
        return;
    }
    let (window, fade) = (canvas.bounds(), ((CONFETTI_SECONDS - age) * 2.0).min(1.0));
    for scrap in 0..140 {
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
