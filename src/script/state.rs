//! Copies the `rules.state` tables out of Lua and back in.

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;

use super::boundary::{Kept, Stack, Table, Value};
use super::convert::describe;
use crate::engine::{State, Stored, StoredTable};
use crate::fault::{Fault, Result, Site};

const MAX_PATH_BYTES: usize = 200;

/// A table that `rules.state` declared.
struct Root {
    name: String,
    table: Kept,
    address: usize,
    site: Option<Site>,
}

/// Every table that the state held when loading ended. Scripts may hold these in locals, so they are refilled rather
/// than replaced.
#[derive(Default)]
struct Declared {
    by_path: FxHashMap<String, Kept>,
    paths: FxHashMap<usize, String>,
    defaults: State,
}

#[derive(Default)]
pub struct StateTables {
    roots: RefCell<Vec<Root>>,
    declared: OnceCell<Declared>,
}

impl StateTables {
    pub fn declare(&self, stack: &mut Stack, name: String, table: Table) -> Result<()> {
        let address = stack.address(Value::Table(table));
        let mut roots = self.roots.borrow_mut();
        if let Some(first) = roots.iter().find(|root| root.name == name || root.address == address) {
            let place = first.site.as_ref().map(|site| format!(" at {site}")).unwrap_or_default();
            return Err(Fault::new(format!("state {:?} is already defined{place}", first.name))
                .help(format!("`rules.get(\"state\", {:?})` gives that table", first.name)));
        }
        roots.push(Root { name, table: stack.keep(Value::Table(table)), address, site: stack.calling_line() });
        Ok(())
    }

    pub fn named(&self, name: &str) -> Result<Kept> {
        let roots = self.roots.borrow();
        let root = roots.iter().find(|root| root.name == name).map(|root| root.table);
        root.ok_or_else(|| Fault::unknown("state", name, "", roots.iter().map(|root| &root.name)))
    }

    pub fn site_of(&self, name: &str) -> Option<Site> {
        self.roots.borrow().iter().find(|root| root.name == name)?.site.clone()
    }

    pub fn roots(&self) -> Vec<Kept> {
        self.roots.borrow().iter().map(|root| root.table).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.roots.borrow().is_empty()
    }

    /// Notes the state as loading left it.
    pub fn end_loading(&self, stack: &mut Stack) -> Result<()> {
        let roots = self.roots.borrow();
        let (walk, mut defaults) = Walk::through(stack, &roots)?;
        let mut declared = Declared::default();
        for (index, reached) in walk.reached.iter().enumerate() {
            let Some(path) = walk.path(index) else { continue };
            let table = stack.scope(|stack| {
                let table = stack.item(walk.seen, reached.seen_as);
                stack.keep(table)
            });
            defaults.0[index].path = Some(path.clone());
            declared.paths.insert(reached.address, path.clone());
            declared.by_path.insert(path, table);
        }
        self.declared.get_or_init(|| Declared { defaults, ..declared });
        Ok(())
    }

    fn declared(&self) -> &Declared {
        self.declared.get_or_init(Declared::default)
    }

    /// The state as it was declared.
    pub fn defaults(&self) -> &State {
        &self.declared().defaults
    }

    pub fn capture(&self, stack: &mut Stack) -> Result<State> {
        self.walk(stack, &self.roots.borrow()).map(|(_, state)| state)
    }

    fn walk<'a, 's>(&self, stack: &mut Stack<'s>, roots: &'a [Root]) -> Result<(Walk<'a, 's>, State)> {
        let (walk, mut state) = Walk::through(stack, roots)?;
        for (table, reached) in state.0.iter_mut().zip(&walk.reached) {
            table.path = self.declared().paths.get(&reached.address).cloned();
        }
        Ok((walk, state))
    }

    /// Runs `attempt` on a copy of the state, and then puts that back into the very tables that held it.
    pub fn keeping(&self, stack: &mut Stack, attempt: &mut dyn FnMut(&State)) -> Result<()> {
        // Roots are added only while scripts load, so this borrow may span the attempt.
        let roots = self.roots.borrow();
        let (walk, state) = self.walk(stack, &roots)?;
        attempt(&state);
        refill(stack, &state, |stack, index| stack.item(walk.seen, walk.reached[index].seen_as))
    }

