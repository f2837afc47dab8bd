//! Ranks moves by what they would match at once, as a player does at a glance. It plays none of them.

use std::iter::successors;

use crate::board::{CellSet, GemId, KindId, KindSet, Layer, Match, Matches, Pos, Traits};
use crate::engine::{Move, World};
use crate::fault::Result;
use crate::rules::{Cause, Fields, Rules};
use crate::script::Game;

/// Scripted moves can be thousands, and each has to be rehearsed.
const MOST_MOVES: usize = 100;

// What a move is worth, in units of one plain gem that is matched.
const WANTED_GEM: f32 = 2.0;
/// A hit on an obstacle, and on one that a goal names.
const DENT: f32 = 1.5;
const WANTED_DENT: f32 = 4.0;
/// Setting off a special, and making one, for each cell of its match.
const FIRED: f32 = 8.0;
const MADE: f32 = 1.5;
const COMBO: f32 = 20.0;
/// A cell that is cleared on the way of a piece that can leave by an exit.
const WAY_OUT: f32 = 4.0;
/// For each piece that will fall because of the match, and may match again.
const STIRRED: f32 = 0.08;

/// The gems and kinds that goals name.
#[derive(Clone, Debug, Default)]
pub struct Interests {
    pub gems: Vec<GemId>,
    pub kinds: KindSet,
}

impl Interests {
    /// Adds what the fields of an item of `goals` name.
    pub fn add(&mut self, rules: &Rules, goal: &Fields) {
        let names = goal.named.iter().filter_map(|(_, value)| value.text());
        for name in names {
            self.gems.extend(rules.gem_called(name));
            for kind in rules.kinds_called(name).into_iter().flat_map(KindSet::iter) {
                self.kinds.insert(kind);
            }
        }
    }
}

#[derive(Default)]
pub struct Glance {
    matches: Matches,
    /// Of the goals that are not yet met.
    wanted: Interests,
    ways_out: CellSet,
    /// For each cell, row by row, how many pieces fall if it is emptied.
    upstream: Vec<u16>,
}

impl Glance {
    /// The first of the best. Moves that take no turn are left to the player.
    pub fn best(&mut self, game: &mut Game, mut moves: Vec<Move>) -> Result<Option<Move>> {
        moves.retain(|candidate| game.rules().takes_turn(candidate.rule()));
        moves.truncate(MOST_MOVES);
        self.look_at(game)?;
        let mut best: Option<(f32, Move)> = None;
        for candidate in moves {
            let is_combo = game.preview(&candidate, &mut self.matches)?;
            let worth_of = |found| self.worth(game.world(), found, &candidate);
            let worth = self.matches.iter().map(worth_of).sum::<f32>() + if is_combo { COMBO } else { 0.0 };
            if best.as_ref().is_none_or(|&(most, _)| worth > most) {
                best = Some((worth, candidate));
            }
        }
        Ok(best.map(|(_, chosen)| chosen))
    }

    fn look_at(&mut self, game: &mut Game) -> Result<()> {
        let counts = game.count_goals()?;
        let (world, board) = (game.world(), game.world().board());
        self.wanted = Interests::default();
        for ((_, goal), _) in world.setup().goals.iter().zip(counts).filter(|(_, count)| !count.is_met()) {
            self.wanted.add(game.rules(), goal);
        }
        self.ways_out = CellSet::default();
        self.upstream.clear();
        self.upstream.resize(board.area(), 0);
        let Some(flow) = world.flow() else { return Ok(()) };
        for (pos, pieces) in flow.depths() {
            self.upstream[board.reading_index(pos)] = pieces;
        }
        if !flow.exits().is_empty() {
            for pos in board.select(|cell| cell.piece.is_some_and(|piece| piece.traits.has(Traits::EXITS))) {
                self.ways_out.extend(successors(Some(pos), |&pos| flow.next(pos)));
            }
        }
        Ok(())
    }

    /// `world` is as it was before the move.
    fn worth(&self, world: &World, found: &Match, played: &Move) -> f32 {
        let (rules, board) = (world.rules(), world.board());
        let is_wanted = found.gem.is_some_and(|gem| self.wanted.gems.contains(&gem));
        let makes = rules.match_rule(found.rule).makes.is_some();
        let each = 1.0 + if is_wanted { WANTED_GEM } else { 0.0 } + if makes { MADE } else { 0.0 };
        let mut worth = 0.0;
        for pos in found.cells.iter() {
            // The piece in a swapped cell is the one from the other.
            let from = match *played {
                Move::Pair(_, [a, b] | [b, a]) if pos == a => b,
                _ => pos,
            };
            worth += each + self.worth_of_hit(world, pos, from, &Cause::Match);
            worth += STIRRED * f32::from(self.upstream[board.reading_index(pos)]);
            worth += if self.ways_out.contains(pos) { WAY_OUT } else { 0.0 };
        }
        let edges = board.edges_of(&found.cells).filter_map(|seam| board.edge(seam));
        worth += edges.map(|edge| self.worth_of_kind(rules, edge.tile.kind, &Cause::Match)).sum::<f32>();
        if board.may_hold(&rules.hit_by_neighbors) {
            let beside = board.beside(&found.cells);
            worth += beside.iter().map(|pos| self.worth_of_hit(world, pos, pos, &Cause::Neighbor)).sum::<f32>();
        }
        worth
    }

    /// What a hit on `pos` does, besides clearing an ordinary piece. The piece there is now at `from`.
    fn worth_of_hit(&self, world: &World, pos: Pos, from: Pos, cause: &Cause) -> f32 {
        let (rules, board) = (world.rules(), world.board());
        let worth_of = |kind| self.worth_of_kind(rules, kind, cause);
        match board[pos].cover {
            Some(cover) => worth_of(cover.kind),
            None => {
                let piece = board[board.anchor(from)].piece.map_or(0.0, |piece| worth_of(piece.kind));
                piece + board[pos].floor.map_or(0.0, |floor| worth_of(floor.kind))
            }
        }
    }

    fn worth_of_kind(&self, rules: &Rules, kind: KindId, cause: &Cause) -> f32 {
        let declared = rules.kind(kind);
        let is_special = declared.layer == Layer::Piece && *cause == Cause::Match;
        match (kind != KindId::GEM && declared.is_hit_by(cause), self.wanted.kinds.contains(kind)) {
            (false, _) => 0.0,
            (true, false) if is_special => FIRED,
            (true, true) if is_special => FIRED + WANTED_DENT,
            (true, false) => DENT,
            (true, true) => WANTED_DENT,
        }
    }
}
