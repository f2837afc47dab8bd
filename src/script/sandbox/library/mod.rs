//! Guards for the standard functions that loop in C, where the hook cannot see, or that would show an address.
//!
//! A guard pays for the work or mends the arguments, and then runs the stock function in its own call frame. So the
//! results and the error messages are Lua's own. The rule on destructors in `meter` holds here too.
//!
//! "A guard's frame" below means the call frame that Lua makes for one of the closures of [`guard`]. Its state has a
//! meter, it has the upvalues named here, it has 20 free slots on the stack, and an error may be raised from it.

#![allow(unsafe_code)]

mod strings;
mod tables;

use std::ffi::{CStr, c_int};

use mlua::{Function, Lua, Table, ffi, lua_CFunction, lua_State};

use super::meter::{Meter, charge};
use super::order::{first_key, keys_after, ordered_pairs};

/// A guard's upvalues: the stock function, the prelude's `view`, and its table of what is behind each front.
///
/// `view(t)` gives a stand-in for `t` whose every access runs Lua code, and so is counted.
const STOCK: c_int = ffi::lua_upvalueindex(1);
const VIEW: c_int = ffi::lua_upvalueindex(2);
const BEHIND: c_int = ffi::lua_upvalueindex(3);

/// In Lua instructions.
const NAMING_COST: u64 = 50;

/// The native functions that the prelude needs, by name. `lua` must have its meter.
pub fn natives(lua: &Lua) -> mlua::Result<Table> {
    let natives: [(&str, lua_CFunction); 4] =
        [("pay", pay), ("round", round), ("keys_after", keys_after), ("first_key", first_key)];
    let table = lua.create_table()?;
    for (name, native) in natives {
        // SAFETY: each checks its arguments and uses no upvalue, and a sandbox installs its meter before its library.
        table.raw_set(name, unsafe { lua.create_c_function(native) }?)?;
    }
    Ok(table)
}

/// Puts the guards in place. `helpers` is what the prelude returns.
pub fn guard(lua: &Lua, helpers: &Table) -> mlua::Result<()> {
    let view: Function = helpers.raw_get("view")?;
    let behind: Table = helpers.raw_get("behind")?;
    let guards: [(&str, &str, lua_CFunction); 20] = [
        ("_G", "pairs", pairs),
        ("_G", "rawget", rawget),
        ("_G", "setmetatable", setmetatable),
        ("_G", "tostring", tostring),
        ("string", "format", strings::format),
        ("string", "char", variadic),
        ("string", "pack", variadic),
        ("utf8", "char", variadic),
        ("math", "max", variadic),
        ("math", "min", variadic),
        ("string", "rep", strings::rep),
        ("string", "find", strings::find),
        ("string", "match", strings::find_pattern),
        ("string", "gmatch", strings::gmatch),
        ("string", "gsub", strings::gsub),
        ("table", "insert", tables::insert),
        ("table", "remove", tables::remove),
        ("table", "move", tables::copy),
        ("table", "concat", tables::concat),
        ("table", "unpack", tables::unpack),
    ];
    for (library, name, guard) in guards {
        let library: Table = lua.globals().raw_get(library)?;
        let upvalues = (library.raw_get::<Function>(name)?, &view, &behind);
        // SAFETY: `exec_raw` has pushed the three upvalues, and takes the closure that replaces them.
        let guarded: Function = unsafe { lua.exec_raw(upvalues, |state| ffi::lua_pushcclosure(state, guard, 3)) }?;
        library.raw_set(name, guarded)?;
    }
    Ok(())
}

/// Runs the stock function on the arguments as they now stand.
///
/// # Safety
/// `state` is in a guard's frame.
unsafe fn stock(state: *mut lua_State) -> c_int {
    // SAFETY: the upvalue is a C function of Lua's library that has no upvalues of its own, so it can run in this
    // frame.
    unsafe { ffi::lua_tocfunction(state, STOCK).map_or(0, |stock| stock(state)) }
}

/// How many integers lie from `first` to `last`.
fn span(first: i64, last: i64) -> u64 {
    if last < first { 0 } else { last.abs_diff(first).saturating_add(1) }
}

/// Puts a name in place of an object that would be shown by its address.
///
/// # Safety
/// `state` is in a guard's frame, and `index` is positive.
unsafe fn name_object(state: *mut lua_State, index: c_int) {
    // SAFETY: it pushes at most two values, and `kind` stays on the stack while it is formatted. `%s` gets a C string
    // and `%d` an `int`. The borrow of the identities ends before anything allocates.
    unsafe {
        let top = ffi::lua_gettop(state);
        if ffi::lua_type(state, index) >= ffi::LUA_TTABLE && !has_metafield(state, index, c"__tostring") {
            charge(state, NAMING_COST);
            let meter = Meter::of(state);
            let number = meter.identities.borrow_mut().number(ffi::lua_topointer(state, index), meter.budget.round());
            let kind = match ffi::luaL_getmetafield(state, index, c"__name".as_ptr()) {
                ffi::LUA_TSTRING => ffi::lua_tostring(state, -1),
                _ => ffi::luaL_typename(state, index),
            };
            ffi::lua_pushfstring(state, c"%s: #%d".as_ptr(), kind, number as c_int);
            ffi::lua_replace(state, index);
        }
        ffi::lua_settop(state, top);
    }
}

