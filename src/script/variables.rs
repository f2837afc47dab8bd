//! Looks through all that the scripts' functions can reach outside `rules.state`.
//!
//! `check` names the variables that change in play, and the simulator reuses a Lua only while none has.

use std::convert::Infallible;
use std::ffi::CStr;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::boundary::{Kept, Stack, Table, Value};
use super::copied::Copied;

/// Deeper tables, and values past this many, are not looked at.
const DEEPEST: usize = 60;
const MOST_VALUES: usize = 5_000_000;
const MOST_FUNCTIONS: usize = 50_000;
/// So many bytes of a string count as one value.
const BYTES_PER_VALUE: usize = 64;

/// What the survey meets.
pub enum Sight<'a> {
    /// A library or a table of the API, with a hash of all that it holds.
    Global {
        name: &'a [u8],
        hash: u64,
    },
    /// A `local` that a function has captured, and the chunk that it is in.
    Local {
        name: &'a CStr,
        chunk: &'a CStr,
        hash: u64,
    },
    Text(&'a [u8]),
    /// The bytecode of a script's function, if that was asked for.
    Code(&'a [u8]),
    /// Something that cannot be looked into, such as a coroutine.
    Hidden,
}

/// Tells `see` of all that `functions` and the globals reach. The tables of `state`, and those inside them, count as
/// unchanging. Compare only hashes from the same Lua.
pub fn survey(stack: &mut Stack, functions: &[Kept], state: &[Kept], with_code: bool, see: &mut dyn FnMut(Sight)) {
    let waiting = stack.new_table(functions.len(), 0);
    let mut survey = Survey { see, tables: FxHashMap::default(), met: FxHashSet::default(), waiting, values: 0 };
    let visit = |survey: &mut Survey, stack: &mut Stack, kept: Kept| {
        stack.scope(|stack| {
            let value = stack.fetch(kept);
            survey.hash(stack, value, 0);
        });
    };
    for &table in state {
        visit(&mut survey, stack, table);
    }
    for hash in survey.tables.values_mut() {
        *hash = 0;
    }
    for &function in functions {
        visit(&mut survey, stack, function);
    }
    survey.globals(stack);
    let mut variables = FxHashSet::default();
    let mut done = 0;
    while done < survey.met.len() {
        done += 1;
        stack.scope(|stack| {
            let function = stack.item(waiting, done);
            survey.function(stack, function, with_code, &mut variables);
        });
    }
}

struct Survey<'a, 's> {
    see: &'a mut dyn FnMut(Sight),
    /// The hash of each table, by address. One that is still being walked has 0, which ends a cycle.
    tables: FxHashMap<usize, u64>,
    /// The addresses of the functions in `waiting`, which is a list of those whose variables are to be read.
    met: FxHashSet<usize>,
    waiting: Table<'s>,
    values: usize,
}

impl Survey<'_, '_> {
    /// The libraries and the host's tables can be written to as well. Each is named on its own.
    fn globals(&mut self, stack: &mut Stack) {
        let table @ Value::Table(globals) = stack.fetch(Kept::GLOBALS) else { return };
        self.tables.insert(stack.address(table), 0);
        let Ok(()) = stack.for_each(globals, |stack, name, value| {
            if let (Value::Text(name), Value::Table(_)) = (name, value) {
                let hash = self.hash(stack, value, 0);
                (self.see)(Sight::Global { name: name.bytes, hash });
            }
            Ok::<(), Infallible>(())
        });
    }

    /// `variables` are those that were read already: functions share them.
    fn function(&mut self, stack: &mut Stack, function: Value, with_code: bool, variables: &mut FxHashSet<usize>) {
        let Some(chunk) = stack.chunk_of(function) else {
            // What `coroutine.wrap` returns is a function of Lua's own around a coroutine.
            if let Some((_, _, Value::Thread(_))) = stack.upvalue(function, 1) {
                (self.see)(Sight::Hidden);
            }
            return;
        };
        if with_code {
            (self.see)(Sight::Code(&stack.bytecode(function)));
        }
        for number in 1.. {
            let exists = stack.scope(|stack| {
                let (name, variable, value) = stack.upvalue(function, number)?;
                if name != c"_ENV" && variables.insert(variable) {
                    let hash = self.hash(stack, value, 0);
                    (self.see)(Sight::Local { name, chunk, hash });
                }
                Some(())
            });
            if exists.is_none() {
                break;
            }
        }
    }

    fn hash(&mut self, stack: &mut Stack, value: Value, depth: usize) -> u64 {
        self.values += 1;
        let content = match value {
            Value::Nil => 0,
            Value::Bool(flag) => flag.into(),
            Value::Int(int) => int as u64,
            Value::Float(float) => float.to_bits(),
            Value::Text(text) if self.values < MOST_VALUES => {
                self.values += text.bytes.len() / BYTES_PER_VALUE;
                (self.see)(Sight::Text(text.bytes));
                FxBuildHasher.hash_one(text.bytes)
            }
            Value::Table(table) => self.table(stack, table, depth),
            Value::Function(_) => self.meet(stack, value),
            // Mods hold the move being judged for their helpers to see. Where that matters, resuming a game shows it.
            Value::Userdata(_) if matches!(stack.copied(value), Some(Copied::Move(_))) => 0,
            Value::Userdata(_) => stack.address(value) as u64,
            Value::Text(_) | Value::Thread(_) => self.hidden(),
        };
        mix(FxBuildHasher.hash_one(std::mem::discriminant(&value)), content)
    }

    fn hidden(&mut self) -> u64 {
        (self.see)(Sight::Hidden);
        0
    }

    fn meet(&mut self, stack: &mut Stack, function: Value) -> u64 {
        let address = stack.address(function);
        if self.met.len() >= MOST_FUNCTIONS {
            self.hidden();
        } else if self.met.insert(address) {
            stack.set(self.waiting, Value::Int(self.met.len() as i64), function);
        }
        address as u64
    }

    fn table(&mut self, stack: &mut Stack, table: Table, depth: usize) -> u64 {
        let address = stack.address(Value::Table(table));
        if let Some(&known) = self.tables.get(&address) {
            return known;
        }
        if depth > DEEPEST || self.values > MOST_VALUES || stack.reserve().is_err() {
            return self.hidden();
        }
        self.tables.insert(address, 0);
        // A sum, so that the order of the entries does not matter.
        let mut sum = stack.scope(|stack| stack.metatable(table).map_or(1, |meta| self.table(stack, meta, depth + 1)));
        let Ok(()) = stack.for_each(table, |stack, key, value| {
            let entry = mix(self.hash(stack, key, depth + 1), self.hash(stack, value, depth + 1));
            sum = sum.wrapping_add(entry);
            Ok::<(), Infallible>(())
        });
        self.tables.insert(address, sum);
        sum
    }
}

/// A hash of two. It is not linear, or two values could change places within a sum unnoticed.
fn mix(first: u64, second: u64) -> u64 {
    let linear = FxBuildHasher.hash_one((first, second));
    FxBuildHasher.hash_one(linear ^ linear >> (u64::BITS / 2))
}
