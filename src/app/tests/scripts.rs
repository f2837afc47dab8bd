//! What a modder meets: live edits, errors, the inspector and stepping.

use super::*;
use crate::engine::Move;
use crate::harness::command_from;
use crate::session::{Record, Session};

/// Swapping 3,1 down makes two waves.
const CASCADE: &str = "RRGB/GBRG/BGYR";

fn scoring(points: &str) -> String {
    format!("rules.change('score', 'base', function() return {points} end)")
}

fn cascade(home: &Home, script: &str) -> Player {
    let start = Start { board: Some(CASCADE.into()), refill: Some("PPPYPO".into()), ..Start::seeded(1) };
    home.play(&home.write(script), start)
}

#[test]
fn an_edit_at_rest_is_adopted_at_once_and_keeps_the_game() {
    let home = Home::new();
    let mut player = home.play_script(&scoring("1"));
    let before = player.play_first_move();
    player.edit(|| home.write(&(scoring("1000") + "rules.game { title = 'Edited' }")));

    assert_eq!(player.stack.name(), "Edited");
    assert_eq!((player.lines(), player.line()), (3, before.clone()));
    assert!(player.play_first_move()["score"].as_i64() >= before["score"].as_i64().map(|score| score + 1000));
}

#[test]
fn an_edit_in_mid_cascade_is_adopted_after_the_next_refill() {
    let home = Home::new();
    let mut player = cascade(&home, &scoring("1"));
    player.commands(&[Command::Stepping]);
    player.click_cells(&WIN);
    player.edit(|| home.write(&scoring("1000")));
    player.wait(2.0);
    player.commands(&[Command::Stepping]);
    assert_eq!(player.ready()["score"], 1001);
}

#[test]
fn a_broken_edit_shows_its_error_until_it_is_mended() {
    let home = Home::new();
    let mut player = cascade(&home, &scoring("1"));
    player.edit(|| home.write("rules.gem('mint', { colour = '#0f0' })"));
    let error = player.line()["error"].as_str().unwrap().to_owned();
    assert!(error.contains("mine.lua:2") && error.contains("did you mean `color`"), "{error}");
    player.click_cells(&WIN);
    assert_eq!((&player.ready()["score"], &player.line()["error"]), (&2.into(), &error[..].into()));
    player.assert_shows(&error);
    player.edit(|| home.write(&scoring("1")));
    assert_eq!(player.line()["error"], Value::Null);
}

#[test]
fn a_fault_in_any_handler_releases_input_with_the_move_taken_back() {
    for event in ["score", "spawn", "after_refill", "settled", "turn_end", "verdict"] {
        let home = Home::new();
        let script = format!("rules.on('{event}', 'bad', function() assert(game.moves_made() == 0) end)");
        let mut player = home.play(&home.write(&script), Start { board: Some(CASCADE.into()), ..Start::seeded(1) });
        let before = player.line();
        player.click_cells(&WIN);
        let after = player.ready();
        assert!(after["error"].as_str().is_some_and(|error| error.contains("mine.lua:2")), "{event}: {after}");
        assert_eq!(state(&after), state(&before), "{event}");
        player.edit(|| home.write(""));
        player.click_cells(&WIN);
        assert_eq!(player.ready()["moves"][0], "swap 3,1 3,2", "{event}");
    }
}

#[test]
fn a_fault_in_the_panel_or_at_the_end_of_time_does_not_lock_the_board() {
    for script in [
        "rules.on('hud', 'bad', function() error('oops') end)",
        "rules.game { time = 1 } rules.on('verdict', 'bad', function() assert(game.time_left() > 0, 'oops') end)",
    ] {
        let home = Home::new();
        let mut player = home.play_script(script);
        player.wait(3.0);
        player.assert_shows("oops");
        assert!(player.lines() <= 2);
        assert!(player.play_first_move()["score"].as_i64() > Some(0));
    }
}

#[test]
fn a_saved_picture_is_shown_and_the_game_stays_ranked() {
    let home = Home::new();
    let picture = |color| {
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0z' fill='{color}'/></svg>"
        );
        std::fs::write(home.0.path().join("tile.svg"), svg).unwrap();
    };
    let shows = |player: &mut Player, color: u32| player.pixels().contains(&(0xff00_0000 | color));
    picture("#123456");
    let mut player = home.play_script("rules.change('gem', 'red', { art = 'tile.svg' }) rules.game { moves = 1 }");
    assert!(shows(&mut player, 0x123456));
    player.edit(|| picture("#0f0"));
    player.wait(0.5);
    assert!(shows(&mut player, 0x00ff00) && !shows(&mut player, 0x123456));
    player.play_first_move();
    player.wait(1.0);
    player.assert_shows("Out of moves");
    player.assert_lacks("Not ranked");
}

