//! The screens around a game.

use super::*;
use crate::app::mode::Mode;

/// Wins a level of [`TRAIL`].
const WINNING: [PadButton; 4] = [RIGHT, RIGHT, A, DOWN];

#[test]
fn every_mode_starts_from_the_title_and_says_how_a_pad_plays() {
    let modes = Mode::load_shipped().into_iter().map(Result::unwrap);
    let mut modes: Vec<_> = modes.filter(|mode| mode.rules.menu.is_some()).collect();
    modes.sort_by_key(|mode| mode.rules.menu);
    for (index, mode) in modes.iter().enumerate() {
        let home = Home::new();
        let mut player = home.title().plug_in();
        player.tap(&vec![RightShoulder; index]);
        player.tap(&[A]);
        if !mode.rules.levels.is_empty() || mode.rules.pages().next().is_some() {
            player.tap(&[A]);
        }
        player.assert_shows("take a piece with A");
        player.tap(&[START]);
        assert_eq!(player.ready()["error"], Value::Null, "{}", mode.key);
    }
}

#[test]
fn each_screen_of_the_title_opens_and_closes() {
    let home = Home::new();
    let mut player = home.title().plug_in();
    player.tap(&[LeftShoulder]);
    for screen in ["Help", "Settings", "Level packs", "Mods", "Badges", "Scores"] {
        player.go(&[LEFT, A], screen);
        player.go(&[DOWN, RightShoulder, B], "");
    }
    player.tap(&[RIGHT; 6]);
    player.tap(&[A]);
    assert!(player.stack.is_over());
}

#[test]
fn settings_are_changed_from_a_pause() {
    let home = Home::new();
    let mut player = home.play("plain", Start::seeded(7)).plug_in();
    let usual = player.stack.shell.store.settings().clone();
    player.go(&[START, DOWN, DOWN, A], "Settings");
    player.go(&[LEFT, DOWN, DOWN, A, B], "Plain - Paused");
    let settings = player.stack.shell.store.settings();
    assert!(settings.muted && settings.effects_volume < usual.effects_volume);
}

#[test]
fn help_speaks_of_the_device_in_hand() {
    let home = Home::new();
    let mut player = home.play("plain", Start::seeded(7)).plug_in();
    player.go(&[Select], "Help");
    player.assert_shows("Gamepad\nMove with the D-pad");
    player.commands(&[Command::ToStart]);
    player.assert_shows("Mouse\nDrag a piece");
    player.tap(&[RIGHT; 4]);
    player.assert_shows("Y\nHint");
    player.go(&[Select], "Plain - Paused");
}

#[test]
fn a_win_leads_to_the_map_whose_pages_the_triggers_turn() {
    let home = Home::new();
    let mut player = home.play_script(TRAIL).plug_in();
    player.play(&WINNING);
    player.wait(2.0);
    player.go(&[B], "Trail map 1/2");
    player.wait(5.0);
    player.go(&[RightTrigger], "Trail map 2/2");
    player.go(&[LeftTrigger], "Trail map 1/2");
    player.go(&[A], "2. Ford - Ready");
    player.go(&[B, LeftShoulder, A], "1. Gate - Ready");
}

#[test]
fn a_replay_is_watched_from_the_result_and_from_the_scores() {
    let home = Home::new();
    let mut player = home.play_script(TRAIL).plug_in();
    player.play(&WINNING);
    player.wait(2.0);
    player.go(&[RightShoulder, RightShoulder, A], "Trail - Replay");
    let steps = [(RightTrigger, "Move 1 of 1"), (LeftTrigger, "Move 0 of 1"), (UP, "2×"), (RIGHT, "Move 1 of 1")];
    for (button, shown) in steps.into_iter().chain([(LEFT, "Move 0 of 1"), (START, "Move 1 of 1")]) {
        player.tap(&[button]);
        player.wait(3.0);
        player.assert_shows(shown);
    }
    player.go(&[B], "1. Gate - Won");
    drop(player);

    let mut player = home.title().plug_in();
    player.tap(&[LeftShoulder; 7]);
    player.go(&[A], "Scores");
    player.go(&[LeftShoulder, LeftShoulder, A], "Trail - Replay");
}

#[test]
fn a_scripts_shop_is_walked_and_bought_from() {
    let home = Home::new();
    let script = "rules.move('buy', { gesture = 'none', turn = false, apply = function() end })
        rules.screen('shop', { draw = function()
          local function ware(n) return { card = { { text = 'Ware' } }, move = 'buy ' .. n, tip = 'Tip ' .. n } end
          return { { grid = { ware(1), ware(2), ware(3), ware(4) }, columns = 2 } }
        end })
        rules.on('start', 'shop', function() game.show('shop') end)";
    let mut player = home.play_script(script).plug_in();
    assert_eq!(player.play(&[RIGHT, DOWN, A]), "buy 4");
    player.assert_shows("Tip 4");
    player.go(&[START], "Plain - Paused");
}

#[test]
fn a_round_of_the_forge_is_played_and_its_shop_is_bought_from_and_left() {
    const SIDE: usize = 8;
    let home = Home::new();
    let mut player = home.play("forge", Start::seeded(7)).plug_in();
    assert_eq!(player.play(&[A]), "begin 1");
    while player.line()["screen"].is_null() {
        let [(x, y), (other_x, _)] = player.first_move()[..] else { panic!("no swap in {}", player.line()) };
        for (arrow, times) in [(LEFT, SIDE), (UP, SIDE), (RIGHT, usize::from(x) - 1), (DOWN, usize::from(y) - 1)] {
            player.tap(&vec![arrow; times]);
        }
        assert!(player.play(&[A, if other_x > x { RIGHT } else { DOWN }]).starts_with(&format!("swap {x},{y}")));
    }
    player.wait(1.0);
    assert_eq!(player.play(&[RIGHT, A]), "buy 2");
    player.tap(&[DOWN; SIDE]);
    assert_eq!(player.play(&[RIGHT, A]), "leave");
}

#[test]
fn a_mod_is_picked_and_played() {
    let home = Home::new();
    let mut player = home.title().plug_in();
    player.tap(&[LeftShoulder; 5]);
    player.go(&[A], "Mods");
    player.tap(&[DOWN, A]);
    assert!(player.stack.name().ends_with("Ready"), "{}", player.stack.name());
    player.tap(&[START]);
    assert_eq!(player.ready()["status"], "playing");
}
