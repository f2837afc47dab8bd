//! Ordinary Lua works as ever, and nothing differs from run to run.

use std::cell::Cell;

use super::{empty, fault_of, value_of};

/// Each gives the same text here as in stock Lua.
const ORDINARY: &[&str] = &[
    "('hello world'):find('o w'), ('a.b'):find('.', 1, true), ('abc'):find('b', -2), ('abc'):find('', 10)",
    "('key = 12'):match('^(%w+)%s*=%s*(%d+)$'), string.match(1234, 3), ('abc'):match('()c', math.mininteger)",
    "('a b'):gsub('%w', { a = 1 }), ('a b'):gsub('%w', string.upper, 1), ('abc'):gsub('', '-')",
    "('a'):gsub('.', setmetatable({}, { __index = function(_, k) return k .. k end }))",
    "pcall(string.find, 'a', '[a') or select(2, pcall(string.find, 'a', '[a'))",
    "('%5.2f %% %-3s|%d %q'):format(1.5, true, 3, 'a'), ('ab'):rep(2, ','), (''):rep(3), ('x'):rep(-1)",
    "('%s'):format(setmetatable({}, { __tostring = function() return 'mine' end })), tostring(nil), tostring(1e100)",
    "table.concat(table.move({ 1, 2, 3 }, 1, 3, 2), ','), table.remove({}), table.remove({ 1, 2 }, 1)",
    "table.unpack({ 1, 2 }, 2, 3)",
    "(function() local t = setmetatable({ 1, 2 }, {}) table.insert(t, 1, 0) table.insert(t, 3) \
     return table.move(t, 1, 3, 2, t) == t, table.remove(t, 1), table.concat(t), table.unpack(t) end)()",
    "table.concat(setmetatable({}, { __len = function() return 3 end, __index = function(_, i) return i end }))",
    "pcall(function(...) return ... end, 1, nil, 3)",
    "select(2, pcall(error, { code = 7 })).code, select('#', pcall(error)), pcall(error, 'plain', 0)",
    "xpcall(function(a) error(a, 0) end, function(e) return e .. '!' end, 'x')",
    "(function() local f = coroutine.wrap(function(a) return pcall(function() return coroutine.yield(a + 1) end) end) \
     return f(1), f('back') end)()",
    "(function() local c = coroutine.create(function() error('x', 0) end) local ok, e = coroutine.resume(c) \
     return ok, e, coroutine.status(c), coroutine.resume(c) end)()",
    "(function() local n = 0 do local _ <close> = setmetatable({}, { __close = function() n = 1 end }) end \
     return n end)()",
    "(function() for k, v in pairs(setmetatable({}, { __pairs = function() return ipairs { 5 } end })) do \
     return k, v end end)()",
    "(function() local t = { a = 1, b = 2, 3 } for k in pairs(t) do t[k] = nil end return next(t) end)()",
    "(function() local t = { a = 1, b = 2, 3 } for k in next, t do t[k] = nil end return next(t) end)()",
    "load('return 1 + ...')(2), load('return x', 'n', 't', { x = 4 })(), (load('(')), utf8.len('é'), 7 // 2",
    "(function() function string.shout(s) return s .. '!' end return ('a'):shout() end)()",
    "select(2, pcall(pcall)):match '%(.*', select(2, pcall(xpcall, print)):match '%(.*', pcall(nil)",
    "select('#', pcall(function() end)), xpcall(function(...) return ... end, error, 1, nil, 3)",
    "(function() local f = coroutine.wrap(function() return xpcall(function() coroutine.yield(1) error('x', 0) end, \
     string.upper) end) return f(), f() end)()",
    "rawget(_G, 'print') == print, rawget(_G, 'nothing'), rawget(_G, '_G') == _G, rawget({ 1 }, 1, 2), rawget({}, nil)",
    "(function() rawset(_G, 'mine', 1) local seen = {} for name, value in pairs(_G) do seen[name] = value end \
     return mine, rawget(_G, 'mine'), seen.mine, seen.string == string, seen.pcall == pcall end)()",
    "(function() local n = 0 for _ in pairs(_G) do n = n + 1 end for _ in next, _G do n = n - 1 end \
     return n, next(_G) ~= nil end)()",
    "require 'utf8' == utf8, require 'string' == string, require 'table' == table, require 'math' == math, \
     require 'coroutine' == coroutine, require '_G' == _G",
    "(function() getmetatable('').__mod = string.format return '<%d>' % 5, getmetatable('a').__mod == string.format end)()",
    "(function() local meta = getmetatable '' local methods = meta.__index meta.__call = string.sub \
     function meta.__index(s, k) return methods[k] or methods.sub(s, k, k) end \
     return ('abc')[2], ('abc')(2, 3), ('abc'):upper(), '1' + 2 end)()",
    "(function() local meta, names = getmetatable '', {} meta.__unm, meta.__shl = nil, print \
     for name in pairs(meta) do names[#names + 1] = name end table.sort(names) \
     return table.concat(names), rawget(meta, '__index') == string, (pcall(function() return -'1' end)) end)()",
    "(function() local t = { 3, 1, 2 } table.sort(t, function(a, b) return a > b end) return table.unpack(t) end)()",
];

