//! The title screen: the games that the shipped scripts offer, and the way to everything else.

use std::rc::Rc;

use super::badges::Badges;
use super::editor::Packs;
use super::help::Help;
use super::mods::Mods;
use super::opening::{open_game, open_mode};
use super::play::Play;
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use crate::app::mode::{GAME_ICON, Mode};
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::Shell;
use crate::app::watch::Watcher;
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::store::GameSummary;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::{INK, PALE_GOLD, TEXT};
use crate::view::{Color, Point, Rect, Style, Symbol, Tint};

// In units.
const WIDTH: f32 = 1020.0;
const NARROWEST_CARD: f32 = 128.0;
const NARROWEST_TOOL: f32 = 124.0;
const GAP: f32 = 12.0;
const LOGO_WIDTH: f32 = 760.0;
const LOGO_HEIGHT: f32 = 256.0;
/// What it shrinks to, above the button that continues a game.
const SMALL_LOGO_HEIGHT: f32 = 186.0;
/// How many times as wide as a small card a large one is.
const LARGE_CARD_SHARE: f32 = 1.4;
/// The small cards lie in so many lines.
const CARD_LINES: usize = 2;
const LOGO_TAG: &str = "logo";
/// From the middle outwards, in units: how far across and down each jewel over the name lies, and its size.
const CROWN: [(f32, f32, f32); 4] = [(0.0, 0.0, 124.0), (106.0, 14.0, 92.0), (190.0, 28.0, 74.0), (258.0, 38.0, 58.0)];

#[derive(Default)]
pub struct Title {
    modes: Vec<Rc<Mode>>,
    /// The games that can go on, the one played last first.
    saved: Vec<GameSummary>,
    is_new_player: bool,
    watcher: Watcher,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TitleAction {
    Continue,
    Mode(usize),
    Scores,
    Badges,
    Mods,
    Editor,
    Settings,
    Help,
    Quit,
}

impl Screen for Title {
    type Action = TitleAction;

    fn name(&self) -> Phrase {
        Phrase::default()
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
        shell.follow_new_ids();
        self.saved = shell.store.saved_games();
        self.is_new_player = self.saved.is_empty() && shell.store.replays().is_empty();
    }

    fn tick(&mut self, _: f32, shell: &mut Shell) -> bool {
        let Some(edits) = self.watcher.poll() else { return false };
        shell.assets_are_stale |= edits.assets;
        shell.reload_menu();
        self.enter(shell);
        true
    }

    fn page(&mut self, page: &mut Page<TitleAction>, shell: &Shell) {
        shell.backdrop(page);
        let modes = self.cards(page.is_tall(), shell);
        let tools = [
            button(tr!("Scores"), TitleAction::Scores),
            button(tr!("Badges"), TitleAction::Badges),
            button(tr!("Mods"), TitleAction::Mods),
            button(tr!("Editor"), TitleAction::Editor),
            button(tr!("Settings"), TitleAction::Settings),
            button(tr!("Help"), TitleAction::Help),
            button(tr!("Quit"), TitleAction::Quit),
        ];
        let logo_height = if self.saved.is_empty() { LOGO_HEIGHT } else { SMALL_LOGO_HEIGHT };
        let all = column([space().height(logo_height).tagged(LOGO_TAG)]).with(self.continue_button()).with([
            modes,
            self.caption(page.attended()),
            flow(tools.map(|tool| tool.narrowest(NARROWEST_TOOL).height(50.0))).gap(GAP),
        ]);
        let placed = page.show(all.gap(GAP).width(WIDTH));
        for room in placed.tagged(LOGO_TAG) {
            match &shell.menu.rules.icon {
                Some(path) => page.large_picture(path, room),
                None => plain_logo(page, room, &self.jewels()),
            }
        }
        page.suggest(if self.saved.is_empty() { TitleAction::Mode(0) } else { TitleAction::Continue });
        page.shortcut(Command::Help, TitleAction::Help);
    }

