//! Lua tables to plain data, and back.

use std::cell::RefCell;

use super::boundary::{Kept, Stack, Table, Value};
use super::convert::{describe, to_text};
use super::copies;
use crate::board::Layer;
use crate::fault::{Fault, Result};
use crate::rules::{Data, Fields, FnId, Patch, Rules};

const MAX_DEPTH: usize = 32;
/// Data lies outside Lua's memory limit, so each value costs enough for the budget to bound it.
const WORK_PER_VALUE: usize = 60;

pub fn function_of(id: FnId) -> Kept {
    Kept(id.0)
}

/// Reads a piece, floor or cover as `board.set` takes it. Nil and false are none.
pub fn read_patch(stack: &mut Stack, rules: &Rules, layer: Layer, value: Value) -> Result<Option<Patch>> {
    if matches!(value, Value::Nil | Value::Bool(false)) {
        return Ok(None);
    }
    let mut data = DataReader::in_play(rules).data(stack, value)?;
    // A copy of another piece stands for all of it but its place.
    if let (Value::Userdata(_), Data::Table(fields)) = (value, &mut data) {
        fields.named.retain(|(name, _)| !["x", "y", "id", "side"].contains(&&**name));
        if fields.get("gem").is_none() {
            fields.set("gem", Data::Bool(false));
        }
    }
    rules.read_patch(layer, &data).map(Some)
}

/// Turns tables into data.
pub struct DataReader<'a> {
    /// Where to keep the functions that it meets. Nothing that is read in play takes a function, so there they are
    /// only named in an error.
    pub functions: Option<&'a RefCell<Vec<Kept>>>,
    /// Those that name the fields of read-only copies. No copy exists while scripts load.
    pub rules: Option<&'a Rules>,
}

impl<'a> DataReader<'a> {
    pub fn in_play(rules: &'a Rules) -> Self {
        Self { functions: None, rules: Some(rules) }
    }

    pub fn data(&self, stack: &mut Stack, value: Value) -> Result<Data> {
        self.nested_data(stack, value, 0)
    }

    pub fn fields(&self, stack: &mut Stack, table: Table) -> Result<Fields> {
        self.nested_fields(stack, table, 0)
    }

    fn nested_data(&self, stack: &mut Stack, value: Value, depth: usize) -> Result<Data> {
        if let Some(data) = flat_data(stack, value)? {
            return Ok(data);
        }
        stack.charge(WORK_PER_VALUE)?;
        match value {
            Value::Table(table) => self.nested_fields(stack, table, depth + 1).map(Data::Table),
            Value::Userdata(_) => stack.scope(|stack| {
                let table = self.rules.and_then(|rules| copies::as_table(stack, rules, value));
                let table = table.ok_or_else(|| Fault::new("this value cannot be used here"))?;
                self.nested_fields(stack, table, depth + 1).map(Data::Table)
            }),
            Value::Function(_) => {
                let kept = self.functions.map(|functions| *functions.borrow_mut().push_mut(stack.keep(value)));
                Ok(Data::Function(FnId(kept.map_or(0, |kept| kept.0))))
            }
            other => Err(Fault::new(format!("{} cannot be used here", describe(stack, other)))),
        }
    }

    fn nested_fields(&self, stack: &mut Stack, table: Table, depth: usize) -> Result<Fields> {
        if depth > MAX_DEPTH {
            return Err(Fault::new(format!("the table is nested more than {MAX_DEPTH} deep, or holds itself")));
        }
        stack.reserve()?;
        // What lies deeper is read afterwards, in the order of the keys, so that the same fault is always met first.
        let mut numbered: Vec<(i64, Option<Data>)> = Vec::new();
        let mut named: Vec<(Vec<u8>, Option<Data>)> = Vec::new();
        stack.for_each(table, |stack, key, value| {
            stack.charge(WORK_PER_VALUE)?;
            match key {
                Value::Int(index) => numbered.push((index, flat_data(stack, value)?)),
                Value::Text(name) => {
                    stack.charge(name.bytes.len())?;
                    named.push((name.bytes.into(), flat_data(stack, value)?));
                }
                other => return Err(Fault::new(format!("{} cannot be a field's name", describe(stack, other)))),
            }
            Ok(())
        })?;
        numbered.sort_unstable_by_key(|&(index, _)| index);
        named.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        if let Some((missing, _)) = (1..).zip(&numbered).find(|&(wanted, &(index, _))| index != wanted) {
            let fault = Fault::new(format!("item {missing} of a list is nil"));
            return Err(fault.help("a list counts from 1, with no gaps"));
        }
        let mut fields = Fields { list: Vec::with_capacity(numbered.len()), named: Vec::with_capacity(named.len()) };
        for (index, flat) in numbered {
            let deeper = |stack: &mut Stack| {
                let item = stack.item(table, index as usize);
                self.nested_data(stack, item, depth)
            };
            fields.list.push(flat.map_or_else(|| stack.scope(deeper), Ok)?);
        }
        for (name, flat) in named {
            let deeper = |stack: &mut Stack| {
                let key = stack.text(&name);
                let field = stack.get(table, key);
                self.nested_data(stack, field, depth)
            };
            let data = flat.map_or_else(|| stack.scope(deeper), Ok)?;
            let name = String::from_utf8(name).unwrap_or_else(|name| String::from_utf8_lossy(name.as_bytes()).into());
            fields.named.push((name, data));
        }
        Ok(fields)
    }
}

/// The value as data, if it is a boolean, a number or a string.
#[inline]
fn flat_data(stack: &Stack, value: Value) -> Result<Option<Data>> {
    let data = match value {
        Value::Bool(flag) => Data::Bool(flag),
        Value::Int(int) => Data::Int(int),
        Value::Float(float) => Data::Float(float),
        Value::Text(text) => Data::Text(to_text(stack, text)?.into()),
        _ => return Ok(None),
    };
    stack.charge(WORK_PER_VALUE)?;
    Ok(Some(data))
}

#[inline]
pub fn to_lua<'s>(stack: &mut Stack<'s>, data: &Data) -> Result<Value<'s>> {
    stack.charge(WORK_PER_VALUE)?;
    Ok(match data {
        &Data::Bool(flag) => Value::Bool(flag),
        &Data::Int(int) => Value::Int(int),
        &Data::Float(float) => Value::Float(float),
        Data::Text(text) => stack.text(text),
        &Data::Function(id) => stack.fetch(function_of(id)),
        Data::Table(fields) => Value::Table(to_table(stack, fields)?),
    })
}

pub fn to_table<'s>(stack: &mut Stack<'s>, fields: &Fields) -> Result<Table<'s>> {
    stack.reserve()?;
    let table = stack.new_table(fields.list.len(), fields.named.len());
    for (index, item) in (1..).zip(&fields.list) {
        stack.scope(|stack| to_lua(stack, item).map(|item| stack.set(table, Value::Int(index), item)))?;
    }
    for (name, field) in &fields.named {
        stack.scope(|stack| to_lua(stack, field).map(|field| stack.set_field(table, name, field)))?;
    }
    Ok(table)
}
