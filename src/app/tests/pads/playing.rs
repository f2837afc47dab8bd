//! Every gesture, a game's buttons and keys, and pads that come and go.

use super::*;

/// A game whose only move has these fields, and does nothing.
fn with_move(home: &Home, fields: &str, more: &str) -> PadPlayer {
    let script = format!(
        "rules.remove('move', 'swap') rules.remove('match', 'line') rules.game {{ width = 4, height = 4 }} {more}
        local function rows() return {{ board.row(1) }} end
        rules.move('it', {{ {fields}, apply = function() end }})"
    );
    home.play_script(&script).plug_in()
}

#[test]
fn every_gesture_is_made_among_squares() {
    let gestures: [(&str, &[PadButton], &str); 8] = [
        ("gesture = 'swap', needs_match = false", &[RIGHT, A, DOWN], "it 2,1 2,2"),
        ("gesture = 'tap'", &[DOWN, RIGHT, A], "it 2,2"),
        ("gesture = 'path', list = rows, legal = function() return true end", &[A, RIGHT, DOWN, A], "it 1,1 2,1 2,2"),
        (
            "gesture = 'path', diagonal = true, list = rows, legal = function() return true end",
            &[A, RIGHT, DOWN, A, RIGHT, A, A],
            "it 1,1 2,2 3,2",
        ),
        ("gesture = 'swipe'", &[UP], "it up"),
        ("gesture = 'drag'", &[DOWN, A, RIGHT, RIGHT, A], "it 1,2 right 2"),
        ("gesture = 'corner'", &[RIGHT, A], "it 2,1 3,1 3,2 2,2 right"),
        ("gesture = 'corner'", &[X], "it 1,1 2,1 2,2 1,2 left"),
    ];
    for (fields, buttons, played) in gestures {
        assert_eq!(with_move(&Home::new(), fields, "").play(buttons), played, "{fields}");
    }
}

#[test]
fn four_directions_are_enough_among_hexagons() {
    let gestures: [(&str, &[PadButton], &str); 3] = [
        ("gesture = 'swap', needs_match = false", &[A, RIGHT, A], "it 1,1 2,1"),
        ("gesture = 'swipe'", &[LEFT, UP], "it up_left"),
        ("gesture = 'drag'", &[A, DOWN, DOWN, A], "it 1,1 down 2"),
    ];
    for (fields, buttons, played) in gestures {
        assert_eq!(with_move(&Home::new(), fields, "rules.game { grid = 'hex' }").play(buttons), played, "{fields}");
    }
}

#[test]
fn a_stick_that_is_held_runs_along_the_board_and_b_lets_go() {
    let home = Home::new();
    let mut player = with_move(&home, "gesture = 'swap', needs_match = false", "");
    player.send(PadEvent::Moved(PadAxis::StickX, 0.9));
    player.hold_for(1.0);
    player.send(PadEvent::Moved(PadAxis::StickX, 0.1));
    assert_eq!(player.play(&[A, B, DOWN, A, LEFT]), "it 4,2 3,2");
}

#[test]
fn the_shoulders_lead_to_buttons_and_boosters() {
    let home = Home::new();
    let script = "rules.move('gift', { gesture = 'none', turn = false, apply = function() game.add_score(5) end })
        rules.move('poke', { gesture = 'tap', armed = true, apply = function(move) board.hit(move.cells) end })
        rules.on('hud', 'mine', function()
          return { { button = 'Gift', move = 'gift' }, { button = 'Poke', move = 'poke' } }
        end)";
    let mut player = home.play_script(script).plug_in();
    assert_eq!(player.play(&[RightShoulder, A]), "gift");
    assert_eq!(player.play(&[RightShoulder, RightShoulder, A, DOWN, A]), "poke 1,2");
}

#[test]
fn a_games_own_keys_repeat_until_they_are_let_go_or_the_pad_is_gone() {
    let home = Home::new();
    let script = "rules.game { keys = { left = 'add 1', primary = 'add 10', secondary = 'add 100' } }
        local state = rules.state('sum', { sum = 0 })
        rules.move('add', { gesture = 'none', apply = function(move) state.sum = state.sum + move.args[1] end })
        rules.on('hud', 'sum', function() return { { text = 'Sum ' .. state.sum } } end)";
    let mut player = home.play_script(script).plug_in();
    let sum_after = |player: &mut PadPlayer, seconds| -> u32 {
        player.hold_for(seconds);
        player.text().lines().find_map(|line| line.strip_prefix("Sum ")?.parse().ok()).unwrap()
    };
    player.tap(&[LEFT, A, X]);
    assert_eq!(sum_after(&mut player, 0.5), 111);
    for end in [PadEvent::Up(LEFT), PadEvent::Disconnected] {
        let before = sum_after(&mut player, 0.0);
        player.send(PadEvent::Down(LEFT));
        assert!(sum_after(&mut player, 1.0) > before + 10);
        player.send(end);
        assert_eq!(sum_after(&mut player, 0.5), sum_after(&mut player, 1.0));
    }
}

#[test]
fn the_triggers_undo_and_redo() {
    let home = Home::new();
    let mut player = with_move(&home, "gesture = 'tap'", "rules.game { undo = true }");
    assert_eq!([A, LeftTrigger, RightTrigger].map(|button| player.play(&[button])), ["it 1,1", "", "it 1,1"]);
}

#[test]
fn y_shows_a_hint() {
    let picture_after = |button| {
        let home = Home::new();
        let mut player = home.play("plain", Start::seeded(7)).plug_in();
        player.tap(&[button]);
        player.wait(0.5);
        player.pixels()
    };
    assert!(picture_after(X) == picture_after(UP) && picture_after(X) != picture_after(Y));
}

#[test]
fn a_pad_joins_a_timed_game_and_pauses_it_by_leaving() {
    let home = Home::new();
    let mut player = home.play_script("rules.game { title = 'Rush', time = 60 }");
    player.play_first_move();
    let mut player = player.plug_in();
    player.assert_shows("Gamepad connected");
    player.go(&[START], "Rush - Paused");
    player.go(&[START], "Rush");
    player.ready();
    player.send(PadEvent::Disconnected);
    assert_eq!(player.stack.name(), "Rush - Paused");
    player.assert_shows("Gamepad disconnected");
    player.send(PadEvent::Connected);
    player.go(&[A], "Rush");
    player.ready();

    // A pad that was put down for the mouse may switch itself off.
    player.play_first_move();
    player.send(PadEvent::Disconnected);
    assert_eq!(player.stack.name(), "Rush");
}
