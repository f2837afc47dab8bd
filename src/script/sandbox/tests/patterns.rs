//! The rehearsal must search as Lua does, or a pattern could be cheap for one and endless for the other.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::super::budget::Budget;
use super::super::pattern::{PatternSearch, rehearse};

#[test]
fn the_rehearsal_finds_what_lua_finds() {
    const ITEMS: &str = "a a b . . * * + - ? ( ) ( ) () %1 %2 %a %A %d %s %z %b() %bab %f[a] %f[^b] [ab] [^a] \
                         [a-c] [%a] []] [^]] [a-] [ ] % ^ $ %( %- %b %f";
    let items: Vec<&str> = ITEMS.split_whitespace().collect();
    let letters = ["a", "a", "b", "c", "(", ")", " ", "1", "]", "-", "^", "%", "\0"];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut made_of = |parts: &[&str], most: u64| -> String {
        (0..random.next_u64() % most).map(|_| parts[random.next_u64() as usize % parts.len()]).collect()
    };
    let lua = mlua::Lua::new();
    let stock = "local s, p = ... return select(2, s:gsub(p, '')), (select(2, s:find(p)))";
    let stock = lua.load(stock).into_function().unwrap();
    let budget = Budget::default();
    let mut matched = 0;
    for _ in 0..60_000 {
        let text = made_of(&letters, 10);
        let pattern = made_of(&items, 7);
        budget.arm();
        let search = |most_matches| {
            let search = PatternSearch { from: 0, most_matches, can_anchor: true };
            rehearse(&budget, text.as_bytes(), pattern.as_bytes(), &search).unwrap()
        };
        let ours = (search(u64::MAX).matches, search(1).end);
        // Without any of these `find` does a plain search.
        let is_pattern = pattern.contains(|letter| "^$*+?.([%-".contains(letter));
        if let (true, Ok(theirs)) = (is_pattern, stock.call::<(u64, Option<usize>)>((&*text, &*pattern))) {
            assert_eq!(ours, theirs, "{text:?} {pattern:?}");
            matched += usize::from(theirs.0 > 0);
        }
    }
    assert!(matched > 3_000, "{matched}");
}
