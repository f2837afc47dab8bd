//! A Lua thread's stack: the room on it, and how long its values last.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::marker::PhantomData;

use mlua::{ffi, lua_State};

use super::bridge::Bridge;
use super::value::Slot;
use crate::budget::Stop;
use crate::fault::{Result, Site};
use crate::script::sandbox::{Meter, Sandbox};

/// The slots that are added to the stack at a time.
pub(super) const ROOM: c_int = 32;

/// The top of a Lua thread's stack. Its values last for `'s`.
pub struct Stack<'s> {
    pub(super) bridge: &'s Bridge,
    pub(super) state: *mut lua_State,
    pub(super) top: c_int,
    /// The highest slot that there is room for.
    pub(super) limit: c_int,
    /// How many the running native function was given.
    pub(super) arguments: c_int,
}

impl<'s> Stack<'s> {
    /// Counts native work against the budget.
    #[inline]
    pub fn charge(&self, work: usize) -> Result<()> {
        Ok(self.bridge.meter.budget.charge(work as u64)?)
    }

    #[inline]
    pub(super) fn check_memory(&self) -> Result<()> {
        // SAFETY: `state` is a live thread of the meter's Lua, and every value in use is on its stack.
        Ok(unsafe { self.bridge.meter.check_memory(self.state) }?)
    }

    /// Makes room for some more values. Whatever recurses calls this at each level.
    #[inline(always)]
    pub fn reserve(&mut self) -> Result<()> {
        // SAFETY: it raises no error.
        if unsafe { ffi::lua_checkstack(self.state, ROOM) } == 0 {
            return Err(Stop::TooDeep.into());
        }
        self.limit = self.top + ROOM;
        Ok(())
    }

    /// The slot that the next push fills. There is room for two more above it, for a step's own use.
    #[inline(always)]
    pub(super) fn claim(&mut self) -> Slot<'s> {
        assert!(self.top + 3 <= self.limit, "a loop needs a scope, and recursion a reserve");
        self.top += 1;
        Slot(self.top, PhantomData)
    }

    /// Takes off the stack whatever `work` puts there.
    #[inline(always)]
    pub fn scope<T>(&mut self, work: impl for<'i> FnOnce(&mut Stack<'i>) -> T) -> T {
        let mut inner = Stack { ..*self };
        let outcome = work(&mut inner);
        if inner.top != self.top {
            // SAFETY: the values above are those of `inner`, whose lifetime has ended. None is to be closed.
            unsafe { ffi::lua_settop(self.state, self.top) };
        }
        outcome
    }

    pub fn sandbox(&self) -> &Sandbox {
        &self.bridge.sandbox
    }

    /// The innermost line of a script that is running.
    pub fn calling_line(&self) -> Option<Site> {
        // SAFETY: `state` is a live thread of that sandbox.
        let place = unsafe { Meter::nearest_place(self.state) }?;
        self.bridge.sandbox.site_in_chunk(&place.chunk().to_string_lossy(), place.line())
    }
}
