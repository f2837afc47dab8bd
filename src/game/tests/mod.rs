//! Seeded property tests: the engine against a slow, obvious model, and its invariants on random boards.

mod against_model;
mod dealing;
mod model;
mod obstacles;
mod reloading;

use super::{Game, Ruleset, Start};
use crate::files::Sources;
use crate::world::{Move, Random};

fn load(script: &str) -> Ruleset {
    Ruleset::load(&Sources::inline("test.lua", script)).unwrap_or_else(|fault| panic!("{fault}\n{script}"))
}

fn rested(script: &str, start: &Start) -> Game {
    let mut game = Game::start(load(script), start).unwrap();
    game.resolve().unwrap();
    game
}

fn play(game: &mut Game, text: &str) -> crate::fault::Result<bool> {
    game.play(&Move::parse(game.rules(), text)?)
}

fn rows(game: &Game) -> Vec<String> {
    game.rules().legend.write_board(&game.world().board)
}

fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.index(items.len())].clone()
}
