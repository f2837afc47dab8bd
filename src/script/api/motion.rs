//! `board`: the changes whose look a script chooses.

use super::call::Call;
use super::module::Module;
use crate::board::{Board, CellSet, Direction, Layer, MAX_SIDE, Pos, Shift};
use crate::engine::Access::Change;
use crate::engine::Context;
use crate::fault::{Fault, Result};
use crate::rules::schema;
use crate::script::boundary::Value;
use crate::script::cells::{CELL_FORMS, read_spot};
use crate::script::data::read_patch;

/// What a change to one cell costs. It may become an event, and the budget is what bounds those.
pub const WORK_PER_CHANGE: usize = 100;
/// In place of a direction, it makes the cells one line in the order given.
const ALONG: &str = "along";

pub fn fill(module: &Module) -> mlua::Result<()> {
    module.add("clear", Change, clear)?;
    module.add("shift", Change, shift)
}

fn clear(cx: &mut Context, call: &mut Call) -> Result<()> {
    let cells = call.cells(cx.world().board())?;
    let into = destination(cx, call)?;
    cx.charge(WORK_PER_CHANGE * cells.len())?;
    for pos in cells {
        match into {
            Some(into) => cx.world_mut().gather(pos, into),
            None => cx.world_mut().patch_piece(pos, None)?,
        }
    }
    Ok(())
}

/// Only a table that names a cell counts as options. Released mods may pass anything else there.
fn destination(cx: &Context, call: &mut Call) -> Result<Option<Pos>> {
    let Value::Table(options) = call.peek() else { return Ok(None) };
    let into = call.stack.field(options, c"into");
    let names_no_cell = call.stack.for_each(options, |stack, key, value| {
        if matches!(key, Value::Text(_)) && read_spot(stack, value).is_some() { Err(()) } else { Ok(()) }
    });
    if matches!(into, Value::Nil) && names_no_cell.is_ok() {
        return Ok(None);
    }
    call.options(schema::CLEAR_OPTIONS)?;
    let no_cell = || Fault::new("`into` in `board.clear` must be one cell").help(CELL_FORMS);
    let spot = read_spot(call.stack, into).ok_or_else(no_cell)?;
    call.existing(cx.world().board(), spot).map(Some)
}

fn lines_of(board: &Board, cells: &[Pos], direction: Option<Direction>, is_backward: bool) -> Result<Vec<Vec<Pos>>> {
    let distinct: CellSet = cells.iter().copied().collect();
    match direction {
        Some(direction) => Ok(Shift::lines_of(board.tiling(), &distinct, direction)),
        None if distinct.len() < cells.len() => Err(Fault::new("`board.shift`: a cell comes twice along the line")),
        None if is_backward => Ok(vec![cells.iter().rev().copied().collect()]),
        None => Ok(vec![cells.to_vec()]),
    }
}

fn shift(cx: &mut Context, call: &mut Call) -> Result<()> {
    let board = cx.world().board();
    let cells = call.cells(board)?;
    let name = call.text()?;
    let direction = (name != ALONG).then(|| board.tiling().direction(&name)).transpose()?;
    let steps = call.int()?;
    let enter = if let Value::Table(options) = call.peek() { call.stack.field(options, c"enter") } else { Value::Nil };
    let options = call.options(schema::SHIFT_OPTIONS)?;
    let wraps = options.flag("wrap").unwrap_or(false);
    if wraps && options.get("enter").is_some() {
        return Err(Fault::new("`board.shift`: nothing enters a line that wraps").help("give `wrap` or `enter`"));
    }
    if steps == 0 || cells.is_empty() {
        return Ok(());
    }
    let direction = direction.map(|way| if steps < 0 { way.opposite() } else { way });
    let lines = lines_of(board, &cells, direction, steps < 0)?;
    let longest = lines.iter().map(Vec::len).fold(MAX_SIDE.into(), usize::max);
    let steps = usize::try_from(steps.unsigned_abs()).unwrap_or(usize::MAX);
    let shift = Shift {
        lines,
        direction,
        // No line is longer, so more steps would only be slower to show.
        steps: if wraps { steps } else { steps.min(longest) },
        wraps,
        takes_layers: options.flag("layers").unwrap_or(false),
    };
    if board.has_big_pieces() {
        board.check_whole(&shift.steps()).map_err(|fault| fault.within("`board.shift`"))?;
    }
    let vacated = shift.vacated();
    cx.charge(WORK_PER_CHANGE * cells.len())?;
    cx.world_mut().shift(shift);
    if let Value::Function(_) = enter {
        for pos in vacated.iter() {
            let patch = call.stack.scope(|stack| {
                let piece = stack.call_with_cell(enter, pos.numbers(), cx)?;
                read_patch(stack, cx.rules, Layer::Piece, piece)
                    .map_err(|fault| fault.within("in the result of `enter`"))
            })?;
            if let Some(patch) = patch {
                cx.world_mut().slide_in(pos, &patch)?;
            }
        }
    }
    Ok(())
}
