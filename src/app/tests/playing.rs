//! Input, time, undo and saving, during a game.

use std::collections::BTreeSet;

use serde_json::json;

use super::*;
use crate::engine::Move;
use crate::script::Ruleset;
use crate::session::Driver;
use crate::session::Session;

#[test]
fn clicking_on_every_frame_of_a_cascade_gives_the_game_that_no_window_gives() {
    let home = Home::new();
    let mut player = home.play("plain", Start::seeded(7));
    let ruleset = Ruleset::load(&Sources::locate(&["plain".into()]).unwrap()).unwrap();
    let mut game = Driver::start(ruleset, &Start::seeded(7)).unwrap();
    game.resolve().unwrap();
    let mut frame = 0;
    for _ in 0..15 {
        player.click_cells(&player.first_move());
        let line = player.ready_despite(|player| {
            frame = (frame + 1) % 56;
            player.click_cells(&[(1 + frame % 7, 1 + frame / 7), (2 + frame % 7, 1 + frame / 7)]);
            player.commands(&[ENTER, RIGHT]);
        });
        assert!(game.play(&Move::clone(&game.legal_moves()[0])).unwrap());
        assert_eq!(line["board"], json!(game.rules().legend.write_board(game.world().board())));
        assert_eq!(line["score"], game.world().score());
    }
    assert_eq!(player.lines(), 16);
}

#[test]
fn quitting_on_any_frame_of_a_move_or_a_swap_back_resumes_at_rest_with_no_move_lost_or_gained() {
    let start = || Start { board: Some("RRGB/GBRG/BGYR".into()), refill: Some("YPOYYYPOP".into()), ..Start::seeded(3) };
    for cells in [[(2, 2), (2, 3)], [(4, 2), (4, 3)]] {
        let after_first = |home: &Home| {
            let mut player = home.play("plain", start());
            player.click_cells(&WIN);
            player.ready();
            player.click_cells(&cells);
            player
        };
        let home = Home::new();
        let mut frames = 0;
        let expected = state(&after_first(&home).ready_despite(|_| frames += 1));
        assert!(frames > 10);
        for frame in (0..frames).step_by(frames / 8) {
            let home = Home::new();
            after_first(&home).wait(frame as f32 * FRAME);
            let mut player = home.title();
            player.click("Continue Plain");
            player.click("Continue");
            assert_eq!(state(&player.ready()), expected, "frame {frame}");
        }
    }
}

#[test]
fn a_game_with_no_move_does_not_replace_the_saved_one() {
    let home = Home::new();
    let saved = state(&home.play("plain", Start::seeded(7)).play_first_move());
    drop(home.play("plain", Start::seeded(8)));
    let mut player = home.title();
    player.commands(&[ENTER, ENTER]);
    assert_eq!(state(&player.ready()), saved);
}

#[test]
fn undo_and_redo_give_the_same_boards_and_only_where_allowed() {
    let home = Home::new();
    let mut player = home.play_script("rules.game { undo = true }");
    let lines = [player.line(), player.play_first_move(), player.play_first_move()];
    for (button, line) in [("Undo", 1), ("Undo", 0), ("Redo", 1), ("Redo", 2)] {
        player.click(button);
        assert_eq!(player.ready(), lines[line]);
    }
    let mut player = home.play("plain", Start::seeded(7));
    player.play_first_move();
    player.commands(&[Command::Undo]);
    player.wait(1.0);
    assert_eq!(player.lines(), 2);
}

#[test]
fn the_clock_runs_only_at_rest_and_unpaused_and_ends_the_game() {
    let home = Home::new();
    let mut player = home.play_script("rules.game { time = 3 }");
    let waited = |line: &Value| -> u32 {
        let waits = line["moves"].as_array().unwrap().iter().filter_map(|text| text.as_str()?.strip_prefix("wait "));
        waits.map(|millis| millis.parse::<u32>().unwrap()).sum()
    };
    player.wait(1.0);
    let played = player.play_first_move();
    assert!((995..=1000).contains(&waited(&played)), "{played}");
    for pause in [Input::Command(Command::Back), Input::Blur] {
        player.stack.input(pause);
        player.wait(5.0);
        player.click("Resume");
        assert_eq!(player.ready(), played);
    }
    let over = player.ready();
    assert!(over["status"] == "lost" && (3000..3100).contains(&waited(&over)), "{over}");
    assert!(player.heard().iter().any(|(file, _)| file.contains("tick")));
    player.wait(1.0);
    player.assert_shows("Time is up");
}

