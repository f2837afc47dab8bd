//! The clock and timers, in real time.

use super::*;
use crate::board::Direction;

const BOARD: &str = "GBYP/YPGB/BORY/RRGO";
const COUNTING: &str = "rules.timer('count', { every = 0.25, run = function() game.add_score(1000) end })
    rules.move('slow', { gesture = 'none', apply = function() fx.pause(2) end })";

#[test]
fn blitz_lasts_sixty_seconds_however_fast_it_is_played() {
    for gap in [0.15, 1.0] {
        let mut table = Table::shipped("blitz", 3);
        let mut seconds = 0.0;
        let mut until_move = 0.0;
        while table.world().time_left() != Some(0) {
            until_move -= FRAME;
            if until_move <= 0.0 && table.runner.get_ready(&mut table.shell) {
                let first = table.runner.attempt.game().legal_moves()[0].clone();
                table.runner.play(&first, &mut table.shell);
                until_move = gap;
            }
            table.tick(FRAME);
            seconds += FRAME;
        }
        assert!((seconds - 60.0f32).abs() < 0.1, "{seconds} s");
        assert!(table.moves().len() as f32 > 40.0 / gap, "{} moves", table.moves().len());
    }
}

#[test]
fn a_clock_at_rest_waits_for_the_picture_and_a_running_one_does_not() {
    for (game, firings) in [("clock = 'rest'", 0), ("clock = 'running'", 7), ("input = 'free'", 7), ("", 0)] {
        let mut table = Table::plain(&format!("rules.game {{ {game} }} {COUNTING}"), BOARD, "");
        table.play("slow");
        table.wait(1.9);
        assert_eq!(table.world().score(), firings * 1000, "{game}");
    }
}

#[test]
fn firings_that_take_long_to_show_never_leave_the_picture_further_behind() {
    let lua =
        "rules.game { clock = 'running' } rules.timer('slow', { every = 0.01, run = function() fx.pause(3) end })";
    let mut table = Table::plain(lua, BOARD, "");
    for _ in 0..120 {
        table.tick(FRAME);
        assert!(table.runner.scene.moves_behind() <= 2);
    }
    assert!((50..1000).contains(&table.world().elapsed()), "the clock holds: {} ms", table.world().elapsed());
}

#[test]
fn a_timer_that_changes_nothing_leaves_the_hand_alone() {
    let mut table = Table::plain(COUNTING, BOARD, "");
    table.stroke(&[center_of(cell(3, 3))]);
    table.wait(1.1);
    table.stroke(&[center_of(cell(3, 4))]);
    table.rest();
    assert_eq!(table.moves(), ["swap 3,3 3,4"]);
    assert!(table.world().score() > 4000);
}

#[test]
fn a_timer_that_fails_is_taken_back_once_and_the_board_can_be_played() {
    let mut table = Table::plain("rules.timer('bad', { every = 1, run = function() error('oops') end })", BOARD, "");
    table.wait(3.0);
    assert!(table.runner.faults.shown().unwrap().to_string().contains("oops"));
    assert!(table.world().elapsed() < 1000 && table.runner.state.is_ready());
}

#[test]
fn a_long_idle_game_with_a_quick_timer_replays() {
    let mut table = Table::plain(&COUNTING.replace("0.25", "0.001"), BOARD, "");
    table.wait(3.0);
    assert!(table.world().score() > 2_900_000);
    let record = table.runner.attempt.session.record().clone();
    assert!(record.entries().count() > 3, "a wait that stands for many is kept short");
    let (resumed, shortfall) = Session::resume(record, None).unwrap();
    assert_eq!((resumed.game().world().score(), shortfall), (table.world().score(), None));
}

#[test]
fn the_stack_of_rise_creeps_up_and_never_jumps() {
    let mut table = Table::shipped("examples/rise", 1);
    let watched = table.seen_in(cell(1, 11));
    let first = table.drawn_at(watched)[0].y;
    let mut last = first;
    for _ in 0..13 * 60 {
        table.tick(FRAME);
        let now = table.drawn_at(watched)[0].y;
        assert!((-0.001..0.03).contains(&(last - now)), "from {last} to {now}");
        last = now;
    }
    assert!((first - last - 13.0 / 6.0).abs() < 0.03, "{}", first - last);
}

const RESTLESS: &str = "rules.timer('belt', { every = 0.15, run = function()
      board.shift(board.row(1), 'right', 1, { wrap = true }) end })
    rules.move('mix', { gesture = 'none', apply = function() board.shuffle() end })";

#[test]
fn a_timer_that_never_lets_the_picture_rest_still_lets_the_player_move() {
    for game in ["input = 'free'", "clock = 'running'"] {
        let mut table =
            Table::plain(&format!("{RESTLESS} rules.game {{ {game}, keys = {{ secondary = 'mix' }} }}"), BOARD, "");
        for _ in 0..3 {
            table.wait(3.0);
            table.keys(&[Command::Secondary]);
        }
        table.wait(1.0);
        assert_eq!(table.moves(), ["mix"; 3], "{game}");
    }
}

#[test]
fn a_gesture_that_ends_while_a_timer_is_shown_waits_for_it() {
    let mut table = Table::plain("rules.timer('slow', { every = 1, run = function() fx.pause(0.5) end })", BOARD, "");
    table.pointer(Input::Press, center_of(cell(3, 3)));
    table.wait(1.1);
    table.pointer(Input::Release, center_of(cell(3, 4)));
    assert!(table.moves().is_empty(), "the board is locked");
    table.wait(0.5);
    table.rest();
    assert_eq!(table.moves(), ["swap 3,3 3,4"]);
}

#[test]
fn a_key_that_is_pressed_as_a_pair_lands_steers_the_next() {
    let mut table = Table::shipped("examples/drop", 1);
    table.keys(&[Command::Confirm]);
    table.wait(0.05);
    table.keys(&[Command::Move(Direction::Right); 2]);
    table.wait(0.5);
    assert_eq!(table.moves().len(), 3, "{:?}", table.moves());
}
