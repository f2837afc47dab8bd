//! High scores, and the replays of the best and the latest games.

use std::time::Duration;

use super::viewer::Viewer;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::{Shell, now};
use crate::store::{PLACES, Replay};
use crate::ui::{Browser, Page, Pager};
use crate::view::palette::{GOLD, TEXT};
use crate::view::{Button, Rect, Style, Symbol};
use crate::wording::{ago, counted, grouped};

#[derive(Default)]
pub struct ScoresScreen {
    /// One for each mod and level, the one played last first.
    tables: Vec<ScoreTable>,
    chosen: usize,
}

struct ScoreTable {
    latest: Replay,
    best: Option<Replay>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ScoresAction {
    Choose(usize),
    Turn(usize),
    WatchBest,
    WatchLatest,
    Back,
}

impl ScoreTable {
    fn name(&self) -> String {
        let Replay { title, level, .. } = &self.latest;
        level.as_ref().map_or_else(|| title.clone(), |level| format!("{title}  ·  level {level}"))
    }

    fn details(&self, page: &mut Page<ScoresAction>, shell: &Shell, mut room: Rect) {
        let unit = page.unit;
        let buttons = [
            ("Best game", ScoresAction::WatchBest, self.best.is_none()),
            ("Latest game", ScoresAction::WatchLatest, false),
        ];
        for (place, (label, action, disabled)) in page.footer(&mut room).columns(2, 12.0 * unit).zip(buttons) {
            page.button_like(
                place,
                Button { label, symbol: Some(Symbol::Play), disabled, ..Button::default() },
                action,
            );
        }
        page.well(room);
        room = room.pad(20.0 * unit, 12.0 * unit);
        page.text(&self.name(), room.cut_top(48.0 * unit), Style::heading(30.0 * unit));
        let scores = shell.store.high_scores(&self.latest.rules, self.latest.level.as_deref());
        if scores.is_empty() {
            let why = "Games with a given board, or whose scripts were edited in play, are not ranked.";
            return page.paragraph(why, room, page.muted(21.0));
        }
        let height = room.h / PLACES as f32;
        for place in 0..PLACES {
            let mut row = room.cut_top(height);
            if place % 2 == 0 {
                page.paint(|canvas, _| canvas.round_rect(row.pad(-8.0 * unit, 0.0), 8.0 * unit, TEXT.alpha(0.06)));
            }
            page.text(&format!("{}.", place + 1), row.cut_left(34.0 * unit), page.muted(20.0).right());
            let Some(score) = scores.get(place) else { continue };
            let color = if *score == self.latest.score { GOLD } else { TEXT };
            page.text(&grouped(score.score), row.cut_left(row.w * 0.28), Style::new(23.0 * unit, color).right());
            let when = ago(now().as_secs().saturating_sub(Duration::from_millis(score.when).as_secs()));
            page.text(&when, row.cut_right(row.w * 0.5), page.muted(19.0).right());
            page.text(&counted(score.moves, "move"), row, page.muted(19.0).right());
        }
    }
}

impl Screen for ScoresScreen {
    type Action = ScoresAction;

    fn name(&self) -> String {
        "Scores".into()
    }

    fn enter(&mut self, shell: &mut Shell) {
        let replays = shell.store.replays();
        let table = |latest: &Replay| {
            let is_best = |other: &&Replay| other.best && other.rules == latest.rules && other.level == latest.level;
            ScoreTable { latest: latest.clone(), best: replays.iter().find(is_best).cloned() }
        };
        self.tables = replays.iter().filter(|replay| replay.latest).map(table).collect();
    }

    fn page(&mut self, page: &mut Page<ScoresAction>, shell: &Shell) {
        let unit = page.unit;
        shell.backdrop(page);
        let Some(chosen) = self.tables.get(self.chosen) else {
            let mut room = page.panel("Scores and replays", 600.0, 440.0);
            page.back(&mut room, ScoresAction::Back);
            page.picture("icons/score.svg", room.cut_top(130.0 * unit));
            return page.paragraph("Finish a game, and its score and its replay are kept here.", room, page.body(24.0));
        };
        let room = page.panel("Scores and replays", 1000.0, if page.is_tall() { 1020.0 } else { 740.0 });
        let Browser { list, details, page_buttons } = page.browser(room, ScoresAction::Back);
        let pager = Pager::new(self.tables.len(), self.chosen, list, 60.0 * unit);
        for index in pager.shown.clone() {
            let table = &self.tables[index];
            page.row(pager.row(index), index == self.chosen, ScoresAction::Choose(index));
            let mut inside = pager.row(index).pad(16.0 * unit, 0.0);
            let score = grouped(table.best.as_ref().unwrap_or(&table.latest).score.score);
            page.text(&score, inside.cut_right(100.0 * unit), page.muted(20.0).right());
            page.text(&table.name(), inside, page.strong(22.0).left());
        }
        page.suggest(ScoresAction::Choose(self.chosen));
        chosen.details(page, shell, details);
        pager.buttons(page, page_buttons, ScoresAction::Turn);
    }

    fn point_at(&mut self, action: &ScoresAction) {
        if let ScoresAction::Choose(index) = action {
            self.chosen = *index;
        }
    }

    fn act(&mut self, action: ScoresAction, shell: &mut Shell) -> Navigation {
        let replay = match action {
            ScoresAction::Choose(index) | ScoresAction::Turn(index) => {
                self.chosen = index;
                return Navigation::Stay;
            }
            ScoresAction::Back => return Navigation::Back,
            ScoresAction::WatchBest => self.tables[self.chosen].best.as_ref(),
            ScoresAction::WatchLatest => Some(&self.tables[self.chosen].latest),
        };
        let Some(replay) = replay else { return Navigation::Stay };
        let viewer = shell.store.open_replay(replay).and_then(|record| {
            let assets = shell.assets_for(&record);
            Viewer::new(record, assets.as_ref())
        });
        Navigation::try_open(viewer, shell)
    }
}
