//! Reads the arguments of an API function, with errors that say which one is wrong and what it should be.

use mlua::{MultiValue, Table, Value};

use crate::board::Pos;
use crate::fault::Fault;
use crate::rules::Fields;
use crate::rules::schema::{self, Schema};
use crate::script::Scripts;
use crate::script::convert::{describe, whole};
use crate::script::values::{CELL_FORMS, Spot, noun_of, pos_of};

pub(super) struct Args<'a> {
    scripts: &'a Scripts,
    function: &'a str,
    values: MultiValue,
    taken: usize,
}

impl<'a> Args<'a> {
    pub fn new(scripts: &'a Scripts, function: &'a str, values: MultiValue) -> Self {
        Self { scripts, function, values, taken: 0 }
    }

    pub fn value(&mut self) -> Value {
        self.taken += 1;
        self.values.pop_front().unwrap_or(Value::Nil)
    }

    pub fn peek(&self) -> &Value {
        self.values.front().unwrap_or(&Value::Nil)
    }

    /// Reads the next argument with `read`, unless it is absent.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> mlua::Result<T>) -> mlua::Result<Option<T>> {
        if self.peek().is_nil() {
            self.value();
            return Ok(None);
        }
        read(self).map(Some)
    }

    /// The fault for the argument that was taken last.
    pub fn wrong(&self, wanted: &str, found: &Value) -> mlua::Error {
        let (number, function) = (self.taken, self.function);
        let fault =
            Fault::new(format!("argument {number} of `{function}` must be {wanted}, but is {}", describe(found)));
        let is_module = |table: &Table| {
            function
                .split_once('.')
                .is_some_and(|(_, name)| table.get::<Value>(name).is_ok_and(|field| field.is_function()))
        };
        match found.as_table() {
            Some(table) if number == 1 && is_module(table) => fault.help("call it with a dot, not a colon").into(),
            Some(_) if wanted.starts_with("a cell") => fault.help(CELL_FORMS).into(),
            None if wanted.starts_with("a cell") && found.as_userdata().map(noun_of) == Some("move") => {
                fault.help("its cells are `move.cells`, and the first is `move.cells[1]`").into()
            }
            _ => fault.into(),
        }
    }

    fn take<T>(&mut self, wanted: &str, read: impl FnOnce(&Value) -> Option<T>) -> mlua::Result<T> {
        let value = self.value();
        read(&value).ok_or_else(|| self.wrong(wanted, &value))
    }

    pub fn int(&mut self) -> mlua::Result<i64> {
        self.take("a whole number", whole)
    }

    pub fn number(&mut self) -> mlua::Result<f64> {
        self.take("a number", |value| {
            value.as_i64().map(|int| int as f64).or(value.as_f64().filter(|float| float.is_finite()))
        })
    }

    pub fn text(&mut self) -> mlua::Result<String> {
        match self.value() {
            Value::String(text) => self.scripts.to_text(&text),
            other => Err(self.wrong("a string", &other)),
        }
    }

    /// A string, or a whole number as a string: levels are often numbered.
    pub fn name(&mut self) -> mlua::Result<String> {
        if whole(self.peek()).is_some() { self.int().map(|int| int.to_string()) } else { self.text() }
    }

    pub fn table(&mut self) -> mlua::Result<Table> {
        match self.value() {
            Value::Table(table) => Ok(table),
            other => Err(self.wrong("a table", &other)),
        }
    }

    pub fn fields(&mut self) -> mlua::Result<Fields> {
        self.scripts.to_fields(&self.table()?)
    }

    /// A table of the fields in `schema`, or nothing.
    pub fn options(&mut self, schema: Schema) -> mlua::Result<Fields> {
        let fields = self.optional(Self::fields)?.unwrap_or_default();
        schema::check(schema, &fields, &|| format!("`{}`", self.function))?;
        Ok(fields)
    }

    /// A cell, or its `x` and `y` as two arguments.
    pub fn spot(&mut self) -> mlua::Result<Spot> {
        if self.peek().is_number() || self.peek().is_integer() {
            return Ok([self.int()?, self.int()?]);
        }
        self.take("a cell", Scripts::spot)
    }

    /// A cell, or `None` if the board lacks it.
    pub fn cell(&mut self) -> mlua::Result<Option<Pos>> {
        Ok(pos_of(self.spot()?).filter(|&pos| self.scripts.world().board.has_cell(pos)))
    }

    /// A cell that the board must have.
    pub fn existing_cell(&mut self) -> mlua::Result<Pos> {
        let spot = self.spot()?;
        self.existing(spot)
    }

    pub fn existing(&self, spot: Spot) -> mlua::Result<Pos> {
        let board = &self.scripts.world().board;
        pos_of(spot).filter(|&pos| board.has_cell(pos)).ok_or_else(|| {
            let (function, [x, y], width, height) = (self.function, spot, board.width(), board.height());
            let fault = Fault::new(format!("`{function}`: {x},{y} is a hole, or outside the {width}×{height} board"));
            fault.help("`board.has(x, y)` tells whether a cell exists").into()
        })
    }

    /// A cell or a list of cells, as given.
    pub fn spots(&mut self) -> mlua::Result<Vec<Spot>> {
        if whole(self.peek()).is_some() {
            return Ok(vec![self.spot()?]);
        }
        let value = self.value();
        let is_list = value.as_table().is_some_and(|table| table.raw_len() > 0);
        self.scripts
            .spots(&value)
            .map_err(|error| if is_list { error } else { self.wrong("a cell or a list of cells", &value) })
    }

    /// A cell or a list of cells, less those that the board lacks.
    pub fn cells(&mut self) -> mlua::Result<Vec<Pos>> {
        let spots = self.spots()?;
        Ok(self.scripts.on_board(spots))
    }
}
