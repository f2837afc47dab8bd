//! High scores by mode and by level, and the replays of the best and the latest games.

use std::rc::Rc;
use std::time::Duration;

use super::viewer::Viewer;
use crate::app::mode::{MOD_ICON, Mode};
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

const MOST_STARS_SHOWN: u32 = 5;
/// In units.
const EMBLEM: f32 = 42.0;

/// Lists the modes that have been played, the latest first, or else the levels of one.
#[derive(Default)]
pub struct ScoresScreen {
    /// The key of that one.
    levels_of: Option<String>,
    rows: Vec<ScoreRow>,
    chosen: usize,
}

/// A mode or a level.
struct ScoreRow {
    name: Phrase,
    /// A mode's picture.
    emblem: Option<Artwork>,
    /// One for each level that has been played, the latest first.
    tables: Vec<ScoreTable>,
}

struct ScoreTable {
    /// Of its level.
    name: Phrase,
    latest: Replay,
    best: Option<Replay>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ScoresAction {
    Choose(usize),
    Levels,
    WatchBest,
    WatchLatest,
    Back,
}

impl ScoreTable {
    fn score(&self) -> i64 {
        self.best.as_ref().unwrap_or(&self.latest).score.score
    }

    fn places(&self, shell: &Shell) -> Widget<ScoresAction> {
        let scores = shell.store.high_scores(&self.latest.rules, self.latest.level.as_deref());
        if scores.is_empty() {
            return muted(
                tr!("Games with a given board, or whose scripts were edited in play, are not ranked."),
                MEDIUM,
            );
        }
        let line = |place: usize| {
            let line = striped(place).with([muted(tr!("{place}.", place = place + 1), MEDIUM).right().width(34.0)]);
            let Some(score) = scores.get(place) else { return line.with([space()]) };
            let when = ago(now().as_secs().saturating_sub(Duration::from_millis(score.when).as_secs()));
            let cells = [
                strong(score.score, LARGE).colored(if *score == self.latest.score { GOLD } else { TEXT }),
                muted(tr!("{count} move" | "{count} moves", count = score.moves), SMALL),
                muted(when, SMALL),
            ];
            line.with(cells.map(|cell| cell.right().fitting(TextFit::Squeezes).share(1.0)))
        };
        column((0..PLACES).map(line)).gap(0.0)
    }

    /// One line about its level.
    fn summary(&self, number: usize, shell: &Shell) -> Widget<ScoresAction> {
        let level = self.latest.level.as_deref().unwrap_or_default();
        let earned = shell.store.progress(&self.latest.rules, level).stars.min(MOST_STARS_SHOWN);
        let stars = row((0..earned).map(|_| star(true, 24.0))).gap(0.0);
        let score = strong(self.score(), MEDIUM).right().widths(84.0, 200.0);
        striped(number).with([strong(&self.name, MEDIUM).left().growing(), stars, score])
    }
}

fn striped(number: usize) -> Widget<ScoresAction> {
    let fill = TEXT.alpha(if number.is_multiple_of(2) { 0.06 } else { 0.0 });
    row([]).on_surface(Surface::Plate { fill, rim: TEXT.alpha(0.0) }).padded(10.0, 0.0).height(44.0)
}

impl ScoresScreen {
    fn has_levels(&self, row: &ScoreRow) -> bool {
        self.levels_of.is_none() && row.tables.iter().any(|table| table.latest.level.is_some())
    }

    fn line(&self, index: usize, shell: &Shell) -> Widget<ScoresAction> {
        let listed = &self.rows[index];
        let figure = match self.has_levels(listed) {
            true => row([star(true, 24.0), muted(shell.store.stars(&listed.tables[0].latest.rules), MEDIUM)]).gap(4.0),
            false => muted(listed.tables[0].score(), MEDIUM),
        };
        let emblem = listed.emblem.clone().map(|emblem| artwork(emblem, EMBLEM));
        list_row(emblem, index == self.chosen, ScoresAction::Choose(index))
            .with([strong(&listed.name, MEDIUM).left().growing(), figure])
    }

    fn details(&self, chosen: &ScoreRow, shell: &Shell) -> Vec<Widget<ScoresAction>> {
        let name = heading(&chosen.name, SUBTITLE);
        if !self.has_levels(chosen) {
            return vec![name, chosen.tables[0].places(shell)];
        }
        let recent = (0..PLACES - 1).map(|number| match chosen.tables.get(number) {
            Some(table) => table.summary(number, shell),
            None => striped(number).with([space()]),
        });
        vec![name, muted(tr!("The levels that you played last"), SMALL), column(recent).gap(0.0)]
    }

