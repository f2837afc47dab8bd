//! Whatever scripts return.

use std::collections::BTreeSet;

use super::*;
use crate::engine::{Report, Start};
use crate::files;
use crate::script::Ruleset;
use crate::session::Driver;
use crate::ui::game::{ItemControls, ItemId, SceneView, screen};
use crate::view::{Fonts, Scene};

const WINDOWS: [(u16, u16); 5] = [(640, 480), (480, 640), (1280, 800), (3840, 2160), (1080, 1920)];

/// Trees of every sort of item, from the game's own random numbers.
const ANY_TREE: &str = "
local function words() return ('Wolves by the forge, Donaudampfschifffahrt. '):rep(7):sub(1, ({ 0, 3, 12, 40, 300 })[math.random(5)]) end
local function tree(depth, on_card)
  local sort, size = math.random(depth < 4 and 10 or 6), math.random() ^ 3 * 11 + 0.25
  local function several(card)
    local items = {}
    for index = 1, math.random(0, 4) do items[index] = tree(depth + 1, on_card or card) end
    return items
  end
  if sort == 1 then return { label = words(), value = math.random(2) == 1 and words() or nil, icon = 'red' } end
  if sort == 2 then return { bar = words(), have = 1e15, need = 2 } end
  if sort == 3 and not on_card then return { button = words(), detail = words(), count = 3, move = 'go' } end
  if sort <= 4 then return { text = words(), style = ({ 'body', 'title', 'heading', 'small' })[math.random(4)] } end
  if sort == 5 then return { picture = 'blue', size = size } end
  if sort == 6 then return { board = 'RRG/G#B', size = size } end
  if sort == 7 then return { row = several() } end
  if sort == 8 then return { column = several() } end
  if sort == 9 then return { grid = several(), columns = math.random(16) } end
  return { card = several(true), move = not on_card and 'go' or nil }
end
local s = rules.state('s', { items = {} })
rules.on('start', 'trees', function() for index = 1, 6 do s.items[index] = tree(1) end end)
local function items() return s.items end";

fn report_of(sources: &Sources, seed: u64) -> Report {
    let mut game = Driver::start(Ruleset::load(sources).unwrap(), &Start::seeded(seed)).unwrap();
    game.resolve().unwrap();
    let report = game.report();
    assert_eq!(report.panel_fault, None);
    report
}

