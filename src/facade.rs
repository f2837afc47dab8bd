//! The library's public face: load rules, start a game, list and play moves, and read what happened.
//!
//! It is small on purpose, because all of it must keep working in every later release.

use std::path::Path;

use crate::board::Layer;
use crate::engine::{self, Move, Status};
use crate::fault::{Fault, Result};
use crate::files::Sources;
use crate::script::Ruleset;
use crate::session::Driver;

/// Loaded scripts, ready for one game.
pub struct Rules(Ruleset);

impl Rules {
    /// Loads mods on top of each other. Each is a shipped or installed name, or a path.
    pub fn load<S: AsRef<str>>(mods: impl IntoIterator<Item = S>) -> Result<Self> {
        let specs: Vec<String> = mods.into_iter().map(|spec| spec.as_ref().into()).collect();
        Ruleset::load(&Sources::locate(&specs)?).map(Self)
    }

    /// Loads a mod from its text. Errors call it `name`.
    pub fn from_script(name: &str, script: &str) -> Result<Self> {
        Ruleset::load(&Sources::inline(name, script)).map(Self)
    }

    /// The ids of the levels, in order.
    pub fn levels(&self) -> impl Iterator<Item = &str> {
        self.0.rules().levels.iter().map(|level| &*level.id)
    }
}

/// How a game begins. Rules, a start and moves give the same game on every run.
#[derive(Clone, Debug)]
pub struct Start(engine::Start);

impl Start {
    pub fn with_seed(seed: u64) -> Self {
        Self(engine::Start::seeded(seed))
    }

    /// Plays this level rather than the first.
    pub fn level(self, id: &str) -> Self {
        Self(engine::Start { level: Some(id.into()), ..self.0 })
    }

    /// Starts from this board, such as `RRGB/GBRG/BGYR`.
    pub fn board(self, notation: &str) -> Self {
        Self(engine::Start { board: Some(notation.into()), ..self.0 })
    }

    /// Gives the first gems to enter, such as `YPO`.
    pub fn refill(self, symbols: &str) -> Self {
        Self(engine::Start { refill: Some(symbols.into()), ..self.0 })
    }
}

/// Something that happened in a game. Cells are `[x, y]`, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A wave begins. They count from 1 in each move.
    #[non_exhaustive]
    Wave { number: u32 },
    #[non_exhaustive]
    Matched { rule: String, gem: Option<String>, cells: Vec<[i64; 2]> },
    #[non_exhaustive]
    Scored { points: i64 },
    /// A piece was cleared.
    #[non_exhaustive]
    Cleared { cell: [i64; 2], kind: String, gem: Option<String> },
    /// A wave's refill is complete. `board` has one string of notation for each row.
    #[non_exhaustive]
    Refilled { board: Vec<String> },
    /// No legal move was left.
    DeadBoard,
}

/// A game whose board is at rest.
pub struct Game {
    game: Driver,
    /// The board as the events that were taken have left it.
    told: crate::board::Board,
    pending: Vec<engine::Event>,
}

impl Game {
    /// Deals the board, and resolves the opening.
    pub fn start(rules: Rules, start: &Start) -> Result<Self> {
        let mut game = Driver::start(rules.0, &start.0)?;
        let told = game.world().board().clone();
        game.resolve()?;
        Ok(Self { pending: game.take_events(), game, told })
    }

    /// One string of notation for each row.
    pub fn board(&self) -> Vec<String> {
        self.game.rules().legend.write_board(self.game.world().board())
    }

    pub fn score(&self) -> i64 {
        self.game.world().score()
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// As text, in reading order.
    pub fn legal_moves(&self) -> Vec<String> {
        self.game.legal_moves().iter().map(|legal| legal.text(self.game.rules())).collect()
    }

    /// Plays a move, such as `swap 3,1 3,2`, and returns whether it was legal. After a fault the game is as it was.
    pub fn play(&mut self, text: &str) -> Result<bool> {
        for event in self.pending.drain(..) {
            event.apply(&mut self.told);
        }
        let outcome =
            Move::parse(self.game.rules(), text).map_err(Fault::usage).and_then(|parsed| self.game.play(&parsed));
        self.pending = self.game.take_events();
        outcome
    }

    /// What happened in the last move, or else in the opening.
    pub fn events(&self) -> Vec<Event> {
        let (rules, mut board) = (self.game.rules(), self.told.clone());
        let gem = |gem: &Option<_>| gem.map(|gem| rules.gem(gem).name.clone());
        let translate = |event: &engine::Event| {
            event.apply(&mut board);
            Some(match event {
                &engine::Event::Wave(number) => Event::Wave { number },
                engine::Event::Matched { rule, gem: id, cells } => {
                    let cells = cells.iter().map(|pos| pos.numbers()).collect();
                    Event::Matched { rule: rules.match_rule(*rule).name.clone(), gem: gem(id), cells }
                }
                engine::Event::Scored(award) => Event::Scored { points: award.points },
                engine::Event::Cleared { pos, layer: Layer::Piece, tile, gem: id, .. } => {
                    Event::Cleared { cell: pos.numbers(), kind: rules.kind(tile.kind).name.clone(), gem: gem(id) }
                }
                engine::Event::Refilled => Event::Refilled { board: rules.legend.write_board(&board) },
                engine::Event::DeadBoard => Event::DeadBoard,
                _ => return None,
            })
        };
        self.pending.iter().filter_map(translate).collect()
    }
}

/// Runs one fixture file, as `gemwright test` does. The fault of a failure shows what differed.
pub fn run_fixture(path: &Path) -> Result<()> {
    crate::harness::fixture::run_file(path, None)
}
