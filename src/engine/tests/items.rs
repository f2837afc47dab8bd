//! What an item may do where, and the limits of a tree.

use super::*;
use crate::engine::{Action, Item, ItemKind, Place};
use crate::fault::Result;

/// What a `hud` handler with this body gives.
fn hud(body: &str) -> Result<Vec<Item>> {
    rested(&format!("require 'plain' rules.on('hud', 'test', function() {body} end)"), &Start::seeded(1)).hud()
}

/// What a screen with these fields and items gives.
fn screen(fields: &str, items: &str) -> Result<Vec<Item>> {
    let script = format!("require 'plain' rules.screen('s', {{ draw = function() return {items} end, {fields} }})");
    let mut game = rested(&script, &Start::seeded(1));
    let id = game.rules().find_screen("s")?;
    Ok(game.draw(id)?.items)
}

#[track_caller]
fn assert_refused(items: Result<Vec<Item>>, wanted: &str) {
    let fault = items.unwrap_err().to_string();
    assert!(fault.contains(wanted) && fault.contains("test.lua:1"), "{fault}");
}

#[test]
fn each_limit_is_met_exactly_and_named_when_it_is_passed() {
    let many = |count: usize, item: &str| {
        hud(&format!("local all = {{}} for n = 1, {count} do all[n] = {item} end return {{ {{ grid = all }} }}"))
    };
    let limits = [
        (999, "{ text = '' }", "item 1000 (text \"\"): with this there are more than 1000 items"),
        (100, "{ text = ('é'):rep(300) }", "more than 30000 characters"),
        (64, "{ board = ('R'):rep(32) }", "more than 2048 cells"),
    ];
    for (most, item, wanted) in limits {
        assert_eq!(Item::all(&many(most, item).unwrap()).count(), most + 1);
        assert_refused(many(most + 1, item), wanted);
    }
    let deep =
        |depth| hud(&format!("local all = {{}} for _ = 1, {depth} do all = {{ {{ row = all }} }} end return all"));
    assert_eq!(Item::all(&deep(8).unwrap()).count(), 8);
    assert_refused(deep(9), "more than 8 deep");
    assert_refused(hud("local ring = {} ring.row = { ring } return { ring }"), "holds itself");
}

#[test]
fn an_item_is_refused_where_it_could_not_work() {
    assert_refused(hud("return { { row = { { text = 'a', place = 'above' } } } }"), "only a top item of `hud`");
    assert_refused(hud("return { { button = 'a', start = {} } }"), "only an item of a menu page");
    assert_refused(hud("return { { card = { { button = 'a', move = 'swap' } }, move = 'swap' } }"), "inside it");
    assert_refused(hud("return { { txet = 'a' } }"), "did you mean `text`?");
    assert_refused(hud("return { { row = { text = 'a' } } }"), "must be a list");
    assert_refused(hud("return { { board = 'RG/B' } }"), "all of one length");
    assert_refused(hud("return { { picture = 'icons/none.svg' } }"), "icons/none.svg");
    assert_refused(screen("", "{ { text = 'a', place = 'side' } }"), "only a top item of `hud`");
    assert_refused(screen("", "{ { button = 'a', move = 'swap' } }"), "takes two cells");
    assert_refused(screen("", "{ { button = 'a', move = 'wait 5' } }"), "no time passes");
    assert_refused(screen("", "{ nil, { text = 'a' } }"), "item 1 of a list is nil");
    assert_refused(screen("", "{ text = 'a' }"), "another pair of braces");
    assert_refused(screen("menu = 'M'", "{ { button = 'a', move = 'swap 1,1 1,2' } }"), "no `move` to play");
    assert_refused(screen("menu = 'M'", "{ { button = 'a', start = { date = '2026-02-30' } } }"), "is not a day");
}

#[test]
fn a_press_says_what_it_does() {
    let items = hud("return { { card = {}, move = 'swap', place = 'below' }, { button = '', move = 'swap 1,1 1,2' } }");
    let [card, button] = &items.unwrap()[..] else { panic!("two items") };
    assert!(matches!(card.press().unwrap().action, Action::Arm(_)) && card.place == Place::Below);
    assert!(card.playable().is_none() && button.playable().is_some());

    let day = screen("menu = 'M'", "{ { text = 25, tip = 'Missed', start = { date = '2026-12-25' } } }").unwrap();
    assert_eq!(day[0].press().unwrap().action, Action::Start { level: None, date: "2026-12-25".parse().ok() });
    assert!(day[0].tip.is_some() && matches!(day[0].children(), [Item { kind: ItemKind::Text { .. }, .. }]));
}
