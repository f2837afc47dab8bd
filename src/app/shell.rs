//! What all screens share.

use std::rc::Rc;
use std::time::{Duration, SystemTime};

use super::file_requests::FileRequests;
use super::missing_mod;
use super::mode::{Mode, Skin};
use super::notices::Notices;
use super::scout::Scout;
use super::sounds::Sounds;
use crate::audio::Audio;
use crate::files::{ModsFolder, Sources, path_of, spec_of};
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
    pub mods: ModsFolder,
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
    /// The keyboard or a gamepad was used more lately than the mouse.
    pub by_keyboard: bool,
    /// A gamepad was used last, so prompts name its buttons.
    pub by_pad: bool,
    /// Pictures and sounds must be read again.
    pub assets_are_stale: bool,
    /// On its way to the clipboard.
    pub copied: Option<Phrase>,
    /// The key of a mode, and a level of it that has just been won for the first time. Its map has yet to show that.
    pub first_win: Option<(String, usize)>,
    pub scout: Scout,
    pub file_requests: FileRequests,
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
            mods: ModsFolder::in_home(store.home()),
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
            by_pad: false,
            assets_are_stale: false,
            copied: None,
            first_win: None,
            scout: Scout::default(),
            file_requests: FileRequests::default(),
            trace: None,
        }
    }

    /// A broken edit keeps the last good menu.
    pub fn reload_menu(&mut self) {
        self.menu = load_menu(&mut self.notices).unwrap_or_else(|| self.menu.clone());
    }

    /// The files of the mod with this key, if they can be found.
    pub fn sources_of(&self, key: &str) -> Option<Sources> {
        // A modder may have installed one copy of the mod that they are working on.
        self.played_by_path().filter(|sources| sources.key() == key).or_else(|| self.mods.with_key(key))
    }

    fn played_by_path(&self) -> Option<Sources> {
        let specs = &self.store.settings().last_mods;
        self.mods.locate(specs).ok().filter(|_| !specs.is_empty())
    }

    /// Notes where the mods of a new game are, unless their key says that, so that a saved game can find its files.
    pub fn remember(&mut self, sources: &Sources) {
        let from_anywhere = |spec: &String| dunce::canonicalize(path_of(spec)).map_or_else(|_| spec.clone(), spec_of);
        let specs: Vec<String> = sources.specs().iter().map(from_anywhere).collect();
        let known = self.sources_of(&sources.key());
        if !known.is_some_and(|known| known.has_the_mods_of(sources)) {
            self.change_settings(|settings| settings.last_mods = specs);
        }
    }

    /// [`Store::follow_new_ids`], for all the mods that can be found.
    pub fn follow_new_ids(&mut self) {
        let known = self.mods.sources().into_iter().chain(self.played_by_path()).collect::<Vec<_>>();
        self.store.follow_new_ids(&known);
    }

    /// Where a record's pictures and sounds are. If its mod is missing, the player is told what to do.
    pub fn assets_for(&mut self, record: &Record) -> Option<Sources> {
        let key = &record.about.rules;
        let assets = self.sources_of(key).or_else(|| self.mods.assets_of(key));
        if assets.is_none() {
            self.notices.warn_in_words(missing_mod::explain(&record.about, &self.mods));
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
