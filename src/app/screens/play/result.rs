//! The result of a game.

use std::f32::consts::{PI, TAU};

use super::action::PlayAction;
use super::dialogs::{GOALS_HEIGHT, GoalRow};
use crate::app::sounds::Sounds;
use crate::platform::Command;
use crate::store::Outcome;
use crate::ui::Page;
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
const STAR_GROWTH_SECONDS: f32 = 0.3;
const STAR_FLASH_SECONDS: f32 = 0.7;
const CONFETTI_SECONDS: f32 = 3.0;
const CONFETTI_SCRAPS: usize = 140;

// In units.
const WIDTH: f32 = 600.0;
/// With neither stars nor goals.
const BARE_HEIGHT: f32 = 444.0;
const STARS_HEIGHT: f32 = 160.0;
const UNDER_GOALS: f32 = 10.0;

/// What the card says of the game.
pub struct Ending<'a> {
    pub title: String,
    pub goals: GoalRow<'a>,
    pub score: i64,
    pub best: Option<i64>,
    pub most_stars: usize,
    pub is_ranked: bool,
    pub is_out_of_time: bool,
    pub is_out_of_moves: bool,
    pub has_level: bool,
    pub has_next_level: bool,
    pub can_undo: bool,
}

pub struct ResultCard {
    outcome: Outcome,
    /// In the high scores, from 0.
    place: Option<usize>,
    /// Seconds since it was first shown.
    age: f32,
    /// Seconds since the last click or key.
    still: f32,
    /// It is a win, or the best score of a game that is played for its score alone.
    is_happy: bool,
    takes_input: bool,
}

impl ResultCard {
    pub fn new(outcome: Outcome, place: Option<usize>, has_goals: bool) -> Self {
        let is_happy = outcome.won || (place == Some(0) && !has_goals);
        Self { outcome, place, is_happy, age: -DELAY, still: 0.0, takes_input: false }
    }

    pub fn is_win(&self) -> bool {
        self.outcome.won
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
    pub fn tick(&mut self, seconds: f32, sounds: &mut Sounds) -> bool {
        let before = self.age;
        let took_input = self.takes_input;
        self.age += seconds;
        self.still += seconds;
        self.takes_input |= self.age >= GUARD && self.still >= STILL;
        let passes = |moment: f32| before < moment && moment <= self.age;
        if passes(0.0) {
            sounds.play(if self.is_happy { "won" } else { "lost" });
        }
        for star in (1..=self.outcome.stars).filter(|&star| passes(star as f32 * STAR_SECONDS)) {
            sounds.play_in_wave("star", star, 0.0);
        }
        before < CONFETTI_SECONDS || took_input != self.takes_input
    }

    pub fn describe(&self, page: &mut Page<PlayAction>, board: Rect, ending: &Ending, reduced_motion: bool) {
        if !self.is_shown() {
            return;
        }
        let unit = page.unit;
        let Outcome { won, stars } = self.outcome;
        let age = if reduced_motion { f32::INFINITY } else { self.age };
        let shows_goals = !won && ending.has_level && !ending.goals.goals.is_empty();
        let middle = match stars {
            1.. => STARS_HEIGHT,
            0 if shows_goals => GOALS_HEIGHT + UNDER_GOALS,
            0 => 0.0,
        };
        page.dim(board);
        if self.is_happy {
            page.paint(|canvas, _| confetti(canvas, age, unit));
        }
        let mut room = page.panel(self.verdict(ending), WIDTH, BARE_HEIGHT + middle);
        page.text(&ending.title, room.cut_top(30.0 * unit).offset(0.0, -10.0 * unit), page.muted(22.0));
        let row = room.cut_top(middle * unit);
        if stars > 0 {
            star_row(page, row, stars, ending.most_stars, age);
        } else if shows_goals {
            ending.goals.describe(page, row, true);
        }

        let counted = if age >= COUNT_SECONDS {
            ending.score
        } else {
            (ending.score as f32 * ease::out(age / COUNT_SECONDS)) as i64
        };
        page.text(&grouped(counted), room.cut_top(84.0 * unit), Style::heading(70.0 * unit));
        page.text(&self.standing(ending), room.cut_top(36.0 * unit), Style::new(22.0 * unit, PALE_GOLD).regular());
        self.ways_on(page, room, ending);
    }

    fn verdict(&self, ending: &Ending) -> &'static str {
        match self.is_win() {
            true if ending.has_level => "Level complete!",
            _ if ending.is_out_of_time => "Time is up",
            true => "Well played!",
            false if ending.is_out_of_moves => "Out of moves",
            false => "Game over",
        }
    }

    fn standing(&self, ending: &Ending) -> String {
        match (self.place, ending.best.map(grouped)) {
            _ if !ending.is_ranked => "Not ranked: the board was given, or the rules were edited".into(),
            (Some(0), _) if self.is_happy => "A new best score!".into(),
            (Some(place @ 1..), Some(best)) => format!("Number {} in your scores   ·   Best {best}", place + 1),
            (_, Some(best)) => format!("Best {best}"),
            (_, None) => String::new(),
        }
    }

    fn ways_on(&self, page: &mut Page<PlayAction>, mut room: Rect, ending: &Ending) {
        let unit = page.unit;
        let won = self.is_win();
        let leave = (if ending.has_level { "Map" } else { "Menu" }, PlayAction::Leave);
        let again = (if ending.has_level && !won { "Try again" } else { "Play again" }, PlayAction::Restart);
        let watch = ("Watch replay", PlayAction::Watch);
        let ((first_label, first_action), others) = match won {
            true if ending.has_next_level => (("Next level", PlayAction::NextLevel), vec![leave, watch, again]),
            true if ending.has_level => (leave, vec![watch, again]),
            false if ending.can_undo => {
                page.shortcut(Command::Undo, PlayAction::Undo);
                (again, vec![leave, watch, ("Undo", PlayAction::Undo)])
            }
            _ => (again, vec![leave, watch]),
        };
        let button = |label, primary| Button { label, primary, disabled: !self.takes_input, ..Button::default() };
        let lower = room.cut_bottom(54.0 * unit);
        room.cut_bottom(14.0 * unit);
        page.button_like(room.cut_bottom(66.0 * unit), button(first_label, true), first_action);
        page.suggest(first_action);
        for (place, (label, action)) in lower.columns(others.len(), 12.0 * unit).zip(others) {
            page.button_like(place, button(label, false), action);
        }
        page.shortcut(Command::Back, PlayAction::Leave);
    }
}

/// The stars that were earned fly in one after another.
fn star_row(page: &mut Page<PlayAction>, row: Rect, earned: u32, of: usize, age: f32) {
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
                let flash = 1.0 - ease::out(since / STAR_FLASH_SECONDS);
                canvas.soft_ring(center, 0.0, side * (0.7 + flash * 0.5), Tint::light(GOLD.alpha(0.3 + 0.6 * flash)));
                canvas.draw_scaled(
                    sprite.canvas(),
                    place.scaled(ease::overshoot(since / STAR_GROWTH_SECONDS)),
                    Tint::NONE,
                );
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
