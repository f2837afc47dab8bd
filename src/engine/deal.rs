//! Deals and shuffles, so that the board has a move and no match.
//!
//! Each attempt places pieces one by one, avoiding shapes as it goes, and is then checked against the whole rules.

use super::judge::Judge;
use crate::board::{Board, Cell, CellSet, Finder, GemId, GemSpec, Layout, Matches, Piece, Pos};
use crate::engine::{Event, World};
use crate::fault::Result;
use crate::script::Scripts;

/// How many cells may be placed in all before giving up, so that small boards, where a move is rare, get more tries.
const EFFORT: usize = 20_000;
const LEAST_ATTEMPTS: usize = 40;
/// After this many attempts a deal starts to repeat nearby gems, which makes a move likely even with many gems.
const FAIR_ATTEMPTS: usize = 8;
const DRAWS_PER_CELL: usize = 12;

pub(super) struct Dealer<'a> {
    judge: &'a Judge,
    scripts: &'a Scripts,
    matches: Matches,
}

impl<'a> Dealer<'a> {
    pub fn new(judge: &'a Judge, scripts: &'a Scripts) -> Self {
        Self { judge, scripts, matches: Matches::default() }
    }

    pub fn lay(mut self, layout: &Layout) -> Result<()> {
        let mut board = Board::new(layout.width, layout.height);
        self.scripts.charge(100 * board.area())?;
        let (mut world, mut open) = (self.scripts.world_mut(), Vec::new());
        for (pos, spec) in board.positions().zip(&layout.cells) {
            let piece = spec.piece.map(|piece| {
                open.extend((piece.gem == GemSpec::Random).then_some(pos));
                world.new_piece(piece.tile, if let GemSpec::Gem(gem) = piece.gem { Some(gem) } else { None })
            });
            board.set(pos, Cell { piece, floor: spec.floor, cover: spec.cover, hole: spec.hole });
        }
        world.replace_board(board);
        drop(world);
        self.deal_gems(&open)?;
        self.scripts.world_mut().announce_all();
        self.scripts.world_mut().turn.stirred = true;
        Ok(())
    }

    /// Gives new gems to the pieces in `cells` that have one.
    pub fn deal(mut self, cells: &[Pos]) -> Result<bool> {
        let has_gem = |&pos: &Pos| self.scripts.world().board[pos].piece.is_some_and(|piece| piece.gem.is_some());
        let cells: Vec<Pos> = cells.iter().copied().filter(has_gem).collect();
        let dealt = self.undone_on_fault(|dealer| dealer.deal_gems(&cells))?;
        let world = &mut *self.scripts.world_mut();
        world.turn.stirred = true;
        world.sink.emit(|| Event::Replaced(Box::new(world.board.clone())));
        Ok(dealt)
    }

    /// A script may catch a fault with `pcall`, and must not find half a board.
    fn undone_on_fault(&mut self, work: impl FnOnce(&mut Self) -> Result<bool>) -> Result<bool> {
        let before = self.scripts.world().board.clone();
        self.scripts.charge(100 * before.area())?;
        work(self).inspect_err(|_| self.scripts.world_mut().board = before)
    }

    fn attempts(&self) -> usize {
        (EFFORT / self.scripts.world().board.area()).max(LEAST_ATTEMPTS)
    }

    fn deal_gems(&mut self, cells: &[Pos]) -> Result<bool> {
        let attempts = if cells.is_empty() { 1 } else { self.attempts() };
        let mut redo = cells.to_vec();
        for attempt in 0..attempts {
            self.place(&redo, |world, finder| {
                redo.iter().for_each(|&pos| set_gem(&mut world.board, pos, None));
                // The last attempts are fair again, so that a board that can have no move at least has no match.
                let repeats = (FAIR_ATTEMPTS..attempts - FAIR_ATTEMPTS.min(attempts)).contains(&attempt);
                redo.iter().try_for_each(|&pos| deal_gem(world, finder, pos, repeats))
            })?;
            // Only the cells of a match that shapes could not foresee are dealt again.
            let matched = self.matched()?;
            redo = cells.iter().copied().filter(|&pos| matched.contains(pos)).collect();
            if redo.is_empty() {
                if !matched.is_empty() || self.has_move()? {
                    return Ok(matched.is_empty());
                }
                redo = cells.to_vec();
            }
        }
        Ok(false)
    }

