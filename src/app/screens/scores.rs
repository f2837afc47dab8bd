//! High scores, and the replays of the best and the latest games.

use std::time::Duration;

use super::viewer::Viewer;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::{Shell, now};
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::store::{PLACES, Replay};
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::Symbol;
use crate::view::palette::{GOLD, TEXT};
use crate::wording::ago;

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
    WatchBest,
    WatchLatest,
    Back,
}

impl ScoreTable {
    fn name(&self) -> Phrase {
        let Replay { title, level, .. } = &self.latest;
        let level = level.as_ref().map(|level| tr!("level {id}", id = Phrase::verbatim(level)));
        Phrase::joined("  ·  ", [title.into(), level.unwrap_or_default()])
    }

    fn row(&self) -> [Widget<ScoresAction>; 2] {
        let score = self.best.as_ref().unwrap_or(&self.latest).score.score;
        [strong(self.name(), MEDIUM).left().growing(), muted(score, MEDIUM)]
    }

    fn details(&self, shell: &Shell) -> Vec<Widget<ScoresAction>> {
        let scores = shell.store.high_scores(&self.latest.rules, self.latest.level.as_deref());
        let line = |place: usize| {
            let mut line = row([muted(tr!("{place}.", place = place + 1), MEDIUM).right().width(34.0)]);
            if place.is_multiple_of(2) {
                line = line.on_surface(Surface::Plate { fill: TEXT.alpha(0.06), rim: TEXT.alpha(0.0) });
            }
            let line = line.padded(10.0, 0.0).height(44.0);
            let Some(score) = scores.get(place) else { return line.with([space()]) };
            let when = ago(now().as_secs().saturating_sub(Duration::from_millis(score.when).as_secs()));
            let cells = [
                strong(score.score, LARGE).colored(if *score == self.latest.score { GOLD } else { TEXT }),
                muted(tr!("{count} move" | "{count} moves", count = score.moves), SMALL),
                muted(when, SMALL),
            ];
            line.with(cells.map(|cell| cell.right().fitting(TextFit::Squeezes).share(1.0)))
        };
        let table = if scores.is_empty() {
            muted(tr!("Games with a given board, or whose scripts were edited in play, are not ranked."), MEDIUM)
        } else {
            column((0..PLACES).map(line)).gap(0.0)
        };
        vec![heading(self.name(), SUBTITLE), table]
    }
}

impl Screen for ScoresScreen {
    type Action = ScoresAction;

    fn name(&self) -> Phrase {
        tr!("Scores")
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
        let title = tr!("Scores and replays");
        shell.backdrop(page);
        let Some(chosen) = self.tables.get(self.chosen) else {
            let words = body(tr!("Finish a game, and its score and its replay are kept here."), LARGE);
            page.show(
                dialog(title, [picture("icons/score.svg", 130.0), words, way_back(ScoresAction::Back)])
                    .gap(22.0)
                    .width(600.0),
            );
            return page.shortcut(Command::Back, ScoresAction::Back);
        };
        let row = |(index, table): (usize, &ScoreTable)| {
            list_row(table.row(), index == self.chosen, ScoresAction::Choose(index))
        };
        let buttons = vec![
            marked_button(Symbol::Play, tr!("Best game"), ScoresAction::WatchBest).disabled(chosen.best.is_none()),
            marked_button(Symbol::Play, tr!("Latest game"), ScoresAction::WatchLatest),
        ];
        let rows = self.tables.iter().enumerate().map(row).collect();
        Browser { title, rows, details: chosen.details(shell), buttons, back: ScoresAction::Back }.show(page);
        page.suggest(ScoresAction::Choose(self.chosen));
    }

    fn point_at(&mut self, action: &ScoresAction) {
        if let ScoresAction::Choose(index) = action {
            self.chosen = *index;
        }
    }

    fn act(&mut self, action: ScoresAction, shell: &mut Shell) -> Navigation {
        let replay = match action {
            ScoresAction::Choose(index) => {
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
