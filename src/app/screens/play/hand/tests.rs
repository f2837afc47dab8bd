use super::*;
use crate::board::Direction::{Down, Left, Right, Up};
use crate::rules::Gesture::{Path, Swap, Tap};
use crate::rules::MoveId;

fn at(x: u8, y: u8) -> Point {
    center(Pos::new(x, y))
}

fn made(gesture: Gesture, cells: &[(u8, u8)]) -> Option<Move> {
    Some(Move::new(MoveId(gesture as u8), cells.iter().map(|&(x, y)| Pos::new(x, y)).collect(), Vec::new()))
}

fn choice<'a>(board: &'a Board, gestures: &[Gesture], diagonal: bool) -> Choice<'a> {
    let offer = |&gesture: &Gesture| Offer { start: made(gesture, &[]).unwrap(), gesture, diagonal };
    Choice { board, offers: gestures.iter().map(offer).collect(), legal: &[] }
}

fn click(hand: &mut Hand, x: u8, y: u8, choice: &Choice) -> Option<Move> {
    hand.press(at(x, y), choice).or(hand.release(at(x, y), choice))
}

#[test]
fn two_clicks_swap_a_far_one_selects_and_the_same_one_lets_go() {
    let (board, mut hand) = (Board::new(4, 4), Hand::default());
    let choice = choice(&board, &[Swap], false);
    for (x, y, taken) in [(0, 0, 1), (1, 1, 1), (1, 1, 0), (1, 2, 1), (9, 9, 0), (3, 3, 1)] {
        assert_eq!((click(&mut hand, x, y, &choice), hand.taken.len()), (None, taken));
    }
    assert_eq!(click(&mut hand, 3, 2, &choice), made(Swap, &[(3, 3), (3, 2)]));
    assert!(hand.taken.is_empty());
}

#[test]
fn a_drag_swaps_once_but_a_shaky_click_does_not() {
    let (board, mut hand) = (Board::new(4, 4), Hand::default());
    let choice = choice(&board, &[Swap], false);
    hand.press(Point::new(1.95, 1.5), &choice);
    assert_eq!(hand.release(Point::new(2.1, 1.5), &choice), None);
    hand.press(at(1, 1), &choice);
    assert_eq!(hand.drag(Point::new(1.7, -8.0), &choice), made(Swap, &[(1, 1), (1, 0)]));
    assert_eq!(hand.release(at(3, 1), &choice), None);
    hand.press(at(0, 0), &choice);
    assert_eq!(hand.release(Point::new(-3.0, 0.5), &choice), None);
}

#[test]
fn keys_swap_straight_at_once_and_diagonally_when_confirmed() {
    let (board, mut hand) = (Board::new(4, 4), Hand::default());
    let (straight, diagonal) = (choice(&board, &[Swap], false), choice(&board, &[Swap], true));
    hand.confirm(&straight);
    assert_eq!(hand.arrow(Up, &straight), None);
    assert_eq!(hand.arrow(Right, &straight), made(Swap, &[(0, 0), (1, 0)]));
    hand.confirm(&diagonal);
    assert_eq!([Right, Down].map(|way| hand.arrow(way, &diagonal)), [None, None]);
    assert_eq!(hand.confirm(&diagonal), made(Swap, &[(1, 0), (2, 1)]));
    hand.press(at(1, 1), &diagonal);
    assert_eq!(hand.drag(at(0, 2), &diagonal), made(Swap, &[(1, 1), (0, 2)]));
}

#[test]
fn beside_swaps_only_a_legal_tap_is_a_tap() {
    let (board, mut hand) = (Board::new(4, 4), Hand::default());
    assert_eq!(click(&mut hand, 2, 2, &choice(&board, &[Tap], false)), made(Tap, &[(2, 2)]));
    let legal = [made(Tap, &[(2, 2)]).unwrap()];
    let both = Choice { legal: &legal, ..choice(&board, &[Swap, Tap], false) };
    assert_eq!(click(&mut hand, 2, 2, &both), made(Tap, &[(2, 2)]));
    assert_eq!(click(&mut hand, 1, 2, &both), None);
    assert_eq!(click(&mut hand, 2, 2, &both), made(Swap, &[(1, 2), (2, 2)]));
}

#[test]
fn a_fast_drag_draws_every_cell_of_a_path_and_can_step_back() {
    let (board, mut hand) = (Board::new(5, 5), Hand::default());
    let choice = choice(&board, &[Path], true);
    hand.press(at(0, 0), &choice);
    for point in [at(4, 0), at(2, 0)] {
        assert_eq!(hand.drag(point, &choice), None);
    }
    assert_eq!(hand.release(at(4, 2), &choice), made(Path, &[(0, 0), (1, 0), (2, 0), (3, 1), (4, 2)]));
}

#[test]
fn a_path_can_be_clicked_or_typed_and_ends_on_its_last_cell() {
    let (board, mut hand) = (Board::new(4, 4), Hand::default());
    let choice = choice(&board, &[Path], false);
    for (x, y) in [(3, 3), (0, 0), (1, 0), (1, 1)] {
        assert_eq!(click(&mut hand, x, y, &choice), None);
    }
    assert_eq!(click(&mut hand, 1, 1, &choice), made(Path, &[(0, 0), (1, 0), (1, 1)]));
    hand.confirm(&choice);
    assert_eq!([Right, Right, Left, Down].map(|way| hand.arrow(way, &choice)), [None, None, None, None]);
    assert_eq!(hand.confirm(&choice), made(Path, &[(1, 1), (2, 1), (2, 2)]));
}
