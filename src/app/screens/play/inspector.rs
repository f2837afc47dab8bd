//! A modder's view of the game: coordinates, one cell, who gave which points, and what scripts print.

use super::action::PlayAction;
use super::clock::seconds_shown;
use super::move_log::MoveLog;
use crate::board::{Layer, Pos};
use crate::engine::{ItemKind, World};
use crate::ui::Page;
use crate::view::palette::{GOLD, INK, MUTED, TEXT};
use crate::view::{Button, Point, Rect, Scene, ScreenLayout, Style, Symbol};

const MOST_FROM_THE_PANEL: usize = 6;
/// The score, the cell and its three layers. Their room is kept, so that the lines under them stay still.
const TOP_LINES: usize = 5;
/// In pixels. A smaller cell has room for one number only.
const SMALLEST_LABELLED_CELL: f32 = 40.0;
const SMALLEST_LABEL: f32 = 9.0;
const SMALLEST_TEXT: f32 = 11.0;

pub struct Inspector<'a> {
    pub world: &'a World,
    pub scene: &'a Scene,
    pub log: &'a MoveLog,
    pub seed: u64,
    /// Under the keyboard's cursor, or else under the pointer.
    pub cell: Option<Pos>,
    pub is_stepping: bool,
}

/// On the foot of the board, while a move is held.
pub fn next_wave_button(page: &mut Page<PlayAction>, layout: &ScreenLayout) {
    let unit = page.unit;
    let center = Point::new(layout.board.center().x, layout.board.bottom() + layout.frame - 10.0 * unit);
    let button = Button { label: "Go on (N)", symbol: Some(Symbol::Right), primary: true, ..Button::default() };
    page.button_like(Rect::around(center, 260.0 * unit, 44.0 * unit), button, PlayAction::NextWave);
}

impl Inspector<'_> {
    pub fn describe(&self, page: &mut Page<PlayAction>) {
        let unit = page.unit;
        let layout = self.scene.layout(page.window);
        self.coordinates(page);
        let board = layout.board.inset(-layout.frame - 4.0 * unit);
        let room = if page.is_tall() {
            Rect::new(0.0, 0.0, page.window.w, board.y)
        } else {
            Rect::new(0.0, 0.0, board.x, layout.toolbar.y - 4.0 * unit)
        };
        self.report(page, room.inset(6.0 * unit).round());
    }

    fn coordinates(&self, page: &mut Page<PlayAction>) {
        let layout = self.scene.layout(page.window);
        let style = Style::new((layout.cell * 0.17).max(SMALLEST_LABEL), TEXT).outlined(INK).left();
        // Small cells are numbered along the edges only.
        let label = |pos: Pos| match (layout.cell >= SMALLEST_LABELLED_CELL, pos.x, pos.y) {
            (true, ..) => pos.to_string(),
            (false, index, 0) | (false, 0, index) => (index + 1).to_string(),
            _ => String::new(),
        };
        for pos in self.world.board().positions() {
            page.text(&label(pos), layout.cell_rect(pos).inset(2.0).cut_top(style.line_height()), style);
        }
    }

    fn report(&self, page: &mut Page<PlayAction>, plate: Rect) {
        let unit = page.unit;
        page.paint(|canvas, _| {
            canvas.round_rect(plate, 10.0 * unit, INK);
            canvas.round_outline(plate, 10.0 * unit, 1.0, MUTED.alpha(0.6));
        });
        let style = |color| Style::new((17.0 * unit).max(SMALLEST_TEXT), color).regular().left();
        let height = style(TEXT).line_height();
        let mut facts = plate.inset(12.0 * unit);

        let mut lines = vec![(format!("Score {}, seed {}", self.world.score(), self.seed), GOLD)];
        lines.extend(self.cell_report().into_iter().map(|line| (line, TEXT)));
        lines.resize(TOP_LINES, (String::new(), TEXT));
        lines.extend(self.panel_report().into_iter().map(|line| (line, TEXT)));
        lines.extend(self.log.printed.iter().map(|line| (format!("print: {line}"), MUTED)));
        let keys = format!("F3 closes this. F4 {} stepping.", if self.is_stepping { "stops" } else { "starts" });
        page.text(&keys, facts.cut_bottom(height), style(MUTED));
        let mut points = if page.is_tall() {
            facts.cut_right(facts.w / 2.0)
        } else {
            facts.cut_bottom(facts.h - (lines.len() as f32 + 0.5) * height)
        };
        for (line, color) in lines.iter().take((facts.h / height) as usize) {
            page.text(line, facts.cut_top(height), style(*color));
        }

        page.text(&format!("Last move: {}", self.log.last_move), points.cut_top(height), style(GOLD));
        let hidden = self.log.points.len().saturating_sub((points.h / height) as usize);
        for line in self.log.points.iter().skip(hidden) {
            let color = if line.is_credit { MUTED } else { TEXT };
            let mut row = points.cut_top(height);
            page.text(&format!("{:+}", line.points), row.cut_right(row.w * 0.2), style(color).right());
            page.text(&line.text, row, style(color));
        }
    }

    /// What the side panel says, since the inspector lies over it.
    fn panel_report(&self) -> Vec<String> {
        let world = self.world;
        let moves = world.moves_left().map(|moves| format!("Moves left: {moves}"));
        let time = world.time_left().map(|millis| format!("Seconds left: {}", seconds_shown(millis)));
        let goals =
            self.scene.goals().iter().map(|goal| format!("{}: {} / {}", goal.label.english(), goal.have, goal.need));
        let items = self.scene.items().iter().filter_map(|item| match &item.kind {
            ItemKind::Label { text, value, .. } => Some(format!("{}: {}", text.english(), value.as_ref()?.english())),
            ItemKind::Bar { text, have, need, .. } => Some(format!("{}: {have} / {need}", text.english())),
            _ => None,
        });
        moves.into_iter().chain(time).chain(goals).chain(items).take(MOST_FROM_THE_PANEL).collect()
    }

    fn cell_report(&self) -> Vec<String> {
        let world = self.world;
        let rules = world.rules();
        let Some(pos) = self.cell.filter(|&pos| world.board().contains(pos)) else {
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
