//! Calls a script's function, and turns its error into a fault. This is a part of [`Stack`].
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::marker::PhantomData;
use std::ptr::{self, NonNull};

use mlua::{ffi, lua_State};

use super::COPY_SIZE;
use super::stack::{ROOM, Stack};
use super::value::{Kept, Slot, Value};
use crate::engine::Context;
use crate::fault::{Fault, Result};

/// Where an error waits in the registry, for mlua to read.
const ERROR_KEY: &str = "error";

impl<'s> Stack<'s> {
    /// Calls a function with what `push_arguments` leaves on the stack, and lends it the context. It leaves `results`
    /// values, for [`Self::result`].
    #[inline(always)]
    pub fn call(
        &mut self,
        function: Kept,
        results: usize,
        cx: &mut Context,
        push_arguments: impl for<'i> FnOnce(&mut Stack<'i>, &Context) -> Result<()>,
    ) -> Result<()> {
        let push_function = |stack: &mut Self| {
            stack.claim();
            // SAFETY: the slot was claimed.
            unsafe { ffi::lua_rawgeti(stack.state, ffi::LUA_REGISTRYINDEX, function.0.into()) };
        };
        self.call_pushed(push_function, results, cx, push_arguments)
    }

    /// As [`Self::call`], for a function that a script has just passed, with one cell and for one result.
    pub fn call_with_cell(&mut self, function: Value, cell: [i64; 2], cx: &mut Context) -> Result<Value<'s>> {
        let push_cell = |stack: &mut Stack, _: &Context| {
            stack.new_cell(cell);
            Ok(())
        };
        self.call_pushed(|stack| stack.push(function), 1, cx, push_cell)?;
        Ok(self.result(0, 1))
    }

    #[inline(always)]
    fn call_pushed(
        &mut self,
        push_function: impl FnOnce(&mut Self),
        results: usize,
        cx: &mut Context,
        push_arguments: impl for<'i> FnOnce(&mut Stack<'i>, &Context) -> Result<()>,
    ) -> Result<()> {
        let (bridge, state) = (self.bridge, self.state);
        self.check_memory()?;
        bridge.meter.restart_count_if_fresh();
        let handler = self.claim().0;
        // SAFETY: the slot was claimed.
        unsafe { ffi::lua_pushcfunction(state, add_traceback) };
        push_function(self);
        let mut inner = Stack { ..*self };
        let pushed = push_arguments(&mut inner, cx);
        let arguments = inner.top - self.top;
        self.top = inner.top;
        pushed?;
        assert!(results <= 2);
        let outer = bridge.lent.replace(Some(NonNull::from(cx).cast()));
        bridge.meter.set_host_is_running(false);
        // SAFETY: the handler, the function and its arguments are on top, and a claim leaves room for two results.
        let status = unsafe { ffi::lua_pcall(state, arguments, results as c_int, handler) };
        bridge.meter.set_host_is_running(true);
        bridge.lent.set(outer);
        self.top = handler + if status == ffi::LUA_OK { results as c_int } else { 1 };
        if status == ffi::LUA_OK { Ok(()) } else { Err(self.take_error(status)) }
    }

    /// One of the `count` results of the call that has just returned, counted from 0.
    #[inline(always)]
    pub fn result(&self, index: usize, count: usize) -> Value<'s> {
        assert!(index < count && count as c_int <= self.top);
        self.read(Slot(self.top + 1 - (count - index) as c_int, PhantomData))
    }

    #[cold]
    fn take_error(&mut self, status: c_int) -> Fault {
        self.bridge.resume_panic();
        let error = match self.read(Slot(self.top, PhantomData)) {
            _ if status == ffi::LUA_ERRMEM => mlua::Error::MemoryError(String::new()),
            Value::Text(text) => mlua::Error::runtime(text.as_str()),
            other => {
                self.push_key_and(ERROR_KEY, other);
                self.top -= 2;
                // SAFETY: a key and a value are on top, and the key is a string.
                unsafe { ffi::lua_rawset(self.state, ffi::LUA_REGISTRYINDEX) };
                match self.bridge.lua.upgrade().named_registry_value(ERROR_KEY) {
                    Ok(mlua::Value::Error(error)) => *error,
                    _ => mlua::Error::runtime("`error` was called with something that is no message"),
                }
            }
        };
        self.bridge.sandbox.fault(error)
    }

    fn push_key_and(&mut self, key: &str, value: Value) {
        self.text(key);
        self.push(value);
    }
}

/// The message handler of calls. An error of the host's has its traceback already.
unsafe extern "C-unwind" fn add_traceback(state: *mut lua_State) -> c_int {
    // SAFETY: the error is at 1, room is checked for, and there is no destructor for an error in `__tostring` to skip.
    unsafe {
        let is_hosts = ffi::lua_type(state, 1) == ffi::LUA_TUSERDATA && ffi::lua_rawlen(state, 1) != COPY_SIZE;
        if !is_hosts && ffi::lua_checkstack(state, 2) != 0 {
            let message = ffi::luaL_tolstring(state, 1, ptr::null_mut());
            if ffi::lua_checkstack(state, ROOM) != 0 {
                ffi::luaL_traceback(state, state, message, 0);
            }
        }
    }
    1
}
