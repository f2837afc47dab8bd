//! How to play: the controls, and whatever the rules say about their own pieces.

use std::rc::Rc;

use crate::app::input::Key;
use crate::app::mode::Mode;
use crate::app::screen::Screen;
use crate::app::shell::Shell;
use crate::app::ui::{Page, Pager};
use crate::board::{Cell, GemId, KindId, Layer, PieceId};
use crate::engine::Icon;
use crate::rules::{Gesture, Rules};
use crate::view::palette::{GOLD, PALE_GOLD};
use crate::view::{Button, Point, Rect, Style, draw_icon};

const KEYS: [(&str, &str); 14] = [
    ("Arrows", "Move about the board or a menu"),
    ("Enter, Space", "Take a piece, or press a button"),
    ("Escape", "Let go, pause, or go back"),
    ("Tab", "Go to the buttons and back"),
    ("1 to 9", "Press one of the game's buttons"),
    ("H", "Hint"),
    ("U, Y", "Undo and redo, where allowed"),
    ("M", "Mute"),
    ("F1", "Help"),
    ("F11", "Fullscreen"),
    ("Ctrl+Q", "Save and quit"),
    ("F3", "Inspector, for modders"),
    ("F4", "Stop before each wave"),
    ("N", "Play the next wave"),
];

pub struct Help {
    mode: Rc<Mode>,
    tab: Tab,
    first_kind: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Playing,
    Pieces,
    Keys,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Tab),
    Turn(usize),
    Back,
}

impl Help {
    pub fn about(mode: &Rc<Mode>) -> Self {
        Self { mode: mode.clone(), tab: Tab::Playing, first_kind: 0 }
    }

    fn described(&self) -> Vec<(KindId, &str)> {
        let kinds = (0..=u8::MAX).map(KindId).zip(&self.mode.rules.kinds);
        kinds.filter_map(|(id, kind)| Some((id, kind.description.as_deref()?))).collect()
    }

    fn playing(&self, page: &mut Page<Action>, mut room: Rect) {
        let (unit, rules) = (page.unit, &self.mode.rules);
        let is_used = |gesture: &Gesture| rules.moves.iter().any(|rule| !rule.armed && rule.gesture == *gesture);
        let mut gestures: Vec<Gesture> =
            [Gesture::Swap, Gesture::Tap, Gesture::Path].into_iter().filter(is_used).collect();
        gestures.extend(gestures.is_empty().then_some(Gesture::None));
        let (mouse, keyboard): (Vec<_>, Vec<_>) = gestures.iter().map(|&gesture| instructions(gesture)).unzip();
        let (mouse, keyboard) = (mouse.join(" Or: "), keyboard.join(" Or: "));
        if gestures == [Gesture::Swap] && rules.gems.len() >= 3 {
            self.example(page, room.cut_top(176.0 * unit));
        }
        let saving = "Leave whenever you like: the game waits for you.";
        let parts = [
            (&rules.title[..], &rules.description[..]),
            ("Mouse", &mouse),
            ("Keyboard", &keyboard),
            ("Saving", saving),
        ];
        let height = (room.h / parts.len() as f32).min(120.0 * unit);
        for (name, text) in parts.into_iter().filter(|(_, text)| !text.is_empty()) {
            let mut row = room.cut_top(height).pad(0.0, 3.0 * unit);
            page.well(row);
            row = row.pad(18.0 * unit, 4.0 * unit);
            page.text(name, row.cut_left(130.0 * unit), Style::new(22.0 * unit, PALE_GOLD).left());
            page.paragraph(text, row, page.body(21.0).left());
        }
    }

    /// A swap before and after, with the game's own gems.
    fn example(&self, page: &mut Page<Action>, room: Rect) {
        let (unit, rules) = (page.unit, &self.mode.rules);
        let side = 72.0 * unit;
        let boards = [(-1.0, [0, 0, 1, 2, 1, 0]), (1.0, [0, 0, 0, 2, 1, 1])];
        for (half, gems) in boards {
            let board =
                Rect::around(room.center() + Point::new(half * 2.1 * side, -4.0 * unit), 3.0 * side, 2.0 * side);
            page.well(board.inset(-6.0 * unit));
            page.paint(|canvas, kit| {
                for (index, gem) in gems.into_iter().enumerate() {
                    let place =
                        Rect::new(board.x + (index % 3) as f32 * side, board.y + (index / 3) as f32 * side, side, side);
                    draw_icon(canvas, kit, rules, &picture_of(rules, KindId::GEM, gem), place);
                }
                let marked = if half < 0.0 { { board }.cut_right(side) } else { { board }.cut_top(side) };
                canvas.round_outline(marked, 14.0 * unit, 3.0 * unit, GOLD);
            });
        }
        let arrow = Rect::around(room.center(), 48.0 * unit, 48.0 * unit);
        page.paint(|canvas, kit| kit.icon(canvas, crate::view::Icon::Right, arrow, GOLD));
    }

