//! The window, which Wine shows on X11.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::desktop::{Desktop, Game, Process, eventually};
use crate::wine::{Wine, shipped, text_of};

/// A move for a click on any cell, undo, and a screen with more buttons than fit.
const TOYS: &str = "require 'plain'
rules.game { title = 'Toys', undo = true }
rules.move('tap', { gesture = 'tap', apply = function() game.add_score(1) end })
local rows = {}
for row = 1, 60 do
  rules.move('row' .. row, { gesture = 'none', apply = function() end })
  rows[row] = { button = 'Row ' .. row, move = 'row' .. row }
end
rules.screen('rows', { title = 'Rows', draw = function() return rows end })
rules.move('open', { gesture = 'none', apply = function() game.show('rows') end })
rules.on('hud', 'buttons', function() return { { button = 'Open', move = 'open' }, rows[1] } end)";

/// Does `test` on a desktop with a window manager, whose keyboard has this layout.
fn with_wine(layout: &str, test: impl FnOnce(&Wine)) {
    let desktop = Desktop::start();
    let _manager = desktop.window_manager();
    // The server takes on the layout of xdotool's keyboard at its first key, so that comes before any is set.
    desktop.tool("xdotool", "key Shift_L");
    desktop.tool("setxkbmap", layout).unwrap();
    desktop.write("toys.lua", TOYS);
    test(&Wine::start(&desktop));
}

fn ready(mut game: Game) -> Game {
    game.ready();
    game.act(&format!("windowactivate --sync {}", game.window));
    game
}

fn wait_for_moves(game: &mut Game, count: usize) {
    while game.line["moves"].as_array().unwrap().len() < count {
        game.ready();
    }
}

#[test]
#[ignore = "needs Wine"]
fn twenty_quick_clicks_arrive_and_so_does_a_drag() {
    with_wine("us", |wine| {
        let mut game = ready(wine.launch("play toys.lua --trace"));
        let cells: Vec<_> = (0..20).map(|click| (1 + click % 8, 1 + click / 8)).collect();
        for (click, &cell) in cells.iter().enumerate() {
            game.click(&[cell]);
            wait_for_moves(&mut game, click + 1);
        }
        assert_eq!(game.line["moves"], json!(cells.iter().map(|(x, y)| format!("tap {x},{y}")).collect::<Vec<_>>()));
        game.quit();

        let mut game = ready(wine.launch("play plain --board RRGB/GBRG/BGYR --refill YPO --trace"));
        game.act(&format!("{} mousedown 1 {} mouseup 1", game.to((3, 1)), game.to((3, 2))));
        assert_eq!(game.ready()["moves"], json!(["swap 3,1 3,2"]));
    });
}

#[test]
#[ignore = "needs Wine"]
fn alt_f4_and_the_close_button_finish_the_move_and_save() {
    for by_key in [true, false] {
        with_wine("us", |wine| {
            let desktop = wine.desktop;
            let game = ready(wine.launch("play plain --seed 7 --trace"));
            let held = game.line["legal_moves"][0].clone();
            // Stepping holds the move, so that only the closing save can have it.
            game.keys("F4");
            game.shows("Plain (stepping)");
            game.click(&game.legal_move(0));
            if by_key {
                // Sent to the window itself, since Openbox would take these keys and close it.
                game.act(&format!("keydown Alt_L key --window {} F4 keyup Alt_L", game.window));
            } else {
                desktop.tool("wmctrl", &format!("-i -c {}", game.window)).unwrap();
            }
            assert!(game.ended().success(), "{}", desktop.stderr());
            let mut files = fs::read_dir(desktop.path("home/saves")).unwrap().map(|file| file.unwrap().path());
            let save = files.find(|file| file.extension().is_some_and(|ending| ending == "gemrec")).unwrap();
            let saved = text_of(wine.run_on_linux(&["replay", save.to_str().unwrap(), "--json"]));
            assert_eq!(serde_json::from_str::<Value>(&saved).unwrap()["turns"][0]["move"], held);
        });
    }
}

#[test]
#[ignore = "needs Wine"]
fn fullscreen_comes_goes_and_is_kept() {
    with_wine("us", |wine| {
        let game = ready(wine.launch("play plain --trace"));
        game.has_size(1280, 800);
        game.keys("F11");
        game.has_size(1600, 1000);
        game.keys("alt+Return");
        game.has_size(1280, 800);
        game.keys("F11");
        game.has_size(1600, 1000);
        game.quit();

        // Whether the window manager reports the window's first size late is a matter of chance.
        for _ in 0..8 {
            let game = ready(wine.launch("play plain --trace"));
            game.act("sleep 0.5");
            game.has_size(1600, 1000);
            game.quit();
        }

        let game = ready(wine.launch("play plain --trace"));
        game.has_size(1600, 1000);
        game.act(&format!("windowminimize --sync {0} sleep 1 windowactivate --sync {0} sleep 1", game.window));
        game.has_size(1600, 1000);
        game.keys("F11");
        game.has_size(1280, 800);
    });
}

