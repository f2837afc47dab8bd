//! The arguments that several subcommands share.

use clap::builder::{OsStringValueParser, TypedValueParser};

use crate::engine::Start;
use crate::fault::Result;
use crate::files::{Sources, spec_of};

/// Parses the name or the path of a mod, which need not be UTF-8.
pub fn spec() -> impl TypedValueParser<Value = String> {
    OsStringValueParser::new().map(spec_of)
}

#[derive(clap::Args, Clone, Debug)]
pub struct RulesArgs {
    /// A shipped or installed mod by name, or a path to a .lua file or a folder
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
}

impl StartArgs {
    pub fn start(&self, default_seed: u64) -> Start {
        let Self { level, seed, board, refill, stars } = self.clone();
        Start { level, seed: seed.unwrap_or(default_seed), board, refill, stars: stars.unwrap_or(0) }
    }
}
