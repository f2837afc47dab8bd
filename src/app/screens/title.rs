//! The title screen: the games that the shipped scripts offer, and the way to everything else.

use std::rc::Rc;

use super::badges::Badges;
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
use crate::language::{Phrase, tr};
use crate::platform::Command;
use crate::store::GameSummary;
use crate::ui::Page;
use crate::ui::widgets::*;
use crate::view::palette::{INK, PALE_GOLD};
use crate::view::{Color, Point, Rect, Style, Symbol, Tint};

// In units.
const WIDTH: f32 = 1010.0;
const CARD_WIDTH: f32 = 156.0;
const LOGO_WIDTH: f32 = 760.0;
const LOGO_HEIGHT: f32 = 256.0;
const LOGO_TAG: &str = "logo";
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
    Badges,
    Mods,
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
        shell.backdrop(page);
        let cards =
            self.modes.iter().enumerate().map(|(index, mode)| self.card(mode, shell).on(TitleAction::Mode(index)));
        let tools = [
            button(tr!("Scores"), TitleAction::Scores),
            button(tr!("Badges"), TitleAction::Badges),
            button(tr!("Mods"), TitleAction::Mods),
            button(tr!("Settings"), TitleAction::Settings),
            button(tr!("Help"), TitleAction::Help),
            button(tr!("Quit"), TitleAction::Quit),
        ];
        let all = column([space().height(LOGO_HEIGHT).tagged(LOGO_TAG)]).with(self.continue_button()).with([
            tiles(cards).gap(14.0),
            self.caption(page.attended()),
            flow(tools.map(|tool| tool.narrowest(CARD_WIDTH))).gap(14.0),
        ]);
        let placed = page.show(all.gap(if self.saved.is_empty() { 36.0 } else { 20.0 }).width(WIDTH));
        for room in placed.tagged(LOGO_TAG) {
            logo(page, room, &self.jewels());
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

    fn continue_button(&self) -> Option<Widget<TitleAction>> {
        let saved = self.saved.first()?;
        let mode = self.modes.iter().find(|mode| mode.id == saved.rules);
        let level = mode.and_then(|mode| Some(mode.level_name(mode.rules.find_level(saved.level.as_ref()?).ok()?)));
        let parts = [tr!("Continue {title}", title = &saved.title), level.unwrap_or(saved.score.into())];
        let button = marked_button(Symbol::Play, Phrase::joined("  ·  ", parts), TitleAction::Continue);
        Some(button.primary(true).height(62.0).width(560.0))
    }

    fn card(&self, mode: &Mode, shell: &Shell) -> Widget<TitleAction> {
        let is_saved = self.saved.iter().any(|saved| saved.rules == mode.id);
        let emblem = picture(mode.rules.icon.as_deref().unwrap_or("icon.svg"), 116.0);
        let standing = body(standing(mode, is_saved, shell), SMALL).colored(PALE_GOLD).fitting(TextFit::Squeezes);
        card(None, [emblem, strong(&mode.rules.title, LARGER), standing])
            .gap(2.0)
            .width(CARD_WIDTH)
            .narrowest(CARD_WIDTH)
    }

    /// Describes the mode that is pointed at. It keeps its room when there is none, so that nothing moves.
    fn caption(&self, attended: Option<&TitleAction>) -> Widget<TitleAction> {
        let caption = column([]).height(66.0).padded(16.0, 4.0);
        let Some(&TitleAction::Mode(index)) = attended else { return caption };
        let description = self.modes.get(index).map(|mode| body(&mode.rules.description, MEDIUM));
        caption.with(description).on_surface(Surface::Plate { fill: INK.alpha(0.78), rim: INK.alpha(0.2) })
    }

    /// An odd number of the first mode's gems, which makes an even crown.
    fn jewels(&self) -> Vec<&str> {
        let gems = self.modes.iter().take(1).flat_map(|mode| &mode.rules.gems);
        let mut jewels: Vec<&str> = gems.filter_map(|gem| gem.art.as_deref()).take(2 * CROWN.len() - 1).collect();
        jewels.truncate(jewels.len().saturating_sub(1) | 1);
        jewels
    }
}

/// The name under a crown of `jewels`, the first in the middle.
fn logo(page: &mut Page<TitleAction>, mut room: Rect, jewels: &[&str]) {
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
    match levels.iter().filter(|level| shell.store.progress(&mode.id, &level.id).won).count() {
        0 if !levels.is_empty() => tr!("{count} level" | "{count} levels", count = levels.len()),
        0 if is_saved => tr!("In progress"),
        0 => {
            let best = shell.store.high_scores(&mode.id, None).first();
            best.map_or_else(|| tr!("New game"), |best| tr!("Best {score}", score = best.score))
        }
        won => tr!("{won} of {all}", won = won, all = levels.len()),
    }
}