#[test]
fn a_pause_hides_the_board() {
    let paused = |seed| {
        let home = Home::new();
        let mut player = home.play("plain", Start::seeded(seed));
        let playing = player.pixels();
        player.commands(&[Command::Back]);
        player.stack.draw();
        player.wait(1.0);
        (playing, player.pixels())
    };
    let one = paused(1);
    let other = paused(2);
    assert!(one.0 != other.0 && one.1 == other.1);
}

#[test]
fn no_stream_of_clicks_or_keys_closes_the_result() {
    let home = Home::new();
    let mut player = home.play_script(TRAIL);
    player.click_cells(&WIN);
    assert_eq!(player.ready_despite(|player| player.commands(&[ENTER]))["status"], "won");
    player.wait(0.6);
    for _ in 0..40 {
        player.click("Next level");
        player.commands(&[ENTER, Command::Back]);
        player.wait(0.2);
    }
    assert_eq!(player.stack.name(), "1. Gate - Won");
    player.wait(0.5);
    player.click("Next level");
    player.wait(2.0);
    assert_eq!(player.stack.name(), "2. Ford - Ready");
}

#[test]
fn buttons_play_moves_and_arm_gestures_by_mouse_and_by_keyboard() {
    let home = Home::new();
    let mut player = home.play_script(
        "rules.move('gift', { gesture = 'none', turn = false, apply = function() game.add_score(5) end })
        rules.move('poke', { gesture = 'tap', armed = true, apply = function(move) board.hit(move.cells) end })
        rules.on('hud', 'mine', function()
          return { { button = 'Gift', move = 'gift' }, { button = 'Poke', move = 'poke' } }
        end)",
    );
    player.click("Gift");
    assert_eq!(player.ready()["score"], 5);
    player.click("Poke");
    player.click_cells(&[(2, 3)]);
    player.ready();
    // Once played, and once cancelled, the gesture is no longer armed.
    player.click("Poke");
    player.stack.input(Input::Cancel);
    player.click_cells(&[(5, 5), (5, 5)]);
    player.commands(&[Command::NextControl, ENTER]);
    player.ready();
    player.commands(&[Command::Button(2), LEFT, ENTER]);
    assert_eq!(player.ready()["moves"], json!(["gift", "poke 2,3", "gift", "poke 4,5"]));
}

#[test]
fn a_hint_comes_on_request_and_after_idling_unless_that_is_off() {
    let home = Home::new();
    let mut player = home.play("plain", Start::seeded(7));
    player.stack.shell.change_settings(|settings| {
        settings.idle_hints = false;
        settings.reduced_motion = true;
    });
    player.wait(3.0);
    let bare = player.pixels();
    player.wait(20.0);
    assert!(player.pixels() == bare);
    player.stack.input(Input::Command(Command::Hint));
    // A click beside everything hides the keyboard's cursor again.
    player.click_at(Point::new(1.0, 1.0));
    player.stack.tick(FRAME);
    assert!(player.pixels() != bare);

    let mut player = home.play("plain", Start::seeded(7));
    player.stack.shell.change_settings(|settings| {
        settings.idle_hints = true;
        settings.reduced_motion = true;
    });
    player.wait(7.0);
    assert!(player.pixels() == bare);
    player.wait(2.0);
    assert!(player.pixels() != bare);
    drop(player);

    let guided = "rules.on('overlay', 'guide', function() return { point = 'swap 1,1 2,1' } end)";
    for script in ["rules.game { idle_hints = false }", guided] {
        let mut player = home.play_script(script);
        player.wait(3.0);
        let bare = player.pixels();
        player.wait(20.0);
        assert!(player.pixels() == bare, "{script}");
    }
}