#[test]
#[ignore = "needs Wine"]
fn the_wheel_scrolls_as_far_as_on_linux() {
    let row_after = |wheel: &str, game: Game| {
        let mut game = ready(game);
        game.keys("1");
        wait_for_moves(&mut game, 1);
        // A screen takes no click while it opens.
        eventually("a row to be clicked", || {
            let to_the_top = "click --repeat 20 --delay 0 4";
            game.act(&format!("mousemove --window {} 640 385 {to_the_top} {wheel} click 1 sleep 1", game.window));
            game.catch_up();
            game.line["moves"].get(1).cloned()
        })
    };
    with_wine("us", |wine| {
        let turns = "click 5 click 5 click 5 click 4";
        let on_linux = row_after(turns, wine.desktop.launch("play toys.lua --trace"));
        assert_ne!(on_linux, row_after("", wine.desktop.launch("play toys.lua --trace")));
        assert_eq!(on_linux, row_after(turns, wine.launch("play toys.lua --trace")));
    });
}

#[test]
#[ignore = "needs Wine"]
fn keys_follow_the_layout() {
    // The codes name places on the keyboard: those of 2, and of the keys that mean Z and Q in the layout.
    // Russian is left out, because Wine makes up its own virtual keys for it.
    for (layout, two, z, q) in [("us", 11, 52, 24), ("de", 11, 29, 24), ("fr", 11, 25, 38)] {
        with_wine(layout, |wine| {
            let mut game = ready(wine.launch("play toys.lua --trace"));
            game.keys(&two.to_string());
            assert_eq!(game.ready()["moves"], json!(["row1"]), "{layout}");
            game.keys(&z.to_string());
            assert_eq!(game.ready()["moves"], json!([]), "{layout}");
            game.keys(&format!("Control_L+{q}"));
            assert!(game.ended().success(), "{layout}");
        });
    }
}

#[test]
#[ignore = "needs Wine"]
fn text_is_typed_with_accents_and_a_space_that_opens_a_field_is_not() {
    with_wine("-layout us -variant intl", |wine| {
        let game = wine.launch("");
        game.shows("");
        game.act(&format!("windowactivate --sync {}", game.window));
        // Wine gives a new window the keyboard only after a while. Muting shows when it has.
        eventually("a key to arrive", || {
            game.act("key m sleep 0.5");
            wine.desktop.path("home/settings.dat").exists().then_some(())
        });
        // Back from the first control, past Quit, Help and Settings.
        game.keys("shift+Tab shift+Tab shift+Tab shift+Tab Return");
        game.shows("Level packs");
        game.act("key Up Up Up space dead_acute E t dead_acute e m BackSpace Return Down Down Down Return");
        game.shows("Été - Editor");
        game.quit();
        assert!(fs::exists(wine.desktop.path("home/mods/été/levels/01.lua")).unwrap());
    });
}

#[test]
#[ignore = "needs Wine"]
fn the_window_has_the_icon_and_follows_the_screens_scale() {
    let set_dots_per_inch = |wine: &Wine, dots| {
        let change = ["add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f", "/d", dots];
        text_of(wine.command("reg").args(change).output().unwrap());
    };
    with_wine("us", |wine| set_dots_per_inch(wine, "108"));
    with_wine("us", |wine| {
        let game = ready(wine.launch("play plain --trace"));
        set_dots_per_inch(wine, "96");
        game.has_size(1440, 900);
        // Stretched by Windows, the board would be where it is in a window of the usual size.
        let native = ready(wine.desktop.launch("play plain --trace"));
        assert!(game.line["view"]["cell"].as_f64() > native.line["view"]["cell"].as_f64());
        let icon = wine.desktop.tool("xprop", &format!("-id {} -notype 32c _NET_WM_ICON", game.window));
        assert!(icon.is_some_and(|icon| icon.contains(',')));
    });
}

#[test]
#[ignore = "needs Wine"]
fn with_no_terminal_an_error_is_shown_in_a_box() {
    with_wine("us", |wine| {
        let mut start = wine.command("start");
        start.args(["/wait", "/unix"]).arg(shipped("gemwright.exe")).args(["play", "no-such-mod"]);
        let mut game = Process::spawn(start.stdout(Stdio::null()).stderr(Stdio::null()));
        let shown = eventually("the box", || wine.desktop.tool("xdotool", "search --onlyvisible --name ^Gemwright$"));
        wine.desktop.tool("xdotool", &format!("windowactivate --sync {shown} key Return"));
        assert_eq!(eventually("the game to end", || game.0.try_wait().unwrap()).code(), Some(1));
    });
}