/// Leaves the field on the stack if there is one.
///
/// # Safety
/// `state` is in a guard's frame.
unsafe fn has_metafield(state: *mut lua_State, index: c_int, name: &CStr) -> bool {
    // SAFETY: `name` is a C string, and the frame has room for the metatable and the field.
    unsafe { ffi::luaL_getmetafield(state, index, name.as_ptr()) != ffi::LUA_TNIL }
}

/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn tostring(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, and a missing argument reads as no value, which `name_object` leaves alone.
    unsafe {
        name_object(state, 1);
        stock(state)
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn pairs(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, and `ordered_pairs` checks that the argument is a table.
    unsafe {
        ffi::luaL_checkany(state, 1);
        if has_metafield(state, 1, c"__pairs") { stock(state) } else { ordered_pairs(state) }
    }
}

/// Sees through a front, such as `_G`, to the table behind it.
///
/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn rawget(state: *mut lua_State) -> c_int {
    // SAFETY: each raw read is from `BEHIND`, or from a value that was just seen to be a table.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::luaL_checkany(state, 2);
        ffi::lua_pushvalue(state, 2);
        if ffi::lua_rawget(state, 1) == ffi::LUA_TNIL {
            ffi::lua_pushvalue(state, 1);
            if ffi::lua_rawget(state, BEHIND) == ffi::LUA_TTABLE {
                ffi::lua_pushvalue(state, 2);
                ffi::lua_rawget(state, -2);
            }
        }
        1
    }
}

/// The collector runs at times that differ from run to run, and runs finalizers with the hook off.
///
/// Lua ignores a `__gc` that is added to the metatable later.
///
/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn setmetatable(state: *mut lua_State) -> c_int {
    // SAFETY: the raw accesses are to argument 2, which was seen to be a table. The message has no `%` in it.
    unsafe {
        if ffi::lua_type(state, 2) == ffi::LUA_TTABLE {
            ffi::lua_pushstring(state, c"__gc".as_ptr());
            if ffi::lua_rawget(state, 2) != ffi::LUA_TNIL {
                let message = c"`__gc` is not available\nhelp: it would run at a different time in every game";
                return ffi::luaL_error(state, message.as_ptr());
            }
            ffi::lua_pushstring(state, c"__mode".as_ptr());
            ffi::lua_pushnil(state);
            ffi::lua_rawset(state, 2);
        }
        stock(state)
    }
}

/// For functions that may read each argument whole, since one long string can be passed a million times.
///
/// # Safety
/// `state` is in a guard's frame.
unsafe extern "C-unwind" fn variadic(state: *mut lua_State) -> c_int {
    const FEW_ARGUMENTS: c_int = 6;
    const FREE_BYTES: usize = 256;
    // SAFETY: only the indices up to the top are read.
    unsafe {
        let count = ffi::lua_gettop(state);
        if count > FEW_ARGUMENTS {
            let strings = (1..=count).filter(|&index| ffi::lua_type(state, index) == ffi::LUA_TSTRING);
            charge(state, strings.map(|index| ffi::lua_rawlen(state, index).saturating_sub(FREE_BYTES) as u64).sum());
        }
        stock(state)
    }
}

/// The length of the plain table at `index`.
///
/// A table with a metatable can claim any length, and change its claim. It is replaced by a view, which pays its way.
///
/// # Safety
/// `state` is in a guard's frame, and `index` is positive.
unsafe fn plain_length(state: *mut lua_State, index: c_int) -> Option<i64> {
    // SAFETY: the value was seen to be a table, `VIEW` is a function, and the stack ends at the height it began with.
    unsafe {
        if ffi::lua_type(state, index) != ffi::LUA_TTABLE {
            return None;
        }
        let top = ffi::lua_gettop(state);
        let is_plain = ffi::lua_getmetatable(state, index) == 0;
        ffi::lua_settop(state, top);
        if !is_plain {
            ffi::lua_pushvalue(state, VIEW);
            ffi::lua_pushvalue(state, index);
            ffi::lua_call(state, 1, 1);
            ffi::lua_replace(state, index);
        }
        is_plain.then(|| ffi::lua_rawlen(state, index) as i64)
    }
}

/// `pay(work)`: also how the prelude asks whether the budget is spent.
///
/// # Safety
/// Only Lua calls it, in a state that has a meter.
unsafe extern "C-unwind" fn pay(state: *mut lua_State) -> c_int {
    // SAFETY: the state has the meter that `charge` needs, and anything but an integer reads as 0.
    unsafe { charge(state, ffi::lua_tointeger(state, 1) as u64) };
    0
}

/// `round()`: a number that changes with each load or move.
///
/// # Safety
/// Only Lua calls it, in a state that has a meter.
unsafe extern "C-unwind" fn round(state: *mut lua_State) -> c_int {
    // SAFETY: the state has a meter, and a new frame has room for the result.
    unsafe { ffi::lua_pushinteger(state, Meter::of(state).budget.round() as i64) };
    1
}
