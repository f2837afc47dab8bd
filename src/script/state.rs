//! Copies the `rules.state` tables out of Lua and back in.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::ffi::c_void;

use mlua::{Table, Value};

use super::Scripts;
use super::convert::describe;
use crate::engine::{State, Stored, StoredTable};
use crate::fault::{Fault, Result, Site};
use crate::rules::CallbackId;

/// The state is copied at every move, so it must stay small. Each entry counts as `ENTRY_BYTES` and its text.
const MAX_BYTES: usize = 4 << 20;
const ENTRY_BYTES: usize = 40;
const MAX_HOME_BYTES: usize = 200;

struct Root {
    name: String,
    table: Table,
    site: Option<Site>,
}

#[derive(Default)]
pub(super) struct StateTables {
    roots: RefCell<Vec<Root>>,
    /// Every table that the state held when loading ended, with its path.
    homes: OnceCell<Vec<(String, Table)>>,
    defaults: OnceCell<State>,
    /// Whether to prove that callbacks which may only read leave the state alone. Bots skip it, for speed.
    strict: Cell<bool>,
    watch: RefCell<Watch>,
}

#[derive(Default)]
enum Watch {
    #[default]
    Off,
    Armed,
    /// The state before the first of these callbacks ran.
    Taken(State, Vec<CallbackId>),
}

/// A table that the walk has reached, and how.
struct Reached {
    table: Table,
    root: usize,
    parent: Option<(usize, Stored)>,
}

struct Walk<'a> {
    roots: &'a [Root],
    reached: Vec<Reached>,
    index_of: HashMap<*const c_void, usize>,
    bytes: usize,
}

impl Scripts {
    pub(super) fn declare_state(&self, name: String, table: Table) -> Result<()> {
        let mut roots = self.host.state.roots.borrow_mut();
        if let Some(first) = roots.iter().find(|root| root.name == name || root.table == table) {
            let place = first.site.as_ref().map(|site| format!(" at {site}")).unwrap_or_default();
            return Err(Fault::new(format!("state {:?} is already defined{place}", first.name))
                .help(format!("`rules.get(\"state\", {:?})` gives that table", first.name)));
        }
        roots.push(Root { name, table, site: self.host.sandbox.caller(&self.lua) });
        Ok(())
    }

    pub(super) fn state_named(&self, name: &str) -> Result<Table> {
        let roots = self.host.state.roots.borrow();
        let root = roots.iter().find(|root| root.name == name).map(|root| root.table.clone());
        root.ok_or_else(|| Fault::unknown("state", name, "", roots.iter().map(|root| &root.name)))
    }

    pub(super) fn state_tables(&self) -> Vec<Table> {
        self.host.state.roots.borrow().iter().map(|root| root.table.clone()).collect()
    }

    /// Notes the state as loading left it.
    pub(super) fn settle_state(&self) -> Result<()> {
        let roots = self.host.state.roots.borrow();
        let (walk, _) = self.walk(&roots)?;
        let home = |(index, reached): (usize, &Reached)| Some((walk.path(index)?, reached.table.clone()));
        self.host.state.homes.get_or_init(|| walk.reached.iter().enumerate().filter_map(home).collect());
        let defaults = self.capture_state()?;
        self.host.state.defaults.get_or_init(|| defaults);
        Ok(())
    }

    /// The state as it was declared.
    pub fn default_state(&self) -> &State {
        self.host.state.defaults.get_or_init(State::default)
    }

    fn homes(&self) -> &[(String, Table)] {
        self.host.state.homes.get().map_or(&[], Vec::as_slice)
    }

    pub fn capture_state(&self) -> Result<State> {
        self.capture_tables().map(|(state, _)| state)
    }

    /// The state, and the tables that it is a copy of.
    pub(super) fn capture_tables(&self) -> Result<(State, Vec<Table>)> {
        let roots = self.host.state.roots.borrow();
        if roots.is_empty() {
            return Ok(Default::default());
        }
        let (walk, mut tables) = self.walk(&roots)?;
        for (path, table) in self.homes() {
            if let Some(&index) = walk.index_of.get(&table.to_pointer()) {
                tables[index].home = Some(path.clone());
            }
        }
        Ok((State(tables), walk.reached.into_iter().map(|reached| reached.table).collect()))
    }

