//! The result of a game.

use super::action::PlayAction;
use super::ending::{Ending, Standing};
use crate::app::screens::celebration::{self, CONFETTI_SECONDS, STAR_SECONDS};
use crate::app::sounds::Sounds;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::store::Outcome;
use crate::ui::Page;
use crate::ui::game::{ItemControls, ItemWidgets, Setting};
use crate::ui::widgets::*;
use crate::view::palette::PALE_GOLD;
use crate::view::{Rect, Style, ease};

/// The last move has the window to itself for this long.
const DELAY: f32 = 0.5;
/// Buttons work once the result has been shown for `GUARD`, and the player has been still for `STILL`. So no click or
/// key that was meant for the board can dismiss it, however long the player goes on.
const GUARD: f32 = 1.0;
const STILL: f32 = 0.35;
const COUNT_SECONDS: f32 = 1.0;
const STARS_TAG: &str = "stars";

// In units.
const STARS_HEIGHT: f32 = 104.0;

pub struct ResultCard {
    outcome: Outcome,
    standing: Standing,
    /// Seconds since it was first shown.
    age: f32,
    /// Seconds since the last click or key.
    still: f32,
    takes_input: bool,
    /// The scripts' last screen is shown in its place, until a key closes that.
    is_behind_a_screen: bool,
}

impl ResultCard {
    pub fn new(outcome: Outcome, standing: Standing, is_behind_a_screen: bool) -> Self {
        Self { outcome, standing, age: -DELAY, still: 0.0, takes_input: false, is_behind_a_screen }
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
            sounds.play(if self.is_win() || self.standing.is_a_record(false) { "won" } else { "lost" });
        }
        for star in (1..=self.outcome.stars).filter(|&star| passes(star as f32 * STAR_SECONDS)) {
            sounds.play_in_wave("star", star, 0.0);
        }
        before < CONFETTI_SECONDS || took_input != self.takes_input
    }

    /// Shows it in `room`, which lies beside the board.
    pub fn describe(&self, page: &mut Page<PlayAction>, room: Rect, ending: &Ending, reduced_motion: bool) {
        let unit = page.unit;
        let Outcome { won, stars } = self.outcome;
        let age = if reduced_motion { f32::INFINITY } else { self.age };
        if won {
            page.paint(|canvas, _| celebration::confetti(canvas, age, unit));
        }
        let title = column([muted(&ending.title, SMALL), heading(ending.verdict(), 40.0)]).gap(-2.0);
        let title = title.with(ending.reason().map(|reason| body(reason, MEDIUM)));
        let score = self.score(ending, age);
        let details = Self::details(ending, won);
        let controls = ItemControls::new(PlayAction::ScreenItem);
        let items = ItemWidgets::new(Setting::Panel, ending.goals.rules, Some(&controls)).lines(ending.items);
        let rest = (details.len() + items.len() > 0).then(|| scroll("result", details).with(items).gap(10.0));
        let top = if page.is_tall() { row([title.share(1.0), score.share(1.0)]) } else { column([title, score]) };
        let card = panel(PanelColors::USUAL, [top.gap(10.0)]).with(rest).with([self.ways_on(page, ending)]);
        let card = card.padded(22.0, 20.0).gap(14.0);
        let placed = page.place("dialog", room, room.center(), card.width(f32::INFINITY));
        for row in placed.tagged(STARS_TAG) {
            let most = ending.world.setup().stars.len().max(1);
            page.describe(
                &tr!("{earned} of {count} star" | "{earned} of {count} stars", count = most, earned = stars),
                row,
            );
            page.paint(|canvas, kit| celebration::stars(canvas, kit, row, stars, most, age));
        }
    }

    /// It counts up, under the stars that it earned.
    fn score(&self, ending: &Ending, age: f32) -> Widget<PlayAction> {
        let score = ending.world.score();
        let counted = if age >= COUNT_SECONDS { score } else { (score as f32 * ease::out(age / COUNT_SECONDS)) as i64 };
        let standing = match ending.is_ranked {
            true => self.standing.in_words(self.is_win()),
            false => tr!("Not ranked: the board was given, or the rules were edited"),
        };
        let parts = [
            (self.outcome.stars > 0).then(|| space().height(STARS_HEIGHT).tagged(STARS_TAG)),
            Some(styled(counted, Style::heading(56.0)).fitting(TextFit::Shrinks)),
            (!standing.is_empty()).then(|| body(standing, SMALL).colored(PALE_GOLD)),
        ];
        column(parts.into_iter().flatten()).gap(-2.0)
    }

    fn details(ending: &Ending, won: bool) -> Vec<Widget<PlayAction>> {
        let fact = |(name, value): (Phrase, Phrase)| {
            row([muted(name, SMALL).fitting(TextFit::Squeezes).left().growing(), strong(value, MEDIUM).right()])
        };
        let facts: Vec<_> = ending.facts().map(fact).collect();
        let facts = (!facts.is_empty()).then(|| column(facts).gap(2.0).in_well().padded(14.0, 8.0));
        ending.goals.widget(true).filter(|_| !won).into_iter().chain(facts).collect()
    }

    fn ways_on(&self, page: &mut Page<PlayAction>, ending: &Ending) -> Widget<PlayAction> {
        let won = self.is_win();
        let leave = match ending.has_level {
            _ if ending.is_a_trial => (tr!("Editor"), PlayAction::Leave),
            true => (tr!("Map"), PlayAction::Leave),
            false => (tr!("Menu"), PlayAction::Leave),
        };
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
        let small = |(label, action)| button_of(None, [strong(label, SMALL)]).on(action).disabled(!self.takes_input);
        let others = others.into_iter().map(|other| small(other).padded(8.0, 4.0).height(48.0));
        column([button(first.0, first.1).disabled(!self.takes_input).primary(true), row(others).gap(8.0)]).gap(10.0)
    }
}
