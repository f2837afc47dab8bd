//! Every script ends, and honest ones are not stopped.

use mlua::{Function, Lua};

use super::{Sandbox, empty, value_of};
use crate::budget::{MOST_WORK, Stop};

/// A sandbox for what only the clock can stop. Its backstop is shorter than the game's, to keep the tests quick.
fn timed() -> (Lua, Sandbox) {
    let (lua, sandbox) = empty();
    sandbox.0.meter.budget.backstop.set(Some(std::time::Duration::from_millis(300)));
    (lua, sandbox)
}

#[test]
fn every_runaway_is_stopped_at_its_line_and_lua_still_works() {
    let cases = include_str!("../../../../tests/data/runaways.txt").lines().filter_map(|line| line.split_once(" | "));
    let mut wrong = Vec::new();
    for (words, code) in cases.filter(|(words, _)| !words.starts_with('#')) {
        let (lua, sandbox) = if words == "too long" { timed() } else { empty() };
        let handler = sandbox.eval(&lua, "mod.lua", &format!("return function()\n{code}\nend")).unwrap();
        // Most of the budget is spent beforehand, to keep the test short.
        sandbox.charge(if words == "too long" { MOST_WORK - 2_000_000 } else { 0 }).unwrap();
        let fault = sandbox.fault(lua.unpack::<Function>(handler).unwrap().call::<()>(()).expect_err(code));
        let site = fault.0.site.as_ref().map(ToString::to_string);
        if !fault.message().contains(words) || site.as_deref() != Some("mod.lua:2") {
            wrong.push(format!("{code}\n{fault}"));
        }
        let after = sandbox.eval(&lua, "after.lua", "local t = {} for i = 1, 1e4 do t[i] = { i } end return #t");
        assert_eq!(after.map(|count| count.as_integer()), Ok(Some(10_000)), "{code}");
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn what_is_stopped_with_no_line_still_names_its_file() {
    let slow = format!("local a if a then {} end", "elseif a then ".repeat(250_000));
    let deep = format!("return {}{}", "{".repeat(10_000), "}".repeat(10_000));
    let calls_itself = "local t = {} setmetatable(t, t) t.__call = t t()".to_owned();
    for code in [slow, deep, calls_itself] {
        let (lua, sandbox) = timed();
        let report = sandbox.eval(&lua, "mod.lua", &code).unwrap_err().to_string();
        assert!(report.contains("mod.lua") && report.len() < 1_000, "{report}");
    }
}

#[test]
fn a_budget_lasts_through_pauses_until_it_is_armed() {
    let (_lua, sandbox) = empty();
    sandbox.arm();
    sandbox.charge(MOST_WORK - 10).unwrap();
    sandbox.meter().budget.resume();
    assert!(sandbox.charge(5_000).is_err());
    assert!(sandbox.charge(0).is_err());
    sandbox.arm();
    assert!(sandbox.charge(MOST_WORK - 10).is_ok());
}

#[test]
fn work_for_show_neither_spends_nor_stops_the_budget_and_has_a_limit_of_its_own() {
    let (_lua, sandbox) = empty();
    sandbox.arm();
    sandbox.charge(MOST_WORK / 2).unwrap();
    assert!(sandbox.meter().budget.for_show(|| sandbox.charge(MOST_WORK - 10)).is_ok());
    assert!(sandbox.meter().budget.for_show(|| sandbox.charge(5_000)).is_err());
    assert!(sandbox.charge(MOST_WORK / 2 - 10).is_ok());
    assert!(sandbox.charge(5_000).is_err());
}

#[test]
fn waiting_for_the_processor_costs_nothing() {
    let (_lua, sandbox) = timed();
    for _ in 0..8 {
        sandbox.charge(20_000).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    assert!(sandbox.charge(20_000).is_ok());
}

#[test]
fn the_clock_stops_what_the_count_does_not() {
    let (_lua, sandbox) = timed();
    let budget = &sandbox.0.meter.budget;
    while budget.poll().is_ok() {}
    assert_eq!(budget.stopped(), Some(Stop::TooSlow));
}

#[test]
fn memory_that_runs_out_under_the_hosts_own_hands_is_an_error() {
    let ((lua, _sandbox), text) = (empty(), vec![b'x'; 4 << 20]);
    let strings: mlua::Result<Vec<_>> = (0..100).map(|_| lua.create_string(&text)).collect();
    assert!(matches!(strings, Err(mlua::Error::MemoryError(_))));
}

#[test]
fn garbage_that_has_finalisers_does_not_gather() {
    let (lua, sandbox) = empty();
    let peak_of = |copies| {
        let used = (0..copies).map(|_| lua.create_any_userdata([0u8; 32]).map(|_| sandbox.0.meter.used()).unwrap());
        used.max().unwrap()
    };
    let (early, late) = (peak_of(20_000), peak_of(200_000));
    assert!(late < early + early / 4, "{early} bytes, and later {late}");
}

#[test]
fn heavy_honest_work_fits() {
    assert_eq!(value_of::<i64>("local n = 0 for i = 1, 3e6 do n = n + i % 2 end return n"), 1_500_000);
    assert_eq!(
        value_of::<i64>("local n = 0 for _ in ('word '):rep(1e5):gmatch '%a+' do n = n + 1 end return n"),
        100_000
    );
    assert_eq!(value_of::<i64>("return #('ab'):rep(1e6):upper():gsub('A', '')"), 1_000_000);
    assert_eq!(value_of::<i64>("local t = {} for i = 1, 2e4 do t[i] = -i end table.sort(t) return t[1]"), -20_000);
    let garbage = "local n = 0 for i = 1, 1500 do n = n + #(('x'):rep(100):rep(1000) .. '') end return n";
    assert_eq!(value_of::<i64>(garbage), 150_000_000);
    let walk = "local t, n = {}, 0 for i = 1, 2e4 do t['k' .. i] = 1 end for _ in next, t do n = n + 1 end return n";
    assert_eq!(value_of::<i64>(walk), 20_000);
    let depth = "local function depth(n) return n == 0 and 0 or 1 + depth(n - 1) end return depth(5e4)";
    assert_eq!(value_of::<i64>(depth), 50_000);
}
