//! Finds a mod's faults before its players do: in its files, in seeded games, and in the shape of its levels.
//!
//! It prints nothing, and needs no window and no sound device.

mod assets;
mod causes;
mod chapters;
mod findings;
mod games;
mod goals;
mod hidden_state;
mod lettering;
mod limits;
mod reach;
mod screens;
mod seen_text;

use rayon::prelude::*;

pub use self::findings::Findings;
use self::games::play_level;
use self::limits::Peaks;
use crate::engine::Script;
use crate::fault::Result;
use crate::files::Sources;
use crate::language::Template;
use crate::script::Ruleset;
use crate::sim::{self, PortableScripts};

/// Unless told otherwise, the levels share about this many games.
const GAMES: usize = 12;
/// One for each bot.
const LEAST_GAMES_A_LEVEL: usize = 2;
/// The caches of a Lua grow with each new level, to about its own size. Loading afresh takes a fraction of one level.
const LEVELS_A_LUA: usize = 10;

/// Checks a stack of mods, with `games` games on each level. Scripts that do not load are the one fault that ends it.
pub fn check(sources: &Sources, games: Option<usize>) -> Result<Findings> {
    let pool = sim::pool(None)?;
    pool.install(|| {
        let (mut findings, peaks) = play_levels(sources, games)?;
        // What follows needs as much memory as the games did, and can have theirs.
        pool.broadcast(|_| sim::forget_scripts());
        let ruleset = Ruleset::load_quietly(sources)?;
        for fault in findings.screens.faults(!findings.faults.is_empty()) {
            findings.add_fault(fault);
        }
        findings.warnings.extend(peaks.warnings());
        findings.warnings.extend(causes::unsent(&ruleset, &findings.sent));
        findings.warnings.extend(chapters::unused(ruleset.rules()));
        assets::decode_all(sources, ruleset.rules(), &mut findings);
        findings.warnings.extend(sources.replaced_assets());
        lettering::read_all(&ruleset, &mut findings);
        Ok(findings)
    })
}

fn play_levels(sources: &Sources, games: Option<usize>) -> Result<(Findings, Peaks)> {
    let ruleset = Ruleset::load(sources)?;
    let mut levels: Vec<Option<String>> = ruleset.rules().levels.iter().map(|level| Some(level.id.clone())).collect();
    let mut findings = Findings { levels: levels.len(), ..Findings::default() };
    if levels.is_empty() {
        levels.push(None);
    }
    findings.warnings.extend(limits::near_budget("loading", ruleset.budget().take_peak()));
    let scripts = PortableScripts::of(&ruleset);
    drop(ruleset);

    let games = games.unwrap_or((GAMES / levels.len()).max(LEAST_GAMES_A_LEVEL));
    let played = levels.par_iter().enumerate().map(|(index, level)| {
        if index.is_multiple_of(LEVELS_A_LUA) {
            sim::forget_scripts();
        }
        play_level(&scripts, sources.specs(), level.as_deref(), games)
    });
    let (of_levels, peaks) = played.reduce(Default::default, |(mut findings, mut peaks), (later, later_peaks)| {
        findings.absorb(later);
        peaks.absorb(later_peaks);
        (findings, peaks)
    });
    findings.absorb(of_levels);
    Ok((findings, peaks))
}

/// Checks one level, as strictly as [`check`] ever does: more games only let more cells and goals off.
pub fn level(scripts: &PortableScripts, id: &str) -> Findings {
    play_level(scripts, &[], Some(id), LEAST_GAMES_A_LEVEL).0
}

/// Adds the text that bots are shown in the first few levels. A script's fault only ends that early.
pub fn add_text_seen_in_play(ruleset: &Ruleset, template: &mut Template) -> Result<()> {
    let levels = ruleset.rules().levels.iter().take(GAMES / LEAST_GAMES_A_LEVEL).map(|level| Some(&*level.id));
    let levels: Vec<Option<&str>> = if ruleset.rules().levels.is_empty() { vec![None] } else { levels.collect() };
    let (scripts, specs) = (PortableScripts::of(ruleset), ruleset.sources().specs());
    let play = |&level: &Option<&str>| play_level(&scripts, specs, level, LEAST_GAMES_A_LEVEL).0;
    let played: Vec<Findings> = sim::pool(None)?.install(|| levels.par_iter().map(play).collect());
    for (english, plural) in played.iter().flat_map(|findings| findings.screens.text.iter()) {
        // Such text was joined to a number, and there is no end to it.
        if !english.contains(|letter: char| letter.is_ascii_digit()) {
            template.add(english, plural, None);
        }
    }
    Ok(())
}
