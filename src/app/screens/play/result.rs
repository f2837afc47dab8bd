//! The result of a game.

use super::action::PlayAction;
use super::celebration::{self, CONFETTI_SECONDS, STAR_SECONDS};
use super::dialogs::GoalRow;
use crate::app::sounds::Sounds;
use crate::engine::Item;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::store::Outcome;
use crate::ui::Page;
use crate::ui::game::{ItemControls, ItemWidgets, Setting};
use crate::ui::widgets::*;
use crate::view::palette::PALE_GOLD;
use crate::view::{Style, ease};

/// The last board stays in view for this long.
const DELAY: f32 = 0.5;
/// Buttons work once the result has been shown for `GUARD`, and the player has been still for `STILL`. So no click or
/// key that was meant for the board can dismiss it, however long the player goes on.
const GUARD: f32 = 1.0;
const STILL: f32 = 0.35;
const COUNT_SECONDS: f32 = 1.0;
const STARS_TAG: &str = "stars";

// In units.
const WIDTH: f32 = 600.0;
const STARS_HEIGHT: f32 = 150.0;

/// What the card says of the game.
pub struct Ending<'a> {
    pub title: Phrase,
    /// What the scripts gave as the reason, and add to the card.
    pub reason: Option<&'a Phrase>,
    pub items: &'a [Item],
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
    /// The scripts' last screen is shown in its place, until a key closes that.
    is_behind_a_screen: bool,
}

impl ResultCard {
    pub fn new(outcome: Outcome, place: Option<usize>, has_goals: bool, is_behind_a_screen: bool) -> Self {
        let is_happy = outcome.won || (place == Some(0) && !has_goals);
        Self { outcome, place, is_happy, age: -DELAY, still: 0.0, takes_input: false, is_behind_a_screen }
    }

    pub fn is_win(&self) -> bool {
        self.outcome.won
    }

    pub fn is_shown(&self) -> bool {
        self.age >= 0.0 && !self.is_behind_a_screen
    }

    pub fn shows_the_last_screen(&self) -> bool {
        self.age >= 0.0 && self.is_behind_a_screen
    }

    /// Notes a click or a key, and says whether that has used it up: it came too soon, or closed the last screen.
    pub fn swallows_input(&mut self) -> bool {
        self.still = 0.0;
        if self.takes_input && self.is_behind_a_screen {
            *self = Self { age: -f32::EPSILON, takes_input: false, is_behind_a_screen: false, ..*self };
        }
        !self.takes_input
    }

    /// Returns whether it must be drawn again.
    pub fn tick(&mut self, seconds: f32, sounds: &mut Sounds) -> bool {
        let before = self.age;
        let took_input = self.takes_input;
        self.age += seconds;
        self.still += seconds;
        self.takes_input |= self.age >= GUARD && self.still >= STILL;
        if self.is_behind_a_screen {
            return before < 0.0;
        }
        let passes = |moment: f32| before < moment && moment <= self.age;
        if passes(0.0) {
            sounds.play(if self.is_happy { "won" } else { "lost" });
        }
        for star in (1..=self.outcome.stars).filter(|&star| passes(star as f32 * STAR_SECONDS)) {
            sounds.play_in_wave("star", star, 0.0);
        }
        before < CONFETTI_SECONDS || took_input != self.takes_input
    }

    pub fn describe(&self, page: &mut Page<PlayAction>, ending: &Ending, reduced_motion: bool) {
        let unit = page.unit;
        let Outcome { won, stars } = self.outcome;
        let age = if reduced_motion { f32::INFINITY } else { self.age };
        if self.is_happy {
            page.paint(|canvas, _| celebration::confetti(canvas, age, unit));
        }
        let counted = if age >= COUNT_SECONDS {
            ending.score
        } else {
            (ending.score as f32 * ease::out(age / COUNT_SECONDS)) as i64
        };
        let standing = self.standing(ending);
        let summary = [
            Some(muted(&ending.title, MEDIUM)),
            ending.reason.map(|reason| body(reason, LARGE)),
            (stars > 0).then(|| space().height(STARS_HEIGHT).tagged(STARS_TAG)),
            ending.goals.widget(true).filter(|_| !won && ending.has_level),
            Some(styled(counted, Style::heading(66.0)).fitting(TextFit::Shrinks)),
            (!standing.is_empty()).then(|| body(standing, MEDIUM).colored(PALE_GOLD)),
        ];
        let controls = ItemControls::new(PlayAction::ScreenItem);
        let items = ItemWidgets::new(Setting::Screen, ending.goals.rules, Some(&controls)).lines(ending.items);
        let title = column([heading(self.verdict(ending), TITLE)]).with(summary.into_iter().flatten()).gap(2.0);
        let card = dialog(Phrase::default(), [title]).with((!items.is_empty()).then(|| scroll("result", items)));
        let ways_on = self.ways_on(page, ending);
        let placed = page.show(card.with([ways_on]).gap(20.0).width(WIDTH));
        for row in placed.tagged(STARS_TAG) {
            let most = ending.most_stars;
            page.describe(
                &tr!("{earned} of {count} star" | "{earned} of {count} stars", count = most, earned = stars),
                row,
            );
            page.paint(|canvas, kit| celebration::stars(canvas, kit, row, stars, most, age));
        }
    }

    fn verdict(&self, ending: &Ending) -> Phrase {
        match self.is_win() {
            true if ending.has_level => tr!("Level complete!"),
            _ if ending.is_out_of_time => tr!("Time is up"),
            true => tr!("Well played!"),
            false if ending.is_out_of_moves => tr!("Out of moves"),
            false => tr!("Game over"),
        }
    }

    fn standing(&self, ending: &Ending) -> Phrase {
        match (self.place, ending.best.map(|best| tr!("Best {score}", score = best))) {
            _ if !ending.is_ranked => tr!("Not ranked: the board was given, or the rules were edited"),
            (Some(0), _) if self.is_happy => tr!("A new best score!"),
            (Some(place @ 1..), Some(best)) => {
                Phrase::joined("   ·   ", [tr!("Number {place} in your scores", place = place + 1), best])
            }
            (_, best) => best.unwrap_or_default(),
        }
    }

    fn ways_on(&self, page: &mut Page<PlayAction>, ending: &Ending) -> Widget<PlayAction> {
        let won = self.is_win();
        let leave = (if ending.has_level { tr!("Map") } else { tr!("Menu") }, PlayAction::Leave);
        let again = (if ending.has_level && !won { tr!("Try again") } else { tr!("Play again") }, PlayAction::Restart);
        let watch = (tr!("Watch replay"), PlayAction::Watch);
        let (first, others) = match won {
            true if ending.has_next_level => ((tr!("Next level"), PlayAction::NextLevel), vec![leave, watch, again]),
            true if ending.has_level => (leave, vec![watch, again]),
            false if ending.can_undo => {
                page.shortcut(Command::Undo, PlayAction::Undo);
                (again, vec![leave, watch, (tr!("Undo"), PlayAction::Undo)])
            }
            _ => (again, vec![leave, watch]),
        };
        page.suggest(first.1);
        page.shortcut(Command::Back, PlayAction::Leave);
        let way = |(label, action)| button(label, action).disabled(!self.takes_input);
        column([way(first).primary(true).height(66.0), row(others.into_iter().map(way))])
    }
}
