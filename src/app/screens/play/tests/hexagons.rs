//! Each gesture on a hex board, by pointer and by keyboard.

use super::*;
use crate::board::Direction::{Down, Left, Right, Up};
use crate::board::Tiling;

const CONFIRM: Command = Command::Confirm;

/// A board on which any move of the gesture is legal, and changes nothing.
fn table(gesture: &str) -> Table {
    let lua = format!(
        "rules.game {{ grid = 'hex' }} rules.remove('match', 'line') rules.remove('move', 'swap')
        rules.move('go', {{ gesture = '{gesture}', needs_match = false, apply = function() end,
          legal = function() return true end, list = {} }})",
        if gesture == "path" { "function() return { 'go 1,1 1,2' } end" } else { "false" }
    );
    Table::plain(&lua, "RGBY/GBYR/BYRG/YRGB", "")
}

fn at(x: u8, y: u8) -> Point {
    Tiling::Hex.center_of(cell(x, y))
}

#[test]
fn the_pointer_plays_every_gesture() {
    let corner = (at(2, 2) + at(3, 3) + at(2, 3)) * (1.0 / 3.0);
    let strokes = [
        ("swap", vec![at(2, 2), at(3, 3)], "go 2,2 3,3"),
        ("swap", vec![at(2, 2), at(1, 2)], "go 2,2 1,2"),
        ("tap", vec![at(4, 4) + Point::new(0.5, 0.0)], "go 4,4"),
        ("path", vec![at(1, 1), at(2, 1), at(3, 2), at(3, 3)], "go 1,1 2,1 3,2 3,3"),
        ("swipe", vec![at(2, 2), at(3, 2)], "go up_right"),
        ("drag", vec![at(1, 1), at(3, 2)], "go 1,1 down_right 2"),
        ("corner", vec![corner], "go 2,2 3,3 2,3 right"),
    ];
    for (gesture, points, played) in strokes {
        let mut table = table(gesture);
        table.stroke(&points);
        table.rest();
        assert_eq!(table.moves(), [played]);
    }
}

#[test]
fn the_keyboard_plays_every_gesture_along_a_slant() {
    let [up, left, right, down] = [Up, Left, Right, Down].map(Command::Move);
    let presses = [
        ("swap", vec![right, CONFIRM, right, down, CONFIRM], "go 2,1 3,2"),
        ("tap", vec![right, down, CONFIRM], "go 2,2"),
        ("path", vec![right, CONFIRM, left, down, CONFIRM, CONFIRM], "go 2,1 1,2"),
        ("swipe", vec![left, up], "go up_left"),
        ("swipe", vec![down], "go down"),
        ("drag", vec![CONFIRM, right, right, down, CONFIRM], "go 1,1 down_right 2"),
        ("corner", vec![right, CONFIRM], "go 2,1 2,2 1,2 right"),
        ("corner", vec![right, right, down, Command::Secondary], "go 2,2 3,3 2,3 left"),
    ];
    for (gesture, keys, played) in presses {
        let mut table = table(gesture);
        table.keys(&keys);
        table.rest();
        assert_eq!(table.moves(), [played]);
    }
}
