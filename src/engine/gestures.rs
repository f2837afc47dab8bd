//! What each gesture can name on a board.

use super::world::{Move, Refusal};
use crate::board::{Blocks, Board, CellSet, Direction, Pos, Shift};
use crate::rules::{Gesture, MoveId, MoveRule, Rules};

/// The cells must exist, lie as the gesture needs, and have no wall between them.
pub fn check_cells(board: &Board, rule: &MoveRule, candidate: &Move) -> Option<Refusal> {
    let (cells, tiling) = (candidate.cells(), board.tiling());
    let joined = || cells.windows(2).all(|pair| tiling.touches(pair[0], pair[1], rule.diagonal));
    let distinct = || cells.iter().copied().collect::<CellSet>().len() == cells.len();
    let way = || candidate.direction().filter(|way| tiling.directions().contains(way));
    let walled = || cells.windows(2).any(|pair| board.stops(pair[0], pair[1], Blocks::SWAP)).then_some(Refusal::Walled);
    match (rule.gesture, cells) {
        _ if !cells.iter().all(|&pos| board.has_cell(pos)) => Some(Refusal::NoSuchCell),
        (Gesture::Swap, &[a, b]) if joined() => {
            (rule.apply.is_none() && !board.can_swap(a, b)).then_some(Refusal::Held).or_else(walled)
        }
        (Gesture::Path, [_, ..]) if joined() && (rule.revisit || distinct()) => walled(),
        (Gesture::Corner, _) if tiling.corner_of(cells).is_none() => Some(Refusal::NoCorner),
        (Gesture::Corner, _) => jammed(board, cells),
        (Gesture::Swipe | Gesture::Drag, _) if way().is_none() => Some(Refusal::NoSuchSide),
        (Gesture::Drag, &[cell]) => jammed(board, &board.line_through(cell, way()?)),
        (Gesture::Tap, [_]) | (Gesture::Swipe | Gesture::None, _) => None,
        _ => Some(Refusal::Disjointed),
    }
}

/// Cells that turn or slide as one must not have a wall among them, or a part of a big piece.
fn jammed(board: &Board, cells: &[Pos]) -> Option<Refusal> {
    let has_wall = board.wall_among(cells.iter().copied(), Blocks::SWAP).is_some();
    (has_wall || cells.iter().any(|&pos| board.big_piece(pos).is_some())).then_some(Refusal::Walled)
}

/// All the moves that a rule's gesture can give, each once.
pub fn all_of(rules: &Rules, board: &Board, id: MoveId) -> Vec<Move> {
    const LATER_NEIGHBORS: [(i8, i8); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let rule = rules.move_rule(id);
    let bare = Move::new(id, Vec::new(), Vec::new());
    let cells = board.select(|_| true);
    let tiling = board.tiling();
    let fits = |candidate: &Move| check_cells(board, rule, candidate).is_none();
    let pairs_from = |a: Pos| LATER_NEIGHBORS.into_iter().filter_map(move |(dx, dy)| Some([a, a.offset(dx, dy)?]));
    match rule.gesture {
        Gesture::Swap => cells.flat_map(pairs_from).map(|pair| Move::Pair(id, pair)).filter(fits).collect(),
        Gesture::Tap => cells.map(|pos| Move::new(id, vec![pos], Vec::new())).collect(),
        Gesture::Swipe => tiling.directions().iter().map(|&way| bare.toward(way, None)).collect(),
        Gesture::Drag => drags(board, &bare),
        Gesture::Corner => {
            let corners = cells.flat_map(|pos| tiling.corners_below(pos)).filter_map(|corner| tiling.around(corner));
            let both_ways = |cells: Vec<Pos>| {
                [Direction::Left, Direction::Right].map(|way| bare.with_cells(cells.clone()).toward(way, None))
            };
            let mut turns: Vec<Move> = corners.flat_map(both_ways).filter(fits).collect();
            turns.sort_by(|a, b| a.cells().cmp(b.cells()));
            turns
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
fn drags(board: &Board, bare: &Move) -> Vec<Move> {
    let cells: CellSet = board.select(|_| true).collect();
    let mut moves = Vec::new();
    for &way in board.tiling().directions() {
        // Half way round is the same both ways.
        let yields_the_half = usize::from(!way.is_forward());
        for line in Shift::lines_of(board.tiling(), &cells, way) {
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
    let corner_of = |turn: &Move| board.tiling().corner_of(turn.cells());
    match rules.move_rule(rule).gesture {
        Gesture::Swap => a.words() == b.words() && (a.cells() == b.cells() || a.cells().iter().rev().eq(b.cells())),
        Gesture::Corner => a.words() == b.words() && corner_of(a) == corner_of(b),
        Gesture::Drag => a.words().get(2..) == b.words().get(2..) && ring_shift(board, a) == ring_shift(board, b),
        _ => a == b,
    }
}

/// The forward direction of a drag's line, which line that is, and how far the drag turns it forward.
fn ring_shift(board: &Board, drag: &Move) -> Option<(Direction, i16, usize)> {
    let (&cell, way) = (drag.cells().first()?, drag.direction()?);
    let length = board.line_through(cell, way).len();
    let steps = drag.steps()?.checked_rem(length)?;
    let forward = if way.is_forward() { steps } else { (length - steps) % length };
    Some((way.forward(), board.tiling().line_number(cell, way), forward))
}
