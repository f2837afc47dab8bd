//! Looks into a script's functions without running them. This is a part of [`Stack`].
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int, c_void};

use mlua::{ffi, lua_State};

use super::stack::Stack;
use super::value::{Slot, Value};

impl<'s> Stack<'s> {
    /// The chunk that a function was written in, unless it is the host's.
    pub fn chunk_of(&mut self, function: Value) -> Option<&'s CStr> {
        let Value::Function(_) = function else { return None };
        self.push(function);
        self.top -= 1;
        // SAFETY: Lua pops the function on top. The name of its source lives as long as the slot that it came from.
        unsafe {
            let mut info: ffi::lua_Debug = std::mem::zeroed();
            ffi::lua_getinfo(self.state, c">S".as_ptr(), &mut info);
            (*info.source as u8 == b'@').then(|| CStr::from_ptr(info.source.add(1)))
        }
    }

    /// A variable that the function captured, counted from 1: its name, what tells it from others, and its value.
    pub fn upvalue(&mut self, function: Value, number: usize) -> Option<(&'s CStr, usize, Value<'s>)> {
        let Value::Function(Slot(index, _)) = function else { return None };
        let slot = self.claim();
        // SAFETY: it is a function. The slot is given back if nothing was pushed, and the name lives as long as the
        // function does.
        unsafe {
            let name = ffi::lua_getupvalue(self.state, index, number as c_int);
            if name.is_null() {
                self.top -= 1;
                return None;
            }
            Some((CStr::from_ptr(name), ffi::lua_upvalueid(self.state, index, number as c_int).addr(), self.read(slot)))
        }
    }

    /// A Lua function's code and constants, with those of the functions inside it.
    pub fn bytecode(&mut self, function: Value) -> Vec<u8> {
        unsafe extern "C-unwind" fn write(
            _: *mut lua_State,
            part: *const c_void,
            size: usize,
            to: *mut c_void,
        ) -> c_int {
            // SAFETY: Lua gives `size` bytes, and `to` is the vector below.
            unsafe { (*to.cast::<Vec<u8>>()).extend_from_slice(std::slice::from_raw_parts(part.cast(), size)) };
            0
        }
        let mut bytes = Vec::new();
        self.scope(|stack| {
            stack.push(function);
            // SAFETY: it dumps the value on top if that is a Lua function, and raises no error.
            unsafe { ffi::lua_dump(stack.state, write, (&raw mut bytes).cast(), 1) };
        });
        bytes
    }
}
