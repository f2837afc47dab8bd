//! The level editor.

use super::*;

#[test]
fn brushes_are_picked_and_cells_painted_erased_and_undone() {
    let home = Home::new();
    let mut player = home.editor("").plug_in();
    // From the hole to the empty cell beside it, which leads back to the board.
    player.tap(&[DOWN, Y, RIGHT, A, A, RIGHT, A]);
    assert_eq!(home.drawn_board(), "?????/..???/?????/?????/?????");
    player.assert_shows("A paints, X erases");
    player.tap(&[Y, Y, X]);
    assert_eq!(home.drawn_board(), "?????/.????/?????/?????/?????");
    player.tap(&[LeftTrigger, LeftTrigger, LeftTrigger, RightTrigger]);
    assert_eq!(home.drawn_board(), "?????/.????/?????/?????/?????");
}

#[test]
fn the_tabs_are_reached_and_only_typing_needs_a_keyboard() {
    let home = Home::new();
    let mut player = home.editor("").plug_in();
    player.tap(&[RightShoulder, RIGHT, RIGHT, A, RIGHT, RIGHT]);
    assert!(home.level_text("1").contains("moves = 6"));
    player.tap(&[Y, RightShoulder, RIGHT, A, A]);
    player.assert_shows("Typing needs a keyboard");
    player.tap(&[B, DOWN, DOWN, RIGHT]);
    player.assert_shows("Width\n6");
}

#[test]
fn start_tries_the_level_and_its_pause_leads_back() {
    let home = Home::new();
    let mut player = home.editor("").plug_in();
    let editor = player.stack.name();
    player.tap(&[START]);
    player.ready();
    player.tap(&[START]);
    player.assert_lacks("T leads back");
    player.go(&[LeftShoulder, A], &editor);
    player.assert_shows("Try it (Start)");
}
