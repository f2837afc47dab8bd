//! `board`: the changes whose look a script chooses.

use super::call::Call;
use super::module::Module;
use crate::board::{Direction, Layer, MAX_SIDE, Pos, Shift};
use crate::engine::Access::Change;
use crate::engine::Context;
use crate::fault::{Fault, Result};
use crate::rules::schema;
use crate::script::boundary::Value;
use crate::script::cells::{CELL_FORMS, read_spot};
use crate::script::data::read_patch;

/// What a change to one cell costs. It may become an event, and the budget is what bounds those.
pub const WORK_PER_CHANGE: usize = 100;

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
            None => cx.world_mut().patch(pos, Layer::Piece, None)?,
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

fn shift(cx: &mut Context, call: &mut Call) -> Result<()> {
    let cells = call.cell_set(cx.world().board())?;
    let name = call.text()?;
    let direction = Direction::named(&name).ok_or_else(|| Fault::unknown("direction", &name, "", Direction::NAMES))?;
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
    let direction = if steps < 0 { direction.opposite() } else { direction };
    let steps = usize::try_from(steps.unsigned_abs()).unwrap_or(usize::MAX);
    let shift = Shift {
        lines: Shift::lines_of(&cells, direction),
        direction,
        // No line is longer, so more steps would only be slower to show.
        steps: if wraps { steps } else { steps.min(MAX_SIDE.into()) },
        wraps,
        takes_layers: options.flag("layers").unwrap_or(false),
    };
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
