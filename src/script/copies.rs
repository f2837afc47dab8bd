//! The fields of pieces, sources, hits and moves, as scripts read them.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::boundary::{Boundary, Stack, Table, Value};
use super::cells::free_cell_list;
use super::convert::to_scalar;
use super::copied::Copied;
use crate::engine::{Move, Placed, Scalar, Source, Word};
use crate::fault::{Fault, Result};
use crate::rules::Rules;

/// The rules, once loading has ended. No copy exists before then.
pub type LoadedRules = Rc<OnceCell<Arc<Rules>>>;

fn fields_of(copied: &Copied) -> &'static [&'static str] {
    match copied {
        Copied::Piece(_) => &["x", "y", "id", "kind", "gem", "hp", "value", "side"],
        Copied::Source(_) => &["x", "y", "kind", "gem"],
        Copied::Hit(..) => &["cause", "source"],
        Copied::Move(_) => &["name", "cells", "args", "text"],
    }
}

/// What to do instead of assigning to a field.
fn way_to_change(copied: &Copied) -> &'static str {
    match copied {
        Copied::Piece(_) => "change the one on the board, such as with `board.set(piece, { value = 3 })`",
        Copied::Source(_) => "give `board.hit` another `source`",
        Copied::Hit(..) => "queue another with `board.hit`",
        Copied::Move(_) => "write a new move as text, such as \"swap 1,1 2,1\"",
    }
}

/// The value of one of [`fields_of`], or `None` for any other name.
#[inline]
fn field<'s>(stack: &mut Stack<'s>, rules: &Rules, copied: &Copied, name: &[u8]) -> Option<Value<'s>> {
    match copied {
        Copied::Piece(placed) => piece_field(stack, rules, placed, name),
        Copied::Source(source) => source_field(stack, rules, source, name),
        Copied::Hit(cause, source) => match name {
            b"cause" => Some(stack.text(cause.name())),
            b"source" => Some(source.map_or(Value::Nil, |source| stack.new_copy(Copied::Source(source)))),
            _ => None,
        },
        Copied::Move(played) => move_field(stack, rules, played, name),
    }
}

#[inline]
fn piece_field<'s>(stack: &mut Stack<'s>, rules: &Rules, placed: &Placed, name: &[u8]) -> Option<Value<'s>> {
    match name {
        b"id" => Some(placed.id.map_or(Value::Nil, |id| Value::Int(id.get().into()))),
        b"side" => Some(placed.side.map_or(Value::Nil, |side| stack.text(side.name()))),
        b"hp" => Some(Value::Int(placed.tile.hp.into())),
        b"value" => Some(Value::Int(placed.tile.value.into())),
        _ => source_field(stack, rules, &placed.source(), name),
    }
}

#[inline]
fn source_field<'s>(stack: &mut Stack<'s>, rules: &Rules, source: &Source, name: &[u8]) -> Option<Value<'s>> {
    match name {
        b"x" => Some(Value::Int(source.pos.numbers()[0])),
        b"y" => Some(Value::Int(source.pos.numbers()[1])),
        b"kind" => Some(source.kind.map_or(Value::Nil, |kind| stack.text(&rules.kind(kind).name))),
        b"gem" => Some(source.gem.map_or(Value::Nil, |gem| stack.text(&rules.gem(gem).name))),
        _ => None,
    }
}

fn move_field<'s>(stack: &mut Stack<'s>, rules: &Rules, played: &Move, name: &[u8]) -> Option<Value<'s>> {
    match name {
        b"name" => Some(stack.text(played.name(rules))),
        b"cells" => Some(free_cell_list(stack, played.cells())),
        b"text" => Some(stack.text(played.text(rules))),
        b"args" => {
            let args = stack.new_table(played.words().len(), 0);
            for (index, word) in (1..).zip(played.words()) {
                stack.set_item(args, index, |stack| match word {
                    &Word::Int(int) => Value::Int(int),
                    Word::Text(text) => stack.text(text),
                });
            }
            Some(Value::Table(args))
        }
        _ => None,
    }
}

/// A table of a copy's fields, or `None` if the value is no copy.
pub fn as_table<'s>(stack: &mut Stack<'s>, rules: &Rules, value: Value) -> Option<Table<'s>> {
    let copied = stack.copied(value)?;
    let table = stack.new_table(0, fields_of(&copied).len());
    for name in fields_of(&copied) {
        stack.scope(|stack| {
            let value = field(stack, rules, &copied, name.as_bytes());
            stack.set_field(table, name, value.unwrap_or(Value::Nil));
        });
    }
    Some(table)
}

