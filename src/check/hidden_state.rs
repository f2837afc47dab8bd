//! Finds what scripts keep outside `rules.state`, which a save would lose.

use std::collections::{BTreeMap, BTreeSet};

use crate::fault::Fault;
use crate::script::Ruleset;

const KEEP_IT_IN_STATE: &str = "saves, undo, replays and bots keep only `rules.state`: write \
    `local state = rules.state(\"name\", { ... })` and keep it there. Fill a cache while the script loads";

/// The scripts' variables after the first deal, and the names of those that have changed since.
pub struct VariableWatch {
    fingerprint: u64,
    first: BTreeMap<String, u64>,
    changed: BTreeSet<String>,
}

impl VariableWatch {
    pub fn new(ruleset: &Ruleset) -> Self {
        Self { fingerprint: ruleset.fingerprint().0, first: ruleset.variables(), changed: BTreeSet::new() }
    }

    pub fn watch(&mut self, ruleset: &Ruleset) {
        // Naming them all is much dearer than one hash.
        if ruleset.fingerprint().0 != self.fingerprint {
            let has_changed = |(name, now): &(String, u64)| self.first.get(name).is_some_and(|first| first != now);
            self.changed.extend(ruleset.variables().into_iter().filter(has_changed).map(|(name, _)| name));
        }
    }

    pub fn has_seen_change(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn faults(&self, ruleset: &Ruleset) -> Vec<Fault> {
        let fault = |name: &String| {
            let fault = Fault::new(format!("{name} changes in play, but is kept outside `rules.state`"));
            ruleset.at_variable(name, fault).help(KEEP_IT_IN_STATE)
        };
        self.changed.iter().map(fault).collect()
    }
}
