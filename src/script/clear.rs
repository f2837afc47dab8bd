//! The `clear` that `score` handlers and `makes` functions get, and the chain that scores it.
//!
//! This is the hottest call into Lua, and building a table for it would cost more than the rest of a move. So a
//! `clear` is read-only, and is made once for each combination of its plain fields and then reused. Its cells are
//! looked up only when a script asks for them.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Function, IntoLua, Table, Value};

use super::convert::describe;
use super::values::{cell_table, field_iterator, guarded};
use super::{Access, Scripts};
use crate::board::{CellSet, GemId, Layer, Match, MatchId};
use crate::engine::{Award, Event, Source};
use crate::fault::{Fault, Result};
use crate::rules::{CallbackId, Cause, Hook, Patch};

const FIELDS: [&str; 9] = ["cause", "size", "wave", "cells", "rule", "gem", "origin", "shape", "source"];
const SLOTS: usize = 1024;

/// A match, or the pieces that one batch of hits cleared.
#[derive(Clone, Debug)]
pub enum Clear {
    Match(Match),
    Hits { cells: CellSet, cause: Cause, source: Option<Source> },
}

impl Clear {
    fn cells(&self) -> &CellSet {
        match self {
            Self::Match(found) => &found.cells,
            Self::Hits { cells, .. } => cells,
        }
    }

    fn cause(&self) -> &Cause {
        match self {
            Self::Match(_) => &Cause::Match,
            Self::Hits { cause, .. } => cause,
        }
    }

    fn as_match(&self) -> Option<&Match> {
        if let Self::Match(found) = self { Some(found) } else { None }
    }
}

#[derive(PartialEq)]
struct Key {
    cause: Cause,
    matched: Option<(MatchId, Option<GemId>)>,
    size: usize,
    wave: u32,
}

impl Key {
    fn slot(&self) -> usize {
        let (rule, gem) = self.matched.map_or((63, 0), |(rule, gem)| (rule.index(), gem.map_or(31, GemId::index)));
        (gem + 8 * (self.wave as usize + 11 * self.size) + 347 * rule) % SLOTS
    }
}

