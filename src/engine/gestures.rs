//! What each gesture can name on a board.

use super::world::{Move, Refusal};
use crate::board::{Board, CellSet, Direction, Pos, Shift};
use crate::rules::{Gesture, MoveId, MoveRule, Rules};

/// The cells must exist, and lie as the gesture needs.
pub fn check_cells(board: &Board, rule: &MoveRule, cells: &[Pos]) -> Option<Refusal> {
    let joined = || cells.windows(2).all(|pair| pair[0].touches(pair[1], rule.diagonal));
    let distinct = || cells.iter().copied().collect::<CellSet>().len() == cells.len();
    match (rule.gesture, cells) {
        _ if !cells.iter().all(|&pos| board.has_cell(pos)) => Some(Refusal::NoSuchCell),
        (Gesture::Swap, &[a, b]) if joined() => {
            (rule.apply.is_none() && !board.can_swap(a, b)).then_some(Refusal::Held)
        }
        (Gesture::Path, [_, ..]) if joined() && (rule.revisit || distinct()) => None,
        (Gesture::Corner, _) => (!is_corner(cells)).then_some(Refusal::NoCorner),
        (Gesture::Tap | Gesture::Drag, [_]) | (Gesture::Swipe | Gesture::None, _) => None,
        _ => Some(Refusal::Disjointed),
    }
}

/// Any of the four may come first.
fn is_corner(cells: &[Pos]) -> bool {
    let Some((first, top_left)) = cells.iter().enumerate().min_by_key(|&(_, pos)| pos) else { return false };
    top_left.block().is_some_and(|block| cells[first..].iter().chain(&cells[..first]).eq(&block))
}

/// All the moves that a rule's gesture can give, each once.
pub fn all_of(rules: &Rules, board: &Board, id: MoveId) -> Vec<Move> {
    const LATER_NEIGHBORS: [(i8, i8); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let rule = rules.move_rule(id);
    let bare = Move::new(id, Vec::new(), Vec::new());
    let cells = board.select(|_| true);
    let fits = |cells: &[Pos]| check_cells(board, rule, cells).is_none();
    let pairs_from = |a: Pos| LATER_NEIGHBORS.into_iter().filter_map(move |(dx, dy)| Some([a, a.offset(dx, dy)?]));
    match rule.gesture {
        Gesture::Swap => {
            cells.flat_map(pairs_from).filter(|pair| fits(pair)).map(|pair| Move::Pair(id, pair)).collect()
        }
        Gesture::Tap => cells.map(|pos| Move::new(id, vec![pos], Vec::new())).collect(),
        Gesture::Swipe => Direction::ALL.map(|way| bare.toward(way, None)).into(),
        Gesture::Drag => drags(&cells.collect(), &bare),
        Gesture::Corner => {
            let blocks = cells.filter_map(Pos::block).filter(|block| fits(block));
            let both_ways = |block: [Pos; 4]| {
                [Direction::Left, Direction::Right].map(|way| bare.with_cells(block.into()).toward(way, None))
            };
            blocks.flat_map(both_ways).collect()
        }
        Gesture::Path | Gesture::None => {
            let mut keyed: Vec<Move> = Vec::new();
            for bound in rules.keys.iter().filter_map(|binding| Move::parse(rules, &binding.text).ok()) {
                if bound.rule() == Some(id) && !keyed.contains(&bound) {
                    keyed.push(bound);
                }
            }
            if keyed.is_empty() { vec![bare] } else { keyed }
        }
    }
}

/// Each shift of each line by its shorter way round, and from the cell that has the most room to be dragged.
fn drags(cells: &CellSet, bare: &Move) -> Vec<Move> {
    let mut moves = Vec::new();
    for way in Direction::ALL {
        // Half way round is the same both ways.
        let yields_the_half = usize::from(matches!(way, Direction::Left | Direction::Up));
        for line in Shift::lines_of(cells, way) {
            let start = bare.with_cells(vec![line[0]]);
            moves.extend((1..=(line.len() - yields_the_half) / 2).map(|steps| start.toward(way, Some(steps))));
        }
    }
    moves.sort_by(|a, b| a.cells().cmp(b.cells()));
    moves
}

/// Whether two texts name one move: a swap from either side, a corner from any cell, or one shift of a line.
pub fn is_same_move(rules: &Rules, board: &Board, a: &Move, b: &Move) -> bool {
    let Some(rule) = a.rule().filter(|_| a.rule() == b.rule()) else { return a == b };
    match rules.move_rule(rule).gesture {
        Gesture::Swap => a.words() == b.words() && (a.cells() == b.cells() || a.cells().iter().rev().eq(b.cells())),
        Gesture::Corner => a.words() == b.words() && a.cells().iter().min() == b.cells().iter().min(),
        Gesture::Drag => a.words().get(2..) == b.words().get(2..) && ring_shift(board, a) == ring_shift(board, b),
        _ => a == b,
    }
}

/// Whether a drag is of a row, which row or column it is of, and how far it turns that to the right or down.
fn ring_shift(board: &Board, drag: &Move) -> Option<(bool, u8, usize)> {
    let (&cell, way) = (drag.cells().first()?, drag.direction()?);
    let length = board.line_through(cell, way).len();
    let steps = drag.steps()?.checked_rem(length)?;
    let forward = if matches!(way, Direction::Right | Direction::Down) { steps } else { (length - steps) % length };
    Some((way.is_level(), if way.is_level() { cell.y } else { cell.x }, forward))
}
