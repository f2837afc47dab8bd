//! The order of a table's keys, for `pairs` and `next`. It depends on the keys alone, not on how the table was built.

#![allow(unsafe_code)]

use std::cmp::Ordering;
use std::ffi::c_int;

use mlua::{ffi, lua_State};

use super::identity::Birth;
use super::meter::{Meter, charge};

/// In Lua instructions: for a sorted list, for each key that is sorted, and for each that is only looked at.
const LIST_COST: u64 = 20;
const SORT_COST_A_KEY: u64 = 12;
const SCAN_COST_A_KEY: u64 = 4;

/// Keys sort by variant, then by value.
#[derive(PartialEq, PartialOrd)]
enum SortKey<'a> {
    /// Comes before every key: where `next` starts.
    Nil,
    /// 1, 2, 3 and so on come first, as they do in stock Lua.
    Index(i64),
    /// With the exact value, for integers too large for a float.
    Number(f64, i64),
    Text(&'a [u8]),
    Boolean(bool),
    Object(Birth),
}

/// # Safety
/// `state` has a meter. The result borrows from the value, which must stay in some table or on the stack.
unsafe fn key_at<'a>(state: *mut lua_State, index: c_int) -> SortKey<'a> {
    // SAFETY: each value is read as the type that it was seen to have, so nothing is converted, allocated or raised.
    unsafe {
        match ffi::lua_type(state, index) {
            ffi::LUA_TNONE | ffi::LUA_TNIL => SortKey::Nil,
            ffi::LUA_TNUMBER => {
                let mut is_whole = 0;
                match ffi::lua_tointegerx(state, index, &mut is_whole) {
                    whole @ 1.. => SortKey::Index(whole),
                    whole => SortKey::Number(ffi::lua_tonumber(state, index), whole),
                }
            }
            ffi::LUA_TSTRING => {
                let mut length = 0;
                let start = ffi::lua_tolstring(state, index, &mut length);
                SortKey::Text(std::slice::from_raw_parts(start.cast(), length))
            }
            ffi::LUA_TBOOLEAN => SortKey::Boolean(ffi::lua_toboolean(state, index) != 0),
            _ => SortKey::Object(Meter::of(state).identities.borrow().birth(ffi::lua_topointer(state, index))),
        }
    }
}

/// `keys_after(table, key)`: the list of the keys that come after `key`, in order.
///
/// # Safety
/// `state` has a meter, and is in the frame of a C function that Lua called.
pub unsafe extern "C-unwind" fn keys_after(state: *mut lua_State) -> c_int {
    const LIST: c_int = 3;
    /// For a copy of the key, the next pair, and an error's message.
    const SPARE_SLOTS: c_int = 4;
    // SAFETY: argument 1 is checked to be a table, the stack is grown for each key, and the keys stay on it while they
    // are borrowed. The vector is made after the last call that can raise an error.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::lua_settop(state, LIST);
        let after = key_at(state, 2);
        let mut seen = 0;
        // The keys gather on the stack, above the place of the list.
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, 1) != 0 {
            ffi::lua_pop(state, 1);
            ffi::luaL_checkstack(state, SPARE_SLOTS, c"too many keys in one table".as_ptr());
            seen += 1;
            if after == SortKey::Nil || key_at(state, -1) > after {
                ffi::lua_pushvalue(state, -1);
            }
        }
        let top = ffi::lua_gettop(state);
        charge(state, LIST_COST + SORT_COST_A_KEY * seen);
        ffi::lua_createtable(state, top - LIST, 0);
        ffi::lua_replace(state, LIST);
        // Nothing from here on can raise an error, since the list has its full size already.
        let mut keys: Vec<_> = (LIST + 1..=top).map(|index| (key_at(state, index), index)).collect();
        keys.sort_unstable_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
        for (rank, (_, index)) in (1..).zip(keys) {
            ffi::lua_pushvalue(state, index);
            ffi::lua_rawseti(state, LIST, rank);
        }
        ffi::lua_settop(state, LIST);
        1
    }
}

/// `pairs(table)` for a table with no `__pairs`.
///
/// # Safety
/// `state` has a meter, and is in the frame of a C function that Lua called.
pub unsafe fn ordered_pairs(state: *mut lua_State) -> c_int {
    // SAFETY: `keys_after` leaves the list on top, so the upvalues are the list, the table and 0, as `next_pair` needs.
    unsafe {
        ffi::lua_settop(state, 1);
        keys_after(state);
        ffi::lua_pushvalue(state, 1);
        ffi::lua_pushinteger(state, 0);
        ffi::lua_pushcclosure(state, next_pair, 3);
        ffi::lua_pushvalue(state, 1);
        ffi::lua_pushnil(state);
        3
    }
}

/// The iterator of `pairs`. It passes over the keys that have been removed since.
///
/// # Safety
/// Only Lua calls it, as the closure that `ordered_pairs` makes.
unsafe extern "C-unwind" fn next_pair(state: *mut lua_State) -> c_int {
    let [keys, table, done] = [1, 2, 3].map(ffi::lua_upvalueindex);
    // SAFETY: `keys` and `table` are tables that no script can replace, and each turn pops the two values that it
    // pushed.
    unsafe {
        let mut place = ffi::lua_tointeger(state, done) + 1;
        while ffi::lua_rawgeti(state, keys, place) != ffi::LUA_TNIL {
            ffi::lua_pushinteger(state, place);
            ffi::lua_replace(state, done);
            ffi::lua_pushvalue(state, -1);
            if ffi::lua_rawget(state, table) != ffi::LUA_TNIL {
                return 2;
            }
            ffi::lua_pop(state, 2);
            place += 1;
        }
        1
    }
}

/// `first_key(table)`: found without sorting, since `next(t) == nil` is how Lua asks whether a table is empty.
///
/// # Safety
/// `state` has a meter, and is in the frame of a C function that Lua called.
pub unsafe extern "C-unwind" fn first_key(state: *mut lua_State) -> c_int {
    const FIRST: c_int = 2;
    // SAFETY: argument 1 is checked to be a table, and the key that `first` borrows from is copied to `FIRST`.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::lua_settop(state, 1);
        ffi::lua_pushnil(state);
        let mut seen = 0;
        let mut first = SortKey::Nil;
        ffi::lua_pushnil(state);
        while first != SortKey::Index(1) && ffi::lua_next(state, 1) != 0 {
            ffi::lua_pop(state, 1);
            seen += 1;
            let key = key_at(state, -1);
            if first == SortKey::Nil || key < first {
                first = key;
                ffi::lua_copy(state, -1, FIRST);
            }
        }
        charge(state, SCAN_COST_A_KEY * seen);
        ffi::lua_settop(state, FIRST);
        1
    }
}
