//! Moves lists of cells across the Lua boundary in one protected call.
//!
//! Every blast does this twice, and mlua would protect each field by itself, which costs several times as much.

use mlua::{Lua, Table, ffi};

use super::values::Spot;
use crate::board::Pos;

/// A list of `{ x = ..., y = ... }`.
pub(super) fn cell_list(lua: &Lua, cells: &[Pos]) -> mlua::Result<Table> {
    // SAFETY: the closure needs three stack slots, leaves one table, and owns nothing that an error could skip.
    unsafe {
        lua.exec_raw((), |state| {
            ffi::lua_createtable(state, cells.len() as i32, 0);
            for (index, [x, y]) in (1..).zip(cells.iter().map(|pos| pos.numbers())) {
                ffi::lua_createtable(state, 0, 2);
                for (name, number) in [(c"x", x), (c"y", y)] {
                    ffi::lua_pushinteger(state, number);
                    ffi::lua_setfield(state, -2, name.as_ptr());
                }
                ffi::lua_rawseti(state, -2, index);
            }
        })
    }
}

/// The first `len` items of a list, up to the first that is not as [`cell_list`] makes them.
pub(super) fn leading_cells(lua: &Lua, list: &Table, len: usize) -> mlua::Result<Vec<Spot>> {
    let mut spots = Vec::new();
    // SAFETY: the closure needs two stack slots, leaves none, and owns nothing that an error could skip. It reads
    // raw, so no script runs meanwhile.
    let read = unsafe {
        lua.exec_raw(list, |state| {
            let field = |name: &std::ffi::CStr| {
                ffi::lua_pushstring(state, name.as_ptr());
                ffi::lua_rawget(state, -2);
                let number = (ffi::lua_isinteger(state, -1) != 0).then(|| ffi::lua_tointeger(state, -1));
                ffi::lua_pop(state, 1);
                number
            };
            while spots.len() < len && ffi::lua_rawgeti(state, -1, spots.len() as i64 + 1) == ffi::LUA_TTABLE {
                let Some((x, y)) = field(c"x").zip(field(c"y")) else { break };
                spots.push([x, y]);
                ffi::lua_pop(state, 1);
            }
            ffi::lua_settop(state, 0);
        })
    };
    read.map(|()| spots)
}
