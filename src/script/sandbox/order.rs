//! The order of a table's keys, for `pairs` and `next`. It depends on the keys alone, not on how the table was built.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use std::cmp::Ordering;
use std::ffi::c_int;

use mlua::{ffi, lua_State};

use super::identity::Birth;
use super::library::bytes_at;
use super::meter::{Meter, charge};

/// Keys sort by variant, then by value.
#[derive(PartialEq, PartialOrd)]
enum Key<'a> {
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

/// The result borrows from the value, which must stay in some table or on the stack.
unsafe fn key_at<'a>(state: *mut lua_State, index: c_int) -> Key<'a> {
    unsafe {
        match ffi::lua_type(state, index) {
            ffi::LUA_TNONE | ffi::LUA_TNIL => Key::Nil,
            ffi::LUA_TNUMBER => {
                let mut is_whole = 0;
                match ffi::lua_tointegerx(state, index, &mut is_whole) {
                    whole @ 1.. => Key::Index(whole),
                    whole => Key::Number(ffi::lua_tonumber(state, index), whole),
                }
            }
            ffi::LUA_TSTRING => Key::Text(bytes_at(state, index)),
            ffi::LUA_TBOOLEAN => Key::Boolean(ffi::lua_toboolean(state, index) != 0),
            _ => Key::Object(Meter::of(state).identities.borrow().birth(ffi::lua_topointer(state, index))),
        }
    }
}

/// `keys_after(table, key)`: the list of the keys that come after `key`, in order.
pub unsafe extern "C-unwind" fn keys_after(state: *mut lua_State) -> c_int {
    const LIST: c_int = 3;
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::lua_settop(state, LIST);
        let (after, mut seen) = (key_at(state, 2), 0);
        // The keys gather on the stack, above the place of the list.
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, 1) != 0 {
            ffi::lua_pop(state, 1);
            ffi::luaL_checkstack(state, 4, c"too many keys in one table".as_ptr());
            seen += 1;
            if after == Key::Nil || key_at(state, -1) > after {
                ffi::lua_pushvalue(state, -1);
            }
        }
        let top = ffi::lua_gettop(state);
        charge(state, 20 + 12 * seen);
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
pub unsafe fn ordered_pairs(state: *mut lua_State) -> c_int {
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
unsafe extern "C-unwind" fn next_pair(state: *mut lua_State) -> c_int {
    let [keys, table, done] = [1, 2, 3].map(ffi::lua_upvalueindex);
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
pub unsafe extern "C-unwind" fn first_key(state: *mut lua_State) -> c_int {
    const FIRST: c_int = 2;
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::lua_settop(state, 1);
        ffi::lua_pushnil(state);
        let (mut seen, mut first) = (0, Key::Nil);
        ffi::lua_pushnil(state);
        while first != Key::Index(1) && ffi::lua_next(state, 1) != 0 {
            ffi::lua_pop(state, 1);
            seen += 1;
            let key = key_at(state, -1);
            if first == Key::Nil || key < first {
                first = key;
                ffi::lua_copy(state, -1, FIRST);
            }
        }
        charge(state, 4 * seen);
        ffi::lua_settop(state, FIRST);
        1
    }
}
