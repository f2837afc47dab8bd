//! Makes values, and fills tables. This is a part of [`Stack`].
#![allow(unsafe_code)]

use std::ffi::c_int;

use mlua::ffi;

use super::COPY_SIZE;
use super::stack::Stack;
use super::value::{Kept, Table, Text, Value};
use crate::script::copied::Copied;

impl<'s> Stack<'s> {
    #[inline(always)]
    pub fn push(&mut self, value: Value) {
        self.claim();
        // SAFETY: the slot was claimed, and those of values are valid.
        unsafe {
            match value {
                Value::Nil => ffi::lua_pushnil(self.state),
                Value::Bool(flag) => ffi::lua_pushboolean(self.state, flag.into()),
                Value::Int(int) => ffi::lua_pushinteger(self.state, int),
                Value::Float(float) => ffi::lua_pushnumber(self.state, float),
                Value::Text(Text { slot, .. })
                | Value::Table(Table(slot))
                | Value::Function(slot)
                | Value::Thread(slot)
                | Value::Userdata(slot) => ffi::lua_pushvalue(self.state, slot.0),
            }
        }
    }

    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> Value<'s> {
        let (slot, bytes) = (self.claim(), text.as_ref());
        // SAFETY: the slot was claimed. Lua returns its own copy of the bytes, which lasts as long as the slot.
        let bytes = unsafe {
            let start = ffi::lua_pushlstring(self.state, bytes.as_ptr().cast(), bytes.len());
            std::slice::from_raw_parts(start.cast(), bytes.len())
        };
        Value::Text(Text { slot, bytes })
    }

    /// A table with room for so many items and fields.
    #[inline(always)]
    pub fn new_table(&mut self, items: usize, fields: usize) -> Table<'s> {
        /// Lua refuses to make room for absurdly many, and a table grows past this by itself.
        const MOST_ROOM: usize = 1 << 20;
        let slot = self.claim();
        // SAFETY: the slot was claimed.
        unsafe { ffi::lua_createtable(self.state, items.min(MOST_ROOM) as c_int, fields.min(MOST_ROOM) as c_int) };
        Table(slot)
    }

    /// `{ x = x, y = y }`.
    #[inline]
    pub fn new_cell(&mut self, [x, y]: [i64; 2]) -> Value<'s> {
        let cell = self.new_table(0, 2);
        for (name, number) in [(c"x", x), (c"y", y)] {
            // SAFETY: there is room above a claimed slot, and a new table has no metamethod to run.
            unsafe {
                ffi::lua_pushinteger(self.state, number);
                ffi::lua_setfield(self.state, cell.0.0, name.as_ptr());
            }
        }
        Value::Table(cell)
    }

    #[inline]
    pub fn new_copy(&mut self, copied: Copied) -> Value<'s> {
        let metatables = self.bridge.metatables.get().expect("copies are given their methods before scripts load");
        let metatable = metatables[copied.sort()][usize::from(copied.needs_drop())];
        let slot = self.claim();
        // SAFETY: there is room above a claimed slot, the memory is large enough and aligned as a pointer is, and
        // what was kept is a table.
        unsafe {
            let memory = ffi::lua_newuserdatauv(self.state, COPY_SIZE, 0);
            memory.cast::<Copied>().write(copied);
            self.bridge.meter.note_birth(memory);
            ffi::lua_rawgeti(self.state, ffi::LUA_REGISTRYINDEX, metatable.0.into());
            ffi::lua_setmetatable(self.state, slot.0);
        }
        Value::Userdata(slot)
    }

    /// Returns false, and does nothing, for a key that is nil or not a number.
    #[inline(always)]
    pub fn set(&mut self, table: Table, key: Value, value: Value) -> bool {
        if matches!(key, Value::Nil) || matches!(key, Value::Float(float) if float.is_nan()) {
            return false;
        }
        self.push(key);
        self.push(value);
        self.top -= 2;
        // SAFETY: it is a table, and a valid key and a value are on top.
        unsafe { ffi::lua_rawset(self.state, table.0.0) };
        true
    }

    #[inline]
    pub fn set_field(&mut self, table: Table, name: impl AsRef<[u8]>, value: Value) {
        self.text(name);
        self.push(value);
        self.top -= 2;
        // SAFETY: it is a table, and a string and a value are on top.
        unsafe { ffi::lua_rawset(self.state, table.0.0) };
    }

    /// Sets an item to what `make` gives.
    #[inline]
    pub fn set_item(&mut self, table: Table, index: usize, make: impl for<'i> FnOnce(&mut Stack<'i>) -> Value<'i>) {
        self.scope(|stack| {
            let before = stack.top;
            let value = make(stack);
            // What has just been made is on top already.
            if stack.top == before || !matches!(value, Value::Table(Table(slot)) if slot.0 == stack.top) {
                stack.push(value);
            }
            stack.top -= 1;
            // SAFETY: it is a table, and the value is on top, in a slot of this scope.
            unsafe { ffi::lua_rawseti(stack.state, table.0.0, index as i64) };
        });
    }

    /// Gives a table the metatable that was kept, or none.
    #[inline(always)]
    pub fn set_metatable(&mut self, table: Table, metatable: Option<Kept>) {
        match metatable {
            Some(kept) => assert!(matches!(self.fetch(kept), Value::Table(_))),
            None => self.push(Value::Nil),
        }
        self.top -= 1;
        // SAFETY: nil or a table is on top.
        unsafe { ffi::lua_setmetatable(self.state, table.0.0) };
    }

    pub fn keep(&mut self, value: Value) -> Kept {
        self.push(value);
        self.top -= 1;
        // SAFETY: the value is on top, with room above it.
        Kept(unsafe { ffi::luaL_ref(self.state, ffi::LUA_REGISTRYINDEX) })
    }

    /// Keeps `value`, which is not nil, in place of another.
    #[inline(always)]
    pub fn replace(&mut self, kept: Kept, value: Value) {
        self.push(value);
        self.top -= 1;
        // SAFETY: the value is on top.
        unsafe { ffi::lua_rawseti(self.state, ffi::LUA_REGISTRYINDEX, kept.0.into()) };
    }
}
