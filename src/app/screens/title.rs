//! The title screen: the games that the shipped scripts offer, and the way to everything else.

use std::rc::Rc;

use super::help::Help;
use super::mods::Mods;
use super::opening::{open_game, open_mode};
use super::play::Play;
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use crate::app::mode::Mode;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::app::watch::Watcher;
use crate::platform::Command;
use crate::store::GameSummary;
use crate::ui::{ControlState, Page};
use crate::view::palette::{GOLD, INK, PALE_GOLD, TEXT};
use crate::view::{Button, Color, Point, Rect, Style, Symbol, Tint};
use crate::wording::grouped;

/// In units.
const CARD_WIDTH: f32 = 156.0;
const CARD_HEIGHT: f32 = 206.0;
const CARD_GAP: f32 = 14.0;
const MOST_COLUMNS_WHEN_TALL: usize = 3;
const MOST_COLUMNS_WHEN_WIDE: usize = 6;
/// From the middle outwards, in units: how far across and down each jewel over the name lies, and its size.
const CROWN: [(f32, f32, f32); 4] = [(0.0, 0.0, 124.0), (106.0, 14.0, 92.0), (190.0, 28.0, 74.0), (258.0, 38.0, 58.0)];

#[derive(Default)]
pub struct Title {
    modes: Vec<Rc<Mode>>,
    /// The games that can go on, the one played last first.
    saved: Vec<GameSummary>,
    watcher: Watcher,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TitleAction {
    Continue,
    Mode(usize),
    Scores,
    Mods,
    Settings,
    Help,
    Quit,
}

impl Screen for Title {
    type Action = TitleAction;

    fn name(&self) -> String {
        String::new()
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.watcher = Watcher::new(shell.menu.sources.watched());
        self.modes.clear();
        for loaded in Mode::load_shipped() {
            match loaded {
                Ok(mode) if mode.rules.menu.is_some() => self.modes.push(mode),
                Ok(_) => {}
                Err(fault) => shell.notices.warn(&fault),
            }
        }
        self.modes.sort_by_key(|mode| mode.rules.menu);
        self.saved = shell.store.saved_games();
    }

    fn tick(&mut self, _: f32, shell: &mut Shell) -> bool {
        let Some(edits) = self.watcher.poll() else { return false };
        shell.assets_are_stale |= edits.assets;
        shell.reload_menu();
        self.enter(shell);
        true
    }

