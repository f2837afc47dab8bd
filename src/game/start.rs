//! Starts a game.

use std::path::Path;

use super::{Game, Ruleset};
use crate::board::Layout;
use crate::fault::{Fault, Result};
use crate::files::decode;
use crate::rules::{Hook, Rules};
use crate::script::Referee;
use crate::world::{Phase, Sink, World};

/// What decides a game, besides its rules and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    /// With none, rules that have levels start at their first.
    pub level: Option<String>,
    pub seed: u64,
    /// In notation. It replaces the board of the rules, and its size.
    pub board: Option<String>,
    /// The symbols of the first gems to enter.
    pub refill: Option<String>,
    /// The stars that the player has earned with these rules.
    pub stars: u32,
}

impl Start {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The `gemwright run` command that plays `moves` from this start. `specs` names the rules, then the mods.
    pub fn command<'a>(&self, specs: &[String], moves: impl IntoIterator<Item = &'a str>) -> String {
        let mut command = format!("gemwright run {}", quoted(specs.first().map_or("RULES", String::as_str)));
        let mut flag = |name: &str, value: &str| command.push_str(&format!(" --{name} {}", quoted(value)));
        specs.iter().skip(1).for_each(|spec| flag("mod", spec));
        self.level.iter().for_each(|level| flag("level", level));
        flag("seed", &self.seed.to_string());
        self.board.iter().for_each(|board| flag("board", &board.trim().replace(['\n', '\r'], "/")));
        self.refill.iter().for_each(|refill| flag("refill", refill));
        if self.stars > 0 {
            flag("stars", &self.stars.to_string());
        }
        moves.into_iter().for_each(|text| flag("move", text));
        command
    }

    fn world(&self, rules: &std::sync::Arc<Rules>) -> Result<(World, Option<Layout>)> {
        let first = (!rules.levels.is_empty()).then_some(0);
        let level = self.level.as_deref().map(|id| rules.find_level(id)).transpose()?.or(first);
        let mut world = World::new(rules.clone(), level, self.seed);
        world.stars = self.stars;
        let symbols = self.refill.iter().flat_map(|refill| refill.chars()).filter(|symbol| !symbol.is_whitespace());
        for (number, symbol) in (1..).zip(symbols) {
            let place = |fault: Fault| fault.within(format_args!("in the refill, gem {number}"));
            world.refill.push_back(rules.legend.gem(symbol).map_err(place)?);
        }
        let layout = self.board.as_ref().map(|board| rules.legend.parse_board(&decode(board.as_bytes()))).transpose();
        Ok((world, layout.map_err(|fault| fault.within("in the board"))?))
    }
}

/// The `gemwright run` command that plays `moves` from the end of a record, under `specs` if there are any.
pub fn command_from<'a>(file: &Path, specs: &[String], moves: impl IntoIterator<Item = &'a str>) -> String {
    let rules = specs.iter().take(1).map(|spec| format!(" {}", quoted(spec)));
    let mods = specs.iter().skip(1).map(|spec| format!(" --mod {}", quoted(spec)));
    let from = format!(" --from {}", quoted(&file.to_string_lossy()));
    let moves = moves.into_iter().map(|text| format!(" --move {}", quoted(text)));
    format!("gemwright run{}", rules.chain(mods).chain([from]).chain(moves).collect::<String>())
}

/// A word as a shell reads it.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|mark| mark.is_alphanumeric() || "_-./".contains(mark)) {
        word.into()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}

impl Game {
    /// A game whose board is dealt, and which is watched. The opening is still to come, through [`Self::step`] or
    /// [`Self::resolve`]. A level, board or refill that does not fit the rules is a fault of usage.
    pub fn start(ruleset: Ruleset, start: &Start) -> Result<Self> {
        let mut game = Self::new(ruleset);
        game.watch(true);
        game.restart(start)?;
        Ok(game)
    }

    /// Starts again with the same Lua, which is much quicker than loading it.
    pub fn restart(&mut self, start: &Start) -> Result<()> {
        let (world, layout) = start.world(self.rules()).map_err(Fault::usage)?;
        let watched = self.world().sink.is_watched();
        let layout = layout.map_or_else(|| world.setup().layout.clone(), std::sync::Arc::new);
        *self.scripts.world_mut() = world;
        self.legal.clear();
        self.scripts.arm();
        self.scripts.restore_state(self.scripts.default_state())?;
        self.judge.lay(&self.scripts, &layout).map_err(|fault| self.scripts.locate(fault))?;
        self.rollback = Some(Box::new(self.snapshot()?));

        let mut world = self.scripts.world_mut();
        (world.sink, world.turn.phase, world.turn.owes_settled) = (Sink::new(watched), Phase::Start, true);
        world.announce_all();
        Ok(())
    }

    pub(super) fn open(&mut self) -> Result<()> {
        self.scripts.arm();
        self.scripts.announce(Hook::Start)
    }
}
