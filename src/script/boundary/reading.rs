//! Reads arguments and tables. This is a part of [`Stack`].
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};
use std::marker::PhantomData;

use mlua::ffi;

use super::COPY_SIZE;
use super::stack::Stack;
use super::value::{Kept, Slot, Table, Text, Value};
use crate::script::copied::Copied;

impl<'s> Stack<'s> {
    /// An argument of the running native function, counted from 1.
    #[inline(always)]
    pub fn argument(&self, number: usize) -> Value<'s> {
        let is_given = (1..=self.arguments as usize).contains(&number);
        if is_given { self.read(Slot(number as c_int, PhantomData)) } else { Value::Nil }
    }

    #[inline(always)]
    pub(super) fn read(&self, slot: Slot<'s>) -> Value<'s> {
        // SAFETY: a slot is valid.
        self.read_as(slot, unsafe { ffi::lua_type(self.state, slot.0) })
    }

    /// `sort` must be the Lua type of what is in the slot.
    #[inline(always)]
    fn read_as(&self, slot: Slot<'s>, sort: c_int) -> Value<'s> {
        let (state, index) = (self.state, slot.0);
        // SAFETY: a slot is valid, each value is read as what it is, and a string's bytes last as long as its slot.
        unsafe {
            match sort {
                ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => {
                    Value::Int(ffi::lua_tointeger(state, index))
                }
                ffi::LUA_TNUMBER => Value::Float(ffi::lua_tonumber(state, index)),
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let start = ffi::lua_tolstring(state, index, &mut length);
                    Value::Text(Text { slot, bytes: std::slice::from_raw_parts(start.cast(), length) })
                }
                ffi::LUA_TBOOLEAN => Value::Bool(ffi::lua_toboolean(state, index) != 0),
                ffi::LUA_TTABLE => Value::Table(Table(slot)),
                ffi::LUA_TFUNCTION => Value::Function(slot),
                ffi::LUA_TTHREAD => Value::Thread(slot),
                ffi::LUA_TUSERDATA | ffi::LUA_TLIGHTUSERDATA => Value::Userdata(slot),
                _ => Value::Nil,
            }
        }
    }

    /// What the value is a copy of, if it is a copy.
    #[inline(always)]
    pub fn copied(&self, value: Value) -> Option<Copied> {
        let Value::Userdata(Slot(index, _)) = value else { return None };
        // SAFETY: only `new_copy` makes userdata of this size, and it fills them.
        unsafe {
            let is_copy = ffi::lua_rawlen(self.state, index) == COPY_SIZE;
            is_copy.then(|| (*ffi::lua_touserdata(self.state, index).cast::<Copied>()).clone())
        }
    }

    /// Differs for any two tables, functions, threads or userdata that are alive at once. Other values have 0.
    #[inline(always)]
    pub fn address(&self, value: Value) -> usize {
        match value {
            Value::Table(Table(slot)) | Value::Function(slot) | Value::Thread(slot) | Value::Userdata(slot) => {
                // SAFETY: a slot is valid.
                unsafe { ffi::lua_topointer(self.state, slot.0) }.addr()
            }
            _ => 0,
        }
    }

    #[inline(always)]
    pub fn len(&self, table: Table) -> usize {
        // SAFETY: a slot is valid.
        unsafe { ffi::lua_rawlen(self.state, table.0.0) }
    }

    #[inline(always)]
    pub fn item(&mut self, table: Table, index: usize) -> Value<'s> {
        let slot = self.claim();
        // SAFETY: it is a table, and the slot was claimed.
        self.read_as(slot, unsafe { ffi::lua_rawgeti(self.state, table.0.0, index as i64) })
    }

    #[inline]
    pub fn get(&mut self, table: Table, key: Value) -> Value<'s> {
        self.push(key);
        // SAFETY: it is a table, and the key on top is replaced by its value.
        self.read_as(Slot(self.top, PhantomData), unsafe { ffi::lua_rawget(self.state, table.0.0) })
    }

    #[inline(always)]
    pub fn field(&mut self, table: Table, name: &'static CStr) -> Value<'s> {
        let slot = self.claim();
        // SAFETY: it is a table, and the key in the claimed slot is replaced by its value.
        let sort = unsafe {
            ffi::lua_pushstring(self.state, name.as_ptr());
            ffi::lua_rawget(self.state, table.0.0)
        };
        self.read_as(slot, sort)
    }

    #[inline]
    pub fn metatable(&mut self, table: Table) -> Option<Table<'s>> {
        let slot = self.claim();
        // SAFETY: the slot was claimed, and is given back if nothing was pushed.
        if unsafe { ffi::lua_getmetatable(self.state, table.0.0) } == 0 {
            self.top -= 1;
            return None;
        }
        Some(Table(slot))
    }

    /// Visits each key and its value, in no fixed order. `visit` may not add a key to the table.
    #[inline]
    pub fn for_each<E>(
        &mut self,
        table: Table,
        mut visit: impl for<'i> FnMut(&mut Stack<'i>, Value<'i>, Value<'i>) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        self.scope(|stack| {
            stack.push(Value::Nil);
            // SAFETY: it is a table, with nil or one of its keys on top and room above.
            while unsafe { ffi::lua_next(stack.state, table.0.0) } != 0 {
                let key = stack.top;
                stack.scope(|entry| {
                    entry.top += 1;
                    let (key, value) = (entry.read(Slot(key, PhantomData)), entry.read(Slot(key + 1, PhantomData)));
                    visit(entry, key, value)
                })?;
            }
            stack.top -= 1;
            Ok(())
        })
    }

    pub fn is_empty(&mut self, table: Table) -> bool {
        self.for_each(table, |_, _, _| Err(())).is_ok()
    }

    #[inline(always)]
    pub fn fetch(&mut self, kept: Kept) -> Value<'s> {
        let slot = self.claim();
        // SAFETY: the slot was claimed.
        self.read_as(slot, unsafe { ffi::lua_rawgeti(self.state, ffi::LUA_REGISTRYINDEX, kept.0.into()) })
    }
}
