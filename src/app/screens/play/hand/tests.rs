use super::*;
use crate::app::screens::play::playable::Offer;
use crate::board::Board;
use crate::board::Direction::{Down, Left, Right, Up};
use crate::rules::Gesture::{Path, Swap, Tap};
use crate::rules::MoveId;

fn at(x: u8, y: u8) -> Point {
    crate::board::Tiling::Square.center_of(Pos::new(x, y))
}

fn made(gesture: Gesture, cells: &[(u8, u8)]) -> Option<Move> {
    Some(Move::new(MoveId(gesture as u8), cells.iter().map(|&(x, y)| Pos::new(x, y)).collect(), Vec::new()))
}

fn playable<'a>(board: &'a Board, gestures: &[Gesture], diagonal: bool) -> Playable<'a> {
    let offer = |&gesture: &Gesture| Offer {
        start: made(gesture, &[]).unwrap(),
        gesture,
        diagonal,
        revisit: false,
        seconds: None,
    };
    Playable {
        board,
        rise: 0.0,
        drawn_at: Box::new(|pos| Some(board.center_of(pos))),
        offers: gestures.iter().map(offer).collect(),
        is_legal: Box::new(|_| false),
    }
}

fn press(hand: &mut Hand, at: Point, playable: &Playable) -> Option<Move> {
    hand.press(at, playable.cell_at(at), playable)
}

fn click(hand: &mut Hand, x: u8, y: u8, playable: &Playable) -> Option<Move> {
    press(hand, at(x, y), playable).or(hand.release(at(x, y), playable))
}

#[test]
fn two_clicks_swap_a_far_one_selects_and_the_same_one_lets_go() {
    let board = Board::new(4, 4);
    let mut hand = Hand::default();
    let playable = playable(&board, &[Swap], false);
    for (x, y, taken) in [(0, 0, 1), (1, 1, 1), (1, 1, 0), (1, 2, 1), (9, 9, 0), (3, 3, 1)] {
        assert_eq!((click(&mut hand, x, y, &playable), hand.taken.len()), (None, taken));
    }
    assert_eq!(click(&mut hand, 3, 2, &playable), made(Swap, &[(3, 3), (3, 2)]));
    assert!(hand.taken.is_empty());
}

#[test]
fn a_drag_swaps_once_but_a_shaky_click_does_not() {
    let board = Board::new(4, 4);
    let mut hand = Hand::default();
    let playable = playable(&board, &[Swap], false);
    press(&mut hand, Point::new(1.95, 1.5), &playable);
    assert_eq!(hand.release(Point::new(2.1, 1.5), &playable), None);
    press(&mut hand, at(1, 1), &playable);
    assert_eq!(hand.drag(Point::new(1.7, -8.0), &playable), made(Swap, &[(1, 1), (1, 0)]));
    assert_eq!(hand.release(at(3, 1), &playable), None);
    press(&mut hand, at(0, 0), &playable);
    assert_eq!(hand.release(Point::new(-3.0, 0.5), &playable), None);
}

#[test]
fn keys_swap_straight_at_once_and_diagonally_when_confirmed() {
    let board = Board::new(4, 4);
    let mut hand = Hand::default();
    let straight = playable(&board, &[Swap], false);
    let diagonal = playable(&board, &[Swap], true);
    hand.confirm(&straight);
    assert_eq!(hand.arrow(Up, &straight), None);
    assert_eq!(hand.arrow(Right, &straight), made(Swap, &[(0, 0), (1, 0)]));
    hand.confirm(&diagonal);
    assert_eq!([Right, Down].map(|way| hand.arrow(way, &diagonal)), [None, None]);
    assert_eq!(hand.confirm(&diagonal), made(Swap, &[(1, 0), (2, 1)]));
    press(&mut hand, at(1, 1), &diagonal);
    assert_eq!(hand.drag(at(0, 2), &diagonal), made(Swap, &[(1, 1), (0, 2)]));
}

#[test]
fn beside_swaps_only_a_legal_tap_is_a_tap() {
    let board = Board::new(4, 4);
    let mut hand = Hand::default();
    assert_eq!(click(&mut hand, 2, 2, &playable(&board, &[Tap], false)), made(Tap, &[(2, 2)]));
    let is_legal = Box::new(|it: &Move| Some(it) == made(Tap, &[(2, 2)]).as_ref());
    let both = Playable { is_legal, ..playable(&board, &[Swap, Tap], false) };
    assert_eq!(click(&mut hand, 2, 2, &both), made(Tap, &[(2, 2)]));
    assert_eq!(click(&mut hand, 1, 2, &both), None);
    assert_eq!(click(&mut hand, 2, 2, &both), made(Swap, &[(1, 2), (2, 2)]));
}

#[test]
fn a_fast_drag_draws_every_cell_of_a_path_and_can_step_back() {
    let board = Board::new(5, 5);
    let mut hand = Hand::default();
    let playable = playable(&board, &[Path], true);
    press(&mut hand, at(0, 0), &playable);
    for point in [at(4, 0), at(2, 0)] {
        assert_eq!(hand.drag(point, &playable), None);
    }
    assert_eq!(hand.release(at(4, 2), &playable), made(Path, &[(0, 0), (1, 0), (2, 0), (3, 1), (4, 2)]));
}

#[test]
fn a_path_can_be_clicked_or_typed_and_ends_on_its_last_cell() {
    let board = Board::new(4, 4);
    let mut hand = Hand::default();
    let playable = playable(&board, &[Path], false);
    for (x, y) in [(3, 3), (0, 0), (1, 0), (1, 1)] {
        assert_eq!(click(&mut hand, x, y, &playable), None);
    }
    assert_eq!(click(&mut hand, 1, 1, &playable), made(Path, &[(0, 0), (1, 0), (1, 1)]));
    hand.confirm(&playable);
    assert_eq!([Right, Right, Left, Down].map(|way| hand.arrow(way, &playable)), [None, None, None, None]);
    assert_eq!(hand.confirm(&playable), made(Path, &[(1, 1), (2, 1), (2, 2)]));
}
