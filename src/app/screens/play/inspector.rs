//! A modder's view of the game: coordinates, one cell, who gave which points, and what scripts print.

use std::collections::VecDeque;

use super::Play;
use super::controls::Action;
use crate::app::ui::Page;
use crate::board::{Layer, Pos};
use crate::engine::Event;
use crate::engine::HudKind;
use crate::script::Game;
use crate::view::palette::{GOLD, INK, MUTED, TEXT};
use crate::view::{Button, Color, Icon, Point, Rect, Style};

const MOST_POINTS: usize = 200;
const MOST_PRINTED: usize = 6;
const MOST_FROM_THE_PANEL: usize = 6;

#[derive(Default)]
pub struct Inspector {
    pub open: bool,
    /// Each wave of a move waits to be asked for.
    pub stepping: bool,
    /// One is waiting now.
    pub is_waiting: bool,
    is_in_move: bool,
    may_step: bool,
    last_move: String,
    wave: u32,
    /// Lines about the last move, each with its points.
    points: VecDeque<(String, i64, Color)>,
    printed: VecDeque<String>,
}

impl Inspector {
    pub fn for_next_game(&self) -> Self {
        Self { open: self.open, stepping: self.stepping, ..Self::default() }
    }

    pub fn begin(&mut self, played: String) {
        (self.last_move, self.wave, self.is_in_move) = (played, 0, true);
        self.points.clear();
    }

    pub fn rest(&mut self) {
        (self.is_in_move, self.is_waiting, self.may_step) = (false, false, false);
    }

    pub fn toggle_stepping(&mut self) {
        (self.stepping, self.is_waiting) = (!self.stepping, false);
    }

    pub fn step(&mut self) {
        (self.may_step, self.is_waiting) = (self.is_in_move, false);
    }

    /// Whether the next wave must wait.
    pub fn holds(&mut self) -> bool {
        self.stepping && self.is_in_move && !std::mem::take(&mut self.may_step)
    }

    pub fn note(&mut self, events: &[Event], game: &Game) {
        let (rules, mut matched) = (game.rules(), String::new());
        for event in events {
            match event {
                Event::Wave(wave) => self.wave = *wave,
                Event::Matched { rule, gem, .. } => {
                    let gem = gem.map(|gem| format!(" {}", rules.gem(gem).name)).unwrap_or_default();
                    matched = format!("{}{gem}", rules.match_rule(*rule).name);
                }
                Event::Scored(award) if award.for_match || award.points != 0 => {
                    let what = match &award.cause {
                        _ if award.for_match => format!("{matched} ×{}", award.cells.len()),
                        Some(cause) => format!("{} ×{}", cause.name(), award.cells.len()),
                        None => "added".to_owned(),
                    };
                    self.points.push_back((format!("wave {}: {what}", self.wave), award.points, TEXT));
                    for (callback, points) in award.credits.iter().map(|(id, points)| (rules.callback(*id), *points)) {
                        let file =
                            |site: &crate::fault::Site| site.to_string().rsplit(['/', '\\']).next().map(str::to_owned);
                        let site = callback.site.as_ref().and_then(file).unwrap_or_default();
                        self.points.push_back((format!("    {}  {site}", callback.name), points, MUTED));
                    }
                }
                _ => {}
            }
        }
        self.printed.extend(game.script().take_printed());
        self.points.drain(..self.points.len().saturating_sub(MOST_POINTS));
        self.printed.drain(..self.printed.len().saturating_sub(MOST_PRINTED));
    }
}

impl Play {
    pub(super) fn inspect(&self, page: &mut Page<Action>) {
        let (unit, layout) = (page.unit, self.scene.layout(page.window));
        if self.inspector.open {
            self.coordinates(page);
            let board = layout.board.inset(-layout.frame - 4.0 * unit);
            let room = match page.is_tall() {
                true => Rect::new(0.0, 0.0, page.window.w, board.y),
                false => Rect::new(0.0, 0.0, board.x, layout.toolbar.y - 4.0 * unit),
            };
            self.report(page, room.inset(6.0 * unit).round());
        }
        if self.inspector.is_waiting {
            let center = Point::new(layout.board.center().x, layout.board.bottom() + layout.frame - 10.0 * unit);
            let look = Button { label: "Go on (N)", icon: Some(Icon::Right), primary: true, ..Button::default() };
            page.button_like(Rect::around(center, 260.0 * unit, 44.0 * unit), look, Action::Step);
        }
    }