type SharedParts = (Table, [(&'static str, Function); 2]);

#[derive(Default)]
pub(super) struct Clears {
    made: RefCell<Vec<Option<(Key, Table)>>>,
    /// The clear that scripts are being asked about, and its cells once they have been asked for.
    current: RefCell<Option<(Clear, Option<Table>)>>,
    /// The metatable that looks up the fields of `current`, and the metamethods that all clears share.
    shared: RefCell<Option<SharedParts>>,
}

impl Scripts {
    /// Runs the `score` chain, and adds the result to the score.
    #[inline]
    pub fn score(&self, clear: Clear) -> Result<()> {
        let mut credits = Vec::new();
        let (mut points, mut floored) = (Value::Integer(0), 0i64);
        self.with_clear(clear, |argument| {
            for callback in self.enabled(Hook::Score) {
                let returned: Value = self.call(callback, Access::Change, None, (argument, &points))?;
                let total = match returned {
                    Value::Nil => continue,
                    Value::Integer(total) => total,
                    Value::Number(total) if total.is_finite() => total.floor() as i64,
                    _ => {
                        return Err(self.bad_result(callback, &format!("a number or nil, not {}", describe(&returned))));
                    }
                };
                let added = total.saturating_sub(floored);
                let mut world = self.world_mut();
                world.credit(callback, added);
                if added != 0 && world.sink.is_watched() {
                    credits.push((callback, added));
                }
                (points, floored) = (returned, total);
            }
            Ok(())
        })?;
        let mut world = self.world_mut();
        world.score = world.score.saturating_add(floored);
        if let (true, Some((clear, _))) = (world.sink.is_watched(), &*self.host.clears.current.borrow()) {
            let (cause, for_match) = (Some(clear.cause().clone()), clear.as_match().is_some());
            let cells = clear.cells().iter().collect();
            world.sink.emit(|| Event::Scored(Award { points: floored, credits, cause, for_match, cells }));
        }
        Ok(())
    }

    /// Asks a `makes` function what a match makes.
    pub fn makes(&self, callback: CallbackId, found: &Match) -> Result<Option<Patch>> {
        let made = self.with_clear(Clear::Match(*found), |clear| self.call(callback, Access::Change, None, clear))?;
        self.read_result(callback, self.read_patch(Layer::Piece, &made))
    }

    #[inline]
    fn with_clear<T>(&self, clear: Clear, work: impl FnOnce(&Table) -> Result<T>) -> Result<T> {
        let key = Key {
            cause: clear.cause().clone(),
            matched: clear.as_match().map(|found| (found.rule, found.gem)),
            size: clear.cells().len(),
            wave: self.world().turn.wave,
        };
        *self.host.clears.current.borrow_mut() = Some((clear, None));
        // Only the resolver scores, and no script can call the resolver, so this borrow may span the calls.
        let mut made = self.host.clears.made.borrow_mut();
        if made.is_empty() {
            made.resize_with(SLOTS, || None);
        }
        match &mut made[key.slot()] {
            Some((known, table)) if *known == key => work(table),
            slot => {
                let table = self.caught(self.make_clear(&key))?;
                work(&slot.insert((key, table)).1)
            }
        }
    }

    fn make_clear(&self, key: &Key) -> mlua::Result<Table> {
        let (lookup, metamethods) = self.shared_parts()?;
        let fields = self.lua.create_table()?;
        fields.raw_set("cause", key.cause.name())?;
        fields.raw_set("size", key.size)?;
        fields.raw_set("wave", key.wave)?;
        if let Some((rule, gem)) = key.matched {
            fields.raw_set("rule", &*self.rules().match_rule(rule).name)?;
            fields.raw_set("gem", gem.map(|gem| &*self.rules().gem(gem).name))?;
        }
        fields.set_metatable(Some(lookup))?;

        let guard = self.lua.create_table_from(metamethods)?;
        guard.raw_set("__index", fields)?;
        guarded(&self.lua, guard)
    }

    fn shared_parts(&self) -> mlua::Result<SharedParts> {
        if let Some(parts) = &*self.host.clears.shared.borrow() {
            return Ok(parts.clone());
        }
        let host = Rc::clone(&self.host);
        let look_up = self.lua.create_function(move |lua, (_, name): (Value, Value)| {
            Self { host: host.clone(), lua: lua.clone() }.clear_field(&name.to_string()?)
        })?;
        let refuse = self.lua.create_function(|_, ()| -> mlua::Result<()> {
            Err(Fault::new("a clear is read-only").help("return the new points instead").into())
        })?;
        let pairs =
            self.lua.create_function(|lua, clear: Table| field_iterator(lua, &FIELDS, |name| clear.get(name)))?;
        let parts = (self.lua.create_table_from([("__index", look_up)])?, [("__newindex", refuse), ("__pairs", pairs)]);
        Ok(self.host.clears.shared.borrow_mut().insert(parts).clone())
    }

    fn clear_field(&self, name: &str) -> mlua::Result<Value> {
        let mut current = self.host.clears.current.borrow_mut();
        let Some((clear, cells)) = &mut *current else { return Ok(Value::Nil) };
        let lua = &self.lua;
        match (name, &*clear) {
            ("cells", _) => match cells {
                Some(known) => known.clone(),
                None => cells.insert(self.cell_list(clear.cells().iter().collect())?).clone(),
            }
            .into_lua(lua),
            ("shape", Clear::Match(found)) => self.cell_list(found.shape.iter().collect())?.into_lua(lua),
            ("origin", Clear::Match(found)) => {
                let origin = found.sites(&self.world().turn.moved).next();
                origin.map(|pos| cell_table(lua, pos)).transpose()?.into_lua(lua)
            }
            ("source", Clear::Hits { source, .. }) => source.map(|source| self.copy(source)).into_lua(lua),
            _ if FIELDS.contains(&name) => Ok(Value::Nil),
            _ => Err(Fault::unknown("field", name, "in a clear", FIELDS).into()),
        }
    }
}
