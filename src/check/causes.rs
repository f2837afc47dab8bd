//! Finds the causes in `hit_by` that nothing sends.

use std::collections::BTreeSet;

use crate::fault::{Fault, closest};
use crate::rules::Cause;
use crate::script::Ruleset;

/// A warning for each cause that was not `sent` in play, and that no function could send, since none holds the word.
pub fn unsent(ruleset: &Ruleset, sent: &BTreeSet<String>) -> Vec<Fault> {
    let rules = ruleset.rules();
    let (unsent, known): (Vec<&str>, Vec<&str>) = rules
        .own_causes
        .iter()
        .map(|cause| &**cause)
        .partition(|&cause| !sent.contains(cause) && !ruleset.mentions(cause));
    let warning = |cause: &str| {
        let listener = rules.kinds.iter().find(|kind| kind.is_hit_by(&Cause::named(cause)) && kind.hit_by.is_some())?;
        let (what, name) = (listener.layer.name(), &listener.name);
        let fault = Fault::new(format!("{what} {name:?} is `hit_by` {cause:?}, but nothing sends a hit of that cause"));
        let built_in = [Cause::Match.name(), Cause::Neighbor.name(), Cause::Blast.name()];
        let help = match closest(cause, built_in.into_iter().chain(known.iter().copied())) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("send one with `board.hit(cells, {cause:?})`, or use \"match\", \"neighbor\" or \"blast\""),
        };
        Some(ruleset.at_declaration(what, name, "hit_by", fault.help(help)))
    };
    unsent.into_iter().filter_map(warning).collect()
}
