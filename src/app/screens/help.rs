//! How to play: the controls, and whatever the rules say about their own pieces.

use std::rc::Rc;

use crate::app::mode::Mode;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::board::{Cell, GemId, KindId, Layer, PieceId};
use crate::engine::Icon;
use crate::platform::Command;
use crate::rules::{Gesture, Rules};
use crate::ui::{Page, Pager};
use crate::view::palette::{GOLD, PALE_GOLD};
use crate::view::{Button, Point, Rect, Style, Symbol, draw_icon};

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

const GEMS_IN_THE_EXAMPLE: usize = 3;

pub struct Help {
    mode: Rc<Mode>,
    tab: HelpTab,
    first_kind: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HelpTab {
    Playing,
    Pieces,
    Keys,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HelpAction {
    Show(HelpTab),
    Turn(usize),
    Back,
}

impl Help {
    pub fn about(mode: &Rc<Mode>) -> Self {
        Self { mode: mode.clone(), tab: HelpTab::Playing, first_kind: 0 }
    }

    fn described(&self) -> Vec<(KindId, &str)> {
        let kinds = (0..=u8::MAX).map(KindId).zip(&self.mode.rules.kinds);
        kinds.filter_map(|(id, kind)| Some((id, kind.description.as_deref()?))).collect()
    }

    fn playing(&self, page: &mut Page<HelpAction>, mut room: Rect) {
        let unit = page.unit;
        let rules = &self.mode.rules;
        let is_used = |gesture: &Gesture| rules.moves.iter().any(|rule| !rule.armed && rule.gesture == *gesture);
        let mut gestures: Vec<Gesture> =
            Gesture::ALL.into_iter().filter(|gesture| *gesture != Gesture::None).filter(is_used).collect();
        if gestures.is_empty() {
            gestures.push(Gesture::None);
        }
        let (mouse, keyboard): (Vec<_>, Vec<_>) = gestures.iter().map(|&gesture| instructions(gesture)).unzip();
        let mouse = mouse.join(" Or: ");
        let keyboard = keyboard.join(" Or: ");
        if gestures == [Gesture::Swap] && rules.gems.len() >= GEMS_IN_THE_EXAMPLE {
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
    fn example(&self, page: &mut Page<HelpAction>, room: Rect) {
        let unit = page.unit;
        let rules = &self.mode.rules;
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
                let mut whole = board;
                let marked = if half < 0.0 { whole.cut_right(side) } else { whole.cut_top(side) };
                canvas.round_outline(marked, 14.0 * unit, 3.0 * unit, GOLD);
            });
        }
        let arrow = Rect::around(room.center(), 48.0 * unit, 48.0 * unit);
        page.paint(|canvas, kit| kit.symbol(canvas, Symbol::Right, arrow, GOLD));
    }

    fn pieces(&self, page: &mut Page<HelpAction>, room: Rect, footer: Rect) {
        let unit = page.unit;
        let rules = &self.mode.rules;
        let kinds = self.described();
        let pager = Pager::new(kinds.len(), self.first_kind, room, 76.0 * unit);
        for index in pager.shown.clone() {
            let (kind, text) = kinds[index];
            let mut row = pager.row(index);
            page.well(row);
            row = row.pad(10.0 * unit, 2.0 * unit);
            let place = row.cut_left(row.h);
            page.paint(|canvas, kit| draw_icon(canvas, kit, rules, &picture_of(rules, kind, index), place));
            row.cut_left(14.0 * unit);
            page.paragraph(text, row, page.body(21.0).left());
        }
        pager.buttons(page, page.page_buttons(footer), HelpAction::Turn);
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
        Gesture::Swipe => ("Swipe anywhere.", "Press an arrow."),
        Gesture::Drag => (
            "Drag a piece along its row or its column.",
            "Press Space to take a piece, move it with the arrows, and press Space again.",
        ),
        Gesture::Corner => (
            "Click a corner to turn the pieces around it. The right button turns them back.",
            "Move with the arrows, and press Space, or X to turn the other way.",
        ),
        Gesture::None => ("Click the buttons beside the board.", "Press Tab and Enter, or a button's number."),
    }
}

/// A kind as it looks on the board, on one of the gems if it needs one.
fn picture_of(rules: &Rules, kind: KindId, gem: usize) -> Icon {
    let tile = rules.legend.tile(kind);
    let mut cell = Cell::default();
    let gem = gem.checked_rem(rules.gems.len()).map(GemId::new).filter(|_| !rules.legend.kinds[kind.index()].gemless);
    match rules.kind(kind).layer {
        Layer::Piece => cell.piece = Some(rules.legend.piece(PieceId::MIN, tile, gem)),
        Layer::Floor => cell.floor = Some(tile),
        Layer::Cover => cell.cover = Some(tile),
    }
    Icon::Cell(cell)
}

fn keys(page: &mut Page<HelpAction>, mut room: Rect) {
    let unit = page.unit;
    let height = room.h / KEYS.len() as f32;
    for (key, meaning) in KEYS {
        let mut row = room.cut_top(height);
        page.text(key, row.cut_left(row.w * 0.33), Style::new(21.0 * unit, PALE_GOLD).right());
        row.cut_left(26.0 * unit);
        page.text(meaning, row, page.body(21.0).left());
    }
}

impl Screen for Help {
    type Action = HelpAction;

    fn name(&self) -> String {
        "Help".into()
    }

    fn page(&mut self, page: &mut Page<HelpAction>, shell: &Shell) {
        let unit = page.unit;
        shell.backdrop(page);
        let mut room = page.panel("Help", 860.0, if page.is_tall() { 980.0 } else { 760.0 });
        let mut tabs = vec![("How to play", HelpTab::Playing), ("Pieces", HelpTab::Pieces), ("Keys", HelpTab::Keys)];
        tabs.retain(|&(_, tab)| tab != HelpTab::Pieces || !self.described().is_empty());
        for (place, (label, tab)) in room.cut_top(52.0 * unit).columns(tabs.len(), 12.0 * unit).zip(tabs) {
            page.button_like(
                place,
                Button { label, primary: tab == self.tab, ..Button::default() },
                HelpAction::Show(tab),
            );
        }
        page.suggest(HelpAction::Show(self.tab));
        room.cut_top(14.0 * unit);
        let footer = page.back(&mut room, HelpAction::Back);
        page.shortcut(Command::Help, HelpAction::Back);
        match self.tab {
            HelpTab::Playing => self.playing(page, room),
            HelpTab::Pieces => self.pieces(page, room, footer),
            HelpTab::Keys => keys(page, room),
        }
    }

    fn point_at(&mut self, action: &HelpAction) {
        if let HelpAction::Show(tab) = action {
            self.tab = *tab;
        }
    }

    fn act(&mut self, action: HelpAction, _: &mut Shell) -> Navigation {
        match action {
            HelpAction::Show(tab) => self.tab = tab,
            HelpAction::Turn(first) => self.first_kind = first,
            HelpAction::Back => return Navigation::Back,
        }
        Navigation::Stay
    }
}
