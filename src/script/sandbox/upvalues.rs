//! Fingerprints of the `local`s that handlers share, so that state kept outside `rules.state` can be named.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::{CStr, c_int, c_void};
use std::hash::{DefaultHasher, Hash, Hasher};

use mlua::{Function, Lua, Table, Value, ffi};

use super::Sandbox;

/// Deeper tables, and values past this many, are not looked at.
const DEEPEST: usize = 60;
const MOST_VALUES: usize = 5_000_000;
const MOST_FUNCTIONS: usize = 50_000;

impl Sandbox {
    /// A hash of each variable that `roots` can reach as an upvalue, under a name such as `` `count` in mod.lua ``.
    ///
    /// The tables in `ignore`, and those inside them, count as unchanging. Compare only results from the same Lua.
    pub fn fingerprint(&self, lua: &Lua, roots: &[Function], ignore: &[Table]) -> BTreeMap<String, u64> {
        let mut walk = Walk::default();
        for table in ignore {
            walk.hash(&Value::Table(table.clone()), 0);
        }
        walk.tables.values_mut().for_each(|hash| *hash = 0);
        walk.functions = roots.to_vec();

        let mut prints = BTreeMap::new();
        // The libraries and the host's tables can be written to as well. Each is named on its own.
        walk.tables.insert(lua.globals().to_pointer(), 0);
        for (name, value) in lua.globals().pairs::<String, Value>().flatten().filter(|(_, value)| value.is_table()) {
            prints.insert(format!("the global `{name}`"), walk.hash(&value, 0));
        }
        let mut variables = HashSet::new();
        while let Some(function) = walk.functions.pop() {
            let Some(site) = self.defined_at(&function) else { continue };
            for (name, variable, value) in (1..).map_while(|index| upvalue(lua, &function, index)) {
                if name != "_ENV" && variables.insert(variable) {
                    let print: &mut u64 = prints.entry(format!("`{name}` in {}", site.file)).or_default();
                    *print = print.wrapping_add(walk.hash(&value, 0));
                }
            }
        }
        prints
    }
}

/// An upvalue's name, identity and value.
fn upvalue(lua: &Lua, function: &Function, index: c_int) -> Option<(String, *mut c_void, Value)> {
    let (mut name, mut variable) = (std::ptr::null(), std::ptr::null_mut());
    // SAFETY: the function is at 1, and `lua_getupvalue` pushes a value unless it returns null.
    let value = unsafe {
        lua.exec_raw(function, |state| {
            name = ffi::lua_getupvalue(state, 1, index);
            variable = ffi::lua_upvalueid(state, 1, index);
            ffi::lua_remove(state, 1);
        })
    };
    // SAFETY: the name lives as long as the function.
    let name = (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned())?;
    Some((name, variable, value.ok()?))
}

#[derive(Default)]
struct Walk {
    /// The hash of each table seen. One that is still being walked has 0, which ends a cycle.
    tables: HashMap<*const c_void, u64>,
    /// Functions that were met, and whose upvalues are still to be read.
    functions: Vec<Function>,
    met: HashSet<*const c_void>,
    values: usize,
}

impl Walk {
    fn hash(&mut self, value: &Value, depth: usize) -> u64 {
        self.values += 1;
        let mut hasher = DefaultHasher::new();
        value.type_name().hash(&mut hasher);
        match value {
            Value::Boolean(flag) => flag.hash(&mut hasher),
            Value::Integer(number) => number.hash(&mut hasher),
            Value::Number(number) => number.to_bits().hash(&mut hasher),
            Value::String(text) if self.values < MOST_VALUES => {
                self.values += text.as_bytes().len() / 64;
                text.as_bytes().hash(&mut hasher);
            }
            Value::Table(table) => self.table(table, depth).hash(&mut hasher),
            Value::Function(function) => {
                function.to_pointer().hash(&mut hasher);
                if self.met.len() < MOST_FUNCTIONS && self.met.insert(function.to_pointer()) {
                    self.functions.push(function.clone());
                }
            }
            _ => {}
        }
        hasher.finish()
    }

    fn table(&mut self, table: &Table, depth: usize) -> u64 {
        if let Some(&known) = self.tables.get(&table.to_pointer()) {
            return known;
        }
        if depth > DEEPEST || self.values > MOST_VALUES {
            return 0;
        }
        self.tables.insert(table.to_pointer(), 0);
        // A sum, so that the order of the entries does not matter.
        let mut sum = table.metatable().map_or(1, |meta| self.table(&meta, depth + 1));
        let walked = table.for_each(|key: Value, value: Value| {
            let mut hasher = DefaultHasher::new();
            (self.hash(&key, depth + 1), self.hash(&value, depth + 1)).hash(&mut hasher);
            sum = sum.wrapping_add(hasher.finish());
            Ok(())
        });
        let hash = walked.map_or(0, |()| sum);
        self.tables.insert(table.to_pointer(), hash);
        hash
    }
}
