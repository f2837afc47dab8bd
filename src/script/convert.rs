//! Lua values to plain data, and back.

use mlua::{Table, Value};

use super::Scripts;
use super::values::noun_of;
use crate::fault::Fault;
use crate::rules::{Data, Fields, FnId};

const MAX_DEPTH: usize = 32;
/// Data lies outside Lua's memory limit, so each value costs enough for the budget to bound it.
const WORK_PER_VALUE: usize = 60;

/// A value as an error message names it.
pub(super) fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Integer(int) => int.to_string(),
        Value::Number(float) if float.is_nan() => "nan (as from 0/0)".into(),
        Value::Number(float) => float.to_string(),
        Value::String(text) => Data::Text(text.to_string_lossy()).describe(),
        Value::UserData(copy) => format!("a {}", noun_of(copy)),
        other => format!("a {}", other.type_name()),
    }
}

/// Lua's `4.0` counts as whole.
pub(super) fn whole(value: &Value) -> Option<i64> {
    match *value {
        Value::Integer(int) => Some(int),
        Value::Number(float) => Data::Float(float).int(),
        _ => None,
    }
}

impl Scripts {
    pub(super) fn to_data(&self, value: &Value) -> mlua::Result<Data> {
        self.nested_data(value, 0)
    }

    pub(super) fn to_fields(&self, table: &Table) -> mlua::Result<Fields> {
        self.nested_fields(table, 0)
    }

    fn nested_data(&self, value: &Value, depth: usize) -> mlua::Result<Data> {
        self.charge(WORK_PER_VALUE)?;
        Ok(match value {
            &Value::Boolean(flag) => Data::Bool(flag),
            &Value::Integer(int) => Data::Int(int),
            &Value::Number(float) => Data::Float(float),
            Value::String(text) => Data::Text(self.to_text(text)?),
            Value::Table(table) => Data::Table(self.nested_fields(table, depth + 1)?),
            Value::UserData(copy) => self.nested_data(&Value::Table(self.copy_as_table(copy)?), depth + 1)?,
            Value::Function(function) => {
                let mut functions = self.host.functions.borrow_mut();
                // Nothing that is read in play takes a function, so there it is only named in an error.
                if self.host.rules.get().is_none() {
                    functions.push(function.clone());
                }
                Data::Function(FnId(functions.len().saturating_sub(1)))
            }
            other => return Err(Fault::new(format!("{} cannot be used here", describe(other))).into()),
        })
    }

    pub(super) fn to_text(&self, text: &mlua::LuaString) -> mlua::Result<String> {
        let bytes = text.as_bytes();
        self.charge(bytes.len())?;
        Ok(str::from_utf8(&bytes).map_or_else(|_| text.to_string_lossy(), String::from))
    }

    fn nested_fields(&self, table: &Table, depth: usize) -> mlua::Result<Fields> {
        if depth > MAX_DEPTH {
            return Err(Fault::new(format!("the table is nested more than {MAX_DEPTH} deep, or holds itself")).into());
        }
        let (mut numbered, mut named) = (Vec::new(), Vec::new());
        table.for_each(|key: Value, value: Value| {
            self.charge(WORK_PER_VALUE)?;
            match key {
                Value::Integer(index) => numbered.push((index, value)),
                Value::String(name) => named.push((self.to_text(&name)?, value)),
                other => return Err(Fault::new(format!("{} cannot be a field's name", describe(&other))).into()),
            }
            Ok(())
        })?;
        numbered.sort_by_key(|&(index, _)| index);
        named.sort_by(|(a, _), (b, _)| a.cmp(b));
        if let Some((missing, _)) = (1..).zip(&numbered).find(|&(wanted, &(index, _))| index != wanted) {
            return Err(Fault::new(format!("item {missing} of a list is nil"))
                .help("a list counts from 1, with no gaps")
                .into());
        }
        let data = |value: &Value| self.nested_data(value, depth);
        Ok(Fields {
            list: numbered.iter().map(|(_, value)| data(value)).collect::<mlua::Result<_>>()?,
            named: named.into_iter().map(|(name, value)| Ok((name, data(&value)?))).collect::<mlua::Result<_>>()?,
        })
    }

    pub(super) fn to_lua(&self, data: &Data) -> mlua::Result<Value> {
        self.charge(WORK_PER_VALUE)?;
        Ok(match data {
            &Data::Bool(flag) => Value::Boolean(flag),
            &Data::Int(int) => Value::Integer(int),
            &Data::Float(float) => Value::Number(float),
            Data::Text(text) => Value::String(self.lua.create_string(text)?),
            Data::Function(id) => Value::Function(self.host.functions.borrow()[id.0].clone()),
            Data::Table(fields) => {
                let table = self.lua.create_table_with_capacity(fields.list.len(), fields.named.len())?;
                fields.list.iter().try_for_each(|item| table.raw_push(self.to_lua(item)?))?;
                fields.named.iter().try_for_each(|(name, value)| table.raw_set(&**name, self.to_lua(value)?))?;
                Value::Table(table)
            }
        })
    }
}
