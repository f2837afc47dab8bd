//! Moves as scripts see them and give them.

use std::sync::Arc;

use mlua::{IntoLua, Lua, Value};

use super::Scripts;
use super::cell_lists::cell_list;
use super::convert::{describe, whole};
use super::values::{ReadOnly, Record, pos_of};
use crate::engine::{Move, Word};
use crate::fault::Fault;
use crate::rules::{MoveId, Rules};

impl Record for Move {
    const NOUN: &str = "move";
    const FIELDS: &[&str] = &["name", "cells", "args", "text"];
    const TO_CHANGE: &str = "write a new move as text, such as \"swap 1,1 2,1\"";

    fn field(&self, lua: &Lua, rules: &Arc<Rules>, name: &[u8]) -> Option<mlua::Result<Value>> {
        Some(match name {
            b"name" => self.name(rules).into_lua(lua),
            b"cells" => cell_list(lua, self.cells()).map(Value::Table),
            b"args" => lua.create_sequence_from(self.words()).map(Value::Table),
            b"text" => self.text(rules).into_lua(lua),
            _ => return None,
        })
    }
}

impl IntoLua for &Word {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        match self {
            Word::Int(int) => int.into_lua(lua),
            Word::Text(text) => text.as_str().into_lua(lua),
        }
    }
}

impl Scripts {
    /// Reads a move's text, or a move that the script was given.
    pub(super) fn read_move(&self, value: &Value) -> mlua::Result<Move> {
        if let Some(Ok(copy)) = value.as_userdata().map(|copy| copy.borrow::<ReadOnly<Move>>()) {
            return Ok(copy.0.clone());
        }
        let not_a_move = || Fault::new(format!("{} is not a move", describe(value))).help("such as \"swap 1,1 2,1\"");
        Ok(Move::parse(self.rules(), &self.to_text(value.as_string().ok_or_else(not_a_move)?)?)?)
    }

    /// Reads an item of a `list`: a move as text, its cells, or `{ cells = ..., args = ... }`.
    pub(super) fn read_listed(&self, rule: MoveId, value: &Value) -> mlua::Result<Move> {
        let listed = match value {
            Value::String(_) => self.read_move(value)?,
            Value::Table(parts) if parts.contains_key("cells")? || parts.contains_key("args")? => {
                self.assemble(rule, &parts.raw_get("cells")?, &parts.raw_get("args")?)?
            }
            _ => self.assemble(rule, value, &Value::Nil)?,
        };
        listed.check_form(self.rules())?;
        if listed.rule() != Some(rule) {
            return Err(Fault::new(format!("`{}` is another rule's move", listed.text(self.rules()))).into());
        }
        Ok(listed)
    }

    fn assemble(&self, rule: MoveId, cells: &Value, args: &Value) -> mlua::Result<Move> {
        let spots = if cells.is_nil() { Vec::new() } else { self.spots(cells)? };
        // A cell that no board has makes the move illegal, as one just outside this board does.
        let nowhere = crate::board::Pos::new(u8::MAX, u8::MAX);
        let word = |value: mlua::Result<Value>| match value? {
            Value::String(text) => Ok(Word::parse(&self.to_text(&text)?)?),
            other => {
                self.charge(10)?;
                let fault = || Fault::new(format!("`args` holds whole numbers and words, not {}", describe(&other)));
                Ok(Word::Int(whole(&other).ok_or_else(fault)?))
            }
        };
        let words = match args {
            Value::Nil => Vec::new(),
            Value::Table(args) => args.sequence_values().map(word).collect::<mlua::Result<_>>()?,
            lone => vec![word(Ok(lone.clone()))?],
        };
        Ok(Move::new(rule, spots.into_iter().map(|spot| pos_of(spot).unwrap_or(nowhere)).collect(), words))
    }
}