/// A screen with what the script's function `items` returns, and then a button.
fn screen_of(script: &str, seed: u64) -> (Desk<ItemId>, Vec<ItemId>) {
    let script = format!(
        "require 'plain' rules.move('go', {{ gesture = 'none', apply = function() end }})
        {script}
        rules.screen('it', {{ title = 'It', draw = function()
          local all = {{ table.unpack(items()) }}
          all[#all + 1] = {{ button = 'Leave', move = 'go' }}
          return all
        end }})
        rules.on('start', 'show', function() game.show('it') end)"
    );
    let Report { screen: open, world, .. } = report_of(&Sources::inline("test", &script), seed);
    let open = open.unwrap();
    let enabled = ItemId::enabled_in(&open.items).collect();
    (
        Desk::new(move |page| {
            screen(page, &open, world.rules(), Some(&ItemControls::new(|id| id)), None);
        }),
        enabled,
    )
}

fn overlap(a: Rect, b: Rect) -> bool {
    !a.inset(0.6).intersect(b.inset(0.6)).is_empty()
}

#[test]
fn no_text_of_any_tree_is_cut_off_or_leaves_the_window() {
    for seed in 0..12 {
        let (mut desk, _) = screen_of(ANY_TREE, seed);
        for window in WINDOWS {
            desk.resize(window);
            for (text, rect) in desk.look() {
                assert!(rect.x >= 0.0 && rect.right() <= desk.window.w, "{seed} in {window:?}: `{text}` at {rect:?}");
            }
            assert!(desk.place_of("It").is_some_and(|title| title.y >= 0.0));
        }
        for window in [(1, 1), (640, 480)] {
            desk.resize(window);
            desk.draw();
        }
        while desk.key(Command::NextPage) != Reaction::Nothing {
            let drawn = Fonts::drawn_by(|| drop(desk.draw()));
            assert_eq!(drawn.iter().find(|(_, is_cut)| *is_cut), None, "{seed}");
        }
    }
}

#[test]
fn tab_comes_to_every_button_of_any_tree_and_enter_then_presses_it() {
    for seed in 0..12 {
        let (mut desk, enabled) = screen_of(ANY_TREE, seed);
        for &id in enabled.iter().cycle().skip(1).take(enabled.len()) {
            desk.key(Command::NextControl);
            assert_eq!(desk.key(Command::Confirm), Reaction::Act(id), "{seed}");
        }
    }
}

#[test]
fn one_card_or_a_hundred_are_legible_apart_and_in_reach_of_the_arrows() {
    for count in [1, 4, 100] {
        let script = format!(
            "local function items()
              local cards = {{}}
              for n = 1, {count} do
                cards[n] = {{ card = {{ {{ picture = 'red' }}, {{ text = 'Charm ' .. n }}, {{ text = ('long '):rep(n % 9) }} }}, move = 'go' }}
              end
              return cards
            end"
        );
        let (mut desk, enabled) = screen_of(&script, 1);
        for window in WINDOWS {
            desk.resize(window);
            let words = desk.look();
            for (index, (text, rect)) in words.iter().enumerate().filter(|(_, (text, _))| text.starts_with("Charm")) {
                assert!(rect.h >= 11.0 && !words[..index].iter().any(|(_, other)| overlap(*rect, *other)), "{text}");
            }
            let mut reached = BTreeSet::new();
            for way in [RIGHT, LEFT].into_iter().cycle().take(100) {
                for key in [way; 8].into_iter().chain([DOWN]) {
                    reached.insert(enabled.iter().position(|id| Some(id) == desk.focus.focused()));
                    desk.key(key);
                }
                if reached.len() >= count {
                    break;
                }
            }
            for _ in 0..3 {
                desk.key(DOWN);
                reached.insert(enabled.iter().position(|id| Some(id) == desk.focus.focused()));
            }
            assert_eq!(reached.len(), count + 1, "{window:?}");
        }
    }
}

#[test]
fn a_grid_keeps_its_columns_where_they_fit_and_else_loses_some() {
    let columns = |text: &str, window| {
        let script = format!(
            "local function items()
              local days = {{}}
              for day = 1, 28 do days[day] = {{ card = {{ {{ text = '{text}' }} }} }} end
              return {{ {{ grid = days, columns = 7 }} }}
            end"
        );
        let (mut desk, _) = screen_of(&script, 1);
        desk.resize(window);
        let days = desk.look().into_iter().filter(|(words, _)| words == text);
        days.map(|(_, rect)| rect.x as i32).collect::<BTreeSet<_>>().len()
    };
    assert_eq!(WINDOWS.map(|window| columns("28", window)), [7; 5]);
    assert_eq!(columns("The day on which the wolves came", (480, 640)), 4);
}

#[test]
fn the_panels_of_the_shipped_rules_show_all_their_text_apart_and_off_the_board() {
    let listed = files::shipped_mods().into_iter().chain(files::examples()).filter(|listed| listed.name != "menu");
    for listed in listed {
        let report = report_of(&Sources::locate(&[listed.spec]).unwrap(), 1);
        let is_over = report.items.iter().any(|item| item.place == crate::engine::Place::Over);
        let still = Scene::at_rest(&report);
        let mut scene = Scene::at_rest(&report);
        let mut desk = Desk::<()>::new(move |page| SceneView::default().show(page, &mut scene, None, None));
        for window in WINDOWS {
            desk.resize(window);
            let words = desk.look();
            let board = still.layout(desk.window).board;
            for phrase in crate::engine::Item::all(&report.items).flat_map(|item| item.phrases()) {
                let said = desk.toolkit.kit.say(phrase);
                assert!(said.is_empty() || words.iter().any(|(text, _)| *text == said), "{said} in {window:?}");
            }
            for (text, rect) in words {
                let is_clear = is_over || !overlap(rect, board);
                assert!(rect.h >= 8.0 && is_clear, "{}: `{text}` at {rect:?} in {window:?}", listed.name);
            }
        }
    }
}
