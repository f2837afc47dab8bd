//! Each gesture, by mouse and by keyboard, and what is drawn meanwhile.

use super::*;
use crate::board::Direction::{Down, Left, Right, Up};

const BOARD: &str = "GBYP/YPGB/BORY/RRGO";
const TAKE: Command = Command::Confirm;

fn with_move(fields: &str) -> Table {
    let lua = format!("rules.remove('move', 'swap') rules.remove('match', 'line') rules.move('it', {{ {fields} }})");
    Table::plain(&lua, BOARD, "")
}

fn idle(gesture: &str) -> Table {
    with_move(&format!("gesture = '{gesture}', apply = function() end"))
}

impl Table {
    fn last_move(&mut self) -> String {
        self.rest();
        self.moves().pop().unwrap_or_default()
    }
}

#[test]
fn a_swipe_is_made_anywhere_or_by_an_arrow() {
    let mut table = idle("swipe");
    table.stroke(&[Point::new(2.0, 2.0), Point::new(2.2, 2.1)]);
    assert_eq!(table.last_move(), "");
    table.stroke(&[Point::new(2.0, 2.0), Point::new(1.0, 2.3), Point::new(-2.0, 2.0)]);
    assert_eq!(table.last_move(), "it left");
    table.stroke(&[Point::new(4.5, 3.0), Point::new(4.6, 1.0)]);
    assert_eq!(table.last_move(), "it up");
    table.keys(&[Command::Move(Right)]);
    assert_eq!((table.last_move(), table.moves().len()), ("it right".into(), 3));
}

#[test]
fn a_drag_is_pulled_clicked_or_typed() {
    let mut table = idle("drag");
    table.stroke(&[Point::new(0.5, 1.5), Point::new(1.2, 1.6), Point::new(2.7, 3.9)]);
    assert_eq!(table.last_move(), "it 1,2 right 2");
    table.stroke(&[Point::new(0.5, 1.5), Point::new(2.0, 1.5), Point::new(0.7, 1.5)]);
    assert_eq!((table.moves().len(), table.runner.controls.hand.taken.len()), (1, 0));
    table.stroke(&[center_of(cell(3, 4))]);
    table.stroke(&[center_of(cell(3, 1))]);
    assert_eq!(table.last_move(), "it 3,4 up 3");
    table.keys(&[TAKE, Command::Move(Down), Command::Move(Left), Command::Move(Left), TAKE]);
    assert_eq!(table.last_move(), "it 3,1 left 2");
}

#[test]
fn a_dragged_line_follows_the_pointer_round_the_edge_and_settles_without_going_back() {
    let mut table = with_move(
        "gesture = 'drag', apply = function(m) board.shift(board.row(1), m.args[1], m.args[2], { wrap = true }) end",
    );
    let (first, last) = (table.seen_in(cell(1, 1)), table.seen_in(cell(4, 1)));
    table.pointer(Input::Press, Point::new(0.5, 0.5));
    table.pointer(Input::Hover, Point::new(1.25, 0.5));
    table.wait(0.3);
    assert_eq!(table.drawn_at(first), [Point::new(1.25, 0.5)]);
    assert_eq!(table.drawn_at(last), [Point::new(4.25, 0.5), Point::new(0.25, 0.5)]);
    table.pointer(Input::Release, Point::new(1.25, 0.5));
    for _ in 0..20 {
        table.tick(FRAME);
        assert!((1.25..=1.5).contains(&table.drawn_at(first)[0].x));
    }
    assert_eq!(table.drawn_at(last), [center_of(cell(1, 1))]);
}

#[test]
fn a_corner_turns_either_way() {
    let mut table = idle("corner");
    table.stroke(&[Point::new(2.2, 0.7)]);
    assert_eq!(table.last_move(), "it 2,1 3,1 3,2 2,2 right");
    table.pointer(Input::Hover, Point::new(3.9, 3.9));
    table.input(Input::Cancel);
    assert_eq!(table.last_move(), "it 3,3 4,3 4,4 3,4 left");
    table.keys(&[
        Command::Move(Down),
        Command::Move(Down),
        Command::Move(Down),
        Command::Move(Left),
        Command::Secondary,
    ]);
    assert_eq!(table.last_move(), "it 1,3 2,3 2,4 1,4 left");
    table.keys(&[Command::Move(Up), TAKE]);
    assert_eq!(table.last_move(), "it 1,2 2,2 2,3 1,3 right");
}

#[test]
fn an_orb_stays_under_the_pointer_displaces_others_and_is_let_go_after_four_seconds() {
    let mut table = Table::shipped("examples/orbs", 1);
    let (held, other) = (table.seen_in(cell(1, 3)), table.seen_in(cell(2, 3)));
    table.pointer(Input::Press, center_of(cell(1, 3)));
    table.wait(5.0);
    for to in [cell(2, 3), cell(2, 4), cell(1, 4), cell(2, 4)] {
        table.pointer(Input::Hover, center_of(to));
    }
    table.pointer(Input::Hover, Point::new(1.75, 3.5));
    table.wait(0.5);
    assert!((table.drawn_at(held)[0] - Point::new(1.75, 3.5)).length() < 0.001);
    assert_eq!(table.drawn_at(other), [center_of(cell(1, 3))]);
    let held_for = 0.5 + table.until(|table| table.world().moves_made() == 1);
    assert!((held_for - 4.0).abs() < 0.05, "{held_for} s");
    assert_eq!(table.last_move(), "carry 1,3 2,3 2,4 1,4 2,4");
}

#[test]
fn keys_repeat_unless_told_not_to_and_are_silent_at_a_wall() {
    let lua = "require 'default.sounds'
        rules.game { keys = { left = 'add 1', primary = { move = 'add 1000', repeats = false }, secondary = 'add 0' } }
        rules.move('add', { gesture = 'none', legal = function(m) return m.args[1] > 0 end,
          apply = function(m) game.add_score(m.args[1]) end })";
    let mut table = Table::plain(lua, BOARD, "");
    table.keys(&[Command::Move(Left), Command::Move(Left), Command::Secondary]);
    assert_eq!(table.world().score(), 2, "two keys in one frame both count");
    for command in [Command::Move(Left), Command::Move(Left), TAKE] {
        table.input(Input::Command(command));
    }
    table.wait(1.0);
    table.input(Input::KeyUp(Command::Move(Left)));
    table.wait(1.0);
    assert!((1018..1022).contains(&table.world().score()), "{}", table.world().score());
    assert!(!table.has_heard("refuse"));
}

#[test]
fn a_show_that_fails_is_reported_and_the_move_can_still_be_played() {
    let mut table = with_move("gesture = 'tap', apply = function() end, show = function() return { txet = 'a' } end");
    table.pointer(Input::Hover, center_of(cell(2, 2)));
    table.tick(FRAME);
    assert!(table.runner.faults.shown().unwrap().to_string().contains("did you mean `text`"));
    table.stroke(&[center_of(cell(2, 2))]);
    assert_eq!((table.last_move(), table.board()), ("it 2,2".into(), BOARD.into()));
}
