//! What scripts declared, as validated plain data. Functions appear as ids: nothing here can run Lua.
//!
//! Scripts add to [`Declarations`], which checks each field against the schema as it arrives. When all have
//! loaded, [`Rules::compile`] resolves the names between them.

mod animation;
mod chapter;
mod compile;
mod data;
mod declarations;
mod honors;
mod hooks;
pub mod item_schema;
mod keys;
mod look;
mod phrases;
mod pieces;
mod play;
pub mod schema;
mod screens;
mod setup;
mod time;
mod trail;

pub use animation::{Animation, Ease, Keyframe};
pub use chapter::{Chapter, MapPoint};
pub use data::{Data, Fields, FnId};
pub use declarations::Declarations;
pub use honors::{Badge, Milestone, Statistic, Total};
pub use hooks::{Callback, CallbackId, Handler, Hook, Switch, SwitchId};
pub use keys::{GameKey, KeyBinding};
pub use look::{HOST_SOUNDS, Icon, Rgb, Sound, Theme};
pub use phrases::{MAX_TEXT_CHARS, clipped, name_as_title};
pub use pieces::{Cause, Gem, Kind, Patch, Weight};
pub use play::{Combo, Gesture, Goal, Makes, MatchRule, MoveId, MoveRule, Search, Wording};
pub use screens::{PanelNumber, Screen, ScreenId};
pub use setup::{Level, Setup, read_link};
pub use time::{MILLIS_PER_SECOND, Tempo, Timer, millis};
pub use trail::Trail;

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::board::{GemId, KindId, KindSet, Layer, Legend, MatchId};
use crate::fault::{Fault, Result};

/// All that a stack of mods declared.
#[derive(Debug, Default)]
pub struct Rules {
    pub title: String,
    pub description: String,
    /// A picture for menus.
    pub icon: Option<String>,
    /// The game's place on the title screen, if it has one.
    pub menu: Option<i64>,
    pub undo: bool,
    /// Whether a hint may come unasked.
    pub idle_hints: bool,
    /// The window seeds the game with the date, so that everyone plays the same one.
    pub seed_by_date: bool,
    /// The milliseconds that a bot waits before each move of a timed game.
    pub bot_wait: u32,
    pub tempo: Tempo,
    pub keys: Vec<KeyBinding>,
    /// How a game starts when there are no levels.
    pub setup: Setup,
    pub levels: Vec<Level>,
    pub chapters: Vec<Chapter>,
    pub trail: Option<Trail>,
    pub gems: Vec<Gem>,
    /// Pieces, floors, covers and edges, with ordinary pieces first.
    pub kinds: Vec<Kind>,
    pub legend: Legend,
    /// Highest priority first.
    pub matches: Vec<MatchRule>,
    /// Most specific first.
    pub combos: Vec<Combo>,
    pub moves: Vec<MoveRule>,
    pub goals: Vec<Goal>,
    /// In the order declared, in which those that are due together fire.
    pub timers: Vec<Timer>,
    pub animations: Vec<Animation>,
    pub sounds: Vec<Sound>,
    pub themes: Vec<Theme>,
    pub screens: Vec<Screen>,
    pub badges: Vec<Badge>,
    pub statistics: Vec<Statistic>,
    /// The names of the state tables that outlive a game.
    pub profiles: Vec<String>,
    pub callbacks: Vec<Callback>,
    /// All that `game.set` can enable and disable.
    pub switches: Vec<Switch>,
    /// The kinds that a match beside them hits.
    pub hit_by_neighbors: KindSet,
    /// For each kind, those that some combo pairs it with, in either order.
    pub combines_with: Vec<KindSet>,
    /// The causes in `hit_by` that only a script can send.
    pub own_causes: BTreeSet<Arc<str>>,
    /// The kinds that answer to each name and tag.
    kinds_by_name: FxHashMap<String, KindSet>,
    /// The index of each level, by its id.
    levels_by_id: FxHashMap<String, usize>,
    animations_by_name: FxHashMap<String, usize>,
    handlers: [Vec<Handler>; Hook::ALL.len()],
}

/// The index of the item called `name`, or a fault that suggests one.
fn find<'a>(what: &str, name: &str, names: impl Iterator<Item = &'a String> + Clone) -> Result<usize> {
    names.clone().position(|known| known == name).ok_or_else(|| {
        let mut fault = Fault::unknown(what, name, "", names);
        fault.0.help.get_or_insert_with(|| format!("declare the {what}, or `require` the module that does"));
        fault
    })
}

