//! Plays games on one thread, and finds the command that reproduces a fault in one.

use std::ops::Range;

use super::plan::Limit;
use super::{Plan, Player, Tally};
use crate::engine::Move;
use crate::engine::Start;
use crate::fault::{Fault, Result};
use crate::script::{Game, Ruleset};
use crate::session::Driver;

/// A longer command is of no use to a person.
const MOST_MOVES_SHOWN: usize = 200;

/// A fault, and the game that met it.
pub(super) struct Failure {
    fault: Fault,
    game: u64,
}

impl Plan {
    /// Plays `games` with one fresh Lua, for as long as it `goes_on` after each.
    pub(super) fn play_block(
        &self,
        games: Range<u64>,
        goes_on: &dyn Fn() -> bool,
    ) -> std::result::Result<Tally, Failure> {
        let failed = |number| move |fault| Failure { fault, game: number };
        let mut game = self.deal(&self.start_of(games.start)).map_err(failed(games.start))?;
        let mut tally = Tally::default();
        for number in games.clone() {
            let start = self.start_of(number);
            if number > games.start {
                game.restart(&start).map_err(failed(number))?;
            }
            let mut player = Player::new(self.bot, start.seed);
            self.play_game(&mut game, &mut player, &mut tally, |_| {}).map_err(failed(number))?;
            if !goes_on() {
                break;
            }
        }
        Ok(tally)
    }

    fn deal(&self, start: &Start) -> Result<Driver> {
        let mut game = Driver::start(Ruleset::load_quietly(&self.sources)?, start)?;
        game.watch(self.heat);
        Ok(game)
    }

    /// Plays a game that has just been dealt. `note` hears of each move before it is played.
    #[inline]
    fn play_game(
        &self,
        game: &mut Driver,
        player: &mut Player,
        tally: &mut Tally,
        mut note: impl FnMut(&Move),
    ) -> Result<()> {
        if let Limit::Set(moves) = self.limit {
            game.scripts().world_mut().moves_left = Some(moves);
        }
        let mut loan = (self.limit == Limit::Lifted).then(|| Loan::new(game));
        let mut moves_to_go = self.most_moves();
        game.resolve()?;
        if self.heat {
            tally.heat.begin(game);
        }
        while moves_to_go > 0 {
            let choices = game.legal_moves().len();
            if let Some(loan) = &mut loan {
                loan.top_up(game);
            }
            let Some(chosen) = player.next_move(game)? else { break };
            note(&chosen);
            game.play_trusted(&chosen)?;
            if !matches!(chosen, Move::Wait(_)) {
                tally.count_move(choices, game.world().turn());
                moves_to_go -= 1;
            }
            if self.heat {
                tally.heat.count(&game.take_events());
            }
        }
        let world = game.world();
        tally.count_game(&world, loan.and_then(|loan| loan.needed).unwrap_or(world.moves_made()));
        Ok(())
    }

    pub(super) fn explain(&self, Failure { fault, game }: Failure) -> Fault {
        if fault.0.usage {
            return fault;
        }
        let start = self.start_of(game);
        let level = start.level.as_ref().map(|level| format!(" of level {level:?}")).unwrap_or_default();
        let mut place = format!("in the game{level} with seed {}", start.seed);
        let command = match self.replay(&start, &fault) {
            // What earlier games left in the Lua is part of the cause.
            None => self.command(&self.start, self.games),
            Some((moves, only_tried)) => {
                if only_tried {
                    place.push_str(", in a move that the bot was trying out");
                }
                match moves.filter(|moves| self.is_met_by(&start, moves, &fault)) {
                    Some(moves) => crate::harness::run_command(&start, &self.specs, moves.iter().map(String::as_str)),
                    None => self.command(&start, 1),
                }
            }
        };
        fault.within(place).reproduced_by(command)
    }

    /// Plays one game again, alone. If that meets `fault`, gives the moves, unless they are too many, and whether
    /// the last were only tried.
    fn replay(&self, start: &Start, fault: &Fault) -> Option<(Option<Vec<String>>, bool)> {
        let (mut player, mut moves) = (Player::new(self.bot, start.seed), Vec::new());
        let mut note =
            |played: &Move| moves.extend((moves.len() <= MOST_MOVES_SHOWN).then(|| played.text(&self.rules)));
        let outcome = self
            .deal(start)
            .and_then(|mut game| self.play_game(&mut game, &mut player, &mut Tally::default(), &mut note));
        player.tried().iter().for_each(note);
        let moves = (moves.len() <= MOST_MOVES_SHOWN).then_some(moves);
        is_same(outcome, fault).then_some((moves, !player.tried().is_empty()))
    }

    /// Whether `run` meets `fault` with these moves. A move that was only tried had other refills, so it may not.
    fn is_met_by(&self, start: &Start, moves: &[String], fault: &Fault) -> bool {
        let run = || {
            let mut game = self.deal(start)?;
            game.resolve()?;
            moves.iter().try_for_each(|text| game.play(&Move::parse(game.rules(), text)?).map(drop))
        };
        is_same(run(), fault)
    }

    /// The `gemwright sim` command that plays `games` of this plan from `start`.
    fn command(&self, start: &Start, games: u64) -> String {
        let mut command = crate::harness::subcommand("sim", start, &self.specs);
        command.push_str(&format!(" --bot {} --games {games}", self.bot.name()));
        command.extend(self.cap.map(|cap| format!(" --moves {cap}")));
        command.extend(match self.limit {
            Limit::Declared => None,
            Limit::Set(moves) => Some(format!(" --move-limit {moves}")),
            Limit::Lifted => Some(" --target 0.5".into()),
        });
        command
    }
}

fn is_same(outcome: Result<()>, fault: &Fault) -> bool {
    outcome.is_err_and(|met| met.is_same(fault))
}

/// Lends a game moves, to find the least limit under which it would have gone the same way.
struct Loan {
    /// The limit, and all that was lent.
    given: u32,
    needed: Option<u32>,
}

impl Loan {
    fn new(game: &Game) -> Self {
        Self { given: game.world().moves_left().unwrap_or(0), needed: None }
    }

    fn top_up(&mut self, game: &Game) {
        let mut world = game.scripts().world_mut();
        let Some(left) = world.moves_left().filter(|_| !game.legal_moves().is_empty()) else { return };
        // Moves that scripts have added count too, so this is not always the number made.
        self.needed = self.needed.max(Some(self.given.saturating_add(1).saturating_sub(left).max(1)));
        let lent = 2u32.saturating_sub(left);
        (world.moves_left, self.given) = (Some(left + lent), self.given.saturating_add(lent));
    }
}
