//! Moves that are made while the picture is behind.

use super::*;
use crate::engine::Status;

const FREE: &str = "require 'default.sounds' rules.game { input = 'free', moves = 20 }";
/// Swapping 3,5 down matches on the left, and swapping 7,5 down on the right. Swapping 3,2 and 4,2 matches the two
/// blues at the top left, but only until those fall.
const BOARD: &str = "GYPOGYPOG/BBYBPOGYP/YPOGYPOGY/OGYPOGYPO/PORYPOBGY/RRGOGYPBB";
const REFILL: &str = "OPYGOP";

fn after_the_first_move(lua: &str) -> Table {
    let mut table = Table::plain(lua, BOARD, REFILL);
    table.drag(cell(3, 5), cell(3, 6));
    table
}

#[test]
fn a_swap_of_quiet_pieces_starts_on_the_next_frame_while_others_fall() {
    let mut table = after_the_first_move(FREE);
    let faller = table.seen_in(cell(1, 2));
    table.until(|table| table.drawn_at(faller) != [center_of(cell(1, 2))]);
    let swapped = table.seen_in(cell(7, 5));
    table.drag(cell(7, 5), cell(7, 6));
    assert_eq!(table.world().moves_left(), Some(18));
    table.tick(FRAME);
    assert!(table.drawn_at(swapped)[0].y > center_of(cell(7, 5)).y);
    assert!(table.drawn_at(faller)[0].y < center_of(cell(1, 3)).y, "the first move is not hurried");
    assert_eq!((table.runner.scene.score(), table.world().score()), (30, 30));
    // Its match does not wait for the first move's refill either.
    let until_match = table.until(|table| table.runner.scene.score() == 60);
    assert!(until_match < 0.35, "{until_match} s");
    table.rest();
    assert_eq!(table.moves(), ["swap 3,5 3,6", "swap 7,5 7,6"]);
}

#[test]
fn without_asking_or_with_the_setting_off_the_board_is_locked() {
    for (lua, setting) in [("", true), (FREE, false)] {
        let mut table = Table::plain(lua, BOARD, REFILL);
        table.shell.change_settings(|settings| settings.play_ahead = setting);
        table.drag(cell(3, 5), cell(3, 6));
        table.wait(0.3);
        table.drag(cell(7, 5), cell(7, 6));
        table.rest();
        assert_eq!(table.moves(), ["swap 3,5 3,6"]);
    }
}

#[test]
fn a_gesture_names_pieces_and_is_played_where_they_have_fallen_to() {
    let mut table = after_the_first_move(&format!("{FREE} rules.change('move', 'swap', {{ needs_match = false }})"));
    table.tick(FRAME);
    let taken = table.seen_in(cell(1, 4));
    table.drag(cell(1, 4), cell(2, 4));
    assert!(table.is_lifted(taken));
    let until_swap = table.until(|table| table.drawn_at(taken)[0].x > 0.5);
    assert!(until_swap <= 0.25, "{until_swap} s");
    assert!(!table.is_lifted(taken));
    table.rest();
    assert_eq!(table.moves(), ["swap 3,5 3,6", "swap 1,5 2,5"]);
}

#[test]
fn a_swap_that_is_no_longer_legal_is_let_go_in_silence() {
    let mut table = after_the_first_move(FREE);
    table.tick(FRAME);
    let taken = table.seen_in(cell(4, 2));
    table.drag(cell(4, 2), cell(3, 2));
    assert!(table.is_lifted(taken));
    let until_release = table.until(|table| !table.is_lifted(taken));
    assert!(until_release <= 0.25, "{until_release} s");
    table.rest();
    assert_eq!(table.moves(), ["swap 3,5 3,6"]);
    assert!(!table.has_heard("refuse"));
}

#[test]
fn a_plainly_wrong_swap_of_quiet_pieces_is_refused_as_ever() {
    let mut table = after_the_first_move(FREE);
    table.tick(FRAME);
    table.drag(cell(8, 1), cell(9, 1));
    table.rest();
    assert!(table.has_heard("refuse"));
}

#[test]
fn a_piece_that_is_picked_up_stays_so_while_it_falls() {
    let mut table = after_the_first_move(FREE);
    table.stroke(&[center_of(cell(1, 3))]);
    table.rest();
    assert_eq!(table.runner.controls.hand.taken, [cell(1, 4)]);
}

#[test]
fn a_shuffle_a_deal_a_reply_a_screen_an_ending_and_stepping_lock_the_board() {
    let at_the_end = |action: &str| {
        format!(
            "{FREE} rules.screen('note', {{ draw = function() return {{ {{ button = 'On', move = 'idle' }} }} end }})
             rules.move('idle', {{ gesture = 'none', turn = false, apply = function() game.show(nil) end }})
             rules.on('turn_end', 'it', function() if game.moves_made() == 1 then {action} end end)"
        )
    };
    let ending = format!("{FREE} rules.game {{ moves = 1 }}");
    let scripts = ["board.shuffle()", "board.deal()", "game.play('idle')", "game.show('note')"].map(at_the_end);
    for lua in scripts.into_iter().chain([ending]) {
        let mut table = after_the_first_move(&lua);
        table.tick(FRAME);
        table.drag(cell(7, 5), cell(7, 6));
        assert!(!table.runner.state.takes_moves(), "{lua}");
        table.until(|table| !table.runner.state.is_in_motion());
        assert_eq!(table.moves(), ["swap 3,5 3,6"], "{lua}");
    }
    let mut table = Table::plain(FREE, BOARD, REFILL);
    table.runner.toggle_stepping();
    table.drag(cell(3, 5), cell(3, 6));
    table.wait(1.0);
    table.drag(cell(7, 5), cell(7, 6));
    assert!(table.runner.state.is_held() && table.world().last_wave() == 0);
}

#[test]
fn a_fourth_move_waits_until_the_picture_is_less_than_two_behind() {
    let lua = format!("{FREE} rules.move('slow', {{ gesture = 'none', apply = function() fx.pause(3) end }})");
    let mut table = Table::plain(&lua, BOARD, REFILL);
    for _ in 0..4 {
        table.play("slow");
    }
    assert_eq!((table.world().moves_made(), table.runner.scene.moves_behind()), (3, 2));
    let waited = table.until(|table| table.world().moves_made() == 4);
    assert!(waited <= 0.25, "{waited} s");
}

#[test]
fn a_click_or_a_key_ends_a_bonus_round_within_a_second() {
    let won = |hurry: fn(&mut Table)| {
        let lua = "require 'journey' rules.change('level', 1, { goals = { { 'score', points = 1 } }, moves = 40 })";
        let mut table = Table::of(Sources::inline("test", lua), &Start::seeded(1));
        let first = table.runner.attempt.game().legal_moves()[0].clone();
        table.runner.play(&first, &mut table.shell);
        table.until(|table| table.world().status() == Status::Won);
        hurry(&mut table);
        (table.rest(), table.runner.scene.score())
    };
    let (unhurried, score) = won(|_| {});
    assert!(unhurried > 4.0, "{unhurried} s");
    let hurries: [fn(&mut Table); 2] =
        [|table| table.stroke(&[Point::new(-1.0, 1.0)]), |table| table.keys(&[Command::Confirm])];
    for hurry in hurries {
        let (seconds, hurried_score) = won(hurry);
        assert!(seconds < 1.0 && hurried_score == score, "{seconds} s");
    }
}
