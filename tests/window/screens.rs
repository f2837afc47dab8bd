//! Ways through the screens, and the window's manners on a desktop.

use std::fs;
use std::path::Path;
use std::time::Duration;

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat};

use crate::desktop::{Desktop, Game, eventually};

/// Two levels, each won by swapping 3,1 down and then 3,4 down. Nothing falls in, so chance has no part.
const TRAIL: &str = "require 'plain'
rules.game { title = 'Trail', menu = 1, refill = false, board = 'RRG/GBR/###/YYP/PBY', goals = { 'sixty' } }
rules.goal('sixty', { progress = function() return game.score(), 60 end })
rules.level('first', { title = 'First' })
rules.level('second', { title = 'Second' })";

/// Makes [`TRAIL`] the only game on the title screen.
fn ship_trail(desktop: &Desktop) {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
    for script in ["menu.lua", "plain.lua", "default/sounds.lua", "default/themes.lua"] {
        desktop.write(&format!("root/scripts/{script}"), fs::read(checkout.join("scripts").join(script)).unwrap());
    }
    desktop.write("root/scripts/trail.lua", TRAIL);
    std::os::unix::fs::symlink(checkout.join("assets"), desktop.path("root/assets")).unwrap();
}

/// Presses keys, slowly enough for a result screen to accept them, until the screen of this name is shown.
fn press_until(game: &Game, keys: &str, name: &str) {
    eventually(name, || {
        game.keys(keys);
        std::thread::sleep(Duration::from_millis(700));
        game.title().starts_with(name).then_some(())
    });
}

