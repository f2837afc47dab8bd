//! Chooses moves, with no knowledge of the refills to come.

use serde::Serialize;

use super::contest::{Contest, GREEDY, Round, SEARCH, shuffle};
use super::glance::Glance;
use crate::engine::{Move, Random, Status};
use crate::fault::Result;
use crate::script::Game;

/// Keeps a bot's stream apart from that of the game with the same seed.
const STREAM: u64 = 0x626f_7473_2764_6963;
/// After so many moves in a row that take no turn, a bot plays one that does.
const MOST_FREE_MOVES: u8 = 3;
/// A bot gives up a game in which so many firings in a row bring it no move.
const MOST_WAITS: u32 = 1_000;
/// After so many moves in a row on screens, a bot presses at random, since the way out may never look best.
const MOST_CHOICES: u8 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bot {
    /// Any legal move.
    #[default]
    Random,
    /// The move that matches most of what matters at once. It tries none.
    Quick,
    /// The move that does most for the goals, and then for the score.
    Greedy,
    /// Plays on from the best few moves, many times each.
    Search,
}

impl Bot {
    pub const ALL: [Self; 4] = [Self::Random, Self::Quick, Self::Greedy, Self::Search];

    pub fn name(self) -> &'static str {
        ["random", "quick", "greedy", "search"][self as usize]
    }
}

/// A bot at one game.
pub struct Player {
    bot: Bot,
    /// A seed must give the same results in every release, so bots draw from a stream like the game's own.
    random: Random,
    /// How many times it has waited since its last move.
    waits: u32,
    free_moves: u8,
    /// Its moves since the board was last in view.
    choices: u8,
    /// The moves of the try under way. After a fault, they are what led to it.
    tried: Vec<Move>,
    glance: Glance,
}

impl Player {
    pub fn new(bot: Bot, seed: u64) -> Self {
        let random = Random::new(seed ^ STREAM);
        Self { bot, random, waits: 0, free_moves: 0, choices: 0, tried: Vec::new(), glance: Glance::default() }
    }

    /// What to play next: a legal move, or the wait before it in a timed game. `None` when the game is over.
    /// The game is left as it was, even after a fault.
    #[inline]
    pub fn next_move(&mut self, game: &mut Game) -> Result<Option<Move>> {
        if game.world().is_timed()
            && let Some(wait) = self.wait(game)
        {
            return Ok(Some(wait));
        }
        let legal = game.legal_moves();
        if legal.is_empty() {
            return Ok(None);
        }
        if game.world().screen().is_some() {
            return self.choose_on_screen(game);
        }
        self.choices = 0;
        let chosen = match self.bot {
            Bot::Random if self.may_play_free() => Some(legal[self.random.index(legal.len())].clone()),
            Bot::Random => self.candidates(game).pop(),
            Bot::Quick => {
                let moves = self.candidates(game);
                self.glance.best(game, moves)?
            }
            Bot::Greedy => self.think(game, GREEDY)?,
            Bot::Search => self.think(game, SEARCH)?,
        };
        let takes_turn = game.rules().takes_turn(chosen.as_ref().and_then(Move::rule));
        self.free_moves = if takes_turn { 0 } else { self.free_moves.saturating_add(1) };
        self.waits = 0;
        Ok(chosen)
    }

    /// A bot waits once before each move, and for as long as it has none that only time can bring.
    fn wait(&mut self, game: &Game) -> Option<Move> {
        let takes_free_moves = self.may_play_free() && self.bot != Bot::Quick;
        let has_move = game.legal_moves().iter().any(|legal| takes_free_moves || game.rules().takes_turn(legal.rule()));
        let millis = match game.world().until_any_firing() {
            _ if game.status() != Status::Playing => return None,
            _ if self.waits == 0 => game.rules().bot_wait,
            Some(until) if !has_move && self.waits < MOST_WAITS => until,
            _ => return None,
        };
        self.waits += 1;
        if !has_move {
            self.free_moves = 0;
        }
        Some(Move::Wait(millis))
    }

    /// On a screen no time passes, and all moves are alike, whether or not they take a turn.
    #[cold]
    fn choose_on_screen(&mut self, game: &mut Game) -> Result<Option<Move>> {
        let mut moves = game.legal_moves().to_vec();
        shuffle(&mut self.random, &mut moves);
        self.choices = self.choices.saturating_add(1);
        match self.bot {
            Bot::Greedy if self.choices <= MOST_CHOICES => self.contest(&|| false).best(game, moves, GREEDY),
            Bot::Search if self.choices <= MOST_CHOICES => self.contest(&|| false).best(game, moves, SEARCH),
            _ => Ok(moves.pop()),
        }
    }

    /// The one of `moves` that `greedy` likes best, or the best so far when `is_late`.
    pub(super) fn favourite(game: &mut Game, mut moves: Vec<Move>, is_late: &dyn Fn() -> bool) -> Option<Move> {
        let mut player = Self::new(Bot::Greedy, game.world().moves_made().into());
        shuffle(&mut player.random, &mut moves);
        // A fault is for the move that meets it to report. Meanwhile any other legal move is a fair choice.
        player.contest(is_late).best(game, moves.clone(), GREEDY).unwrap_or_else(|_| {
            moves.iter().find(|&candidate| player.tried.first() != Some(candidate)).or(moves.first()).cloned()
        })
    }

    /// The moves that were only being tried when [`Self::next_move`] met a fault.
    pub fn tried(&self) -> &[Move] {
        &self.tried
    }

    fn may_play_free(&self) -> bool {
        self.free_moves < MOST_FREE_MOVES
    }

    fn candidates(&mut self, game: &Game) -> Vec<Move> {
        let allowed = |legal: &&Move| self.may_play_free() || game.rules().takes_turn(legal.rule());
        let mut moves: Vec<Move> = game.legal_moves().iter().filter(allowed).cloned().collect();
        shuffle(&mut self.random, &mut moves);
        moves
    }

    fn think(&mut self, game: &mut Game, rounds: &[Round]) -> Result<Option<Move>> {
        let mut moves = self.candidates(game);
        // A free move has to be better to be chosen, and never crowds the others out of a round.
        moves.sort_by_key(|candidate| !game.rules().takes_turn(candidate.rule()));
        self.contest(&|| false).best(game, moves, rounds)
    }

    fn contest<'a>(&'a mut self, is_late: &'a dyn Fn() -> bool) -> Contest<'a> {
        Contest { may_play_free: self.may_play_free(), random: &mut self.random, tried: &mut self.tried, is_late }
    }
}
