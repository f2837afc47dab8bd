//! A modder's view of the game: coordinates, one cell, who gave which points, and what scripts print.

use super::action::PlayAction;
use super::clock::seconds_shown;
use super::move_log::MoveLog;
use crate::board::{Layer, Pos};
use crate::engine::{Item, ItemKind, World};
use crate::language::{Phrase, tr};
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::{GOLD, INK, MUTED, TEXT};
use crate::view::{Color, Point, Rect, Scene, ScreenLayout, Style, Symbol};

const MOST_FROM_THE_PANEL: usize = 6;
/// The score, the cell and its three layers. Their room is kept, so that the lines under them stay still.
const TOP_LINES: usize = 5;
/// In units.
const TEXT_SIZE: f32 = 17.0;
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
    let button = marked_button(Symbol::Right, tr!("Go on (N)"), PlayAction::NextWave).primary(true);
    page.place("next wave", page.window, center, button.height(44.0).padded(14.0, 4.0).widths(260.0, 400.0));
}

impl Inspector<'_> {
    pub fn describe(&self, page: &mut Page<PlayAction>) {
        let unit = page.unit;
        let layout = self.scene.layout(page.window);
        if self.scene.screen().is_none() {
            self.coordinates(page);
        }
        let board = layout.board.inset(-layout.frame - 4.0 * unit);
        let room = if page.is_tall() {
            Rect::new(0.0, 0.0, page.window.w, board.y)
        } else {
            Rect::new(0.0, 0.0, board.x, layout.tray.y)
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
            page.write(
                &Phrase::verbatim(label(pos)),
                layout.cell_rect(pos).inset(2.0).cut_top(style.line_height()),
                style,
            );
        }
    }

    fn report(&self, page: &mut Page<PlayAction>, plate: Rect) {
        let size = TEXT_SIZE.max(SMALLEST_TEXT / page.unit);
        let line = |text: Phrase, color: Color| body(text, size).colored(color).left().growing();
        let seed = Phrase::verbatim(self.seed.to_string());
        let mut facts = vec![line(tr!("Score {score}, seed {seed}", score = self.world.score(), seed = seed), GOLD)];
        facts.extend(self.cell_report().into_iter().map(|text| line(text, TEXT).fitting(TextFit::Shrinks)));
        facts.resize_with(TOP_LINES, || line(Phrase::default(), TEXT));
        facts.extend(self.panel_report().into_iter().map(|text| line(text, TEXT)));
        facts.extend(self.log.printed.iter().map(|text| line(Phrase::verbatim(format!("print: {text}")), MUTED)));

        let points = self.log.points.iter().map(|credit| {
            let color = if credit.is_credit { MUTED } else { TEXT };
            let points = body(Phrase::verbatim(format!("{:+}", credit.points)), size).colored(color);
            row([line(Phrase::verbatim(&credit.text), color), points])
        });
        let last_move = line(tr!("Last move: {text}", text = Phrase::verbatim(&self.log.last_move)), GOLD);
        let halves = [column(facts), column([last_move]).with(points)];
        let halves = halves.map(|half| half.gap(0.0).settling(Settling::Top).share(1.0));
        let halves = if page.is_tall() { row(halves) } else { column(halves) };
        let keys = if self.is_stepping {
            tr!("F3 closes this. F4 stops stepping.")
        } else {
            tr!("F3 closes this. F4 starts stepping.")
        };
        let report = column([scroll("inspector", [halves]), line(keys, MUTED)]).padded(16.0, 12.0);
        page.fill("inspector", plate, report.on_surface(Surface::Plate { fill: INK, rim: MUTED.alpha(0.6) }));
    }

    /// What the side panel says, since the inspector lies over it.
    fn panel_report(&self) -> Vec<Phrase> {
        let world = self.world;
        let pair = |name: &Phrase, value: Phrase| Phrase::joined(": ", [name.clone(), value]);
        let ratio = |have: Phrase, need: Phrase| Phrase::joined(" / ", [have, need]);
        let moves = world.moves_left().map(|moves| tr!("Moves left: {moves}", moves = moves));
        let time = world.time_left().map(|millis| tr!("Seconds left: {seconds}", seconds = seconds_shown(millis)));
        let goals = self.scene.goals().iter().map(|goal| pair(&goal.label, ratio(goal.have.into(), goal.need.into())));
        let items = Item::all(self.scene.items()).filter_map(|item| match &item.kind {
            ItemKind::Label { text, value, .. } => Some(pair(text, value.clone()?)),
            ItemKind::Bar { text, have, need, .. } => Some(pair(text, ratio((*have).into(), (*need).into()))),
            _ => None,
        });
        moves.into_iter().chain(time).chain(goals).chain(items).take(MOST_FROM_THE_PANEL).collect()
    }

    /// In the words that scripts use.
    fn cell_report(&self) -> Vec<Phrase> {
        let world = self.world;
        let rules = world.rules();
        let Some(pos) = self.cell.filter(|&pos| world.board().contains(pos)) else {
            return vec![tr!("Point at a cell.")];
        };
        let cell = &world.board()[pos];
        let layers = Layer::AS_WRITTEN.into_iter().filter_map(|layer| {
            let tile = cell.tile(layer)?;
            let gem = cell.piece.and_then(|piece| piece.gem).filter(|_| layer == Layer::Piece);
            let gem = gem.map(|gem| format!("{} ", rules.gem(gem).name)).unwrap_or_default();
            Some(format!("{}: {gem}{}, hp {}, value {}", layer.name(), rules.kind(tile.kind).name, tile.hp, {
                tile.value
            }))
        });
        let [place, notation] = [pos.to_string(), rules.legend.write_cell(cell)].map(Phrase::verbatim);
        let first = tr!("Cell {place}:  {notation}", place = place, notation = notation);
        [first].into_iter().chain(layers.map(Phrase::verbatim)).collect()
    }
}
