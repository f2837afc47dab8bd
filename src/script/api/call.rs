//! One call of an API function: it reads the arguments, with errors that say which one is wrong and what it should
//! be, and takes the results.

use std::borrow::Cow;

use crate::board::{Board, CellSet, Direction, Pos};
use crate::fault::{Fault, Result};
use crate::language::Phrase;
use crate::rules::schema::{self, Schema};
use crate::rules::{Data, Fields, clipped};
use crate::script::boundary::{Stack, Table, Value};
use crate::script::cells::{CELL_FORMS, Spot, cell_list, on_board, read_spot, read_spots};
use crate::script::convert::{describe, to_text, whole};
use crate::script::copied::Copied;
use crate::script::host::Host;

pub struct Call<'a, 's> {
    pub stack: &'a mut Stack<'s>,
    pub host: &'a Host,
    /// Such as `board.set`.
    pub function: &'a str,
    taken: usize,
    results: usize,
}

/// Arguments.
impl<'a, 's> Call<'a, 's> {
    #[inline]
    pub fn new(stack: &'a mut Stack<'s>, host: &'a Host, function: &'a str) -> Self {
        Self { stack, host, function, taken: 0, results: 0 }
    }

    #[inline]
    pub fn value(&mut self) -> Value<'s> {
        self.taken += 1;
        self.stack.argument(self.taken)
    }

    #[inline]
    pub fn peek(&self) -> Value<'s> {
        self.stack.argument(self.taken + 1)
    }

    /// Reads the next argument with `read`, unless it is absent.
    #[inline]
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        if let Value::Nil = self.peek() {
            self.taken += 1;
            return Ok(None);
        }
        read(self).map(Some)
    }

    /// The fault for the argument that was taken last.
    #[cold]
    pub fn wrong(&self, wanted: &str, found: Value) -> Fault {
        let (number, function, what) = (self.taken, self.function, describe(self.stack, found));
        let fault = Fault::new(format!("argument {number} of `{function}` must be {wanted}, but is {what}"));
        let wants_cell = wanted.starts_with("a cell");
        match (found, self.stack.copied(found)) {
            _ if number == 1 && self.host.modules.borrow().contains(&self.stack.address(found)) => {
                fault.help("call it with a dot, not a colon")
            }
            (Value::Table(_), _) if wants_cell => fault.help(CELL_FORMS),
            (_, Some(Copied::Move(_))) if wants_cell => {
                fault.help("its cells are `move.cells`, and the first is `move.cells[1]`")
            }
            _ => fault,
        }
    }

    #[inline]
    pub fn int(&mut self) -> Result<i64> {
        let value = self.value();
        whole(value).ok_or_else(|| self.wrong("a whole number", value))
    }

    pub fn number(&mut self) -> Result<f64> {
        match self.value() {
            Value::Int(int) => Ok(int as f64),
            Value::Float(float) if float.is_finite() => Ok(float),
            other => Err(self.wrong("a number", other)),
        }
    }

    #[inline]
    pub fn text(&mut self) -> Result<Cow<'s, str>> {
        match self.value() {
            Value::Text(text) => to_text(self.stack, text),
            other => Err(self.wrong("a string", other)),
        }
    }

    /// A string, or a whole number as a string: levels are often numbered.
    pub fn name(&mut self) -> Result<Cow<'s, str>> {
        if whole(self.peek()).is_some() { self.int().map(|int| int.to_string().into()) } else { self.text() }
    }

    /// Text for the player. It is checked at once, and a plain string is copied only if the result is called.
    pub fn phrase(&mut self) -> Result<impl FnOnce() -> Phrase + use<'s>> {
        let (plain, worded) = match self.peek() {
            Value::Table(_) => (Cow::default(), Some(Data::Table(self.fields()?).phrase()?)),
            _ => (self.name()?, None),
        };
        Ok(move || worded.unwrap_or_else(|| Phrase::new(clipped(&plain))))
    }

    pub fn table(&mut self) -> Result<Table<'s>> {
        match self.value() {
            Value::Table(table) => Ok(table),
            other => Err(self.wrong("a table", other)),
        }
    }

    pub fn fields(&mut self) -> Result<Fields> {
        let table = self.table()?;
        self.host.reader().fields(self.stack, table)
    }

    /// A table of the fields in `schema`, or nothing.
    pub fn options(&mut self, schema: Schema) -> Result<Fields> {
        let fields = self.optional(Self::fields)?.unwrap_or_default();
        schema::check(schema, &fields, &|| format!("`{}`", self.function))?;
        Ok(fields)
    }

    /// A cell, or its `x` and `y` as two arguments.
    #[inline]
    pub fn spot(&mut self) -> Result<Spot> {
        match self.peek() {
            Value::Int(_) | Value::Float(_) => Ok([self.int()?, self.int()?]),
            value => {
                self.taken += 1;
                read_spot(self.stack, value).ok_or_else(|| self.wrong("a cell", value))
            }
        }
    }

    /// A cell, or `None` if the board lacks it.
    #[inline]
    pub fn cell(&mut self, board: &Board) -> Result<Option<Pos>> {
        Ok(on_board(board, self.spot()?))
    }

    /// One of the sides that the board's cells have.
    pub fn direction(&mut self, board: &Board) -> Result<Direction> {
        board.tiling().direction(&self.text()?)
    }

    /// A cell that the board must have.
    pub fn existing_cell(&mut self, board: &Board) -> Result<Pos> {
        let spot = self.spot()?;
        self.existing(board, spot)
    }

    pub fn existing(&self, board: &Board, spot: Spot) -> Result<Pos> {
        on_board(board, spot).ok_or_else(|| {
            let ([x, y], width, height) = (spot, board.width(), board.height());
            Fault::new(format!("`{}`: {x},{y} is a hole, or outside the {width}×{height} board", self.function))
                .help("`board.has(x, y)` tells whether a cell exists")
        })
    }

    /// Gives a cell, or each of a list of cells, to `take`.
    #[inline]
    pub fn spots(&mut self, mut take: impl FnMut(Spot)) -> Result<()> {
        let value = self.peek();
        if whole(value).is_some() {
            take(self.spot()?);
            return Ok(());
        }
        self.taken += 1;
        read_spots(self.stack, value, take).map_err(|fault| match value {
            Value::Table(list) if self.stack.len(list) > 0 => fault,
            _ => self.wrong("a cell or a list of cells", value),
        })
    }

    /// A cell or a list of cells, less those that the board lacks.
    pub fn cells(&mut self, board: &Board) -> Result<Vec<Pos>> {
        let mut cells = Vec::new();
        self.spots(|spot| cells.extend(on_board(board, spot)))?;
        Ok(cells)
    }

    /// The same, each once and in reading order.
    pub fn cell_set(&mut self, board: &Board) -> Result<CellSet> {
        let mut cells = CellSet::default();
        self.spots(|spot| cells.extend(on_board(board, spot)))?;
        Ok(cells)
    }
}

/// Results. Nothing may be put on the stack between two of them.
impl Call<'_, '_> {
    #[inline]
    pub fn give(&mut self, value: Value) -> Result<()> {
        self.stack.push(value);
        self.results += 1;
        Ok(())
    }

    #[inline]
    pub fn give_int(&mut self, int: impl Into<i64>) -> Result<()> {
        self.give(Value::Int(int.into()))
    }

    #[inline]
    pub fn give_text(&mut self, text: &str) -> Result<()> {
        self.stack.text(text);
        self.results += 1;
        Ok(())
    }

    pub fn give_cells(&mut self, cells: &[Pos]) -> Result<()> {
        let list = cell_list(self.stack, cells)?;
        self.give(list)
    }

    pub fn results(&self) -> usize {
        self.results
    }
}