/// The fault for reading a field that is not among `known`.
#[cold]
pub fn unknown_field(stack: &Stack, key: Value, noun: &str, known: &[&str]) -> Fault {
    const LONGEST_NAME: usize = 100;
    let name = match to_scalar(stack, key) {
        Scalar::Text(name) => name.chars().take(LONGEST_NAME).collect(),
        other => other.describe(),
    };
    Fault::unknown("field", &name, &format!("in a {noun}"), known)
}

/// The `__pairs` of a read-only value, from the iterator that gives its next field. What it returns keeps its own
/// place, so a script may call that with no arguments.
pub fn pairs_of(boundary: &Boundary, next_field: mlua::Function) -> mlua::Result<mlua::Function> {
    const PAIRS: &str = "
        local next_field = ...
        return function(owner)
          local last
          return function()
            local name, value = next_field(owner, last)
            last = name or last
            return name, value
          end
        end";
    boundary.lua().load(PAIRS).set_name("=pairs").call(next_field)
}

/// The body of such an iterator. It passes over the fields that are nil.
pub fn next_field<'s>(
    stack: &mut Stack<'s>,
    names: &[&str],
    read: impl Fn(&mut Stack<'s>, &[u8]) -> Result<Option<Value<'s>>>,
) -> Result<usize> {
    let first = match stack.argument(2) {
        Value::Text(last) => names.iter().position(|name| name.as_bytes() == last.bytes).map_or(0, |last| last + 1),
        _ => 0,
    };
    for name in &names[first..] {
        if let Some(value) = read(stack, name.as_bytes())?.filter(|value| !matches!(value, Value::Nil)) {
            stack.text(name);
            stack.push(value);
            return Ok(2);
        }
    }
    Ok(0)
}

/// Gives copies their metamethods.
pub fn install(boundary: &Boundary, rules: &LoadedRules) -> mlua::Result<()> {
    let iterator = method(boundary, rules, |stack, rules, copied| {
        next_field(stack, fields_of(copied), |stack, name| Ok(field(stack, rules, copied, name)))
    })?;
    boundary.set_copy_methods(&[
        ("__index", method(boundary, rules, index)?),
        ("__newindex", method(boundary, rules, refuse_change)?),
        ("__tostring", method(boundary, rules, show)?),
        ("__pairs", pairs_of(boundary, iterator)?),
    ])
}

/// A function whose first argument is a copy.
fn method(
    boundary: &Boundary,
    rules: &LoadedRules,
    body: impl Fn(&mut Stack, &Rules, &Copied) -> Result<usize> + 'static,
) -> mlua::Result<mlua::Function> {
    let rules = rules.clone();
    boundary.function(move |stack, _| match (rules.get(), stack.copied(stack.argument(1))) {
        (Some(rules), Some(copied)) => body(stack, rules, &copied),
        _ => Err(Fault::new("this works only on a piece, a source, a hit or a move")),
    })
}

#[inline]
fn index(stack: &mut Stack, rules: &Rules, copied: &Copied) -> Result<usize> {
    let key = stack.argument(2);
    let value = if let Value::Text(name) = key { field(stack, rules, copied, name.bytes) } else { None };
    stack.push(value.ok_or_else(|| unknown_field(stack, key, copied.noun(), fields_of(copied)))?);
    Ok(1)
}

fn refuse_change(_: &mut Stack, _: &Rules, copied: &Copied) -> Result<usize> {
    Err(Fault::new(format!("a {} is a read-only copy", copied.noun())).help(way_to_change(copied)))
}

fn show(stack: &mut Stack, rules: &Rules, copied: &Copied) -> Result<usize> {
    let text = shown(stack, rules, copied);
    stack.text(text);
    Ok(1)
}

/// Such as `source { x = 1, y = 2 }`. Lists are left out.
fn shown(stack: &mut Stack, rules: &Rules, copied: &Copied) -> String {
    let mut parts = Vec::new();
    for name in fields_of(copied) {
        let text = stack.scope(|stack| match field(stack, rules, copied, name.as_bytes())? {
            Value::Int(int) => Some(int.to_string()),
            Value::Text(text) => Some(text.as_str().into()),
            other => stack.copied(other).map(|inner| shown(stack, rules, &inner)),
        });
        parts.extend(text.map(|text| format!("{name} = {text}")));
    }
    format!("{} {{ {} }}", copied.noun(), parts.join(", "))
}
