//! What ICCCM and EWMH ask of a window, and the size that it has.

use std::fs;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, CreateWindowAux, WindowClass};

use crate::desktop::{Desktop, Game, eventually};

fn property(desktop: &Desktop, game: &Game, name: &str) -> String {
    desktop.tool("xprop", &format!("-id {} -notype {name}", game.window)).unwrap()
}

/// As `xrdb` would.
fn set_resources(desktop: &Desktop, resources: &str) {
    let mut command = desktop.command("xprop");
    command.args(["-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", resources]);
    assert!(command.status().unwrap().success());
}

fn maximise(desktop: &Desktop, game: &Game) {
    desktop.tool("wmctrl", &format!("-i -r {} -b add,maximized_vert,maximized_horz", game.window)).unwrap();
    eventually("the window to fill the screen", || {
        let geometry = desktop.tool("xdotool", &format!("getwindowgeometry {}", game.window))?;
        geometry.contains("Geometry: 1600x").then_some(())
    });
}

/// From the title screen. Backwards, the buttons are Quit, Help and Settings, and then Back, Fullscreen and the size.
fn pick_the_next_size(game: &Game) {
    game.keys("shift+Tab shift+Tab shift+Tab Return");
    game.shows("Settings");
    game.keys("shift+Tab shift+Tab shift+Tab Return");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_manager_knows_whose_window_it_is_when_it_is_mapped() {
    let desktop = Desktop::start();
    let _manager = desktop.window_manager();
    assert_introduced(&desktop, &desktop.launch(""));
}

/// Windows like its own keep the game from knowing its own in time, so it has to withdraw it and map it again.
#[test]
#[ignore = "needs Xvfb"]
fn the_window_manager_also_knows_it_if_the_window_was_first_mapped_without_its_class() {
    let desktop = Desktop::start();
    let _manager = desktop.window_manager();
    let (connection, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let root = connection.setup().roots[screen].root;
    let clients = connection.intern_atom(false, b"_NET_CLIENT_LIST").unwrap().reply().unwrap().atom;
    let make_lookalikes = || {
        const MOST: usize = 20_000;
        for _ in 0..MOST {
            let id = connection.generate_id().unwrap();
            connection
                .create_window(0, id, root, 160, 100, 1280, 800, 0, WindowClass::INPUT_ONLY, 0, &CreateWindowAux::new())
                .unwrap();
            let listed =
                connection.get_property(false, root, clients, AtomEnum::WINDOW, 0, 1).unwrap().reply().unwrap();
            if !listed.value.is_empty() {
                return;
            }
            std::thread::sleep(Duration::from_micros(500));
        }
    };
    let mut game = std::thread::scope(|scope| {
        scope.spawn(make_lookalikes);
        desktop.launch("play plain --trace")
    });
    assert_introduced(&desktop, &game);
    game.ready();
    game.act(&format!("windowactivate --sync {}", game.window));
    game.click(&game.legal_move(0));
    assert!(game.ready()["score"].as_i64() > Some(0));
    game.quit();
}

#[track_caller]
fn assert_introduced(desktop: &Desktop, game: &Game) {
    let machine = fs::read_to_string("/proc/sys/kernel/hostname").unwrap();
    // Openbox notes in the first two what it read as it took the window on.
    let expected = [
        ("_OB_APP_CLASS", "\"Gemwright\"".to_owned()),
        ("_OB_APP_NAME", "\"gemwright\"".to_owned()),
        ("_NET_WM_PID", format!("= {}", game.process.0.id())),
        ("WM_CLIENT_MACHINE", format!("\"{}\"", machine.trim())),
        ("_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_NORMAL".to_owned()),
        ("WM_HINTS", "input focus: True".to_owned()),
        ("WM_NORMAL_HINTS", "minimum size: 360 by 360".to_owned()),
    ];
    for (name, value) in expected {
        let found = property(desktop, game, name);
        assert!(found.contains(&value), "{found}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_maximised_size_is_not_kept_and_gives_way_to_a_picked_one() {
    let desktop = Desktop::start();
    let _manager = desktop.window_manager();
    let mut game = desktop.launch("play plain --trace");
    game.ready();
    game.act(&format!("windowsize {} 700 900", game.window));
    let settings = || fs::read_to_string(desktop.path("home/settings.dat")).ok();
    eventually("the size to be kept", || settings().filter(|text| text.contains("700")));
    maximise(&desktop, &game);
    // The trace gives the board's new place, and a move takes longer to show than a size does to settle.
    game.keys("Escape Escape");
    game.ready();
    for _ in 0..2 {
        game.click(&game.legal_move(0));
        game.ready();
    }
    game.quit();

    let game = desktop.launch("");
    game.has_size(700, 900);
    maximise(&desktop, &game);
    pick_the_next_size(&game);
    game.has_size(1280, 800);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_and_its_sizes_follow_the_desktops_scale() {
    let desktop = Desktop::of_size("3840x2160");
    for (resources, width, height) in
        [("", 2560, 1600), ("Xft.dpi:\t96\n", 1280, 800), ("Xft.dpi:\tlarge\n", 2560, 1600)]
    {
        set_resources(&desktop, resources);
        desktop.launch("").has_size(width, height);
    }
    set_resources(&desktop, "Xcursor.size:\t36\nXft.dpi:\t144\nXft.hinting:\t1\n");
    let game = desktop.launch("");
    game.has_size(1920, 1200);
    assert!(property(&desktop, &game, "WM_NORMAL_HINTS").contains("minimum size: 540 by 540"));
    pick_the_next_size(&game);
    game.has_size(2400, 1500);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_new_window_keeps_clear_of_the_desktops_panels() {
    let desktop = Desktop::start();
    desktop.tool("xprop", "-root -format _NET_WORKAREA 32c -set _NET_WORKAREA 0,300,1600,700").unwrap();
    desktop.launch("").has_size(1280, 630);
}
