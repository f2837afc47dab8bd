//! The guards of the `string` library. "A guard's frame" is explained in the module above.

#![allow(unsafe_code)]

use std::ffi::c_int;

use mlua::{ffi, lua_State};

use super::{name_object, plain_length, span, stock, variadic};
use crate::script::sandbox::meter::{Meter, charge, enforce};
use crate::script::sandbox::pattern::{self, PatternSearch, SearchCost};

/// What the guards charge, in Lua instructions.
const FORMAT_COST_AN_ARGUMENT: u64 = 20;
/// For each match of `gsub` whose replacement comes from a table or a function.
const REPLACEMENT_COST: u64 = 8;

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn format(state: *mut lua_State) -> c_int {
    // SAFETY: the format string stays at 1, since `name_object` replaces only objects. The message's one `%` is
    // doubled.
    unsafe {
        let mut letters = bytes_at(state, 1).iter();
        let mut argument = 1;
        while argument < ffi::lua_gettop(state) && letters.any(|&letter| letter == b'%') {
            let conversion = letters.find(|letter| !b"-+ #.0123456789".contains(letter));
            argument += c_int::from(conversion != Some(&b'%'));
            match conversion {
                Some(b's') => name_object(state, argument),
                Some(b'p') => return ffi::luaL_error(state, c"'%%p' is not available: addresses differ".as_ptr()),
                _ => {}
            }
        }
        charge(state, FORMAT_COST_AN_ARGUMENT * argument as u64);
        variadic(state)
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn rep(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, and each string is looked at only while it is an argument.
    unsafe {
        let is_empty =
            bytes_at(state, 1).is_empty() && (ffi::lua_isnoneornil(state, 3) != 0 || bytes_at(state, 3).is_empty());
        // A result that is not empty must be allocated first, and so is bounded by the memory limit.
        if is_empty {
            charge(state, span(1, ffi::luaL_checkinteger(state, 2)));
        }
        stock(state)
    }
}

/// The offset that the optional start position at `index` stands for.
///
/// # Safety
/// `state` is in a guard's frame.
unsafe fn offset_at(state: *mut lua_State, index: c_int) -> usize {
    // SAFETY: `luaL_optinteger` checks the argument, and only the length of the text is kept.
    unsafe {
        match ffi::luaL_optinteger(state, index, 1) {
            position @ 0.. => usize::try_from((position - 1).max(0)).unwrap_or(usize::MAX),
            position => {
                bytes_at(state, 1).len().saturating_sub(position.unsigned_abs().try_into().unwrap_or(usize::MAX))
            }
        }
    }
}

/// Pays for a search of the text at 1 for the pattern at 2.
///
/// # Safety
/// `state` is in a guard's frame.
unsafe fn rehearse(state: *mut lua_State, search: &PatternSearch) -> SearchCost {
    // SAFETY: both strings stay on the stack during the search, and `cost` has no destructor for an error to skip.
    unsafe {
        let cost = pattern::rehearse(&Meter::of(state).budget, bytes_at(state, 1), bytes_at(state, 2), search);
        enforce(state, cost.as_ref().map(|_| ()).map_err(|&why| why));
        cost.unwrap_or_default()
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn find(state: *mut lua_State) -> c_int {
    // SAFETY: `text` and `needle` stay at 1 and 2, and are not used after the stock function has run.
    unsafe {
        let text = bytes_at(state, 1);
        let needle = bytes_at(state, 2);
        if ffi::lua_toboolean(state, 4) == 0 && needle.iter().any(|letter| b"^$*+?.([%-".contains(letter)) {
            return find_pattern(state);
        }
        let text = text.get(offset_at(state, 3)..).unwrap_or_default();
        enforce(state, pattern::rehearse_plain(&Meter::of(state).budget, text, needle));
        stock(state)
    }
}

/// # Safety
/// `state` is in a guard's frame.
pub(super) unsafe extern "C-unwind" fn find_pattern(state: *mut lua_State) -> c_int {
    // SAFETY: both calls need only the frame, and the search has no destructor.
    unsafe {
        rehearse(state, &PatternSearch { from: offset_at(state, 3), most_matches: 1, can_anchor: true });
        stock(state)
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn gmatch(state: *mut lua_State) -> c_int {
    const FREE_STEPS: u64 = 2_000;
    /// An iterator that has found nothing searches the same text again whenever it is called.
    ///
    /// # Safety
    /// Only Lua calls it, as the closure that `gmatch` makes.
    unsafe extern "C-unwind" fn next_match(state: *mut lua_State) -> c_int {
        // SAFETY: upvalue 1 is the stock iterator and 2 is its cost. `charge` runs only on an empty stack, which has
        // room.
        unsafe {
            ffi::lua_settop(state, 0);
            ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
            ffi::lua_call(state, 0, ffi::LUA_MULTRET);
            if ffi::lua_gettop(state) == 0 {
                charge(state, ffi::lua_tointeger(state, ffi::lua_upvalueindex(2)) as u64);
            }
            ffi::lua_gettop(state)
        }
    }
    // SAFETY: the stock function leaves its iterator on top, so that and the cost are the closure's two upvalues.
    unsafe {
        let cost =
            rehearse(state, &PatternSearch { from: offset_at(state, 3), most_matches: u64::MAX, can_anchor: false });
        stock(state);
        if cost.steps > FREE_STEPS {
            ffi::lua_pushinteger(state, cost.steps as i64);
            ffi::lua_pushcclosure(state, next_match, 2);
        }
        1
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
pub(super) unsafe extern "C-unwind" fn gsub(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, and argument 3 is measured only if it is a string.
    unsafe {
        let most_matches = span(1, ffi::luaL_optinteger(state, 4, i64::MAX));
        let cost = rehearse(state, &PatternSearch { from: 0, most_matches, can_anchor: true });
        let each = if ffi::lua_type(state, 3) == ffi::LUA_TSTRING {
            ffi::lua_rawlen(state, 3) as u64
        } else {
            REPLACEMENT_COST
        };
        charge(state, cost.matches * each);
        plain_length(state, 3);
        stock(state)
    }
}

/// The string at `index`, valid while it stays there. Anything else raises the usual error.
///
/// # Safety
/// `state` is in a guard's frame, and the result is not used once the value at `index` has been replaced.
unsafe fn bytes_at<'a>(state: *mut lua_State, index: c_int) -> &'a [u8] {
    let mut length = 0;
    // SAFETY: `luaL_checklstring` returns only with a pointer to `length` bytes, which Lua never moves or changes.
    unsafe {
        let start = ffi::luaL_checklstring(state, index, &mut length);
        std::slice::from_raw_parts(start.cast(), length)
    }
}