    fn buttons(&self, chosen: &ScoreRow) -> Vec<Widget<ScoresAction>> {
        let first = match self.has_levels(chosen) {
            true => button(tr!("All levels"), ScoresAction::Levels),
            false => marked_button(Symbol::Play, tr!("Best game"), ScoresAction::WatchBest)
                .disabled(chosen.tables[0].best.is_none()),
        };
        vec![first, marked_button(Symbol::Play, tr!("Latest game"), ScoresAction::WatchLatest)]
    }
}

fn mode_of(key: &str, shell: &Shell) -> Option<Rc<Mode>> {
    Mode::load_from(&shell.sources_of(key)?).ok()
}

/// A mod may have kept the title of the mode that it builds on.
fn name_of(replay: &Replay, all: &[Replay], shell: &Shell) -> Phrase {
    let has_namesake = all.iter().any(|other| other.title == replay.title && other.rules != replay.rules);
    match has_namesake && !shell.store.is_shipped(&replay.rules) {
        true => tr!("{title} (mod)", title = &replay.title),
        false => Phrase::from(&replay.title),
    }
}

/// Each with the place of its level in its mode. A mod that is gone has only the ids of its levels.
fn tables_of(key: &str, mode: Option<&Mode>, replays: &[Replay]) -> Vec<(Option<usize>, ScoreTable)> {
    let own = || replays.iter().filter(|replay| replay.rules == key);
    let table = |latest: &Replay| {
        let place = mode.zip(latest.level.as_ref()).and_then(|(mode, id)| mode.rules.place_of(id));
        let name = match (mode.zip(place), &latest.level) {
            (Some((mode, place)), _) => mode.level_name(place),
            (None, Some(id)) => tr!("Level {id}", id = Phrase::verbatim(id)),
            (None, None) => Phrase::from(&latest.title),
        };
        let best = own().find(|other| other.best && other.level == latest.level).cloned();
        (place, ScoreTable { name, latest: latest.clone(), best })
    };
    own().filter(|replay| replay.latest).map(table).collect()
}

impl Screen for ScoresScreen {
    type Action = ScoresAction;

    fn name(&self) -> Phrase {
        if self.levels_of.is_some() { tr!("Scores by level") } else { tr!("Scores") }
    }

    fn enter(&mut self, shell: &mut Shell) {
        let replays = shell.store.replays();
        self.rows.clear();
        if let Some(key) = &self.levels_of {
            let mut tables = tables_of(key, mode_of(key, shell).as_deref(), &replays);
            tables.sort_by_key(|(place, _)| place.unwrap_or(usize::MAX));
            let row =
                |(_, table): (_, ScoreTable)| ScoreRow { name: table.name.clone(), emblem: None, tables: vec![table] };
            self.rows.extend(tables.into_iter().map(row));
            return;
        }
        for replay in replays.iter().filter(|replay| replay.latest) {
            if self.rows.iter().all(|row| row.tables[0].latest.rules != replay.rules) {
                let mode = mode_of(&replay.rules, shell);
                let emblem = mode.as_ref().and_then(|mode| mode.emblem());
                let tables = tables_of(&replay.rules, mode.as_deref(), &replays);
                self.rows.push(ScoreRow {
                    name: name_of(replay, &replays, shell),
                    emblem: emblem.or_else(|| Some(Artwork::File(MOD_ICON.into()))),
                    tables: tables.into_iter().map(|(_, table)| table).collect(),
                });
            }
        }
    }

    fn page(&mut self, page: &mut Page<ScoresAction>, shell: &Shell) {
        let title = tr!("Scores and replays");
        shell.backdrop(page);
        let Some(chosen) = self.rows.get(self.chosen) else {
            let words = body(tr!("Finish a game, and its score and its replay are kept here."), LARGE);
            page.show(
                dialog(title, [picture("icons/score.svg", 130.0), words, way_back(ScoresAction::Back)])
                    .gap(22.0)
                    .width(600.0),
            );
            return page.shortcut(Command::Back, ScoresAction::Back);
        };
        let title = if self.levels_of.is_some() { Phrase::from(&chosen.tables[0].latest.title) } else { title };
        let rows = (0..self.rows.len()).map(|index| self.line(index, shell)).collect();
        let (details, buttons) = (self.details(chosen, shell), self.buttons(chosen));
        Browser { title, rows, details, buttons, back: ScoresAction::Back }.show(page);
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
            ScoresAction::Levels => {
                let levels_of = Some(self.rows[self.chosen].tables[0].latest.rules.clone());
                return Navigation::open(Self { levels_of, ..Self::default() });
            }
            ScoresAction::Back => return Navigation::Back,
            ScoresAction::WatchBest => self.rows[self.chosen].tables[0].best.as_ref(),
            ScoresAction::WatchLatest => Some(&self.rows[self.chosen].tables[0].latest),
        };
        let Some(replay) = replay else { return Navigation::Stay };
        let viewer = shell.store.open_replay(replay).and_then(|record| {
            let assets = shell.assets_for(&record);
            Viewer::new(record, assets.as_ref())
        });
        Navigation::try_open(viewer, shell)
    }
}
