//! Has the generator make the levels of an endless chapter. Each depends only on the scripts and on its number, so
//! nothing need be stored: it is made again when it is wanted, and a record holds it as one more script.

use super::generate::{Generator, Order};
use super::{Draft, OnProgress};
use crate::fault::Result;
use crate::files::Sources;
use crate::rules::{Rules, Trail};
use crate::script::Ruleset;

/// `generate` starts from 1, so its packs are not the trail.
const SEED: u64 = 0;

/// Whether this is a level of the trail that these rules do not hold yet.
pub fn is_unmade(rules: &Rules, id: &str) -> bool {
    rules.place_of(id).is_some() && rules.levels.iter().all(|level| level.id != id)
}

/// The script that declares the level `id`, for [`Sources::with_generated`]. It plays on rayon's current pool, and
/// gives `None` if `on_progress` stopped it or there is no such level to make.
pub fn script_of(sources: &Sources, id: &str, on_progress: OnProgress) -> Result<Option<String>> {
    let sources = sources.with_generated(None);
    let rules = Ruleset::load_quietly(&sources)?.rules().clone();
    let Some((trail, step)) = rules.trail.as_ref().zip(Trail::step_of(id)).filter(|_| is_unmade(&rules, id)) else {
        return Ok(None);
    };
    let order = Order { win_rate: trail.win_rates[step % trail.win_rates.len()], seed: SEED, number: step as u64 };
    let made = Generator::new(&sources, None).and_then(|generator| generator.level(order, on_progress));
    let Some(made) = made.map_err(|fault| fault.within(format_args!("level {id:?}")))? else { return Ok(None) };

    let mut fields = made.draft.fields().clone();
    // No catalog could translate a title that was made up just now.
    fields.set("title", "".into());
    fields.set("chapter", trail.chapter.as_str().into());
    match rules.revisited(step).and_then(|level| level.setup.theme) {
        Some(theme) => fields.set("theme", rules.themes[theme].name.as_str().into()),
        None => fields.remove("theme"),
    }
    Ok(Some(Draft::read(&rules, fields)?.declaration(id)))
}
