//! The `clear` that `score` handlers and `makes` functions get.
//!
//! This is the hottest call into Lua, and filling a table for it would cost more than the rest of a move. So a clear
//! is an empty table, and its fields are looked up here, by the table's address, when a script asks for them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::boundary::{Boundary, Kept, Stack, Value};
use super::cells::cell_list;
use super::copied::Copied;
use super::copies::{LoadedRules, next_field, pairs_of, unknown_field};
use crate::board::{GemId, Match, MatchId, Pos};
use crate::engine::{Clear, Source, Turn};
use crate::fault::{Fault, Result};
use crate::rules::{Cause, Rules};

const FIELDS: [&str; 9] = ["cause", "size", "wave", "cells", "rule", "gem", "origin", "shape", "source"];

/// All that a script may ask of one clear, however long it keeps it.
struct Facts {
    what: What,
    wave: u32,
    size: usize,
    /// Its cells, and then those of a match's shape if they are fewer.
    places: Vec<Pos>,
}

enum What {
    /// `moved` is the first cell of the move that is among the match's.
    Match {
        rule: MatchId,
        gem: Option<GemId>,
        moved: Option<Pos>,
    },
    Hits {
        cause: Cause,
        source: Option<Source>,
    },
}

pub struct Clears {
    rules: LoadedRules,
    /// An entry outlives its table, until the address is used for another clear.
    by_address: RefCell<FxHashMap<usize, Facts>>,
    metatable: Cell<Kept>,
    latest: Kept,
    /// The list of cells that was asked for last, and its clear's address. Handlers ask for it in loops.
    cells: Kept,
    cells_of: Cell<usize>,
}

impl Clears {
    pub fn install(boundary: &Boundary, rules: &LoadedRules) -> mlua::Result<Rc<Self>> {
        let clears = Rc::new(Self {
            rules: rules.clone(),
            by_address: RefCell::default(),
            metatable: Cell::new(boundary.keep(false)?),
            latest: boundary.keep(false)?,
            cells: boundary.keep(false)?,
            cells_of: Cell::new(0),
        });
        let this = clears.clone();
        let index = boundary.function(move |stack, _| this.index(stack))?;
        let this = clears.clone();
        let iterator =
            boundary.function(move |stack, _| next_field(stack, &FIELDS, |stack, name| this.field(stack, name)))?;
        let refuse =
            boundary.function(|_, _| Err(Fault::new("a clear is read-only").help("return the new points instead")))?;
        let methods = [("__index", index), ("__newindex", refuse), ("__pairs", pairs_of(boundary, iterator)?)];
        let metatable = boundary.lua().create_table_from(methods)?;
        metatable.raw_set("__metatable", false)?;
        clears.metatable.set(boundary.keep(metatable)?);
        Ok(clears)
    }

    #[inline]
    pub fn make<'s>(&self, stack: &mut Stack<'s>, clear: Clear, turn: &Turn) -> Value<'s> {
        let table = stack.new_table(0, 0);
        if let Value::Table(metatable) = stack.fetch(self.metatable.get()) {
            stack.set_metatable(table, Some(metatable));
        }
        let table = Value::Table(table);
        stack.replace(self.latest, table);
        self.cells_of.set(0);

        let mut by_address = self.by_address.borrow_mut();
        let blank =
            || Facts { what: What::Hits { cause: Cause::Blast, source: None }, wave: 0, size: 0, places: vec![] };
        let facts = by_address.entry(stack.address(table)).or_insert_with(blank);
        facts.wave = turn.wave_in_progress();
        facts.places.clear();
        for pos in clear.cells().iter() {
            facts.places.push(pos);
        }
        facts.size = facts.places.len();
        facts.what = match clear {
            Clear::Hits { cause, source, .. } => What::Hits { cause: cause.clone(), source },
            Clear::Match(found) => {
                if found.shape != found.cells {
                    facts.places.extend(found.shape.iter());
                }
                let moved = turn.moved().iter().copied().find(|&pos| found.cells.contains(pos));
                What::Match { rule: found.rule, gem: found.gem, moved }
            }
        };
        table
    }

    /// The clear that was made last.
    #[inline]
    pub fn latest<'s>(&self, stack: &mut Stack<'s>) -> Value<'s> {
        stack.fetch(self.latest)
    }

    #[inline]
    fn index(&self, stack: &mut Stack) -> Result<usize> {
        let key = stack.argument(2);
        let value = if let Value::Text(name) = key { self.field(stack, name.bytes)? } else { None };
        stack.push(value.ok_or_else(|| unknown_field(stack, key, "clear", &FIELDS))?);
        Ok(1)
    }

    /// One of [`FIELDS`] of the clear that is the first argument, or `None` for any other name.
    #[inline(always)]
    fn field<'s>(&self, stack: &mut Stack<'s>, name: &[u8]) -> Result<Option<Value<'s>>> {
        let address = stack.address(stack.argument(1));
        let by_address = self.by_address.borrow();
        let Some((facts, rules)) = by_address.get(&address).zip(self.rules.get()) else { return Ok(None) };
        match name {
            b"size" => Ok(Some(Value::Int(facts.size as i64))),
            b"wave" => Ok(Some(Value::Int(facts.wave.into()))),
            b"cells" => {
                if self.cells_of.get() != address {
                    let cells = cell_list(stack, &facts.places[..facts.size])?;
                    stack.replace(self.cells, cells);
                    self.cells_of.set(address);
                }
                Ok(Some(stack.fetch(self.cells)))
            }
            _ => facts.rarer_field(stack, rules, name),
        }
    }
}

impl Facts {
    fn rarer_field<'s>(&self, stack: &mut Stack<'s>, rules: &Rules, name: &[u8]) -> Result<Option<Value<'s>>> {
        let (cells, shape) = self.places.split_at(self.size);
        Ok(Some(match (name, &self.what) {
            (b"cause", What::Match { .. }) => stack.text(Cause::Match.name()),
            (b"cause", What::Hits { cause, .. }) => stack.text(cause.name()),
            (b"rule", &What::Match { rule, .. }) => stack.text(&rules.match_rule(rule).name),
            (b"gem", &What::Match { gem: Some(gem), .. }) => stack.text(&rules.gem(gem).name),
            (b"shape", What::Match { .. }) => cell_list(stack, if shape.is_empty() { cells } else { shape })?,
            (b"origin", &What::Match { rule, gem, moved }) => {
                let cells = cells.iter().copied().collect();
                let origin = Match { rule, gem, cells, shape: cells }.sites(moved.as_slice()).next();
                origin.map_or(Value::Nil, |pos| stack.new_cell(pos.numbers()))
            }
            (b"source", &What::Hits { source: Some(source), .. }) => stack.new_copy(Copied::Source(source)),
            _ if FIELDS.iter().any(|field| field.as_bytes() == name) => Value::Nil,
            _ => return Ok(None),
        }))
    }
}