    /// A declared table that `state` lacks is left as it is.
    pub fn restore(&self, stack: &mut Stack, state: &State) -> Result<()> {
        let by_path = &self.declared().by_path;
        let declared = |index: usize| state.0[index].path.as_ref().and_then(|path| by_path.get(path)).copied();
        let mut new_tables = None;
        for index in (0..state.0.len()).filter(|&index| declared(index).is_none()) {
            let list = *new_tables.get_or_insert_with(|| stack.new_table(state.0.len(), 0));
            stack.set_item(list, index + 1, |stack| Value::Table(stack.new_table(0, 0)));
        }
        refill(stack, state, |stack, index| match (declared(index), new_tables) {
            (Some(table), _) => stack.fetch(table),
            (None, list) => list.map_or(Value::Nil, |list| stack.item(list, index + 1)),
        })
    }
}

/// Makes tables hold `state`. `table_at` gives the one for each of its indices.
fn refill(
    stack: &mut Stack,
    state: &State,
    table_at: impl for<'s> Fn(&mut Stack<'s>, usize) -> Value<'s>,
) -> Result<()> {
    for (index, stored) in state.0.iter().enumerate() {
        stack.scope(|stack| {
            let Value::Table(table) = table_at(stack, index) else { return Ok(()) };
            stack.set_metatable(table, None);
            if holds_scalars(stack, table, &stored.entries) {
                return Ok(());
            }
            stack.for_each(table, |stack, key, _| {
                stack.set(table, key, Value::Nil);
                Ok::<(), Fault>(())
            })?;
            for (key, value) in &stored.entries {
                stack.scope(|stack| {
                    let key = to_value(stack, state, key, &table_at)?;
                    let value = to_value(stack, state, value, &table_at)?;
                    if stack.set(table, key, value) {
                        Ok(())
                    } else {
                        Err(Fault::new("the saved state has nan as a key"))
                    }
                })?;
            }
            Ok::<(), Fault>(())
        })?;
    }
    Ok(())
}

/// Whether the table has just these entries, all of them flat. Most tables are small, and most moves change few.
fn holds_scalars(stack: &mut Stack, table: Table, entries: &[(Stored, Stored)]) -> bool {
    const SMALL: usize = 16;
    let is_same = |stored: &Stored, value: Value| match (stored, value) {
        (&Stored::Bool(stored), Value::Bool(flag)) => stored == flag,
        (&Stored::Int(stored), Value::Int(int)) => stored == int,
        (&Stored::Float { float: stored }, Value::Float(float)) => stored == float.to_bits(),
        (Stored::Text(stored), Value::Text(text)) => stored.as_bytes() == text.bytes,
        _ => false,
    };
    let mut unmet = entries.len();
    let all_are_known = entries.len() <= SMALL
        && stack
            .for_each(table, |_, key, value| {
                entries.iter().find(|entry| is_same(&entry.0, key) && is_same(&entry.1, value)).ok_or(())?;
                unmet -= 1;
                Ok::<(), ()>(())
            })
            .is_ok();
    all_are_known && unmet == 0
}

#[inline]
fn to_value<'s>(
    stack: &mut Stack<'s>,
    state: &State,
    stored: &Stored,
    table_at: &impl for<'i> Fn(&mut Stack<'i>, usize) -> Value<'i>,
) -> Result<Value<'s>> {
    Ok(match *stored {
        Stored::Bool(flag) => Value::Bool(flag),
        Stored::Int(int) => Value::Int(int),
        Stored::Float { float } => Value::Float(f64::from_bits(float)),
        Stored::Text(ref text) => stack.text(text),
        Stored::Table { table } if table < state.0.len() => table_at(stack, table),
        Stored::Table { .. } => return Err(Fault::new("the saved state refers to a table that it does not hold")),
    })
}

/// A table that the walk has reached, and how.
struct Reached {
    address: usize,
    /// Its place in [`Walk::seen`].
    seen_as: usize,
    root: usize,
    parent: Option<(usize, Stored)>,
}

/// A value of an entry, before the entries are in order.
enum Found {
    Scalar(Stored),
    Table {
        address: usize,
    },
    /// What it is, for the message.
    Unstorable(String),
}

/// Goes through the state's tables, nearest first, and through each in the order of its keys.
struct Walk<'a, 's> {
    roots: &'a [Root],
    /// A list of every table that was met, in no fixed order.
    seen: Table<'s>,
    /// For each of those, by address: its place there, and its index once it has been reached in order.
    places: FxHashMap<usize, (usize, Option<usize>)>,
    reached: Vec<Reached>,
    bytes: usize,
}

impl<'a, 's> Walk<'a, 's> {
    fn through(stack: &mut Stack<'s>, roots: &'a [Root]) -> Result<(Self, State)> {
        let seen = stack.new_table(roots.len(), 0);
        let mut walk = Self { roots, seen, places: FxHashMap::default(), reached: Vec::new(), bytes: 0 };
        for (index, root) in roots.iter().enumerate() {
            stack.scope(|stack| {
                let table = stack.fetch(root.table);
                walk.see(stack, table);
            });
            walk.reach(root.address, index, || None);
        }
        let mut tables = Vec::new();
        while let Some(&Reached { root, .. }) = walk.reached.get(tables.len()) {
            let entries = stack.scope(|stack| walk.entries(stack, tables.len()));
            tables.push(StoredTable { path: None, entries: entries.map_err(|it| it.at(roots[root].site.clone()))? });
        }
        Ok((walk, State(tables)))
    }

