//! The `clear` that `score` handlers and `makes` functions get.
//!
//! This is the hottest call into Lua, and filling a table for it would cost more than the rest of a move. So a clear
//! is an empty table whose metatable gives its fields. The latest clear has a *quick* one, which holds its plain
//! fields, and is shared with other clears that have the same. An older clear, which a script must have kept, looks
//! every field up here, by its address.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::boundary::{Boundary, Kept, Stack, Value};
use super::cells::cell_list;
use super::copied::Copied;
use super::copies::{LoadedRules, next_field, pairs_of, unknown_field};
use crate::board::{GemId, Match, MatchId, Pos};
use crate::engine::{Clear, Context, Source};
use crate::fault::{Fault, Result};
use crate::rules::{Cause, Rules};

const FIELDS: [&str; 9] = ["cause", "size", "wave", "cells", "rule", "gem", "origin", "shape", "source"];
const PLAIN_FIELDS: [&str; 5] = ["cause", "size", "wave", "rule", "gem"];
/// Past this many, clears of yet other fields do without a quick metatable.
const MOST_QUICK: usize = 2048;

/// The fields of a clear that are no tables.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlainFields {
    cause: Cause,
    matched: Option<(MatchId, Option<GemId>)>,
    size: u16,
    wave: u32,
}

/// All that a script may ask of one clear, however long it keeps it.
struct Facts {
    plain: PlainFields,
    /// Its cells, and then those of a match's shape if they are fewer.
    places: Vec<Pos>,
    /// The first cell of the move that is among a match's.
    moved: Option<Pos>,
    source: Option<Source>,
}

/// The values that this keeps in Lua's registry.
struct Registered {
    /// The metatable of older clears.
    older: Kept,
    /// The metatable of a quick one's fields. It looks the others up, as those of the latest clear.
    rest_of_latest: Kept,
    latest: Kept,
    /// The list of its cells, once that was asked for. Handlers ask for it in loops.
    cells: Kept,
}

pub struct Clears {
    rules: LoadedRules,
    registered: Registered,
    /// An entry outlives its table, until the address is used for another clear.
    by_address: RefCell<FxHashMap<usize, Facts>>,
    quick: RefCell<FxHashMap<PlainFields, Kept>>,
    /// The address of the latest clear.
    latest: Cell<usize>,
    has_listed_cells: Cell<bool>,
}

impl Clears {
    pub fn install(boundary: &Boundary, rules: &LoadedRules) -> mlua::Result<Rc<Self>> {
        let (older, rest_of_latest) = (boundary.lua().create_table()?, boundary.lua().create_table()?);
        let clears = Rc::new(Self {
            rules: rules.clone(),
            registered: Registered {
                older: boundary.keep(&older)?,
                rest_of_latest: boundary.keep(&rest_of_latest)?,
                latest: boundary.keep(false)?,
                cells: boundary.keep(false)?,
            },
            by_address: RefCell::default(),
            quick: RefCell::default(),
            latest: Cell::new(0),
            has_listed_cells: Cell::new(false),
        });
        let function = |body: fn(&Self, &mut Stack) -> Result<usize>| {
            let clears = clears.clone();
            boundary.function(move |stack, _| body(&clears, stack))
        };
        let iterator = function(|clears, stack| {
            let address = stack.address(stack.argument(1));
            next_field(stack, &FIELDS, |stack, name| clears.field(stack, address, name))
        })?;
        let refuse = function(|_, _| Err(Fault::new("a clear is read-only").help("return the new points instead")))?;
        older.raw_set("__index", function(|clears, stack| clears.index(stack, stack.address(stack.argument(1))))?)?;
        older.raw_set("__newindex", refuse)?;
        older.raw_set("__pairs", pairs_of(boundary, iterator)?)?;
        older.raw_set("__metatable", false)?;
        rest_of_latest.raw_set("__index", function(|clears, stack| clears.index(stack, clears.latest.get()))?)?;
        Ok(clears)
    }

    /// Leaves a new clear on the stack.
    #[inline]
    pub fn push_new(&self, stack: &mut Stack, clear: Clear, cx: &Context) {
        stack.scope(|stack| {
            if let Value::Table(last) = stack.fetch(self.registered.latest) {
                stack.set_metatable(last, Some(self.registered.older));
            }
        });
        let table = stack.new_table(0, 0);
        let address = stack.address(Value::Table(table));
        stack.replace(self.registered.latest, Value::Table(table));
        self.latest.set(address);
        self.has_listed_cells.set(false);

        let mut by_address = self.by_address.borrow_mut();
        let facts = by_address.entry(address).or_insert_with(Facts::blank);
        facts.note(clear, cx);
        let known = self.quick.borrow().get(&facts.plain).copied();
        let metatable = known.unwrap_or_else(|| stack.scope(|stack| self.new_quick(stack, cx.rules, &facts.plain)));
        stack.set_metatable(table, Some(metatable));
    }