    /// Moves the pieces in `cells` among those cells, or leaves them as they were if that finds no move.
    pub fn shuffle(mut self, cells: &[Pos]) -> Result<bool> {
        let before = self.scripts.world().board.clone();
        let mut bag: Vec<(Pos, Piece)> = cells.iter().filter_map(|&pos| Some((pos, before[pos].piece?))).collect();
        let cells: Vec<Pos> = bag.iter().map(|&(pos, _)| pos).collect();
        let found = self.undone_on_fault(|dealer| {
            for _ in 0..dealer.attempts() {
                dealer.place(&cells, |world, finder| {
                    spread(world, finder, &cells, &mut bag);
                    Ok(())
                })?;
                if dealer.matched()?.is_empty() && dealer.has_move()? {
                    return Ok(true);
                }
            }
            Ok(false)
        })?;
        let world = &mut *self.scripts.world_mut();
        if found {
            world.turn.stirred = true;
            world.sink.emit(|| Event::Shuffled(bag.iter().map(|&(from, _)| from).zip(cells).collect()));
        } else {
            world.board = before;
        }
        Ok(found)
    }

    fn place(&self, cells: &[Pos], work: impl FnOnce(&mut World, &Finder) -> Result<()>) -> Result<()> {
        let world = &mut *self.scripts.world_mut();
        let searches = self.judge.searches(world);
        self.scripts.charge(20 * searches.work * cells.len())?;
        work(world, &searches.finder)
    }

    fn matched(&mut self) -> Result<CellSet> {
        self.judge.find_matches(self.scripts, &mut self.matches)?;
        Ok(self.matches.iter().flat_map(|found| found.cells.iter()).collect())
    }

    /// A game that is over needs no move.
    fn has_move(&self) -> Result<bool> {
        let mut moves = Vec::new();
        self.judge.list(self.scripts, &mut moves)?;
        let over = self.scripts.world().status != crate::engine::Status::Playing;
        Ok(over || moves.iter().any(|legal| self.scripts.rules().takes_turn(legal.rule())))
    }
}

fn set_gem(board: &mut Board, pos: Pos, gem: Option<GemId>) {
    board.set_piece(pos, board[pos].piece.map(|piece| Piece { gem, ..piece }));
}

/// Draws by weight until a gem completes no shape, then tries them all. If every one does, the last stays.
fn deal_gem(world: &mut World, finder: &Finder, pos: Pos, repeats: bool) -> Result<()> {
    let try_gem = |board: &mut Board, gem| {
        set_gem(board, pos, Some(gem));
        !finder.matches_at(board, pos)
    };
    if repeats {
        let mut step = || world.random.index(3) as i8;
        let nearby = pos.offset(-step(), -step()).and_then(|near| world.board[near].piece?.gem);
        if nearby.is_some_and(|gem| world.tuning.gem_weight(gem) > 0 && try_gem(&mut world.board, gem)) {
            return Ok(());
        }
    }
    for _ in 0..DRAWS_PER_CELL {
        if try_gem(&mut world.board, world.tuning.draw_gem(&mut world.random)?) {
            return Ok(());
        }
    }
    let mut dealt = (0..world.rules.gems.len()).map(GemId::new).filter(|&gem| world.tuning.gem_weight(gem) > 0);
    dealt.any(|gem| try_gem(&mut world.board, gem));
    Ok(())
}

/// Orders `bag` at random and lays it on `cells`, putting off a piece that would complete a shape.
fn spread(world: &mut World, finder: &Finder, cells: &[Pos], bag: &mut [(Pos, Piece)]) {
    cells.iter().for_each(|&pos| world.board.set_piece(pos, None));
    for (index, &pos) in cells.iter().enumerate() {
        for _ in 0..DRAWS_PER_CELL {
            bag.swap(index, index + world.random.index(bag.len() - index));
            world.board.set_piece(pos, Some(bag[index].1));
            if !finder.matches_at(&world.board, pos) {
                break;
            }
        }
    }
}
