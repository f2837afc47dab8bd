//! What all screens share.

use std::rc::Rc;
use std::time::{Duration, SystemTime};

use super::missing_mod;
use super::mode::{Mode, Skin};
use super::notices::Notices;
use super::scout::Scout;
use super::sounds::Sounds;
use crate::audio::Audio;
use crate::files::{Sources, assets_of, installed_mod};
use crate::language::{LanguageTag, Phrase};
use crate::platform::{Desktop, Size};
use crate::session::Record;
use crate::store::{Settings, Store};
use crate::ui::Page;
use crate::view::Rect;

/// The shipped script that declares the look of the menus.
pub const MENU: &str = "menu";

/// Is given the line of JSON that describes a board, each time that one becomes ready for input.
pub type Trace = Box<dyn FnMut(serde_json::Value)>;

pub struct Shell {
    pub store: Store,
    pub sounds: Sounds,
    pub notices: Notices,
    /// The theme and sounds of the menus, which also stand in for those that a game lacks.
    pub menu: Rc<Mode>,
    /// That of the top screen.
    pub skin: Skin,
    /// The one that the player wants, whether or not anything is translated into it.
    pub language: LanguageTag,
    pub window: Rect,
    pub desktop: Desktop,
    pub window_is_adjustable: bool,
    /// The window size that was last picked in the settings.
    pub asked_size: Option<Size>,
    /// The keyboard was used more lately than the mouse.
    pub by_keyboard: bool,
    /// Pictures and sounds must be read again.
    pub assets_are_stale: bool,
    /// On its way to the clipboard.
    pub copied: Option<Phrase>,
    /// The key of a mode, and a level of it that has just been won for the first time. Its map has yet to show that.
    pub first_win: Option<(String, usize)>,
    pub scout: Scout,

    pub trace: Option<Trace>,
}

impl Shell {
    pub fn new(store: Store, audio: Audio) -> Self {
        let mut notices = Notices::default();
        let menu = load_menu(&mut notices).unwrap_or_else(Mode::blank);
        if let Err(fault) = LanguageTag::of_environment() {
            notices.warn(&fault);
        }
        Self {
            language: LanguageTag::wanted(store.settings().language.as_deref()),
            store,
            sounds: Sounds::new(audio, menu.clone()),
            notices,
            skin: Skin::of(&menu),
            menu,
            window: Rect::default(),
            desktop: Desktop::UNKNOWN,
            window_is_adjustable: false,
            asked_size: None,
            by_keyboard: false,
            assets_are_stale: false,
            copied: None,
            first_win: None,
            scout: Scout::default(),

            trace: None,
        }
    }

    /// A broken edit keeps the last good menu.
    pub fn reload_menu(&mut self) {
        self.menu = load_menu(&mut self.notices).unwrap_or_else(|| self.menu.clone());
    }

    /// The files of the mod with this key, if they can be found.
    pub fn sources_of(&self, id: &str) -> Option<Sources> {
        let by_path = || Sources::locate(&self.store.settings().last_mods).ok().filter(|sources| sources.id() == id);
        installed_mod(id).or_else(by_path)
    }

    /// Where a record's pictures and sounds are. If its mod is missing, the player is told what to do.
    pub fn assets_for(&mut self, record: &Record) -> Option<Sources> {
        let id = &record.about.rules;
        let assets = self.sources_of(id).or_else(|| assets_of(id));
        if assets.is_none() {
            self.notices.warn_in_words(missing_mod::explain(&record.about));
        }
        assets
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.store.settings().clone();
        change(&mut settings);
        if settings.language != self.store.settings().language {
            self.language = LanguageTag::wanted(settings.language.as_deref());
        }
        self.store.set_settings(settings);
    }

    /// That of the current skin, or else the menu's.
    pub fn backdrop_path(&self) -> Option<&str> {
        self.skin.theme().into_iter().chain(self.menu.theme()).find_map(|theme| theme.backdrop.as_deref())
    }

    pub fn backdrop<A: Clone + PartialEq>(&self, page: &mut Page<A>) {
        page.paint(|canvas, kit| kit.backdrop(canvas, self.backdrop_path()));
    }
}

fn load_menu(notices: &mut Notices) -> Option<Rc<Mode>> {
    Mode::load(&[MENU.into()]).map_err(|fault| notices.warn(&fault)).ok()
}

/// The time since 1970.
pub fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
