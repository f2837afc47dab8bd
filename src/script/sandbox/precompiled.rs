//! Compiles each shipped script once for all the Luas of a run. The title screen loads a dozen modes that share most.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua};

use super::compiler::compile;
use super::meter::Meter;
use crate::files::Math;

/// By chunk name. Only what [`compile`] has made gets in here, so no bytecode ever comes from outside.
static COMPILED: Mutex<BTreeMap<String, Arc<Compiled>>> = Mutex::new(BTreeMap::new());

struct Compiled {
    text: String,
    bytecode: Vec<u8>,
}

/// As [`compile`], and at the same cost to the budget.
pub fn compile_once(lua: &Lua, meter: &Meter, name: &str, text: &str) -> mlua::Result<Function> {
    // The compiler works out `2 ^ 0.5` itself, so bytecode serves one sort of math.
    if meter.math != Math::Portable {
        return compile(lua, meter, name, text.as_bytes());
    }
    let compiled = || COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    let known = compiled().get(name).cloned();
    if let Some(known) = known.filter(|known| known.text == text) {
        meter.budget.charge(text.len() as u64).map_err(|why| mlua::Error::runtime(why.message()))?;
        return lua.load(&known.bytecode[..]).set_name(name).set_mode(ChunkMode::Binary).into_function();
    }
    let chunk = compile(lua, meter, name, text.as_bytes())?;
    let new = Compiled { text: text.into(), bytecode: chunk.dump(false) };
    compiled().insert(name.into(), Arc::new(new));
    Ok(chunk)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_keeps_its_lines_and_its_cost_and_an_edit_is_seen() {
        let run = |text: &str| {
            let lua = Lua::new();
            let meter = Meter::install(&lua, Math::Portable).unwrap();
            let chunk = compile_once(&lua, &meter, "@once.lua", text).unwrap();
            let work = meter.budget.spent().work;
            (work, chunk.call::<()>(()).unwrap_err().to_string())
        };
        let first = run("\nerror('old')");
        assert!(first.1.contains("once.lua:2: old"), "{first:?}");
        assert_eq!(run("\nerror('old')"), first);
        assert!(run("\nerror('new')").1.contains("once.lua:2: new"));
    }
}
