//! Moves as scripts give them.

use super::boundary::{Stack, Value};
use super::cells::read_spots;
use super::convert::{describe, to_text, whole};
use super::copied::Copied;
use crate::board::Pos;
use crate::engine::{Move, Word};
use crate::fault::{Fault, Result};
use crate::rules::{MoveId, Rules};

const WORK_PER_NUMBER: usize = 10;
/// A cell that no board has makes a move illegal, as one just outside this board does.
const NOWHERE: Pos = Pos::new(u8::MAX, u8::MAX);

/// Reads a move's text, or a move that the script was given.
pub fn read_move(stack: &Stack, rules: &Rules, value: Value) -> Result<Move> {
    match (value, stack.copied(value)) {
        (_, Some(Copied::Move(given))) => Ok(given),
        (Value::Text(text), _) => Move::parse(rules, &to_text(stack, text)?),
        _ => Err(Fault::new(format!("{} is not a move", describe(stack, value))).help("such as \"swap 1,1 2,1\"")),
    }
}

/// Reads an item of a `list`: a move as text, its cells, or `{ cells = ..., args = ... }`.
pub fn read_listed(stack: &mut Stack, rules: &Rules, rule: MoveId, value: Value) -> Result<Move> {
    let listed = match value {
        Value::Text(_) => read_move(stack, rules, value)?,
        Value::Table(parts) => match (stack.field(parts, c"cells"), stack.field(parts, c"args")) {
            (Value::Nil, Value::Nil) => assemble(stack, rule, value, Value::Nil)?,
            (cells, args) => assemble(stack, rule, cells, args)?,
        },
        _ => assemble(stack, rule, value, Value::Nil)?,
    };
    let listed = listed.in_full(rules);
    listed.check_form(rules)?;
    if listed.rule() != Some(rule) {
        return Err(Fault::new(format!("`{}` is another rule's move", listed.text(rules))));
    }
    Ok(listed)
}

fn assemble(stack: &mut Stack, rule: MoveId, cells: Value, args: Value) -> Result<Move> {
    let mut places = Vec::new();
    if !matches!(cells, Value::Nil) {
        read_spots(stack, cells, |[x, y]| places.push(Pos::from_numbers(x, y).unwrap_or(NOWHERE)))?;
    }
    let mut words = Vec::new();
    match args {
        Value::Table(args) => {
            while let Some(word) = stack.scope(|stack| {
                let item = stack.item(args, words.len() + 1);
                read_word(stack, item)
            })? {
                words.push(word);
            }
        }
        lone => words.extend(read_word(stack, lone)?),
    }
    Ok(Move::new(rule, places, words))
}

fn read_word(stack: &Stack, value: Value) -> Result<Option<Word>> {
    match value {
        Value::Nil => Ok(None),
        Value::Text(text) => Word::parse(&to_text(stack, text)?).map(Some),
        other => {
            stack.charge(WORK_PER_NUMBER)?;
            let fault = || Fault::new(format!("`args` holds whole numbers and words, not {}", describe(stack, other)));
            Ok(Some(Word::Int(whole(other).ok_or_else(fault)?)))
        }
    }
}
