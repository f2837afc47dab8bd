//! `gemwright run`: plays moves with no window.

use super::options::{RulesArgs, StartArgs};
use super::{print, print_json};
use crate::fault::{Fault, Result};
use crate::game::{Game, Ruleset, Transcript};
use crate::world::Move;

/// Play moves with no window, and show each wave and which handler gave which points
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gemwright run plain --board RRGB/GBRG/BGYR --refill YPO --move \"swap 3,1 3,2\"")]
pub struct Run {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    start: StartArgs,
    /// A move to play, such as "swap 3,1 3,2" (repeatable)
    #[arg(long = "move", value_name = "M")]
    moves: Vec<String>,
    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
}

impl Run {
    pub fn execute(self) -> Result<()> {
        let (sources, start) = (self.rules.sources()?, self.start.start(1));
        let ruleset = Ruleset::load(&sources)?;
        let moves = self.moves.iter().map(|text| Move::parse(ruleset.rules(), text)).collect::<Result<Vec<_>>>();
        let moves = moves.map_err(Fault::usage)?;
        let in_play = |played: usize, fault: Fault| {
            let command = start.command(sources.specs(), self.moves[..played].iter().map(String::as_str));
            if fault.0.usage { fault } else { fault.reproduced_by(command) }
        };

        let mut game = Game::start(ruleset, &start).map_err(|fault| in_play(0, fault))?;
        let mut transcript = Transcript::default();
        game.resolve().and_then(|()| game.hud()).map_err(|fault| in_play(0, fault))?;
        transcript.opening(&mut game);
        for (number, played) in (1..).zip(&moves) {
            // The panel is asked for too, so that a fault that the window met there shows here.
            let legal = game.play(played).and_then(|legal| game.hud().map(|_| legal));
            let (legal, text) = (legal.map_err(|fault| in_play(number, fault))?, played.text(game.rules()));
            transcript.turn(&mut game, text, legal);
        }
        transcript.close(&game).map_err(|fault| in_play(moves.len(), fault))?;
        if self.json {
            print_json(&transcript)
        } else {
            print(&format!("{}\n{}", transcript.story(), transcript.summary()))
        }
    }
}