/// The gems sweep in for half a second after a level's dialog closes, and until then the board takes no input. With
/// no trace to say when that is over, this waits, and pauses now and then to prove that the game has been running.
fn wait_for_board(game: &Game) {
    for _ in 0..4 {
        std::thread::sleep(Duration::from_millis(400));
        for screen in ["1. First - Paused", "1. First"] {
            game.keys("Escape");
            game.shows(screen);
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn from_the_title_through_a_won_level_to_the_map_and_back_after_quitting() {
    let desktop = Desktop::start();
    ship_trail(&desktop);
    let game = desktop.launch("");
    for screen in ["Trail map 1/1", "1. First - Ready", "1. First"] {
        game.keys("Return");
        game.shows(screen);
    }
    wait_for_board(&game);
    game.keys("Right Right space Down");
    // Quits in mid-cascade.
    game.quit();

    let game = desktop.launch("");
    for screen in ["1. First - Continue", "1. First"] {
        game.keys("Return");
        game.shows(screen);
    }
    wait_for_board(&game);
    // The second swap wins only if the first was kept.
    game.keys("Right Right Down Down Down space Down");
    game.shows("1. First - Won");
    press_until(&game, "Escape", "Trail map");
    game.quit();

    let game = desktop.launch("");
    for screen in ["Trail map 1/1", "2. Second - Ready"] {
        game.keys("Return");
        game.shows(screen);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_as_the_last_cascade_ends_does_not_close_the_result() {
    let desktop = Desktop::start();
    ship_trail(&desktop);
    let mut game = desktop.launch("play trail --level first --trace");
    game.ready();
    game.click(&[(3, 1), (3, 2)]);
    game.ready();
    game.click(&[(3, 4), (3, 5)]);
    assert_eq!(game.ready()["status"], "won");
    // Stopped, the game gets these at once however slow the machine is.
    let id = game.process.0.id();
    desktop.tool("kill", &format!("-STOP {id}")).unwrap();
    game.click(&(1..=5).flat_map(|y| (1..=3).map(move |x| (x, y))).collect::<Vec<_>>());
    game.keys("Return space");
    desktop.tool("kill", &format!("-CONT {id}")).unwrap();
    game.shows("1. First - Won");
    press_until(&game, "Return", "2. Second");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_has_an_icon_goes_fullscreen_keeps_its_size_and_closes() {
    let desktop = Desktop::start();
    let _manager = desktop.window_manager();
    let mut game = desktop.launch("play plain --trace");
    let small = game.ready()["view"]["cell"].as_u64();
    let (connection, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let icon = connection.intern_atom(false, b"_NET_WM_ICON").unwrap().reply().unwrap().atom;
    eventually("the icon", || {
        let asked = connection.get_property(false, game.window.parse().unwrap(), icon, AtomEnum::CARDINAL, 0, 1 << 16);
        asked.unwrap().reply().unwrap().value32()?.skip(2).find(|pixel| pixel >> 24 == 0xff)
    });
    let entry = include_str!("../../assets/gemwright.desktop");
    assert!(entry.contains("StartupWMClass=Gemwright\n"), "the class by which `launch` found the window");

    game.act(&format!("windowactivate --sync {}", game.window));
    game.keys("F11");
    game.has_size(1600, 1000);
    // The trace gives the new size when the board is next ready, as it is after a pause.
    game.keys("Escape Escape");
    assert!(game.ready()["view"]["cell"].as_u64() > small);
    game.keys("F11");
    game.has_size(1280, 800);
    game.act(&format!("windowsize {} 700 900", game.window));
    let settings = || fs::read_to_string(desktop.path("home/settings.dat")).ok();
    eventually("the size to be kept", || settings().filter(|text| text.contains("700") && text.contains("900")));
    desktop.tool("wmctrl", &format!("-i -c {}", game.window)).unwrap();
    assert!(game.ended().success());

    desktop.launch("").has_size(700, 900);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_broken_mod_hides_no_other_and_a_mod_can_be_copied_and_played() {
    let desktop = Desktop::start();
    ship_trail(&desktop);
    desktop.write("home/mods/broken.lua", "not Lua");
    desktop.write("home/mods/good.lua", "require 'plain' rules.game { title = 'Good' }");
    let game = desktop.launch("");
    game.keys("Tab Tab Tab Return");
    game.shows("Mods");
    game.keys("Down Return");
    game.shows("Good - Ready");
    game.keys("Escape");
    game.shows("Mods");
    // Up to the first row, and from there past its folder to "Copy for editing".
    game.keys("Up Tab Tab Tab Return");
    let copy = desktop.path("home/mods/my-broken/init.lua");
    eventually("the copy", || fs::read_to_string(&copy).ok().filter(|text| text == "not Lua"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_record_says_that_its_mod_is_missing_and_has_its_pictures_once_it_is_installed() {
    const TILE: &str =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0z' fill='#123456'/></svg>";
    let desktop = Desktop::start();
    desktop.write(
        "tiles/init.lua",
        "require 'plain' rules.game { title = 'Tiles' } rules.change('gem', 'red', { art = 'tile.svg' })",
    );
    desktop.write("tiles/tile.svg", TILE);
    desktop.tool(env!("CARGO_BIN_EXE_gemwright"), "run tiles --seed 1 --save game.gemrec").unwrap();
    fs::rename(desktop.path("tiles"), desktop.path("download")).unwrap();
    let ways = ["replay game.gemrec", "play --from game.gemrec"];
    for arguments in ways {
        desktop.launch(arguments).quit();
        let said = desktop.stderr();
        let folder = desktop.path("home/mods").display().to_string();
        assert!(said.contains("“Tiles” is not installed") && said.contains(&folder), "{said}");
    }

    fs::create_dir_all(desktop.path("home/mods")).unwrap();
    fs::rename(desktop.path("download"), desktop.path("home/mods/tiles")).unwrap();
    let (connection, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    for arguments in ways {
        let game = desktop.launch(arguments);
        eventually("the mod's picture", || {
            let asked =
                connection.get_image(ImageFormat::Z_PIXMAP, game.window.parse().unwrap(), 0, 0, 1280, 800, u32::MAX);
            let pixels = asked.unwrap().reply().unwrap().data;
            pixels.chunks(4).any(|pixel| pixel[..3] == [0x56, 0x34, 0x12]).then_some(())
        });
        game.quit();
        assert!(!desktop.stderr().contains("not installed"), "{}", desktop.stderr());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_shop_of_a_hundred_cards_works_by_keyboard_and_any_key_closes_the_last_screen() {
    const FAIR: &str = "require 'plain' rules.game { title = 'Fair' }
    rules.move('buy', { gesture = 'none', apply = function() end })
    rules.screen('shop', { title = 'Shop', draw = function()
      local cards = {}
      for n = 1, 100 do cards[n] = { card = { { picture = 'red' }, { text = n } }, move = 'buy ' .. n } end
      return { { grid = cards, columns = 5 } }
    end })
    rules.screen('bye', { title = 'Bye', draw = function() return { { text = 'Come again' } } end })
    rules.on('start', 'shop', function() game.show('shop') end)
    rules.on('verdict', 'done', function() if game.moves_made() == 2 then return 'won' end end)
    rules.on('finish', 'bye', function() game.show('bye') end)";
    let desktop = Desktop::start();
    desktop.write("fair.lua", FAIR);
    let mut game = desktop.launch("play fair.lua --trace");
    game.ready();
    game.shows("Fair - Shop");
    game.keys("Right Down Down Down Down Down Down Down Down Return");
    assert_eq!(game.ready()["moves"][0], "buy 42");
    game.keys("End Left Return");
    assert_eq!(game.ready()["moves"][1], "buy 99");
    game.shows("Fair - Bye");
    press_until(&game, "j", "Fair - Won");
}