    #[inline]
    pub fn push_latest(&self, stack: &mut Stack) {
        stack.fetch(self.registered.latest);
    }

    #[cold]
    fn new_quick(&self, stack: &mut Stack, rules: &Rules, plain: &PlainFields) -> Kept {
        let mut quick = self.quick.borrow_mut();
        let (Value::Table(older), true) = (stack.fetch(self.registered.older), quick.len() < MOST_QUICK) else {
            return self.registered.older;
        };
        let fields = stack.new_table(0, PLAIN_FIELDS.len());
        for name in PLAIN_FIELDS {
            stack.scope(|stack| {
                let value = plain.field(stack, rules, name.as_bytes());
                stack.set_field(fields, name, value.unwrap_or(Value::Nil));
            });
        }
        stack.set_metatable(fields, Some(self.registered.rest_of_latest));
        let metatable = stack.new_table(0, 4);
        stack.set_field(metatable, "__index", Value::Table(fields));
        for name in [c"__newindex", c"__pairs", c"__metatable"] {
            let value = stack.field(older, name);
            stack.set_field(metatable, name.to_bytes(), value);
        }
        *quick.entry(plain.clone()).or_insert(stack.keep(Value::Table(metatable)))
    }

    fn index(&self, stack: &mut Stack, address: usize) -> Result<usize> {
        let key = stack.argument(2);
        let value = if let Value::Text(name) = key { self.field(stack, address, name.bytes)? } else { None };
        stack.push(value.ok_or_else(|| unknown_field(stack, key, "clear", &FIELDS))?);
        Ok(1)
    }

    /// One of [`FIELDS`] of the clear at `address`, or `None` for any other name.
    fn field<'s>(&self, stack: &mut Stack<'s>, address: usize, name: &[u8]) -> Result<Option<Value<'s>>> {
        let by_address = self.by_address.borrow();
        let Some((facts, rules)) = by_address.get(&address).zip(self.rules.get()) else { return Ok(None) };
        let (cells, shape) = facts.places.split_at(facts.plain.size.into());
        Ok(Some(match (name, facts.plain.matched) {
            (b"cells", _) if address != self.latest.get() => cell_list(stack, cells)?,
            (b"cells", _) => {
                if !self.has_listed_cells.get() {
                    let list = cell_list(stack, cells)?;
                    stack.replace(self.registered.cells, list);
                    self.has_listed_cells.set(true);
                }
                stack.fetch(self.registered.cells)
            }
            (b"shape", Some(_)) => cell_list(stack, if shape.is_empty() { cells } else { shape })?,
            (b"origin", Some((rule, gem))) => {
                let cells = cells.iter().copied().collect();
                let origin = Match { rule, gem, cells, shape: cells }.sites(facts.moved.as_slice()).next();
                origin.map_or(Value::Nil, |pos| stack.new_cell(pos.numbers()))
            }
            (b"shape" | b"origin", None) => Value::Nil,
            (b"source", _) => facts.source.map_or(Value::Nil, |source| stack.new_copy(Copied::Source(source))),
            _ => return Ok(facts.plain.field(stack, rules, name)),
        }))
    }
}

impl PlainFields {
    fn field<'s>(&self, stack: &mut Stack<'s>, rules: &Rules, name: &[u8]) -> Option<Value<'s>> {
        Some(match (name, self.matched) {
            (b"cause", _) => stack.text(self.cause.name()),
            (b"size", _) => Value::Int(self.size.into()),
            (b"wave", _) => Value::Int(self.wave.into()),
            (b"rule", Some((rule, _))) => stack.text(&rules.match_rule(rule).name),
            (b"gem", Some((_, Some(gem)))) => stack.text(&rules.gem(gem).name),
            (b"rule" | b"gem", _) => Value::Nil,
            _ => return None,
        })
    }
}

impl Facts {
    fn blank() -> Self {
        let plain = PlainFields { cause: Cause::Match, matched: None, size: 0, wave: 0 };
        Self { plain, places: Vec::new(), moved: None, source: None }
    }

    /// Becomes the facts of `clear`, in the memory that it has.
    #[inline(always)]
    fn note(&mut self, clear: Clear, cx: &Context) {
        let turn = cx.world().turn();
        self.places.clear();
        for pos in clear.cells().iter() {
            self.places.push(pos);
        }
        self.plain.size = self.places.len() as u16;
        self.plain.wave = turn.wave_in_progress();
        self.plain.cause.clone_from(clear.cause());
        match clear {
            Clear::Hits { source, .. } => {
                self.plain.matched = None;
                self.source = source;
            }
            Clear::Match(found) => {
                self.plain.matched = Some((found.rule, found.gem));
                self.source = None;
                self.moved = turn.moved().iter().copied().find(|&pos| found.cells.contains(pos));
                if found.shape.len() < self.places.len() {
                    self.places.extend(found.shape.iter());
                }
            }
        }
    }
}
