//! Finds chapters whose map would never be seen.

use crate::fault::Fault;
use crate::rules::Rules;

/// A mod may remove the levels of another's chapter, so this is no error.
pub(super) fn unused(rules: &Rules) -> impl Iterator<Item = Fault> {
    let names = rules.chapters.iter().map(|chapter| &chapter.name);
    let names = names.filter(|name| rules.trail.as_ref().is_none_or(|trail| trail.chapter != **name));
    names.filter(|name| rules.levels.iter().all(|level| level.chapter != **name)).map(|name| {
        Fault::new(format!("no level is in the chapter {name:?}, so its map is never shown"))
            .help(format!("give its levels `chapter = {name:?}`"))
    })
}