    fn walk<'a>(&self, roots: &'a [Root]) -> Result<(Walk<'a>, Vec<StoredTable>)> {
        let mut walk = Walk { roots, reached: Vec::new(), index_of: HashMap::new(), bytes: 0 };
        for (index, root) in roots.iter().enumerate() {
            walk.reach(&root.table, index, None);
        }
        let mut tables = Vec::new();
        while tables.len() < walk.reached.len() {
            let index = tables.len();
            let entries = walk.entries(index).map_err(|error| {
                self.host.sandbox.quote(self.host.sandbox.fault(error).at(roots[walk.reached[index].root].site.clone()))
            })?;
            tables.push(StoredTable { home: None, entries });
        }
        // Only copies made for a script count: a snapshot for a rollback must not fail for lack of budget.
        if self.host.frame.get().is_some() {
            self.charge(walk.bytes)?;
        }
        Ok((walk, tables))
    }

    /// A declared table that `state` lacks is left as it is.
    pub fn restore_state(&self, state: &State) -> Result<()> {
        if state.0.is_empty() {
            return Ok(());
        }
        let homes: HashMap<&str, &Table> = self.homes().iter().map(|(path, table)| (&**path, table)).collect();
        let table_for = |stored: &StoredTable| match stored.home.as_deref().and_then(|path| homes.get(path)) {
            Some(&table) => Ok(table.clone()),
            None => self.lua.create_table(),
        };
        self.refill_tables(state, &self.caught(state.0.iter().map(table_for).collect::<mlua::Result<Vec<_>>>())?)
    }

    /// Makes `tables` hold `state`, table for table.
    pub(super) fn refill_tables(&self, state: &State, tables: &[Table]) -> Result<()> {
        let value = |stored: &Stored| -> mlua::Result<Value> {
            Ok(match stored {
                &Stored::Bool(flag) => Value::Boolean(flag),
                &Stored::Int(int) => Value::Integer(int),
                &Stored::Float { float } => Value::Number(f64::from_bits(float)),
                Stored::Text(text) => Value::String(self.lua.create_string(text)?),
                &Stored::Table { table } => {
                    let missing = || Fault::new("the saved state refers to a table that it does not hold");
                    Value::Table(tables.get(table).ok_or_else(missing)?.clone())
                }
            })
        };
        let fill = |(table, stored): (&Table, &StoredTable)| {
            table.set_metatable(None)?;
            table.clear()?;
            stored.entries.iter().try_for_each(|(key, item)| table.raw_set(value(key)?, value(item)?))
        };
        self.caught(self.host.sandbox.watched(|| tables.iter().zip(&state.0).try_for_each(fill)))
    }

    pub fn set_strict(&self, strict: bool) {
        self.host.state.strict.set(strict);
    }

    /// Runs `work`, and fails if a callback that may only read changed the state meanwhile. Such callbacks run
    /// more often in the window than in a replay, so the two would drift apart.
    #[inline]
    pub fn reading<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if !self.host.state.strict.get() {
            return work();
        }
        let outer = self.host.state.watch.replace(Watch::Armed);
        let outcome = work();
        if let Watch::Taken(before, callbacks) = self.host.state.watch.replace(outer)
            && self.capture_state().ok().as_ref() != Some(&before)
        {
            self.restore_state(&before)?;
            let titles: Vec<&str> = callbacks.iter().map(|&id| &*self.rules().callback(id).title).collect();
            let fault = Fault::new(format!("{} changed `rules.state`, but may only read", titles.join(" or ")));
            let fault = fault.help("change the state in `apply`, `turn_end` or another handler that runs once");
            return outcome
                .and(Err(self.host.sandbox.quote(fault.at(self.rules().callback(callbacks[0]).site.clone()))));
        }
        outcome
    }

    /// Tells [`Self::reading`] that a callback which may only read is about to run.
    pub(super) fn note_reader(&self, callback: CallbackId) -> Result<()> {
        let watch = &mut *self.host.state.watch.borrow_mut();
        match watch {
            Watch::Armed => *watch = Watch::Taken(self.capture_state()?, vec![callback]),
            Watch::Taken(_, callbacks) if !callbacks.contains(&callback) => callbacks.push(callback),
            _ => {}
        }
        Ok(())
    }
}