#[test]
fn ordinary_lua_gives_stock_results() {
    for values in ORDINARY {
        let code = format!(
            "local t = table.pack({values}) for i = 1, t.n do t[i] = tostring(t[i]) end return table.concat(t, '|')"
        );
        assert_eq!(value_of::<String>(&code), mlua::Lua::new().load(&code).eval::<String>().unwrap(), "{values}");
    }
}

#[test]
fn each_level_of_error_blames_the_line_that_it_does_in_stock_lua() {
    for (catch, level) in ["pcall(inner)", "xpcall(inner, tostring)", "pcall(pcall, inner)"]
        .into_iter()
        .flat_map(|catch| (0..=5).map(move |level| (catch, level)))
    {
        let code = format!(
            "local function fail() error('x', {level}) end
             local function inner() fail() end
             local function catcher() return {catch} end
             local results = {{ catcher() }}
             return results[#results]"
        );
        let stock: String = mlua::Lua::new().load(&code).set_name("@mod.lua").eval().unwrap();
        assert_eq!(value_of::<String>(&code), stock, "level {level} under {catch}");
    }
}

#[test]
fn strings_cannot_be_given_a_tostring_or_a_length() {
    let code = "local meta = getmetatable ''
                meta.__tostring, meta.__len, meta.__metatable = error, error, false
                return tostring 'a' == 'a' and getmetatable '' == meta and select(2, pcall(table.concat, 'a'))";
    assert!(value_of::<String>(code).contains("table expected, got string"));
}

#[test]
fn keys_come_in_one_order_however_the_table_was_built() {
    let code = "
        local first, second, third = {}, function() end, coroutine.create(print)
        local keys = { 1, 2, 10, -3, 0, 0.5, '', 'B', 'a', 'ab', false, true, first, second, third }
        for step = 1, #keys do
          local t = {}
          for i = 1, 200 do t['filler' .. i * step] = 0 end
          for i = 1, #keys do local at = (i * 7 + step) % #keys + 1 t[keys[at]] = at end
          for i = 1, 200 do t['filler' .. i * step] = nil end
          local by_pairs, by_next = {}, {}
          for _, at in pairs(t) do by_pairs[#by_pairs + 1] = at end
          for _, at in next, t do by_next[#by_next + 1] = at end
          assert(table.concat(by_pairs, ' ') == '1 2 3 4 5 6 7 8 9 10 11 12 13 14 15', table.concat(by_pairs, ' '))
          assert(table.concat(by_next, ' ') == table.concat(by_pairs, ' '))
        end
        local cells, set, last = {}, {}, 0
        for i = 1, 5000 do local _ = { {}, {} } cells[i] = { i } set[cells[i]] = true end
        for cell in pairs(set) do assert(cell[1] == last + 1) last = cell[1] end
        return last";
    assert_eq!(value_of::<i64>(code), 5_000);
}

#[test]
fn next_sees_keys_that_were_added_between_moves() {
    let (lua, sandbox) = empty();
    let code = "local t, key = { a = 1, b = 1, d = 1 }
                return function() key = next(t, key) t.c = key == 'b' or nil return key end";
    let step: mlua::Function = lua.unpack(sandbox.eval(&lua, "mod.lua", code).unwrap()).unwrap();
    let keys = [(); 3].map(|()| {
        sandbox.arm();
        step.call::<String>(()).unwrap()
    });
    assert_eq!(keys, ["a", "b", "c"]);
}

#[test]
fn sort_is_stable_at_every_length() {
    let code = "
        for count = 0, 70 do
          local t = {}
          for i = 1, count do t[i] = { key = i * i % 5, place = i } end
          table.sort(t, function(a, b) return a.key < b.key end)
          for i = 2, count do
            local a, b = t[i - 1], t[i]
            if a.key > b.key or a.key == b.key and a.place >= b.place then return false end
          end
        end
        return true";
    assert!(value_of::<bool>(code));
}

#[test]
fn no_address_shows() {
    let code = "local t = {}
                return ('%d%% %s %s %s '):format(1, t, print, t) .. tostring(setmetatable({}, { __name = 'Gem' }))";
    assert_eq!(value_of::<String>(code), "1% table: #1 function: #2 table: #1 Gem: #3");
    assert!(fault_of("local _ = ('%p'):format({})").message().contains("'%p' is not available"));
}

#[test]
fn the_collector_cannot_be_watched() {
    let code = "local weak = setmetatable({ {} }, { __mode = 'v' }) for _ = 1, 1e5 do local _ = {} end
                return #weak + collectgarbage 'count'";
    assert_eq!(value_of::<i64>(code), 1);
}

#[test]
fn random_takes_one_number_from_the_stream_a_call() {
    let (lua, sandbox) = empty();
    let draws = Cell::new(0u64);
    sandbox.set_random(move || Ok(draws.replace(draws.get() + 1).wrapping_mul(0x4000_0000_0000_0000)));
    let code =
        "math.randomseed(5) local r = math.random return table.concat({ r(6), r(), r(-10, 10.0), r(4), r(0) }, ' ')";
    let drawn: String = lua.unpack(sandbox.eval(&lua, "mod.lua", code).unwrap()).unwrap();
    assert_eq!(drawn, format!("1 0.25 0 4 {}", i64::MIN));
    for (call, words) in [("2, 1", "interval is empty"), ("1.5", "integer"), ("{}", "got table"), ("", "being played")]
    {
        assert!(fault_of(&format!("math.random({call})")).message().contains(words), "{call}");
    }
}

#[test]
fn nothing_outside_the_game_is_in_reach() {
    for name in ["io", "os", "debug", "package", "dofile", "loadfile", "warn"] {
        for way in ["NAME", "_G.NAME", "rawget(_G, 'NAME')", "load('return NAME')()"] {
            assert!(value_of::<bool>(&format!("return {} == nil", way.replace("NAME", name))), "{name} as {way}");
        }
        for code in ["NAME()", "NAME.open()", "_G.NAME.open()", "load('NAME.open()')()"] {
            let report = fault_of(&code.replace("NAME", name)).to_string();
            assert!(report.contains(&format!("help: `{name}` is not available to mods")), "{report}");
        }
        assert!(fault_of(&format!("require '{name}'")).message().contains("cannot find the module"));
    }
    assert!(value_of::<bool>("return string.dump == nil and getmetatable(_G) == false"));
    assert!(value_of::<String>(r"return select(2, load('\27Lua', 'x', 'b'))").contains("binary chunk"));
    let report = fault_of("\x1bLuaT\0").to_string();
    assert!(report.contains("mod.lua") && report.contains("not bytecode"), "{report}");
}
