//! What lies over the board before a game, and while it is paused. Each is a function of plain data.

use super::action::PlayAction;
use crate::engine::GoalProgress;
use crate::platform::Command;
use crate::rules::Rules;
use crate::ui::Page;
use crate::view::palette::{GOOD, PALE_GOLD};
use crate::view::{Rect, Style, Symbol, draw_icon};
use crate::wording::{counted, grouped};

const MOST_GOALS: usize = 5;

// In units.
pub const GOALS_HEIGHT: f32 = 132.0;
const GOAL_WIDTH: f32 = 230.0;
const INTRO_WIDTH: f32 = 620.0;
/// With only its heading, its terms and its buttons.
const BARE_INTRO_HEIGHT: f32 = 250.0;
const ICON_HEIGHT: f32 = 136.0;
const TEACHING_HEIGHT: f32 = 104.0;
const PAUSE_ROW_HEIGHT: f32 = 73.0;

#[derive(Clone, Copy)]
pub struct GoalRow<'a> {
    pub goals: &'a [GoalProgress],
    /// For drawing their icons.
    pub rules: &'a Rules,
}

pub struct Intro<'a> {
    pub title: String,
    pub teaching: &'a str,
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

pub fn intro(page: &mut Page<PlayAction>, board: Rect, intro: &Intro) {
    let unit = page.unit;
    let resumed = intro.saved_score.is_some();
    let heights = [
        if intro.icon.is_some() { ICON_HEIGHT } else { 0.0 },
        if intro.teaching.is_empty() { 0.0 } else { TEACHING_HEIGHT },
        if intro.goals.goals.is_empty() { 0.0 } else { GOALS_HEIGHT },
    ];
    page.dim(board);
    let mut room = page.panel(&intro.title, INTRO_WIDTH, BARE_INTRO_HEIGHT + heights.iter().sum::<f32>());
    let mut footer = page.back(&mut room, PlayAction::Leave);
    let [emblem, text, row] = heights.map(|height| room.cut_top(height * unit));
    if let Some(icon) = intro.icon {
        page.picture(icon, emblem);
    }
    page.paragraph(intro.teaching, text.pad(0.0, 4.0 * unit), page.body(23.0));
    intro.goals.describe(page, row, resumed);
    page.text(&terms(intro).join("   ·   "), room, Style::new(23.0 * unit, PALE_GOLD));
    if resumed {
        let label = if intro.is_of_an_earlier_day { "Today's board" } else { restart_label(intro.has_level) };
        page.button(page.left_half(&mut footer), label, PlayAction::Restart);
    }
    page.shortcut(Command::Help, PlayAction::Help);
    page.primary(footer, if resumed { "Continue" } else { "Play" }, PlayAction::Resume);
}

/// The limits of the game, and the score to beat.
fn terms(intro: &Intro) -> Vec<String> {
    let left = if intro.saved_score.is_some() { " left" } else { "" };
    let terms = [
        intro.is_of_an_earlier_day.then(|| "An earlier day".to_owned()),
        intro.saved_score.map(|score| format!("Score {}", grouped(score))),
        intro.moves.map(|moves| counted(moves as usize, "move") + left),
        intro.seconds.map(|seconds| counted(seconds as usize, "second") + left),
        intro.best.map(|best| format!("Best {}", grouped(best))),
    ];
    terms.into_iter().flatten().collect()
}

fn restart_label(has_level: bool) -> &'static str {
    if has_level { "Start over" } else { "New game" }
}

pub fn pause(page: &mut Page<PlayAction>, board: Rect, has_level: bool) {
    let unit = page.unit;
    page.dim(board);
    let mut room = page.panel("Paused", 420.0, 520.0);
    let mut row = || room.cut_top(PAUSE_ROW_HEIGHT * unit).pad(0.0, 6.0 * unit);
    page.primary(row(), "Resume", PlayAction::Resume);
    page.button(row(), restart_label(has_level), PlayAction::Restart);
    page.button(row(), "Settings", PlayAction::Settings);
    page.button(row(), "Help", PlayAction::Help);
    page.button(row(), if has_level { "Back to the map" } else { "Back to the menu" }, PlayAction::Leave);
    page.text("Your game is saved after every move.", room, page.muted(18.0));
    page.shortcut(Command::Back, PlayAction::Resume);
    page.shortcut(Command::Pause, PlayAction::Resume);
    page.shortcut(Command::Help, PlayAction::Help);
}

pub fn give_up(page: &mut Page<PlayAction>, board: Rect, score: i64) {
    page.dim(board);
    let mut room = page.panel("End this game?", 560.0, 300.0);
    let mut footer = page.footer(&mut room);
    let warning = format!("It ends with {} points, and cannot be continued.", grouped(score));
    page.paragraph(&warning, room, page.body(23.0));
    page.button(page.left_half(&mut footer), "End it", PlayAction::Restart);
    page.primary(footer, "Keep playing", PlayAction::Resume);
    page.shortcut(Command::Back, PlayAction::Pause);
}

impl GoalRow<'_> {
    pub fn describe(self, page: &mut Page<PlayAction>, row: Rect, with_progress: bool) {
        let unit = page.unit;
        let count = self.goals.len().min(MOST_GOALS);
        let row = Rect::around(row.center(), row.w.min(count as f32 * GOAL_WIDTH * unit), row.h - 8.0 * unit);
        for (place, goal) in row.columns(count, 10.0 * unit).zip(self.goals) {
            page.well(place);
            let mut inside = place.inset(8.0 * unit);
            page.text(&goal.label.english(), inside.cut_bottom(24.0 * unit), page.muted(18.0));
            if let Some(icon) = &goal.icon {
                let rect = inside.cut_top(54.0 * unit);
                let rect = Rect::around(rect.center(), rect.h, rect.h);
                page.paint(|canvas, kit| draw_icon(canvas, kit, self.rules, icon, rect));
            }
            if !with_progress {
                page.text(&grouped(goal.need), inside, page.strong(26.0));
            } else if goal.have < goal.need {
                page.text(&format!("{} / {}", grouped(goal.have), grouped(goal.need)), inside, page.strong(24.0));
            } else {
                page.paint(|canvas, kit| kit.symbol(canvas, Symbol::Check, inside, GOOD));
            }
        }
    }
}
