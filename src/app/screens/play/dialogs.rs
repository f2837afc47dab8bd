//! What lies over the board before a game, and while it is paused.

use super::Play;
use super::controls::Action;
use crate::app::input::Key;
use crate::app::shell::Shell;
use crate::app::ui::Page;
use crate::engine::GoalProgress;
use crate::view::palette::{GOOD, PALE_GOLD};
use crate::view::{Icon, Rect, Style, draw_icon};
use crate::wording::{counted, grouped};

/// The height of a row of goals, in units.
pub const GOALS: f32 = 132.0;
const MOST_GOALS: usize = 5;

impl Play {
    pub(super) fn intro(&self, page: &mut Page<Action>, shell: &Shell, resumed: bool) {
        let (unit, rules, goals) = (page.unit, &self.mode.rules, self.scene.goals());
        let teaching = self.level().map_or(&rules.description, |level| &rules.levels[level].hint);
        let icon = rules.icon.as_deref().filter(|_| goals.is_empty() || self.level().is_none());
        let part = |is_there: bool, height: f32| if is_there { height } else { 0.0 };
        let parts = [part(icon.is_some(), 136.0), part(!teaching.is_empty(), 104.0), part(!goals.is_empty(), GOALS)];
        page.dim(self.scene.layout(page.window).board);
        let mut room = page.panel(&self.title(), 620.0, 250.0 + parts.iter().sum::<f32>());
        let mut footer = page.back(&mut room, Action::Leave);
        let [emblem, text, row] = parts.map(|height| room.cut_top(height * unit));
        icon.into_iter().for_each(|icon| page.picture(icon, emblem));
        page.paragraph(teaching, text.pad(0.0, 4.0 * unit), page.body(23.0));
        self.goal_row(page, row, goals, resumed);
        page.text(&self.terms(shell, resumed).join("   ·   "), room, Style::new(23.0 * unit, PALE_GOLD));
        if resumed {
            let label = match self.level() {
                _ if self.is_of_an_earlier_day() => "Today's board",
                Some(_) => "Start over",
                None => "New game",
            };
            page.button(footer.cut_left(footer.w / 2.0 - 7.0 * unit), label, Action::Restart);
            footer.cut_left(14.0 * unit);
        }
        page.shortcut(Key::Function(1), Action::Help);
        page.primary(footer, if resumed { "Continue" } else { "Play" }, Action::Resume);
    }

    /// The limits of the game, and the score to beat.
    fn terms(&self, shell: &Shell, resumed: bool) -> Vec<String> {
        let (world, about) = (self.game().world(), &self.session.record().about);
        let left = if resumed { " left" } else { "" };
        let best = shell.store.high_scores(&about.rules, about.level.as_deref()).first();
        let terms = [
            (resumed && self.is_of_an_earlier_day()).then(|| "An earlier day".to_owned()),
            resumed.then(|| format!("Score {}", grouped(world.score()))),
            world.moves_left().map(|moves| counted(moves as usize, "move") + left),
            world.time_left().map(|millis| counted(millis.div_ceil(1000) as usize, "second") + left),
            best.map(|best| format!("Best {}", grouped(best.score))),
        ];
        terms.into_iter().flatten().collect()
    }

    pub(super) fn goal_row(&self, page: &mut Page<Action>, row: Rect, goals: &[GoalProgress], with_progress: bool) {
        let (unit, count) = (page.unit, goals.len().min(MOST_GOALS));
        let row = Rect::around(row.center(), row.w.min(count as f32 * 230.0 * unit), row.h - 8.0 * unit);
        for (place, goal) in row.columns(count, 10.0 * unit).zip(goals) {
            page.well(place);
            let mut inside = place.inset(8.0 * unit);
            page.text(&goal.label, inside.cut_bottom(24.0 * unit), page.aside(18.0));
            if let Some(icon) = &goal.icon {
                let rect = inside.cut_top(54.0 * unit);
                let rect = Rect::around(rect.center(), rect.h, rect.h);
                page.paint(|canvas, kit| draw_icon(canvas, kit, &self.mode.rules, icon, rect));
            }
            if !with_progress {
                page.text(&grouped(goal.need), inside, page.strong(26.0));
            } else if goal.have < goal.need {
                page.text(&format!("{} / {}", grouped(goal.have), grouped(goal.need)), inside, page.strong(24.0));
            } else {
                page.paint(|canvas, kit| kit.icon(canvas, Icon::Check, inside, GOOD));
            }
        }
    }

    pub(super) fn give_up(&self, page: &mut Page<Action>) {
        page.dim(self.scene.layout(page.window).board);
        let mut room = page.panel("End this game?", 560.0, 300.0);
        let mut footer = page.footer(&mut room);
        let score = grouped(self.game().world().score());
        page.paragraph(&format!("It ends with {score} points, and cannot be continued."), room, page.body(23.0));
        page.button(footer.cut_left(footer.w / 2.0 - 7.0 * page.unit), "End it", Action::Restart);
        footer.cut_left(14.0 * page.unit);
        page.primary(footer, "Keep playing", Action::Resume);
        page.shortcut(Key::Escape, Action::Pause);
    }

    /// Whether the rules deal by the date, and would now deal another game.
    pub(super) fn is_of_an_earlier_day(&self) -> bool {
        self.mode.rules.seed_by_date && self.session.record().about.seed != Self::seed(&self.mode.rules)
    }

    pub(super) fn pause(&self, page: &mut Page<Action>) {
        let (unit, has_level) = (page.unit, self.level().is_some());
        page.dim(self.scene.layout(page.window).board);
        let mut room = page.panel("Paused", 420.0, 520.0);
        let mut row = || room.cut_top(73.0 * unit).pad(0.0, 6.0 * unit);
        page.primary(row(), "Resume", Action::Resume);
        page.button(row(), if has_level { "Start over" } else { "New game" }, Action::Restart);
        page.button(row(), "Settings", Action::Settings);
        page.button(row(), "Help", Action::Help);
        page.button(row(), if has_level { "Back to the map" } else { "Back to the menu" }, Action::Leave);
        page.text("Your game is saved after every move.", room, page.aside(18.0));
        page.shortcut(Key::Escape, Action::Resume);
        page.shortcut(Key::Char('p'), Action::Resume);
        page.shortcut(Key::Function(1), Action::Help);
    }
}