    fn page(&mut self, page: &mut Page<TitleAction>, shell: &Shell) {
        let unit = page.unit;
        shell.backdrop(page);
        let columns =
            self.modes.len().clamp(1, if page.is_tall() { MOST_COLUMNS_WHEN_TALL } else { MOST_COLUMNS_WHEN_WIDE });
        let cards_height = self.modes.len().div_ceil(columns) as f32 * (CARD_HEIGHT + CARD_GAP) * unit;
        let width = (if page.is_tall() { 600.0 } else { 1010.0 }) * unit;
        let height = (cards_height + 580.0 * unit).min(page.window.h);
        let mut room = Rect::around(page.window.center(), width, height).pad(0.0, 22.0 * unit);
        let gems = self.modes.iter().take(1).flat_map(|mode| &mode.rules.gems);
        let mut jewels: Vec<&str> = gems.filter_map(|gem| gem.art.as_deref()).take(2 * CROWN.len() - 1).collect();
        // An odd number of them makes an even crown.
        jewels.truncate(jewels.len().saturating_sub(1) | 1);
        logo(page, room.cut_top(270.0 * unit), &jewels);
        let tools = room.cut_bottom(54.0 * unit);
        let caption = room.cut_bottom(if self.saved.is_empty() { 110.0 } else { 76.0 } * unit);

        page.suggest(TitleAction::Mode(0));
        if let Some(saved) = self.saved.first() {
            let mode = self.modes.iter().find(|mode| mode.id == saved.rules);
            let level = mode.and_then(|mode| Some(mode.level_name(mode.rules.find_level(saved.level.as_ref()?).ok()?)));
            let detail = level.unwrap_or_else(|| grouped(saved.score));
            let label = format!("Continue {}  ·  {detail}", saved.title);
            let place = Rect::around(room.cut_top(84.0 * unit).center(), 520.0 * unit, 62.0 * unit);
            let look = Button { label: &label, symbol: Some(Symbol::Play), primary: true, ..Button::default() };
            page.suggest(TitleAction::Continue);
            page.button_like(place, look, TitleAction::Continue);
        }
        if let Some(mode) = self.cards(page, shell, room, columns) {
            let plate = Rect::around(caption.center(), caption.w, 62.0 * unit).offset(0.0, -6.0 * unit);
            page.paint(|canvas, _| canvas.round_rect(plate.round(), 16.0 * unit, INK.alpha(0.78)));
            page.paragraph(&mode.rules.description, plate.pad(16.0 * unit, 3.0 * unit), page.body(21.0));
        }

        let actions = [
            ("Scores", TitleAction::Scores),
            ("Mods", TitleAction::Mods),
            ("Settings", TitleAction::Settings),
            ("Help", TitleAction::Help),
            ("Quit", TitleAction::Quit),
        ];
        let tools = Rect::around(tools.center(), tools.w.min(800.0 * unit), tools.h);
        for (place, (label, action)) in tools.columns(actions.len(), 12.0 * unit).zip(actions) {
            page.button(place, label, action);
        }
        page.shortcut(Command::Help, TitleAction::Help);
    }

    fn act(&mut self, action: TitleAction, shell: &mut Shell) -> Navigation {
        match action {
            TitleAction::Continue => self.continue_latest(shell),
            TitleAction::Mode(index) => open_mode(&self.modes[index], shell),
            TitleAction::Scores => Navigation::open(ScoresScreen::default()),
            TitleAction::Mods => Navigation::open(Mods::default()),
            TitleAction::Settings => Navigation::open(SettingsScreen),
            TitleAction::Help => Navigation::open(Help::about(self.modes.first().unwrap_or(&shell.menu))),
            TitleAction::Quit => Navigation::Quit,
        }
    }
}

impl Title {
    fn continue_latest(&mut self, shell: &mut Shell) -> Navigation {
        let Some(record) = self.saved.first().and_then(|saved| shell.store.resume(&saved.rules)) else {
            // Another copy of the game has finished it.
            self.enter(shell);
            return Navigation::Stay;
        };
        let sources = shell.sources_of(&record.about.rules);
        match Play::resumed(record, sources, shell) {
            Ok(play) => open_game(play),
            Err(fault) => {
                shell.notices.warn(&fault);
                Navigation::Stay
            }
        }
    }

