//! Calls a script's function: its arguments into Lua, and its answer out.

use super::boundary::{Stack, Table, Value};
use super::cells::{on_board, read_spots};
use super::clears::Clears;
use super::convert::{describe, to_scalar};
use super::copied::Copied;
use super::data::{DataReader, function_of, read_patch, to_table};
use super::moves::read_listed;
use crate::board::{CellSet, Layer};
use crate::engine::{Answer, Argument, Context, Scalar};
use crate::fault::Result;
use crate::rules::CallbackId;

const WORK_PER_ITEM: usize = 30;

#[inline(always)]
pub fn call(
    stack: &mut Stack,
    clears: &Clears,
    cx: &mut Context,
    callback: CallbackId,
    arguments: &[Argument],
    answer: Answer,
) -> Result<()> {
    let count = match &answer {
        Answer::Ignored => 0,
        Answer::Scalars(scalars) => scalars.len(),
        _ => 1,
    };
    let function = function_of(cx.rules.callback(callback).function);
    stack.call(function, count, cx, |stack, cx| {
        for argument in arguments {
            match *argument {
                Argument::Int(int) => stack.push(Value::Int(int)),
                Argument::Float(float) => stack.push(Value::Float(float)),
                Argument::Clear(clear) => clears.push_new(stack, clear, cx),
                Argument::SameClear => clears.push_latest(stack),
                Argument::Text(text) => _ = stack.text(text),
                Argument::Fields(fields) => _ = to_table(stack, fields)?,
                Argument::Cell(pos) => _ = stack.new_cell(pos.numbers()),
                Argument::Piece(placed) => push_copy(stack, Copied::Piece(placed)),
                Argument::Hit(cause, source) => push_copy(stack, Copied::Hit(cause.clone(), source)),
                Argument::Move(played) => push_copy(stack, Copied::Move(played.clone())),
            }
        }
        Ok(())
    })?;
    match answer {
        Answer::Ignored => Ok(()),
        Answer::Scalars(scalars) => {
            for (index, scalar) in scalars.iter_mut().enumerate() {
                match stack.result(index, count) {
                    Value::Nil => {}
                    Value::Int(int) => *scalar = Scalar::Int(int),
                    Value::Table(table) => *scalar = table_as_scalar(stack, cx, table),
                    other => *scalar = to_scalar(stack, other),
                }
            }
            Ok(())
        }
        answer => read_answer(stack, cx, callback, answer),
    }
}

/// Not inlined, since the usual wave has no such argument.
#[inline(never)]
fn push_copy(stack: &mut Stack, copied: Copied) {
    stack.new_copy(copied);
}

/// Any table may stand for `true`, so one that cannot be read as text is no fault here.
#[inline(never)]
fn table_as_scalar(stack: &mut Stack, cx: &Context, table: Table) -> Scalar {
    let worded = stack.scope(|stack| {
        let is_worded = stack.len(table) == 1 && matches!(stack.item(table, 1), Value::Text(_));
        is_worded.then(|| DataReader::in_play(cx.rules).data(stack, Value::Table(table)).ok()).flatten()
    });
    worded.map_or(Scalar::Other("table"), |data| Scalar::Worded(Box::new(data)))
}

/// Reads a result that needs looking into.
#[inline(never)]
fn read_answer(stack: &mut Stack, cx: &Context, callback: CallbackId, answer: Answer) -> Result<()> {
    let (result, board) = (stack.result(0, 1), cx.world().board());
    let blame = |fault| cx.in_result(callback, fault);
    match answer {
        _ if matches!(result, Value::Nil) => Ok(()),
        Answer::Ignored | Answer::Scalars(_) => Ok(()),
        Answer::Piece(piece) => {
            *piece = read_patch(stack, cx.rules, Layer::Piece, result).map_err(blame)?;
            Ok(())
        }
        Answer::Cells(cells) => read_spots(stack, result, |spot| cells.extend(on_board(board, spot))).map_err(blame),
        Answer::Groups(groups) => each_item(stack, cx, callback, Strictness::Loose, |stack, item| {
            let cells = groups.push_mut(CellSet::default());
            read_spots(stack, item, |spot| cells.extend(on_board(board, spot)))
        }),
        Answer::Moves(rule, moves) => each_item(stack, cx, callback, Strictness::Loose, |stack, item| {
            moves.push(read_listed(stack, cx.rules, rule, item)?);
            Ok(())
        }),
        Answer::Table(fields) => {
            let Value::Table(table) = result else {
                return Err(cx.bad_result(callback, &format!("a table or nil, not {}", describe(stack, result))));
            };
            *fields = DataReader::in_play(cx.rules).fields(stack, table).map_err(blame)?;
            Ok(())
        }
        Answer::List(list) => each_item(stack, cx, callback, Strictness::NoFields, |stack, item| {
            list.push(DataReader::in_play(cx.rules).data(stack, item)?);
            Ok(())
        }),
        Answer::Data(data) => {
            *data = Some(DataReader::in_play(cx.rules).data(stack, result).map_err(blame)?);
            Ok(())
        }
    }
}

/// What passes for a list.
#[derive(Clone, Copy)]
enum Strictness {
    /// It has items, or nothing at all.
    Loose,
    /// For items that have fields, since one that lacks its braces would vanish among the others.
    NoFields,
}

fn is_list(stack: &mut Stack, table: Table, strictness: Strictness) -> bool {
    match strictness {
        Strictness::Loose => stack.len(table) > 0 || stack.is_empty(table),
        Strictness::NoFields => {
            stack.for_each(table, |_, key, _| if let Value::Int(_) = key { Ok(()) } else { Err(()) }).is_ok()
        }
    }
}

/// Reads each item of the list that the callback returned.
fn each_item(
    stack: &mut Stack,
    cx: &Context,
    callback: CallbackId,
    strictness: Strictness,
    mut read: impl FnMut(&mut Stack, Value) -> Result<()>,
) -> Result<()> {
    let list = match stack.result(0, 1) {
        Value::Table(list) if is_list(stack, list, strictness) => list,
        Value::Table(_) => return Err(cx.bad_result(callback, "a list, so put each item in another pair of braces")),
        other => return Err(cx.bad_result(callback, &format!("a list, not {}", describe(stack, other)))),
    };
    stack.charge(WORK_PER_ITEM.saturating_mul(stack.len(list)))?;
    for number in 1.. {
        let read = stack.scope(|stack| match stack.item(list, number) {
            Value::Nil => None,
            item => Some(read(stack, item)),
        });
        let Some(read) = read else { break };
        read.map_err(|fault| cx.in_result(callback, fault))?;
    }
    Ok(())
}