#[test]
fn the_inspector_shows_the_cell_the_credits_and_what_was_printed_wave_by_wave() {
    let home = Home::new();
    let mut player =
        cascade(&home, "rules.on('score', 'double', function(_, points) print('so', points) return 2 * points end)");
    player.commands(&[Command::Inspector, Command::Stepping]);
    player.click_cells(&WIN);
    player.wait(3.0);
    assert!(!player.text().contains("wave 1"));
    player.commands(&[Command::NextWave]);
    player.wait(3.0);
    for wanted in
        ["Cell 3,2:  G", "green gem", "swap 3,1 3,2", "wave 1: line red ×3\n+60", "double  mine.lua:2", "print: so"]
    {
        player.assert_shows(wanted);
    }
    assert!(!player.text().contains("wave 2"));
    player.click("Go on");
    player.wait(3.0);
    player.assert_shows("wave 2: line purple ×3\n+120");
    assert_eq!(player.lines(), 1);
    player.commands(&[ENTER]);
    assert_eq!(player.ready()["score"], 180);
}

#[test]
fn a_fault_after_an_edit_comes_with_a_file_that_reproduces_it() {
    let home = Home::new();
    let mut player = cascade(&home, &scoring("1"));
    let path = player.edit(|| home.write(&scoring("error('edited')")));
    player.click_cells(&WIN);
    let error = player.ready()["error"].as_str().unwrap().to_owned();
    let file = home.0.path().join("data/fault.gemrec");
    assert!(error.ends_with(&command_from(&file, &[path], ["swap 3,1 3,2"])), "{error}");
    let (mut session, _) = Session::resume(Record::read(&file).unwrap(), None).unwrap();
    let played = Move::parse(session.game().rules(), "swap 3,1 3,2").unwrap();
    assert_eq!(session.play(&played).unwrap_err().message(), "edited");
}

#[test]
fn a_button_whose_move_was_edited_away_in_mid_cascade_is_gone() {
    const PANEL: &str = "rules.on('hud', 'mine', function() return { { button = 'Gift', move = 'gift' } } end)";
    let home = Home::new();
    let mut player = cascade(&home, &format!("{PANEL} rules.move('gift', {{ gesture = 'none', apply = print }})"));
    player.commands(&[Command::Stepping]);
    player.click_cells(&WIN);
    player.edit(|| home.write(PANEL));
    player.wait(2.0);
    player.commands(&[Command::Stepping]);
    assert!(player.ready()["error"].as_str().unwrap().contains("unknown move `gift`"));
    player.commands(&[Command::Button(1)]);
    player.wait(1.0);
    assert_eq!(player.lines(), 2);
}

#[test]
fn an_edited_board_is_one_key_away() {
    let home = Home::new();
    let mut player = home.play_script("");
    let before = player.play_first_move();
    player.commands(&[Command::StartOver]);
    player.edit(|| home.write("rules.game { board = 'RRGB/GBRG/BGYR' }"));
    assert_eq!(player.line()["board"], before["board"]);
    player.assert_shows("F5 starts over");
    player.commands(&[Command::StartOver]);
    assert_eq!(player.ready()["board"][0], "R R G B");
}

#[test]
fn the_area_of_a_tap_lights_up_under_the_pointer_and_its_fault_is_shown() {
    let pointed = |area: &str| {
        let home = Home::new();
        let mut player =
            home.play_script(&format!("rules.move('poke', {{ gesture = 'tap', apply = print, area = {area} }})"));
        player.wait(1.0);
        player.stack.input(Input::Hover(player.middle_of((2, 2))));
        player.wait(0.1);
        let far = player.middle_of((7, 2)) + Point::new(0.0, 0.47 * player.view("cell"));
        (player.pixels()[far.y as usize * 640 + far.x as usize], player.text())
    };
    let bare = pointed("false").0;
    assert_ne!(pointed("function(move) return board.row(move.cells[1].y) end").0, bare);
    assert_eq!(pointed("function(move) return board.column(move.cells[1].x) end").0, bare);
    assert!(pointed("function() error('oops') end").1.contains("oops"));
}
