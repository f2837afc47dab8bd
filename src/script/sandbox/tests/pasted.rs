//! Libraries that were written for any Lua load and work, and slips are still caught.

use super::{empty, fault_of, value_of};

/// Each is written in the manner of a kind of well-known library, and returns what it came to.
const LIBRARIES: [(&str, &str); 5] = [
    ("class", include_str!("pasted/class.lua")),
    ("json", include_str!("pasted/json.lua")),
    ("inspect", include_str!("pasted/inspect.lua")),
    ("helpers", include_str!("pasted/helpers.lua")),
    ("compat", include_str!("pasted/compat.lua")),
];

#[test]
fn libraries_give_what_they_give_in_stock_lua() {
    for (name, code) in LIBRARIES {
        let stock: String = mlua::Lua::new().load(code).set_name("@mod.lua").call(()).unwrap();
        assert_eq!(value_of::<String>(code), stock, "{name}");
    }
}

#[test]
fn the_names_of_other_luas_read_as_nil_and_using_one_gets_help() {
    for (name, help) in [
        ("unpack", "did you mean `table.unpack`?"),
        ("loadstring", "did you mean `load`?"),
        ("setfenv", "`_ENV`"),
        ("getfenv", "`_ENV`"),
        ("bit32", "use the operators"),
        ("jit", "another program"),
        ("love", "another program"),
        ("os", "not available to mods"),
    ] {
        assert!(value_of::<bool>(&format!("return not ({name} or _G.{name} or _ENV['{name}'])")));
        for code in ["N()", "N.f()", "_G.N()", "local N = N N()", "local N = N local function f() N.f() end f()"] {
            let fault = fault_of(&code.replace('N', name));
            assert!(fault.0.help.as_ref().is_some_and(|it| it.contains(help) && it.contains(name)), "{fault}");
        }
    }
}

#[test]
fn a_variable_that_only_shares_such_a_name_gets_no_such_help() {
    for code in ["local function f(arg) return arg.x end f()", "local own = {} own.unpack()"] {
        assert_eq!(fault_of(code).0.help, None, "{code}");
    }
}

#[test]
fn typos_are_still_caught() {
    for name in ["unpak", "prnt", "Love", "bit64"] {
        assert_eq!(fault_of(&format!("local _ = {name} or 1")).message(), format!("unknown global `{name}`"));
    }
}

#[test]
fn only_a_missing_library_can_be_set_and_only_while_loading() {
    assert_eq!(value_of::<i64>("unpack = unpack or table.unpack unpack = unpack or error return unpack { 7 }"), 7);
    for code in ["os = {}", "love = 1", "print = print", "class = {}"] {
        assert!(fault_of(code).message().starts_with("cannot set the global"), "{code}");
    }
    let (lua, sandbox) = empty();
    let late = sandbox.eval(&lua, "mod.lua", "unpack = table.unpack return function() unpack = print end").unwrap();
    let fault = sandbox.fault(late.as_function().unwrap().call::<()>(()).unwrap_err());
    assert_eq!(fault.message(), "cannot set the global `unpack`");
}
