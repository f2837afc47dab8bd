//! Plays games on one thread, and finds the command that reproduces a fault in one.

use std::ops::Range;

use super::bot::Player;
use super::plan::{Limit, Plan};
use super::tally::Tally;
use crate::engine::{Move, Start, Status};
use crate::fault::{Fault, Result};
use crate::harness::{run_command, subcommand};
use crate::script::Game;
use crate::session::Driver;

/// A longer command is of no use to a person.
const MOST_MOVES_SHOWN: usize = 200;

/// A fault, and the game that met it.
pub(super) struct Failure {
    fault: Fault,
    game: u64,
}

/// Plays `games` with one Lua, for as long as it `goes_on` after each.
pub(super) fn play_block(
    plan: &Plan,
    games: Range<u64>,
    goes_on: &dyn Fn(Status) -> bool,
) -> std::result::Result<Tally, Failure> {
    let mut current = games.start;
    let played = plan.scripts.with_game(|game| {
        let mut tally = Tally::default();
        for number in games {
            current = number;
            let start = plan.start_of(number);
            play_game(plan, game, &start, &mut Player::new(plan.bot, start.seed), &mut tally, |_| {})?;
            if !goes_on(game.status()) {
                break;
            }
        }
        Ok(tally)
    });
    played.map_err(|fault| Failure { fault, game: current })
}

/// `note` hears of each move before it is played.
#[inline]
fn play_game(
    plan: &Plan,
    game: &mut Driver,
    start: &Start,
    player: &mut Player,
    tally: &mut Tally,
    mut note: impl FnMut(&Move),
) -> Result<()> {
    game.watch(plan.heat);
    game.restart(start)?;
    if let Limit::Set(moves) = plan.limit {
        game.set_moves_left(moves);
    }
    let mut loan = (plan.limit == Limit::Lifted).then(|| Loan::new(game));
    let mut moves_to_go = plan.most_moves();
    game.resolve()?;
    if plan.heat {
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
            tally.count_move(choices, &game.world().turn().totals);
            moves_to_go -= 1;
        }
        if plan.heat {
            tally.heat.count(&game.take_events());
        }
    }
    let world = game.world();
    tally.count_game(world, loan.and_then(|loan| loan.needed).unwrap_or(world.moves_made()));
    Ok(())
}

pub(super) fn explain(plan: &Plan, Failure { fault, game }: Failure) -> Fault {
    if fault.0.usage {
        return fault;
    }
    let start = plan.start_of(game);
    let level = start.level.as_ref().map(|level| format!(" of level {level:?}")).unwrap_or_default();
    let mut place = format!("in the game{level} with seed {}", start.seed);
    let command = match replay(plan, &start, &fault) {
        // What earlier games left in the Lua is part of the cause.
        None => sim_command(plan, &plan.start, plan.games),
        Some((moves, only_tried)) => {
            if only_tried {
                place.push_str(", in a move that the bot was trying out");
            }
            match moves.filter(|moves| is_met_by(plan, &start, moves, &fault)) {
                Some(moves) => run_command(&start, &plan.specs, moves.iter().map(String::as_str)),
                None => sim_command(plan, &start, 1),
            }
        }
    };
    fault.within(place).reproduced_by(command)
}

/// Plays one game again, alone. If that meets `fault`, gives the moves, unless they are too many, and whether the
/// last were only tried.
fn replay(plan: &Plan, start: &Start, fault: &Fault) -> Option<(Option<Vec<String>>, bool)> {
    let mut player = Player::new(plan.bot, start.seed);
    let mut moves = Vec::new();
    let mut note = |played: &Move| {
        if moves.len() <= MOST_MOVES_SHOWN {
            moves.push(played.text(&plan.rules));
        }
    };
    let outcome =
        plan.scripts.with_game(|game| play_game(plan, game, start, &mut player, &mut Tally::default(), &mut note));
    for tried in player.tried() {
        note(tried);
    }
    let moves = (moves.len() <= MOST_MOVES_SHOWN).then_some(moves);
    is_same(outcome, fault).then_some((moves, !player.tried().is_empty()))
}

/// Whether `run` meets `fault` with these moves. A move that was only tried had other refills, so it may not.
fn is_met_by(plan: &Plan, start: &Start, moves: &[String], fault: &Fault) -> bool {
    let outcome = plan.scripts.with_game(|game| {
        game.watch(false);
        game.restart(start)?;
        game.resolve()?;
        for text in moves {
            game.play(&Move::parse(&plan.rules, text)?)?;
        }
        Ok(())
    });
    is_same(outcome, fault)
}

/// The `gemwright sim` command that plays `games` of this plan from `start`.
fn sim_command(plan: &Plan, start: &Start, games: u64) -> String {
    let mut command = subcommand("sim", start, &plan.specs);
    command.push_str(&format!(" --bot {} --games {games}", plan.bot.name()));
    command.extend(plan.cap.map(|cap| format!(" --moves {cap}")));
    command.extend(match plan.limit {
        Limit::Declared => None,
        Limit::Set(moves) => Some(format!(" --move-limit {moves}")),
        Limit::Lifted => Some(" --target 0.5".into()),
    });
    command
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

    fn top_up(&mut self, game: &mut Game) {
        /// The next move, and one more so that the game goes on after it.
        const ENOUGH: u32 = 2;
        let Some(left) = game.world().moves_left().filter(|_| !game.legal_moves().is_empty()) else { return };
        // Moves that scripts have added count too, so this is not always the number made.
        self.needed = self.needed.max(Some(self.given.saturating_add(1).saturating_sub(left).max(1)));
        let lent = ENOUGH.saturating_sub(left);
        game.set_moves_left(left + lent);
        self.given = self.given.saturating_add(lent);
    }
}