    /// Returns the mode that the pointer or the keyboard is on.
    fn cards(&self, page: &mut Page<TitleAction>, shell: &Shell, room: Rect, columns: usize) -> Option<&Rc<Mode>> {
        let rows = self.modes.len().div_ceil(columns) as f32;
        let unit = page.unit.min(room.h / (rows * (CARD_HEIGHT + CARD_GAP)));
        let step = Point::new(CARD_WIDTH + CARD_GAP, CARD_HEIGHT + CARD_GAP) * unit;
        let mut hovered = None;
        let mut focused = None;
        for (index, mode) in self.modes.iter().enumerate() {
            let column = index % columns;
            let row = index / columns;
            let in_row = columns.min(self.modes.len() - row * columns) as f32;
            let x = (column as f32 - (in_row - 1.0) / 2.0) * step.x;
            let y = (row as f32 - (rows - 1.0) / 2.0) * step.y;
            let rect = Rect::around(room.center() + Point::new(x, y), CARD_WIDTH * unit, CARD_HEIGHT * unit);
            let state = page.control(rect, TitleAction::Mode(index));
            let is_saved = self.saved.iter().any(|saved| saved.rules == mode.id);
            card(page, rect, unit, state, mode, &standing(mode, is_saved, shell));
            hovered = hovered.or(state.hovered.then_some(mode));
            focused = focused.or(state.focused.then_some(mode));
        }
        if shell.by_keyboard { focused.or(hovered) } else { hovered }
    }
}

/// The name under a crown of `jewels`, the first in the middle.
fn logo(page: &mut Page<TitleAction>, mut room: Rect, jewels: &[&str]) {
    let unit = page.unit * if page.is_tall() { 0.82 } else { 1.0 };
    room.cut_bottom(14.0 * unit);
    let name = room.cut_bottom(140.0 * unit);
    let style = Style::heading(124.0 * unit);
    let crest = Point::new(name.center().x, name.y - 46.0 * unit);
    page.paint(|canvas, kit| {
        if !kit.high_contrast {
            canvas.soft_ring(crest, 0.0, 190.0 * unit, Tint::light(Color::hex(0xb070ff).alpha(0.4)));
        }
        for (index, jewel) in jewels.iter().enumerate().rev() {
            let rank = index.div_ceil(2);
            let side = if index % 2 == 0 { 1.0 } else { -1.0 };
            let (across, down, size) = CROWN[rank];
            let center = crest + Point::new(side * across, down) * unit;
            kit.picture(canvas, jewel, Rect::around(center, size * unit, size * unit), Tint::NONE);
        }
        let shadow = Style::new(style.size, INK.alpha(0.55)).outlined(INK.alpha(0.55));
        kit.fonts.line(canvas, "Gemwright", name.offset(0.0, 7.0 * unit), shadow);
    });
    page.text("Gemwright", name, style);
}

fn card(page: &mut Page<TitleAction>, rect: Rect, unit: f32, state: ControlState, mode: &Mode, standing: &str) {
    let is_lit = state.hovered || state.focused;
    let rect = rect.offset(0.0, if is_lit && !state.pressed { -6.0 * unit } else { 0.0 });
    let mut inside = rect.inset(12.0 * unit);
    let emblem = inside.cut_top(122.0 * unit);
    page.paint(|canvas, kit| {
        if is_lit {
            canvas.shadow(rect.inset(-4.0 * unit), 22.0 * unit, 16.0 * unit, Tint::light(GOLD.alpha(0.55)));
        }
        kit.panel(canvas, rect, unit);
        if !kit.high_contrast {
            let glow = Color::hex(0x8f6bff).alpha(if is_lit { 0.75 } else { 0.4 });
            canvas.soft_ring(emblem.center(), 0.0, 70.0 * unit, Tint::light(glow));
        }
        if state.focused {
            kit.focus_ring(canvas, rect, 18.0 * unit);
        }
    });
    page.picture(mode.rules.icon.as_deref().unwrap_or("icon.svg"), emblem.inset(if is_lit { 0.0 } else { 5.0 } * unit));
    let name = inside.cut_top(36.0 * unit);
    page.text(&mode.rules.title, name, Style::new(27.0 * unit, TEXT));
    page.text(standing, inside, Style::new(18.0 * unit, PALE_GOLD).regular());
}

/// How far the player has come in a mode.
fn standing(mode: &Mode, is_saved: bool, shell: &Shell) -> String {
    let levels = &mode.rules.levels;
    match levels.iter().filter(|level| shell.store.progress(&mode.id, &level.id).won).count() {
        0 if !levels.is_empty() => format!("{} levels", levels.len()),
        0 if is_saved => "In progress".into(),
        0 => {
            let best = shell.store.high_scores(&mode.id, None).first();
            best.map_or_else(|| "New game".into(), |best| format!("Best {}", grouped(best.score)))
        }
        won => format!("{won} of {}", levels.len()),
    }
}
