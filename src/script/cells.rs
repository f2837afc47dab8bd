//! Cells, and lists of them, as scripts see them and give them.

use super::boundary::{Stack, Table, Value};
use super::convert::{describe, whole};
use crate::board::{Board, Pos};
use crate::fault::{Fault, Result};

pub const CELL_FORMS: &str = "a cell is `{ x = 3, y = 4 }`, `{ 3, 4 }` or a piece, with whole numbers";
const WORK_PER_CELL: usize = 40;

/// A cell as a script gave it: `x` and `y`, which may lie outside any board.
pub type Spot = [i64; 2];

/// The cell of the board that a script means, if there is one.
#[inline]
pub fn on_board(board: &Board, [x, y]: Spot) -> Option<Pos> {
    Pos::from_numbers(x, y).filter(|&pos| board.has_cell(pos))
}

/// A list of `{ x = ..., y = ... }`.
pub fn cell_list<'s>(stack: &mut Stack<'s>, cells: &[Pos]) -> Result<Value<'s>> {
    stack.charge(WORK_PER_CELL * cells.len())?;
    Ok(free_cell_list(stack, cells))
}

/// The same at no charge, for the few cells of a move.
pub fn free_cell_list<'s>(stack: &mut Stack<'s>, cells: &[Pos]) -> Value<'s> {
    let list = stack.new_table(cells.len(), 0);
    for (index, pos) in (1..).zip(cells) {
        stack.set_item(list, index, |stack| stack.new_cell(pos.numbers()));
    }
    Value::Table(list)
}

/// Reads `{ x = 1, y = 2 }`, `{ 1, 2 }` or a piece.
#[inline]
pub fn read_spot(stack: &mut Stack, value: Value) -> Option<Spot> {
    let Value::Table(table) = value else { return Some(stack.copied(value)?.as_source()?.pos.numbers()) };
    stack.scope(|stack| spot_in(stack, table))
}

#[inline]
fn spot_in(stack: &mut Stack, table: Table) -> Option<Spot> {
    if let Some(x) = whole(stack.field(table, c"x"))
        && let Some(y) = whole(stack.field(table, c"y"))
    {
        return Some([x, y]);
    }
    Some([whole(stack.item(table, 1))?, whole(stack.item(table, 2))?])
}

/// Reads one cell, or a list of them, and gives each to `take`.
#[inline]
pub fn read_spots(stack: &mut Stack, value: Value, mut take: impl FnMut(Spot)) -> Result<()> {
    let fault = |what: String| Fault::new(what).help(CELL_FORMS);
    if let Some(spot) = read_spot(stack, value) {
        take(spot);
        return Ok(());
    }
    let list = match value {
        Value::Table(list) if stack.len(list) > 0 || is_plain_and_empty(stack, list) => list,
        _ => return Err(fault(format!("{} is not a cell or a list of cells", describe(stack, value)))),
    };
    let len = stack.len(list);
    stack.charge(WORK_PER_CELL.saturating_mul(len))?;
    for number in 1..=len {
        take(stack.scope(|stack| {
            let item = stack.item(list, number);
            let spot = if let Value::Table(table) = item { spot_in(stack, table) } else { read_spot(stack, item) };
            spot.ok_or_else(|| fault(format!("item {number} of the cells is {}, not a cell", describe(stack, item))))
        })?);
    }
    Ok(())
}

/// A clear and the API's own tables are empty too, but have metatables.
fn is_plain_and_empty(stack: &mut Stack, table: Table) -> bool {
    stack.is_empty(table) && stack.scope(|stack| stack.metatable(table).is_none())
}
