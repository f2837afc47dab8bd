//! Runs Lua's compiler within the budget. The rule on destructors in `meter` holds here too.
#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_void};

use mlua::{Function, Lua, Value, ffi, lua_State};

use super::meter::Meter;
use crate::budget::Budget;

/// How much the compiler reads between two charges.
const BYTES_A_PIECE: usize = 512;

/// Compiles text, never bytecode. `name` is a chunk name in Lua's form: `@` and a script's label, or `=` and any other.
///
/// Some sources take quadratic time to compile, so the compiler is fed a little at a time, and paid for as it goes.
pub fn compile(lua: &Lua, meter: &Meter, name: &str, text: &[u8]) -> mlua::Result<Function> {
    struct Feed<'a>(&'a Budget, std::slice::Chunks<'a, u8>);
    unsafe extern "C-unwind" fn read(_: *mut lua_State, feed: *mut c_void, size: *mut usize) -> *const c_char {
        // SAFETY: `feed` is the one below, which lives for the whole load.
        let (Feed(budget, pieces), size) = unsafe { (&mut *feed.cast::<Feed>(), &mut *size) };
        let piece = pieces.next().filter(|piece| budget.charge(piece.len() as u64).is_ok()).unwrap_or_default();
        *size = piece.len();
        piece.as_ptr().cast()
    }
    let name = CString::new(name).map_err(mlua::Error::external)?;
    let mut feed = Feed(&meter.budget, text.chunks(BYTES_A_PIECE));
    let mut status = ffi::LUA_OK;
    // SAFETY: `lua_load` catches its own errors, and leaves one value.
    let loaded: Value = unsafe {
        lua.exec_raw((), |state| {
            status = ffi::lua_load(state, read, (&raw mut feed).cast(), name.as_ptr(), c"t".as_ptr());
        })
    }?;
    meter.budget.charge(0).map_err(|why| mlua::Error::runtime(why.message()))?;
    match loaded {
        Value::Function(chunk) => Ok(chunk),
        _ if status == ffi::LUA_ERRMEM => Err(mlua::Error::MemoryError(String::new())),
        message => {
            let message = message.as_string().map(|text| text.to_string_lossy()).unwrap_or_default();
            Err(mlua::Error::SyntaxError { message, incomplete_input: false })
        }
    }
}