impl Rules {
    pub fn gem(&self, id: GemId) -> &Gem {
        &self.gems[id.index()]
    }

    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.index()]
    }

    pub fn match_rule(&self, id: MatchId) -> &MatchRule {
        &self.matches[id.index()]
    }

    pub fn move_rule(&self, id: MoveId) -> &MoveRule {
        &self.moves[usize::from(id.0)]
    }

    /// Whether a move of this rule takes a turn. A wait has no rule, and does not.
    #[inline]
    pub fn takes_turn(&self, rule: Option<MoveId>) -> bool {
        rule.is_some_and(|rule| self.move_rule(rule).turn)
    }

    /// Whether the move can be played only after a button has armed it.
    pub fn needs_button(&self, rule: Option<MoveId>) -> bool {
        rule.is_some_and(|rule| self.move_rule(rule).armed)
    }

    pub fn callback(&self, id: CallbackId) -> &Callback {
        &self.callbacks[id.index()]
    }

    /// In the order that they run.
    pub fn handlers(&self, hook: Hook) -> &[Handler] {
        &self.handlers[hook as usize]
    }

    /// The setup of a level, or of the game itself.
    pub fn setup_of(&self, level: Option<usize>) -> &Setup {
        level.map_or(&self.setup, |level| &self.levels[level].setup)
    }

    pub fn gem_called(&self, name: &str) -> Option<GemId> {
        self.gems.iter().position(|gem| gem.name == name).map(GemId::new)
    }

    pub fn find_gem(&self, name: &str) -> Result<GemId> {
        find("gem", name, self.gems.iter().map(|gem| &gem.name)).map(GemId::new)
    }

    /// The kind called `name`, which must belong in `layer` if one is given.
    pub fn find_kind(&self, layer: Option<Layer>, name: &str) -> Result<KindId> {
        let fits = |kind: &Kind| layer.is_none_or(|layer| kind.layer.sort() == layer);
        let what = layer.map_or("kind", |layer| if layer == Layer::Piece { "kind" } else { layer.name() });
        match self.kinds.iter().position(|kind| kind.name == name) {
            Some(index) if fits(&self.kinds[index]) => Ok(KindId(index as u8)),
            Some(index) => Err(Fault::new(format!(
                "`{name}` is {}, not {}",
                self.kinds[index].layer.with_article(),
                layer.map_or(what, Layer::with_article)
            ))),
            None => Err(Fault::unknown(what, name, "", self.kinds.iter().filter(|k| fits(k)).map(|kind| &kind.name))),
        }
    }

    /// The kinds that are called `name` or have it as a tag.
    pub fn kinds_called(&self, name: &str) -> Option<&KindSet> {
        self.kinds_by_name.get(name)
    }

    /// The same, where none is a fault.
    pub fn find_kinds(&self, name: &str) -> Result<KindSet> {
        self.kinds_called(name).copied().ok_or_else(|| {
            let known: BTreeSet<_> = self.kinds_by_name.keys().collect();
            Fault::unknown("kind or tag", name, "", known)
        })
    }

    pub fn find_match(&self, name: &str) -> Result<MatchId> {
        find("match rule", name, self.matches.iter().map(|rule| &rule.name)).map(|index| MatchId(index as u8))
    }

    pub fn find_level(&self, id: &str) -> Result<usize> {
        match self.levels_by_id.get(id) {
            Some(&index) => Ok(index),
            None => find("level", id, self.levels.iter().map(|level| &level.id)),
        }
    }

    pub fn find_theme(&self, name: &str) -> Result<usize> {
        find("theme", name, self.themes.iter().map(|theme| &theme.name))
    }

    pub fn find_timer(&self, name: &str) -> Result<usize> {
        find("timer", name, self.timers.iter().map(|timer| &timer.name))
    }

    pub fn find_animation(&self, name: &str) -> Result<usize> {
        match self.animations_by_name.get(name) {
            Some(&index) => Ok(index),
            None => find("animation", name, self.animations.iter().map(|animation| &animation.name)),
        }
    }

    pub fn find_sound(&self, name: &str) -> Result<usize> {
        find("sound", name, self.sounds.iter().map(|sound| &sound.name))
    }

    /// Reads `#rrggbb`, or the name of a gem.
    pub fn read_color(&self, text: &str) -> Result<Rgb> {
        if text.starts_with('#') {
            return Rgb::parse(text).ok_or_else(|| Fault::new(format!("{text:?} is not a color such as \"#e5484d\"")));
        }
        self.find_gem(text)
            .map(|gem| self.gem(gem).color)
            .map_err(|fault| fault.within("a color is `#rrggbb` or a gem"))
    }

    /// `what` is `match`, `move`, `combo`, `timer` or a handler's event.
    pub fn find_switch(&self, what: &str, name: &str) -> Result<SwitchId> {
        let index = self.switches.iter().position(|switch| switch.name == name && switch.what == what);
        index.map(SwitchId).ok_or_else(|| {
            let known = self.switches.iter().filter(|switch| switch.what == what).map(|switch| &switch.name);
            Fault::unknown(&schema::noun(what), name, "", known)
        })
    }
}
