//! Seeded property tests: the engine against a slow, obvious model, and its invariants on random boards.

mod against_model;
mod dealing;
mod items;
mod model;
mod obstacles;
mod profiles;
mod reloading;

use super::Start;
use crate::engine::{Move, Random};
use crate::files::Sources;
use crate::script::Ruleset;
use crate::session::Driver;

fn load(script: &str) -> Ruleset {
    Ruleset::load(&Sources::inline("test.lua", script)).unwrap_or_else(|fault| panic!("{fault}\n{script}"))
}

fn rested(script: &str, start: &Start) -> Driver {
    let mut game = Driver::start(load(script), start).unwrap();
    game.resolve().unwrap();
    game
}

fn play(game: &mut Driver, text: &str) -> crate::fault::Result<bool> {
    game.play(&Move::parse(game.rules(), text)?)
}

fn rows(game: &Driver) -> Vec<String> {
    game.rules().legend.write_board(game.world().board())
}

fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.index(items.len())].clone()
}
