mod errors;
mod library;
mod limits;
mod modules;
mod pasted;
mod patterns;

use mlua::{FromLua, Lua};

use super::Sandbox;
use crate::fault::{Fault, Result};
use crate::files::Sources;

/// A sandbox that only the counted limits stop, so that a test's verdict is the same on every machine.
fn start(sources: &Sources) -> (Lua, Sandbox) {
    let (lua, sandbox) = Sandbox::new(sources).unwrap();
    sandbox.set_quiet(true);
    sandbox.0.meter.budget.backstop.set(None);
    (lua, sandbox)
}

fn empty() -> (Lua, Sandbox) {
    start(&Sources::inline("empty.lua", ""))
}

/// What `code` returns, as the file `mod.lua`.
fn value_of<T: FromLua>(code: &str) -> T {
    let (lua, sandbox) = empty();
    lua.unpack(sandbox.eval(&lua, "mod.lua", code).unwrap_or_else(|fault| panic!("{fault}"))).unwrap()
}

fn fault_of(code: &str) -> Fault {
    let (lua, sandbox) = empty();
    sandbox.eval(&lua, "mod.lua", code).expect_err(code)
}

/// Loads the mods, and gives what they printed.
fn printed_by(sources: &Sources) -> Result<Vec<String>> {
    let (lua, sandbox) = Sandbox::new(sources)?;
    sandbox.run_mods(&lua).map(|()| sandbox.take_printed())
}

#[test]
fn closures_that_hold_the_sandbox_do_not_keep_lua_alive() {
    let (lua, sandbox) = empty();
    let held = sandbox.clone();
    let api = lua.create_table_from([("f", lua.create_function(move |_, ()| held.charge(1)).unwrap())]).unwrap();
    sandbox.set_global(&lua, "api", api).unwrap();
    sandbox.eval(&lua, "mod.lua", "api.f() return { api }").unwrap();
    let (weak_lua, weak_sandbox) = (lua.weak(), std::rc::Rc::downgrade(&sandbox.0));
    drop((sandbox, lua));
    assert!(weak_lua.try_upgrade().is_none() && weak_sandbox.upgrade().is_none());
}

#[test]
fn print_is_kept_bounded_and_harmless() {
    let printed = |code| printed_by(&Sources::inline("mod.lua", code)).unwrap();
    assert_eq!(printed(r"print(1, nil, 'a\27[2J', {})"), ["1\tnil\ta\u{fffd}[2J\ttable: #1"]);
    assert_eq!(printed("print(('x'):rep(1e6))")[0].len(), 2_003);
    let many = printed("for i = 1, 300 do print(i) end");
    assert_eq!((many.len(), many[199].as_str()), (200, "300"));

    let (lua, sandbox) = empty();
    sandbox.eval(&lua, "mod.lua", "print 'dropped'").unwrap();
    assert!(sandbox.take_printed().is_empty());
}
