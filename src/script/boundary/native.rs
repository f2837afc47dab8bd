//! The way out of a Lua, into the host's functions.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind};

use mlua::{ffi, lua_State};

use super::bridge::Bridge;
use super::stack::Stack;
use crate::engine::{Context, Move};
use crate::fault::{Fault, Result};
use crate::script::copied::Copied;

/// The body of a function that scripts can call. It pushes its results last, and returns how many they are.
pub(super) type Body = dyn Fn(&mut Stack, Option<&mut Context>) -> Result<usize>;

pub(super) struct Native {
    pub bridge: *const Bridge,
    pub body: Box<Body>,
}

/// What Lua calls for every function that [`super::Boundary::function`] made.
pub(super) unsafe extern "C-unwind" fn run_native(state: *mut lua_State) -> c_int {
    // SAFETY: the upvalue is a `Native`, and it and its bridge outlive the Lua.
    let (native, bridge, top) = unsafe {
        let native = &*ffi::lua_touserdata(state, ffi::lua_upvalueindex(1)).cast::<Native>();
        (native, &*native.bridge, ffi::lua_gettop(state))
    };
    let mut stack = Stack { bridge, state, top, limit: top + ffi::LUA_MINSTACK, arguments: top };
    let was_host = bridge.meter.set_host_is_running(true);
    let run = || stack.check_memory().and_then(|()| bridge.with_context(|cx| (native.body)(&mut stack, cx)));
    let outcome = catch_unwind(AssertUnwindSafe(run));
    bridge.meter.set_host_is_running(was_host);
    match outcome {
        Ok(Ok(results)) => return (results as c_int).min(stack.top),
        Ok(Err(fault)) => bridge.failure.set(Some(fault)),
        // A panic may not unwind through Lua, so it waits until Lua has unwound itself.
        Err(panic) => {
            bridge.panic.set(Some(panic));
            bridge.failure.set(Some(Fault::new("the host has panicked")));
        }
    }
    let raise = bridge.raise.get().map_or(ffi::LUA_REFNIL, |kept| kept.0);
    // SAFETY: there is room on the emptied stack, and nothing with a destructor is alive for the jump to skip.
    unsafe {
        ffi::lua_settop(state, 0);
        ffi::lua_rawgeti(state, ffi::LUA_REGISTRYINDEX, raise.into());
        ffi::lua_call(state, 0, 0);
    }
    0
}

/// The `__gc` of copies. It leaves a valid one behind, since a weak table can still hand it to a script.
pub(super) unsafe extern "C-unwind" fn drop_copy(state: *mut lua_State) -> c_int {
    // SAFETY: Lua passes the userdata that has this metatable, and `Stack::copied` keeps no reference into one.
    unsafe { *ffi::lua_touserdata(state, 1).cast::<Copied>() = Copied::Move(Move::Wait(0)) };
    0
}
