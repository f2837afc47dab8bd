//! What scripts can see: the standard library, made safe and repeatable, behind a table that takes no new names.
#![allow(unsafe_code)]

use mlua::{Function, Lua, LuaString, StdLib, Table, Value};

use super::compiler::compile;
use super::meter::PRELUDE;
use super::{Sandbox, absent, catch, library};
use crate::fault::Fault;

/// In Lua instructions.
const UNKNOWN_GLOBAL_COST: u64 = 2_000;
const ABSENT_GLOBAL_COST: u64 = 20;
const PRINT_COST: u64 = 200;
const LOAD_COST: u64 = 500;
/// Bytes of a name that an error shows.
const LONGEST_SHOWN_NAME: usize = 100;

/// Fills Lua's own globals with the library, and makes `environment` a read-only view of them.
pub fn install(lua: &Lua, sandbox: &Sandbox) -> mlua::Result<()> {
    lua.load_std_libs(StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH)?;
    // Every traceback would search these tables for the names of functions, and a script can make them huge.
    lua.named_registry_value::<Table>("_LOADED")?.clear()?;

    let prelude = lua.load(include_str!("prelude.lua")).set_name(format!("={PRELUDE}"));
    let helpers: Table = prelude.call(host_functions(lua, sandbox)?)?;
    library::guard(lua, &helpers)?;
    catch::install(lua, &helpers)?;

    let globals = lua.globals();
    let this = sandbox.clone();
    globals.raw_set("require", lua.create_function(move |lua, name| this.require(lua, name))?)?;
    let this = sandbox.clone();
    let random = lua.create_function(move |_, (low, high)| random(&this, low, high))?;
    globals.raw_get::<Table>("math")?.raw_set("random", random)?;

    let environment = &sandbox.0.environment;
    globals.raw_set("_G", environment)?;
    let this = sandbox.clone();
    let undeclared = lua.create_function(move |lua, (_, name): (Value, Value)| {
        if is_name(&name, absent::is_absent) {
            return this.charge(ABSENT_GLOBAL_COST);
        }
        this.charge(UNKNOWN_GLOBAL_COST)?;
        Err(mlua::Error::external(unknown_global(lua, &name)))
    })?;
    globals.set_metatable(Some(lua.create_table_from([("__index", undeclared)])?))?;
    let this = sandbox.clone();
    let assigned = lua.create_function(move |lua, (_, name, value): (Value, _, _)| assign(&this, lua, name, value))?;
    let meta = lua.create_table_from([("__index", globals)])?;
    meta.raw_set("__newindex", assigned)?;
    meta.raw_set("__pairs", helpers.raw_get::<Function>("pairs_of_front")?)?;
    meta.raw_set("__metatable", false)?;
    environment.set_metatable(Some(meta))
}

/// What the prelude is given.
fn host_functions(lua: &Lua, sandbox: &Sandbox) -> mlua::Result<Table> {
    let host = library::natives(lua)?;
    host.raw_set("environment", &sandbox.0.environment)?;
    let this = sandbox.clone();
    host.raw_set("describe", lua.create_function(move |lua, problem| this.describe(lua, problem))?)?;
    let this = sandbox.clone();
    let print = move |_: &Lua, line: LuaString| {
        this.0.printer.borrow_mut().print(&line.as_bytes(), this.0.meter.budget.round());
        this.charge(PRINT_COST)
    };
    host.raw_set("print", lua.create_function(print)?)?;
    let this = sandbox.clone();
    host.raw_set("compile", lua.create_function(move |lua, (text, env)| load(&this, lua, &text, env))?)?;
    Ok(host)
}

fn load(
    sandbox: &Sandbox,
    lua: &Lua,
    text: &LuaString,
    environment: Option<Table>,
) -> mlua::Result<(Option<Function>, Option<String>)> {
    sandbox.charge(LOAD_COST)?;
    match compile(lua, &sandbox.0.meter, "=(load)", &text.as_bytes()) {
        Ok(chunk) => {
            chunk.set_environment(environment.unwrap_or_else(|| sandbox.0.environment.clone()))?;
            Ok((Some(chunk), None))
        }
        Err(mlua::Error::SyntaxError { message, .. }) => Ok((None, Some(message))),
        Err(other) => Err(other),
    }
}

/// `math.random`. Each call takes exactly one number from the game's stream, and records depend on how it is used.
fn random(sandbox: &Sandbox, first: Value, second: Value) -> mlua::Result<Value> {
    let whole = |value: &Value, position| {
        let wrong = |why| mlua::Error::runtime(format!("bad argument #{position} to 'random' ({why})"));
        match *value {
            Value::Integer(number) => Ok(number),
            Value::Number(number) if number as i64 as f64 == number => Ok(number as i64),
            Value::Number(_) => Err(wrong("number has no integer representation".to_owned())),
            _ => Err(wrong(format!("number expected, got {}", value.type_name()))),
        }
    };
    let (low, high) = match (&first, &second) {
        (Value::Nil, Value::Nil) => return Ok(Value::Number((sandbox.draw()? >> 11) as f64 / (1u64 << 53) as f64)),
        (Value::Integer(0), Value::Nil) => (i64::MIN, i64::MAX),
        (_, Value::Nil) => (1, whole(&first, 1)?),
        _ => (whole(&first, 1)?, whole(&second, 2)?),
    };
    if low > high {
        return Err(mlua::Error::runtime(format!("bad argument to 'random' (interval is empty: {low} to {high})")));
    }
    let offset = (u128::from(sandbox.draw()?) * (u128::from(high.abs_diff(low)) + 1)) >> 64;
    Ok(Value::Integer(low.wrapping_add(offset as i64)))
}

/// Setting a global is an error, except that a library may supply one that it misses, such as `unpack`, as it loads.
fn assign(sandbox: &Sandbox, lua: &Lua, name: Value, value: Value) -> mlua::Result<()> {
    let is_library = matches!(value, Value::Nil | Value::Function(_) | Value::Table(_));
    if is_library && is_name(&name, absent::is_of_another_lua) && sandbox.0.modules.borrow().is_loading() {
        return lua.globals().raw_set(name, value);
    }
    Err(mlua::Error::external(assigned_global(lua, &name)))
}

/// Whether `key` is a string that passes `test`.
fn is_name(key: &Value, test: fn(&str) -> bool) -> bool {
    key.as_string().and_then(|name| name.to_str().ok()).is_some_and(|name| test(&name))
}

fn name_of(key: &Value) -> String {
    key.as_string().map_or_else(
        || key.type_name().to_owned(),
        |name| super::report::printable(&name.as_bytes(), LONGEST_SHOWN_NAME),
    )
}

fn unknown_global(lua: &Lua, key: &Value) -> Fault {
    let name = name_of(key);
    let mut known: Vec<String> = lua.globals().pairs::<String, Value>().flatten().map(|(name, _)| name).collect();
    known.sort();
    let fault = Fault::new(format!("unknown global `{name}`"));
    match crate::fault::closest(&name, known.iter().map(String::as_str)) {
        Some(near) => fault.help(format!("did you mean `{near}`?")),
        None => fault.help("check its spelling, and declare it with `local` above its first use"),
    }
}

fn assigned_global(lua: &Lua, key: &Value) -> Fault {
    let name = name_of(key);
    let fault = Fault::new(format!("cannot set the global `{name}`"));
    match lua.globals().raw_get(key) {
        Ok(Value::Nil) => fault.help(format!("write `local {name}`, or keep what changes in play in `rules.state`")),
        _ => fault.help(format!("`{name}` is built in: choose another name, and declare it with `local`")),
    }
}
