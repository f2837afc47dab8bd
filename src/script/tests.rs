//! The Lua boundary: what crosses it keeps its meaning, whatever a script does with it.

use super::Ruleset;
use crate::engine::{Move, Script, Start};
use crate::fault::Result;
use crate::files::Sources;
use crate::session::Driver;

fn load(script: &str) -> Ruleset {
    Ruleset::load_quietly(&Sources::inline("mod.lua", &format!("require 'plain' {script}"))).unwrap()
}

/// What `script` prints in a move that makes two matches: three reds and three greens.
fn two_matches(script: &str) -> Result<Vec<String>> {
    let start = Start { board: Some("RRGRGG/BYPOBY/YPOBYP".into()), refill: Some("PBYPOB".into()), ..Start::seeded(1) };
    let mut game = Driver::start(load(script), &start)?;
    game.script().set_quiet(false);
    game.resolve()?;
    assert!(game.play(&Move::parse(game.rules(), "swap 3,1 4,1")?)?);
    Ok(game.script().take_printed())
}

#[test]
fn a_clear_that_is_kept_keeps_its_own_fields() {
    let script = "local kept = {}
        rules.on('score', 'keep', function(clear) kept[#kept + 1] = clear end)
        rules.on('turn_end', 'tell', function()
          for _ = 1, 2e4 do local _ = {} end
          for _, it in ipairs(kept) do
            print(type(it), it.gem, it.wave, it.cells[1].x, #it.cells, it.shape[3].x, it.origin.x, it.source)
          end
        end)";
    assert_eq!(two_matches(script).unwrap(), ["table\tred\t1\t1\t3\t3\t3\tnil", "table\tgreen\t1\t4\t3\t6\t4\tnil"]);
}

#[test]
fn a_chain_of_handlers_gets_one_clear_with_one_list_of_cells() {
    let script = "local last
        rules.on('score', 'first', function(clear) last = clear end)
        rules.on('score', 'second', function(clear) print(last == clear, clear.cells == clear.cells) end)";
    assert_eq!(two_matches(script).unwrap(), ["true\ttrue"; 2]);
}

#[test]
fn copies_can_be_shown_and_gone_through() {
    let script = "rules.change('piece', 'gem', { on_clear = function(piece, hit)
          if piece.x > 1 then return end
          print(hit)
          for name, value in pairs(hit.source) do print(name, value) end
          print(pcall(pairs(piece), {}))
        end })";
    let printed = two_matches(script).unwrap();
    assert_eq!(
        printed[..4],
        ["hit { cause = match, source = source { x = 1, y = 1, gem = red } }", "x\t1", "y\t1", "gem\tred"]
    );
    assert_eq!(printed[4], "true\tx\t1", "the iterator knows its own piece");
}

#[test]
fn the_api_works_and_fails_in_a_coroutine_and_from_deep_calls() {
    let script = "rules.on('allow', 'ask', function() return board.get(1, 1) ~= nil end)
        rules.on('start', 'deep', function()
          print(coroutine.wrap(function() return #game.legal_moves() > 0, pcall(board.set, 9, 9, 'red') end)())
          local function deeper(n) if n == 0 then return #board.cells() end return deeper(n - 1) + 0 end
          print(deeper(5e4))
        end)";
    let printed = two_matches(script).unwrap();
    assert!(printed[0].starts_with("true\tfalse\tmod.lua:3: `board.set`: 9,9 is a hole"), "{printed:?}");
    assert_eq!(printed[1], "18");
}

#[test]
fn an_error_of_any_type_is_a_fault_with_its_line() {
    for thrown in ["board.get(1, 1)", "{}", "nil", "print", "7"] {
        let fault = two_matches(&format!("\nrules.on('start', 'bad', function() error({thrown}) end)")).unwrap_err();
        assert_eq!(fault.0.site.as_ref().map(|site| site.line), Some(2), "{fault}");
    }
}

#[test]
fn what_the_host_builds_counts_against_the_memory_limit() {
    let script = "local kept = {} for i = 1, 45 do kept[i] = ('x'):rep(1e6) .. i end
        rules.on('start', 'hoard', function() while true do kept = { kept, board.cells() } end end)";
    assert!(two_matches(script).unwrap_err().message().contains("too much memory"));
}

#[test]
fn state_may_nest_to_any_depth_and_declarations_to_their_limit() {
    let nest = |depth| format!("local t = {{}} for _ = 1, {depth} do t = {{ t }} end");
    let deep = load(&format!("{} rules.state('s', t)", nest(20_000)));
    let state = deep.capture_state().unwrap();
    deep.restore_state(&state).unwrap();
    assert_eq!((state.0.len(), deep.capture_state().unwrap() == state), (20_001, true));

    let level =
        |depth| Ruleset::load(&Sources::inline("mod.lua", &format!("{} rules.level(1, {{ data = t }})", nest(depth))));
    assert!(level(31).is_ok());
    assert!(level(32).err().unwrap().message().contains("nested more than 32 deep"));
}

#[test]
fn exactly_the_variables_that_changed_are_named() {
    let script = "local state = rules.state('s', { inner = {} })
        local inner, constant, count, deep, ring = state.inner, { 1, 2 }, 0, { a = { b = {} } }, {}
        ring.next = { next = ring }
        local hidden, pair = 0, { a = 1, b = 2 }
        local helpers = { bump = function() hidden = hidden + 1 end }
        rules.on('start', 'change', function()
          count, inner.n, state.n, deep.a.b[1], math.extra = count + #constant, 1, 1, ring and true, 1
          pair.a, pair.b = pair.b, pair.a
          helpers.bump()
        end)";
    let mut game = Driver::start(load(script), &Start::seeded(1)).unwrap();
    let (before, fingerprint) = (game.script().variables(), game.script().fingerprint());
    assert_eq!((&before, fingerprint), (&game.script().variables(), game.script().fingerprint()));
    game.resolve().unwrap();
    let after = game.script().variables();
    let changed: Vec<&str> = after.keys().filter(|&name| before[name] != after[name]).map(|name| &name[..]).collect();
    let locals = ["count", "deep", "hidden", "pair"].map(|name| format!("`{name}` in mod.lua"));
    assert_eq!(changed, [&locals[..], &["the global `math`".into()]].concat());
    assert_ne!(game.script().fingerprint().0, fingerprint.0);
}

#[test]
fn a_fingerprint_says_when_a_coroutine_may_hide_state() {
    let is_whole =
        |held| load(&format!("local held = {held} rules.on('start', 'a', function() return held end)")).fingerprint().1;
    assert_eq!(
        ["{ print }", "coroutine.create(print)", "{ coroutine.wrap(print) }"].map(is_whole),
        [true, false, false]
    );
}

#[test]
fn a_word_is_mentioned_only_where_play_can_reach_it() {
    let ruleset = load(
        "local HELD, unused = { 'held' }, 'idle'
        rules.piece('a', { hit_by = { 'listed' }, on_hit = function() return function() return HELD, 'inner' end end })
        rules.level(1, { data = { cause = 'levelled' } })",
    );
    let words = ["held", "inner", "levelled", "listed", "idle", "inn"];
    assert_eq!(words.map(|word| ruleset.mentions(word)), [true, true, true, false, false, false]);
}
