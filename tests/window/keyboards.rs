//! Keys mean the same in any layout. They are pressed by their codes, which name places on the keyboard.

use serde_json::json;

use crate::desktop::{Desktop, Game};

// Named as on a US keyboard.
const ONE: u8 = 10;
const TWO: u8 = 11;
const Q: u8 = 24;
const Y: u8 = 29;
const U: u8 = 30;
const A: u8 = 38;
const SEMICOLON: u8 = 47;
const M: u8 = 58;
const CONTROL: u8 = 37;

const NUM_LOCK: u8 = 77;
const KEYPAD_2: u8 = 88;
const KEYPAD_6: u8 = 85;
const KEYPAD_ENTER: u8 = 104;

/// Undo, and six buttons that each play the move of their number.
const BUTTONS: &str = "require 'plain'
rules.game { title = 'Keys', undo = true, board = 'RRGB/GBRG/BGYR', refill = false }
local items = {}
for _, name in ipairs { 'one', 'two', 'three', 'four', 'five', 'six' } do
  rules.move(name, { gesture = 'none', apply = function() game.add_score(1) end })
  items[#items + 1] = { button = name, move = name }
end
rules.on('hud', 'buttons', function() return items end)";

fn start<'a>(desktop: &'a Desktop, layout: &str) -> Game<'a> {
    desktop.write("keys.lua", BUTTONS);
    let mut game = desktop.launch("play keys.lua --trace");
    game.ready();
    // The server takes on the layout of xdotool's keyboard at its first key, so that comes before any is set.
    game.keys("Shift_L");
    desktop.tool("setxkbmap", layout).expect("a layout that the server knows");
    game
}

fn tap(game: &Game, code: u8) {
    game.keys(&code.to_string());
}

fn tap_with_control(game: &Game, code: u8) {
    game.keys(&format!("{CONTROL}+{code}"));
}

#[track_caller]
fn assert_muted(desktop: &Desktop) {
    let settings = std::fs::read_to_string(desktop.path("home/settings.dat")).unwrap();
    assert!(settings.replace(' ', "").contains("\"muted\":true"), "{settings}");
}

/// A digit, U, M and Ctrl+Q. In a layout with Latin letters, the US places of those that it has moved do nothing.
#[track_caller]
fn assert_commands_work(desktop: &Desktop, mut game: Game, m: u8, q: u8) {
    if q != Q {
        tap_with_control(&game, Q);
    }
    if m != M {
        tap(&game, M);
    }
    tap(&game, ONE);
    game.ready();
    tap(&game, TWO);
    assert_eq!(game.ready()["moves"], json!(["one", "two"]));
    tap(&game, U);
    assert_eq!(game.ready()["moves"], json!(["one"]));
    tap(&game, m);
    tap_with_control(&game, q);
    assert!(game.ended().success());
    assert_muted(desktop);
}

#[test]
#[ignore = "needs Xvfb"]
fn azerty_has_its_number_row_and_its_own_letters() {
    let desktop = Desktop::start();
    assert_commands_work(&desktop, start(&desktop, "fr"), SEMICOLON, A);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_layout_with_no_latin_letters_or_no_digits_has_them_where_a_us_keyboard_does() {
    // Greek has a Latin sign in Q's place, and Lithuanian has letters in its number row.
    for layout in ["ru", "gr", "lt"] {
        let desktop = Desktop::start();
        assert_commands_work(&desktop, start(&desktop, layout), M, Q);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_layout_with_no_latin_letters_borrows_those_of_the_players_other_layout() {
    let desktop = Desktop::start();
    assert_commands_work(&desktop, start(&desktop, "ru,fr"), SEMICOLON, A);
}

#[test]
#[ignore = "needs Xvfb"]
fn letters_follow_a_switch_to_the_second_layout() {
    let desktop = Desktop::start();
    let mut game = start(&desktop, "us,de");
    tap(&game, ONE);
    game.ready();
    // xdotool sets the layout for each key, to one that has the symbol. This is on the German Z, which is the US Y.
    game.keys("leftarrow");
    assert_eq!(game.ready()["moves"], json!([]));
    tap(&game, Y);
    assert_eq!(game.ready()["moves"], json!(["one"]));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keypad_is_arrows_without_num_lock_and_digits_with_it() {
    let desktop = Desktop::start();
    let mut game = start(&desktop, "us");
    for code in [KEYPAD_6, KEYPAD_6, KEYPAD_ENTER, KEYPAD_2] {
        tap(&game, code);
    }
    assert_eq!(game.ready()["moves"], json!(["swap 3,1 3,2"]));
    tap(&game, NUM_LOCK);
    tap(&game, KEYPAD_6);
    assert_eq!(game.ready()["moves"], json!(["swap 3,1 3,2", "six"]));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_arrow_repeats_and_a_held_button_does_not() {
    let desktop = Desktop::start();
    let mut game = start(&desktop, "us");
    // Held for well past the server's delay, however slow the game is.
    game.act(&format!("keydown {ONE} sleep 2 keyup {ONE}"));
    game.ready();
    game.act("keydown Right sleep 2 keyup Right");
    game.keys("Left space Down");
    assert_eq!(game.ready()["moves"], json!(["one", "swap 3,1 3,2"]));
}
