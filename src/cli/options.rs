//! The arguments that several subcommands share.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, TypedValueParser};

use super::console::warn;
use crate::date::Date;
use crate::design::trail;
use crate::engine::{Profile, Start};
use crate::fault::{Fault, Result};
use crate::files::{Sources, as_stored, as_typed, read_text, spec_of};
use crate::rules::{Rules, Trail};
use crate::sim;

/// Parses the name or the path of a mod, which need not be UTF-8.
pub fn spec() -> impl TypedValueParser<Value = String> {
    OsStringValueParser::new().map(|typed| as_typed(spec_of(typed)))
}

#[derive(clap::Args, Clone, Debug)]
pub struct RulesArgs {
    /// A shipped or installed mod by name, or a path to a .lua file, a folder or a zip
    #[arg(value_name = "RULES", required = true, value_parser = spec())]
    pub rules: Option<String>,
    /// Load another mod on top (repeatable)
    #[arg(long = "mod", value_name = "RULES", value_parser = spec())]
    pub mods: Vec<String>,
}

impl RulesArgs {
    pub fn sources(&self) -> Result<Sources> {
        Sources::locate(&self.rules.iter().chain(&self.mods).cloned().collect::<Vec<_>>())
    }
}

#[derive(clap::Args, Clone, Debug)]
pub struct StartArgs {
    /// The level to play [default: the first]
    #[arg(long, value_name = "ID")]
    pub level: Option<String>,
    /// The seed of the deal and the refills [default: random in `play`, else 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The board to start from, which sets the size too, such as RRGB/GBRG/BGYR
    #[arg(long, value_name = "B", allow_hyphen_values = true)]
    pub board: Option<String>,
    /// The first gems to enter, such as YPO
    #[arg(long, value_name = "GEMS")]
    pub refill: Option<String>,
    /// Start as a player who has earned this many stars
    #[arg(long, value_name = "N")]
    pub stars: Option<u32>,
    /// The day on which the game begins, such as 2026-12-25 [default: today in `play`, else 2000-01-01]
    #[arg(long, value_name = "DAY", value_parser = |text: &str| Date::try_from(text.to_owned()))]
    pub date: Option<Date>,
    /// Start from the profile in this JSON file, or from such JSON itself: {"me": {"coins": 3}}
    #[arg(long, value_name = "FILE")]
    pub profile: Option<OsString>,
}

impl StartArgs {
    /// `sources`, with the level to play on top if that is one of an endless chapter.
    pub fn with_level(&self, sources: Sources) -> Result<Sources> {
        let Some(id) = self.level.as_deref().filter(|id| Trail::step_of(id).is_some()) else { return Ok(sources) };
        let script = sim::pool(None)?.install(|| trail::script_of(&sources, id, &|_| ControlFlow::Continue(())))?;
        Ok(sources.with_generated(script.as_deref()))
    }

    /// `usual` has the seed, the stars, the date and the profile for which no flag was given.
    pub fn start(&self, rules: &Rules, usual: Start) -> Result<Start> {
        let Self { level, seed, board, refill, stars, date, .. } = self.clone();
        let seed_of_the_day = date.filter(|_| rules.seed_by_date).map(Date::seed);
        let profile = self.read_profile().map_err(Fault::usage)?;
        // A profile may be older than the rules, so a table that they lack is no reason to stop.
        if let Some(Err(unknown)) = profile.as_ref().map(|profile| profile.check_names(&rules.profiles)) {
            warn(&unknown.within("--profile has a table that is ignored"));
        }
        Ok(Start {
            level,
            seed: seed.or(seed_of_the_day).unwrap_or(usual.seed),
            board,
            refill,
            stars: stars.unwrap_or(usual.stars),
            date: date.unwrap_or(usual.date),
            profile: profile.unwrap_or(usual.profile),
        })
    }

    /// Commands that reproduce a fault give the JSON itself, so that they need no file.
    pub fn profile_file(&self) -> Option<PathBuf> {
        let given = self.profile.as_ref()?;
        let path = as_stored(Path::new(given));
        (path.exists() || !given.as_encoded_bytes().trim_ascii_start().starts_with(b"{")).then_some(path)
    }

    fn read_profile(&self) -> Result<Option<Profile>> {
        let Some(given) = &self.profile else { return Ok(None) };
        let parsed = match self.profile_file() {
            Some(path) => Profile::parse(&read_text(&path)?).map_err(|fault| fault.within(path.display())),
            None => Profile::parse(&given.to_string_lossy()),
        };
        parsed.map(Some).map_err(|fault| fault.within("--profile"))
    }
}
