//! The guards of the `table` library. "A guard's frame" is explained in the module above.

#![allow(unsafe_code)]

use std::ffi::c_int;

use mlua::{ffi, lua_State};

use super::{plain_length, span, stock};
use crate::script::sandbox::meter::{Meter, charge};

/// In Lua instructions.
const COST_AN_ELEMENT: u64 = 4;

/// Pays for shifting the elements from the position at argument 2, if one was given.
///
/// # Safety
/// `state` is in a guard's frame.
unsafe fn shift(state: *mut lua_State, has_position: bool) -> c_int {
    // SAFETY: `luaL_optinteger` checks the position, and the other calls need only the frame.
    unsafe {
        if let Some(length) = plain_length(state, 1).filter(|_| has_position) {
            let position = ffi::luaL_optinteger(state, 2, length);
            charge(state, if position < 1 { 0 } else { span(position, length) });
        }
        stock(state)
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn insert(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, which is all that `shift` needs.
    unsafe { shift(state, ffi::lua_gettop(state) == 3) }
}

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn remove(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, which is all that `shift` needs.
    unsafe { shift(state, ffi::lua_gettop(state) > 1) }
}

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn copy(state: *mut lua_State) -> c_int {
    const TARGET: c_int = 5;
    // SAFETY: the stack is set to five values before any of them is copied, and the stock function leaves the sixth.
    unsafe {
        let elements = span(ffi::luaL_checkinteger(state, 2), ffi::luaL_checkinteger(state, 3));
        charge(state, elements.saturating_mul(COST_AN_ELEMENT));
        ffi::lua_settop(state, TARGET);
        // Lua must see that the two are one table, to move overlapping ranges in the right direction.
        if ffi::lua_rawequal(state, 1, TARGET) != 0 {
            ffi::lua_settop(state, TARGET - 1);
            ffi::lua_pushnil(state);
        }
        ffi::lua_pushvalue(state, if ffi::lua_isnil(state, TARGET) != 0 { 1 } else { TARGET });
        plain_length(state, 1);
        plain_length(state, TARGET);
        stock(state);
        // The result is the target itself, not a view of it.
        ffi::lua_settop(state, TARGET + 1);
        1
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn concat(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, and `luaL_optinteger` checks the range.
    unsafe {
        if let Some(length) = plain_length(state, 1) {
            let asked = span(ffi::luaL_optinteger(state, 3, 1), ffi::luaL_optinteger(state, 4, length));
            charge(state, asked.saturating_mul(COST_AN_ELEMENT));
        }
        stock(state)
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn unpack(state: *mut lua_State) -> c_int {
    // SAFETY: the stock function makes room for its results, and nothing is pushed after it.
    unsafe {
        plain_length(state, 1);
        let results = stock(state);
        // There may be no room on the stack for an error message, so the hook enforces this charge.
        Meter::of(state).budget.charge(results as u64).ok();
        results
    }
}
