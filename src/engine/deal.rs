//! Deals and shuffles, so that the board has a move and no match.
//!
//! Each attempt places pieces one by one on a draft, avoiding shapes as it goes, and is then checked against the whole
//! rules. Only the result goes onto the board, so a script that catches a fault never finds half a deal.

use std::rc::Rc;

use super::compiled::Searcher;
use super::context::Context;
use super::world::{Random, Status, World};
use super::{legality, listing};
use crate::board::{Board, CellSet, Finder, GemId, GemSpec, Layout, Matches, Piece, Pos};
use crate::fault::Result;

/// How many cells may be placed in all before giving up, so that small boards, where a move is rare, get more tries.
const EFFORT: usize = 20_000;
const LEAST_ATTEMPTS: usize = 40;
/// After this many attempts a deal starts to repeat nearby gems, which makes a move likely even with many gems.
const FAIR_ATTEMPTS: usize = 8;
const DRAWS_PER_CELL: usize = 12;
/// A repeated gem is taken from fewer than this many cells up and to the left.
const NEARBY: usize = 3;
/// A deal may become an event that holds the board, and the budget is what bounds those.
const WORK_PER_CELL: usize = 100;
/// Placing a piece costs as much as searching this many cells.
const SEARCHES_PER_PLACING: usize = 20;

/// Replaces the board, dealing the gems that the layout leaves open.
pub fn lay(cx: &mut Context, layout: &Layout) -> Result<()> {
    let mut board = layout.ground();
    let mut open = Vec::new();
    for (pos, spec) in board.positions().zip(&layout.cells) {
        let piece = spec.piece.map(|piece| {
            let gem = if let GemSpec::Gem(gem) = piece.gem { Some(gem) } else { None };
            cx.world.new_piece(piece.tile, gem)
        });
        if spec.piece.is_some_and(|piece| piece.gem == GemSpec::Random) {
            open.push(pos);
        }
        board.set_piece(pos, piece);
    }
    cx.world.turn_mut().forget_board();
    let mut draft = Draft::new(cx, board)?;
    draft.deal_gems(cx, &open)?;
    cx.world.replace_board(draft.board);
    Ok(())
}

/// Gives new gems to the pieces in `cells` that have one. Returns whether the board now has a move and no match.
pub fn deal(cx: &mut Context, cells: &[Pos]) -> Result<bool> {
    let board = cx.world.board().clone();
    let has_gem = |&pos: &Pos| board[pos].piece.is_some_and(|piece| piece.gem.is_some());
    let cells: Vec<Pos> = cells.iter().copied().filter(has_gem).collect();
    let mut draft = Draft::new(cx, board)?;
    let is_playable = draft.deal_gems(cx, &cells)?;
    cx.world.redeal(draft.board);
    Ok(is_playable)
}

/// Moves the small pieces in `cells` among those cells, unless that finds no move. Returns whether it did.
pub fn shuffle(cx: &mut Context, cells: &[Pos]) -> Result<bool> {
    let board = cx.world.board().clone();
    let mut bag: Vec<(Pos, Piece)> = cells.iter().filter_map(|&pos| Some((pos, board[pos].piece?))).collect();
    bag.retain(|(_, piece)| !piece.traits.is_big());
    let cells: Vec<Pos> = bag.iter().map(|&(pos, _)| pos).collect();
    let mut draft = Draft::new(cx, board)?;
    for _ in 0..draft.attempts() {
        draft.pay_for_placing(cx, &cells)?;
        spread(&mut draft.board, cx.world.random(), &draft.searcher.finder, &cells, &mut bag);
        if draft.matched(cx)?.is_empty() && draft.has_move(cx)? {
            cx.world.shuffle(bag.iter().map(|&(from, _)| from).zip(cells).collect());
            return Ok(true);
        }
    }
    Ok(false)
}

/// A board that is being dealt.
struct Draft {
    board: Board,
    searcher: Rc<Searcher>,
    matches: Matches,
}

impl Draft {
    fn new(cx: &mut Context, mut board: Board) -> Result<Self> {
        cx.charge(WORK_PER_CELL * board.area())?;
        let searcher = World::suppose_board(cx, &mut board, |cx| cx.compiled.searcher(cx.world));
        Ok(Self { board, searcher, matches: Matches::default() })
    }

