//! The scripts' variables that lie outside `rules.state`, for `check` to watch.

use std::collections::BTreeMap;

use super::Scripts;
use crate::fault::Fault;

impl Scripts {
    /// A hash of each variable that a handler or callback can reach, by name. Compare only those of one Lua.
    pub fn variables(&self) -> BTreeMap<String, u64> {
        self.host.sandbox.fingerprint(&self.lua, &self.host.functions.borrow(), &self.state_tables())
    }

    /// Points a fault at the line that declares one of [`Self::variables`].
    pub fn at_variable(&self, name: &str, fault: Fault) -> Fault {
        self.host.sandbox.quote(fault.at(self.host.sandbox.declaration_of(name)))
    }
}
