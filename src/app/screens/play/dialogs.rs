//! What lies over the board before a game, and while it is paused. Each is a function of plain data.

use std::sync::Arc;

use super::action::PlayAction;
use crate::engine::GoalProgress;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::rules::Rules;
use crate::ui::Page;
use crate::ui::game::fraction;
use crate::ui::widgets::*;
use crate::view::Symbol;
use crate::view::palette::{GOOD, PALE_GOLD};

#[derive(Clone, Copy)]
pub struct GoalRow<'a> {
    pub goals: &'a [GoalProgress],
    /// For drawing their icons.
    pub rules: &'a Arc<Rules>,
}

pub struct Intro<'a> {
    pub title: Phrase,
    pub teaching: Phrase,
    /// How moves are made, for a player whose device the scripts do not speak of.
    pub controls: Option<Phrase>,
    pub icon: Option<&'a str>,
    pub goals: GoalRow<'a>,
    pub has_level: bool,
    /// If it is a saved game.
    pub saved_score: Option<i64>,
    pub is_of_an_earlier_day: bool,
    pub moves: Option<u32>,
    pub seconds: Option<u32>,
    pub best: Option<i64>,
}

pub fn intro(page: &mut Page<PlayAction>, intro: &Intro) {
    let resumed = intro.saved_score.is_some();
    let terms = Phrase::joined("   ·   ", terms(intro));
    let parts = [
        intro.icon.map(|icon| picture(icon, 136.0)),
        (!intro.teaching.is_empty()).then(|| body(&intro.teaching, LARGE).padded(0.0, 8.0)),
        intro.goals.widget(resumed),
        (!terms.is_empty()).then(|| strong(terms, LARGE).colored(PALE_GOLD)),
        intro.controls.as_ref().map(|controls| muted(controls, SMALL)),
    ];
    let restart = if intro.is_of_an_earlier_day { tr!("Today's board") } else { restart_label(intro.has_level) };
    let go = button(if resumed { tr!("Continue") } else { tr!("Play") }, PlayAction::Resume).primary(true);
    let footer = row([back_button(PlayAction::Leave)]).with(resumed.then(|| button(restart, PlayAction::Restart)));
    let parts = scroll("intro", parts.into_iter().flatten()).gap(16.0);
    page.show(dialog(intro.title.clone(), [parts, footer.with([go])]).gap(20.0).width(620.0));
    page.suggest(PlayAction::Resume);
    page.shortcut(Command::Back, PlayAction::Leave);
    page.shortcut(Command::Help, PlayAction::Help);
}

/// The limits of the game, and the score to beat.
fn terms(intro: &Intro) -> impl Iterator<Item = Phrase> {
    let resumed = intro.saved_score.is_some();
    let moves = |count: u32| match resumed {
        true => tr!("{count} move left" | "{count} moves left", count = count),
        false => tr!("{count} move" | "{count} moves", count = count),
    };
    let seconds = |count: u32| match resumed {
        true => tr!("{count} second left" | "{count} seconds left", count = count),
        false => tr!("{count} second" | "{count} seconds", count = count),
    };
    let terms = [
        intro.is_of_an_earlier_day.then(|| tr!("An earlier day")),
        intro.saved_score.map(|score| tr!("Score {score}", score = score)),
        intro.moves.map(moves),
        intro.seconds.map(seconds),
        intro.best.map(|best| tr!("Best {score}", score = best)),
    ];
    terms.into_iter().flatten()
}

fn restart_label(has_level: bool) -> Phrase {
    if has_level { tr!("Start over") } else { tr!("New game") }
}

pub fn pause(page: &mut Page<PlayAction>, has_level: bool, is_a_trial: bool, by_pad: bool) {
    let (leave, remark) = match has_level {
        _ if is_a_trial && by_pad => (tr!("Back to the editor"), tr!("Nothing is kept of this game.")),
        _ if is_a_trial => (tr!("Back to the editor"), tr!("T leads back too. Nothing is kept of this game.")),
        true => (tr!("Back to the map"), tr!("Your game is saved after every move.")),
        false => (tr!("Back to the menu"), tr!("Your game is saved after every move.")),
    };
    let parts = [
        button(tr!("Resume"), PlayAction::Resume).primary(true),
        button(restart_label(has_level), PlayAction::Restart),
        button(tr!("Settings"), PlayAction::Settings),
        button(tr!("Help"), PlayAction::Help),
        button(leave, PlayAction::Leave),
        muted(remark, SMALL),
    ];
    page.show(dialog(tr!("Paused"), parts).width(420.0));
    page.suggest(PlayAction::Resume);
    page.shortcut(Command::Back, PlayAction::Resume);
    page.shortcut(Command::Pause, PlayAction::Resume);
    page.shortcut(Command::Help, PlayAction::Help);
}

pub fn give_up(page: &mut Page<PlayAction>, score: i64) {
    let warning = tr!(
        "It ends with {count} point, and cannot be continued."
            | "It ends with {count} points, and cannot be continued.",
        count = score
    );
    let answers =
        [button(tr!("End it"), PlayAction::Restart), button(tr!("Keep playing"), PlayAction::Resume).primary(true)];
    page.show(dialog(tr!("End this game?"), [body(warning, LARGE), row(answers)]).gap(24.0).width(560.0));
    page.suggest(PlayAction::Resume);
    page.shortcut(Command::Back, PlayAction::Pause);
}

impl GoalRow<'_> {
    /// Nothing, if there are no goals.
    pub fn widget(self, with_progress: bool) -> Option<Widget<PlayAction>> {
        let tile = |goal: &GoalProgress| {
            let count = match with_progress {
                false => strong(goal.need, LARGER),
                true if goal.have < goal.need => strong(fraction(goal.have, goal.need), LARGE),
                true => symbol(Symbol::Check, 32.0, GOOD),
            };
            let shown = goal.icon.as_ref().map(|shown| icon(shown, self.rules, 54.0));
            let tile = column(shown).with([count, muted(&goal.label, SMALL)]).gap(0.0);
            tile.in_well().padded(8.0, 8.0).widest(230.0).growing()
        };
        (!self.goals.is_empty()).then(|| flow(self.goals.iter().map(tile)).gap(10.0))
    }
}