    fn attempts(&self) -> usize {
        (EFFORT / self.board.area()).max(LEAST_ATTEMPTS)
    }

    fn pay_for_placing(&self, cx: &Context, cells: &[Pos]) -> Result<()> {
        cx.charge(SEARCHES_PER_PLACING * self.searcher.work * cells.len())
    }

    fn deal_gems(&mut self, cx: &mut Context, cells: &[Pos]) -> Result<bool> {
        let attempts = if cells.is_empty() { 1 } else { self.attempts() };
        // The last attempts are fair again, so that a board that can have no move at least has no match.
        let repeating = FAIR_ATTEMPTS..attempts.saturating_sub(FAIR_ATTEMPTS);
        let mut redo = cells.to_vec();
        for attempt in 0..attempts {
            self.pay_for_placing(cx, &redo)?;
            for &pos in &redo {
                self.set_gem(pos, None);
            }
            for &pos in &redo {
                self.deal_gem(cx.world, pos, repeating.contains(&attempt))?;
            }
            // Only the cells of a match that shapes could not foresee are dealt again.
            let matched = self.matched(cx)?;
            redo = cells.iter().copied().filter(|&pos| matched.contains(pos)).collect();
            if redo.is_empty() {
                if !matched.is_empty() || self.has_move(cx)? {
                    return Ok(matched.is_empty());
                }
                redo = cells.to_vec();
            }
        }
        Ok(false)
    }

    /// Draws by weight until a gem completes no shape, then tries them all. If every one does, the last stays.
    fn deal_gem(&mut self, world: &mut World, pos: Pos, repeats: bool) -> Result<()> {
        if repeats {
            let left = world.random().index(NEARBY) as i8;
            let up = world.random().index(NEARBY) as i8;
            let nearby = pos.offset(-left, -up).and_then(|near| self.board[near].piece?.gem);
            if nearby.is_some_and(|gem| world.is_dealt(gem) && self.try_gem(pos, gem)) {
                return Ok(());
            }
        }
        for _ in 0..DRAWS_PER_CELL {
            if self.try_gem(pos, world.draw_gem()?) {
                return Ok(());
            }
        }
        for gem in (0..world.rules().gems.len()).map(GemId::new) {
            if world.is_dealt(gem) && self.try_gem(pos, gem) {
                break;
            }
        }
        Ok(())
    }

    /// Gives the piece this gem, and returns whether that completes no shape.
    fn try_gem(&mut self, pos: Pos, gem: GemId) -> bool {
        self.set_gem(pos, Some(gem));
        !self.searcher.finder.matches_at(&self.board, pos)
    }

    fn set_gem(&mut self, pos: Pos, gem: Option<GemId>) {
        self.board.set_piece(pos, self.board[pos].piece.map(|piece| Piece { gem, ..piece }));
    }

    fn matched(&mut self, cx: &mut Context) -> Result<CellSet> {
        World::suppose_board(cx, &mut self.board, |cx| legality::find_matches(cx, &mut self.matches))?;
        Ok(self.matches.iter().flat_map(|found| found.cells.iter()).collect())
    }

    /// A game that is over needs no move.
    fn has_move(&mut self, cx: &mut Context) -> Result<bool> {
        Ok(cx.world.status() != Status::Playing || World::suppose_board(cx, &mut self.board, listing::has_turn)?)
    }
}

/// Orders `bag` at random and lays it on `cells`, putting off a piece that would complete a shape.
fn spread(board: &mut Board, random: &mut Random, finder: &Finder, cells: &[Pos], bag: &mut [(Pos, Piece)]) {
    for &pos in cells {
        board.set_piece(pos, None);
    }
    for (index, &pos) in cells.iter().enumerate() {
        for _ in 0..DRAWS_PER_CELL {
            bag.swap(index, index + random.index(bag.len() - index));
            board.set_piece(pos, Some(bag[index].1));
            if !finder.matches_at(board, pos) {
                break;
            }
        }
    }
}
