//! Reports blame the right line, and hold nothing of the host's.

use mlua::{Function, Lua, Value};

use super::super::Sandbox;
use super::{empty, fault_of, printed_by};
use crate::fault::Fault;
use crate::files::tests::Scratch;

/// A sandbox with a table `host`: `fail()` raises a fault, `call(f)` calls back, `double(n)` takes an integer.
fn with_host() -> (Lua, Sandbox) {
    let (lua, sandbox) = empty();
    let fail = |_: &Lua, ()| Err::<(), _>(mlua::Error::external(Fault::new("no such gem").help("try red")));
    let functions = [
        ("fail", lua.create_function(fail)),
        ("call", lua.create_function(|_, function: Function| function.call::<Value>(()))),
        ("double", lua.create_function(|_, number: i64| Ok(2 * number))),
        ("here", lua.create_function(|_, ()| Ok("here"))),
    ];
    let host = lua.create_table_from(functions.map(|(name, function)| (name, function.unwrap()))).unwrap();
    sandbox.set_global(&lua, "host", host).unwrap();
    (lua, sandbox)
}

fn report_of(code: &str) -> String {
    let (lua, sandbox) = with_host();
    sandbox.eval(&lua, "mod.lua", code).unwrap_err().to_string()
}

#[test]
fn a_runtime_error_has_its_line_its_source_and_its_callers() {
    assert_eq!(
        report_of("local function size(gem)\n  return gem.size\nend\nsize(nil)"),
        "error: attempt to index a nil value (local 'gem')\n  --> mod.lua:2\n   2 | return gem.size\n\
         traceback:\n  mod.lua:2 in function 'size'\n  mod.lua:4"
    );
}

#[test]
fn a_syntax_error_has_its_line() {
    assert_eq!(
        report_of("#!/bin/lua\nlocal = 1"),
        "error: <name> expected near '='\n  --> mod.lua:2\n   2 | local = 1"
    );
}

#[test]
fn a_hosts_fault_survives_any_nesting() {
    for outer in ["f()", "host.call(f)", "coroutine.wrap(f)()", "error(select(2, pcall(f)))", "table.sort({ 1, 2 }, f)"]
    {
        let report = report_of(&format!("local function f()\n  host.fail()\nend\n{outer}"));
        assert!(report.starts_with("error: no such gem\n  --> mod.lua:2\n   2 | host.fail()\n"), "{report}");
        assert!(report.ends_with("\nhelp: try red") && !report.contains("sandbox"), "{report}");
    }
}

#[test]
fn errors_inside_the_library_blame_the_caller() {
    for (code, message) in [
        ("for _ in pairs(nil) do end", "bad argument #1 to 'pairs' (table expected, got nil)"),
        ("table.sort { {}, {} }", "attempt to compare two table values"),
        ("table.insert(nil, 1)", "bad argument #1 to 'insert' (table expected, got nil)"),
        ("return setmetatable(1, {})", "bad argument #1 to 'setmetatable' (table expected, got number)"),
        ("host.double {}", "bad argument #1: integer expected, got table"),
        ("error {}", "`error` was called with a table, not a message"),
        ("error('plain', 0)", "plain"),
    ] {
        assert_eq!(report_of(&format!("\n{code}")), format!("error: {message}\n  --> mod.lua:2\n   2 | {code}"));
    }
}

#[test]
fn pcall_catches_strings() {
    let (lua, sandbox) = with_host();
    let caught = |call| {
        let value = sandbox.eval(&lua, "mod.lua", &format!("return (select(2, {call}))")).unwrap();
        value.as_string().expect(call).to_string_lossy()
    };
    assert_eq!(caught("pcall(host.fail)"), "mod.lua:1: no such gem\nhelp: try red");
    assert!(caught("xpcall(host.fail, string.upper)").contains("NO SUCH GEM"));
    assert!(caught("coroutine.resume(coroutine.create(host.fail))").contains("no such gem"));
    assert_eq!(caught("pcall(table.sort, { {}, {} })"), "attempt to compare two table values");
}

#[test]
fn globals_are_errors_that_teach() {
    assert!(report_of("hots.fail()").ends_with("1 | hots.fail()\nhelp: did you mean `host`?"));
    assert!(report_of("count = 1").contains("help: write `local count`"));
    assert!(report_of("function helper() end").starts_with("error: cannot set the global `helper`\n  --> mod.lua:1"));
    assert!(report_of("host = {}").contains("`host` is built in"));
}

#[test]
fn a_long_traceback_is_trimmed() {
    let code = "local a, b\nfunction a(n) if n == 0 then error 'deep' end b(n) end\nfunction b(n) a(n - 1) end\na(99)";
    let traceback = fault_of(code).0.traceback;
    assert_eq!((traceback.len(), traceback[5].as_str(), traceback[7].as_str()), (8, "...", "mod.lua:4"));
}

#[test]
fn a_line_of_a_chunk_is_found_and_quoted() {
    let (lua, sandbox) = empty();
    sandbox.eval(&lua, "mod.lua", "\nreturn function()\nend").unwrap();
    let quoted = sandbox.quote(Fault::new("wrong").at(sandbox.site_in_chunk("mod.lua", 2)));
    assert_eq!(quoted.to_string(), "error: wrong\n  --> mod.lua:2\n   2 | return function()");
}

#[test]
fn a_fault_in_a_shipped_module_blames_the_mod_under_its_full_path() {
    let file = format!("{}/é {}.lua", "long folder ".repeat(8).trim(), "long name ".repeat(8).trim());
    let scratch = Scratch::with(&[
        ("scripts/tools.lua", "return { half = function(n)\n  return n / 2\nend }"),
        (&file, "local tools = require 'tools'\ntools.half(nil)"),
    ]);
    let fault = printed_by(&scratch.locate(&[&format!("./{file}")]).unwrap()).unwrap_err();
    let blamed = format!("{}:2", scratch.path(&file).display());
    assert_eq!(fault.0.site.unwrap().to_string(), blamed);
    assert_eq!(fault.0.source_line.unwrap(), "tools.half(nil)");
    assert_eq!(fault.0.traceback, ["scripts/tools.lua:2 in function 'half'".to_owned(), blamed]);
}

#[test]
fn a_syntax_error_in_a_shipped_module_is_not_blamed_on_the_mod() {
    let scratch = Scratch::with(&[("scripts/tools.lua", "\nlocal = 1"), ("mine.lua", "require 'tools'")]);
    let fault = printed_by(&scratch.locate(&["./mine.lua"]).unwrap()).unwrap_err();
    assert_eq!(fault.0.site.unwrap().to_string(), "scripts/tools.lua:2");
}

#[test]
fn common_slips_get_help() {
    for (code, ending) in [
        ("host.dobule(1)", "help: did you mean `host.double`?"),
        ("local _ = 1 + host.zzz.x", "help: `host` has only `call`, `double`, `fail`, `here`"),
        ("local _ = host.here + 1", "did you mean `host.here()`?"),
        ("local own = { host = {} } own.host.dobule()", "own.host.dobule()"),
        ("local n = 0 n += 1", "help: Lua has no `+=`: write `x = x + y`"),
        ("if 1 != 2 then end", "and `not` for \"not\""),
        ("print(“hello”)", "curly quotes, long dashes and unusual spaces"),
        ("\nif true then\n  print(1)\n", "  --> mod.lua:2\n   2 | if true then"),
    ] {
        assert!(report_of(code).ends_with(ending), "{}", report_of(code));
    }
}