#[test]
fn matches_sound_with_one_of_several_files_and_rise_with_the_wave() {
    let home = Home::new();
    let mut player = home.play("plain", Start::seeded(7));
    for _ in 0..25 {
        player.play_first_move();
    }
    let heard = player.heard();
    let matches: Vec<_> = heard.iter().filter(|(file, _)| file.contains("match")).collect();
    assert!(matches.iter().map(|(file, _)| file).collect::<BTreeSet<_>>().len() > 2, "{heard:?}");
    assert!(matches.iter().any(|(_, pitch)| *pitch == 1.0) && matches.iter().any(|(_, pitch)| *pitch > 1.0));
    assert!(heard.iter().any(|(file, _)| file.contains("land")));
}

#[test]
fn a_board_at_rest_is_seldom_drawn() {
    let home = Home::new();
    let mut player = home.play("plain", Start::seeded(7));
    player.stack.resize((64, 48));
    player.wait(15.0);
    let drawn = (0..1200).filter(|_| {
        player.stack.tick(FRAME);
        player.stack.draw()
    });
    assert!((1..80).contains(&drawn.count()));
}

#[test]
fn a_game_that_goes_on_with_no_time_left_can_be_played() {
    let home = Home::new();
    let mut player =
        home.play_script("rules.game { time = 1 } rules.on('verdict', 'overtime', function() return 'playing' end)");
    player.wait(2.0);
    for cell in player.first_move() {
        player.click_cells(&[cell]);
        player.wait(0.1);
    }
    assert!(player.ready()["score"].as_i64() > Some(0));
    assert_eq!(player.lines(), 3);
}

#[test]
fn looking_at_a_record_does_not_replace_the_saved_game() {
    let home = Home::new();
    let saved = state(&home.play("plain", Start::seeded(7)).play_first_move());
    let ruleset = Ruleset::load(&Sources::locate(&["plain".into()]).unwrap()).unwrap();
    let mut other = Session::start(ruleset, &Start::seeded(8)).unwrap();
    other.resolve().unwrap();
    other.play(&other.game().legal_moves()[0].clone()).unwrap();
    home.open(|shell| begin_play(Opening::From(other.record().clone()), shell).unwrap()).ready();
    let mut player = home.title();
    player.commands(&[ENTER, ENTER]);
    assert_eq!(state(&player.ready()), saved);
}

#[test]
fn an_endless_game_is_given_up_only_after_a_question() {
    let home = Home::new();
    let mut player = home.play("plain", Start::seeded(7));
    let played = state(&player.play_first_move());
    for button in ["Pause", "New game", "Keep playing"] {
        player.click(button);
    }
    assert_eq!(state(&player.ready()), played);
    for button in ["Pause", "New game", "End it"] {
        player.click(button);
    }
    assert_eq!(player.ready()["score"], 0);
}

#[test]
fn the_cursor_starts_on_a_cell() {
    let home = Home::new();
    let mut player = home.play("plain", Start { board: Some("#RGG/#GRR".into()), ..Start::seeded(1) });
    player.commands(&[ENTER, DOWN]);
    assert_eq!(player.ready()["moves"], json!(["swap 2,1 2,2"]));
}

#[test]
fn a_clock_in_the_hud_runs_smoothly_and_through_a_move() {
    let home = Home::new();
    let mut player = home.play_script(
        "rules.game { time = 9, input = 'free' }
        rules.on('hud', 'clock', function() return { { label = 'Left', value = game.time_left(), place = 'above' } } end)",
    );
    player.click_cells(&player.first_move());
    let readings = (0..8).map(|_| {
        player.wait(0.15);
        player.text().split("Left\n").nth(1).unwrap().lines().next().unwrap().to_owned()
    });
    assert_eq!(readings.collect::<BTreeSet<_>>().len(), 8);
}
