//! A loaded mod, as menus know it.

use std::rc::Rc;
use std::sync::Arc;

use rayon::prelude::*;

use crate::date::Date;
use crate::engine::{OpenScreen, Start};
use crate::fault::Result;
use crate::files::{Listed, Sources, shipped_mods};
use crate::language::{Phrase, tr};
use crate::rules::{Rules, ScreenId, Theme};
use crate::script::{Game, Ruleset};
use crate::store::Store;
use crate::ui::widgets::Artwork;
use crate::view::{Canvas, Pictures};

/// The game's own icon, which also stands for a mode that has none.
pub const GAME_ICON: &str = "icon.svg";
/// Stands for a player's mod that has no emblem.
pub const MOD_ICON: &str = "icons/mods.svg";
/// In pixels.
const ARTWORK_SIDE: f32 = 208.0;

/// What a mod declared, and where its files are. Its Lua is not kept: each game loads its own.
#[derive(Clone)]
pub struct Mode {
    /// What the player's data is filed under.
    pub key: String,
    pub sources: Sources,
    pub rules: Arc<Rules>,
}

impl Mode {
    pub fn new(sources: Sources, rules: Arc<Rules>) -> Rc<Self> {
        Rc::new(Self { key: sources.key(), sources, rules })
    }

    pub fn load(specs: &[String]) -> Result<Rc<Self>> {
        Self::load_from(&Sources::locate(specs)?)
    }

    pub fn load_from(sources: &Sources) -> Result<Rc<Self>> {
        Ok(Rc::new(Self::of(&Ruleset::load(sources)?)))
    }

    /// As its files now are. If it has gained an `id`, the player's data follows, so no game may be under way.
    pub fn reloaded(self: &Rc<Self>, store: &mut Store) -> Result<Rc<Self>> {
        // A mode that plays from a record has no files to read again.
        if self.sources.specs().is_empty() {
            return Ok(self.clone());
        }
        let mode = Self::load_from(&self.sources.relocated()?)?;
        store.follow_new_ids([&mode.sources]);
        Ok(mode)
    }

    /// All at once, since the first frame waits for them.
    pub fn load_shipped() -> Vec<Result<Rc<Self>>> {
        let read = |listed: Listed| Ok(Self::of(&Ruleset::load(&Sources::locate(&[listed.spec])?)?));
        // An `Rc` cannot come from another thread.
        let loaded: Vec<Result<Self>> = shipped_mods().into_par_iter().map(read).collect();
        loaded.into_iter().map(|mode| mode.map(Rc::new)).collect()
    }

    pub fn of(ruleset: &Ruleset) -> Self {
        Self { key: ruleset.sources().key(), sources: ruleset.sources().clone(), rules: ruleset.rules().clone() }
    }

    /// Stands in for a menu script that does not load.
    pub fn blank() -> Rc<Self> {
        Self::new(Sources::inline("menu.lua", ""), Arc::default())
    }

    /// A page of its menu, as it is for the player today. It loads the scripts and waits for the disk, so call it when
    /// the page comes into view, and not for each frame.
    pub fn page(&self, id: ScreenId, store: &mut Store) -> Result<OpenScreen> {
        let mut game = Game::new(Ruleset::load_quietly(&self.sources)?);
        // The scripts may have been edited since the menu read them.
        let id = game.rules().find_page(&self.rules.screen(id).name)?;
        let profile = store.profile(&self.key, None).unwrap_or_default();
        game.page(id, &Start { date: Date::today(), stars: store.stars(&self.key), profile, ..Start::default() })
    }

    /// Whether it has pages but no map to put their buttons on, and so a menu of its own.
    pub fn has_menu(&self) -> bool {
        self.rules.levels.is_empty() && self.rules.pages().next().is_some()
    }

    pub fn theme(&self) -> Option<&Theme> {
        self.rules.themes.get(self.rules.setup.theme?)
    }

    /// Such as "12. Thin ice", for a place on the map.
    pub fn level_name(&self, place: usize) -> Phrase {
        let number = place + 1;
        let Some(level) = self.rules.declared_levels().get(place) else {
            return tr!("Level {number}", number = number);
        };
        let title = Phrase::from(&level.title);
        if title.is_empty() || [level.id.clone(), format!("Level {number}")].contains(&title.english()) {
            return tr!("Level {number}", number = number);
        }
        tr!("{number}. {title}", number = number, title = title)
    }

    /// The first place on the map, from this one on, whose level the player has not won.
    pub fn first_unwon(&self, from: usize, store: &Store) -> Option<usize> {
        let mut levels = (from..).map_while(|place| Some((place, self.rules.id_at(place)?)));
        levels.find_map(|(place, id)| (!store.progress(&self.key, &id).won).then_some(place))
    }

    /// Its icon, or else one of its gems, for a screen that has the pictures of another mod.
    pub fn emblem(&self) -> Option<Artwork> {
        self.emblem_pixels().map(Artwork::drawn)
    }

    pub fn emblem_pixels(&self) -> Option<Canvas> {
        self.pixels_of(
            self.rules.icon.as_deref().or_else(|| self.rules.gems.iter().find_map(|gem| gem.art.as_deref()))?,
        )
    }

    /// One of its pictures, for such a screen.
    pub fn artwork(&self, path: &str) -> Option<Artwork> {
        self.pixels_of(path).map(Artwork::drawn)
    }

    fn pixels_of(&self, path: &str) -> Option<Canvas> {
        Some(Pictures::new(self.sources.clone()).get(path, ARTWORK_SIDE, ARTWORK_SIDE)?.canvas().clone())
    }
}

/// Whose pictures and sounds a screen has.
#[derive(Clone)]
pub struct Skin {
    pub mode: Rc<Mode>,
    /// An index into its themes.
    pub theme: Option<usize>,
}

impl Skin {
    pub fn of(mode: &Rc<Mode>) -> Self {
        Self { mode: mode.clone(), theme: mode.rules.setup.theme }
    }

    pub fn theme(&self) -> Option<&Theme> {
        self.mode.rules.themes.get(self.theme?)
    }
}
