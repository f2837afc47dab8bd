//! A level designer's first level.

use std::fs;

use crate::desktop::{Desktop, eventually};

const LEVEL: &str = "home/mods/été/levels/01.lua";

#[test]
#[ignore = "needs Xvfb"]
fn a_level_is_drawn_tuned_played_and_found_again_after_a_kill() {
    let desktop = Desktop::start();
    desktop.tool("setxkbmap", "-layout us -variant intl").unwrap();
    let level = || fs::read_to_string(desktop.path(LEVEL)).unwrap_or_default();
    let level_has = |part: &str| eventually(part, || level().contains(part).then_some(()));
    let open_the_packs = || {
        let game = desktop.launch("");
        game.shows("");
        // Back from the first control, past Quit, Help and Settings.
        game.keys("shift+Tab shift+Tab shift+Tab shift+Tab Return");
        game.shows("Level packs");
        game
    };

    let game = open_the_packs();
    game.keys("Up Up Up Return dead_acute E t dead_acute e m BackSpace Return Down Down Down Return");
    game.shows("Été - Editor");
    // The middle of the board is in the middle of the window, near enough.
    game.act(&format!(
        "mousemove --window {0} 660 380 mousedown 1 mousemove --window {0} 660 480 mouseup 1",
        game.window
    ));
    level_has("#");
    game.keys("2 Return T r y space m e Return");
    level_has("title = \"Try me\"");

    game.keys("5 Right Down Return");
    level_has("stars = {");
    let tuned = level();

    game.keys("t");
    game.shows("1. Try me");
    game.keys("t");
    game.shows("Été - Editor");
    drop(game);

    let game = open_the_packs();
    game.keys("Return");
    game.shows("Été - Editor");
    game.keys("t");
    game.shows("1. Try me");
    game.quit();
    assert_eq!(level(), tuned);
    assert!(!desktop.stderr().contains("error"), "{}", desktop.stderr());
}
