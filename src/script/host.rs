//! What the API's functions share, besides the game that each call is lent.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Arc;

use super::boundary::Kept;
use super::copies::LoadedRules;
use super::data::DataReader;
use super::state::StateTables;
use crate::rules::Declarations;

#[derive(Default)]
pub struct Host {
    pub declarations: RefCell<Declarations>,
    /// Every function that a declaration was given.
    pub functions: RefCell<Vec<Kept>>,
    pub rules: LoadedRules,
    pub state: StateTables,
    /// The names of those state tables that `rules.profile` declared.
    pub profiles: RefCell<Vec<String>>,
    /// The addresses of `rules`, `board`, `game` and `fx`.
    pub modules: RefCell<Vec<usize>>,
    /// The causes of their own that scripts have sent hits with, of those that some kind listens to.
    pub sent_causes: RefCell<BTreeSet<Arc<str>>>,
    /// `game.time` has been called in a game in which no time passes.
    pub has_read_idle_clock: Cell<bool>,
}

impl Host {
    pub fn reader(&self) -> DataReader<'_> {
        match self.rules.get() {
            Some(rules) => DataReader::in_play(rules),
            None => DataReader { functions: Some(&self.functions), rules: None },
        }
    }
}