    fn act(&mut self, action: TitleAction, shell: &mut Shell) -> Navigation {
        match action {
            TitleAction::Continue => self.continue_latest(shell),
            TitleAction::Mode(index) => open_mode(&self.modes[index], shell),
            TitleAction::Scores => Navigation::open(ScoresScreen::default()),
            TitleAction::Badges => Navigation::open(Badges::new(shell)),
            TitleAction::Mods => Navigation::open(Mods::default()),
            TitleAction::Editor => Navigation::open(Packs::default()),
            TitleAction::Settings => Navigation::open(SettingsScreen),
            TitleAction::Help => {
                Navigation::open(Help::about(self.modes.iter().chain([&shell.menu]).cloned().collect()))
            }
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

    fn continue_button(&self) -> Option<Widget<TitleAction>> {
        let saved = self.saved.first()?;
        let mode = self.modes.iter().find(|mode| mode.key == saved.rules);
        let level = mode.and_then(|mode| Some(mode.level_name(mode.rules.place_of(saved.level.as_ref()?)?)));
        let parts = [tr!("Continue {title}", title = &saved.title), level.unwrap_or(saved.score.into())];
        let button = marked_button(Symbol::Play, Phrase::joined("  ·  ", parts), TitleAction::Continue);
        Some(row([button.primary(true).height(58.0).widths(560.0, WIDTH).share(0.0)]))
    }

    /// The first mode has a large card, and so has the second if the rest then fill their lines.
    fn cards(&self, is_tall: bool, shell: &Shell) -> Widget<TitleAction> {
        let large = self.modes.len().min(if self.modes.len().is_multiple_of(CARD_LINES) { 2 } else { 1 });
        let large_cards = tiles((0..large).map(|index| self.large_card(index, shell))).gap(GAP);
        let small = self.modes.iter().enumerate().skip(large);
        let small = small.map(|(index, mode)| self.card(mode, shell).on(TitleAction::Mode(index)));
        let columns = small.len().div_ceil(CARD_LINES);
        let small_cards = grid(columns, small).gap(GAP);
        match is_tall {
            true => column([large_cards, small_cards]).gap(GAP),
            false => {
                row([large_cards.share(LARGE_CARD_SHARE * large as f32), small_cards.share(columns as f32)]).gap(GAP)
            }
        }
    }

    /// The first says that it is where to begin.
    fn large_card(&self, index: usize, shell: &Shell) -> Widget<TitleAction> {
        let mode = &self.modes[index];
        let is_first = index == 0;
        let advice = match mode.first_unwon(0, &shell.store) {
            _ if self.is_new_player && is_first => tr!("Start here"),
            Some(level) => tr!("Level {number}", number = level + 1),
            None => tr!("Play"),
        };
        // It only looks like a button: the whole card is one.
        let advice = button_of(None, [symbol(Symbol::Play, 22.0, TEXT), strong(advice, LARGE)]).height(50.0);
        let words = column([heading(&mode.rules.title, SUBTITLE), self.standing(mode, shell)]).gap(-2.0);
        let parts = [emblem(mode, 136.0), words, advice.primary(is_first && self.saved.is_empty())];
        card(None, parts).gap(6.0).padded(16.0, 14.0).on(TitleAction::Mode(index))
    }

    fn card(&self, mode: &Mode, shell: &Shell) -> Widget<TitleAction> {
        let parts = [emblem(mode, 82.0), strong(&mode.rules.title, LARGE), self.standing(mode, shell)];
        card(None, parts).padded(8.0, 8.0).gap(-2.0).narrowest(NARROWEST_CARD)
    }

    fn standing(&self, mode: &Mode, shell: &Shell) -> Widget<TitleAction> {
        let is_saved = self.saved.iter().any(|saved| saved.rules == mode.key);
        body(standing(mode, is_saved, shell), 17.0).colored(PALE_GOLD).fitting(TextFit::Squeezes)
    }

    /// Describes the mode that is pointed at, or else the first. It keeps its room, so that nothing moves.
    fn caption(&self, attended: Option<&TitleAction>) -> Widget<TitleAction> {
        let index = if let Some(&TitleAction::Mode(index)) = attended { index } else { 0 };
        let description = self.modes.get(index).map(|mode| body(&mode.rules.description, SMALL + 1.0));
        let plate = Surface::Plate { fill: INK.alpha(0.8), rim: INK.alpha(0.2) };
        column(description).height(58.0).padded(16.0, 2.0).on_surface(plate)
    }

    /// An odd number of the first mode's gems, which makes an even crown.
    fn jewels(&self) -> Vec<&str> {
        let gems = self.modes.iter().take(1).flat_map(|mode| &mode.rules.gems);
        let mut jewels: Vec<&str> = gems.filter_map(|gem| gem.art.as_deref()).take(2 * CROWN.len() - 1).collect();
        jewels.truncate(jewels.len().saturating_sub(1) | 1);
        jewels
    }
}

fn emblem(mode: &Mode, side: f32) -> Widget<TitleAction> {
    picture(mode.rules.icon.as_deref().unwrap_or(GAME_ICON), side)
}

/// For a menu script with no `icon`: the name under a crown of `jewels`, the first in the middle.
fn plain_logo(page: &mut Page<TitleAction>, mut room: Rect, jewels: &[&str]) {
    let unit = (room.h / LOGO_HEIGHT).min(room.w / LOGO_WIDTH);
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
    page.write(&Phrase::verbatim("Gemwright"), name, style);
}

/// How far the player has come in a mode.
fn standing(mode: &Mode, is_saved: bool, shell: &Shell) -> Phrase {
    let levels = &mode.rules.levels;
    match levels.iter().filter(|level| shell.store.progress(&mode.key, &level.id).won).count() {
        0 if !levels.is_empty() => tr!("{count} level" | "{count} levels", count = levels.len()),
        0 if is_saved => tr!("In progress"),
        0 => {
            let best = shell.store.high_scores(&mode.key, None).first();
            best.map_or_else(|| tr!("New game"), |best| tr!("Best {score}", score = best.score))
        }
        won => tr!("{won} of {all}", won = won, all = levels.len()),
    }
}
