//! Guards for the standard functions that loop in C, where the hook cannot see, or that would show an address.
//!
//! A guard pays for the work or mends the arguments, and then runs the stock function in its own call frame. So the
//! results and the error messages are Lua's own. The rule on destructors in `meter` holds here too.
//!
//! "A guard's frame" below means the call frame that Lua makes for one of the closures of [`guard`]. Its state has a
//! meter, it has the upvalues named here, it has 20 free slots on the stack, and an error may be raised from it.

#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};

use mlua::{Function, Lua, Table, ffi, lua_CFunction, lua_State};

use super::meter::{Meter, charge, enforce};
use super::order::{first_key, keys_after, ordered_pairs};
use super::pattern::{self, PatternSearch, SearchCost};

/// A guard's upvalues: the stock function, the prelude's `view`, and its table of what is behind each front.
///
/// `view(t)` gives a stand-in for `t` whose every access runs Lua code, and so is counted.
const STOCK: c_int = ffi::lua_upvalueindex(1);
const VIEW: c_int = ffi::lua_upvalueindex(2);
const BEHIND: c_int = ffi::lua_upvalueindex(3);

/// What the guards charge, in Lua instructions.
const NAMING_COST: u64 = 50;
const FORMAT_COST_AN_ARGUMENT: u64 = 20;
const COST_AN_ELEMENT: u64 = 4;
/// For each match of `gsub` whose replacement comes from a table or a function.
const REPLACEMENT_COST: u64 = 8;

/// The native functions that the prelude needs, by name. `lua` must have its meter.
pub fn natives(lua: &Lua) -> mlua::Result<Table> {
    let natives: [(&str, lua_CFunction); 4] =
        [("pay", pay), ("round", round), ("keys_after", keys_after), ("first_key", first_key)];
    let table = lua.create_table()?;
    for (name, native) in natives {
        // SAFETY: each checks its arguments and uses no upvalue, and a sandbox installs its meter before its library.
        table.raw_set(name, unsafe { lua.create_c_function(native) }?)?;
    }
    Ok(table)
}

/// Puts the guards in place. `helpers` is what the prelude returns.
pub fn guard(lua: &Lua, helpers: &Table) -> mlua::Result<()> {
    let view: Function = helpers.raw_get("view")?;
    let behind: Table = helpers.raw_get("behind")?;
    let guards: [(&str, &str, lua_CFunction); 20] = [
        ("_G", "pairs", pairs),
        ("_G", "rawget", rawget),
        ("_G", "setmetatable", setmetatable),
        ("_G", "tostring", tostring),
        ("string", "format", format),
        ("string", "char", variadic),
        ("string", "pack", variadic),
        ("utf8", "char", variadic),
        ("math", "max", variadic),
        ("math", "min", variadic),
        ("string", "rep", rep),
        ("string", "find", find),
        ("string", "match", find_pattern),
        ("string", "gmatch", gmatch),
        ("string", "gsub", gsub),
        ("table", "insert", insert),
        ("table", "remove", remove),
        ("table", "move", copy),
        ("table", "concat", concat),
        ("table", "unpack", unpack),
    ];
    for (library, name, guard) in guards {
        let library: Table = lua.globals().raw_get(library)?;
        let upvalues = (library.raw_get::<Function>(name)?, &view, &behind);
        // SAFETY: `exec_raw` has pushed the three upvalues, and takes the closure that replaces them.
        let guarded: Function = unsafe { lua.exec_raw(upvalues, |state| ffi::lua_pushcclosure(state, guard, 3)) }?;
        library.raw_set(name, guarded)?;
    }
    Ok(())
}