    fn pieces(&self, page: &mut Page<Action>, room: Rect, mut footer: Rect) {
        let (unit, rules, kinds) = (page.unit, &self.mode.rules, self.described());
        let pager = Pager::new(kinds.len(), self.first_kind, room, 76.0 * unit);
        for index in pager.shown.clone() {
            let ((kind, text), mut row) = (kinds[index], pager.row(index));
            page.well(row);
            row = row.pad(10.0 * unit, 2.0 * unit);
            let place = row.cut_left(row.h);
            page.paint(|canvas, kit| draw_icon(canvas, kit, rules, &picture_of(rules, kind, index), place));
            row.cut_left(14.0 * unit);
            page.paragraph(text, row, page.body(21.0).left());
        }
        pager.buttons(page, footer.cut_right(220.0 * unit), Action::Turn);
    }
}

/// How to make a gesture with the mouse, and with the keyboard.
fn instructions(gesture: Gesture) -> (&'static str, &'static str) {
    match gesture {
        Gesture::Swap => (
            "Drag a piece onto its neighbour, or click one and then the other.",
            "Move with the arrows, take a piece with Space, and swap it with an arrow.",
        ),
        Gesture::Tap => ("Click a piece.", "Move with the arrows, and press Space."),
        Gesture::Path => (
            "Drag through the pieces, or click each in turn and the last one again.",
            "Press Space on each piece in turn, and on the last one again.",
        ),
        Gesture::None => ("Click the buttons beside the board.", "Press Tab and Enter, or a button's number."),
    }
}

/// A kind as it looks on the board, on one of the gems if it needs one.
fn picture_of(rules: &Rules, kind: KindId, gem: usize) -> Icon {
    let (tile, mut cell) = (rules.legend.tile(kind), Cell::default());
    let gem = gem.checked_rem(rules.gems.len()).map(GemId::new).filter(|_| !rules.legend.kinds[kind.index()].gemless);
    match rules.kind(kind).layer {
        Layer::Piece => cell.piece = Some(rules.legend.piece(PieceId::MIN, tile, gem)),
        Layer::Floor => cell.floor = Some(tile),
        Layer::Cover => cell.cover = Some(tile),
    }
    Icon::Cell(cell)
}

fn keys(page: &mut Page<Action>, mut room: Rect) {
    let (unit, height) = (page.unit, room.h / KEYS.len() as f32);
    for (key, meaning) in KEYS {
        let mut row = room.cut_top(height);
        page.text(key, row.cut_left(row.w * 0.33), Style::new(21.0 * unit, PALE_GOLD).right());
        row.cut_left(26.0 * unit);
        page.text(meaning, row, page.body(21.0).left());
    }
}

impl Screen for Help {
    type Action = Action;

    fn name(&self) -> String {
        "Help".into()
    }

    fn page(&mut self, page: &mut Page<Action>, shell: &Shell) {
        let unit = page.unit;
        shell.backdrop(page);
        let mut room = page.panel("Help", 860.0, if page.is_tall() { 980.0 } else { 760.0 });
        let mut tabs = vec![("How to play", Tab::Playing), ("Pieces", Tab::Pieces), ("Keys", Tab::Keys)];
        tabs.retain(|&(_, tab)| tab != Tab::Pieces || !self.described().is_empty());
        for (place, (label, tab)) in room.cut_top(52.0 * unit).columns(tabs.len(), 12.0 * unit).zip(tabs) {
            page.button_like(place, Button { label, primary: tab == self.tab, ..Button::default() }, Action::Show(tab));
        }
        page.suggest(Action::Show(self.tab));
        room.cut_top(14.0 * unit);
        let footer = page.back(&mut room, Action::Back);
        page.shortcut(Key::Function(1), Action::Back);
        match self.tab {
            Tab::Playing => self.playing(page, room),
            Tab::Pieces => self.pieces(page, room, footer),
            Tab::Keys => keys(page, room),
        }
    }

    fn point_at(&mut self, action: &Action) {
        if let Action::Show(tab) = action {
            self.tab = *tab;
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        match action {
            Action::Show(tab) => self.tab = tab,
            Action::Turn(first) => self.first_kind = first,
            Action::Back => shell.back(),
        }
    }
}