    /// Keeps hold of a table, and returns its address.
    fn see(&mut self, stack: &mut Stack, table: Value) -> usize {
        let (address, next) = (stack.address(table), self.places.len() + 1);
        self.places.entry(address).or_insert_with(|| {
            stack.set(self.seen, Value::Int(next as i64), table);
            (next, None)
        });
        address
    }

    /// The index of a table that has been seen.
    fn reach(&mut self, address: usize, root: usize, parent: impl FnOnce() -> Option<(usize, Stored)>) -> usize {
        let (seen_as, index) = self.places.entry(address).or_default();
        *index.get_or_insert_with(|| {
            self.reached.push(Reached { address, seen_as: *seen_as, root, parent: parent() });
            self.reached.len() - 1
        })
    }

    /// Such as `duel.mana[2]`, or `None` if that would be very long.
    fn path(&self, mut index: usize) -> Option<String> {
        let mut path = String::new();
        while let Some((parent, key)) = &self.reached[index].parent {
            path.insert_str(0, &key.as_step());
            index = (path.len() <= MAX_PATH_BYTES).then_some(*parent)?;
        }
        Some(format!("{}{path}", self.roots[self.reached[index].root].name))
    }

    #[cold]
    fn fault(&self, index: usize, key: Option<&Stored>, problem: &str) -> Fault {
        let path = self.path(index).unwrap_or_else(|| format!("{}...", self.roots[self.reached[index].root].name));
        Fault::new(format!("`{path}{}` in `rules.state` {problem}", key.map(Stored::as_step).unwrap_or_default()))
            .help("state is saved with the game, so it holds only numbers, strings, booleans and plain tables of them")
    }

    #[cold]
    fn too_large(&self, index: usize) -> Fault {
        let problem = format!("takes the state past its limit of {} MiB", State::MAX_BYTES >> 20);
        self.fault(index, None, &problem).help("keep less, such as only the last entries of a history")
    }

    fn entries(&mut self, stack: &mut Stack, index: usize) -> Result<Vec<(Stored, Stored)>> {
        let Value::Table(table) = stack.item(self.seen, self.reached[index].seen_as) else { return Ok(Vec::new()) };
        if stack.metatable(table).is_some() {
            return Err(self.fault(index, None, "has a metatable"));
        }
        let mut found = Vec::new();
        stack.for_each(table, |stack, key, value| {
            let text_bytes = |value| if let Value::Text(text) = value { text.bytes.len() } else { 0 };
            self.bytes += State::ENTRY_BYTES + text_bytes(key) + text_bytes(value);
            if self.bytes > State::MAX_BYTES {
                return Err(self.too_large(index));
            }
            let bad_key = || self.fault(index, None, &format!("has {} as a key", unstorable(stack, key)));
            let key = scalar(key).ok_or_else(bad_key)?;
            found.push(match value {
                Value::Table(_) => (key, Found::Table { address: self.see(stack, value) }),
                _ => (key, scalar(value).map_or_else(|| Found::Unstorable(unstorable(stack, value)), Found::Scalar)),
            });
            Ok(())
        })?;
        found.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        let root = self.reached[index].root;
        let store = |(key, value): (Stored, Found)| {
            let stored = match value {
                Found::Scalar(stored) => stored,
                Found::Table { address } => {
                    Stored::Table { table: self.reach(address, root, || Some((index, key.clone()))) }
                }
                Found::Unstorable(what) => return Err(self.fault(index, Some(&key), &format!("is {what}"))),
            };
            Ok((key, stored))
        };
        found.into_iter().map(store).collect()
    }
}

#[inline]
fn scalar(value: Value) -> Option<Stored> {
    Some(match value {
        Value::Bool(flag) => Stored::Bool(flag),
        Value::Int(int) => Stored::Int(int),
        // The sign and payload of a NaN differ between processors.
        Value::Float(float) => Stored::Float { float: if float.is_nan() { f64::NAN } else { float }.to_bits() },
        Value::Text(text) => Stored::Text(str::from_utf8(text.bytes).ok()?.into()),
        _ => return None,
    })
}

fn unstorable(stack: &Stack, value: Value) -> String {
    if let Value::Text(_) = value { "a string that is not UTF-8".into() } else { describe(stack, value) }
}