    fn coordinates(&self, page: &mut Page<Action>) {
        let layout = self.scene.layout(page.window);
        let style = Style::new((layout.cell * 0.17).max(9.0), TEXT).outlined(INK).left();
        // Small cells have room for one number only, along the edges.
        let label = |pos: Pos| match (layout.cell >= 40.0, pos.x, pos.y) {
            (true, ..) => pos.to_string(),
            (false, index, 0) | (false, 0, index) => (index + 1).to_string(),
            _ => String::new(),
        };
        for pos in self.game().world().board().positions() {
            page.text(&label(pos), layout.cell_rect(pos).inset(2.0).cut_top(style.line_height()), style);
        }
    }

    fn report(&self, page: &mut Page<Action>, plate: Rect) {
        let unit = page.unit;
        page.paint(|canvas, _| {
            canvas.round_rect(plate, 10.0 * unit, INK);
            canvas.round_outline(plate, 10.0 * unit, 1.0, MUTED.alpha(0.6));
        });
        let style = |color| Style::new((17.0 * unit).max(11.0), color).regular().left();
        let height = style(TEXT).line_height();
        let mut facts = plate.inset(12.0 * unit);
        let (world, inspector) = (self.game().world(), &self.inspector);
        let mut lines = vec![(format!("Score {}, seed {}", world.score(), self.session.record().about.seed), GOLD)];
        lines.extend(self.cell_report(page).into_iter().map(|line| (line, TEXT)));
        lines.resize(5, (String::new(), TEXT));
        lines.extend(self.panel_report().into_iter().map(|line| (line, TEXT)));
        lines.extend(inspector.printed.iter().map(|line| (format!("print: {line}"), MUTED)));
        let keys = format!("F3 closes this. F4 {} stepping.", if inspector.stepping { "stops" } else { "starts" });
        page.text(&keys, facts.cut_bottom(height), style(MUTED));
        let mut points = match page.is_tall() {
            true => facts.cut_right(facts.w / 2.0),
            false => facts.cut_bottom(facts.h - (lines.len() as f32 + 0.5) * height),
        };
        for (line, color) in lines.iter().take((facts.h / height) as usize) {
            page.text(line, facts.cut_top(height), style(*color));
        }

        page.text(&format!("Last move: {}", inspector.last_move), points.cut_top(height), style(GOLD));
        let hidden = inspector.points.len().saturating_sub((points.h / height) as usize);
        for (line, amount, color) in inspector.points.iter().skip(hidden) {
            let mut row = points.cut_top(height);
            page.text(&format!("{amount:+}"), row.cut_right(row.w * 0.2), style(*color).right());
            page.text(line, row, style(*color));
        }
    }

    /// What the side panel says, since the inspector lies over it.
    fn panel_report(&self) -> Vec<String> {
        let world = self.game().world();
        let moves = world.moves_left().map(|moves| format!("Moves left: {moves}"));
        let time = world.time_left().map(|millis| format!("Seconds left: {}", millis.div_ceil(1000)));
        let goals = self.scene.goals().iter().map(|goal| format!("{}: {} / {}", goal.label, goal.have, goal.need));
        let items = self.scene.items().iter().filter_map(|item| match &item.kind {
            HudKind::Label { value } => Some(format!("{}: {}", item.text, value.as_ref()?)),
            HudKind::Bar { have, need } => Some(format!("{}: {have} / {need}", item.text)),
            HudKind::Button { .. } => None,
        });
        moves.into_iter().chain(time).chain(goals).chain(items).take(MOST_FROM_THE_PANEL).collect()
    }

    /// The cell under the pointer, or else under the keyboard's cursor.
    fn cell_report(&self, page: &Page<Action>) -> Vec<String> {
        let (world, rules) = (self.game().world(), self.game().rules());
        let pointed = self.scene.marks.cursor.or(self.scene.layout(page.window).cell_at(self.pointer));
        let Some(pos) = pointed.filter(|&pos| world.board().contains(pos)) else {
            return vec!["Point at a cell.".into()];
        };
        let cell = &world.board()[pos];
        let layers = [Layer::Piece, Layer::Floor, Layer::Cover].into_iter().filter_map(|layer| {
            let tile = cell.tile(layer)?;
            let gem = cell.piece.and_then(|piece| piece.gem).filter(|_| layer == Layer::Piece);
            let gem = gem.map(|gem| format!("{} ", rules.gem(gem).name)).unwrap_or_default();
            Some(format!("{}: {gem}{}, hp {}, value {}", layer.name(), rules.kind(tile.kind).name, tile.hp, tile.value))
        });
        [format!("Cell {pos}:  {}", rules.legend.write_cell(cell))].into_iter().chain(layers).collect()
    }
}