impl Walk<'_> {
    fn reach(&mut self, table: &Table, root: usize, parent: Option<(usize, Stored)>) -> usize {
        *self.index_of.entry(table.to_pointer()).or_insert_with(|| {
            self.reached.push(Reached { table: table.clone(), root, parent });
            self.reached.len() - 1
        })
    }

    /// Such as `duel.mana[2]`, or `None` if that would be very long.
    fn path(&self, mut index: usize) -> Option<String> {
        let mut path = String::new();
        while let Some((parent, key)) = &self.reached[index].parent {
            path.insert_str(0, &step(key));
            index = (path.len() <= MAX_HOME_BYTES).then_some(*parent)?;
        }
        Some(format!("{}{path}", self.roots[self.reached[index].root].name))
    }

    fn fault(&self, index: usize, key: Option<&Stored>, problem: &str) -> mlua::Error {
        let path = self.path(index).unwrap_or_else(|| format!("{}...", self.roots[self.reached[index].root].name));
        Fault::new(format!("`{path}{}` in `rules.state` {problem}", key.map(step).unwrap_or_default()))
            .help("state is saved with the game, so it holds only numbers, strings, booleans and plain tables of them")
            .into()
    }

    fn entries(&mut self, index: usize) -> mlua::Result<Vec<(Stored, Stored)>> {
        let (table, root) = (self.reached[index].table.clone(), self.reached[index].root);
        if table.metatable().is_some() {
            return Err(self.fault(index, None, "has a metatable"));
        }
        let mut entries = Vec::new();
        table.for_each(|key: Value, value: Value| {
            let text_bytes = |value: &Value| value.as_string().map_or(0, |text| text.as_bytes().len());
            self.bytes += ENTRY_BYTES + text_bytes(&key) + text_bytes(&value);
            if self.bytes > MAX_BYTES {
                return Err(self.fault(
                    index,
                    None,
                    &format!("takes the state past its limit of {} MiB", MAX_BYTES >> 20),
                ));
            }
            let bad_key = || self.fault(index, None, &format!("has {} as a key", unstorable(&key)));
            entries.push((scalar(&key).ok_or_else(bad_key)?, value));
            Ok(())
        })?;
        entries.sort_by(|(a, _), (b, _)| a.cmp(b));
        let store = |(key, value): (Stored, Value)| {
            let stored = match &value {
                Value::Table(inner) => Stored::Table { table: self.reach(inner, root, Some((index, key.clone()))) },
                _ => scalar(&value)
                    .ok_or_else(|| self.fault(index, Some(&key), &format!("is {}", unstorable(&value))))?,
            };
            Ok((key, stored))
        };
        entries.into_iter().map(store).collect()
    }
}

fn scalar(value: &Value) -> Option<Stored> {
    Some(match value {
        &Value::Boolean(flag) => Stored::Bool(flag),
        &Value::Integer(int) => Stored::Int(int),
        // The sign and payload of a NaN differ between processors.
        &Value::Number(float) => Stored::Float { float: if float.is_nan() { f64::NAN } else { float }.to_bits() },
        Value::String(text) => Stored::Text(text.to_str().ok()?.to_owned()),
        _ => return None,
    })
}

fn unstorable(value: &Value) -> String {
    if value.is_string() { "a string that is not UTF-8".into() } else { describe(value) }
}

fn step(key: &Stored) -> String {
    match key {
        Stored::Text(name) if name.chars().all(|mark| mark.is_alphanumeric() || mark == '_') => format!(".{name}"),
        Stored::Text(name) => format!("[{name:?}]"),
        other => format!("[{other}]"),
    }
}
