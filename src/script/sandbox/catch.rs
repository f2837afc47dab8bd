//! `pcall` and `xpcall`, which hand each error to the prelude's `caught` before a script sees it.
//!
//! Written in Lua they would add a frame to the stack, and `error`'s level would count it. The rule on destructors in
//! `meter` holds here too.

#![allow(unsafe_code)]

use std::ffi::c_int;

use mlua::{Function, Lua, Table, ffi, lua_CFunction, lua_State};

/// The upvalues of both, which are functions of the prelude.
const CAUGHT: c_int = ffi::lua_upvalueindex(1);
const GUARD_HANDLER: c_int = ffi::lua_upvalueindex(2);

/// During the call, the stack holds the handler or nil, then the first result, then the function and its arguments.
const HANDLER: c_int = 1;
const VERDICT: c_int = 2;
const BODY: c_int = 3;

/// `helpers` is what the prelude returns.
pub fn install(lua: &Lua, helpers: &Table) -> mlua::Result<()> {
    let natives: [(&str, lua_CFunction); 2] = [("pcall", pcall), ("xpcall", xpcall)];
    for (name, native) in natives {
        let upvalues: (Function, Function) = (helpers.raw_get("caught")?, helpers.raw_get("guard_handler")?);
        // SAFETY: `exec_raw` has pushed the two upvalues, and takes the closure that replaces them.
        let closure: Function = unsafe { lua.exec_raw(upvalues, |state| ffi::lua_pushcclosure(state, native, 2)) }?;
        lua.globals().raw_set(name, closure)?;
    }
    Ok(())
}

/// # Safety
/// Only Lua calls it, as a closure of [`install`].
unsafe extern "C-unwind" fn pcall(state: *mut lua_State) -> c_int {
    // SAFETY: there is a value to call, and a new frame has room for the nil that goes under it.
    unsafe {
        ffi::luaL_checkany(state, 1);
        ffi::lua_pushnil(state);
        ffi::lua_insert(state, HANDLER);
        call(state)
    }
}

/// # Safety
/// Only Lua calls it, as a closure of [`install`].
unsafe extern "C-unwind" fn xpcall(state: *mut lua_State) -> c_int {
    // SAFETY: argument 2 is checked to be there, and the one value that `GUARD_HANDLER` returns takes its place.
    unsafe {
        ffi::luaL_checktype(state, 2, ffi::LUA_TFUNCTION);
        ffi::lua_pushvalue(state, GUARD_HANDLER);
        ffi::lua_pushvalue(state, 2);
        ffi::lua_call(state, 1, 1);
        ffi::lua_remove(state, 2);
        ffi::lua_insert(state, HANDLER);
        call(state)
    }
}

/// # Safety
/// `state` is in the frame of one of the closures, and holds the handler or nil, the function, and its arguments.
unsafe fn call(state: *mut lua_State) -> c_int {
    // SAFETY: once the verdict is in, the function is at `BODY` with its arguments above. If it yields, Lua drops this
    // call, which owns nothing, and runs `finish` in its place.
    unsafe {
        ffi::lua_pushboolean(state, 1);
        ffi::lua_insert(state, VERDICT);
        let handler = if ffi::lua_isnil(state, HANDLER) != 0 { 0 } else { HANDLER };
        let status = ffi::lua_pcallk(state, ffi::lua_gettop(state) - BODY, ffi::LUA_MULTRET, handler, 0, Some(finish));
        finish(state, status, 0)
    }
}

/// # Safety
/// `state` is in the frame of [`call`], whose protected call has ended with `status`.
unsafe extern "C-unwind" fn finish(state: *mut lua_State, status: c_int, _: ffi::lua_KContext) -> c_int {
    // SAFETY: after a success nothing is pushed. After a failure the error alone is at `BODY`, so there is room.
    unsafe {
        if !matches!(status, ffi::LUA_OK | ffi::LUA_YIELD) {
            ffi::lua_pushboolean(state, 0);
            ffi::lua_replace(state, VERDICT);
            ffi::lua_pushvalue(state, CAUGHT);
            ffi::lua_insert(state, BODY);
            ffi::lua_call(state, 1, 1);
        }
        ffi::lua_gettop(state) - HANDLER
    }
}
