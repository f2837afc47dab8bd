//! Loads drafts as levels on top of their rules, so that bots can play them.

use std::ops::ControlFlow;

use crate::design::Draft;
use crate::engine::{GoalCount, Move, Start};
use crate::fault::Result;
use crate::files::Sources;
use crate::script::{Game, Ruleset};
use crate::session::Driver;
use crate::sim::{Bot, Player};

/// The id of the draft at this index.
pub fn level_id(index: usize) -> String {
    format!("generator's draft {}", index + 1)
}

pub fn load<'a>(rules: &Sources, drafts: impl IntoIterator<Item = &'a Draft>) -> Result<Ruleset> {
    let declare = |(index, draft): (usize, &Draft)| draft.declaration(&level_id(index));
    let script: String = drafts.into_iter().enumerate().map(declare).collect();
    Ruleset::load_quietly(&rules.clone().with_inline("generator.lua", &script))
}

/// A game that is looked at closely.
pub struct Sample {
    pub draft: usize,
    pub seed: u64,
    pub bot: Bot,
    pub moves: u32,
}

impl Sample {
    /// Shows the game to `look` after its opening and after each move, with its goals.
    pub fn play(
        &self,
        game: &mut Driver,
        mut look: impl FnMut(&mut Game, &[GoalCount]) -> ControlFlow<()>,
    ) -> Result<()> {
        game.restart(&Start { level: Some(level_id(self.draft)), ..Start::seeded(self.seed) })?;
        game.resolve()?;
        let mut player = Player::new(self.bot, self.seed);
        let mut moves_to_go = self.moves;
        loop {
            let goals = game.count_goals()?;
            if look(game, &goals).is_break() || moves_to_go == 0 {
                return Ok(());
            }
            game.take_events();
            let Some(chosen) = player.next_move(game)? else { return Ok(()) };
            game.play_trusted(&chosen)?;
            moves_to_go -= u32::from(!matches!(chosen, Move::Wait(_)));
        }
    }
}