/// Runs the stock function on the arguments as they now stand.
///
/// # Safety
/// `state` is in a guard's frame.
unsafe fn stock(state: *mut lua_State) -> c_int {
    // SAFETY: the upvalue is a C function of Lua's library that has no upvalues of its own, so it can run in this
    // frame.
    unsafe { ffi::lua_tocfunction(state, STOCK).map_or(0, |stock| stock(state)) }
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

/// How many integers lie from `first` to `last`.
fn span(first: i64, last: i64) -> u64 {
    if last < first { 0 } else { last.abs_diff(first).saturating_add(1) }
}

/// Puts a name in place of an object that would be shown by its address.
///
/// # Safety
/// `state` is in a guard's frame, and `index` is positive.
unsafe fn name_object(state: *mut lua_State, index: c_int) {
    // SAFETY: it pushes at most two values, and `kind` stays on the stack while it is formatted. `%s` gets a C string
    // and `%d` an `int`. The borrow of the identities ends before anything allocates.
    unsafe {
        let top = ffi::lua_gettop(state);
        if ffi::lua_type(state, index) >= ffi::LUA_TTABLE && !has_metafield(state, index, c"__tostring") {
            charge(state, NAMING_COST);
            let meter = Meter::of(state);
            let number = meter.identities.borrow_mut().number(ffi::lua_topointer(state, index), meter.budget.round());
            let kind = match ffi::luaL_getmetafield(state, index, c"__name".as_ptr()) {
                ffi::LUA_TSTRING => ffi::lua_tostring(state, -1),
                _ => ffi::luaL_typename(state, index),
            };
            ffi::lua_pushfstring(state, c"%s: #%d".as_ptr(), kind, number as c_int);
            ffi::lua_replace(state, index);
        }
        ffi::lua_settop(state, top);
    }
}

/// Leaves the field on the stack if there is one.
///
/// # Safety
/// `state` is in a guard's frame.
unsafe fn has_metafield(state: *mut lua_State, index: c_int, name: &CStr) -> bool {
    // SAFETY: `name` is a C string, and the frame has room for the metatable and the field.
    unsafe { ffi::luaL_getmetafield(state, index, name.as_ptr()) != ffi::LUA_TNIL }
}

/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn tostring(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, and a missing argument reads as no value, which `name_object` leaves alone.
    unsafe {
        name_object(state, 1);
        stock(state)
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn pairs(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, and `ordered_pairs` checks that the argument is a table.
    unsafe {
        ffi::luaL_checkany(state, 1);
        if has_metafield(state, 1, c"__pairs") { stock(state) } else { ordered_pairs(state) }
    }
}

/// Sees through a front, such as `_G`, to the table behind it.
///
/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn rawget(state: *mut lua_State) -> c_int {
    // SAFETY: each raw read is from `BEHIND`, or from a value that was just seen to be a table.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::luaL_checkany(state, 2);
        ffi::lua_pushvalue(state, 2);
        if ffi::lua_rawget(state, 1) == ffi::LUA_TNIL {
            ffi::lua_pushvalue(state, 1);
            if ffi::lua_rawget(state, BEHIND) == ffi::LUA_TTABLE {
                ffi::lua_pushvalue(state, 2);
                ffi::lua_rawget(state, -2);
            }
        }
        1
    }
}

/// The collector runs at times that differ from run to run, and runs finalizers with the hook off.
///
/// Lua ignores a `__gc` that is added to the metatable later.
///
/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn setmetatable(state: *mut lua_State) -> c_int {
    // SAFETY: the raw accesses are to argument 2, which was seen to be a table. The message has no `%` in it.
    unsafe {
        if ffi::lua_type(state, 2) == ffi::LUA_TTABLE {
            ffi::lua_pushstring(state, c"__gc".as_ptr());
            if ffi::lua_rawget(state, 2) != ffi::LUA_TNIL {
                let message = c"`__gc` is not available\nhelp: it would run at a different time in every game";
                return ffi::luaL_error(state, message.as_ptr());
            }
            ffi::lua_pushstring(state, c"__mode".as_ptr());
            ffi::lua_pushnil(state);
            ffi::lua_rawset(state, 2);
        }
        stock(state)
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn format(state: *mut lua_State) -> c_int {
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

/// For functions that may read each argument whole, since one long string can be passed a million times.
///
/// # Safety
/// `state` is in a guard's frame.
unsafe extern "C-unwind" fn variadic(state: *mut lua_State) -> c_int {
    const FEW_ARGUMENTS: c_int = 6;
    const FREE_BYTES: usize = 256;
    // SAFETY: only the indices up to the top are read.
    unsafe {
        let count = ffi::lua_gettop(state);
        if count > FEW_ARGUMENTS {
            let strings = (1..=count).filter(|&index| ffi::lua_type(state, index) == ffi::LUA_TSTRING);
            charge(state, strings.map(|index| ffi::lua_rawlen(state, index).saturating_sub(FREE_BYTES) as u64).sum());
        }
        stock(state)
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn rep(state: *mut lua_State) -> c_int {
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
unsafe extern "C-unwind" fn find(state: *mut lua_State) -> c_int {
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
unsafe extern "C-unwind" fn find_pattern(state: *mut lua_State) -> c_int {
    // SAFETY: both calls need only the frame, and the search has no destructor.
    unsafe {
        rehearse(state, &PatternSearch { from: offset_at(state, 3), most_matches: 1, can_anchor: true });
        stock(state)
    }
}

/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn gmatch(state: *mut lua_State) -> c_int {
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
unsafe extern "C-unwind" fn gsub(state: *mut lua_State) -> c_int {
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

/// The length of the plain table at `index`.
///
/// A table with a metatable can claim any length, and change its claim. It is replaced by a view, which pays its way.
///
/// # Safety
/// `state` is in a guard's frame, and `index` is positive.
unsafe fn plain_length(state: *mut lua_State, index: c_int) -> Option<i64> {
    // SAFETY: the value was seen to be a table, `VIEW` is a function, and the stack ends at the height it began with.
    unsafe {
        if ffi::lua_type(state, index) != ffi::LUA_TTABLE {
            return None;
        }
        let top = ffi::lua_gettop(state);
        let is_plain = ffi::lua_getmetatable(state, index) == 0;
        ffi::lua_settop(state, top);
        if !is_plain {
            ffi::lua_pushvalue(state, VIEW);
            ffi::lua_pushvalue(state, index);
            ffi::lua_call(state, 1, 1);
            ffi::lua_replace(state, index);
        }
        is_plain.then(|| ffi::lua_rawlen(state, index) as i64)
    }
}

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
unsafe extern "C-unwind" fn insert(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, which is all that `shift` needs.
    unsafe { shift(state, ffi::lua_gettop(state) == 3) }
}

/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn remove(state: *mut lua_State) -> c_int {
    // SAFETY: this is a guard's frame, which is all that `shift` needs.
    unsafe { shift(state, ffi::lua_gettop(state) > 1) }
}

/// # Safety
/// Only Lua calls it, as a guard.
unsafe extern "C-unwind" fn copy(state: *mut lua_State) -> c_int {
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
unsafe extern "C-unwind" fn concat(state: *mut lua_State) -> c_int {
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
unsafe extern "C-unwind" fn unpack(state: *mut lua_State) -> c_int {
    // SAFETY: the stock function makes room for its results, and nothing is pushed after it.
    unsafe {
        plain_length(state, 1);
        let results = stock(state);
        // There may be no room on the stack for an error message, so the hook enforces this charge.
        Meter::of(state).budget.charge(results as u64).ok();
        results
    }
}

/// `pay(work)`: also how the prelude asks whether the budget is spent.
///
/// # Safety
/// Only Lua calls it, in a state that has a meter.
unsafe extern "C-unwind" fn pay(state: *mut lua_State) -> c_int {
    // SAFETY: the state has the meter that `charge` needs, and anything but an integer reads as 0.
    unsafe { charge(state, ffi::lua_tointeger(state, 1) as u64) };
    0
}

/// `round()`: a number that changes with each load or move.
///
/// # Safety
/// Only Lua calls it, in a state that has a meter.
unsafe extern "C-unwind" fn round(state: *mut lua_State) -> c_int {
    // SAFETY: the state has a meter, and a new frame has room for the result.
    unsafe { ffi::lua_pushinteger(state, Meter::of(state).budget.round() as i64) };
    1
}
