//! What the player brings to a new game: their stars, their profile and today's date.

use crate::date::Date;
use crate::engine::{Profile, Start};
use crate::fault::Result;
use crate::files::Sources;
use crate::rules::Rules;
use crate::script::Ruleset;
use crate::session::Session;
use crate::store::{Payout, Store};

/// The seed of a game on this date that was not given one.
pub fn seed_for(rules: &Rules, date: Date) -> u64 {
    // Short enough to type into a command that reproduces the game.
    const SEEDS: u64 = 1_000_000_000;
    if rules.seed_by_date { date.seed() } else { rand::random_range(0..SEEDS) }
}

/// A new game, and what the saved game leaves that it is to replace. `choose` is given the usual start.
pub fn begin(
    sources: &Sources,
    store: &mut Store,
    choose: impl FnOnce(&Rules, Start) -> Result<Start>,
) -> Result<(Session, Option<Payout>)> {
    let ruleset = Ruleset::load(sources)?;
    let rules = ruleset.rules().clone();
    let key = sources.key();
    let replaced = payout_of_saved_game(sources, &rules, store);
    let own = if rules.profiles.is_empty() { Some(Profile::default()) } else { store.profile(&key, replaced.as_ref()) };

    let date = Date::today();
    let profile = own.clone().unwrap_or_default();
    let usual = Start { stars: store.stars(&key), date, profile, ..Start::seeded(seed_for(&rules, date)) };
    let start = choose(&rules, usual)?;
    let mut session = Session::start(ruleset, &start)?;

    // A game that began from anything but the player's own profile must not write over it.
    let counts = start.board.is_none() && start.refill.is_none() && own == Some(start.profile);
    if counts && !(rules.profiles.is_empty() && rules.badges.is_empty()) {
        session.set_ticket(rand::random());
    }
    Ok((session, replaced))
}

/// A saved game that another replaces is given up: what it spent stays spent, and what it bought stays bought.
pub fn payout_of_saved_game(sources: &Sources, rules: &Rules, store: &mut Store) -> Option<Payout> {
    if rules.profiles.is_empty() {
        return None;
    }
    let (saved, _) = Session::resume(store.resume(&sources.key())?, None).ok()?;
    Payout::of(&saved)
}
